#include "tests/scenes/stage_rig.h"
#include "tests/support/test.h"

#include <QAccessible>

using namespace motionlab;
using test::StageRig;

namespace {

SharedLesson throwingLesson() {
    return test::sketch(R"(let x = 320, y = 240, vx = 0, vy = 0, held = false;
function frame() {
  held = mousePressed && (held || dist(mouseX, mouseY, x, y) < 50);
  if (held) { x = mouseX; y = mouseY; vx = mouseX - pmouseX; vy = mouseY - pmouseY; }
  else { x += vx; y += vy; }
})",
                        "[body]\nat = vec(x, y)\nvelocity = vec(vx, vy)\nradius = 50\n"
                        "[ball]\nat = vec(x, y)\nradius = 50\ngrab = 50\nheld = held\n");
}

SharedLesson handleLesson() {
    return test::sketch("const a = vec(100, 100);\nconst b = vec(300, 200);\nconst gap = b - a;\n",
                        "[handle first]\nat = a\nset = a pointer\n"
                        "[handle second]\nat = b\nset = b pointer\nsnap = 50\n",
                        "- first: The start\n");
}

SharedLesson steeringLesson() {
    return test::sketch("let x = 0, y = 0;\nfunction frame() {\nif (keyRight) x += 1;\nif (keyUp) y -= 1;\n}",
                        "start = paused\n");
}

SharedLesson markerLesson() {
    return test::sketch("let x = 100;\nfunction frame() { x += 10; }",
                        "predict = run 20\nmarker = vec(x, 100)\n");
}

} // namespace

class GesturesTest : public QObject {
    Q_OBJECT
private slots:
    void aThrowKeepsThePointersLastMove() {
        StageRig rig(throwingLesson());
        rig.move({320, 240});
        QCOMPARE(rig.scene.cursor().shape(), Qt::OpenHandCursor);
        rig.press({320, 240});
        rig.clock.runFrames(1);
        rig.move({332, 235});
        rig.clock.runFrames(1);
        rig.release({332, 235});
        rig.clock.runFrames(10);
        QCOMPARE(rig.number("x"), 332.0 + 120);
        QCOMPARE(rig.number("y"), 235.0 - 50);
        QCOMPARE(rig.scene.cursor().shape(), Qt::ArrowCursor);
    }

    void aReleaseOutsideTheWindowLetsGo() {
        StageRig rig(throwingLesson());
        rig.press({320, 240});
        rig.clock.runFrames(1);
        QVERIFY(rig.holds("held"));
        rig.move({900, 240});
        rig.release({900, 240});
        rig.clock.runFrames(1);
        QVERIFY(rig.holds("!held"));
    }

    void theWindowsSizeChangesNoResult() {
        const auto thrown = [](QSize size) {
            StageRig rig(throwingLesson(), 1, size);
            rig.press({320, 240});
            rig.clock.runFrames(1);
            rig.move({326, 236});
            rig.clock.runFrames(1);
            rig.release({326, 236});
            rig.clock.runFrames(5);
            rig.scene.resize(300, 700);
            rig.clock.runFrames(5);
            return Vec2{rig.number("x"), rig.number("y")};
        };
        for (const QSize size : {QSize(320, 240), QSize(640, 480), QSize(1500, 960)})
            QVERIFY((thrown(size) == Vec2{386, 196}));
    }

    void aFingerThrows() {
        StageRig rig(throwingLesson());
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QWindow* window = rig.scene.windowHandle();
        QTest::touchEvent(window, screen.get()).press(0, rig.at({320, 240}));
        rig.clock.runFrames(1);
        QTest::touchEvent(window, screen.get()).move(0, rig.at({340, 240}));
        rig.clock.runFrames(1);
        QTest::touchEvent(window, screen.get()).release(0, rig.at({340, 240}));
        rig.clock.runFrames(2);
        QCOMPARE(rig.number("x"), 380.0);
    }

    void theKeyboardCarriesAndThrows() {
        StageRig rig(throwingLesson());
        rig.key(Qt::Key_Return);
        rig.clock.runFrames(1);
        rig.key(Qt::Key_Left, 3);
        rig.clock.runFrames(2);
        QVERIFY(rig.holds("held && x == 290 && y == 240"));
        rig.key(Qt::Key_Right, 2, Qt::ShiftModifier);
        rig.key(Qt::Key_Up, 1, Qt::ShiftModifier);
        rig.clock.runFrames(5);
        rig.key(Qt::Key_Return);
        rig.clock.runFrames(4);
        QVERIFY(rig.holds("!held && vx == 10 && vy == -5 && x == 330"));
    }

    void aHandleFollowsWithoutJumping() {
        StageRig rig(handleLesson());
        rig.press({115, 100});
        rig.move({135, 160});
        rig.release({135, 160});
        QVERIFY(rig.holds("a.x == 120 && a.y == 160 && gap.x == 180"));
        rig.move({200, 300});
        QVERIFY(rig.holds("a.x == 120"));
    }

    void aHandleCannotBeLostOffTheStage() {
        StageRig rig(handleLesson());
        rig.press({100, 100});
        rig.move({-300, 2000});
        rig.release({-300, 2000});
        QVERIFY(rig.holds("a.x == 0 && a.y == 480"));
    }

    void tabAndArrowsMoveHandles() {
        StageRig rig(handleLesson());
        rig.key(Qt::Key_Right, 2);
        rig.key(Qt::Key_Down, 1, Qt::ShiftModifier);
        rig.key(Qt::Key_Tab);
        rig.key(Qt::Key_Up);
        QVERIFY(rig.holds("a.x == 120 && a.y == 101 && b.x == 300 && b.y == 150"));
    }

    void aClickStartsAnIdleStage() {
        StageRig rig(steeringLesson());
        QVERIFY(!rig.player.isPlaying());
        rig.press({50, 50});
        rig.release({50, 50});
        QVERIFY(rig.player.isPlaying());
    }

    void losingTheFocusReleasesKeys() {
        StageRig rig(steeringLesson());
        QTest::keyPress(&rig.scene, Qt::Key_Right);
        rig.clock.runFrames(4);
        rig.scene.clearFocus();
        rig.clock.runFrames(4);
        QCOMPARE(rig.number("x"), 4.0);
    }

    void onePressOnThePadHoldsADiagonal() {
        StageRig rig(steeringLesson());
        rig.press({605, 391});
        rig.clock.runFrames(3);
        rig.release({605, 391});
        rig.clock.runFrames(3);
        QVERIFY(rig.holds("x == 3 && y == -3"));
    }

    void aClickPlacesTheMarkerAndRunsNothing() {
        StageRig rig(markerLesson());
        rig.press({200, 300});
        rig.release({200, 300});
        rig.key(Qt::Key_Right);
        QVERIFY((rig.player.view().guess.marker == Vec2{210, 300}));
        QVERIFY(!rig.player.isPlaying());
        QCOMPARE(rig.picture().pixelColor(300, 100), colours().stage);

        rig.player.runPrediction();
        rig.clock.runFrames(20);
        QCOMPARE(rig.picture().pixelColor(300, 100), colours().good);
        QCOMPARE(rig.picture().pixelColor(210, 300), colours().tint(Tint::Target));
    }

    void screenReadersFindTheHandles() {
        StageRig rig(handleLesson());
        rig.key(Qt::Key_Right);
        const QAccessibleInterface* stage = QAccessible::queryAccessibleInterface(&rig.scene);
        QCOMPARE(stage->childCount(), 2);
        QCOMPARE(stage->child(0)->text(QAccessible::Name), "The start");
        QCOMPARE(stage->child(0)->text(QAccessible::Value), "a = (110, 100)");
        rig.key(Qt::Key_Tab);
        QCOMPARE(stage->indexOfChild(stage->focusChild()), 1);
    }
};

MOTIONLAB_TEST(GesturesTest)
#include "gestures_test.moc"
