#pragma once

#include "core/lesson/lesson_text.h"
#include "core/rule/value.h"

namespace motionlab {

// Why an answer or attempt failed, kept apart from its words so that it can be told in any language.
struct Reason {
    std::string id;
    std::map<std::string, rule::Value, std::less<>> values;
    // Of its requirement, in lesson.ini.
    int line = 0;

    bool operator==(const Reason&) const = default;
};

// The sentence after "- id:" in that passage, or an empty one.
std::string reasonText(const LessonText& text, std::string_view id, std::string_view passage = "reasons");

// The names in a sentence's placeholders: {depth}, or {wall|left|right} to choose a word by number.
std::vector<std::string> placeholdersIn(std::string_view sentence);

// The reason's sentence with its placeholders filled in, as Markdown.
std::string spellOut(const Reason& reason, const LessonText& text, std::string_view passage = "reasons");

} // namespace motionlab
