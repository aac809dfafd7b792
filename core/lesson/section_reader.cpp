#include "core/lesson/section_reader.h"

#include "core/text/numbers.h"
#include "core/text/strings.h"

#include <algorithm>
#include <array>

namespace motionlab {

std::vector<Entry> SectionReader::entries(std::string_view key) {
    asked_.emplace_back(key);
    return section_.all(key);
}

Entry SectionReader::entry(std::string_view key) {
    const std::vector<Entry> found = entries(key);
    if (found.size() > 1)
        refuse({{TRANSLATABLE("core", "“%1” stands twice."), {std::string(key)}}, {found[1].line}});
    return found.empty() ? Entry{} : found.front();
}

Entry SectionReader::required(std::string_view key) {
    Entry found = entry(key);
    if (found.value.empty())
        refuse({{TRANSLATABLE("core", "This section needs a line “%1 = …”."), {std::string(key)}},
                {section_.line}});
    return found;
}

std::vector<Entry> SectionReader::wordsOf(std::string_view key) {
    std::vector<Entry> found;
    for (const Entry& each : entries(key)) {
        for (std::string& word : words(each.value))
            found.push_back({each.key, std::move(word), each.line});
    }
    return found;
}

double SectionReader::number(std::string_view key, double otherwise, double least, double most) {
    const Entry found = entry(key);
    if (found.key.empty())
        return otherwise;
    if (const std::optional<double> value = parseNumber(found.value);
        value && *value >= least && *value <= most)
        return *value;
    refuse({{TRANSLATABLE("core", "“%1” must be a number from %2 to %3."),
             {found.key, shortestDecimal(least), shortestDecimal(most)}},
            {found.line}});
    return otherwise;
}

int SectionReader::whole(std::string_view key, int otherwise, int least, int most) {
    return static_cast<int>(std::lround(number(key, otherwise, least, most)));
}

std::vector<double> SectionReader::numbers(std::string_view key, std::string_view example) {
    const Entry found = entry(key);
    if (found.key.empty())
        return {};
    const std::optional<std::vector<double>> values = parseNumbers(found.value);
    if (values && values->size() == words(example).size())
        return *values;
    refuse(notLike(found.value, example, found.line));
    return {};
}

Script SectionReader::script(std::string_view key) {
    return script(entries(key));
}

Script SectionReader::script(const std::vector<Entry>& entries) {
    const Result<Script> parsed = parseScript(entries);
    if (!parsed)
        refuse(parsed.problem());
    return parsed ? *parsed : Script{};
}

bool SectionReader::flag(std::string_view key, std::string_view no, std::string_view yes) {
    return indexOf(entry(key), std::array{no, yes}) == 1U;
}

std::optional<std::size_t> SectionReader::indexOf(const Entry& word,
                                                  std::span<const std::string_view> names) {
    if (word.key.empty())
        return std::nullopt;
    if (const auto found = std::ranges::find(names, word.value); found != names.end())
        return found - names.begin();
    refuse(unknownWord(word.value, {names.begin(), names.end()}, word.line));
    return std::nullopt;
}

void SectionReader::refuse(Problem problem) {
    if (!problem_)
        problem_ = std::move(problem);
}

std::optional<Problem> SectionReader::finish() {
    // A misspelt key comes first, because it is often why another seems to be missing.
    for (const Entry& each : section_.entries) {
        if (std::ranges::find(asked_, each.key) == asked_.end())
            return unknownWord(each.key, asked_, each.line);
    }
    return problem_;
}

} // namespace motionlab
