#pragma once

#include "core/math/line.h"

#include <string>

namespace motionlab {

// Keys for the endless line through a line's two different points. Lines are exactly parallel when
// their directions are equal, and lie on one line when their offsets are equal too.
struct Carrier {
    std::string direction;
    std::string offset;
};

Carrier carrierOf(const Line& line);

} // namespace motionlab
