#pragma once

#include "core/text/problem.h"

#include <map>

namespace motionlab {

// A lesson's words in one language, cut up by the headings of its Markdown file.
struct LessonText {
    struct Passage {
        std::string title;
        std::string markdown;
        int line = 0;
    };

    std::string title;
    std::string summary;
    // "## fall: Falling" is under "fall", and a "### try" below it under "fall/try".
    std::map<std::string, Passage, std::less<>> passages;
    // From the list under "## labels".
    std::map<std::string, std::string, std::less<>> labels;

    // An empty passage if there is none.
    [[nodiscard]] const Passage& passage(std::string_view key) const;
    // The items of the list in a passage.
    [[nodiscard]] std::vector<std::string> items(std::string_view key) const;
    // The key itself if it has no label.
    [[nodiscard]] std::string label(std::string_view key) const;
};

Result<LessonText> parseLessonText(std::string_view markdown);

} // namespace motionlab
