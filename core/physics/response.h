#pragma once

#include "core/math/vec.h"

// What a wall with normal n does to a velocity v. The normal may have any length; a zero one does nothing.
namespace motionlab {

// How many normals must be added to v to cancel its part into the wall.
template <Vector V>
double normalsToCancel(V v, V n) {
    const double squared = dot(n, n);
    return squared == 0 ? 0 : -dot(n, v) / squared;
}

template <Vector V>
V reflect(V v, V n) {
    return v + 2 * normalsToCancel(v, n) * n;
}

template <Vector V>
V slide(V v, V n) {
    return v + normalsToCancel(v, n) * n;
}

} // namespace motionlab
