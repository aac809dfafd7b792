#include "core/rule/machine.h"
#include "tests/bench/comparison.h"

#include <QFile>

#include <algorithm>

namespace motionlab::bench {
namespace {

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
    QFile file(QString::fromUtf8(MOTIONLAB_BENCH_LESSONS "/particles/rule.js"));
    if (!file.open(QIODevice::ReadOnly))
        return state.SkipWithError("The rule cannot be read.");
    const auto program = rule::compile(file.readAll().toStdString());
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
