#include "app/features/features.h"
#include "core/math/random.h"
#include "tests/bench/comparison.h"
#include "tests/support/fake_clock.h"
#include "ui/session/player/lesson_files.h"
#include "ui/session/player/library.h"
#include "ui/widgets/stage/scene_stack.h"

#include <QCoreApplication>

// The real main window at 1920 x 1080, on a clock that ticks when it is told to.
namespace motionlab::bench {
namespace {

class ShownLesson {
public:
    ShownLesson(benchmark::State& state, const Result<SharedLesson>& lesson, int step) {
        Result<StepState> first = lesson ? openStep(*lesson, step) : lesson.problem();
        if (!first) {
            state.SkipWithError(first.problem().message.english().c_str());
            return;
        }
        window_ = makeWindow(clock_, std::move(*first));
        window_->resize(1920, 1080);
        window_->show();
        player().play();
        for (int i = 0; i < 60; ++i)
            wholeFrame();
    }

    explicit operator bool() const { return window_ != nullptr; }
    Player& player() { return window_->player(); }

    // The rule, the history, and every panel that repaints.
    void wholeFrame() {
        clock_.runFrames(1);
        QCoreApplication::processEvents();
    }

    void paintStage() { window_->stage().scene().repaint(); }

private:
    test::FakeClock clock_;
    std::unique_ptr<MainWindow> window_;
};

Result<SharedLesson> benchLesson(const char* name) {
    return readLessonFolder(QString::fromUtf8(MOTIONLAB_BENCH_LESSONS "/") + name);
}

void wholeFrames(benchmark::State& state, const char* name) {
    ShownLesson shown(state, benchLesson(name), 1);
    if (!shown)
        return;
    const int first = shown.player().machine().frame();
    for ([[maybe_unused]] auto iteration : state)
        shown.wholeFrame();
    if (std::abs(shown.player().machine().frame() - first - state.iterations()) > 1)
        state.SkipWithError("The window did not run a frame for each tick.");
}

void stagePaints(benchmark::State& state, const Result<SharedLesson>& lesson, int step) {
    ShownLesson shown(state, lesson, step);
    if (!shown)
        return;
    for ([[maybe_unused]] auto iteration : state)
        shown.paintStage();
}

// The second step of `gravity`: one ball that never stops.
constexpr int oneBallStep = 2;

void ourSeek(benchmark::State& state) {
    // Ten minutes at 60 frames a second.
    constexpr int frames = 36'000;
    const Result<SharedLesson> lesson = builtInLesson("gravity");
    Result<Activity> activity = lesson ? Activity::open(*lesson, oneBallStep) : lesson.problem();
    if (!activity)
        return state.SkipWithError(activity.problem().message.english().c_str());
    std::vector<std::optional<rule::Value>> heights{activity->machine().get("y")};
    while (heights.size() <= frames && activity->advance({}))
        heights.push_back(activity->machine().get("y"));

    Random random;
    for ([[maybe_unused]] auto iteration : state) {
        const int frame = random.below(frames);
        activity->seek(frame);
        if (activity->machine().frame() != frame || activity->machine().get("y") != heights.at(frame))
            return state.SkipWithError("A seek did not find the state that the run had.");
    }
}

void paintOneBall(benchmark::State& state) {
    stagePaints(state, builtInLesson("gravity"), oneBallStep);
}

void wholeParticlesFrame(benchmark::State& state) {
    wholeFrames(state, "particles");
}

void paintParticles(benchmark::State& state) {
    stagePaints(state, benchLesson("particles"), 1);
}

void wholeGasFrame(benchmark::State& state) {
    wholeFrames(state, "gas");
}

void paintGas(benchmark::State& state) {
    stagePaints(state, benchLesson("gas"), 1);
}

BENCHMARK(ourSeek)->Unit(benchmark::kMicrosecond);
BENCHMARK(paintOneBall)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK(wholeParticlesFrame)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK(paintParticles)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK(wholeGasFrame)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK(paintGas)->Iterations(300)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool windowRows =
    compare({"a seek in ten minutes of one ball", "ourSeek", "paintOneBall", 1, Goal::WithinTimes}) &&
    compare({"a whole frame of 10,000 particles", "wholeParticlesFrame", "paintParticles", 2,
             Goal::WithinTimes}) &&
    compare({"a whole frame of the gas of 10,000", "wholeGasFrame", "paintGas", 2, Goal::WithinTimes});

} // namespace
} // namespace motionlab::bench
