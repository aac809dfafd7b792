#include "core/math/random.h"

namespace motionlab {

std::uint64_t Random::next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

double Random::between(double low, double high) {
    return low + static_cast<double>(next() >> 11) * 0x1p-53 * (high - low);
}

int Random::below(int count) {
    return static_cast<int>(between(0, count));
}

} // namespace motionlab
