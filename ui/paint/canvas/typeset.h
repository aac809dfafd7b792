#pragma once

#include "ui/paint/theme/theme.h"

#include <QTextLayout>

#include <memory>

namespace motionlab {

// Lays out maths text, with its fractions stacked. A row that starts with a tab is indented.
class Typeset {
public:
    // Rows wrap at `width`.
    Typeset(const QString& marked, const QFont& font, const Palette& palette, const QColor& ink,
            double width = 1e6);

    [[nodiscard]] QSizeF size() const { return size_; }
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    // A fraction's two parts, or what is under a root, in a gap of the row.
    struct Inset {
        int position = 0;
        QColor ink;
        std::vector<Typeset> parts;
        double width = 0;
        // Its left edge, on the level of a minus sign.
        QPointF origin;
    };
    struct Row {
        std::unique_ptr<QTextLayout> text;
        std::vector<Inset> insets;
    };

    static Row readRow(QStringView marked, const QFont& font, const Palette& palette, const QColor& ink);
    void place(Row& row, double indent, double width);
    void paintInset(QPainter& painter, const Inset& inset) const;

    double em_;
    std::vector<Row> rows_;
    QSizeF size_{0, 0};
};

} // namespace motionlab
