#include "core/lesson/shape_text.h"
#include "ui/paint/shapes/shape_kinds.h"

#include <QFontMetricsF>
#include <QRegularExpression>

#include <algorithm>

namespace motionlab {
namespace {

struct ColouredWords {
    QString text;
    QColor colour;
};
using ReadoutRow = std::vector<ColouredWords>;

ReadoutRow colourNames(const QString& line, const Shape& shape, const Canvas& canvas) {
    const std::string plain = line.toStdString();
    const auto [prefix, rest] = splitColourPrefix(plain);
    if (const std::optional<Tint> tint = tintNamed(prefix))
        return {{QString::fromStdString(std::string(rest)), canvas.tint(*tint)}};
    static const QRegularExpression pieces(QStringLiteral(R"([A-Za-z_]\w*(\.[xyz]\b)?|[^A-Za-z_]+)"));
    ReadoutRow row;
    for (const QRegularExpressionMatch& match : pieces.globalMatch(line)) {
        const Quantity* quantity = shape.subject().activity.lesson().quantity(match.captured().toStdString());
        const QColor colour = quantity ? canvas.tint(quantity->tint) : shape.colour(canvas);
        if (!row.empty() && row.back().colour == colour)
            row.back().text += match.captured();
        else
            row.push_back({match.captured(), colour});
    }
    return row;
}

double widestRow(const std::vector<ReadoutRow>& rows, const QFont& font) {
    const QFontMetricsF metrics(font);
    double widest = 0;
    for (const ReadoutRow& row : rows) {
        double width = 0;
        for (const ColouredWords& piece : row)
            width += metrics.horizontalAdvance(piece.text);
        widest = std::max(widest, width);
    }
    return widest;
}

// The part of the view that is inside the stage, if the view is the stage with a little around it.
QRectF cornersFor(const Shape& shape, const Canvas& canvas) {
    const QRectF stage(canvas.map({}), canvas.map(shape.subject().machine.size()));
    const QRectF view = canvas.viewport().screen;
    const bool framed = view.contains(stage) && stage.width() > view.width() * 0.85;
    const double margin = 8 * canvas.unit();
    return (framed ? stage : view).adjusted(margin, margin, -margin, -margin);
}

void paintReadoutShape(const Shape& shape, Canvas& canvas) {
    std::vector<ReadoutRow> rows;
    for (const QString& lines : shape.all<QString>("line"))
        for (const QString& line : lines.split('\n'))
            rows.push_back(colourNames(line, shape, canvas));
    if (rows.empty() || shape.subject().isMagnified)
        return;
    const QRectF bounds = cornersFor(shape, canvas);
    const double padding = 9 * canvas.unit();
    const double size = 0.95 * shape.number("text-size", 1);
    const double room = bounds.width() - 2 * padding;
    const double shrink = room * 0.95 / std::max(widestRow(rows, canvas.formulaFont(size)), 1.0);
    const QFont font = canvas.formulaFont(size * std::clamp(shrink, 0.1, 1.0));
    const double rowHeight = font.pixelSize() * 1.4;
    // The width goes up in steps, so that the card keeps still while its numbers change.
    const double widthStep = font.pixelSize() * 2.5;
    const double width = std::min(room, std::ceil(widestRow(rows, font) / widthStep) * widthStep);
    QRectF area(bounds.topLeft(),
                QSizeF(width + 2 * padding, rowHeight * static_cast<double>(rows.size()) + padding * 1.2));
    const std::string corner = shape.word("corner");
    const bool low = corner.starts_with("bottom");
    if (corner.ends_with("right"))
        area.moveRight(bounds.right());
    if (low)
        area.moveBottom(bounds.bottom());
    while (!canvas.layout().isFree(area) && bounds.intersects(area))
        area.translate(0, low ? -padding : padding);

    canvas.card(area);
    QPainter& painter = canvas.painter();
    painter.setFont(font);
    const QFontMetricsF metrics(font);
    double baseline = area.top() + padding * 0.6 + font.pixelSize() * 1.05;
    for (const ReadoutRow& row : rows) {
        double x = area.left() + padding;
        for (const ColouredWords& piece : row) {
            painter.setPen(piece.colour);
            painter.drawText(QPointF(x, baseline), piece.text);
            x += metrics.horizontalAdvance(piece.text);
        }
        baseline += rowHeight;
    }
}

void paintTextShape(const Shape& shape, Canvas& canvas) {
    shape.label(canvas, shape.vec("at"), shape.colour(canvas), {});
}

void paintMeterShape(const Shape& shape, Canvas& canvas) {
    const Vec2 at = shape.vec("at");
    const Vec2 size = shape.vec("size");
    const double low = shape.number("low");
    const double high = shape.number("high", 1);
    if (high <= low)
        return;
    const bool upright = size.y > size.x;
    const Vec2 start = upright ? at + Vec2{0, size.y} : at;
    const Vec2 along = upright ? Vec2{0, -size.y} : Vec2{size.x, 0};
    const Vec2 across = upright ? Vec2{size.x, 0} : Vec2{0, size.y};
    const auto edge = [&](double value) {
        return start + along * std::clamp((value - low) / (high - low), 0.0, 1.0);
    };
    const auto bar = [&](double from, double to, const Ink& ink) {
        canvas.polygon(std::array{edge(from), edge(to), edge(to) + across, edge(from) + across}, ink);
    };
    const Ink ink = shape.ink(canvas, Tint::Position, 0.85);
    bar(low, high, {ink.colour, 0.5, false, 0.08});
    bar(0, shape.number("value"), {ink.colour, 0, false, ink.fill});
    if (low < 0 && high > 0)
        canvas.line(edge(0), edge(0) + across, {canvas.tint(Tint::Ink), 0.7});
    canvas.layout().avoid(QLineF(canvas.map(start + across / 2), canvas.map(start + along + across / 2)));
    shape.label(canvas, upright ? start + across / 2 : start + along / 2, ink.colour,
                {0, upright ? 1.0 : -1.0});
}

} // namespace

ShapeKinds textShapes() {
    const ShapeKey at{"at", KeyType::Vector, needed};
    const ShapeKey corner{
        "corner", KeyType::Words, false, {"top-left", "top-right", "bottom-left", "bottom-right"}};
    return {
        {"text", {at, {"label", KeyType::Text, needed}}, paintTextShape},
        {"readout", {{"line", KeyType::Text, needed}, corner}, paintReadoutShape},
        {"meter",
         {at, {"size", KeyType::Vector, needed}, {"value", KeyType::Number, needed}, {"low"}, {"high"}},
         paintMeterShape},
    };
}

} // namespace motionlab
