#include "tests/glass/desk.h"
#include "ui/session/text/language.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCompleter>
#include <QTextBlock>
#include <QToolTip>

namespace motionlab {

class EditingTest : public QObject {
    Q_OBJECT

    static void compose(const test::Desk& desk, const QString& preedit, const QString& commit = {}) {
        QInputMethodEvent event(preedit, {});
        event.setCommitString(commit);
        QCoreApplication::sendEvent(desk.editor, &event);
    }

    static QString underlined(const test::Desk& desk) {
        for (const QTextEdit::ExtraSelection& mark : desk.editor->extraSelections()) {
            if (mark.format.underlineStyle() == QTextCharFormat::WaveUnderline)
                return mark.cursor.selectedText();
        }
        return {};
    }

    static QString changed(const QString& from, const QString& to) {
        return QString(test::droppingRule).replace(from, to);
    }

private slots:
    void typingChangesTheMotionAndKeepsItsState() {
        test::Desk desk;
        desk.run(4);
        desk.goAfter("vy += gravity");
        desk.type(" * 3");
        desk.run(1);
        QCOMPARE(desk.number("y"), 10 + 4 + 3);
    }

    void aSlipWaitsForTheTypingAndTheRuleRunsOn() {
        test::Desk desk;
        desk.goAfter("vy += gravity");
        desk.type("y");
        QCOMPARE(desk.message(), "");
        desk.press(Qt::Key_Down);
        QCOMPARE(underlined(desk), "gravityy");
        QVERIFY2(desk.message().startsWith("Line 5: "), qPrintable(desk.message()));
        setLanguage(Language::Japanese);
        QVERIFY(desk.message().startsWith("5行目："));
        desk.run(4);
        QCOMPARE(desk.number("y"), 10);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.message(), "");
        QCOMPARE(underlined(desk), "");
    }

    void aSlipIsFoundPastWideCharacters() {
        test::Desk desk;
        desk.editor->replaceCode(changed("  y += vy", "  /* 😀重力 */ y += speed"));
        QCOMPARE(underlined(desk), "speed");
    }

    void aFaultMarksItsLineAndLosesNothing() {
        for (const char* line : {"y = sqrt(-1 - vy);", "while (true) { y += 1; }"}) {
            test::Desk desk;
            desk.run(4);
            desk.editor->replaceCode(changed("y += vy;", line));
            desk.run(1);
            QCOMPARE(desk.number("y"), 10);
            QVERIFY2(desk.message().startsWith("Line 6: "), qPrintable(desk.message()));
            QVERIFY(!underlined(desk).isEmpty());
        }
    }

    void aSliderEditsItsNumberAsOneUndoStep() {
        test::Desk desk;
        desk.goAfter("y += vy;");
        desk.type(" //");
        for (const double gravity : {1.5, 0.25, 3.0})
            desk.slide("gravity", gravity);
        QCOMPARE(desk.editor->code().section('\n', 0, 0), "const gravity = 3;");
        desk.type("!");
        QVERIFY(desk.text().contains("y += vy; //!"));
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.number("gravity"), 3);
        desk.rule->undoAction()->trigger();
        QCOMPARE(desk.text(), changed("y += vy;", "y += vy; //"));
        QCOMPARE(desk.number("gravity"), 1);
        desk.rule->redoAction()->trigger();
        QCOMPARE(desk.number("gravity"), 3);
    }

    void eachStepKeepsItsTextAndUndo() {
        test::Desk desk;
        desk.goAfter("y += vy");
        desk.type(" * (");
        desk.player.open(test::droppingLesson(), 1);
        QVERIFY(!desk.editor->code().contains('*'));
        QVERIFY(!desk.rule->undoAction()->isEnabled());
        desk.player.open(test::droppingLesson(), 2);
        QCOMPARE(desk.editor->code(), changed("y += vy", "y += vy * ("));
        QVERIFY(desk.rule->undoAction()->isEnabled());
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.text(), test::droppingRule);
    }

    void startingAfreshForgetsWhatWasTyped() {
        test::Desk desk;
        const Workspace fresh = desk.player.workspace();
        desk.goAfter("y += vy;");
        desk.type(" // mine");
        desk.player.replaceWorkspace(fresh);
        QCOMPARE(desk.editor->code(), test::droppingRule);
        QVERIFY(!desk.rule->undoAction()->isEnabled());
    }

    void seekingLeavesTheTextAlone() {
        test::Desk desk;
        desk.run(5);
        desk.slide("gravity", 2);
        desk.press(Qt::Key_Home);
        QCOMPARE(desk.editor->code(), changed("= 1;", "= 2;"));
    }

    void restoringCanBeUndone() {
        test::Desk desk;
        desk.goAfter("y += vy");
        desk.press(Qt::Key_A, Qt::ControlModifier);
        desk.type("let y = 7;");
        desk.click("restoreRule");
        QCOMPARE(desk.text(), test::droppingRule);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.text(), "let y = 7;");
    }

    void newLinesAreIndented() {
        test::Desk desk;
        desk.goAfter("y += vy;");
        desk.type("\nif (y < 0) { // top\ny = 0;\n}\nif (y < 1) {}");
        desk.press(Qt::Key_Left);
        desk.type("\n");
        desk.press(Qt::Key_Backspace);
        desk.type("//");
        QCOMPARE(desk.text(),
                 changed("y += vy;",
                         "y += vy;\n  if (y < 0) { // top\n    y = 0;\n  }\n  if (y < 1) {\n  //\n  }"));
    }

    void namesAreCompleted() {
        test::Desk desk;
        QAbstractItemView* popup = desk.editor->findChild<QCompleter*>()->popup();
        desk.goAfter("y += vy");
        desk.type(" + gra");
        QVERIFY(popup->isVisible());
        desk.type("\n + sq");
        desk.press(Qt::Key_Tab);
        desk.type("(4) + vy");
        QVERIFY(!popup->isVisible());
        QCOMPARE(desk.text(), changed("y += vy", "y += vy + gravity + sqrt(4) + vy"));
        for (const char* keys : {"; let gra", " = 1; // gra"}) {
            desk.type(keys);
            QVERIFY2(!popup->isVisible(), keys);
        }
    }

    void builtInsAreExplained() {
        test::Desk desk;
        desk.editor->replaceCode(changed("y += vy", "y += abs(vy)"));
        desk.goAfter("y += ab");
        QVERIFY2(desk.message().startsWith("abs("), qPrintable(desk.message()));
        const QPoint place = desk.editor->cursorRect().center();
        QHelpEvent hover(QEvent::ToolTip, place, desk.editor->viewport()->mapToGlobal(place));
        QCoreApplication::sendEvent(desk.editor->viewport(), &hover);
        QVERIFY(QToolTip::text().contains("abs("));
        desk.goAfter("let v");
        desk.press(Qt::Key_F1, Qt::ShiftModifier);
        QVERIFY2(QToolTip::text().contains("vy = 0 px/frame"), qPrintable(QToolTip::text()));
        QToolTip::hideText();
    }

    void anInputMethodIsNeverDisturbed() {
        test::Desk desk;
        desk.goAfter("y += vy;");
        desk.type(" // ");
        const QString before = desk.text();
        compose(desk, "じゅうりょく");
        desk.run(20);
        desk.slide("gravity", 2.5);
        QCOMPARE(desk.editor->code(), before);
        QCOMPARE(desk.editor->textCursor().block().layout()->preeditAreaText(), "じゅうりょく");
        compose(desk, "重力");
        compose(desk, {}, "重力");
        QCOMPARE(desk.text(), changed("y += vy;", "y += vy; // 重力").replace("= 1;", "= 2.5;"));
        QCOMPARE(desk.editor->code(), desk.text());
    }

    void fullWidthTypingRunsAndStaysAsTyped() {
        test::Desk desk;
        desk.goAfter("vy += gravity");
        compose(desk, "　＊２");
        compose(desk, {}, "　＊２");
        desk.run(3);
        QCOMPARE(desk.number("vy"), 6);
        QVERIFY(desk.editor->code().contains("gravity　＊２;"));
    }

    void leavingTheStepDropsAnUnfinishedWord() {
        test::Desk desk;
        desk.goAfter("y += vy;");
        compose(desk, "あ");
        desk.player.open(test::droppingLesson(), 1);
        desk.goAfter("y += vy;");
        desk.type(" //");
        QVERIFY(desk.text().contains("y += vy; //\n"));
        desk.player.open(test::droppingLesson(), 2);
        QCOMPARE(desk.editor->code(), test::droppingRule);
    }

    void tabLeavesTheEditor() {
        test::Desk desk;
        desk.goAfter("y += vy;");
        QVERIFY(desk.editor->hasFocus());
        desk.press(Qt::Key_Tab);
        QVERIFY(!desk.editor->hasFocus());
        QCOMPARE(desk.text(), test::droppingRule);
    }

    void aSecondPanelFollowsTheFirst() {
        test::Desk desk;
        RulePanel second(desk.player);
        second.setEmphasis(2);
        second.resize(900, 700);
        second.grab();
        desk.goAfter("y += vy");
        desk.type(" / 2");
        const auto* large = second.findChild<RuleEditor*>();
        QCOMPARE(large->code(), changed("y += vy", "y += vy / 2"));
        QVERIFY(large->document()->defaultFont().pixelSize() >
                1.5 * desk.editor->document()->defaultFont().pixelSize());
    }
};

MOTIONLAB_TEST(EditingTest)

} // namespace motionlab

#include "editing_test.moc"
