#pragma once

#include "core/lesson/script.h"

#include <span>

namespace motionlab {

// Reads a section's values by type. It notes the first thing that is wrong and carries on, so that
// the caller checks once, with finish().
class SectionReader {
public:
    explicit SectionReader(const Section& section) : section_(section) {}

    [[nodiscard]] const Section& section() const { return section_; }

    // An empty entry if the key is absent.
    Entry entry(std::string_view key);
    Entry required(std::string_view key);
    std::vector<Entry> entries(std::string_view key);
    // The words of every entry with that key, each with its line.
    std::vector<Entry> wordsOf(std::string_view key);
    double number(std::string_view key, double otherwise, double least, double most);
    int whole(std::string_view key, int otherwise, int least, int most);
    // As many numbers as the example has, or none if the key is absent.
    std::vector<double> numbers(std::string_view key, std::string_view example);
    Script script(std::string_view key);
    Script script(const std::vector<Entry>& entries);

    template <typename Enum>
    Enum choice(const Entry& word, std::span<const std::string_view> names, Enum otherwise) {
        const std::optional<std::size_t> index = indexOf(word, names);
        return index ? static_cast<Enum>(*index) : otherwise;
    }
    // For a key that is one of two words: whether it is the second.
    bool flag(std::string_view key, std::string_view no, std::string_view yes);

    void refuse(Problem problem);
    // The first problem, counting any key that was never asked for.
    std::optional<Problem> finish();

private:
    std::optional<std::size_t> indexOf(const Entry& word, std::span<const std::string_view> names);

    const Section& section_;
    std::vector<std::string> asked_;
    std::optional<Problem> problem_;
};

} // namespace motionlab
