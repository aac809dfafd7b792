#pragma once

#include "core/lesson/lesson.h"
#include "ui/paint/theme/theme.h"

#include <QLabel>

namespace motionlab {

// A lesson's Markdown as Qt's rich text, with its names in their colours. HTML in it stays text, and
// pictures and links to files are left out. The font must be sized in pixels.
QString lessonHtml(std::string_view markdown, const Lesson& lesson, const QFont& font,
                   const Palette& palette);

// Shows a passage of a lesson, and hides itself while it has none.
class PassageLabel : public QLabel {
public:
    explicit PassageLabel(const QString& name, QWidget* parent = nullptr);

    void setPassage(std::string_view markdown, const Lesson& lesson, double size = 1);
};

} // namespace motionlab
