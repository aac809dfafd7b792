#pragma once

#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"

namespace motionlab {

class MainWindow;

// What the user chose last time, or else the system's.
Language preferredLanguage();
Theme preferredTheme();

// The View menu's language, theme and text size.
void installAppearance(MainWindow& window);

} // namespace motionlab
