#include "core/math/concurrence.h"
#include "core/math/construction.h"
#include "core/math/figure_edits.h"
#include "tests/math/line_samples.h"
#include "tests/math/rational_intersection.h"
#include "tests/support/test.h"
#include "ui/session/text/language.h"

namespace motionlab {

class ConstructionTest : public QObject {
    Q_OBJECT

    using Kind = Tie::Kind;

    static std::string spelt(const ExactPoint& point) { return point.x.text() + ' ' + point.y.text(); }
    static std::string spelt(const test::RationalPoint& point) { return point.x.str() + ' ' + point.y.str(); }

    // Side i is opposite corner i.
    static Lines triangle(const std::array<Vec2, 3>& corners) {
        Lines lines{{corners[1], corners[2]}, {corners[2], corners[0]}, {corners[0], corners[1]}};
        nameEnds(lines);
        return lines;
    }

    static int addLine(Lines& lines, LineKind kind = LineKind::Line) {
        lines.push_back({{0, 0}, {1, 0}, kind});
        return static_cast<int>(lines.size()) - 1;
    }

    static int addPoint(Lines& lines, const Tie& tie) {
        const int point = addLine(lines, LineKind::Segment);
        tiePoint(lines, {point, 0}, tie);
        joinPoints(lines, {point, 1}, {point, 0});
        return point;
    }

    // Lines 3 to 5 are the medians, 6 to 8 the altitudes and 9 to 11 the perpendicular bisectors.
    static void addCentreLines(Lines& lines) {
        for (int i = 0; i < 9; ++i) {
            const int side = i % 3;
            const int line = addLine(lines);
            i < 6 ? joinPoints(lines, {line, 0}, {(side + 1) % 3, 1})
                  : tiePoint(lines, {line, 0}, {Kind::Midpoint, side});
            i < 3 ? tiePoint(lines, {line, 1}, {Kind::Midpoint, side})
                  : alignLine(lines, line, Kind::Perpendicular, side);
        }
    }

private slots:
    void theCentresOfAnyTriangleAreExact() {
        Random random(1);
        Lines lines = triangle({Vec2{0, 3}, {-2, 0}, {4, 0}});
        addCentreLines(lines);
        for (int round = 0; round < 40; ++round) {
            std::array<test::RationalPoint, 3> p;
            for (int corner = 0; corner < 3; ++corner) {
                const Vec2 place = test::randomPoint(random, round % 2 == 0 ? 10 : 1e9);
                movePoint(lines, {(corner + 1) % 3, 1}, ExactPoint::of(place), 0);
                p[corner] = {test::asWritten(place.x), test::asWritten(place.y)};
            }
            QVERIFY(!settle(lines));

            // The circumcentre's closed form, and Euler's H = A + B + C - 2 O.
            test::RationalPoint sum;
            test::RationalPoint o;
            test::Rational twiceArea;
            for (int i = 0; i < 3; ++i) {
                const auto &a = p[i], &b = p[(i + 1) % 3], &c = p[(i + 2) % 3];
                sum = {sum.x + a.x, sum.y + a.y};
                o = {o.x + (a.x * a.x + a.y * a.y) * (b.y - c.y),
                     o.y + (a.x * a.x + a.y * a.y) * (c.x - b.x)};
                twiceArea += a.x * (b.y - c.y);
            }
            o = {o.x / (2 * twiceArea), o.y / (2 * twiceArea)};
            const std::array<test::RationalPoint, 3> centres{
                {{sum.x / 3, sum.y / 3}, {sum.x - 2 * o.x, sum.y - 2 * o.y}, o}};
            for (int i = 0; i < 3; ++i) {
                const Concurrence met =
                    concurrenceOf(lines, {3 + 3 * i, 4 + 3 * i, 5 + 3 * i}).value_or(Concurrence());
                QCOMPARE(met.gap.text(), "0");
                QCOMPARE(spelt(met.point), spelt(centres[i]));
            }
        }
    }

    void findsWhatMeetsAndWhatOnlySeemsTo() {
        // y = 1 + x/3 and y = 10/3 - 2x cross at (1, 4/3). The third is at 1.333 there.
        Lines lines{{{0, 1}, {3, 2}, LineKind::Line},
                    {{}, {}, LineKind::Line},
                    {{0, 0.333}, {2, 2.333}, LineKind::Line}};
        placeEnd(lines[1], 0, {{}, Fraction(10) / Fraction(3)});
        placeEnd(lines[1], 1, {Fraction(5) / Fraction(3), {}});
        const auto found = [&](double near) {
            return findConcurrences(lines, findCrossings(lines).found, near);
        };
        QCOMPARE(found(0.1).at(0).gap.text(), "1/3000");
        QVERIFY(found(1e-5).empty());
        placeEnd(lines[2], 0, {{}, Fraction(1) / Fraction(3)});
        placeEnd(lines[2], 1, {Fraction(2), Fraction(7) / Fraction(3)});
        QCOMPARE(found(0.1).at(0).gap.text(), "0");
        QCOMPARE(spelt(found(0.1).at(0).point), "1 4/3");

        // Three segments that are drawn from one corner are no discovery.
        lines = {{{0, 0}, {1, 0}}, {{0, 0}, {1, 1}}, {{0, 0}, {0, 1}}};
        QVERIFY(found(0.1).empty());
    }

    void aPointGoesWithItsReasonAndComesBack() {
        Lines lines{{{0, 0}, {4, 0}}, {{1, -1}, {2, 2}}};
        const int crossing = addPoint(lines, {Kind::Crossing, 0, 1});
        const int child = addLine(lines);
        joinPoints(lines, {child, 0}, {crossing, 0});
        alignLine(lines, child, Kind::Parallel, 1);
        const std::initializer_list<std::pair<Line, Absence>> cases{{{{1, -1}, {2, 2}}, Absence::None},
                                                                    {{{1, 1}, {2, 1}}, Absence::Parallel},
                                                                    {{{1, 1}, {2, 2}}, Absence::Miss},
                                                                    {{{1, 0}, {2, 0}}, Absence::Overlap},
                                                                    {{{1, -1}, {2, 2}}, Absence::None}};
        for (const auto& [second, absence] : cases) {
            lines[1] = second;
            QVERIFY(!settle(lines));
            QCOMPARE(pointOf(lines, {crossing, 0}).absence, absence);
            QCOMPARE(intersect(lines[0], lines[child]).verdict,
                     absence == Absence::None ? Verdict::Cross : Verdict::Undefined);
            QCOMPARE(spelt(exactEnd(lines[crossing], 0)), "4/3 0");
        }
    }

    void aPointOnASegmentSlidesAlongItAndNoFurther() {
        Lines lines{{{0, 0}, {3, 1}}};
        const int point = addPoint(lines, {Kind::On, 0});
        movePoint(lines, {point, 0}, {Fraction(1), Fraction(1) / Fraction(3)}, 0.01);
        lines[0].b = {6, -1};
        QVERIFY(!settle(lines));
        QCOMPARE(spelt(exactEnd(lines[point], 1)), "2 -1/3");
        movePoint(lines, {point, 0}, ExactPoint::of({50, 0}), 0.01);
        QVERIFY(!settle(lines));
        QCOMPARE(lines[point].a, (Vec2{6, -1}));
    }

    void refusesACircleOfTiesAndTooManyLevels() {
        Lines circle{{{0, 0}, {1, 0}}, {{0, 1}, {1, 1}}};
        tiePoint(circle, {0, 0}, {Kind::Midpoint, 1});
        tiePoint(circle, {1, 0}, {Kind::Midpoint, 0});
        QVERIFY(describe(settle(circle).value_or(Problem())).contains("depends on it"));

        // Each segment is the first half of the one before. Reversed, the deepest is met first.
        for (const bool reversed : {false, true}) {
            const auto halvings = [reversed](int count) {
                Lines lines(count + 1, Line{{0, 0}, {1, 0}});
                for (int i = 1; i <= count; ++i)
                    tiePoint(lines, {reversed ? count - i : i, 1},
                             {Kind::Midpoint, reversed ? count - i + 1 : i - 1});
                return lines;
            };
            Lines deepest = halvings(100);
            QVERIFY(!settle(deepest));
            QCOMPARE(exactEnd(reversed ? deepest.front() : deepest.back(), 1).x.text(),
                     "1/1267650600228229401496703205376");
            for (const int count : {101, 5000}) {
                Lines deeper = halvings(count);
                QVERIFY(describe(settle(deeper).value_or(Problem())).contains("at most 100 steps"));
            }
        }
    }

    void deletingAParentFreesItsPointsAndKeepsTheOtherTies() {
        Lines lines = triangle({Vec2{0, 3}, {-2, 0}, {5, 0}});
        addPoint(lines, {Kind::Midpoint, 0});
        addPoint(lines, {Kind::Midpoint, 2});
        QVERIFY(!settle(lines));
        lines = linesApart(lines, std::array{1, 2, 3, 4});
        moveLines(lines, std::array{1}, ExactPoint::of({0, 10}));
        QVERIFY(!settle(lines));
        QCOMPARE(lines[0].b, (Vec2{0, 13}));
        QCOMPARE(lines[2].a, (Vec2{1.5, 0}));
        QCOMPARE(lines[3].a, (Vec2{-1, 11.5}));
    }

    void aCopyHasPointsOfItsOwn() {
        Lines lines = triangle({Vec2{0, 3}, {-2, 0}, {5, 0}});
        addPoint(lines, {Kind::Midpoint, 0});
        appendFigure(lines, lines);
        moveLines(lines, std::array{4}, ExactPoint::of({0, 10}));
        QVERIFY(!settle(lines));
        QCOMPARE(lines[3].a, (Vec2{1.5, 0}));
        QCOMPARE(lines[7].a, (Vec2{1.5, 10}));
        QCOMPARE(lines[5].a, (Vec2{5, 10}));
    }
};

MOTIONLAB_TEST(ConstructionTest)

} // namespace motionlab

#include "construction_test.moc"
