#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/session/text/language.h"
#include "ui/widgets/code/rule_editor.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QSlider>
#include <QWindow>

namespace motionlab {

// Whatever replaces a rule's text is one step to undo.
class UndoTest : public QObject {
    Q_OBJECT

    static inline const QString given = "const vx = 2;\nlet x = 0;\nfunction frame() {\n  x += vx;\n}\n";

    static SharedLesson lesson(const std::string& steps = "[step one]\ncontrols = vx\n[step two]\n") {
        return test::makeLesson(
            "[name vx]\nslider = 0 10 0.5\n" + steps +
                "[step guess]\ncontrols = vx\npredict = run 1\nchoice = x == 1\nchoice = x == 2\nanswer = 2\n",
            given.toStdString());
    }

    static StepState withText(const SharedLesson& lesson, int step, const QString& text) {
        StepState state = std::move(*openStep(lesson, step));
        state.activity.setText(text.toStdString());
        return state;
    }

    static QString text(const test::WindowFixture& app) { return toQString(app.player().activity().text()); }

    static void press(const test::WindowFixture& app, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(app.window->windowHandle(), key, modifiers);
    }

    static void typeAt(const test::WindowFixture& app, int position, const QString& keys) {
        auto* editor = app.find<RuleEditor>("ruleEditor");
        editor->setFocus();
        QTextCursor cursor = editor->textCursor();
        cursor.setPosition(position);
        editor->setTextCursor(cursor);
        QTest::keyClicks(editor, keys);
    }

    // With the focus on the stage.
    static QString undone(const test::WindowFixture& app) {
        app.scene()->setFocus();
        press(app, Qt::Key_Z, Qt::ControlModifier);
        return text(app);
    }

    static void dragToTheEnd(QSlider* slider) {
        const auto at = [slider](int tenths) {
            return QPoint(slider->width() * tenths / 10, slider->height() / 2);
        };
        QTest::mousePress(slider, Qt::LeftButton, {}, at(5));
        for (int tenths = 6; tenths <= 10; ++tenths)
            QTest::mouseMove(slider, at(tenths));
        QTest::mouseRelease(slider, Qt::LeftButton, {}, at(10));
    }

    static QString withSpeed(const QString& speed) {
        return QString(given).replace("= 2;", "= " + speed + ';');
    }

private slots:
    void eachGestureOnOneNumberIsItsOwnStep() {
        const test::WindowFixture app(lesson(), 3);
        auto* field = app.find<QLineEdit>("value:vx");
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, "3.25\r");
        dragToTheEnd(app.find<QSlider>("slider:vx"));
        app.click("runPrediction");
        QCOMPARE(text(app), given);
        QCOMPARE(undone(app), withSpeed("10"));
        QCOMPARE(undone(app), withSpeed("3.25"));
        QCOMPARE(undone(app), given);
    }

    void aReplacementNeverMergesWithTheTypingBesideIt() {
        const test::WindowFixture app(lesson());
        typeAt(app, 12, "1");
        app.player().edit([](Activity& activity) { activity.adjust({"vx", 21.5}); });
        typeAt(app, 15, "7");
        QCOMPARE(text(app), withSpeed("21.57"));
        QCOMPARE(undone(app), withSpeed("21.5"));
        QCOMPARE(undone(app), withSpeed("21"));
    }

    void twoReplacementsInARowAreTwoSteps() {
        const test::WindowFixture app(lesson());
        for (const char* comment : {"// one\n", "// two\n"})
            app.player().edit([&](Activity& activity) { activity.setText(comment + given.toStdString()); });
        QCOMPARE(undone(app), "// one\n" + given);
    }

    void aStateInAStepsPlaceIsUndone_data() {
        QTest::addColumn<bool>("onShow");
        QTest::addColumn<bool>("reloaded");
        for (const bool onShow : {true, false}) {
            for (const bool reloaded : {true, false})
                QTest::addRow("on show %d, reloaded %d", onShow, reloaded) << onShow << reloaded;
        }
    }

    void aStateInAStepsPlaceIsUndone() {
        QFETCH(bool, onShow);
        QFETCH(bool, reloaded);
        const SharedLesson first = lesson();
        const test::WindowFixture app(first);
        typeAt(app, 0, "/**/");
        if (!onShow)
            app.click("next");
        // Read again, the lesson has that step in another place.
        app.player().open(reloaded ? withText(lesson("[step two]\n[step one]\n"), 2, "let x = 9;")
                                   : withText(first, 1, "let x = 9;"));
        QCOMPARE(app.find<RuleEditor>("ruleEditor")->code(), "let x = 9;");
        QCOMPARE(undone(app), "/**/" + given);
        QCOMPARE(undone(app), given);
    }

    void savedWorkThatWasNeverShownComesBack() {
        const SharedLesson own = lesson();
        const test::WindowFixture app(own);
        Workspace saved = app.player().workspace();
        saved.lessons.at("test").steps.emplace(2, withText(own, 2, "// yesterday's\n" + given));
        app.player().replaceWorkspace(saved);
        app.player().open(withText(own, 2, "let x = 9;"));
        QCOMPARE(undone(app), "// yesterday's\n" + given);
        QCOMPARE(undone(app), "// yesterday's\n" + given);
        app.player().open(withText(own, 3, "let x = 9;"));
        QCOMPARE(undone(app), given);
    }

    void aCorrectedLessonKeepsItsHistory() {
        const test::WindowFixture app(lesson());
        typeAt(app, 0, "/**/");
        app.window->openLesson(lesson("[step two]\n[step one]\n"), 2);
        QCOMPARE(text(app), "/**/" + given);
        QCOMPARE(undone(app), given);
    }

    void anotherFilesWorkHasNoHistory() {
        const test::WindowFixture app(lesson());
        const Workspace other = app.player().workspace();
        typeAt(app, 0, "/**/");
        app.click("next");
        typeAt(app, 0, "/**/");
        app.player().replaceWorkspace(other);
        QCOMPARE(undone(app), given);
        app.click("next");
        QCOMPARE(undone(app), given);
    }

    void amongWallsTheLastChangeIsUndoneFirst() {
        const test::WindowFixture app("ray-cast", 2);
        const QString before = text(app);
        const std::size_t walls = app.player().activity().lines()->size();
        app.scene()->setFocus();
        press(app, Qt::Key_BracketRight);
        press(app, Qt::Key_Delete);
        dragToTheEnd(app.find<QSlider>("slider:angle"));
        QVERIFY(text(app) != before);
        QCOMPARE(undone(app), before);
        QCOMPARE(app.player().activity().lines()->size(), walls - 1);
        undone(app);
        QCOMPARE(app.player().activity().lines()->size(), walls);
    }

    void theEditMenuActsOnTheRuleBeingTypedIn() {
        const test::WindowFixture app(lesson());
        typeAt(app, 0, "/**/");
        for (const char* name : {"text:selectAll", "text:copy"})
            app.find<QAction>(name)->trigger();
        QCOMPARE(QApplication::clipboard()->text(), "/**/" + given);
    }
};

MOTIONLAB_TEST(UndoTest)

} // namespace motionlab

#include "undo_test.moc"
