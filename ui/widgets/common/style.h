#pragma once

namespace motionlab {

// From now on all widgets follow the theme. A widget opts into a look with setProperty("role", ...):
// "primary" or "flat" buttons, "title", "heading" or "muted" labels, "card" frames.
void styleWidgets();

} // namespace motionlab
