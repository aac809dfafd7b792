#pragma once

#include "core/text/problem.h"

// The plain format that describes lessons and exercises:
//
//     [kind id]      # a comment
//     key = value
//         an indented line carries the value on
namespace motionlab {

struct Entry {
    std::string key;
    std::string value;
    int line = 0;
};

struct Section {
    std::string kind;
    std::string id;
    int line = 0;
    // In the file's order. A key may stand more than once.
    std::vector<Entry> entries;

    // The last entry with that key.
    [[nodiscard]] const Entry* find(std::string_view key) const;
    [[nodiscard]] std::string value(std::string_view key, std::string_view otherwise = {}) const;
    [[nodiscard]] std::vector<Entry> all(std::string_view key) const;
};

Result<std::vector<Section>> parseSections(std::string_view text);

// Says that `word` is not one of `known`, and names the nearest that is.
Problem unknownWord(std::string_view word, const std::vector<std::string>& known, int line);

// Says that `text` cannot be read, and shows a right example.
Problem notLike(std::string_view text, std::string_view example, int line);

} // namespace motionlab
