#pragma once

#include "ui/paint/text/markdown.h"

#include <QLabel>
#include <QTextDocument>

#include <memory>

namespace motionlab {

// Shows a passage of a lesson, and hides itself while it has none. No formula in it is broken, and a term of
// the glossary shows its meaning on hover or touch.
class PassageLabel : public QLabel {
public:
    explicit PassageLabel(const QString& name, QWidget* parent = nullptr);

    void setPassage(std::string_view markdown, const Lesson& lesson, double size = 1);

    // Only the height for its width counts. QLabel's own hints would lay the text out at several other
    // widths.
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {1, fontMetrics().height()}; }
    [[nodiscard]] int heightForWidth(int width) const override;

    // As it is laid out now.
    [[nodiscard]] const QTextDocument& document() const { return documentAt(width()); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QTextDocument& documentAt(int width) const;
    [[nodiscard]] QString meaningAt(QPoint position) const;

    mutable std::unique_ptr<QTextDocument> document_;
    // By width. Layouts ask again and again.
    mutable std::map<int, int> heights_;
};

} // namespace motionlab
