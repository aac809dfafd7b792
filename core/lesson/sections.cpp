#include "core/lesson/sections.h"

#include "core/text/strings.h"

#include <algorithm>
#include <iterator>

namespace motionlab {

const Entry* Section::find(std::string_view key) const {
    const auto last =
        std::find_if(entries.rbegin(), entries.rend(), [&](const Entry& e) { return e.key == key; });
    return last == entries.rend() ? nullptr : &*last;
}

std::string Section::value(std::string_view key, std::string_view otherwise) const {
    const Entry* entry = find(key);
    return entry ? entry->value : std::string(otherwise);
}

std::vector<Entry> Section::all(std::string_view key) const {
    std::vector<Entry> found;
    std::ranges::copy_if(entries, std::back_inserter(found), [&](const Entry& e) { return e.key == key; });
    return found;
}

Result<std::vector<Section>> parseSections(std::string_view text) {
    const std::string plain = foldWidth(text);
    std::vector<Section> sections;
    int number = 0;
    std::size_t entryIndent = 0;
    for (const std::string_view raw : split(plain, '\n')) {
        ++number;
        const std::string_view line = trimmed(raw.substr(0, raw.find('#')));
        if (line.empty())
            continue;
        const std::size_t indent = raw.find_first_not_of(" \t");
        if (line.starts_with('[')) {
            const std::vector<std::string> head = words(line.substr(1, line.size() - 2));
            if (!line.ends_with(']') || head.empty() || head.size() > 2)
                return Problem{{TRANSLATABLE("core", "A heading looks like [kind] or [kind name].")},
                               {number}};
            sections.push_back({head[0], head.size() > 1 ? head[1] : "", number});
            continue;
        }
        if (sections.empty())
            return Problem{{TRANSLATABLE("core", "The file must start with a heading in square brackets.")},
                           {number}};
        std::vector<Entry>& entries = sections.back().entries;
        const std::size_t sign = line.find('=');
        if (!entries.empty() && indent > entryIndent) {
            entries.back().value.append(entries.back().value.empty() ? "" : " ").append(line);
        } else if (sign == std::string_view::npos || sign == 0) {
            return Problem{{TRANSLATABLE("core", "A line here looks like “key = value”.")}, {number}};
        } else {
            entryIndent = indent;
            entries.push_back({std::string(trimmed(line.substr(0, sign))),
                               std::string(trimmed(line.substr(sign + 1))), number});
        }
    }
    return sections;
}

Problem unknownWord(std::string_view word, const std::vector<std::string>& known, int line) {
    if (const auto nearest = nearestName(word, known))
        return {{TRANSLATABLE("core", "“%1” is not known here. Did you mean “%2”?"),
                 {std::string(word), *nearest}},
                {line}};
    constexpr std::size_t mostListed = 60;
    if (known.empty() || known.size() > mostListed)
        return {{TRANSLATABLE("core", "“%1” is not known here."), {std::string(word)}}, {line}};
    std::string choices;
    for (const std::string& choice : known)
        choices += (choices.empty() ? "" : ", ") + choice;
    return {{TRANSLATABLE("core", "“%1” is not known here. Choose from: %2."), {std::string(word), choices}},
            {line}};
}

Problem notLike(std::string_view text, std::string_view example, int line) {
    return {{TRANSLATABLE("core", "“%1” cannot be used here. It should look like “%2”."),
             {std::string(text), std::string(example)}},
            {line}};
}

} // namespace motionlab
