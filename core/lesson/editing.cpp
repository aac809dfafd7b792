#include "core/lesson/editing.h"

#include "core/text/strings.h"

#include <algorithm>

namespace motionlab {
namespace {

// From the start of one line to that of another, counted from 1. An end of 0 is the end of the text.
struct LineSpan {
    int first = 0;
    int end = 0;
};

std::size_t offsetOfLine(std::string_view text, int line) {
    std::size_t offset = line == 0 ? text.size() : 0;
    for (; line > 1 && offset < text.size(); --line)
        offset = std::min(text.find('\n', offset), text.size() - 1) + 1;
    return offset;
}

// Returns what stood there.
std::string replaceLines(std::string& text, LineSpan span, std::string_view with) {
    if (!text.empty() && !text.ends_with('\n'))
        text += '\n';
    const std::size_t from = offsetOfLine(text, span.first);
    std::string old = text.substr(from, offsetOfLine(text, span.end) - from);
    text.replace(from, old.size(), with);
    return old;
}

std::string& descriptionIn(LessonFiles& files) {
    return files[std::string(descriptionFile)];
}

LineSpan spanOfSection(const LessonFiles& files, const Section& section) {
    for (const Section& other : sectionsIn(files)) {
        if (other.line > section.line)
            return {section.line, other.line};
    }
    return {section.line, 0};
}

LessonText textIn(const std::string& markdown) {
    const Result<LessonText> text = parseLessonText(markdown);
    return text ? *text : LessonText();
}

// Up to the next heading, or `withParts` to the next that is no part of it.
LineSpan spanOfPassage(const LessonText& text, std::string_view key, bool withParts) {
    LineSpan span{text.passage(key).line, 0};
    for (const auto& [other, passage] : text.passages) {
        if (span.first > 0 && passage.line > span.first && (span.end == 0 || passage.line < span.end) &&
            !(withParts && other.starts_with(std::string(key) + '/')))
            span.end = passage.line;
    }
    return span;
}

template <typename Change>
void changeTexts(LessonFiles& files, Change change) {
    for (const char* name : {"en.md", "ja.md"}) {
        if (files.contains(name))
            change(files[name]);
    }
}

void swapSpans(std::string& text, LineSpan first, LineSpan second) {
    if (first.first == 0 || second.first == 0)
        return;
    if (first.first > second.first)
        std::swap(first, second);
    std::string copy = text;
    const auto spaced = [](const std::string& part) { return std::string(trimmed(part)) + "\n\n"; };
    replaceLines(text, first, spaced(replaceLines(text, second, spaced(replaceLines(copy, first, {})))));
}

} // namespace

std::vector<Section> sectionsIn(const LessonFiles& files) {
    const auto file = files.find(descriptionFile);
    const Result<std::vector<Section>> sections = parseSections(file == files.end() ? "" : file->second);
    return sections ? *sections : std::vector<Section>();
}

Section sectionIn(const LessonFiles& files, std::string_view kind, std::string_view id) {
    for (const Section& section : sectionsIn(files)) {
        if (section.kind == kind && section.id == id)
            return section;
    }
    return {};
}

std::string sectionText(const Section& section) {
    std::string text = '[' + section.kind + (section.id.empty() ? "" : ' ' + section.id) + "]\n";
    for (const Entry& entry : section.entries)
        text += entry.key + " = " + entry.value + '\n';
    return text;
}

void setEntries(LessonFiles& files, const Section& section, std::string_view key,
                const std::vector<std::string>& values) {
    const Section now = sectionIn(files, section.kind, section.id);
    if (now.line == 0)
        return;
    std::string& text = descriptionIn(files);
    const std::vector<std::string_view> lines = split(text, '\n');
    const auto indentOf = [&](int line) { return lines[line - 1].find_first_not_of(" \t"); };
    // With the indented lines that carry it on.
    const auto endOf = [&](int first) {
        int end = first + 1;
        while (end <= std::ssize(lines) && indentOf(end) != std::string_view::npos &&
               indentOf(end) > indentOf(first))
            ++end;
        return end;
    };
    std::vector<LineSpan> spans;
    for (const Entry& entry : now.all(key))
        spans.push_back({entry.line, endOf(entry.line)});
    if (const int last = now.entries.empty() ? now.line + 1 : endOf(now.entries.back().line); spans.empty())
        spans.push_back({last, last});
    std::string written;
    for (const std::string& value : values)
        written += std::string(now.entries.empty() ? 0 : indentOf(now.entries.back().line), ' ').append(key) +
                   " = " + value + '\n';
    for (; !spans.empty(); spans.pop_back())
        replaceLines(text, spans.back(), spans.size() == 1 ? written : "");
}

void setPassage(std::string& markdown, std::string_view key, std::string_view title, std::string_view body) {
    const std::size_t slash = key.find('/');
    const bool isPart = slash != std::string_view::npos;
    std::string written =
        isPart ? "### " + std::string(key.substr(slash + 1)) : "## " + std::string(key) + ": ";
    written.append(title) += '\n';
    written += asOnePassage(trimmed(body)) + '\n';

    const LessonText text = textIn(markdown);
    LineSpan span = spanOfPassage(text, key, false);
    if (span.first == 0 && isPart)
        span.first = span.end = spanOfPassage(text, key.substr(0, slash), true).end;
    replaceLines(markdown, span, isPart && trimmed(body).empty() ? "" : written);
}

void setTitle(std::string& markdown, std::string_view title) {
    const std::vector<std::string_view> lines = split(markdown, '\n');
    const auto old = std::ranges::find_if(lines, [](std::string_view line) { return line.starts_with('#'); });
    const bool hasOne = old != lines.end() && !old->starts_with("##");
    const int line = hasOne ? static_cast<int>(old - lines.begin()) + 1 : 1;
    replaceLines(markdown, {line, hasOne ? line + 1 : line}, "# " + std::string(title) + '\n');
}

std::string addStepAfter(LessonFiles& files, const std::string& after, std::string_view title) {
    Section step = sectionIn(files, "step", after);
    const int end = spanOfSection(files, step).end;
    for (int number = 2; sectionIn(files, "step", step.id).line > 0; ++number)
        step.id = "step" + std::to_string(number);
    std::erase_if(step.entries,
                  [](const Entry& entry) { return std::ranges::count(taskKeys, entry.key) > 0; });
    replaceLines(descriptionIn(files), {end, end},
                 end == 0 ? '\n' + sectionText(step) : sectionText(step) + '\n');
    changeTexts(files, [&](std::string& markdown) {
        const int next = spanOfPassage(textIn(markdown), after, true).end;
        replaceLines(markdown, {next, next}, "## " + step.id + ": " + std::string(title) + "\n\n");
    });
    return step.id;
}

void removeStep(LessonFiles& files, const std::string& id) {
    replaceLines(descriptionIn(files), spanOfSection(files, sectionIn(files, "step", id)), {});
    changeTexts(files, [&](std::string& markdown) {
        replaceLines(markdown, spanOfPassage(textIn(markdown), id, true), {});
    });
}

void swapSteps(LessonFiles& files, const std::string& first, const std::string& second) {
    swapSpans(descriptionIn(files), spanOfSection(files, sectionIn(files, "step", first)),
              spanOfSection(files, sectionIn(files, "step", second)));
    changeTexts(files, [&](std::string& markdown) {
        const LessonText text = textIn(markdown);
        swapSpans(markdown, spanOfPassage(text, first, true), spanOfPassage(text, second, true));
    });
}

} // namespace motionlab
