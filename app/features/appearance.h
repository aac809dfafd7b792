#pragma once

#include "ui/text/language.h"
#include "ui/theme/theme.h"

namespace motionlab {

class MainWindow;

// What the user chose last time, or else the system's.
Language preferredLanguage();
Theme preferredTheme();

// The View menu's language, theme and text size.
void installAppearance(MainWindow& window);

} // namespace motionlab
