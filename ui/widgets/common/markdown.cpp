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
    heights_.clear();
    setFont(textFont(size));
    setText(markdown.empty() ? QString() : lessonHtml(markdown, lesson, textFont(size), colours()));
    setHidden(markdown.empty());
}

int PassageLabel::heightForWidth(int width) const {
    const auto [known, isNew] = heights_.try_emplace(width);
    if (isNew)
        known->second = QLabel::heightForWidth(width);
    return known->second;
}

} // namespace motionlab
