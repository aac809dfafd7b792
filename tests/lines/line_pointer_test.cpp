#include "core/text/numbers.h"
#include "tests/lines/editor.h"
#include "ui/session/player/library.h"

#include <QWheelEvent>

using namespace motionlab;
using test::Editor;

class LinePointerTest : public QObject {
    Q_OBJECT
private slots:
    void draggingAnEndMovesThePointAsItGoes() {
        Editor editor;
        QCOMPARE(editor.text("verdict"), "They cross at (7, 3)");
        editor.pull({9, 7}, {2, 7});
        // y = 6.5 - x / 2 meets y = 10 - 1.5 x.
        QCOMPARE(editor.text("verdict"), "They cross at (3.5, 4.75)");
        QVERIFY(editor.working().contains("d × e = 8·6 - (-4)·(-4) = 32"));
        QVERIFY(editor.working().contains("(7/2, 19/4)"));
    }

    void aDragUndoesAsOne() {
        Editor editor;
        const Lines before = editor.lines();
        editor.drag({9, 7}, {2, 7});
        editor.drag({1, 6}, {0, 3});
        editor.undo();
        QVERIFY(editor.lines()[0] == before[0] && editor.lines()[1].b == (Vec2{2, 7}));
        editor.undo();
        QVERIFY(editor.lines() == before);
        QVERIFY(!editor.tools.actions().undo->isEnabled());
        editor.clickButton("redoLines");
        QVERIFY(editor.lines()[1].b == (Vec2{2, 7}));
    }

    void drawsTheChosenKindAndNamesIt() {
        Editor editor;
        editor.clickButton("drawRays");
        editor.drag({1.1, 0.9}, {2.95, 2.1});
        QVERIFY(editor.lines().back() == (Line{{1, 1}, {3, 2}, LineKind::Ray, "C"}));
        QCOMPARE(editor.text("verdict"), "They cross at (6, 3.5)");
        QCOMPARE(editor.text("count"), "Lines: 3. Pairs that meet: 3.");
        editor.undo();
        QCOMPARE(editor.lines().size(), 2U);
    }

    void aClickOrACancelledDragLeavesNothing() {
        Editor editor;
        const Lines before = editor.lines();
        editor.click({2, 2});
        for (const Vec2 from : {Vec2{2, 2}, Vec2{9, 7}}) {
            editor.pull(from, {4, 0});
            Editor::key(Qt::Key_Escape);
            editor.moveTo(editor.pixel({3, 0}));
            QTest::mouseRelease(editor.scene, Qt::LeftButton);
        }
        QVERIFY(editor.lines() == before);
        QVERIFY(!editor.tools.actions().undo->isEnabled());
    }

    void thePaperStaysPutIfTheStageShrinksInMidDrag() {
        Editor editor;
        const QPoint target = editor.pixel({3, 1});
        editor.pull({9, 7}, {2, 7});
        editor.scene->setFixedSize(600, 400);
        editor.moveTo(target);
        QVERIFY(editor.lines()[1].b == (Vec2{3, 1}));
    }

    void deletingInMidDragEndsTheDrag() {
        Editor editor;
        editor.pull({9, 7}, {2, 7});
        Editor::key(Qt::Key_Delete);
        editor.moveTo(editor.pixel({3, 0}));
        editor.scene->repaint();
        QTest::mouseRelease(editor.scene, Qt::LeftButton);
        QCOMPARE(editor.lines().size(), 1U);
        QCOMPARE(editor.text("verdict"), "One line so far");
    }

    void everyVerdictCanBeMadeByHand() {
        Editor editor;
        editor.drag({9, 7}, {8.9, 2.1});
        QCOMPARE(editor.text("reason"), "The only common point of A and B is an end of both.");
        editor.undo();
        editor.drag({9, 7}, {4.37, 4.38});
        QCOMPARE(editor.text("reason"), "An end of B is exactly on A.");
        QVERIFY(shortestDecimal(editor.lines()[1].b.y).size() <= 4);
        editor.undo();
        editor.drag({9, 7}, {1.45, 3.33});
        QCOMPARE(editor.text("verdict"), "They are parallel");
        editor.drag({4, 2}, {5.5, 3.8});
        QCOMPARE(editor.text("verdict"), "They overlap");
    }

    void aMissSaysWhereAndWhy() {
        Editor editor;
        editor.drag({9, 2}, {5, 4});
        QCOMPARE(editor.text("verdict"), "They miss");
        QCOMPARE(editor.text("reason"), "Extended, they would meet at (7, 3). That is past the end of A.");
    }

    void freeDragsGiveShortDecimals() {
        Editor editor;
        editor.drag({9, 7}, {3.1, 7.1}, Qt::AltModifier);
        QVERIFY(editor.lines()[1].b == (Vec2{3.1, 7.1}));
        editor.clickButton("snap");
        editor.drag({3.1, 7.1}, {0.9, 6.1});
        QVERIFY(editor.lines()[1].b == (Vec2{0.9, 6.1}));
    }

    void aMovedLineKeepsItsDirectionExactly() {
        Editor editor;
        editor.tools.setLines({{{0.1, 0.7}, {6.3, 2.2}}, {{0.1, 3.7}, {6.3, 5.2}}});
        editor.drag({3.2, 4.45}, {4.5, 6.1});
        QVERIFY(editor.lines()[1].a.y > 5);
        QCOMPARE(editor.text("verdict"), "They are parallel");
    }

    void selectsSeveralAndMovesThemTogether() {
        Editor editor;
        editor.drag({5, 0}, {10, 4}, Qt::ShiftModifier);
        QCOMPARE(editor.tools.selection().lines.size(), 2U);
        editor.drag({3, 5}, {2, 5});
        QCOMPARE(editor.text("verdict"), "They cross at (6, 3)");
        editor.click({2, 5}, Qt::ShiftModifier);
        editor.clickButton("deleteLines");
        QVERIFY(editor.lines().size() == 1 && editor.lines()[0].name == "A");
    }

    void aClickOnAMeetingChoosesItsPair() {
        Editor editor;
        editor.drag({3, 0}, {3, 7});
        editor.drag({0, 2}, {5, 2});
        editor.click({7, 3});
        QCOMPARE(editor.text("verdict"), "They cross at (7, 3)");
        editor.click({3, 2});
        QCOMPARE(editor.text("verdict"), "They cross at (3, 2)");
    }

    void theWheelZoomsAboutThePointerAndTheRightButtonPans() {
        Editor editor;
        const QPoint at = editor.pixel({7, 3});
        QWheelEvent wheel(at, at, {}, {0, 240}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(editor.scene, &wheel);
        QVERIFY(editor.scene->viewport().scale > 70);
        QCOMPARE(editor.pixel({7, 3}), at);
        const QPoint target = editor.pixel({5, 2});
        editor.drag({7, 3}, {5, 2}, {}, Qt::RightButton);
        QCOMPARE(editor.pixel({7, 3}), target);
        QCOMPARE(editor.text("verdict"), "They cross at (7, 3)");
    }

    void twoFingersZoomWithoutDrawing() {
        Editor editor;
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto touch = [&] { return QTest::touchEvent(editor.scene, screen.get()); };
        touch().press(0, {140, 100});
        touch().move(0, {120, 100});
        touch().move(0, {120, 100}).press(1, {220, 100});
        const double scale = editor.scene->viewport().scale;
        // One finger at a time, as a browser reports them.
        for (int spread = 10; spread <= 50; spread += 10) {
            touch().move(0, {120 - spread, 100}).move(1, {210 + spread, 100});
            touch().move(0, {120 - spread, 100}).move(1, {220 + spread, 100});
        }
        touch().release(0, {70, 100}).release(1, {270, 100});
        QCOMPARE(editor.scene->viewport().scale, 2 * scale);
        QCOMPARE(editor.lines().size(), 2U);
    }

    void oneFingerDragsAnEndThatItOnlyComesNear() {
        Editor editor;
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const QPoint off(14, 14);
        QTest::touchEvent(editor.scene, screen.get()).press(0, editor.pixel({9, 7}) + off);
        QTest::touchEvent(editor.scene, screen.get()).move(0, editor.pixel({2, 7}) + off);
        QTest::touchEvent(editor.scene, screen.get()).release(0, editor.pixel({2, 7}) + off);
        QVERIFY(editor.lines()[1].b == (Vec2{2, 7}));
    }

    void wallsAreDrawnWhileTheRuleRunsAndHandlesWin() {
        Editor editor(test::lessonWithLines("walls",
                                            "let seen = 0; const lamp = vec(2, 2);\n"
                                            "function frame() { seen = walls.length; }",
                                            "[handle lamp]\nat = lamp\nset = lamp pointer\n"));
        editor.player.play();
        editor.drag({2, 2}, {3, 1});
        QVERIFY(editor.player.machine().get("lamp") == rule::Value(Vec2{3, 1}));
        editor.drag({0, 3}, {-5, 4});
        editor.clock.runFrames(2);
        QVERIFY(editor.player.isPlaying());
        QVERIFY(editor.player.machine().get("seen") == rule::Value(3.0));
        QVERIFY(editor.lines().back().b == (Vec2{-1, 4}));
        editor.clickButton("zoomIn");
        QCOMPARE(editor.scene->viewport().scale, 50.0);
    }

    void noStepOfTheLessonMindsLosingItsLines() {
        const SharedLesson lesson = *builtInLesson("intersections");
        Editor editor(lesson);
        for (int step = 1; step <= lesson->stepCount(); ++step) {
            QVERIFY(!editor.player.open(lesson, step));
            while (!editor.lines().empty()) {
                Editor::key(Qt::Key_BracketRight);
                Editor::key(Qt::Key_Delete);
                editor.scene->repaint();
                QVERIFY(!editor.player.activity().fault());
            }
            editor.tools.actions().restore->trigger();
            QVERIFY(editor.lines() == *editor.player.step().lines);
        }
    }
};

MOTIONLAB_TEST(LinePointerTest)
#include "line_pointer_test.moc"
