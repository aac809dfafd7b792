#include "app/web/bridge.h"
#include "app/web/parts.h"
#include "ui/paint/theme/theme.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QMimeData>
#include <QScreen>
#include <QWindow>
#include <qpa/qplatformdrag.h>
#include <qpa/qwindowsysteminterface.h>

// What a window manager would do.
namespace motionlab::web {
namespace {

void keepOnPage(QWidget& dialog) {
    const QRect page = dialog.screen()->geometry();
    if (dialog.windowFlags().testFlag(Qt::FramelessWindowHint))
        return dialog.setGeometry(page);
    const QRect room = page.marginsRemoved(dialog.windowHandle()->frameMargins());
    const QSize size = dialog.size().boundedTo(room.size());
    const QPoint corner = dialog.geometry().topLeft();
    dialog.setGeometry({QPoint(std::clamp(corner.x(), room.left(), room.right() + 1 - size.width()),
                               std::clamp(corner.y(), room.top(), room.bottom() + 1 - size.height())),
                        size});
}

void keepDialogsOnPage() {
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (qobject_cast<QDialog*>(window) && window->isVisible())
            keepOnPage(*window);
    }
}

class WindowWatcher : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool shown = event->type() == QEvent::Show;
        const auto* window =
            shown || event->type() == QEvent::Hide ? qobject_cast<QWidget*>(watched) : nullptr;
        if (!window || !window->isWindow() || window->windowType() == Qt::ToolTip)
            return false;
        if (window->isFullScreen())
            script("windows").call<void>("fillScreen", shown);
        QMetaObject::invokeMethod(this, shown ? keepDialogsOnPage : activateTopWindow, Qt::QueuedConnection);
        return false;
    }

private:
    // Or the keys would go to a window that has gone.
    static void activateTopWindow() {
        const QWindow* focus = QGuiApplication::focusWindow();
        if (focus && focus->isVisible())
            return;
        if (QWindow* top = QGuiApplication::topLevelAt(QGuiApplication::primaryScreen()->geometry().center()))
            top->requestActivate();
    }
};

void drop(const Js& dropped) {
    const QPoint point(dropped["x"].as<int>(), dropped["y"].as<int>());
    QWindow* window = QGuiApplication::topLevelAt(point);
    if (!window)
        return;
    QMimeData data;
    if (dropped["path"].isString())
        data.setUrls({QUrl::fromLocalFile(textOf(dropped["path"]))});
    else
        data.setText(textOf(dropped["text"]));
    const QPoint local = window->mapFromGlobal(point);
    QWindowSystemInterface::handleDrag(window, &data, local, Qt::CopyAction, Qt::LeftButton, {});
    QWindowSystemInterface::handleDrop(window, &data, local, Qt::CopyAction, Qt::NoButton, {});
}

} // namespace

void installWindows() {
    script("windows").call<void>("adopt");
    qApp->installEventFilter(new WindowWatcher(qApp));
    QObject::connect(QGuiApplication::primaryScreen(), &QScreen::geometryChanged, qApp, keepDialogsOnPage,
                     Qt::QueuedConnection);
    listen("dropped", drop);
    onThemeChange(qApp, [] {
        script("windows").call<void>("setColours", toJs(colours().window.name()),
                                     toJs(colours().border.name()), toJs(colours().text.name()));
    });
}

} // namespace motionlab::web
