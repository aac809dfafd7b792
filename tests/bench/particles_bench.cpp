#include "core/rule/machine.h"
#include "tests/bench/comparison.h"

#include <algorithm>

namespace motionlab::bench {
namespace {

// The rule of `particles`, topped up to 10,000 each frame. Some hundreds die in every frame.
constexpr const char* particleRule = R"(
let particles = [];
function frame() {
  while (particles.length < 10000)
    particles.push({x: random(width), y: random(height), vx: random(-15, 15), vy: random(-30, 0),
                    r: random(2, 8), hue: random(360), alpha: 1, fade: random(0.01, 0.05)});
  for (let i = particles.length - 1; i >= 0; i--) {
    const p = particles[i];
    p.x += p.vx;
    p.y += p.vy;
    p.vx *= 0.98;
    p.vy += 2;
    p.alpha -= p.fade;
    if (p.alpha <= 0 || p.y > height) particles.splice(i, 1);
  }
})";

// The particles that outlive a frame, worked out in C++.
std::vector<double> survivors(const std::vector<double>& numbers, double height) {
    std::vector<double> next;
    for (std::size_t i = 0; i < numbers.size(); i += 8) {
        const double* p = &numbers[i];
        if (p[6] - p[7] > 0 && p[1] + p[3] <= height)
            next.insert(next.end(),
                        {p[0] + p[2], p[1] + p[3], p[2] * 0.98, p[3] + 2, p[4], p[5], p[6] - p[7], p[7]});
    }
    return next;
}

void ourParticleRule(benchmark::State& state) {
    const Vec2 size{1920, 1080};
    const auto program = rule::compile(particleRule);
    if (!program)
        return state.SkipWithError("The rule does not compile.");
    auto machine = rule::Machine::start(*program, {size});
    for (int frame = 0; frame < 60; ++frame)
        machine->step({});
    for ([[maybe_unused]] auto iteration : state) {
        if (machine->step({}))
            return state.SkipWithError("The rule stopped.");
    }

    const std::vector<double> expected = survivors(machine->snapshot().lists.at(0).numbers, size.y);
    machine->step({});
    const std::vector<double> found = machine->snapshot().lists.at(0).numbers;
    if (expected.empty() || found.size() < expected.size() ||
        !std::equal(expected.begin(), expected.end(), found.begin()))
        state.SkipWithError("The rule and the same steps in C++ disagree.");
}

BENCHMARK(ourParticleRule)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool particlesRow = compare(
    {"a frame of the rule on 10,000 particles", "ourParticleRule", "ourDiscs", 0.5, Goal::WithinTimes});

} // namespace
} // namespace motionlab::bench
