#include "core/rule/value.h"

#include "core/text/numbers.h"

namespace motionlab::rule {
namespace {

template <typename Format>
std::string valueText(const Value& value, const std::string& vectorOpening, Format format) {
    if (const auto* truth = std::get_if<bool>(&value))
        return *truth ? "true" : "false";
    if (const auto* v = std::get_if<Vec2>(&value))
        return vectorOpening + format(v->x) + ", " + format(v->y) + ")";
    if (const auto* v = std::get_if<Vec3>(&value))
        return vectorOpening + format(v->x) + ", " + format(v->y) + ", " + format(v->z) + ")";
    return format(std::get<double>(value));
}

} // namespace

std::string sourceText(const Value& value) {
    return valueText(value, "vec(", shortestDecimal);
}

std::string displayText(const Value& value, int decimals) {
    return valueText(value, "(", [decimals](double number) { return roundedDecimal(number, decimals); });
}

} // namespace motionlab::rule
