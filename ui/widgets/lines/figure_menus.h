#pragma once

class QMenu;
class QWidget;

// A board's menus for what is selected. They are filled as they open.
namespace motionlab {

class LineTools;

// What the current point can be tied to, or the current line be kept parallel or perpendicular to.
QMenu* makeTieMenu(LineTools& tools, QWidget* parent);
// What is written beside the selected lines, or with none selected, beside all.
QMenu* makeLabelMenu(LineTools& tools, QWidget* parent);

} // namespace motionlab
