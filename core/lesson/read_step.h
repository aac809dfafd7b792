#pragma once

#include "core/lesson/lesson.h"
#include "core/lesson/section_reader.h"

namespace motionlab {

// The keys that [lesson] may give for every step: view, line and seed.
void readStepSetting(SectionReader& reader, Step& step);

// A [step] or [main] section, on top of `step`. The lesson's other sections must have been read.
Step readStep(SectionReader& reader, const Lesson& lesson, Step step);

// The ids of the lesson's shapes and handles.
std::vector<std::string> showableIds(const Lesson& lesson);

} // namespace motionlab
