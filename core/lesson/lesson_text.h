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

    struct Link {
        std::string target;
        int line = 0;
    };

    std::string title;
    std::string summary;
    // "## fall: Falling" is under "fall", and a "### try" below it under "fall/try".
    std::map<std::string, Passage, std::less<>> passages;
    // From the list under "## labels".
    std::map<std::string, std::string, std::less<>> labels;
    std::vector<Link> links;

    // An empty passage if there is none.
    [[nodiscard]] const Passage& passage(std::string_view key) const;
    // The items of the list in a passage.
    [[nodiscard]] std::vector<std::string> items(std::string_view key) const;
    // The same for a list of "- id: words".
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> namedItems(std::string_view key) const;
    // The key itself if it has no label.
    [[nodiscard]] std::string label(std::string_view key) const;
};

// The ids that may follow "##" besides those of steps, and those that may follow "###" under a step.
inline const std::vector<std::string> commonPassages{"notes", "labels", "reasons", "mistakes"};
inline const std::vector<std::string> stepPassages{"try",    "done",  "question", "choices",
                                                   "reason", "hints", "answer",   "wrong"};

// A heading needs a space after its "#"s, as in CommonMark. It is forgiven before an id that is known,
// and in a first line that is the only title.
Result<LessonText> parseLessonText(std::string_view markdown, const std::vector<std::string>& stepIds = {});

// The same words, with no line that is taken for a heading, and no fence left open to swallow what follows.
std::string asOnePassage(std::string_view markdown);

} // namespace motionlab
