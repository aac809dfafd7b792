#pragma once

#include "core/lesson/lesson.h"
#include "ui/paint/theme/theme.h"

namespace motionlab {

// A lesson's Markdown as Qt's rich text, with its names in their colours. Other links are only their
// words. The font must be sized in pixels.
QString lessonHtml(std::string_view markdown, const Lesson& lesson, const QFont& font,
                   const Palette& palette);

} // namespace motionlab
