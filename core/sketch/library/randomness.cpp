#include "core/sketch/library/native.h"

namespace motionlab::sketch::library {
namespace {

constexpr std::uint32_t latticeSize = 4096;

// Rounding can reach the upper end, which is never given.
float javaRandom(JavaRandom& stream, float high) {
    float value = 0;
    while (high != 0 && std::isfinite(high) && (value = stream.nextFloat() * high) == high) {
    }
    return value;
}

float javaRandom(JavaRandom& stream, float low, float high) {
    float value = low;
    while (low < high && std::isfinite(high - low) &&
           (value = javaRandom(stream, high - low) + low) == high) {
    }
    return value;
}

Value random(const Call& c) {
    Randomness& state = worldOf(c).randomness;
    if (worldOf(c).isJava())
        return c.count() == 1 ? javaRandom(state.java, c.single(0))
                              : javaRandom(state.java, c.single(0), c.single(1));
    const double share = state.script.next();
    if (c.has(0) && c.has(1)) {
        const double low = std::min(c.number(0), c.number(1));
        return share * ((low == c.number(0) ? c.number(1) : c.number(0)) - low) + low;
    }
    if (c[0].is(Kind::List))
        return vm::getIndex(c.vm, c[0], std::floor(share * vm::list::length(c.vm.heap, c[0])));
    return share * c.number(0, 1);
}

// Marsaglia's polar method.
template <typename Uniform>
double gaussian(std::optional<double>& spare, const Uniform& uniform) {
    if (spare)
        return *std::exchange(spare, std::nullopt);
    while (true) {
        const double x = 2 * uniform() - 1;
        const double y = 2 * uniform() - 1;
        if (const double square = x * x + y * y; square < 1 && square != 0) {
            const double scale = std::sqrt(-2 * std::log(square) / square);
            spare = y * scale;
            return x * scale;
        }
    }
}

// Processing looks its cosines up, in half degrees.
float eased(float share) {
    static const std::array<float, 360> table = [] {
        std::array<float, 360> made{};
        for (std::size_t i = 0; i < made.size(); ++i)
            made[i] = 0.5F * (1 - static_cast<float>(std::cos(double{
                                      static_cast<float>(i) * (static_cast<float>(pi) / 180) * 0.5F})));
        return made;
    }();
    return table[std::min(vm::saturated<std::size_t>(share * 360), table.size() - 1)];
}

double eased(double share) {
    return share == 0 ? 0 : 0.5 * (1 - std::cos(share * pi));
}

// Octaves of random values on a lattice, eased between. Both real ones wrap it by these strides.
template <typename T>
T valueNoise(const Randomness& state, std::array<T, 3> at) {
    constexpr std::array<std::uint32_t, 3> strides{1, 16, 256};
    std::array<std::uint32_t, 3> cell{};
    for (int axis = 0; axis < 3; ++axis) {
        const T whole = std::floor(std::abs(at[axis]));
        cell[axis] = static_cast<std::uint32_t>(vm::toInt32(whole));
        at[axis] = std::abs(at[axis]) - whole;
    }
    const double* lattice = state.lattice->data();
    const auto mix = [](T from, T to, T share) { return from + share * (to - from); };
    T sum = 0;
    T strength = 0.5;
    for (int octave = 0; octave < state.octaves; ++octave) {
        const std::array shares{eased(at[0]), eased(at[1]), eased(at[2])};
        const auto row = [&](std::uint32_t place) {
            return mix(static_cast<T>(lattice[place % latticeSize]),
                       static_cast<T>(lattice[(place + 1) % latticeSize]), shares[0]);
        };
        const auto plane = [&](std::uint32_t place) {
            return mix(row(place), row(place + strides[1]), shares[1]);
        };
        const std::uint32_t corner = cell[0] + cell[1] * strides[1] + cell[2] * strides[2];
        sum += mix(plane(corner), plane(corner + strides[2]), shares[2]) * strength;
        strength *= static_cast<T>(state.falloff);
        for (int axis = 0; axis < 3; ++axis) {
            const bool carries = 2 * at[axis] >= 1;
            cell[axis] = 2 * cell[axis] + (carries ? 1 : 0);
            at[axis] = 2 * at[axis] - (carries ? 1 : 0);
        }
    }
    return sum;
}

double noise(const Call& c) {
    Randomness& state = worldOf(c).randomness;
    if (!state.lattice) {
        Randomness source(state.noiseSeed);
        std::vector<double> lattice(latticeSize);
        std::ranges::generate(
            lattice, [&] { return worldOf(c).isJava() ? source.java.nextFloat() : source.script.next(); });
        state.lattice = std::make_shared<const std::vector<double>>(std::move(lattice));
        c.vm.charge(4 * latticeSize);
    }
    c.vm.charge(20 * static_cast<std::size_t>(state.octaves));
    const std::array at{c.number(0), c.number(1, 0), c.number(2, 0)};
    return worldOf(c).isJava()
               ? valueNoise<float>(
                     state, {static_cast<float>(at[0]), static_cast<float>(at[1]), static_cast<float>(at[2])})
               : valueNoise(state, at);
}

std::int64_t seedOf(const Call& c) {
    return worldOf(c).isJava() ? longOf(c, c[0]) : vm::toInt32(c.number(0));
}

} // namespace

Entries randomNatives() {
    return {
        {"random", [](const Call& c) { return random(c); }},
        {"Math.random",
         [](const Call& c) {
             Randomness& state = worldOf(c).randomness;
             return worldOf(c).isJava() ? state.javaMath.nextDouble() : state.scriptMath.next();
         }},
        {"randomGaussian",
         [](const Call& c) -> double {
             Randomness& state = worldOf(c).randomness;
             if (worldOf(c).isJava())
                 return static_cast<float>(
                     gaussian(state.spareGaussian, [&] { return state.java.nextDouble(); }));
             return gaussian(state.spareGaussian, [&] { return state.script.next(); }) * c.number(1, 1) +
                    c.number(0, 0);
         }},
        {"randomSeed",
         [](const Call& c) {
             Randomness& state = worldOf(c).randomness;
             const Randomness fresh(seedOf(c));
             state.java = fresh.java;
             state.script = fresh.script;
             state.spareGaussian.reset();
         }},
        {"noise", [](const Call& c) { return noise(c); }},
        {"noiseSeed",
         [](const Call& c) {
             worldOf(c).randomness.noiseSeed = seedOf(c);
             worldOf(c).randomness.lattice.reset();
         }},
        {"noiseDetail",
         [](const Call& c) {
             Randomness& state = worldOf(c).randomness;
             state.octaves = c.number(0) > 0 ? vm::saturated<int>(std::ceil(c.number(0))) : state.octaves;
             state.falloff = c.number(1) > 0 ? c.number(1) : state.falloff;
         }},
        // For java.util.Random, which keeps its state as a number.
        {"$firstState",
         [](const Call& c) {
             constexpr std::int64_t apart = 0x9E37'79B9'7F4A;
             std::int64_t& next = worldOf(c).randomness.nextSeed;
             return JavaRandom::seeded(c.has(0) ? seedOf(c)
                                                : std::exchange(next, (next + apart) % (apart << 8)))
                 .state;
         }},
        {"$nextState",
         [](const Call& c) {
             JavaRandom stream{vm::saturated<std::uint64_t>(c.number(0))};
             return stream.next(1), stream.state;
         }},
    };
}

} // namespace motionlab::sketch::library
