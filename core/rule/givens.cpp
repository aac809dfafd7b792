#include "core/rule/givens.h"

#include "core/math/intersection.h"

#include <numbers>

namespace motionlab::rule {
namespace {

Given fixedNumber(std::string_view name, double value, std::string_view help) {
    return {name, Type::Number, -1, help, value};
}

Given verdictNumber(std::string_view name, Verdict verdict, std::string_view help) {
    return fixedNumber(name, static_cast<int>(verdict), help);
}

} // namespace

const std::vector<Given>& givens() {
    static const std::vector<Given> table{
        {"width", Type::Number, slot::width, TRANSLATABLE("core", "The width of the stage, in pixels.")},
        {"height", Type::Number, slot::height, TRANSLATABLE("core", "The height of the stage, in pixels.")},
        {"mouse", Type::Vector2, slot::mouse, TRANSLATABLE("core", "Where the pointer is, as a vector.")},
        {"mouseX", Type::Number, slot::mouse,
         TRANSLATABLE("core", "How far the pointer is from the left side.")},
        {"mouseY", Type::Number, slot::mouse + 1,
         TRANSLATABLE("core", "How far the pointer is from the top.")},
        {"pmouse", Type::Vector2, slot::previousMouse,
         TRANSLATABLE("core", "Where the pointer was one frame ago, as a vector.")},
        {"pmouseX", Type::Number, slot::previousMouse,
         TRANSLATABLE("core", "What mouseX was one frame ago.")},
        {"pmouseY", Type::Number, slot::previousMouse + 1,
         TRANSLATABLE("core", "What mouseY was one frame ago.")},
        {"mousePressed", Type::Boolean, slot::mousePressed,
         TRANSLATABLE("core", "True while the button or a finger is down.")},
        {"keyLeft", Type::Boolean, slot::keyLeft,
         TRANSLATABLE("core", "True while the left arrow key is held.")},
        {"keyRight", Type::Boolean, slot::keyRight,
         TRANSLATABLE("core", "True while the right arrow key is held.")},
        {"keyUp", Type::Boolean, slot::keyUp, TRANSLATABLE("core", "True while the up arrow key is held.")},
        {"keyDown", Type::Boolean, slot::keyDown,
         TRANSLATABLE("core", "True while the down arrow key is held.")},
        {"frameCount", Type::Number, slot::frameCount,
         TRANSLATABLE("core", "The number of this frame. The first is 1.")},
        {"lines", Type::List, slot::lines,
         TRANSLATABLE(
             "core",
             "The lines on the stage. Each has the points a and b, and a kind: 0 segment, 1 ray, 2 line.")},
        {"walls", Type::List, slot::lines,
         TRANSLATABLE("core", "Another name for lines: each wall goes from its point a to its point b.")},
        fixedNumber("PI", std::numbers::pi, TRANSLATABLE("core", "Half a turn in radians: 3.14159…")),
        fixedNumber("TWO_PI", 2 * std::numbers::pi, TRANSLATABLE("core", "A whole turn in radians.")),
        fixedNumber("HALF_PI", std::numbers::pi / 2, TRANSLATABLE("core", "A quarter turn in radians.")),
        verdictNumber(
            "CROSS", Verdict::Cross,
            TRANSLATABLE("core", "A verdict: the lines share one point, which is an end of neither.")),
        verdictNumber(
            "TOUCH", Verdict::Touch,
            TRANSLATABLE("core", "A verdict: the lines share one point, which is an end of at least one.")),
        verdictNumber("OVERLAP", Verdict::Overlap,
                      TRANSLATABLE("core", "A verdict: the lines share more than one point.")),
        verdictNumber("PARALLEL", Verdict::Parallel,
                      TRANSLATABLE("core", "A verdict: the lines are parallel and share no point.")),
        verdictNumber("NONE", Verdict::None,
                      TRANSLATABLE("core", "A verdict: the lines are not parallel, but miss each other.")),
    };
    return table;
}

const Given* findGiven(std::string_view name) {
    for (const Given& given : givens())
        if (given.name == name)
            return &given;
    return nullptr;
}

} // namespace motionlab::rule
