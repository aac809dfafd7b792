#include "ui/paint/sketch/sketch_overlays.h"

#include "core/text/numbers.h"
#include "core/text/strings.h"
#include "ui/paint/sketch/drawing_painter.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"

#include <QPainter>

#include <deque>

namespace motionlab {
namespace {

constexpr std::string_view placeNames = "pos position loc location p centre center";

bool isTouched(const drawing::Drawing& drawing, const drawing::Command& command, QPointF point,
               double reach) {
    const QTransform transform = transformOf(command.transform);
    const double margin = reach + command.paint.weight * std::sqrt(std::abs(transform.determinant())) / 2;
    const QRectF box =
        transform.mapRect(QRectF(command.x, command.y, command.width, command.height).normalized());
    if (command.figure != drawing::Figure::Text &&
        !box.adjusted(-margin, -margin, margin, margin).contains(point))
        return false;
    const QPainterPath outline = outlineOf(drawing, command);
    // A faint veil over the whole canvas is how trails fade, and must not hide them.
    const bool isVeil =
        box.contains(QRectF(0, 0, drawing.width, drawing.height)) && command.paint.fill < drawing::opaque;
    const bool isFilled = command.figure == drawing::Figure::Point ||
                          (command.figure != drawing::Figure::Line && qAlpha(command.paint.fill) > 0);
    return !isVeil &&
           ((isFilled && outline.contains(point)) ||
            ((isFilled || qAlpha(command.paint.stroke) > 0) &&
             QPainterPathStroker(QPen(Qt::black, 2 * margin)).createStroke(outline).contains(point)));
}

std::size_t nameStartIn(const std::string& path) {
    return path.ends_with(']') ? path.size() : path.rfind('.') + 1;
}

bool isPlace(const std::string& path) {
    return hasWord(placeNames, path.substr(nameStartIn(path)));
}

std::optional<Vec2> placeOfOwner(const sketch::Machine& machine, const std::string& path) {
    const std::string owner = path.substr(0, nameStartIn(path));
    for (const std::string& name : words(placeNames))
        if (const auto part = machine.part(owner + name); part && part->kind == sketch::Part::Kind::Vector)
            return part->numbers;
    const std::optional<sketch::Part> x = machine.part(owner + "x");
    const std::optional<sketch::Part> y = machine.part(owner + "y");
    return x && y ? std::optional(Vec2{x->numbers.x, y->numbers.x}) : std::nullopt;
}

// The sketch may have moved its origin. What it drew at that place tells how, or else all that it drew.
QTransform transformAt(const drawing::Drawing& drawing, Vec2 place) {
    for (const drawing::Command& command : drawing.commands)
        if (command.figure == drawing::Figure::Ellipse &&
            length(Vec2{command.x + command.width / 2, command.y + command.height / 2} - place) < 1e-3)
            return transformOf(command.transform);
    // The first is the background.
    const auto shapes = std::span(drawing.commands).subspan(drawing.commands.empty() ? 0 : 1);
    const bool areAlike =
        std::ranges::adjacent_find(shapes, std::not_equal_to(), &drawing::Command::transform) == shapes.end();
    const bool isOwn =
        !shapes.empty() && length(Vec2{shapes[0].transform.e, shapes[0].transform.f} - place) < 1e-3;
    return shapes.empty() || !areAlike || isOwn ? QTransform() : transformOf(shapes[0].transform);
}

} // namespace

int lineThatDrew(const Drawings& drawings, QPointF point, double reach) {
    int line = 0;
    for (const drawing::Drawing* drawing : drawings)
        for (const drawing::Command& command : drawing->commands)
            line = command.line != line && isTouched(*drawing, command, point, reach) ? command.line : line;
    return line;
}

void paintShapesOf(QPainter& painter, const QTransform& view, const Drawings& drawings, int line) {
    constexpr std::size_t mostShapes = 300;
    std::deque<std::pair<const drawing::Drawing*, const drawing::Command*>> newest;
    for (const drawing::Drawing* drawing : drawings)
        for (const drawing::Command& command : drawing->commands)
            if (command.line == line && (newest.emplace_back(drawing, &command), newest.size() > mostShapes))
                newest.pop_front();
    // Dark under bright, so that it shows on any colour.
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 160), 5), QPen(pointingColour, 2.5)})
        for (const auto& [drawing, command] : newest)
            painter.strokePath(view.map(outlineOf(*drawing, *command)), pen);
}

double fittingScale(const sketch::Machine& machine, const std::string& path) {
    const std::optional<sketch::Part> part = machine.part(path);
    const double wanted = machine.canvas().width / 6.0 / (part ? length(part->numbers) : 0);
    if (isPlace(path) || !std::isnormal(wanted))
        return isPlace(path) ? 1 : 10;
    const double power = std::pow(10, std::floor(std::log10(wanted)));
    return power * (wanted >= 5 * power ? 5 : wanted >= 2 * power ? 2 : 1);
}

std::optional<QLineF> arrowOn(const sketch::Machine& machine, const VectorArrow& arrow) {
    const std::optional<sketch::Part> part = machine.part(arrow.path);
    if (!part || part->kind != sketch::Part::Kind::Vector)
        return std::nullopt;
    const drawing::Drawing& canvas = machine.canvas();
    const Vec2 place =
        isPlace(arrow.path)
            ? part->numbers
            : placeOfOwner(machine, arrow.path).value_or(Vec2{canvas.width / 2.0, canvas.height / 2.0});
    const Vec2 from = isPlace(arrow.path) ? Vec2{} : place;
    const Vec2 to = from + part->numbers * arrow.scale;
    const QLineF line = transformAt(canvas, place).map(QLineF(from.x, from.y, to.x, to.y));
    return std::abs(line.x1()) + std::abs(line.y1()) + line.length() < 1e6 ? std::optional(line)
                                                                           : std::nullopt;
}

void paintArrows(QPainter& painter, const QTransform& view, const sketch::Machine& machine,
                 const std::vector<VectorArrow>& arrows, double emphasis) {
    constexpr std::array tints{Tint::Velocity, Tint::Acceleration, Tint::Force, Tint::Position};
    painter.setFont(textFont(0.93 * emphasis, true));
    for (std::size_t index = 0; index < arrows.size(); ++index) {
        const std::optional<QLineF> placed = arrowOn(machine, arrows[index]);
        if (!placed)
            continue;
        const QLineF shaft = view.map(*placed);
        QPainterPath path(shaft.p1());
        path.lineTo(shaft.p2());
        for (const double turn : {155, -155}) {
            path.moveTo(shaft.p2());
            path.lineTo(
                shaft.p2() +
                QLineF::fromPolar(std::min(14 * emphasis, shaft.length() / 2), shaft.angle() + turn).p2());
        }
        const auto& [name, scale] = arrows[index];
        const QString label = toQString(scale == 1 ? name : name + " × " + roundedDecimal(scale, 6));
        QRectF box({}, QFontMetricsF(painter.font()).size(0, label) + QSizeF(spacing::wide, 0));
        box.moveCenter(shaft.p2() + QPointF(0, shaft.dy() > 0 ? box.height() : -box.height()));
        // On white, so that it shows on any colour.
        const QColor& colour = paletteOf(ThemeKind::Light).tint(tints[index % tints.size()]);
        painter.strokePath(path, QPen(Qt::white, 7 * emphasis, Qt::SolidLine, Qt::RoundCap));
        painter.strokePath(path, QPen(colour, 3.5 * emphasis, Qt::SolidLine, Qt::RoundCap));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(255, 255, 255, 230));
        painter.drawRoundedRect(box, spacing::tight, spacing::tight);
        painter.setPen(colour);
        painter.drawText(box, Qt::AlignCenter, label);
    }
}

} // namespace motionlab
