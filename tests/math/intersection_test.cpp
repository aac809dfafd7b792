#include "core/math/intersection.h"
#include "tests/math/line_samples.h"
#include "tests/math/rational_intersection.h"
#include "tests/support/test.h"

#include <set>

namespace motionlab {

class IntersectionTest : public QObject {
    Q_OBJECT

    static bool isNear(const std::optional<Vec2>& point, const std::optional<test::RationalPoint>& wanted,
                       double tolerance) {
        if (!point || !wanted)
            return !point && !wanted;
        return abs(test::asWritten(point->x) - wanted->x) <= test::asWritten(tolerance) &&
               abs(test::asWritten(point->y) - wanted->y) <= test::asWritten(tolerance);
    }

    static bool isRight(const Line& first, const Line& second) {
        const test::RationalAnswer wanted = test::intersectRationally(first, second);
        const Intersection found = intersect(first, second);
        double largest = 0;
        for (const Vec2 point : {first.a, first.b, second.a, second.b, found.point.value_or(Vec2{})})
            largest = std::max({largest, std::abs(point.x), std::abs(point.y)});
        const double tolerance = wanted.verdict == Verdict::Cross ? 1e-12 * largest : 0;
        const Line reversed = first.kind == LineKind::Ray ? first : Line{first.b, first.a, first.kind};
        return found.verdict == wanted.verdict && isNear(found.point, wanted.point, tolerance) &&
               isNear(found.end, wanted.end, 0) && intersect(second, first).verdict == wanted.verdict &&
               intersect(reversed, second).verdict == wanted.verdict;
    }

    static QByteArray both(const Line& first, const Line& second) {
        return QByteArray::fromStdString(test::spelt(first) + test::spelt(second));
    }

private slots:
    void judgesDecimalsAndNotTheirBinaryNeighbours() {
        const Line slope{{0, 0}, {0.9, 0.3}};
        QVERIFY((intersect(slope, {{0.3, 0.1}, {0.3, 1}}) == Intersection{Verdict::Touch, Vec2{0.3, 0.1}}));
        QCOMPARE(intersect(slope, {{0.3, 0.10000000000000002}, {0.3, 1}}).verdict, Verdict::None);
        QCOMPARE(intersect(slope, {{0.3, 0.09999999999999999}, {0.3, 1}}).verdict, Verdict::Cross);
        QCOMPARE(intersect(slope, {{0.1, 0.7}, {0.4, 0.8}}).verdict, Verdict::Parallel);
    }

    void overlapFollowsTheFirstLine() {
        const Line leftwards{{5, 1}, {4, 1}, LineKind::Ray};
        const Line endless{{0, 1}, {1, 1}, LineKind::Line};
        QVERIFY((intersect(leftwards, endless) == Intersection{Verdict::Overlap, Vec2{5, 1}}));
        QVERIFY((intersect(endless, leftwards) == Intersection{Verdict::Overlap, std::nullopt, Vec2{5, 1}}));
        QVERIFY(intersect(endless, endless) == Intersection{Verdict::Overlap});
    }

    void aCoordinateThatIsNoNumberIsUndefined() {
        for (const double bad : {std::nan(""), HUGE_VAL})
            QCOMPARE(intersect({{0, 0}, {1, 1}}, {{0, 1}, {bad, 0}}).verdict, Verdict::Undefined);
    }

    void agreesWithRationalsOnALattice() {
        Random random(1);
        std::set<Verdict> seen;
        for (int i = 0; i < 2500; ++i) {
            const int offset = i % 2 == 0 ? -1 : 1'234'567;
            const Line first = test::latticeLine(random, 3 + i % 3, offset);
            const Line second = test::latticeLine(random, 3 + i % 3, offset);
            QVERIFY2(isRight(first, second), both(first, second));
            seen.insert(intersect(first, second).verdict);
        }
        QCOMPARE(std::ssize(seen), 6);
    }

    void agreesWithRationalsNearEveryEdgeCase() {
        Random random(2);
        for (int i = 0; i < 600; ++i) {
            const double size = std::pow(10, random.between(-6, 9));
            const auto point = [&] { return test::randomPoint(random, size); };
            const auto nudge = [&] { return point() * std::pow(10, random.between(-18, -1)); };
            const Line first{point(), point(), test::randomKind(random)};
            const auto almostOnFirst = [&] {
                return first.a + (first.b - first.a) * random.between(-0.5, 1.5) + nudge();
            };
            const Line second{almostOnFirst(), i % 2 == 0 ? point() : almostOnFirst(),
                              test::randomKind(random)};
            QVERIFY2(isRight(first, second), both(first, second));
        }
    }

    void survivesOverflowAndUnderflow() {
        Random random(3);
        for (const double size : {1e-300, 1e-160, 1e-145, maxCoordinate, 1e154, 1e300}) {
            for (int i = 0; i < 4; ++i) {
                const auto point = [&] { return test::randomPoint(random, size); };
                const Line first{point(), point(), LineKind::Line};
                const Line second{point(), point()};
                QVERIFY2(isRight(first, second), both(first, second));
                QVERIFY2(isRight({first.a, first.b}, second), both(first, second));
            }
        }
    }
};

MOTIONLAB_TEST(IntersectionTest)

} // namespace motionlab

#include "intersection_test.moc"
