#include "core/math/decimal.h"
#include "core/math/working.h"
#include "tests/math/line_samples.h"
#include "tests/math/rational_intersection.h"
#include "tests/support/test.h"

namespace motionlab {

class WorkingTest : public QObject {
    Q_OBJECT
private slots:
    void showsEveryStepOfACrossing() {
        // y = x / 3 meets y = 0.5 - 2x at x = 3/14.
        const Working working = workOut({{0, 0}, {0.9, 0.3}}, {{0, 0.5}, {0.4, -0.3}});
        QCOMPARE(working.v.y.decimal, "-0.8");
        QCOMPARE(working.uCrossV.decimal, "-0.84");
        QCOMPARE(working.uCrossV.fraction, "-21/25");
        QCOMPARE(working.wCrossV.decimal, "-0.2");
        QCOMPARE(working.wCrossU.decimal, "-0.45");
        const Solution solution = working.solution.value_or(Solution{});
        QCOMPARE(solution.s.fraction, "5/21");
        QCOMPARE(solution.t.fraction, "15/28");
        QCOMPARE(solution.point.x.fraction, "3/14");
        QCOMPARE(solution.point.x.decimal, "");
        QVERIFY((solution.point.value() == Vec2{3.0 / 14, 1.0 / 14}));
        QCOMPARE(working.result.verdict, Verdict::Cross);
    }

    void saysWhichRangeTestFailed() {
        const Working working = workOut({{0, 0}, {20, 0}}, {{50, 1}, {50, 17}, LineKind::Ray});
        const Solution solution = working.solution.value_or(Solution{});
        QCOMPARE(solution.s.decimal, "2.5");
        QCOMPARE(solution.sRange, Range::PastEnd);
        QCOMPARE(solution.t.decimal, "-0.0625");
        QCOMPARE(solution.tRange, Range::BeforeStart);
        QCOMPARE(solution.point.x.decimal, "50");
        QCOMPARE(solution.point.y.fraction, "0");
        QCOMPARE(working.result.verdict, Verdict::None);
    }

    void tellsParallelFromCollinear() {
        const Line first{{0, 0}, {0.3, 0.1}};
        const Working beside = workOut(first, {{0, 1}, {0.6, 1.2}});
        QVERIFY(!beside.solution && !beside.collinear);
        const Working behind = workOut(first, {{0.6, 0.2}, {0.9, 0.3}});
        QVERIFY(!behind.solution && behind.collinear);
    }

    void addsAndRoundsAsDecimals() {
        QVERIFY(addDecimals(0.1, 0.2) == 0.3);
        QVERIFY(addDecimals(1000.1, -1000) == 0.1);
        QVERIFY(addDecimals(1e30, 2e30) == 3e30);
        QVERIFY(nearestMultiple(0.31, 0.1) == 0.3);
        QVERIFY(nearestMultiple(-1234, 50) == -1250);
    }

    void aMovedLineStaysParallel() {
        Random random(4);
        for (int i = 0; i < 300; ++i) {
            const Line line{test::latticeLine(random, 5000).a, test::latticeLine(random, 5000).a};
            const Vec2 shift{random.below(90'000) / 1000.0, -random.below(900) / 100.0};
            const test::RationalLine moved({addDecimals(line.a, shift), addDecimals(line.b, shift)});
            QVERIFY2(moved.d == test::RationalLine(line).d, test::spelt(line).c_str());
        }
    }

    void snapsToTheShortestPointOnALine() {
        const Line slope{{0, 0}, {90, 30}};
        QVERIFY((decimalPointOn(slope, {31, 10}, 2) == Vec2{30, 10}));
        QVERIFY((decimalPointOn(slope, {31, 10}, 0.2) == Vec2{30.9, 10.3}));
        QVERIFY(decimalPointOn(slope, {200, 0}, 1) == slope.b);
        QVERIFY(!decimalPointOn({{0.1 + 0.2, 1.0 / 3}, {100.0 / 7, 200.0 / 9}}, {7, 11}, 0.001));
    }

    void aSnappedPointReallyTouches() {
        Random random(5);
        for (int i = 0; i < 300; ++i) {
            const Line line = test::latticeLine(random, 8000, -4000);
            const Vec2 position = line.a + (line.b - line.a) * random.between(0, 1);
            const Vec2 point = decimalPointOn(line, position, 0.5).value_or(Vec2{1e9, 1e9});
            QVERIFY2(length(point - position) <= 0.5001, test::spelt(line).c_str());
            QCOMPARE(test::intersectRationally(line, {point, point}).verdict, Verdict::Touch);
        }
    }
};

MOTIONLAB_TEST(WorkingTest)

} // namespace motionlab

#include "working_test.moc"
