#include "core/math/random.h"
#include "core/sim/perform.h"
#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/paint/text/text_changes.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/code/rule_editor.h"

#include <QLabel>

namespace motionlab {
namespace {

class Typist : public test::WindowFixture {
public:
    using WindowFixture::WindowFixture;

    [[nodiscard]] RuleEditor& editor() const { return *find<RuleEditor>("ruleEditor"); }
    [[nodiscard]] bool seesAnError() const {
        return player().activity().textProblem() || player().activity().fault();
    }

    void goTo(qsizetype position) const {
        editor().setFocus();
        QTextCursor cursor = editor().textCursor();
        cursor.setPosition(static_cast<int>(position));
        editor().setTextCursor(cursor);
    }

    void goAfter(const QString& text) const { goTo(editor().code().indexOf(text) + text.size()); }
    void erase() const { QTest::keyClick(&editor(), Qt::Key_Backspace); }
    void type(const QString& keys) const { QTest::keyClicks(&editor(), keys); }
};

SharedLesson fallingLesson() {
    return test::makeLesson("[body]\nat = vec(320, y)\nvelocity = vec(0, vy)\nradius = 10\n[step one]\n",
                            "let y = 100, vy = 0;\nfunction frame() {\n  y += vy;\n}\n");
}

} // namespace

class TypingTest : public QObject {
    Q_OBJECT

private slots:
    void whatMeansSomethingElseInASketchGetsANote() {
        Typist app(fallingLesson());
        const QLabel& message = *app.find<QLabel>("ruleMessage");
        app.goAfter("y += vy;");
        app.type(" y += 010;");
        app.clock.runFrames(120, 60);
        QVERIFY(!app.seesAnError());
        QVERIFY2(message.isVisible() && message.text().startsWith("Line 3: In a rule, 010 is 10."),
                 qPrintable(message.text()));
        app.goAfter("y += 0");
        app.erase();
        app.clock.runFrames(120, 60);
        QVERIFY(message.isHidden());
    }

    // Every line that the course asks for, at an uneven speed and with slips.
    void typingEndsInTheSameRunAsPasting() {
        Typist app("gravity");
        Random random(7);
        int linesTyped = 0;
        for (const SharedLesson& lesson : builtInLessons()) {
            for (int step = 1; step <= lesson->stepCount(); ++step) {
                const Script solution = lesson->steps[step].goal.value_or(Goal()).solution;
                const auto change = std::ranges::find(solution, Gesture::Kind::Replace, &Gesture::kind);
                if (change == solution.end())
                    continue;
                const std::string where = progressKey(*lesson, step);
                app.player().open(lesson, step);
                app.player().play();
                app.runFrames(3);
                Activity pasted = app.player().activity();
                const rule::Input input = app.player().liveInput();
                perform({*change}, pasted);
                const auto edit = smallestEdit(app.editor().code(), toQString(pasted.text()));
                if (pasted.fault() || app.seesAnError())
                    continue;

                app.goTo(edit.start + edit.removed);
                const auto pause = [&] { app.runFrames(random.below(8) == 0 ? 30 : random.below(6)); };
                for (int erased = 0; erased < edit.removed; ++erased) {
                    app.erase();
                    pause();
                }
                for (const QChar key : edit.inserted) {
                    QVERIFY2(!app.player().activity().textProblem(), qPrintable(app.editor().code()));
                    if (random.below(6) == 0) {
                        app.type(QChar("09e-x*"[random.below(6)]));
                        pause();
                        app.erase();
                    }
                    app.type(key);
                    pause();
                }
                app.scene()->setFocus();
                app.runFrames(5);
                while (pasted.run().frame() < app.player().activity().run().frame() &&
                       pasted.advance(input)) {
                }
                QVERIFY2(app.player().activity().text() == pasted.text(), where.c_str());
                QVERIFY2(app.player().machine().snapshot() == pasted.machine().snapshot(), where.c_str());
                ++linesTyped;
            }
        }
        QVERIFY(linesTyped >= 33);
    }

    void theRunWaitsForTheLineAndGoesOnAtItsEnd() {
        Typist app(fallingLesson());
        app.runFrames(2);
        app.goAfter("y += vy;");
        app.type(" vy += 3");
        app.runFrames(100);
        QCOMPARE(app.player().machine().frame(), 2);
        QVERIFY(app.find<QLabel>("ruleMessage")->isHidden());
        app.type("/3;");
        app.runFrames(4);
        QCOMPARE(app.number("y"), 100 + 0 + 1 + 2 + 3);
    }

    void aHalfTypedNumberThatHasRunIsTakenBack() {
        Typist app(fallingLesson());
        app.goAfter("y += vy");
        app.type(" + 500");
        app.runFrames(60);
        QVERIFY(app.number("y") > 1000);
        app.type("e-2");
        app.scene()->setFocus();
        app.runFrames(4);
        QCOMPARE(app.number("y"), 100 + 4 * 5);
    }

    void anErrorShowsOnceTheLineIsLeft() {
        Typist app(fallingLesson());
        app.goAfter("y += vy;");
        app.type(" vy +=");
        app.runFrames(100);
        QVERIFY(!app.seesAnError());
        app.scene()->setFocus();
        QVERIFY(app.find<QLabel>("ruleMessage")->text().startsWith("Line "));
    }

    void aLostBallComesBackWithOneClick() {
        Typist app(fallingLesson());
        app.goAfter("y += vy;");
        app.type(" vy = 100;");
        auto* button = app.scene()->findChild<QWidget*>("bringBack");
        app.runFrames(3);
        QVERIFY(!button->isVisible());
        app.runFrames(60);
        QVERIFY(button->isVisible());
        QTest::mouseClick(button, Qt::LeftButton);
        QCOMPARE(app.number("y"), 100);
        QVERIFY(app.editor().code().contains("vy = 100;"));
    }
};

MOTIONLAB_TEST(TypingTest)

} // namespace motionlab

#include "typing_test.moc"
