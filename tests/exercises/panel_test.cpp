#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTextDocumentFragment>
#include <QTextEdit>

namespace motionlab {
namespace {

QString shownIn(const test::WindowFixture& app, const QString& label) {
    const auto* widget = app.find<QLabel>(label);
    return widget->isVisible() ? QTextDocumentFragment::fromHtml(widget->text()).toPlainText() : QString();
}

void typeRule(const test::WindowFixture& app, const std::string& rule) {
    auto* editor = app.find<QTextEdit>("ruleEditor");
    editor->setFocus();
    editor->selectAll();
    editor->insertPlainText(toQString(rule));
}

const std::string& fileOf(const test::WindowFixture& app, const std::string& name) {
    return app.player().lesson().files.at(name);
}

bool isPassed(const test::WindowFixture& app) {
    return app.player().workspace().isDone(app.player().lesson(), app.player().activity().stepNumber());
}

std::optional<rule::Value> ghostValue(const test::WindowFixture& app, const std::string& name) {
    const std::optional<Run>& ghost = app.player().activity().ghost();
    return ghost ? ghost->machine().get(name) : std::nullopt;
}

} // namespace

class PanelTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { setLanguage(Language::English); }

    void showsOnlyInAnExercise() {
        test::WindowFixture app("gravity");
        QVERIFY(!app.find<QWidget>("exercisePanel")->isVisible());
        app.window->openLesson(*builtInLesson("add-gravity"));
        QVERIFY(app.find<QWidget>("exercisePanel")->isVisible());
        app.window->openLesson(*builtInLesson("gravity"));
        QVERIFY(!app.find<QWidget>("exercisePanel")->isVisible());
        QVERIFY(!app.player().activity().ghost());
    }

    void checksFromTheEditorAndKeepsThePass() {
        test::WindowFixture app("add-gravity");
        app.click("checkExercise");
        QVERIFY(shownIn(app, "exerciseResult").startsWith("At frame 1 vy goes from 0 to 0."));
        QVERIFY(!isPassed(app));

        typeRule(app, fileOf(app, "answer.js"));
        QTest::keyClick(app.find<QTextEdit>("ruleEditor"), Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(shownIn(app, "exerciseResult").startsWith("Passed."));
        QCOMPARE(app.player().activity().text(), fileOf(app, "answer.js"));
        QVERIFY(isPassed(app));

        typeRule(app, fileOf(app, "rule.js"));
        QCOMPARE(shownIn(app, "exerciseResult"), "You have passed this before.");
    }

    void aHalfTypedRuleIsNotJudgedByItsLastGoodVersion() {
        test::WindowFixture app("add-gravity");
        typeRule(app, fileOf(app, "answer.js"));
        typeRule(app, "let x = 1;\nlet y = *b*;");
        app.click("checkExercise");
        QVERIFY(shownIn(app, "exerciseResult").startsWith("Line 2: "));
        QVERIFY(!isPassed(app));
    }

    void replaysTheFailingCaseAndComesBack() {
        test::WindowFixture app("unstick");
        const std::string text = "// mine\n" + app.player().activity().text();
        typeRule(app, text);
        app.click("checkExercise");
        app.click("replayCase");
        QVERIFY(!app.player().isPlaying());
        const double depth = app.number("x") + app.number("r") - app.player().machine().size().x;
        QVERIFY(depth > 0);
        QCOMPARE(
            shownIn(app, "exerciseResult"),
            QString("At frame %1 the ball is still %2 px inside the right wall, and is turned back into it.")
                .arg(app.player().machine().frame())
                .arg(depth, 0, 'f', 2));
        QVERIFY(shownIn(app, "exerciseCase").contains("bounce"));

        app.click("usualStart");
        QCOMPARE(app.number("r"), 40);
        QCOMPARE(app.number("x"), 320);
        QCOMPARE(shownIn(app, "exerciseCase"), "");
        QCOMPARE(app.player().activity().text(), text);
    }

    void replaysScriptedKeysWithoutTheStepsOpening() {
        test::WindowFixture app("fair-diagonals");
        app.click("checkExercise");
        app.click("replayCase");
        QVERIFY(shownIn(app, "exerciseResult").startsWith("At frame 7 "));
        QCOMPARE(app.player().machine().frame(), 7);
        QVERIFY(app.player().machine().input().keyRight && app.player().machine().input().keyUp);
    }

    void givesHintsOneAtATimeInEitherLanguage() {
        test::WindowFixture app("add-gravity");
        QCOMPARE(shownIn(app, "exerciseHints"), "");
        app.click("showHint");
        QVERIFY(shownIn(app, "exerciseHints").startsWith("Hint 1 of 3: Gravity does not move"));
        QVERIFY(!shownIn(app, "exerciseHints").contains("Hint 2"));
        app.click("showHint");
        app.click("showHint");
        QVERIFY(!app.find<QAction>("showHint")->isEnabled());
        app.click("checkExercise");
        setLanguage(Language::Japanese);
        QVERIFY(shownIn(app, "exerciseHints").endsWith("vy に gravity を足します。"));
        QVERIFY(shownIn(app, "exerciseResult").startsWith("フレーム 1 で"));
    }

    void showsTheWorkedAnswerBesideTheLearnersOwn() {
        test::WindowFixture app("chase");
        const std::string text = app.player().activity().text();
        app.click("showAnswer");
        QVERIFY(app.find<QPlainTextEdit>("answerCode")->toPlainText().contains("normalize(gap)"));
        QCOMPARE(app.player().activity().text(), text);
        app.window->openLesson(*builtInLesson("unstick"));
        QVERIFY(!app.window->findChild<QWidget*>("answerWindow"));
    }

    void theGhostDoesWhatIsWantedWithTheLearnersSliders() {
        test::WindowFixture app("add-gravity");
        const double start = app.number("vy");
        app.player().play();
        app.runFrames(3);
        app.player().edit([](Activity& activity) { activity.adjust({"gravity", 2.0}); });
        app.runFrames(2);
        QCOMPARE(app.number("vy"), start);
        QCOMPARE(std::get<double>(ghostValue(app, "vy").value_or(0.0)), start + 3 * 1 + 2 * 2);
        app.player().reset();
        app.runFrames(1);
        QCOMPARE(std::get<double>(ghostValue(app, "vy").value_or(0.0)), start + 2);
        app.click("showWanted");
        QVERIFY(!app.player().activity().ghost());
    }

    void theGhostPlaysBesideAnEmptyRule() {
        test::WindowFixture app("build-court");
        app.player().play();
        app.runFrames(10);
        QCOMPARE(app.number("x"), 60);
        QVERIFY(ghostValue(app, "x") == rule::Value(80.0));
    }

    void carriesAPassedRuleOnButNeverOverAnEdit() {
        test::WindowFixture app("build-racket");
        const std::string first = "// mine\n" + fileOf(app, "steer.js");
        typeRule(app, first);
        app.click("checkExercise");
        app.click("next");
        QCOMPARE(app.player().activity().stepNumber(), 2);
        QCOMPARE(app.player().activity().text(), first);

        typeRule(app, first + "// more\n");
        app.click("back");
        typeRule(app, "// changed\n" + first);
        app.click("next");
        QCOMPARE(app.player().activity().text(), first + "// more\n");
        app.click("next");
        QCOMPARE(app.player().activity().text(), fileOf(app, "hit.js"));
    }
};

MOTIONLAB_TEST(PanelTest)

} // namespace motionlab

#include "panel_test.moc"
