#pragma once

#include "tests/support/files.h"
#include "tests/support/test.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/session/text/language.h"
#include "ui/widgets/sketch/sketch_canvas.h"
#include "ui/widgets/sketch/sketch_editor.h"
#include "ui/widgets/timeline/scrubber.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QTest>

namespace motionlab::test {

// The real window, worked as its user would, for the sketchbook.
struct SketchRig : WindowFixture {
    explicit SketchRig(const QString& lesson = "constant-velocity", int step = 1, QSize size = {1280, 800})
        : WindowFixture(lesson, step, size) {}

    // A new sketch of this code.
    void paste(const QString& code) const {
        QGuiApplication::clipboard()->setText(code);
        click("sketches");
        click("pasteSketch");
    }

    // The one that is on show: the lesson has parts of the same names.
    template <typename T = QWidget>
    [[nodiscard]] T* shown(const QString& name) const {
        for (T* each : window->findChildren<T*>(name))
            if (each->isVisible())
                return each;
        throw std::runtime_error("Not on show: " + name.toStdString());
    }
    [[nodiscard]] bool isShown(const QString& name) const {
        return std::ranges::any_of(window->findChildren<QWidget*>(name), &QWidget::isVisible);
    }
    void press(const QString& name) const {
        QTest::mouseClick(shown(name), Qt::LeftButton);
        settle();
    }
    // From the menu that a button opens.
    void choose(const QString& button, const QString& text) const {
        if (!button.isEmpty())
            press(button);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
            if (action->isVisible() && action->text().remove('&').startsWith(text)) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                return settle();
            }
        }
        throw std::runtime_error("Not in the menu: " + text.toStdString());
    }
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(window->focusWidget(), key, modifiers);
        settle();
    }

    [[nodiscard]] const Sketchbook& book() const { return player().workspace().sketchbook; }
    [[nodiscard]] const SketchWork& work() const { return *book().find(book().current); }
    [[nodiscard]] SketchEditor& editor() const { return *shown<SketchEditor>("ruleEditor"); }
    [[nodiscard]] SketchCanvas& canvas() const { return *shown<SketchCanvas>("sketchCanvas"); }
    [[nodiscard]] QString message() const {
        return isShown("sketchMessage") ? shown<QLabel>("sketchMessage")->text() : QString();
    }
    [[nodiscard]] int frame() const { return shown<QLabel>("frameNumber")->text().section(' ', -1).toInt(); }
    void run(int frames) { clock.runFrames(frames, 60); }
    void scrubTo(int frame) const {
        auto* track = shown<Scrubber>("scrubber");
        QTest::mouseClick(track, Qt::LeftButton, {}, {qRound(track->positionOf(frame)), track->height() / 2});
        for (int tries = 0; this->frame() != frame && tries < 50; ++tries)
            press(this->frame() < frame ? "frameForward" : "frameBack");
    }

    [[nodiscard]] QPoint onCanvas(QPointF point) const { return canvas().view().map(point).toPoint(); }
    [[nodiscard]] QColor colourAt(QPointF point) const {
        return canvas().grab().toImage().pixelColor(onCanvas(point));
    }
    // So many characters into the first place that has this text.
    [[nodiscard]] QPoint inCode(const QString& text, int offset = 1) const {
        QTextCursor cursor(editor().document());
        cursor.setPosition(static_cast<int>(editor().code().indexOf(text)) + offset);
        return editor().cursorRect(cursor).center();
    }
    void clickCode(const QString& text, int offset = 1) const {
        QTest::mouseClick(editor().viewport(), Qt::LeftButton, {}, inCode(text, offset));
        settle();
    }
    static void hover(QWidget* widget, QPoint point, Qt::MouseButtons buttons = {}) {
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, buttons, {});
        QApplication::sendEvent(widget, &move);
    }
    // Beside the first line that has this text.
    [[nodiscard]] const LineNote& noteOn(const QString& text) const {
        return editor().notes().at(editor().code().section(text, 0, 0).count('\n'));
    }
};

} // namespace motionlab::test
