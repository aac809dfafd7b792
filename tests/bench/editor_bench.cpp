#include "app/window/main_window.h"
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

// The real window on the free editor, with 10,000 short lines in view and a long one across them.
struct CrowdedEditor {
    CrowdedEditor() {
        Random random(1);
        Lines lines{{{-40, -40}, {800, 500}}};
        while (lines.size() < 10'000) {
            const Vec2 start{1.0 * random.below(1600), 1.0 * random.below(1000)};
            lines.push_back({start, start + Vec2{random.below(41) - 20.0, random.below(41) - 20.0}});
        }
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
    SharedLesson lesson = *builtInLesson("intersections");
    MainWindow window{clock, std::move(*openStep(lesson, lesson->stepCount()))};
};

// From the mouse event to the repainted window, inspector included.
void editorDragFrame(benchmark::State& state) {
    CrowdedEditor editor;
    LineTools& tools = editor.window.lineTools();
    const Line before = tools.lines().front();
    editor.mouse(QEvent::MouseButtonPress, before.a);
    Random random(2);
    for ([[maybe_unused]] auto iteration : state)
        editor.mouse(QEvent::MouseMove, {random.between(0, 1600), random.between(0, 1000)});
    if (tools.lines().front() == before || tools.finder().crossings() != findCrossings(tools.lines()).found)
        state.SkipWithError("The crossings did not follow the drag.");
}

void editorPaintingAlone(benchmark::State& state) {
    CrowdedEditor editor;
    const Scene& scene = editor.window.stage().scene();
    QImage picture(scene.size(), QImage::Format_RGB32);
    for ([[maybe_unused]] auto iteration : state) {
        QPainter painter(&picture);
        scene.paintStage(painter, picture.rect(), {});
    }
}

BENCHMARK(editorDragFrame)->Unit(benchmark::kMillisecond);
BENCHMARK(editorPaintingAlone)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool editorRow =
    compare({"a frame of dragging an end among 10,000 lines", "editorDragFrame", "editorPaintingAlone", 2,
             Goal::WithinTimes});

} // namespace
} // namespace motionlab::bench
