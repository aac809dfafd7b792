#include "core/text/numbers.h"

#include "core/text/strings.h"

#include <array>
#include <charconv>
#include <cmath>
#include <sstream>

namespace motionlab {

std::string shortestDecimal(double value) {
    if (value == 0)
        return "0";
    // The same switch to exponents as JavaScript makes.
    const bool plain = std::abs(value) >= 1e-6 && std::abs(value) < 1e21;
    std::array<char, 48> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {digits.data(), written.ptr};
}

std::string roundedDecimal(double value, int decimals) {
    std::array<char, 48> digits{};
    const bool huge = !(std::abs(value) < 1e15);
    const auto written =
        std::to_chars(digits.data(), digits.data() + digits.size(), value,
                      huge ? std::chars_format::scientific : std::chars_format::fixed, decimals);
    std::string text(digits.data(), written.ptr);
    if (!huge && decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.'))
            text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::optional<double> numberInCppForm(std::string_view digits) {
    double value = 0;
#ifdef __cpp_lib_to_chars
    const char* const end = digits.data() + digits.size();
    const auto read = std::from_chars(digits.data(), end, value);
    const bool isRead = read.ec == std::errc{} && read.ptr == end;
#else
    // libc++ has no from_chars() for a double. Its streams set failbit for a denormal, but read it rightly.
    std::istringstream stream{std::string(digits)};
    stream.imbue(std::locale::classic());
    const bool isRead = (stream >> value || std::fpclassify(value) == FP_SUBNORMAL) && stream.eof() &&
                        !digits.starts_with('+') &&
                        digits.find_first_not_of("0123456789.eE+-") == std::string_view::npos;
#endif
    return isRead && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> parseNumber(std::string_view text) {
    const std::string plain = foldWidth(text);
    std::string_view digits = trimmed(plain);
    if (digits.starts_with('+') && !digits.starts_with("+-"))
        digits.remove_prefix(1);
    return numberInCppForm(digits);
}

} // namespace motionlab
