#include "core/math/carrier.h"

#include "core/math/exact/integers.h"

namespace motionlab {

Carrier carrierOf(const Line& line) {
    const exact::Pair scaled(line, line);
    const int forwards = scaled.u.x.is_zero() ? scaled.u.y.sign() : scaled.u.x.sign();
    const exact::Integer common = gcd(abs(scaled.u.x), abs(scaled.u.y)) * forwards;
    const exact::Point direction{scaled.u.x / common, scaled.u.y / common};
    exact::Integer offset = cross(direction, scaled.start);
    int places = scaled.places;
    for (; places > 0 && offset % 10 == 0; --places)
        offset /= 10;
    return {direction.x.str() + ',' + direction.y.str(), offset.str() + "e-" + std::to_string(places)};
}

} // namespace motionlab
