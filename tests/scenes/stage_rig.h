#pragma once

#include "tests/support/fake_clock.h"
#include "ui/session/player/library.h"
#include "ui/widgets/stage/scene.h"

#include <QTest>

namespace motionlab::test {

// A lesson of one step, from the sections of its lesson.ini that follow the step's heading.
inline SharedLesson sketch(const std::string& rule, const std::string& sections,
                           const std::string& labels = {}) {
    const Result<SharedLesson> lesson =
        readLesson("sketch", "sketch",
                   {{"lesson.ini", "[lesson]\nchapter = motion\n[step only]\n" + sections},
                    {"rule.js", rule},
                    {"en.md", "# Sketch\nA sketch.\n## only: Only\nText.\n## labels\n" + labels}});
    if (!lesson)
        qFatal("%s", lesson.problem().message.english().c_str());
    return *lesson;
}

// A scene in a window of its own, on the fake clock.
struct StageRig {
    explicit StageRig(const SharedLesson& lesson, int step = 1, QSize size = {640, 480})
        : player(clock, *openStep(lesson, step)), scene(player) {
        scene.resize(size);
        scene.show();
        scene.activateWindow();
        scene.setFocus();
        if (!QTest::qWaitForWindowActive(&scene))
            qFatal("The scene's window did not open");
    }

    [[nodiscard]] QPoint at(Vec2 point) const { return scene.toWidget(point).toPoint(); }
    [[nodiscard]] double number(std::string_view formula) const {
        return player.activity().formulas().as<double>(player.machine(), formula).value_or(qQNaN());
    }
    [[nodiscard]] bool holds(std::string_view formula) const {
        return player.activity().formulas().holds(player.machine(), formula);
    }

    void press(Vec2 point) { QTest::mousePress(scene.windowHandle(), Qt::LeftButton, {}, at(point)); }
    void move(Vec2 point) { QTest::mouseMove(scene.windowHandle(), at(point)); }
    void release(Vec2 point) { QTest::mouseRelease(scene.windowHandle(), Qt::LeftButton, {}, at(point)); }
    void key(Qt::Key key, int times = 1, Qt::KeyboardModifiers modifiers = {}) {
        for (int i = 0; i < times; ++i)
            QTest::keyClick(&scene, key, modifiers);
    }

    // As exported, with a pixel for each unit of a 640 x 480 stage.
    [[nodiscard]] QImage picture() const {
        QImage image(640, 480, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        scene.paintStage(painter, image.rect(), {});
        return image;
    }

    FakeClock clock;
    Player player;
    Scene scene;
};

} // namespace motionlab::test
