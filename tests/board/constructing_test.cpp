#include "core/math/random.h"
#include "tests/board/board_desk.h"
#include "ui/session/lines/tie_choices.h"
#include "ui/session/tables/figure_table.h"

#include <QComboBox>
#include <QWheelEvent>

namespace motionlab {

class ConstructingTest : public QObject {
    Q_OBJECT

    // A(-5, -3), B(5, -3) and C(1, 4), leaving the segment pen in hand.
    static void drawTriangle(const test::BoardDesk& desk) {
        desk.openEmpty();
        desk.click("drawSegments");
        desk.drag({-5, -3}, {5, -3});
        desk.drag({5, -3}, {1, 4});
        desk.drag({1, 4}, {-5, -3});
    }

private slots:
    void aPressThatJustMissesAnEndTakesItAndOneFurtherOffDrawsNothing() {
        const test::BoardDesk desk;
        // 28 pixels beyond B, at about 52 to the unit.
        desk.drag({5.38, 4.38}, {4.38, 5.38});
        QCOMPARE(desk.point("B"), "4 5");
        desk.drag({5, -4}, {3, -4});
        QCOMPARE(desk.lines().size(), 2U);
        QVERIFY(desk.onStage({0, 0}).x() < desk.scene()->width() / 2 - 80);
    }

    void theWheelChangesNeitherTheKindNorTheLine() {
        const test::BoardDesk desk;
        for (QComboBox* list : desk.find<QWidget>("currentLine")->findChildren<QComboBox*>()) {
            QWheelEvent turn({5, 5}, list->mapToGlobal(QPointF(5, 5)), {}, {0, -120}, Qt::NoButton, {},
                             Qt::NoScrollPhase, false);
            QApplication::sendEvent(list, &turn);
            QCOMPARE(list->currentIndex(), 0);
        }
        QVERIFY(!desk.player().state().hasOwnLines());
    }

    void lessonsDrawOnlyWhereTheStepAsks() {
        for (const auto& [lesson, step, draws] : {std::tuple("intersections", 3, false),
                                                  {"intersections", 7, true},
                                                  {"ray-cast", 1, false},
                                                  {"ray-cast", 3, true}}) {
            const test::WindowFixture app(lesson, step);
            const std::size_t before = app.player().activity().lines()->size();
            const QPoint corner = app.scene()->rect().bottomLeft() + QPoint(60, -40);
            QTest::mousePress(app.scene(), Qt::LeftButton, {}, corner);
            QTest::mouseMove(app.scene(), corner + QPoint(80, 0));
            QTest::mouseRelease(app.scene(), Qt::LeftButton, {}, corner + QPoint(80, 0));
            QTest::keyClick(app.scene(), Qt::Key_N);
            QCOMPARE(app.player().activity().lines()->size(), before + (draws ? 2 : 0));
        }
    }

    void mediansDrawnByHandStayConcurrent() {
        const test::BoardDesk desk;
        drawTriangle(desk);
        desk.drag({1, 4}, {0, -3});
        desk.drag({-5, -3}, {3, 0.5});
        desk.drag({5, -3}, {-2, 0.5});
        QCOMPARE(desk.text("concurrence"), "CD, AE and BF meet in exactly one point, (1/3, -2/3).");

        test::press(Qt::Key_Escape);
        desk.drag({1, 4}, {-4, 5});
        QCOMPARE(desk.point("E"), "1/2 1");
        QCOMPARE(desk.text("concurrence"), "CD, AE and BF meet in exactly one point, (-4/3, -1/3).");
        desk.undo();
        QCOMPARE(desk.point("E"), "3 1/2");
    }

    void perpendicularsAndParallelsFollowTheirLine() {
        const test::BoardDesk desk;
        drawTriangle(desk);
        for (const auto& [side, corner] :
             {std::pair(Vec2{-3, -3}, Vec2{1, 4}), {{4, -1.25}, {-5, -3}}, {{-0.2, 2.6}, {5, -3}}}) {
            desk.click("drawPerpendicular");
            desk.clickAt(side);
            desk.clickAt(corner);
        }
        // From A the slope is 4/7, for the 6 units to x = 1.
        QCOMPARE(desk.text("concurrence"), "m, n and k meet in exactly one point, (1, 3/7).");
        desk.click("drawParallel");
        desk.drag({4.2, -1.6}, {-4, 2});
        QCOMPARE(desk.text("verdict"), "They are parallel");
        desk.drag({1, 4}, {2, 5});
        QCOMPARE(intersect(desk.lines()[1], desk.lines().back()).verdict, Verdict::Parallel);
        QCOMPARE(desk.text("concurrence"), "m, n and k meet in exactly one point, (2, -3/8).");
    }

    void aPointOnACrossingSaysWhyItWentAndComesBack() {
        const test::BoardDesk desk;
        desk.click("drawPoints");
        desk.clickAt({2.1, 1.1});
        desk.click("moveView");
        QCOMPARE(desk.point("E"), "2 1");
        desk.drag({5, 4}, {-1, -1});
        QCOMPARE(desk.point("E"), "absent");
        const std::vector<StageObject> spoken = desk.window->stage().scene().objects();
        QVERIFY(std::ranges::count(spoken, QString("No E for now: AB and CD miss"), &StageObject::value) > 0);
        desk.drag({-1, -1}, {1, 3});
        QCOMPARE(desk.point("E"), "2/5 9/5");
    }

    void anOldEndIsTiedOnlyOnRequestButJoinsAtOnce() {
        const test::BoardDesk desk;
        const auto* offer = desk.find<QAbstractButton>("tieOffer");
        desk.drag({5, 4}, {1.05, 1.55});
        QCOMPARE(offer->text(), "Tie B to the midpoint of CD");
        desk.click("tieOffer");
        desk.drag({-4, 4}, {-5, 4});
        QCOMPARE(desk.point("B"), "1/2 3/2");

        desk.drag({-2, -3}, {6, -1});
        QCOMPARE(desk.point("A"), "unknown");
        QVERIFY(offer->isVisible() && offer->text().startsWith("Separate"));
        desk.drag({6, -1}, {6, -4});
        QCOMPARE(desk.lines()[0].a, (Vec2{6, -4}));
        QCOMPARE(desk.lines()[1].b, (Vec2{6, -4}));
    }

    void aFigureIsBuiltByKeysAlone() {
        const test::BoardDesk desk;
        desk.openEmpty();
        desk.enter({"A(0, 0)", "B(4, 1/3)", "C(1, 3)", "M(2, 1)", "AB", "CM"});
        // From CM as a whole to its end.
        test::press(Qt::Key_Backtab, Qt::ShiftModifier);
        test::press(Qt::Key_J);
        test::BoardDesk::choose({"Tie M to the midpoint of AB"});
        test::activate(desk.window.get());
        QCOMPARE(desk.point("M"), "2 1/6");
        test::press(Qt::Key_BracketLeft);
        test::press(Qt::Key_Up);
        QCOMPARE(desk.point("B"), "4 4/3");
        QCOMPARE(desk.point("M"), "2 2/3");
    }

    void twoClicksDrawAndAPointIsDeletedWithItsLines() {
        const test::BoardDesk desk;
        desk.click("drawSegments");
        desk.clickAt({5, 4});
        desk.clickAt({6, -1});
        desk.click("moveView");
        desk.drag({5, 4}, {3, 4});
        QCOMPARE(desk.lines().at(2).a, (Vec2{3, 4}));
        test::press(Qt::Key_Delete);
        QCOMPARE(desk.lines().size(), 1U);
        QCOMPARE(desk.point("D"), "6 -1");
    }

    void theAltitudesOfARightTriangleMeetAtItsCorner() {
        const test::BoardDesk desk;
        desk.openReadyMade("The altitudes of a triangle");
        desk.enter({"A(-5, 4)"});
        QVERIFY(desk.text("concurrence").endsWith("exactly one point, (-5, -3)."));
        QVERIFY2(desk.text("working").contains("perpendicular to CA: slope -1 ÷ (-7/11) = 11/7"),
                 qPrintable(desk.text("working")));
    }

    void aFingerDrawsAndDrags() {
        const test::BoardDesk desk;
        desk.present({1366, 768});
        test::Classroom::tap("drawSegments");
        test::Classroom::touch({test::Classroom::onScreen({5, 4}), test::Classroom::onScreen({5, 2}),
                                test::Classroom::onScreen({6, -1})});
        test::Classroom::tap("moveView");
        test::Classroom::touch({test::Classroom::onScreen({5, 4}), test::Classroom::onScreen({4, 4}),
                                test::Classroom::onScreen({2, 4})});
        QCOMPARE(desk.lines().size(), 3U);
        QCOMPARE(desk.lines()[2].a, (Vec2{2, 4}));
        QCOMPARE(desk.lines()[0].b, (Vec2{2, 4}));
    }

    void theFormTakesFractionsAndNames() {
        const test::BoardDesk desk;
        test::BoardDesk::type(desk.field("x1"), "-7/3");
        test::BoardDesk::type(desk.field("point1"), "P");
        QCOMPARE(desk.point("P"), "-7/3 -3");
        test::BoardDesk::type(desk.field("point1"), "C");
        QVERIFY(test::told(desk).startsWith("Another point is called"));
        QCOMPARE(desk.field("point1")->text(), "P");
    }

    // On so few grid points, nearly every gesture joins, ties, or makes something degenerate.
    void whateverIsBuiltIsSavedWholeAndUndone() {
        const test::BoardDesk desk;
        LineTools& tools = desk.window->lineTools();
        Random random(qEnvironmentVariableIntValue("MOTIONLAB_PLAY_SEED") + 9);
        const auto place = [&] { return Vec2{2.0 * random.below(5) - 4, 2.0 * random.below(4) - 3}; };
        constexpr std::array pens{"moveView", "moveView",  "moveView",     "drawPoints",       "drawSegments",
                                  "drawRays", "drawLines", "drawParallel", "drawPerpendicular"};
        for (int move = 0; move < 120; ++move) {
            desk.click(pens[random.below(pens.size())]);
            const Vec2 from = place();
            desk.drag(from, place());
            const std::optional<LinePart> part = tools.current();
            const std::vector<TieChoice> choices =
                part ? tieChoices(desk.lines(), *part) : std::vector<TieChoice>();
            if (desk.lines().size() > 12)
                test::press(Qt::Key_Delete);
            else if (!choices.empty() && random.below(2) == 0)
                QVERIFY2(tools.edit(choices[random.below(static_cast<int>(choices.size()))].apply),
                         qPrintable(test::told(desk)));
            tools.setWindow({{-7, -5.5}, {14, 11}});
            const ReadFigure saved = readFigure(writeFigure(desk.lines()));
            QVERIFY2(!saved.isDamaged && saved.lines == desk.lines(), writeFigure(desk.lines()));
        }
        QVERIFY(desk.player().state().hasOwnLines());
        while (tools.history().canUndo())
            tools.undo();
        QVERIFY(!desk.player().state().hasOwnLines());
    }

    void aCopiedConstructionKeepsItsTies() {
        const test::BoardDesk desk;
        desk.openReadyMade("The medians of a triangle");
        const SharedLines medians = desk.player().activity().lines();
        desk.scene()->setFocus();
        test::press(Qt::Key_A, Qt::ControlModifier);
        test::press(Qt::Key_C, Qt::ControlModifier);
        desk.openEmpty();
        test::press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(desk.lines() == *medians);
    }
};

MOTIONLAB_TEST(ConstructingTest)

} // namespace motionlab

#include "constructing_test.moc"
