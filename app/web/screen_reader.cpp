#include "app/web/bridge.h"
#include "app/web/parts.h"

#include <QAccessible>
#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTimer>
#include <QWindow>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>
#include <qpa/qwindowsysteminterface.h>

#include <private/qguiapplication_p.h>

// Mirrors what Qt tells screen readers as elements of the page. Qt's own mirror takes a label's text for
// HTML, and keeps the elements of widgets that have gone.
namespace motionlab::web {
namespace {

const char* ariaRoleOf(const QAccessibleInterface& part) {
    switch (part.role()) {
    case QAccessible::Button:
    case QAccessible::ButtonMenu:
    case QAccessible::ButtonDropDown:
    case QAccessible::ListItem:
    case QAccessible::TreeItem:
    case QAccessible::Cell: return "button";
    case QAccessible::CheckBox: return "checkbox";
    case QAccessible::RadioButton: return "radio";
    case QAccessible::MenuItem: return part.state().checkable ? "menuitemcheckbox" : "menuitem";
    case QAccessible::ComboBox: return "combobox";
    case QAccessible::Slider: return "slider";
    case QAccessible::SpinBox: return "spinbutton";
    case QAccessible::EditableText: return "textbox";
    case QAccessible::StaticText: return "paragraph";
    case QAccessible::Dialog: return "heading";
    default: return "group";
    }
}

void describeParts(QAccessibleInterface& part, QJsonArray& parts) {
    const QAccessible::State state = part.state();
    if (state.invisible || state.offscreen || part.role() == QAccessible::ScrollBar)
        return;
    const QString name = part.text(QAccessible::Name);
    const QString value = part.text(QAccessible::Value);
    const QRect place = part.rect();
    if (!(name + value).isEmpty() || part.role() == QAccessible::EditableText) {
        QJsonObject json{{"id", static_cast<qint64>(QAccessible::uniqueId(&part))},
                         {"objectName", part.object() ? part.object()->objectName() : QString()},
                         {"role", ariaRoleOf(part)},
                         {"name", name},
                         {"value", value},
                         {"description", part.text(QAccessible::Description)},
                         {"disabled", state.disabled != 0},
                         {"focused", state.focused != 0},
                         {"place", QJsonArray{place.x(), place.y(), place.width(), place.height()}}};
        if (state.checkable)
            json["checked"] = state.checked != 0;
        parts += json;
    }
    // A menu that is open is a window of its own.
    for (int i = 0; i < part.childCount() && part.role() != QAccessible::MenuItem; ++i) {
        if (QAccessibleInterface* child = part.child(i); child && child->isValid())
            describeParts(*child, parts);
    }
}

void mirrorWindows() {
    QJsonArray parts;
    const QWidget* modal = QApplication::activeModalWidget();
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && (!modal || window == modal || window->windowType() == Qt::Popup))
            describeParts(*QAccessible::queryAccessibleInterface(window), parts);
    }
    script("screenReader")
        .call<void>("mirror", QJsonDocument(parts).toJson(QJsonDocument::Compact).toStdString());
}

// Whatever changes is painted.
class PaintWatcher : public QObject {
public:
    PaintWatcher() : QObject(qApp) {
        soon_.setSingleShot(true);
        soon_.callOnTimeout(mirrorWindows);
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if ((event->type() == QEvent::Paint || event->type() == QEvent::Hide) && !soon_.isActive())
            soon_.start(120);
        return false;
    }

private:
    QTimer soon_;
};

QAccessibleInterface* partWith(const Js& id) {
    QAccessibleInterface* part = QAccessible::accessibleInterface(id.as<QAccessible::Id>());
    return part && part->isValid() ? part : nullptr;
}

void focusPart(const Js& id) {
    if (QAccessibleInterface* part = partWith(id); part && part->actionInterface())
        part->actionInterface()->doAction(QAccessibleActionInterface::setFocusAction());
}

// As a click, which every widget understands.
void pressPart(const Js& id) {
    const QAccessibleInterface* part = partWith(id);
    if (!part || part->role() == QAccessible::Slider)
        return focusPart(id);
    const QPoint point = part->rect().center();
    const QPointer window = QGuiApplication::topLevelAt(point);
    for (const Qt::MouseButton held : {Qt::LeftButton, Qt::NoButton}) {
        if (window)
            QWindowSystemInterface::handleMouseEvent(
                window, window->mapFromGlobal(point), point, held, Qt::LeftButton,
                held == Qt::NoButton ? QEvent::MouseButtonRelease : QEvent::MouseButtonPress);
    }
}

} // namespace

void installScreenReader() {
    listen("startScreenReader", [](const Js& /*nothing*/) {
        QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
            if (event->type() == QAccessible::Announcement)
                script("screenReader")
                    .call<void>("announce",
                                toJs(static_cast<QAccessibleAnnouncementEvent*>(event)->message()));
        });
        QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(true);
        new PaintWatcher;
        mirrorWindows();
    });
    listen("focusPart", focusPart);
    listen("pressPart", pressPart);
}

} // namespace motionlab::web
