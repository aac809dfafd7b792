#pragma once

#include "app/features/features.h"
#include "tests/support/fake_clock.h"

namespace motionlab::test {

// The real window with all its features, shown and active, in English, on a fake clock.
class WindowFixture {
public:
    explicit WindowFixture(const QString& lessonId, int step = 1, QSize size = {1280, 800});
    explicit WindowFixture(const SharedLesson& lesson, int step = 1, QSize size = {1280, 800});

    [[nodiscard]] Player& player() const { return window->player(); }
    [[nodiscard]] QWidget* scene() const;
    // Where a point of the stage is in scene().
    [[nodiscard]] QPoint onStage(Vec2 point) const;
    // One of the rule's numbers, or NaN.
    [[nodiscard]] double number(const std::string& name) const;
    void runFrames(int frames) { clock.runFrames(frames, player().lesson().framesPerSecond); }
    // A mouse click in the middle of the widget with that object name.
    void click(const QString& name) const;

    // A child that is not there ends the test program with its name.
    template <typename T>
    [[nodiscard]] T* find(const QString& name) const {
        T* child = window->findChild<T*>(name);
        if (!child)
            qFatal("The window has no %s", qPrintable(name));
        return child;
    }

    FakeClock clock;
    std::unique_ptr<FullWindow> window;
};

// A lesson of one's own for a test. Without an en.md, it gets a bare title.
SharedLesson makeLesson(const std::string& description, const std::string& rule, LessonFiles otherFiles = {});

// Lets layouts and queued signals finish.
void settle();

} // namespace motionlab::test
