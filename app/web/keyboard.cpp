#include "app/web/bridge.h"
#include "app/web/parts.h"
#include "ui/widgets/common/host.h"
#include "ui/widgets/present/presentation.h"

#include <QApplication>
#include <QInputMethodEvent>
#include <QTextCharFormat>
#include <QWindow>
#include <qpa/qwindowsysteminterface.h>

// In place of Qt's own, which brings up the on-screen keyboard at every tap.
namespace motionlab::web {
namespace {

QList<QKeySequence> browsersKeys() {
    QList<QKeySequence> keys = QKeySequence::listFromString(
        "F5; F11; F12; Alt+Left; Alt+Right; Ctrl+R; Ctrl+Shift+R; Ctrl+L; Ctrl+Q; Ctrl+Tab; Ctrl+-; Ctrl+=; Ctrl++");
    for (int digit = 0; digit <= 9; ++digit)
        keys << QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + digit));
    return keys;
}

Qt::Key keyNamed(QString name, bool shifted) {
    if (name.size() == 1)
        return static_cast<Qt::Key>(name[0].toUpper().unicode());
    static const QMap<QString, Qt::Key> unlike{
        {"Enter", Qt::Key_Return},     {"PageUp", Qt::Key_PageUp}, {"PageDown", Qt::Key_PageDown},
        {"ContextMenu", Qt::Key_Menu}, {"Shift", Qt::Key_Shift},   {"Control", Qt::Key_Control},
        {"Alt", Qt::Key_Alt}};
    if (name == "Tab" && shifted)
        return Qt::Key_Backtab;
    return unlike.value(name, QKeySequence(QString(name).remove("Arrow"))[0].key());
}

// Whether the program had a use for it.
bool sendKey(const Js& event) {
    const auto flag = [&](const char* name) { return event[name].isTrue(); };
    Qt::KeyboardModifiers modifiers;
    modifiers.setFlag(Qt::ShiftModifier, flag("shift"))
        .setFlag(Qt::ControlModifier, flag("control"))
        .setFlag(Qt::AltModifier, flag("alt"));
    const QString name = textOf(event["key"]);
    const Qt::Key key = keyNamed(name, flag("shift"));
    QWindow* window = QGuiApplication::focusWindow();
    // A clicker's F5 must not reload the page before a class.
    const bool isClicker = key == Qt::Key_F5 && qobject_cast<Presentation*>(QApplication::activeWindow());
    if (!window || (host().ownKeys.contains(QKeySequence(modifiers | key)) && !isClicker))
        return false;
    const QString text = key == Qt::Key_Tab ? "\t" : name.size() == 1 && !flag("control") ? name : QString();
    return QWindowSystemInterface::handleKeyEvent<QWindowSystemInterface::SynchronousDelivery>(
        window, flag("down") ? QEvent::KeyPress : QEvent::KeyRelease, key, modifiers, text, flag("repeat"));
}

void sendText(const QString& committed, const QString& composing) {
    QTextCharFormat underlined;
    underlined.setFontUnderline(true);
    const auto length = static_cast<int>(composing.size());
    QInputMethodEvent event(composing, {{QInputMethodEvent::TextFormat, 0, length, underlined},
                                        {QInputMethodEvent::Cursor, length, 1}});
    event.setCommitString(committed);
    if (QWidget* focus = QApplication::focusWidget())
        QCoreApplication::sendEvent(focus, &event);
}

void followFocus() {
    const QWidget* focus = QApplication::focusWidget();
    if (!focus || !focus->testAttribute(Qt::WA_InputMethodEnabled) || focus->property("readOnly").toBool()) {
        script("keyboard").call<void>("stopTyping");
        return;
    }
    const QPoint corner = focus->mapToGlobal(QPoint());
    script("keyboard")
        .call<void>("typeAt", toJs(focus->rect().translated(corner)),
                    toJs(focus->inputMethodQuery(Qt::ImCursorRectangle).toRect().translated(corner)),
                    toJs(focus->accessibleName()));
}

} // namespace

void installKeyboard() {
    host().ownKeys = browsersKeys();
    answer("key", sendKey);
    listen("commit", [](const Js& text) { sendText(textOf(text), {}); });
    listen("compose", [](const Js& text) { sendText({}, textOf(text)); });
    QObject::connect(qApp, &QApplication::focusChanged, qApp, followFocus);
    QObject::connect(QGuiApplication::inputMethod(), &QInputMethod::cursorRectangleChanged, qApp,
                     followFocus);
}

} // namespace motionlab::web
