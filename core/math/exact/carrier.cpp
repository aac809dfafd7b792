#include "core/math/carrier.h"

#include "core/math/exact/integers.h"

namespace motionlab {

Carrier carrierOf(const Line& line) {
    const exact::Pair scaled(line, line);
    const int forwards = scaled.u.x.is_zero() ? scaled.u.y.sign() : scaled.u.x.sign();
    const exact::Integer common = gcd(abs(scaled.u.x), abs(scaled.u.y)) * forwards;
    const exact::Point direction{scaled.u.x / common, scaled.u.y / common};
    return {direction.x.str() + ',' + direction.y.str(),
            Fraction({cross(direction, scaled.start), scaled.unit}).text()};
}

} // namespace motionlab
