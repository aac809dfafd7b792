#pragma once

#include "core/sketch/editing/literals.h"
#include "core/sketch/program.h"

#include <QColor>

// A colour as a sketch's text spells it.
namespace motionlab {

sketch::ColourMode colourModeOf(const sketch::Source& source);
// Not valid if the literal is a text that names none.
QColor colourOf(const sketch::Literal& literal, std::string_view text, const sketch::ColourMode& mode);
// In the literal's own form, except that a grey may become three numbers.
std::string withColour(std::string text, const sketch::Literal& literal, const QColor& colour,
                       const sketch::ColourMode& mode);

} // namespace motionlab
