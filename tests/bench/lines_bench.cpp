#include "core/math/crossings.h"
#include "tests/bench/cgal_sweep.h"
#include "tests/bench/comparison.h"
#include "tests/math/line_samples.h"

#include <QLineF>

#include <geos_c.h>

namespace motionlab::bench {
namespace {

// More pairs than the processor can learn the branches of.
constexpr int pairCount = 1 << 15;

const Lines& pairedSegments() {
    static const Lines lines = [] {
        Random random(1);
        Lines made;
        for (int i = 0; i < 2 * pairCount; ++i)
            made.push_back({test::randomPoint(random, 1000), test::randomPoint(random, 1000)});
        return made;
    }();
    return lines;
}

// `meet(i, point)` says whether the segments at i and i + 1 meet, and where.
template <typename Function>
void timePairs(benchmark::State& state, const Function& meet) {
    const Lines& lines = pairedSegments();
    Vec2 point;
    for (int i = 0; i < 2 * pairCount; i += 2) {
        const std::optional<Vec2> wanted = intersectExactly(lines[i], lines[i + 1]).point;
        if (meet(i, point) != wanted.has_value() || (wanted && length(*wanted - point) > 1e-8))
            return state.SkipWithError("A pair's answer differs from the exact one.");
    }
    while (state.KeepRunningBatch(pairCount)) {
        for (int i = 0; i < 2 * pairCount; i += 2) {
            benchmark::DoNotOptimize(meet(i, point));
            benchmark::DoNotOptimize(point);
        }
    }
}

void ourPair(benchmark::State& state) {
    const Lines& lines = pairedSegments();
    timePairs(state, [&](int i, Vec2& point) {
        const Intersection result = intersect(lines[i], lines[i + 1]);
        point = result.point.value_or(point);
        return result.point.has_value();
    });
}

void geosPair(benchmark::State& state) {
    const Lines& lines = pairedSegments();
    GEOSContextHandle_t context = GEOS_init_r();
    timePairs(state, [&](int i, Vec2& point) {
        const Line& p = lines[i];
        const Line& q = lines[i + 1];
        return GEOSSegmentIntersection_r(context, p.a.x, p.a.y, p.b.x, p.b.y, q.a.x, q.a.y, q.b.x, q.b.y,
                                         &point.x, &point.y) == 1;
    });
    GEOS_finish_r(context);
}

void qtPair(benchmark::State& state) {
    std::vector<QLineF> lines;
    for (const Line& line : pairedSegments())
        lines.emplace_back(line.a.x, line.a.y, line.b.x, line.b.y);
    timePairs(state, [&](int i, Vec2& point) {
        QPointF found;
        const bool met = lines[i].intersects(lines[i + 1], &found) == QLineF::BoundedIntersection;
        point = {found.x(), found.y()};
        return met;
    });
}

Lines scatteredSegments(int count, int longLines = 0) {
    Random random(2);
    Lines lines = test::shortSegments(random, count);
    const double size = 10 * std::sqrt(count);
    for (int i = 0; i < longLines; ++i)
        lines.push_back(
            {test::randomPoint(random, size), test::randomPoint(random, size), test::randomKind(random)});
    return lines;
}

void timeCrossings(benchmark::State& state, const Lines& lines) {
    for ([[maybe_unused]] auto iteration : state)
        state.counters["crossings"] = static_cast<double>(findCrossings(lines).found.size());
}

void ourCrossings(benchmark::State& state) {
    timeCrossings(state, scatteredSegments(10'000));
}

void ourCrossingsTimesTen(benchmark::State& state) {
    timeCrossings(state, scatteredSegments(100'000));
}

// One small table, searched again and again, stays in the cache and has its branches learnt. Ten do not.
void ourCrossingsInTurn(benchmark::State& state) {
    Random random(2);
    std::array<Lines, 10> tables;
    for (Lines& table : tables)
        table = test::shortSegments(random, 10'000);
    while (state.KeepRunningBatch(tables.size())) {
        for (const Lines& table : tables)
            benchmark::DoNotOptimize(findCrossings(table));
    }
}

void ourCrossingsWithLongLines(benchmark::State& state) {
    timeCrossings(state, scatteredSegments(10'000, 20));
}

void ourCrossingsWithLongLinesTimesTen(benchmark::State& state) {
    timeCrossings(state, scatteredSegments(100'000, 20));
}

void ourShortSegments(benchmark::State& state) {
    timeCrossings(state, scatteredSegments(20'000));
}

void ourEndless(benchmark::State& state, test::Spread spread) {
    Random random(4);
    timeCrossings(state, test::endlessApart(random, spread, 20'000));
}

void cgalCrossings(benchmark::State& state) {
    const Lines lines = scatteredSegments(10'000);
    const auto sweep = cgalSweepOf(lines);
    if (sweep() != findCrossings(lines).found.size())
        return state.SkipWithError("CGAL finds another number of crossings.");
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(sweep());
}

void ourDraggedEnd(benchmark::State& state) {
    Lines lines = scatteredSegments(10'000);
    std::vector<Crossing> crossings = findCrossings(lines).found;
    Random random(3);
    for ([[maybe_unused]] auto iteration : state) {
        lines[0].b = test::randomPoint(random, 1000);
        updateCrossings(crossings, lines, 0);
    }
}

BENCHMARK(ourPair);
BENCHMARK(geosPair);
BENCHMARK(qtPair);
BENCHMARK(ourCrossings)->Unit(benchmark::kMillisecond);
BENCHMARK(cgalCrossings)->Unit(benchmark::kMillisecond);
BENCHMARK(ourCrossingsTimesTen)->Unit(benchmark::kMillisecond);
BENCHMARK(ourCrossingsInTurn)->Unit(benchmark::kMillisecond);
BENCHMARK(ourCrossingsWithLongLines)->Unit(benchmark::kMillisecond);
BENCHMARK(ourCrossingsWithLongLinesTimesTen)->Unit(benchmark::kMillisecond);
BENCHMARK(ourDraggedEnd)->Unit(benchmark::kMillisecond);
BENCHMARK(ourShortSegments)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ourEndless, fan, test::Spread::Fan)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ourEndless, sunburst, test::Spread::Sunburst)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ourEndless, pinwheel, test::Spread::Pinwheel)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ourEndless, parallelRays, test::Spread::ParallelRays)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ourEndless, parallelLines, test::Spread::ParallelLines)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool lineRows =
    compare({"one pair of segments, beside GEOS", "ourPair", "geosPair", 3}) &&
    compare({"one pair of segments, beside QLineF", "ourPair", "qtPair", 1}) &&
    compare({"all crossings of 10,000 short segments", "ourCrossings", "cgalCrossings", 10}) &&
    compare({"ten times the segments", "ourCrossingsTimesTen", "ourCrossings", 12, Goal::WithinTimes}) &&
    compare({"ten times the segments, beside ten tables in turn", "ourCrossingsTimesTen",
             "ourCrossingsInTurn", 12, Goal::WithinTimes}) &&
    compare({"ten times the segments, with 20 long lines", "ourCrossingsWithLongLinesTimesTen",
             "ourCrossingsWithLongLines", 12, Goal::WithinTimes}) &&
    compare({"20,000 rays in a fan", "ourEndless/fan", "ourShortSegments", 10, Goal::WithinTimes}) &&
    compare(
        {"20,000 rays in a sunburst", "ourEndless/sunburst", "ourShortSegments", 10, Goal::WithinTimes}) &&
    compare(
        {"20,000 rays in a pinwheel", "ourEndless/pinwheel", "ourShortSegments", 10, Goal::WithinTimes}) &&
    compare({"20,000 parallel rays", "ourEndless/parallelRays", "ourShortSegments", 10, Goal::WithinTimes}) &&
    compare({"20,000 parallel lines", "ourEndless/parallelLines", "ourShortSegments", 10, Goal::WithinTimes});

} // namespace
} // namespace motionlab::bench
