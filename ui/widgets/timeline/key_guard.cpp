#include "ui/widgets/timeline/key_guard.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>

namespace motionlab {
namespace {

bool needsKey(const QObject* widget, int key) {
    if (key == Qt::Key_Space)
        return qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QComboBox*>(widget);
    if (key == Qt::Key_Home || key == Qt::Key_End)
        return qobject_cast<const QAbstractSlider*>(widget) || qobject_cast<const QAbstractItemView*>(widget);
    return false;
}

} // namespace

KeyGuard::KeyGuard(QObject* parent) : QObject(parent) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* before, QWidget* now) {
        if (before)
            before->removeEventFilter(this);
        if (now)
            now->installEventFilter(this);
    });
}

bool KeyGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    if (press->modifiers() != Qt::NoModifier || !needsKey(watched, press->key()))
        return false;
    event->accept();
    return true;
}

} // namespace motionlab
