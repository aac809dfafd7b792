#include "app/web/bridge.h"
#include "app/web/parts.h"
#include "ui/paint/theme/theme.h"
#include "ui/widgets/present/presentation.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QMainWindow>
#include <QMimeData>
#include <QScreen>
#include <QWindow>
#include <qpa/qplatformdrag.h>
#include <qpa/qwindowsysteminterface.h>

// What a window manager would do.
namespace motionlab::web {
namespace {

// One with no frame is the page.
void keepOnPage(QWidget& window) {
    const QRect page = window.screen()->geometry();
    if (window.windowFlags().testFlag(Qt::FramelessWindowHint))
        return window.setGeometry(page);
    const QRect room = page.marginsRemoved(window.windowHandle()->frameMargins());
    const QSize size = window.size().boundedTo(room.size());
    const QPoint corner = window.geometry().topLeft();
    window.setGeometry({QPoint(std::clamp(corner.x(), room.left(), room.right() + 1 - size.width()),
                               std::clamp(corner.y(), room.top(), room.bottom() + 1 - size.height())),
                        size});
}

void keepAllOnPage() {
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && (qobject_cast<QDialog*>(window) || qobject_cast<QMainWindow*>(window)))
            keepOnPage(*window);
    }
}

class WindowWatcher : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* window = qobject_cast<QWidget*>(watched);
        if (!window || !window->isWindow())
            return false;
        const bool shown = event->type() == QEvent::Show;
        if (shown)
            paintToCanvas(*window);
        if (shown || event->type() == QEvent::Hide) {
            if (qobject_cast<Presentation*>(window))
                script("windows").call<void>("fillScreen", shown);
            QMetaObject::invokeMethod(this, shown ? keepAllOnPage : activateTopWindow, Qt::QueuedConnection);
        }
        // Qt activates a window before showing it, and so passes over the widget that was to have the focus.
        if (QWidget* meant = window->focusWidget();
            meant && event->type() == QEvent::WindowActivate && !window->isVisible())
            QMetaObject::invokeMethod(meant, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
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
    QList<QUrl> files;
    for (const QString& path :
         dropped["paths"].isString() ? textOf(dropped["paths"]).split('\n') : QStringList())
        files += QUrl::fromLocalFile(path);
    if (!files.isEmpty())
        data.setUrls(files);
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
    QObject::connect(QGuiApplication::primaryScreen(), &QScreen::geometryChanged, qApp, keepAllOnPage,
                     Qt::QueuedConnection);
    listen("dropped", drop);
    onThemeChange(qApp, [] {
        script("windows").call<void>("setColours", toJs(colours().window.name()),
                                     toJs(colours().border.name()), toJs(colours().text.name()));
    });
}

} // namespace motionlab::web
