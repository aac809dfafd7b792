#pragma once

#include "core/lesson/lesson.h"

// A switch stands for the lines of the main rule from the comment "// id" to the end of that paragraph.
namespace motionlab {

bool switchIsOn(std::string_view ruleText, std::string_view id);

std::string withSwitch(const Lesson& lesson, std::string_view ruleText, std::string_view id, bool on);

} // namespace motionlab
