#pragma once

#include "core/math/figure_edits.h"
#include "tests/present/classroom.h"
#include "tests/support/files.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/library.h"
#include "ui/widgets/lines/line_tools.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>

namespace motionlab::test {

// The real window on a line board, worked by hand.
class BoardDesk : public Classroom {
public:
    BoardDesk() : Classroom(boardLesson(1), 1, {1366, 768}) {}

    [[nodiscard]] const Lines& lines() const { return *player().activity().lines(); }
    [[nodiscard]] QString text(const QString& label) const { return find<QLabel>(label)->text(); }
    [[nodiscard]] QString title() const { return find<QLineEdit>("boardTitle")->text(); }

    // "4/3 -1"
    [[nodiscard]] QString point(const char* name) const {
        const std::optional<EndOf> end = pointNamed(lines(), name);
        if (!end || pointOf(lines(), *end).absence != Absence::None)
            return end ? "absent" : "unknown";
        const ExactPoint place = exactEnd(lines()[end->line], end->end);
        return QString::fromStdString(place.x.text() + ' ' + place.y.text());
    }

    void drag(Vec2 from, Vec2 to) const {
        const QPoint start = onStage(from);
        const QPoint end = onStage(to);
        QTest::mousePress(scene(), Qt::LeftButton, {}, start);
        QTest::mouseMove(scene(), (start + end) / 2);
        QTest::mouseMove(scene(), end);
        QTest::mouseRelease(scene(), Qt::LeftButton, {}, end);
        settle();
    }

    void clickAt(Vec2 place) const {
        QTest::mouseClick(scene(), Qt::LeftButton, {}, onStage(place));
        settle();
    }

    static void type(QLineEdit* field, const QString& text) {
        field->setFocus();
        field->selectAll();
        QKeyEvent typed(QEvent::KeyPress, 0, Qt::NoModifier, text);
        QApplication::sendEvent(field, &typed);
        press(Qt::Key_Return);
    }
    void enter(const QStringList& entries) const {
        for (const QString& entry : entries)
            type(find<QLineEdit>("equation"), entry);
        scene()->setFocus();
    }
    [[nodiscard]] QLineEdit* field(const QString& name) const {
        return find<QWidget>("currentLine")->findChild<QLineEdit*>(name);
    }

    // Goes through the menu that is open, by its entries' texts.
    static void choose(const QStringList& path) {
        for (const QString& text : path) {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            const QList<QAction*> entries = menu ? menu->actions() : QList<QAction*>();
            const auto entry = std::ranges::find(entries, text, &QAction::text);
            if (entry == entries.end())
                qFatal("No menu offers %s", qPrintable(text));
            menu->setActiveAction(*entry);
            if (!(*entry)->menu() || !(*entry)->menu()->isVisible())
                QTest::keyClick(menu, Qt::Key_Return);
            settle();
        }
    }
    void choose(const QString& button, const QStringList& path) const {
        QTest::mouseClick(find<QAbstractButton>(button), Qt::LeftButton);
        choose(path);
        activate(window.get());
    }
    void openEmpty() const { choose("boards", {"New empty board"}); }
    void openReadyMade(const QString& name) const { choose("boards", {"Ready-made boards", name}); }
    void undo() const {
        scene()->setFocus();
        press(Qt::Key_Z, Qt::ControlModifier);
    }
};

} // namespace motionlab::test
