#include "ui/widgets/common/markdown.h"

namespace motionlab {

PassageLabel::PassageLabel(const QString& name, QWidget* parent) : QLabel(parent) {
    setObjectName(name);
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setWordWrap(true);
}

void PassageLabel::setPassage(std::string_view markdown, const Lesson& lesson, double size) {
    setFont(textFont(size));
    setText(lessonHtml(markdown, lesson, textFont(size), colours()));
    setHidden(markdown.empty());
}

} // namespace motionlab
