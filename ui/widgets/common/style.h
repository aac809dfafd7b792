#pragma once

#include <QString>

class QWidget;

namespace motionlab {

// From now on all widgets follow the theme. A widget opts into a look with setProperty("role", ...):
// "primary" or "flat" buttons, "title", "heading" or "muted" labels, "card" frames.
void styleWidgets();
// For a widget that is already on show.
void setRole(QWidget& widget, const QString& role);

// A style sheet for widgets that would take their sizes from the theme's.
QString enlargedStyle(double emphasis);

// Makes every control in the window at least `fingerWidth` across.
inline constexpr int fingerWidth = 44;
void suitFingers(QWidget& window, bool suited);
bool suitsFingers(const QWidget& widget);

} // namespace motionlab
