#include "core/text/problem.h"

namespace motionlab {

std::string Message::english() const {
    return fillIn(pattern, arguments);
}

std::string fillIn(std::string_view pattern, const std::vector<std::string>& arguments) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const int slot = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] - '1' : -1;
        if (slot >= 0 && slot < 9 && slot < std::ssize(arguments)) {
            text += arguments[slot];
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

} // namespace motionlab
