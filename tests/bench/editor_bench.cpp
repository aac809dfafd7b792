#include "app/window/main_window.h"
#include "core/math/figure_edits.h"
#include "core/math/random.h"
#include "tests/bench/comparison.h"
#include "ui/session/player/library.h"
#include "ui/widgets/lines/line_tools.h"
#include "ui/widgets/stage/scene.h"
#include "ui/widgets/stage/scene_stack.h"

#include <QApplication>
#include <QMouseEvent>

namespace motionlab::bench {
namespace {

// 10,000 short lines, and a long one across them.
Lines crowd() {
    Random random(1);
    Lines lines{{{-40, -40}, {800, 500}}};
    while (lines.size() < 10'000) {
        const Vec2 start{1.0 * random.below(1600), 1.0 * random.below(1000)};
        lines.push_back({start, start + Vec2{random.below(41) - 20.0, random.below(41) - 20.0}});
    }
    return lines;
}

// A quadrilateral, and 100 points that all follow its first corner. Each of 20 quadrilaterals has its corners
// a fifth of the way along the sides of the one before, and a perpendicular is dropped from one corner of
// each to the first one's diagonal.
Lines whirl() {
    Lines lines{
        {{0, 0}, {1600, 0}}, {{1600, 0}, {1500, 1000}}, {{1500, 1000}, {100, 900}}, {{100, 900}, {0, 0}}};
    nameEnds(lines);
    for (int first = 4; first <= 80; first += 4) {
        lines.resize(first + 4);
        for (int side = 0; side < 4; ++side) {
            tiePoint(lines, {first + side, 0}, {Tie::Kind::On, first - 4 + side, -1, -1, Fraction(0.2)});
            joinPoints(lines, {first + (side + 3) % 4, 1}, {first + side, 0});
        }
    }
    const int diagonal = static_cast<int>(lines.size());
    lines.emplace_back();
    joinPoints(lines, {diagonal, 0}, {0, 0});
    joinPoints(lines, {diagonal, 1}, {2, 0});
    lines[diagonal].kind = LineKind::Line;
    for (int first = 4; first <= 80; first += 4) {
        const int point = static_cast<int>(lines.size());
        lines.emplace_back();
        tiePoint(lines, {point, 0}, {Tie::Kind::Perpendicular, diagonal, diagonal, first});
        joinPoints(lines, {point, 1}, {first, 0});
    }
    return lines;
}

// The real window on a board, with all its lines in view.
struct BusyBoard {
    explicit BusyBoard(Lines lines) {
        window.resize(1920, 1080);
        window.show();
        window.lineTools().setLines(std::move(lines));
        window.lineTools().showAll();
        window.lineTools().finder().waitUntilDone();
        QApplication::processEvents();
    }

    void mouse(QEvent::Type type, Vec2 at) {
        Scene& scene = window.stage().scene();
        const QPointF pixel = scene.toWidget(at);
        QMouseEvent event(type, pixel, scene.mapToGlobal(pixel),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(&scene, &event);
        QApplication::processEvents();
    }

    Clock clock;
    MainWindow window{clock, std::move(*openStep(boardLesson(1), 1))};
};

// From the mouse event to the repainted window, inspector included. The first end goes anywhere within
// `reach`.
void dragFrame(benchmark::State& state, Lines (*figure)(), Vec2 reach) {
    BusyBoard board(figure());
    LineTools& tools = board.window.lineTools();
    const Lines before = tools.lines();
    board.mouse(QEvent::MouseButtonPress, before.front().a);
    Random random(2);
    for ([[maybe_unused]] auto iteration : state)
        board.mouse(QEvent::MouseMove, {random.between(0, reach.x), random.between(0, reach.y)});
    if (tools.lines().front() == before.front() || std::ranges::any_of(tools.lines(), isAbsent) ||
        tools.finder().crossings() != findCrossings(tools.lines()).found)
        state.SkipWithError("The figure did not follow the drag.");
}

void paintingAlone(benchmark::State& state, Lines (*figure)()) {
    BusyBoard board(figure());
    const Scene& scene = board.window.stage().scene();
    QImage picture(scene.size(), QImage::Format_RGB32);
    for ([[maybe_unused]] auto iteration : state) {
        QPainter painter(&picture);
        scene.paintStage(painter, picture.rect(), {});
    }
}

BENCHMARK_CAPTURE(dragFrame, crowd, crowd, Vec2{1600, 1000})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(paintingAlone, crowd, crowd)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dragFrame, whirl, whirl, Vec2{300, 300})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(paintingAlone, whirl, whirl)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool editorRows =
    compare({"a frame of dragging an end among 10,000 lines", "dragFrame/crowd", "paintingAlone/crowd", 2,
             Goal::WithinTimes}) &&
    compare({"a frame of dragging a construction of 100 points", "dragFrame/whirl", "paintingAlone/whirl", 2,
             Goal::WithinTimes});

} // namespace
} // namespace motionlab::bench
