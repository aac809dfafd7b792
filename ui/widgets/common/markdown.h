#pragma once

#include "ui/paint/text/markdown.h"

#include <QLabel>

namespace motionlab {

// Shows a passage of a lesson, and hides itself while it has none.
class PassageLabel : public QLabel {
public:
    explicit PassageLabel(const QString& name, QWidget* parent = nullptr);

    void setPassage(std::string_view markdown, const Lesson& lesson, double size = 1);

    // Only the height for its width counts. QLabel's own hints would lay the text out at several other
    // widths.
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {1, fontMetrics().height()}; }
    [[nodiscard]] int heightForWidth(int width) const override;

private:
    // By width. Layouts ask again and again, and each answer lays the text out twice.
    mutable std::map<int, int> heights_;
};

} // namespace motionlab
