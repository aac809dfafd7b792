#include "core/math/random.h"
#include "core/sketch/run.h"
#include "tests/bench/comparison.h"
#include "ui/paint/sketch/drawing_painter.h"
#include "ui/paint/sketch/qt_platform.h"
#include "ui/session/sketches/ready_made.h"
#include "ui/session/sketches/sketch_input.h"

#include <ctime>

namespace motionlab::bench {
namespace {

// Ten minutes of one of the gallery's sketches, and then jumps all over them, each painted.
void scrub(benchmark::State& state, std::string_view file) {
    constexpr int tenMinutes = 36'000;
    const std::vector<SketchWork> all = gallery();
    const SketchWork& work =
        *std::ranges::find_if(all, [file](const SketchWork& each) { return each.origin.ends_with(file); });
    // The repetitions share it.
    static std::map<std::string_view, sketch::Run> played;
    sketch::Run& run =
        played.try_emplace(file, *sketch::Version::of(work.source, {std::make_shared<QtPlatform>(nullptr)}))
            .first->second;
    while (run.lastFrame() < tenMinutes)
        if (run.advance({wanderingInput(run.frame(), {640, 480}, false).mouse}))
            return state.SkipWithError("The sketch stopped.");
    Random random(1);
    drawing::Bitmap picture;
    std::vector<double> times;
    for (auto each : state) {
        const std::clock_t start = std::clock();
        run.seek(random.below(tenMinutes));
        paintEnlarged(run.machine().canvas(), 1, picture);
        times.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC *
                        run.machine().frameRate());
    }
    std::ranges::sort(times);
    state.counters["frames"] = times[times.size() / 2];
    state.counters["slowest"] = times.back();
    state.counters["MB"] = static_cast<double>(run.bytes() >> 20);
    if (run.firstFrame() > 0)
        state.SkipWithError("The first frames were dropped.");
}

void scrubFlock(benchmark::State& state) {
    scrub(state, "flock.js");
}

void scrubFireworks(benchmark::State& state) {
    scrub(state, "fireworks.js");
}

void scrubWind(benchmark::State& state) {
    scrub(state, "wind.js");
}

constexpr int jumps = 100;
BENCHMARK(scrubFlock)->Iterations(jumps);
BENCHMARK(scrubFireworks)->Iterations(jumps);
BENCHMARK(scrubWind)->Iterations(jumps);

const bool rows =
    compare({"a jump in ten minutes of the gallery's flock", "scrubFlock", "", 4, Goal::AtMost, "frames"}) &&
    compare({"the same for the fireworks, which fade", "scrubFireworks", "", 4, Goal::AtMost, "frames"}) &&
    compare({"the same for the wind, which is never cleared", "scrubWind", "", 4, Goal::AtMost, "frames"});

} // namespace
} // namespace motionlab::bench
