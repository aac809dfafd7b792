#include "core/lesson/switches.h"

#include "core/text/strings.h"

#include <algorithm>

namespace motionlab {
namespace {

using TextLines = std::vector<std::string_view>;

std::size_t markerLine(const TextLines& lines, std::string_view id) {
    const std::string marker = "// " + std::string(id);
    return std::ranges::find(lines, marker, trimmed) - lines.begin();
}

// Just past the blank line that ends the paragraph, or at the brace that closes it in.
std::size_t paragraphEnd(const TextLines& lines, std::size_t start) {
    const std::size_t indent = lines[start].find_first_not_of(" \t");
    for (std::size_t i = start + 1; i < lines.size(); ++i) {
        if (trimmed(lines[i]).empty())
            return i + 1;
        if (lines[i].find_first_not_of(" \t") < indent)
            return i;
    }
    return lines.size();
}

// Before the first line that follows the paragraph in the main rule and is still in the text.
std::size_t placeToInsert(const Lesson& lesson, const TextLines& text, const TextLines& main,
                          std::size_t after) {
    for (std::size_t i = after; i < main.size();) {
        const std::string_view line = trimmed(main[i]);
        const auto found = std::find(text.rbegin(), text.rend(), main[i]);
        if (!line.empty() && found != text.rend())
            return text.rend() - found - 1;
        i = line.starts_with("// ") && lesson.hasSwitch(line.substr(3)) ? paragraphEnd(main, i) : i + 1;
    }
    return text.size();
}

} // namespace

bool switchIsOn(std::string_view ruleText, std::string_view id) {
    const TextLines lines = split(ruleText, '\n');
    return markerLine(lines, id) < lines.size();
}

std::string withSwitch(const Lesson& lesson, std::string_view ruleText, std::string_view id, bool on) {
    TextLines text = split(ruleText, '\n');
    const TextLines main = split(lesson.files.find(mainRuleFile)->second, '\n');
    const auto at = [](auto& lines, std::size_t index) {
        return lines.begin() + static_cast<std::ptrdiff_t>(index);
    };
    const std::size_t present = markerLine(text, id);
    const std::size_t source = markerLine(main, id);
    if (!on && present < text.size()) {
        text.erase(at(text, present), at(text, paragraphEnd(text, present)));
    } else if (on && present == text.size() && source < main.size()) {
        const std::size_t end = paragraphEnd(main, source);
        text.insert(at(text, placeToInsert(lesson, text, main, end)), at(main, source), at(main, end));
    }
    std::string joined;
    for (const std::string_view line : text)
        joined.append(line).append("\n");
    if (!joined.empty())
        joined.pop_back();
    return joined;
}

} // namespace motionlab
