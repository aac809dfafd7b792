#include "tests/present/classroom.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/code/rule_panel.h"
#include "ui/widgets/graph/graph_panel.h"
#include "ui/widgets/panels/step_panel.h"
#include "ui/widgets/present/arrangement.h"

#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QSlider>
#include <QToolButton>

namespace motionlab::test {

class PresentingTest : public QObject {
    Q_OBJECT

private slots:
    void theClickerGoesThroughStepsAndLessons() {
        Classroom room("gravity", 1);
        room.present();
        press(Qt::Key_PageDown);
        QCOMPARE(room.place(), "gravity/curve");
        QVERIFY(room.shown<QLabel>("stepTitle")->text().contains("One more line"));
        press(Qt::Key_PageUp);
        press(Qt::Key_PageUp);
        QCOMPARE(room.player().lesson().id, "wall-bounce");
        QCOMPARE(room.player().activity().stepNumber(), room.player().lesson().stepCount());
    }

    void itRunsWhileTheMainWindowIsPutAway() {
        Classroom room("gravity", 2);
        room.present();
        QVERIFY(room.window->isHidden());
        room.player().play();
        const int before = room.player().activity().run().frame();
        room.runFrames(5);
        QCOMPARE(room.player().activity().run().frame(), before + 5);
        // As on a second screen, where the teacher may minimise it.
        room.window->showMinimized();
        settle();
        QVERIFY(room.clock.isRunning());
        room.window->showNormal();
        activate(presentation());
        press(Qt::Key_Escape);
        QVERIFY(!presentation());
        QVERIFY(room.window->isVisible());
        QVERIFY(room.clock.isRunning());
        room.window->hide();
        QVERIFY(!room.clock.isRunning());
    }

    void blankingShowsNothingAndLosesNothing() {
        Classroom room("gravity", 2);
        room.present();
        room.player().play();
        const auto blankIt = [&] {
            press(Qt::Key_B);
            QImage black(presentation()->size(), QImage::Format_RGB32);
            black.fill(Qt::black);
            QCOMPARE(presentation()->grab().toImage().convertToFormat(QImage::Format_RGB32), black);
            QVERIFY(!room.clock.isRunning());
        };
        blankIt();
        press(Qt::Key_Space);
        press(Qt::Key_B);
        QVERIFY(room.clock.isRunning());
        blankIt();
        press(Qt::Key_PageDown);
        QVERIFY(!presentation()->isBlank());
        QCOMPARE(room.place(), "gravity/curve");
        blankIt();
        room.touch({{500, 300}});
        QVERIFY(!presentation()->isBlank());
    }

    void theClickerRevealsAnAnswerBeforeGoingOn() {
        Classroom room("gravity", 3);
        room.present();
        room.runFrames(30);
        QVERIFY(!room.shown<QLabel>("predictionReason"));
        press(Qt::Key_PageDown);
        room.runFrames(5);
        QVERIFY(!room.shown<QLabel>("predictionReason"));
        // A second press does not wait for the run to end.
        press(Qt::Key_PageDown);
        QVERIFY(room.shown<QLabel>("predictionReason"));
        QCOMPARE(room.number("y"), 100.0 + 20 * 19 / 2.0);
        press(Qt::Key_PageDown);
        QCOMPARE(room.place(), "gravity/aim");
        press(Qt::Key_PageUp);
        QVERIFY(room.shown<QLabel>("predictionReason"));
    }

    void anAnswerSeenWhilePreparingIsHiddenAgain() {
        Classroom room("gravity", 3);
        room.click("runPrediction");
        room.runFrames(30);
        QVERIFY(room.player().view().guess.revealed);
        room.present();
        QVERIFY(!room.shown<QLabel>("predictionReason"));
        QCOMPARE(room.number("y"), 100.0 + 10 * 9 / 2.0);
        press(Qt::Key_A);
        room.runFrames(30);
        QVERIFY(room.shown<QLabel>("predictionReason"));
    }

    void aFingerDrawsWithoutDisturbingTheRun() {
        Classroom room("drag-throw", 1);
        room.present();
        room.player().play();
        room.tap("pen");
        room.touch({room.onScreen({320, 240}), room.onScreen({400, 240}), room.onScreen({400, 300})});
        room.runFrames(1);
        QVERIFY(!room.player().machine().input().mousePressed);
        room.tap("play");
        QVERIFY(!room.player().isPlaying());
        room.touch({room.onScreen({100, 100})});
        QVERIFY(!room.player().isPlaying());
        const std::vector<Stroke>& drawing = room.player().view().drawing;
        QCOMPARE(std::ssize(drawing), 2);
        QCOMPARE(std::ssize(drawing[0].points), 3);
        QVERIFY(length(drawing[0].points.back() - Vec2{400, 300}) < 2);
        press(Qt::Key_U);
        QCOMPARE(std::ssize(drawing), 1);
        room.tap("clear");
        QVERIFY(drawing.empty());
        room.tap("pen");
        room.touch({room.onScreen({100, 100})});
        QVERIFY(drawing.empty());
        QVERIFY(room.player().isPlaying());
    }

    void thePenWorksByKeyboard() {
        Classroom room("gravity", 2);
        room.present();
        for (const Qt::Key key :
             {Qt::Key_P, Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_Down})
            press(key);
        const std::vector<Stroke>& drawing = room.player().view().drawing;
        QCOMPARE(std::ssize(drawing), 1);
        QCOMPARE(std::ssize(drawing[0].points), 3);
        QVERIFY(drawing[0].points[2].x > drawing[0].points[0].x);
        QCOMPARE(drawing[0].points[2].y, drawing[0].points[0].y);
        press(Qt::Key_Escape);
        room.find<QAction>("clearDrawing")->trigger();
        QVERIFY(drawing.empty());
    }

    void theSpotLightsWhereItIsPut() {
        Classroom room(
            makeLesson("[step only]\n", "let x = 0;", {{"en.md", "# Test\n## only: Only\nWords."}}));
        room.present();
        const auto lightness = [&](Vec2 at) {
            return presentation()->grab().toImage().pixelColor(room.onScreen(at)).lightness();
        };
        const int plain = lightness({100, 100});
        room.tap("spot");
        room.touch({room.onScreen({100, 100})});
        QCOMPARE(lightness({100, 100}), plain);
        QVERIFY(lightness({500, 300}) < plain - 40);
        QTest::mouseMove(presentation()->windowHandle(), room.onScreen({500, 300}));
        QCOMPARE(lightness({500, 300}), plain);
        QVERIFY(room.player().view().drawing.empty());
    }

    void theTimelinesKeysWork() {
        Classroom room("gravity", 2);
        room.present();
        room.player().seek(0);
        for (const Qt::Key key : {Qt::Key_Greater, Qt::Key_Greater, Qt::Key_Greater, Qt::Key_Greater,
                                  Qt::Key_Less, Qt::Key_Comma, Qt::Key_Minus})
            press(key);
        QCOMPARE(room.player().activity().run().frame(), 2);
        QCOMPARE(room.player().speed(), 0.5);
        press(Qt::Key_Space);
        QVERIFY(room.player().isPlaying());
        press(Qt::Key_F5);
        QVERIFY(!room.player().isPlaying());
    }

    void everyButtonSuitsAFinger() {
        Classroom room("gravity", 1);
        room.present();
        for (const QToolButton* button : room.shown<QWidget>("touchBar")->findChildren<QToolButton*>()) {
            QVERIFY2(button->width() >= 44 && button->height() >= 44, qPrintable(button->objectName()));
            QVERIFY(presentation()->rect().contains(
                QRect(button->mapTo(presentation(), QPoint()), button->size())));
            QVERIFY(!button->accessibleName().isEmpty());
        }
        QVERIFY(!room.shown<RulePanel>() && !room.shown<GraphPanel>() &&
                room.shown<QSlider>("slider:gravity"));
        room.player().changeView([](StepView& view) { view.plot = {{"y"}}; });
        for (const char* name : {"showRule", "showGraph", "showControls", "showText"})
            room.tap(name);
        QVERIFY(room.shown<RulePanel>() && room.shown<GraphPanel>() &&
                !room.shown<QSlider>("slider:gravity") && !room.shown<StepPanel>());
        room.tap("next");
        QCOMPARE(room.place(), "gravity/curve");
        room.tap("back");
        QCOMPARE(room.place(), "gravity/fall");
        room.tap("leave");
        QVERIFY(!presentation());
    }

    void theMoreMenuOpensWithoutWaiting() {
        Classroom room("gravity", 2);
        room.present();
        room.tap("more");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QList<QAction*> actions = menu->actions();
        const auto faster = std::ranges::find(actions, "faster", &QObject::objectName);
        QVERIFY(faster != actions.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*faster).center());
        QCOMPARE(room.player().speed(), 2.0);
    }

    void aSliderIsUndoneBeforeTheClass() {
        Classroom room("gravity", 1);
        const std::string given = room.player().activity().text();
        room.present();
        const auto* slider = room.shown<QSlider>("slider:gravity");
        room.touch({slider->mapTo(presentation(), QPoint(slider->width() - 20, slider->height() / 2))});
        QVERIFY(room.player().activity().text() != given);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(room.player().activity().text(), given);
    }

    void typingInTheRuleIsNotACommand() {
        Classroom room("gravity", 2);
        room.present();
        press(Qt::Key_R);
        room.shown<QWidget>("ruleEditor")->setFocus();
        press(Qt::Key_Slash);
        press(Qt::Key_Slash);
        press(Qt::Key_B);
        QVERIFY(!presentation()->isBlank());
        QVERIFY(room.player().activity().text().find("//b") != std::string::npos);
        press(Qt::Key_PageDown);
        QCOMPARE(room.place(), "gravity/guess");
    }

    void aScreenCanBeChosen() {
        Classroom room("gravity", 1);
        auto* screens = room.find<QMenu>("screens");
        emit screens->aboutToShow();
        QCOMPARE(screens->actions().size(), QGuiApplication::screens().size());
        screens->actions().constFirst()->trigger();
        QVERIFY(presentation()->isFullScreen());
    }

    void theTextIsLargeAndWhole_data() {
        QTest::addColumn<QSize>("screen");
        QTest::addColumn<bool>("japanese");
        QTest::newRow("XGA") << QSize(1024, 768) << false;
        QTest::newRow("XGA, Japanese") << QSize(1024, 768) << true;
        QTest::newRow("4K, Japanese") << QSize(3840, 2160) << true;
    }

    void theTextIsLargeAndWhole() {
        QFETCH(QSize, screen);
        QFETCH(bool, japanese);
        Classroom room("gravity", 1);
        setLanguage(japanese ? Language::Japanese : Language::English);
        room.present(screen);
        for (int step = 1; step <= room.player().lesson().stepCount(); ++step) {
            const auto* caption = room.shown<StepPanel>();
            const auto* stage = room.shown<SceneStack>();
            QVERIFY(room.shown<QLabel>("stepText")->font().pixelSize() * 42 >= screen.height());
            const auto* scroller = caption->findChild<QScrollArea*>();
            QVERIFY2(scroller->widget()->heightForWidth(scroller->width()) <= scroller->height(),
                     qPrintable(room.place()));
            QCOMPARE(scroller->widget()->size(), scroller->size());
            QVERIFY(!caption->geometry().intersects(stage->geometry()));
            QVERIFY(stage->height() * 5 >= screen.height() * 2);
            room.tap("next");
        }
    }

    void theTextGoesWhereItLeavesTheLargerStage() {
        const auto text = [](int width) { return 300'000 / width; };
        const QRect wide(0, 0, 2000, 1000);
        const Arrangement square = arrangeScreen(wide, {{1, 1}, text, {}, 0});
        QCOMPARE(square.stage, QRect(0, 0, 1000, 1000));
        QCOMPARE(square.stageShare, 1.0);
        const Arrangement strip = arrangeScreen(wide, {{4, 1}, text, {}, 0});
        QCOMPARE(strip.text, QRect(0, 850, 2000, 150));
        const Arrangement endless = arrangeScreen(wide, {{1, 1}, [](int) { return 5000; }, {400, 300}, 0});
        QCOMPARE(endless.stageShare, 0.0);
        QCOMPARE(endless.stage, QRect(0, 0, 1600, 450));
    }
};

MOTIONLAB_TEST(PresentingTest)

} // namespace motionlab::test

#include "presenting_test.moc"
