#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

// The generators of Java and of p5.js, so that a seed gives the numbers that it gives there.
namespace motionlab::sketch::library {

// java.util.Random, as its documentation specifies it.
struct JavaRandom {
    static constexpr std::uint64_t multiplier = 0x5DEECE66D;
    static constexpr std::uint64_t mask = (std::uint64_t{1} << 48) - 1;

    static JavaRandom seeded(std::int64_t seed) {
        return {(static_cast<std::uint64_t>(seed) ^ multiplier) & mask};
    }
    std::uint32_t next(int bits) {
        state = (state * multiplier + 11) & mask;
        return static_cast<std::uint32_t>(state >> (48 - bits));
    }
    float nextFloat() { return static_cast<float>(next(24)) * 0x1p-24F; }
    double nextDouble() {
        const double high = next(26);
        return (high * 0x1p27 + next(27)) * 0x1p-53;
    }

    std::uint64_t state = 0;
};

struct ScriptRandom {
    double next() { return (state = state * 1'664'525U + 1'013'904'223U) * 0x1p-32; }

    std::uint32_t state = 0;
};

struct Randomness {
    // Sets all that a seed can, and the streams that in the real ones it cannot.
    explicit Randomness(std::int64_t seed = 1)
        : java(JavaRandom::seeded(seed)), javaMath(java), script{static_cast<std::uint32_t>(seed)},
          scriptMath(script), noiseSeed(seed), nextSeed(seed) {}

    // For random(), and for Math.random().
    JavaRandom java;
    JavaRandom javaMath;
    ScriptRandom script;
    ScriptRandom scriptMath;
    // They come in pairs.
    std::optional<double> spareGaussian;

    std::int64_t noiseSeed;
    // Made when noise() is first called.
    std::shared_ptr<const std::vector<double>> lattice;
    int octaves = 4;
    double falloff = 0.5;
    // For `new Random()`.
    std::int64_t nextSeed;
};

} // namespace motionlab::sketch::library
