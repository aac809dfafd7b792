#include "tests/glass/desk.h"
#include "ui/session/text/language.h"
#include "ui/widgets/timeline/scrubber.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace motionlab {

class TimelineTest : public QObject {
    Q_OBJECT
private slots:
    void buttonsPlayStepAndReset() {
        test::Desk desk;
        desk.click("play");
        desk.clock.runFrames(10);
        QCOMPARE(desk.number("y"), 55);
        desk.click("frameBack");
        QVERIFY(!desk.clock.isRunning());
        QCOMPARE(desk.number("y"), 45);
        desk.click("frameForward");
        desk.click("frameForward");
        QCOMPARE(desk.number("y"), 66);
        QCOMPARE(desk.find<QLabel>("frameNumber")->text(), "frame 11");
        desk.click("reset");
        QCOMPARE(desk.player.activity().run().lastFrame(), 0);
    }

    void keysMoveThroughTime() {
        test::Desk desk;
        desk.press(Qt::Key_Space);
        desk.clock.runFrames(50);
        desk.press(Qt::Key_Space);
        QVERIFY(!desk.player.isPlaying());
        desk.type(",,.");
        QCOMPARE(desk.frame(), 49);
        desk.press(Qt::Key_Home);
        QCOMPARE(desk.frame(), 0);
        desk.press(Qt::Key_End);
        QCOMPARE(desk.frame(), 50);
        desk.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(desk.player.activity().run().lastFrame(), 0);
    }

    void bracketsJumpBetweenBouncesAndEdits() {
        test::Desk desk;
        desk.run(50);
        desk.slide("gravity", 0.5);
        desk.run(3);
        for (const int expected : {50, 42, 14, 0}) {
            desk.type("[");
            QCOMPARE(desk.frame(), expected);
        }
        for (const int expected : {14, 42, 50, 53}) {
            desk.type("]");
            QCOMPARE(desk.frame(), expected);
        }
    }

    void speedHalvesAndDoublesWithinItsRange() {
        test::Desk desk;
        desk.type("------");
        QCOMPARE(desk.find<QToolButton>("speed")->text(), "1/16×");
        desk.run(32);
        QCOMPARE(desk.frame(), 2);
        desk.type("+++====");
        desk.run(2);
        QCOMPARE(desk.frame(), 10);

        QMenu* menu = desk.timeline->findChild<QMenu*>();
        QCOMPARE(menu->actions().size(), 7);
        desk.click("speed");
        QVERIFY(menu->isVisible());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[3]).center());
        QCOMPARE(desk.player.speed(), 0.5);
    }

    void scrubberSeeksAndSnapsToMarks() {
        test::Desk desk;
        desk.run(100);
        auto* scrubber = desk.find<Scrubber>("scrubber");
        const auto at = [&](int frame) { return QPoint(qRound(scrubber->positionOf(frame)), 18); };
        QTest::mousePress(scrubber, Qt::LeftButton, {}, at(42) + QPoint(2, 0));
        QCOMPARE(desk.frame(), 42);
        QTest::mouseMove(scrubber, at(85));
        QVERIFY(std::abs(desk.frame() - 85) <= 1);
        QTest::mouseMove(scrubber, {-50, 18});
        QTest::mouseRelease(scrubber, Qt::LeftButton);
        QCOMPARE(desk.frame(), 0);
        scrubber->setFocus();
        desk.press(Qt::Key_Right);
        QCOMPARE(desk.frame(), 1);
        QCOMPARE(desk.player.activity().run().lastFrame(), 100);
    }

    void marksOfALongRunAreThoseOfAFreshLook() {
        test::Desk desk;
        auto* scrubber = desk.find<Scrubber>("scrubber");
        const auto advance = [&](int frames) {
            desk.player.edit([frames](Activity& activity) {
                for (int frame = 0; frame < frames; ++frame)
                    activity.advance({});
            });
        };
        const auto isUpToDate = [&] {
            Scrubber fresh(desk.player, desk.timeline);
            fresh.resize(scrubber->size());
            return fresh.grab().toImage() == scrubber->grab().toImage();
        };
        advance(1500);
        advance(700);
        QVERIFY(isUpToDate());
        desk.player.seek(1100);
        desk.slide("gravity", 0);
        advance(1500);
        QVERIFY(isUpToDate());
        desk.click("reset");
        advance(3000);
        QVERIFY(isUpToDate());
    }

    void shortcutsLeaveTypingAlone() {
        test::Desk desk;
        desk.run(5);
        desk.goAfter("y += vy;");
        desk.type(" // [a], b. -+=");
        desk.press(Qt::Key_Home);
        QVERIFY(desk.text().contains("y += vy; // [a], b. -+=\n"));
        QVERIFY(!desk.player.isPlaying());
        QCOMPARE(desk.frame(), 5);
        QCOMPARE(desk.player.speed(), 1);
        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_Space);
        QVERIFY(desk.player.isPlaying());
    }

    void spacePressesTheFocusedButton() {
        test::Desk desk;
        desk.find<QToolButton>("frameForward")->setFocus();
        desk.press(Qt::Key_Space);
        QCOMPARE(desk.frame(), 1);
        QVERIFY(!desk.player.isPlaying());
    }

    void overlaysAreInOneMenuAndOnKeys() {
        test::Desk desk;
        desk.press(Qt::Key_6, Qt::ControlModifier);
        desk.choose("overlays", "overlay-trail");
        QVERIFY(desk.player.view().overlays == std::set({Overlay::Trail, Overlay::Grid}));
        desk.choose("overlays", "overlay-trail");
        desk.choose("overlays", "overlay-components");
        QVERIFY(desk.player.view().overlays ==
                std::set({Overlay::Velocity, Overlay::Components, Overlay::Grid}));
        QVERIFY(desk.find<QAction>("overlay-velocity")->isChecked());
    }

    void aStillStepOffersOnlyWhatMakesSense() {
        test::Desk desk;
        desk.player.open(test::droppingLesson(), 3);
        QVERIFY(desk.find<QAction>("overlay-grid")->isEnabled());
        QVERIFY(!desk.find<QAction>("overlay-trail")->isEnabled());
        QVERIFY(!desk.find<QAction>("ghost")->isEnabled());
        QVERIFY(!desk.find<QToolButton>("play")->isEnabled());
    }

    void aPinnedGhostKeepsTheOldGravity() {
        test::Desk desk;
        desk.run(3);
        desk.choose("overlays", "ghost");
        QCOMPARE(desk.frame(), 0);
        desk.slide("gravity", 2);
        desk.run(5);
        QCOMPARE(desk.number("y"), 30);
        const std::optional<Run>& ghost = desk.player.activity().ghost();
        QVERIFY(ghost && ghost->machine().get("y") == rule::Value(15.0));
        desk.choose("overlays", "ghost");
        QVERIFY(!ghost);
        QCOMPARE(desk.frame(), 5);
    }

    void nothingIsClippedInANarrowColumn() {
        test::Desk desk;
        for (const Language language : {Language::Japanese, Language::English}) {
            for (const double scale : {2.0, 1.0}) {
                setLanguage(language);
                setTheme({ThemeKind::Light, scale});
                desk.window.resize(600, 1000);
                QCoreApplication::processEvents();
                QCOMPARE(desk.window.width(), 600);

                for (const QToolButton* button : desk.timeline->findChildren<QToolButton*>()) {
                    QVERIFY(!button->accessibleName().isEmpty());
                    QVERIFY2(button->isHidden() || (desk.timeline->rect().contains(button->geometry()) &&
                                                    button->width() >= button->sizeHint().width()),
                             qPrintable(button->objectName()));
                }
            }
        }
    }
};

MOTIONLAB_TEST(TimelineTest)

} // namespace motionlab

#include "timeline_test.moc"
