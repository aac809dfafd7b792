#pragma once

#include "tests/support/window_fixture.h"

#include <QRandomGenerator>

namespace motionlab::test {

// Someone who uses the window at random, through the events that a window system would send.
// They cancel every dialog and menu as it opens, so no file is ever chosen.
class RandomUser : public QObject {
public:
    RandomUser(WindowFixture& fixture, quint32 seed);

    // Does one thing, and says what it was.
    QString move();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    QString click();
    QString dragAnywhere();
    QString dragOnStage();
    QString touch();
    QString turnWheel();
    QString pressKey();
    QString editRule();
    QString undo();
    QString typeInField();
    QString moveSlider();
    QString triggerAction();
    QString changeAppearance();
    QString openLesson();
    QString openStep();
    QString seek();
    QString wait();
    QString resize();

    QString drag(QWidget* widget);
    QString trigger(bool ofAppearance);
    [[nodiscard]] QWidget* front() const;
    QPoint pointIn(const QWidget* widget);
    int below(qsizetype count) { return random_.bounded(static_cast<int>(count)); }

    template <typename List>
    auto oneOf(const List& list) {
        return *std::next(std::begin(list), below(std::ssize(list)));
    }

    // Null if there is none on show.
    template <typename Widget>
    Widget* anyVisible() {
        QList<Widget*> widgets = front()->findChildren<Widget*>();
        widgets.removeIf([](const Widget* each) { return !each->isVisible() || each->size().isEmpty(); });
        return widgets.isEmpty() ? nullptr : oneOf(widgets);
    }

    WindowFixture& fixture_;
    QRandomGenerator random_;
    QPointingDevice* touchScreen_;
};

} // namespace motionlab::test
