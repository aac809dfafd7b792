#include "tests/support/window_fixture.h"

#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/stage/scene_stack.h"

#include <QTest>

namespace motionlab::test {
namespace {

template <typename T>
T orDie(Result<T> result) {
    if (!result)
        qFatal("%s", qUtf8Printable(describe(result.problem())));
    return std::move(*result);
}

} // namespace

WindowFixture::WindowFixture(const QString& lessonId, int step, QSize size)
    : WindowFixture(orDie(builtInLesson(lessonId)), step, size) {}

WindowFixture::WindowFixture(const SharedLesson& lesson, int step, QSize size) {
    setLanguage(Language::English);
    setTheme({});
    window = makeWindow(clock, orDie(openStep(lesson, step)));
    window->resize(size);
    window->show();
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get()))
        qFatal("The window did not become active");
    settle();
}

QWidget* WindowFixture::scene() const {
    return &window->stage().scene();
}

QPoint WindowFixture::onStage(Vec2 point) const {
    return window->stage().scene().toWidget(point).toPoint();
}

double WindowFixture::number(const std::string& name) const {
    return player().activity().formulas().as<double>(player().machine(), name).value_or(qQNaN());
}

void WindowFixture::click(const QString& name) const {
    QTest::mouseClick(find<QWidget>(name), Qt::LeftButton);
    settle();
}

SharedLesson makeLesson(const std::string& description, const std::string& rule, LessonFiles otherFiles) {
    otherFiles.emplace(descriptionFile, description);
    otherFiles.emplace(mainRuleFile, rule);
    otherFiles.emplace("en.md", "# Test");
    return orDie(readLesson("test", "test", std::move(otherFiles)));
}

void settle() {
    for (int round = 0; round < 8; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

} // namespace motionlab::test
