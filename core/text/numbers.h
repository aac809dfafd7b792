#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace motionlab {

// The shortest decimal that reads back as the same double, whatever the locale.
std::string shortestDecimal(double value);

// For reading at a glance: at most `decimals` places, with no trailing zeros and no "-0".
std::string roundedDecimal(double value, int decimals = 2);

// A finite number with a decimal point, also in full-width characters and with space around it.
std::optional<double> parseNumber(std::string_view text);
// Such as "-1.5e3", with nothing around it.
std::optional<double> numberInCppForm(std::string_view digits);

} // namespace motionlab
