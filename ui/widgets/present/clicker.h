#pragma once

#include <QObject>

class QKeyEvent;
class QWidget;

namespace motionlab {

// Hears a presentation clicker in all of the program's windows, while `screen` is on show. A clicker is a
// keyboard with a few keys, so this also decides when those keys are meant for the widget with the focus
// instead.
class Clicker : public QObject {
    Q_OBJECT
public:
    enum class Button : std::uint8_t { Back, Next, Blank, Start, Stop };

    explicit Clicker(QWidget& screen);

    void takeKeysBack() { keyboardInUse_ = false; }

signals:
    void pressed(Button button);
    // Enter has ended the typing in a field that was clicked.
    void typingEnded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void noteOtherKey(const QKeyEvent& event);
    [[nodiscard]] bool leavesToFocus(const QKeyEvent& event, const QWidget& receiver) const;

    QWidget& screen_;
    // Someone is working the controls by keyboard, so they get the arrow keys.
    bool keyboardInUse_ = false;
    // This clicker sends arrow keys, and must not get stuck in a step that they would steer.
    bool sendsArrows_ = false;
};

} // namespace motionlab
