#include "core/math/intersection.h"
#include "core/rule/builtin.h"
#include "core/text/numbers.h"

namespace motionlab::rule {
namespace {

Intersection intersectByIndex(World& world, const Lines& lines, double i, double j) {
    for (const double index : {i, j}) {
        if (index < 0 || index >= static_cast<double>(lines.size()) || index != std::floor(index)) {
            world.fail({TRANSLATABLE("core", "There is no line %1: the stage has %2, counted from 0."),
                        {shortestDecimal(index), std::to_string(lines.size())}});
            return {};
        }
    }
    Intersection result = intersect(lines[static_cast<std::size_t>(i)], lines[static_cast<std::size_t>(j)]);
    // These verdicts are the ones that can need exact fractions, which are slow.
    if (result.verdict != Verdict::Cross && result.verdict != Verdict::None)
        world.charge(1000);
    return result;
}

} // namespace

std::vector<BuiltIn> lineBuiltIns() {
    constexpr int cost = 50;
    return {
        {"verdict(i, j)",
         TRANSLATABLE("core",
                      "How lines[i] and lines[j] meet, exactly: CROSS, TOUCH, OVERLAP, PARALLEL or NONE."),
         overloads([](World& world, const Lines& lines, double i, double j) {
             const Verdict verdict = intersectByIndex(world, lines, i, j).verdict;
             return static_cast<double>(
                 static_cast<int>(verdict == Verdict::Undefined ? Verdict::None : verdict));
         }),
         cost},
        {"meet(i, j)",
         TRANSLATABLE(
             "core",
             "The point where lines[i] and lines[j] meet, or vec(0, 0) if they do not. Ask verdict(i, j) first."),
         overloads([](World& world, const Lines& lines, double i, double j) {
             const Intersection result = intersectByIndex(world, lines, i, j);
             return result.point.value_or(result.end.value_or(Vec2{}));
         }),
         cost},
    };
}

} // namespace motionlab::rule
