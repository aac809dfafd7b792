#include "tests/homework/school.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/authoring/new_lesson.h"
#include "ui/session/sketches/ready_made.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/widgets/code/rule_editor.h"

#include <QClipboard>
#include <QScrollBar>
#include <QSpinBox>
#include <QTextBlock>

namespace motionlab::test {

class NextClassTest : public QObject {
    Q_OBJECT

    static bool isInked(QWidget& screen, QPoint point) {
        return screen.grab().toImage().pixelColor(point) == colours().tint(Tint::Warning);
    }

private slots:
    void anExerciseHasCheckAndHintsAndKeepsTheTeachersSolutionBack() {
        const Classroom room("unstick");
        room.player().setText(unstuckRule());
        room.present();
        QCOMPARE(room.player().text(), room.player().activity().originalText());
        QCOMPARE(wholeWorkIn(fileOf(room.player().workspace()))->currentStep().activity.text(),
                 unstuckRule());
        room.tap("checkExercise");
        QVERIFY(room.shown<QLabel>("exerciseResult")->text().contains("still"));
        press(Qt::Key_H);
        QVERIFY(room.shown<QLabel>("exerciseHints")->text().contains("Put it back first"));
        QVERIFY(room.player().workspace().efforts.empty());
        room.tap("reveal");
        QCOMPARE(room.player().text(), unstuckRule());
    }

    void aSolvedTryIsShownAsGivenAndComesBackAfterwards() {
        Classroom room("gravity", 2);
        std::string solved = room.player().text();
        room.player().setText(solved.insert(solved.find("walls();") + 8, "vy += gravity;"));
        QVERIFY(room.player().activity().goalMet());
        room.present();
        QCOMPARE(room.shown<QLabel>("taskHeading")->text(), "Try it");
        QCOMPARE(room.player().text(), room.player().activity().originalText());
        press(Qt::Key_PageDown);
        press(Qt::Key_Escape);
        room.click("back");
        QCOMPARE(room.player().text(), solved);
    }

    void handsAreCountedBeforeTheAnswer() {
        Classroom room("gravity", 6);
        room.click("choice2");
        room.present();
        QVERIFY(!room.player().view().guess.isMade());
        room.tap("countHands");
        for (const char* choice : {"choice1", "choice2", "choice1"})
            room.tap(choice);
        room.shown<QSpinBox>("hands3")->selectAll();
        QTest::keyClicks(room.shown<QSpinBox>("hands3"), "12");
        QCOMPARE(room.shown<QLabel>("taskHeading")->text(), "Hands: 15");
        QVERIFY(!room.shown<QLabel>("predictionReason"));
        room.tap("reveal");
        room.tap("reveal");
        QCOMPARE(room.shown<QLabel>("taskHeading")->text(), "1 of 15 were right");
        QCOMPARE(room.shown<QSpinBox>("hands1")->value(), 2);
    }

    void whatAppearsStaysInView() {
        const auto isInView = [](const QWidget* part) {
            return part && part->visibleRegion() == part->rect();
        };
        const auto restore = qScopeGuard([] { setLanguage(Language::English); });
        const Classroom room("constant-velocity", 4);
        setLanguage(Language::Japanese);
        room.present({1366, 768});
        press(Qt::Key_R);
        room.tap("countHands");
        QVERIFY(isInView(room.shown<QWidget>("choice3")) && isInView(room.shown<QWidget>("hands3")));
        press(Qt::Key_Escape);
        activate(room.window.get());
        const SharedLesson exercise = *builtInLesson("add-gravity");
        room.window->openLesson(exercise);
        room.player().setText(exercise->files.at("answer.js"));
        room.present({1366, 768});
        press(Qt::Key_R);
        for (const char* button : {"checkExercise", "showHint"})
            room.tap(button);
        QVERIFY(isInView(room.shown<QWidget>("exerciseHints")));
        room.tap("reveal");
        QVERIFY(isInView(room.shown<QWidget>("checkExercise")));
    }

    void handsOnAPlaceAreDots() {
        Classroom room("gravity", 3);
        room.present();
        room.tap("countHands");
        for (const Vec2 place : {Vec2{320, 290}, {320, 190}, {330, 280}})
            room.touch({room.onScreen(place)});
        room.tap("reveal");
        room.runFrames(10);
        QCOMPARE(room.shown<QLabel>("taskHeading")->text(), "2 of 3 were right");
    }

    void thePenWritesOverTheCodeAndTheWorking_data() {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QString>("part");
        QTest::newRow("code") << "gravity"
                              << "ruleEditor";
        QTest::newRow("working") << "lines:1"
                                 << "verdict";
        QTest::newRow("words") << "gravity"
                               << "stepText";
    }

    void thePenWritesOverTheCodeAndTheWorking() {
        QFETCH(QString, lesson);
        QFETCH(QString, part);
        const Classroom room(lesson);
        room.present();
        press(Qt::Key_R);
        room.tap("pen");
        const QWidget* under = room.shown<QWidget>(part);
        const QPoint middle = under->mapTo(presentation(), under->rect().center());
        room.touch({middle - QPoint(40, 0), middle, middle + QPoint(40, 0)});
        room.tap("pen");
        QVERIFY(isInked(*presentation(), middle));
        const std::vector<Stroke> saved =
            wholeWorkIn(fileOf(room.player().workspace()))->currentStep().view.drawing;
        QVERIFY(saved.size() == 1 && saved[0].surface == room.player().view().drawing[0].surface);
        room.tap("clear");
        QVERIFY(!isInked(*presentation(), middle));
    }

    void aStrokeOnTheCodeStaysWithItsLine() {
        const Classroom room(makeLesson("[step one]", "let x = 0;\nfunction frame() {\n" +
                                                          QString("  x += 1;\n").repeated(60).toStdString() +
                                                          "}\n"));
        room.present();
        press(Qt::Key_R);
        auto* code = room.shown<RuleEditor>("ruleEditor");
        code->unfold();
        settle();
        code->verticalScrollBar()->setValue(0);
        const auto onLine = [&](int line) {
            const QTextCursor start(code->document()->findBlockByNumber(line - 1));
            return code->viewport()->mapTo(presentation(), code->cursorRect(start).center() + QPoint(150, 0));
        };
        const QPoint drawnAt = onLine(6);
        room.tap("pen");
        room.touch({drawnAt - QPoint(20, 0), drawnAt + QPoint(20, 0)});
        room.tap("pen");
        code->verticalScrollBar()->setValue(50);
        QCOMPARE(onLine(6), drawnAt - QPoint(0, 50));
        QVERIFY(isInked(*presentation(), onLine(6)) && !isInked(*presentation(), drawnAt));
        // Just above the editor.
        code->verticalScrollBar()->setValue(50 + code->viewport()->mapFrom(presentation(), onLine(7)).y() +
                                            5);
        QVERIFY(!isInked(*presentation(), onLine(6)));
        QCOMPARE(wholeWorkIn(fileOf(room.player().workspace()))->currentStep().view.drawing.at(0).line, 6);
    }

    void aSolvedSketchIsPresentedAsGiven() {
        const std::string given = "let x = 0;\nfunction draw() { x += 1; }\n";
        Classroom room(makeLesson("[step one]\nsketch = s.js\ngoal = x < 0", "", {{"s.js", given}}));
        QWidget* code = visible(*room.window, "ruleEditor");
        QTest::keyClick(code, Qt::Key_End, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText("x = -500;");
        QTest::keyClick(code, Qt::Key_V, Qt::ControlModifier);
        room.clock.runFrames(2, 60);
        QVERIFY(room.find<QLabel>("taskHeading")->text().contains("You did it"));
        press(Qt::Key_F5);
        room.clock.runFrames(2, 60);
        QCOMPARE(room.find<QLabel>("taskHeading")->text(), "Try it");
        QCOMPARE(code->property("plainText").toString().toStdString(), given);
        QCOMPARE(room.player().workspace().sketchbook.sketches.back().source.files[0].text,
                 given + "x = -500;");
    }

    void aPlanIsPresentedThroughItsSketchWhichHasAPenToo() {
        HandedIn folder;
        const Classroom room("gravity");
        openSketch(room.player(), newSketch(Dialect::P5));
        const PlanItem lesson = lessonItem(*builtInLesson("gravity"), 1);
        const Plan plan{.items = {lesson, *stageItem(room.player()), lessonItem(lesson.lesson, 2)}};
        dropFile(*room.window, folder.add("p.motionplan", fileOf(plan)));
        room.present();
        press(Qt::Key_PageDown);
        activate(room.window.get());
        QVERIFY(!presentation() && room.window->isFullScreen() && visible(*room.window, "sketchDesk"));
        clickOn(*room.window, "pen");
        QWidget* ink = visible(*room.window, "inkLayer");
        const QPoint onCode(ink->width() * 4 / 5, ink->height() * 2 / 3);
        QTest::mouseClick(ink, Qt::LeftButton, {}, onCode);
        QVERIFY(isInked(*ink->parentWidget(), onCode));
        press(Qt::Key_PageDown);
        QVERIFY(presentation());
        QCOMPARE(room.place(), "gravity/curve");
    }
};

MOTIONLAB_TEST(NextClassTest)

} // namespace motionlab::test

#include "next_class_test.moc"
