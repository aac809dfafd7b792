#pragma once

#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/widgets/present/presentation.h"
#include "ui/widgets/stage/scene_stack.h"

#include <QAbstractButton>
#include <QApplication>
#include <QSettings>
#include <QWindow>

namespace motionlab::test {

inline void activate(QWidget* window) {
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window))
        qFatal("The window did not become active");
    settle();
}

// To whichever widget has the focus, as a keyboard or clicker sends it.
inline void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(QApplication::activeWindow()->windowHandle(), key, modifiers);
    settle();
}

inline Presentation* presentation() {
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (auto* found = qobject_cast<Presentation*>(window); found && found->isVisible())
            return found;
    }
    return nullptr;
}

// A window that has been told to present, on a screen of that size.
class Classroom : public WindowFixture {
public:
    using WindowFixture::WindowFixture;

    void present(QSize size = {1024, 768}) const {
        QSettings().remove("presenting");
        press(Qt::Key_F5);
        if (!presentation())
            qFatal("F5 did not start presenting");
        presentation()->showNormal();
        presentation()->setGeometry({{}, size});
        activate(presentation());
    }

    template <typename T>
    [[nodiscard]] static T* shown(const QString& name = {}) {
        for (T* child : presentation()->findChildren<T*>(name)) {
            if (child->isVisible())
                return child;
        }
        return nullptr;
    }

    // Where a point of the stage is in the presentation.
    [[nodiscard]] static QPoint onScreen(Vec2 point) {
        const Scene& scene = shown<SceneStack>()->scene();
        return scene.mapTo(presentation(), scene.toWidget(point).toPoint());
    }

    // A finger that comes down at the first point and lifts at the last.
    static void touch(const QList<QPoint>& points) {
        static QPointingDevice* const board = QTest::createTouchDevice();
        QWindow* glass = presentation()->windowHandle();
        QTest::touchEvent(glass, board).press(0, points.first());
        for (const QPoint& point : points.mid(1))
            QTest::touchEvent(glass, board).move(0, point);
        QTest::touchEvent(glass, board).release(0, points.last());
        settle();
    }

    static void tap(const QString& name) {
        const auto* button = shown<QAbstractButton>(name);
        if (!button)
            qFatal("The presentation shows no %s", qPrintable(name));
        touch({button->mapTo(presentation(), button->rect().center())});
    }

    [[nodiscard]] QString place() const {
        return QString::fromStdString(progressKey(player().lesson(), player().activity().stepNumber()));
    }
};

} // namespace motionlab::test
