#include "core/lesson/reason.h"

#include "core/text/strings.h"

#include <functional>

namespace motionlab {
namespace {

// A name, and then the words that it chooses from, if any.
using Placeholder = std::vector<std::string_view>;

std::string replacePlaceholders(std::string_view sentence,
                                const std::function<std::string(const Placeholder&)>& replacement) {
    std::string result;
    while (true) {
        const std::size_t open = sentence.find('{');
        const std::size_t close = sentence.find('}', open);
        if (close == std::string_view::npos)
            return result.append(sentence);
        result.append(sentence.substr(0, open));
        result += replacement(split(sentence.substr(open + 1, close - open - 1), '|'));
        sentence.remove_prefix(close + 1);
    }
}

std::string chosenWord(const Placeholder& placeholder, const rule::Value& value) {
    for (std::size_t word = 1; word < placeholder.size(); ++word) {
        if (value == rule::Value(static_cast<double>(word - 1)) || value == rule::Value(word == 2))
            return std::string(placeholder[word]);
    }
    return rule::displayText(value);
}

} // namespace

std::string reasonText(const LessonText& text, std::string_view id, std::string_view passage) {
    for (const auto& [key, sentence] : text.namedItems(passage)) {
        if (key == id)
            return sentence;
    }
    return {};
}

std::vector<std::string> placeholdersIn(std::string_view sentence) {
    std::vector<std::string> names;
    replacePlaceholders(
        sentence, [&](const Placeholder& placeholder) { return names.emplace_back(placeholder.front()); });
    return names;
}

std::string spellOut(const Reason& reason, const LessonText& text, std::string_view passage) {
    return replacePlaceholders(reasonText(text, reason.id, passage), [&](const Placeholder& placeholder) {
        const auto found = reason.values.find(placeholder.front());
        return found == reason.values.end() ? "?" : chosenWord(placeholder, found->second);
    });
}

} // namespace motionlab
