#include "core/lesson/lesson_text.h"

#include "core/text/strings.h"

namespace motionlab {
namespace {

// "id: Title", with either kind of colon.
std::pair<std::string, std::string> splitAtColon(std::string_view text) {
    constexpr std::string_view wideColon = "：";
    const std::size_t narrow = text.find(':');
    const std::size_t wide = text.find(wideColon);
    const std::size_t colon = std::min(narrow, wide);
    const std::string key(trimmed(foldWidth(text.substr(0, colon))));
    if (colon == std::string_view::npos)
        return {key, ""};
    return {key, std::string(trimmed(text.substr(colon + (colon == wide ? wideColon.size() : 1))))};
}

} // namespace

const LessonText::Passage& LessonText::passage(std::string_view key) const {
    static const Passage none;
    const auto found = passages.find(key);
    return found == passages.end() ? none : found->second;
}

std::vector<std::string> LessonText::items(std::string_view key) const {
    std::vector<std::string> found;
    for (const std::string_view raw : split(passage(key).markdown, '\n')) {
        const std::string_view line = trimmed(raw);
        if (line.starts_with("- ") || line.starts_with("* "))
            found.emplace_back(trimmed(line.substr(2)));
        else if (!line.empty() && !found.empty())
            found.back().append(" ").append(line);
    }
    return found;
}

std::string LessonText::label(std::string_view key) const {
    const auto found = labels.find(key);
    return found == labels.end() ? std::string(key) : found->second;
}

Result<LessonText> parseLessonText(std::string_view markdown) {
    LessonText text;
    std::string* body = &text.summary;
    std::string parent;
    bool inCode = false;
    int number = 0;
    for (const std::string_view line : split(markdown, '\n')) {
        ++number;
        if (trimmed(line).starts_with("```"))
            inCode = !inCode;
        const std::size_t level = inCode ? 0 : std::min(line.find_first_not_of('#'), line.size());
        if (level == 0 || level > 3) {
            body->append(line).append("\n");
        } else if (level == 1) {
            text.title = trimmed(line.substr(1));
        } else {
            auto [id, title] = splitAtColon(line.substr(level));
            if (level == 2)
                parent = id;
            else
                id.insert(0, parent + "/");
            const auto [place, isNew] = text.passages.emplace(id, LessonText::Passage{title, "", number});
            if (!isNew)
                return Problem{{TRANSLATABLE("core", "“%1” stands twice."), {id}}, {number}};
            body = &place->second.markdown;
        }
    }
    if (text.title.empty())
        return Problem{{TRANSLATABLE("core", "The text needs a title line, such as “# Gravity”.")}, {1}};

    text.summary = std::string(trimmed(text.summary));
    for (auto& [key, passage] : text.passages)
        passage.markdown = std::string(trimmed(passage.markdown));
    for (const std::string& item : text.items("labels"))
        text.labels.insert(splitAtColon(item));
    return text;
}

} // namespace motionlab
