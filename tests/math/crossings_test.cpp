#include "core/math/crossings.h"
#include "tests/math/line_samples.h"
#include "tests/support/test.h"

#include <algorithm>

namespace motionlab {

class CrossingsTest : public QObject {
    Q_OBJECT

    static std::vector<Crossing> bruteForce(const Lines& lines) {
        std::vector<Crossing> found;
        for (int i = 0; i < std::ssize(lines); ++i) {
            for (int j = i + 1; j < std::ssize(lines); ++j) {
                if (const Intersection result = intersect(lines[i], lines[j]); meets(result.verdict))
                    found.push_back({i, j, result});
            }
        }
        return found;
    }

    static Lines netting(int count) {
        Lines lines;
        for (int i = 1; i <= count; ++i) {
            lines.push_back({{0, 1.0 * i}, {count + 1.0, 1.0 * i}});
            lines.push_back({{1.0 * i, 0}, {1.0 * i, count + 1.0}});
        }
        return lines;
    }

private slots:
    void aSlicedSearchTakesUpWhereItStopped() {
        // 500 upright rays cross 700 level lines, and 100 upright segments the first ten of those.
        Lines lines;
        for (int i = 0; i < 1300; ++i) {
            const double at = i;
            lines.push_back(i < 700    ? Line{{0, at}, {1, at}, LineKind::Line}
                            : i < 1200 ? Line{{at, -1}, {at, 0}, LineKind::Ray}
                                       : Line{{at, -0.5}, {at, 9.5}});
        }
        SlicedSearch search(lines, maxCrossings);
        QVERIFY(!search.advance());
        QVERIFY(search.share() > 0 && search.share() < 1);
        std::optional<Crossings> all;
        while (!all)
            all = search.advance();
        QCOMPARE(all->found.size(), 500U * 700 + 100 * 10);
    }

    void matchesBruteForceOnALattice() {
        Random random(1);
        for (const int offset : {-3, 98'765'432}) {
            Lines lines;
            for (int i = 0; i < 130; ++i)
                lines.push_back(test::latticeLine(random, 7, offset));
            QVERIFY(findCrossings(lines).found == bruteForce(lines));
        }
    }

    void matchesBruteForceWithClustersAndLongLines() {
        Random random(2);
        Lines lines = test::shortSegments(random, 500);
        for (const Line& line : test::shortSegments(random, 200))
            lines.push_back({line.a / 100 + Vec2{1e4, 0}, line.b / 100 + Vec2{1e4, 0}});
        for (int i = 0; i < 40; ++i)
            lines.push_back(
                {test::randomPoint(random, 200), test::randomPoint(random, 200), test::randomKind(random)});
        lines.push_back({{-maxCoordinate, 1}, {maxCoordinate, 1}});
        const std::vector<Crossing> wanted = bruteForce(lines);
        QVERIFY(wanted.size() > 500);
        QVERIFY(findCrossings(lines).found == wanted);
    }

    // These are few and even enough for the grid, at any scale.
    void matchesBruteForceWithSpreadOutSegments() {
        Random random(4);
        for (const double scale : {1e-20, 0.1, 1e20}) {
            const auto snapped = [&](Vec2 p) {
                return Vec2{std::round(p.x / 4), std::round(p.y / 4)} * scale;
            };
            Lines lines;
            for (const Line& line : test::shortSegments(random, 600))
                lines.push_back({snapped(line.a), snapped(line.b)});
            for (int i = 0; i < 8; ++i)
                lines.push_back({lines[i].a, lines[i + 8].b, test::randomKind(random)});
            const std::vector<Crossing> wanted = bruteForce(lines);
            QVERIFY(wanted.size() > 300);
            QVERIFY(findCrossings(lines).found == wanted);
        }
    }

    void copesWithNoLinesAndWithCopies() {
        QVERIFY(findCrossings(Lines{}).found.empty());
        QCOMPARE(std::ssize(findCrossings(Lines(100, Line{{1, 2}, {3, 4}})).found), 100 * 99 / 2);
    }

    // Progress is reported after a fixed number of steps, so the reports count the work.
    void doesNotCompareAllPairsOfAHatching() {
        for (const LineKind kind : {LineKind::Segment, LineKind::Ray, LineKind::Line}) {
            Lines lines;
            for (int i = 0; i < 4000; ++i)
                lines.push_back({{1.0 * i, 0}, {i + 1e5, 1e5}, kind});
            int reports = 0;
            const Crossings crossings =
                findCrossings(lines, {.progress = [&](double) { return ++reports < 20; }});
            QCOMPARE(crossings.outcome, SearchOutcome::Complete);
            QVERIFY(crossings.found.empty());
        }
    }

    void doesNotCompareAllPairsOfRaysThatSpreadOut() {
        Random random(5);
        for (const test::Spread spread :
             {test::Spread::Fan, test::Spread::Sunburst, test::Spread::Pinwheel}) {
            int reports = 0;
            const Crossings crossings = findCrossings(test::endlessApart(random, spread, 4000),
                                                      {.progress = [&](double) { return ++reports < 20; }});
            QCOMPARE(crossings.outcome, SearchOutcome::Complete);
            QVERIFY(crossings.found.empty());
        }
    }

    void matchesBruteForceAmongRaysThatNearlyAllMiss() {
        Random random(6);
        for (int round = 0; round < 15; ++round) {
            Lines lines = test::endlessApart(random, static_cast<test::Spread>(round % 5), 200);
            // Some start on another's point, run against it, or differ from it in the last digit.
            for (int i = 0; i < 12; ++i) {
                const Line other = lines[random.below(200)];
                const std::array strays{
                    Line{other.b, test::randomPoint(random, 500), test::randomKind(random)},
                    Line{other.b, other.a, LineKind::Ray},
                    Line{other.a, {std::nextafter(other.b.x, 0), other.b.y}, other.kind}};
                lines.push_back(strays[i % 3]);
            }
            QVERIFY(findCrossings(lines).found == bruteForce(lines));
        }
    }

    void matchesBruteForceWithFractions() {
        Random random(7);
        const auto sevenths = [&] { return Fraction(random.below(5)) / Fraction(7); };
        Lines lines(120);
        for (Line& line : lines) {
            line.kind = test::randomKind(random);
            for (const int end : {0, 1})
                placeEnd(line, end, {sevenths(), sevenths()});
        }
        QVERIFY(findCrossings(lines).found == bruteForce(lines));
    }

    void stopsAtTheLimit() {
        QCOMPARE(findCrossings(netting(30), {.limit = 900}).outcome, SearchOutcome::Complete);
        const Crossings cut = findCrossings(netting(30), {.limit = 899});
        QCOMPARE(cut.outcome, SearchOutcome::TooMany);
        QCOMPARE(std::ssize(cut.found), 899);
    }

    void reportsProgressAndCanBeCancelled() {
        std::vector<double> shares;
        const auto progress = [&](double share) {
            shares.push_back(share);
            return shares.size() < 3;
        };
        QCOMPARE(findCrossings(netting(300), {.progress = progress}).outcome, SearchOutcome::Cancelled);
        QCOMPARE(std::ssize(shares), 3);
        QVERIFY(std::is_sorted(shares.begin(), shares.end()) && shares.front() >= 0 && shares.back() < 1);
    }

    void followsADrag() {
        Random random(3);
        Lines lines = test::shortSegments(random, 150);
        std::vector<Crossing> crossings = bruteForce(lines);
        for (int i = 0; i < 20; ++i) {
            const int moved = random.below(150);
            lines[moved] = {lines[moved].a, test::randomPoint(random, 120), test::randomKind(random)};
            updateCrossings(crossings, lines, moved);
            QVERIFY(crossings == bruteForce(lines));
        }
    }
};

MOTIONLAB_TEST(CrossingsTest)

} // namespace motionlab

#include "crossings_test.moc"
