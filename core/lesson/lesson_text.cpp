#include "core/lesson/lesson_text.h"

#include "core/text/strings.h"

#include <algorithm>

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

std::size_t runAt(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of(text[at], at), text.size()) - at;
}

// Whether a line is code or one of the fences around it. `fence` is the one that is open.
bool isFenced(std::string_view line, std::string_view& fence) {
    const bool marked = line.starts_with("```") || line.starts_with("~~~");
    const std::string_view marks = marked ? line.substr(0, runAt(line, 0)) : "";
    if (!fence.empty()) {
        if (marks == line && marks.starts_with(fence))
            fence = {};
        return true;
    }
    if (marks.starts_with('~') || line.find('`', marks.size()) == std::string_view::npos)
        fence = marks;
    return !fence.empty();
}

// 0 for a line that does not divide the text.
std::size_t headingLevel(std::string_view line, const std::vector<std::string>& stepIds) {
    const std::size_t level = line.starts_with('#') ? runAt(line, 0) : 0;
    if (level == 0 || level > 3)
        return 0;
    const std::string rest = foldWidth(line.substr(level));
    const auto among = [&](const auto& ids) { return std::ranges::count(ids, splitAtColon(rest).first) > 0; };
    const bool known =
        level == 2 ? among(stepIds) || among(commonPassages) : level == 3 && among(stepPassages);
    return known || rest.starts_with(' ') || rest.starts_with('\t') ? level : 0;
}

// Without the "#"s before it, or any that close it.
std::string_view headingText(std::string_view line) {
    line = trimmed(line.substr(runAt(line, 0)));
    const std::size_t last = line.find_last_not_of('#');
    return last != std::string_view::npos && line[last] == ' ' ? trimmed(line.substr(0, last)) : line;
}

// "[words](target)" and "[words]: target", outside code in backticks.
void addLinks(std::string_view line, int number, std::vector<LessonText::Link>& links) {
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::string_view rest = line.substr(at);
        if (rest[0] == '\\') {
            ++at;
        } else if (rest[0] == '`') {
            const std::size_t ticks = runAt(rest, 0);
            const std::size_t closing = rest.find(rest.substr(0, ticks), ticks);
            at += (closing == std::string_view::npos ? 0 : closing) + ticks - 1;
        } else if (rest.starts_with("](") ||
                   (rest.starts_with("]:") && line[0] == '[' && line[1] != '^' && words(rest).size() == 2)) {
            const std::string_view after = trimmed(rest.substr(2));
            const std::string_view target = after.substr(0, after.find_first_of(") "));
            links.push_back({std::string(target), number});
            at += target.size();
        }
    }
}

// Japanese has no spaces. In UTF-8 its letters are three bytes, of which the first is at least 0xE3.
bool joinsJapanese(std::string_view before, std::string_view after) {
    const auto startsLetter = [](unsigned char byte) { return byte >= 0xE3; };
    return before.size() >= 3 && startsLetter(before[before.size() - 3]) && startsLetter(after.front());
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
            found.back().append(joinsJapanese(found.back(), line) ? "" : " ").append(line);
    }
    return found;
}

std::vector<std::pair<std::string, std::string>> LessonText::namedItems(std::string_view key) const {
    std::vector<std::pair<std::string, std::string>> named;
    std::ranges::transform(items(key), std::back_inserter(named), splitAtColon);
    return named;
}

std::string LessonText::label(std::string_view key) const {
    const auto found = labels.find(key);
    return found == labels.end() ? std::string(key) : found->second;
}

Result<LessonText> parseLessonText(std::string_view markdown, const std::vector<std::string>& stepIds) {
    LessonText text;
    std::string* body = &text.summary;
    std::string parent;
    std::string_view fence;
    int number = 0;
    for (const std::string_view line : split(markdown, '\n')) {
        ++number;
        const bool isCode = isFenced(trimmed(line), fence);
        if (!isCode)
            addLinks(line, number, text.links);
        const std::size_t level = isCode ? 0 : headingLevel(line, stepIds);
        if (level == 0 || (level == 1 && !text.title.empty())) {
            body->append(line).append("\n");
        } else if (level == 1) {
            text.title = headingText(line);
        } else {
            auto [id, title] = splitAtColon(headingText(line));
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
    text.summary = std::string(trimmed(text.summary));
    if (text.title.empty() && text.summary.starts_with('#')) {
        const std::string_view firstLine = split(text.summary, '\n').front();
        text.title = headingText(firstLine);
        text.summary = std::string(trimmed(text.summary.substr(firstLine.size())));
    }
    if (text.title.empty())
        return Problem{{TRANSLATABLE("core", "The text needs a title line, such as “# Gravity”.")}, {1}};

    for (auto& [key, passage] : text.passages)
        passage.markdown = std::string(trimmed(passage.markdown));
    for (auto& label : text.namedItems("labels"))
        text.labels.insert(std::move(label));
    return text;
}

std::string asOnePassage(std::string_view markdown) {
    std::string passage;
    std::string_view fence;
    for (const std::string_view line : split(markdown, '\n')) {
        const bool divides = !isFenced(trimmed(line), fence) && line.starts_with('#') && runAt(line, 0) <= 3;
        passage.append(divides ? "\\" : "").append(line) += '\n';
    }
    return fence.empty() ? passage : passage.append(fence) + '\n';
}

} // namespace motionlab
