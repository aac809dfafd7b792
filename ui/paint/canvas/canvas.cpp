#include "ui/paint/canvas/canvas.h"

#include "ui/paint/canvas/typeset.h"

#include <QFontMetricsF>

#include <algorithm>

namespace motionlab {
namespace {

constexpr double ordinaryStroke = 2;
constexpr double ordinaryType = 16;
constexpr std::size_t mostLabels = 400;
// Strokes are clipped this far outside the view, so that their cut ends never show.
constexpr double clipMargin = 200;

QFont sizedFont(QFont font, double pixels) {
    font.setPixelSize(static_cast<int>(std::clamp(std::round(pixels), 6.0, 1000.0)));
    return font;
}

QPainterPath pathOfLine(const QLineF& line) {
    QPainterPath path(line.p1());
    path.lineTo(line.p2());
    return path;
}

QBrush brushOf(const Ink& ink) {
    return ink.fill > 0 ? QBrush(withAlpha(ink.colour, std::min(ink.fill, 1.0) * ink.colour.alphaF()))
                        : QBrush();
}

} // namespace

QColor mixed(const QColor& from, const QColor& to, double amount) {
    const auto channel = [&](int a, int b) { return static_cast<int>(std::lround(a + (b - a) * amount)); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

Canvas::Canvas(QPainter& painter, const Viewport& viewport, const Look& look, double unit)
    : painter_(painter), viewport_(viewport), look_(look),
      unit_(unit > 0 ? unit : unitFor(viewport, look.emphasis)),
      layout_(viewport.screen.adjusted(3, 3, -3, -3)) {
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

double Canvas::unitFor(const Viewport& viewport, double emphasis) {
    const double relativeArea = viewport.screen.width() * viewport.screen.height() / (640.0 * 480);
    // Slower than the stage itself grows, so that a larger window also gives more room.
    return std::max(0.75, std::pow(relativeArea, 0.36)) * emphasis;
}

QPen Canvas::pen(const Ink& ink) const {
    if (ink.thickness <= 0)
        return Qt::NoPen;
    QPen pen(ink.colour, std::min(ink.thickness, 100.0) * ordinaryStroke * unit_, Qt::SolidLine, Qt::RoundCap,
             Qt::RoundJoin);
    // Nobody can see the shape of a hairline's ends.
    if (ink.thickness < 0.75)
        pen.setCapStyle(Qt::SquareCap);
    if (ink.dashed) {
        const double dash = std::max(2.2, 2.2 / std::max(ink.thickness, 0.2));
        pen.setDashPattern({dash, dash * 1.2});
    }
    return pen;
}

QFont Canvas::font(double size, bool bold) const {
    return sizedFont(textFont(1, bold), ordinaryType * size * unit_ * theme().textScale);
}

QFont Canvas::formulaFont(double size) const {
    return sizedFont(codeFont(), ordinaryType * size * unit_ * theme().textScale);
}

void Canvas::path(const QPainterPath& path, const QPen& pen, const QBrush& brush) {
    // Qt would write it into a PDF, where it is a syntax error.
    if (path.isEmpty())
        return;
    painter_.setPen(pen);
    painter_.setBrush(brush);
    // Qt paints a lone line with square ends many times as fast as a path.
    if (path.elementCount() == 2 && pen.capStyle() != Qt::RoundCap)
        painter_.drawLine(QPointF(path.elementAt(0)), QPointF(path.elementAt(1)));
    else
        painter_.drawPath(path);
}

void Canvas::line(Vec2 a, Vec2 b, const Ink& ink, LineKind kind) {
    const std::optional<QLineF> shown = viewport_.clip(a, b, kind, clipMargin);
    if (!shown)
        return;
    path(pathOfLine(*shown), pen(ink));
    if (ink.thickness >= 0.75)
        layout_.avoid(*shown);
}

void Canvas::arrow(Vec2 from, Vec2 to, const Ink& ink) {
    const std::optional<QLineF> shown = viewport_.clip(from, to, LineKind::Segment, clipMargin);
    if (!shown || shown->length() < 1.5)
        return;
    const Vec2 along = normalize(viewport_.mirrored(to - from));
    const double head = std::min((8 + 7 * std::min(ink.thickness, 10.0)) * unit_, shown->length() * 0.75);
    const QPointF tip = shown->p2();
    const QPointF wing = toPoint(perpendicular(along) * (head * 0.42));
    const QPointF notch = tip - toPoint(along * (head * 0.8));
    QPainterPath point;
    point.addPolygon(
        QPolygonF{tip, tip - toPoint(along * head) + wing, notch, tip - toPoint(along * head) - wing});
    point.closeSubpath();
    const QPainterPath shaft = pathOfLine({shown->p1(), notch});
    const double weight = std::min(ink.thickness * 1.7, head / unit_ * 0.2);
    if (!ink.dashed) {
        // A rim in the stage's colour keeps the arrow clear over a ball or another arrow.
        const QColor rim = withAlpha(palette().stage, 0.75 * ink.colour.alphaF());
        path(shaft, pen({rim, weight + 1}));
        path(point, pen({rim, 1.3}));
    }
    path(shaft, pen({ink.colour, weight, ink.dashed}));
    path(point, pen({ink.colour, 0.4}), ink.colour);
    layout_.avoid(*shown);
}

void Canvas::polyline(std::span<const Vec2> points, const Ink& ink) {
    QPainterPath joined;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const auto piece = viewport_.clip(points[i - 1], points[i], LineKind::Segment, clipMargin);
        if (!piece)
            continue;
        if (joined.elementCount() == 0 || (joined.currentPosition() - piece->p1()).manhattanLength() > 0.01)
            joined.moveTo(piece->p1());
        joined.lineTo(piece->p2());
    }
    path(joined, pen(ink));
}

void Canvas::polygon(std::span<const Vec2> points, const Ink& ink) {
    if (points.empty())
        return;
    if (ink.fill > 0) {
        QPolygonF corners;
        for (const Vec2 point : points)
            corners << map(point);
        QPainterPath inside;
        inside.addPolygon(corners);
        inside.closeSubpath();
        path(inside, Qt::NoPen, brushOf(ink));
    }
    std::vector<Vec2> outline(points.begin(), points.end());
    outline.push_back(points.front());
    polyline(outline, ink);
}

void Canvas::screenCircle(QPointF centre, double radius, const QPen& pen, const QBrush& brush) {
    constexpr double largest = 1e5;
    const double extent = radius + clipMargin;
    if (!(radius > 0 && radius < largest) ||
        !viewport_.screen.adjusted(-extent, -extent, extent, extent).contains(centre))
        return;
    QPainterPath round;
    round.addEllipse(centre, radius, radius);
    path(round, pen, brush);
}

void Canvas::circle(Vec2 centre, double radius, const Ink& ink) {
    circle(centre, radius, pen(ink), brushOf(ink));
}

void Canvas::circle(Vec2 centre, double radius, const QPen& pen, const QBrush& brush) {
    screenCircle(map(centre), radius * viewport_.scale, pen, brush);
}

void Canvas::dot(Vec2 at, const QColor& colour, double radius, bool hollow) {
    screenCircle(map(at), radius * unit_, hollow ? pen({colour}) : QPen(Qt::NoPen),
                 hollow ? palette().stage : colour);
    if (radius >= 4)
        layout_.avoid(map(at), radius * unit_);
}

void Canvas::cross(Vec2 at, const QColor& colour, double radius) {
    const double arm = onStage(radius * 0.75);
    for (const Ink& ink : {Ink{palette().stage, 3}, Ink{colour, 1.7}}) {
        line(at - Vec2{arm, arm}, at + Vec2{arm, arm}, ink);
        line(at - Vec2{arm, -arm}, at + Vec2{arm, -arm}, ink);
    }
}

void Canvas::grip(Vec2 at, const QColor& colour, GripState state) {
    const bool idle = state == GripState::Idle;
    // See-through, because a handle often sits on an arrow's head.
    screenCircle(map(at), (idle ? 12 : 15) * unit_, pen({colour, idle ? 0.7 : 1.2}),
                 withAlpha(colour, state == GripState::Held ? 0.4 : 0.17));
    screenCircle(map(at), 3.2 * unit_, pen({colour, 0.7}), palette().stage);
    layout_.avoid(map(at), 12 * unit_);
}

void Canvas::focusRing(Vec2 at, double radius) {
    screenCircle(map(at), radius * unit_, pen({palette().stage, 2.6}), {});
    screenCircle(map(at), radius * unit_, pen({palette().text, 1.2, true}), {});
}

void Canvas::card(const QRectF& area) {
    QPainterPath panel;
    panel.addRoundedRect(area, 7 * unit_, 7 * unit_);
    path(panel, pen({palette().border, 0.5}), withAlpha(palette().panel, 0.93));
    layout_.reserve(area);
}

void Canvas::hint(const QString& text, QPointF anchor, Vec2 side, double clearance, bool inviting) {
    if (text.isEmpty())
        return;
    const QFont type = font(inviting ? 0.95 : 0.82, inviting);
    const QSizeF padding = QSizeF(24, 10) * unit_;
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QRectF room(0, 0, viewport_.screen.width() * 0.9 - padding.width(), 0);
    const QSizeF size = QFontMetricsF(type).boundingRect(room, flags, text).size() + padding;
    const std::optional<QRectF> area = layout_.place(size, anchor, side, clearance);
    if (!area)
        return;
    const double round = type.pixelSize() * 0.9;
    QPainterPath bubble;
    bubble.addRoundedRect(*area, round, round);
    path(bubble, Qt::NoPen, inviting ? palette().accent : withAlpha(palette().text, 0.88));
    painter_.setFont(type);
    painter_.setPen(inviting ? palette().onAccent : palette().stage);
    const double inset = padding.width() / 2 - 1;
    painter_.drawText(area->adjusted(inset, 0, -inset, 0), flags, text);
}

void Canvas::label(Label label) {
    const double margin = label.clearance + 4 * unit_;
    if (!label.text.isEmpty() && labels_.size() < mostLabels &&
        viewport_.screen.adjusted(-margin, -margin, margin, margin).contains(map(label.at)))
        labels_.push_back(std::move(label));
}

void Canvas::paintLabels() {
    std::ranges::stable_sort(labels_, std::greater{}, &Label::priority);
    for (const Label& label : labels_)
        paintLabel(label);
    labels_.clear();
}

void Canvas::paintLabel(const Label& label) {
    QFont type = font(label.size, label.bold);
    std::optional<Typeset> formula;
    const auto measure = [&] {
        if (label.isMaths)
            return formula.emplace(label.text, type, palette(), label.colour).size() + QSizeF(6 * unit_, 0);
        const QFontMetricsF metrics(type);
        const QStringList rows = label.text.split('\n');
        double width = 0;
        for (const QString& row : rows)
            width = std::max(width, metrics.horizontalAdvance(row));
        return QSizeF(width + 6 * unit_, type.pixelSize() * 1.3 * static_cast<double>(rows.size()));
    };
    QSizeF size = measure();
    if (const double room = viewport_.screen.width() * 0.94; size.width() > room) {
        type = sizedFont(type, std::floor(type.pixelSize() * room / size.width()));
        size = measure();
    }
    const QPointF anchor = map(label.at);
    const double clearance = label.clearance + 3 * unit_;
    const std::optional<QRectF> area = label.fixed ? layout_.placeExactly(size, anchor, label.side, clearance)
                                                   : layout_.place(size, anchor, label.side, clearance);
    if (!area)
        return;

    const QPointF nearest(std::clamp(anchor.x(), area->left(), area->right()),
                          std::clamp(anchor.y(), area->top(), area->bottom()));
    if (const QLineF leader(anchor, nearest);
        leader.length() > clearance + type.pixelSize() * (layout_.shunsLines() ? 0.8 : 1.4))
        path(pathOfLine({leader.pointAt(label.clearance / leader.length()), nearest}),
             pen({withAlpha(label.colour, 0.6), 0.45}));
    QPainterPath plate;
    plate.addRoundedRect(*area, 4 * unit_, 4 * unit_);
    // A number on an axis must not rub out the line that crosses there.
    if (!label.fixed || layout_.linesUnder(*area) == 0)
        path(plate, Qt::NoPen, withAlpha(palette().stage, 0.8));

    if (formula) {
        formula->paint(painter_, area->topLeft() + QPointF(3 * unit_, 0));
        return;
    }
    painter_.setFont(type);
    painter_.setPen(label.colour);
    const QFontMetricsF metrics(type);
    double baseline = area->top() + type.pixelSize();
    for (const QString& row : label.text.split('\n')) {
        painter_.drawText(QPointF(area->center().x() - metrics.horizontalAdvance(row) / 2, baseline), row);
        baseline += type.pixelSize() * 1.3;
    }
}

} // namespace motionlab
