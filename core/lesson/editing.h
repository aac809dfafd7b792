#pragma once

#include "core/lesson/lesson.h"

// Changes to a lesson's files that leave the rest of them, comments and all, as the author wrote it.
namespace motionlab {

// None if they cannot be read.
std::vector<Section> sectionsIn(const LessonFiles& files);
// The section of that kind and id as it stands, or an empty one.
Section sectionIn(const LessonFiles& files, std::string_view kind, std::string_view id);
// A line for each value, in place of those that the key had.
void setEntries(LessonFiles& files, const Section& section, std::string_view key,
                const std::vector<std::string>& values);
std::string sectionText(const Section& section);

// `key` is "step" or "step/part". An empty part is removed. A line that would be taken for a heading is
// escaped.
void setPassage(std::string& markdown, std::string_view key, std::string_view title, std::string_view body);
void setTitle(std::string& markdown, std::string_view title);

// With the stage of the step `after`, and nothing of its task. Returns the new one's id.
std::string addStepAfter(LessonFiles& files, const std::string& after, std::string_view title);
void removeStep(LessonFiles& files, const std::string& id);
void swapSteps(LessonFiles& files, const std::string& first, const std::string& second);

// The keys of a step's try, prediction and mistake, and of the facts that its text quotes.
inline const std::vector<std::string> taskKeys{"goal",   "hold",    "solve",  "miss",    "near",   "predict",
                                               "choice", "choices", "answer", "order",   "marker", "within",
                                               "along",  "decoy",   "break",  "symptom", "fix",    "fact"};

} // namespace motionlab
