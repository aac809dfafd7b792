#include "ui/widgets/present/clicker.h"

#include "ui/widgets/stage/scene.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>

namespace motionlab {
namespace {

bool isArrow(const QKeyEvent& event) {
    return event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down;
}

bool isTyping() {
    return QApplication::focusWidget() &&
           QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled);
}

std::optional<Clicker::Button> buttonOf(const QKeyEvent& event) {
    // Some clickers start with Shift+F5, and some keyboard layouts need Shift for a full stop.
    const bool mayShift = event.key() == Qt::Key_F5 || event.key() == Qt::Key_Period;
    if (event.modifiers() & ~(Qt::KeypadModifier | (mayShift ? Qt::ShiftModifier : Qt::NoModifier)))
        return std::nullopt;
    switch (event.key()) {
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up: return Clicker::Button::Back;
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down: return Clicker::Button::Next;
    case Qt::Key_B:
    case Qt::Key_Period: return Clicker::Button::Blank;
    case Qt::Key_F5: return Clicker::Button::Start;
    case Qt::Key_Escape: return Clicker::Button::Stop;
    default: return std::nullopt;
    }
}

} // namespace

Clicker::Clicker(QWidget& screen) : QObject(&screen), screen_(screen) {
    qApp->installEventFilter(this);
}

bool Clicker::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress)
        takeKeysBack();
    if ((type != QEvent::ShortcutOverride && type != QEvent::KeyPress) || !watched->isWidgetType() ||
        !screen_.isVisible() || screen_.isMinimized() || QApplication::activeModalWidget() ||
        QApplication::activePopupWidget())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const std::optional<Button> button = buttonOf(key);
    if (!button && type == QEvent::ShortcutOverride)
        noteOtherKey(key);
    if (!button || leavesToFocus(key, *static_cast<QWidget*>(watched)))
        return false;
    // Accepting the override keeps the key from the window's shortcuts.
    event->accept();
    // A thumb that lingers must not give an answer away.
    if (type == QEvent::KeyPress && !key.isAutoRepeat()) {
        if (button == Button::Back || button == Button::Next)
            sendsArrows_ = isArrow(key);
        emit pressed(*button);
    }
    return true;
}

void Clicker::noteOtherKey(const QKeyEvent& event) {
    const int key = event.key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    // These pick up the pen or the spot, or add a line.
    const bool takesTool = key == Qt::Key_P || key == Qt::Key_S || key == Qt::Key_N;
    if (key == Qt::Key_F6)
        takeKeysBack();
    else if (key == Qt::Key_Tab || key == Qt::Key_Backtab ||
             (!isTyping() && (enter || takesTool || isArrow(event))))
        keyboardInUse_ = true;
    else if (enter && !keyboardInUse_ && qobject_cast<QLineEdit*>(QApplication::focusWidget()))
        emit typingEnded();
}

bool Clicker::leavesToFocus(const QKeyEvent& event, const QWidget& receiver) const {
    const QWidget* focus = QApplication::focusWidget();
    const bool choosing =
        qobject_cast<const QAbstractItemView*>(focus) || qobject_cast<const QMenuBar*>(focus);
    // The presentation's own shortcut comes after a stage that has something to let go of.
    if (event.key() == Qt::Key_Escape)
        return receiver.window() == &screen_ || qobject_cast<const QDialog*>(receiver.window()) ||
               isTyping() || choosing || keyboardInUse_ || QApplication::mouseButtons() != Qt::NoButton;
    if (!isArrow(event))
        return isTyping() && buttonOf(event) == Button::Blank;
    if (isTyping() || choosing)
        return true;
    // A press that gets as far as the window was of no use to the focus.
    if (receiver.isWindow() || qobject_cast<const QAbstractButton*>(focus))
        return false;
    const auto* scene = qobject_cast<const Scene*>(focus);
    return keyboardInUse_ || (scene && scene->showsPad() && !sendsArrows_);
}

} // namespace motionlab
