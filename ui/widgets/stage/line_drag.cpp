#include "ui/widgets/stage/line_drag.h"

#include "core/math/decimal.h"

#include <QMouseEvent>

namespace motionlab {
namespace {

// A press that moves less than this many pixels is a click.
constexpr double leastDrag = 4;
constexpr double leastDrawn = 10;

} // namespace

Vec2 placeOf(const Line& line, LinePart::Which which) {
    if (which == LinePart::Which::Whole)
        return (line.a + line.b) / 2;
    return which == LinePart::Which::Start ? line.a : line.b;
}

QPointF keptWithin(QPointF position, const QRectF& area) {
    return {std::clamp(position.x(), area.left(), area.right()),
            std::clamp(position.y(), area.top(), area.bottom())};
}

std::optional<LinePart> partAt(const LineTools& tools, const PointerView& view, QPointF position) {
    const Vec2 point = view.viewport.toStage(position);
    const double scale = view.viewport.scale;
    std::optional<LinePart> found;
    double best = std::numeric_limits<double>::infinity();
    for (int i = 0; i < std::ssize(tools.lines()); ++i) {
        const Line& line = tools.lines()[i];
        const double distance = length(nearestOn(line, point) - point) * scale;
        if (!(distance <= view.reach))
            continue;
        // An end wins over a line, and what is selected over what is not.
        const auto offer = [&](LinePart::Which which, double pixels, double reach, double handicap) {
            const double score = pixels + handicap - (tools.selection().contains(i) ? view.reach / 3 : 0);
            if (pixels <= reach && score < best) {
                best = score;
                found = LinePart{i, which};
            }
        };
        offer(LinePart::Which::Whole, distance, view.reach * 0.6, view.reach);
        // The ends of a short line leave its middle free.
        const double size = length(line.b - line.a) * scale;
        const double endReach = size == 0 ? view.reach : std::clamp(size / 3, view.reach / 4, view.reach);
        offer(LinePart::Which::End, length(line.b - point) * scale, endReach, 0);
        offer(LinePart::Which::Start, length(line.a - point) * scale, endReach, 0);
    }
    return found;
}

LineDrag::LineDrag(LineTools& tools, const PointerView& view, const QMouseEvent& press)
    : tools_(tools), pressed_(press.position()), position_(pressed_), window_(tools.window()),
      viewport_(view.viewport), before_(tools.sharedLines()), latest_(before_), group_(tools.newGroup()) {
    const std::optional<LinePart> part = partAt(tools, view, pressed_);
    if (press.button() != Qt::LeftButton) {
        if (part && press.button() == Qt::RightButton && !tools.selection().contains(part->line))
            tools.select(*part);
    } else if (press.modifiers().testFlag(Qt::ShiftModifier)) {
        kind_ = Kind::Box;
    } else if (part && !press.modifiers().testFlag(Qt::ControlModifier)) {
        part_ = *part;
        kind_ = part->which == LinePart::Which::Whole ? Kind::Move : Kind::End;
        grip_ = placeOf(tools.lines()[part->line], part->which) - view.viewport.toStage(pressed_);
        tools.select(*part, kind_ == Kind::Move && tools.selection().contains(part->line));
    } else if (tools.pen()) {
        kind_ = Kind::Draw;
        tools.select(std::vector<int>());
    }
}

Snapper LineDrag::snapper(const PointerView& view, Qt::KeyboardModifiers modifiers) const {
    SnapOptions options =
        modifiers.testFlag(Qt::AltModifier) ? SnapOptions{false, false, false} : tools_.snapping();
    options.grid = options.grid && view.gridStep > 0;
    const std::array<int, 2> pair = tools_.pair();
    const int partner = !tools_.isEditor() || kind_ == Kind::Draw ? -1 : pair[pair[0] == part_.line ? 1 : 0];
    return {tools_.lines(), tools_.selection().lines, view.viewport.scale / view.unit, view.gridStep, options,
            partner};
}

void LineDrag::move(const PointerView& view, const QMouseEvent& event) {
    position_ = kind_ == Kind::Pan ? event.position() : keptWithin(event.position(), view.viewport.screen);
    moved_ = moved_ || QLineF(pressed_, position_).length() >= (kind_ == Kind::Draw ? leastDrawn : leastDrag);
    if (!moved_ || !isCurrent())
        return;
    const Vec2 offset = toVec(position_ - pressed_) / view.viewport.scale;
    if (kind_ == Kind::Draw) {
        const Vec2 start = snapper(view, event.modifiers()).snap(view.viewport.toStage(pressed_)).point;
        if (!tools_.add({{start, start, tools_.pen().value_or(LineKind::Segment)}}, group_))
            return;
        kind_ = Kind::End;
        part_ = {static_cast<int>(before_->size()), LinePart::Which::End};
        tools_.select(part_);
    }
    if (kind_ == Kind::End) {
        const QPointF end =
            keptWithin(event.position() + toPoint(grip_ * view.viewport.scale), view.viewport.screen);
        moveEnd(snapper(view, event.modifiers()), view.viewport.toStage(end));
    } else if (kind_ == Kind::Move) {
        moveSelection(snapper(view, event.modifiers()), offset);
    } else if (kind_ == Kind::Pan) {
        tools_.setWindow({window_.corner - offset, window_.size});
    }
    latest_ = tools_.sharedLines();
}

void LineDrag::moveEnd(const Snapper& snapper, Vec2 position) {
    Line line = tools_.lines()[part_.line];
    const bool start = part_.which == LinePart::Which::Start;
    snap_ = snapper.snap(position, start ? line.b : line.a);
    (start ? line.a : line.b) = snap_->point;
    tools_.setLine(part_.line, line, group_);
}

// Whichever end of the held line is caught more strongly decides where the whole selection goes.
void LineDrag::moveSelection(const Snapper& snapper, Vec2 offset) {
    const Line& held = (*before_)[part_.line];
    const Snap start = snapper.snap(held.a + offset);
    const Snap end = snapper.snap(held.b + offset);
    const bool byEnd = end.to > start.to;
    snap_ = byEnd ? end : start;
    const Vec2 exact = addDecimals(snap_->point, -(byEnd ? held.b : held.a));
    Lines lines = *before_;
    for (const int index : tools_.selection().lines)
        lines[index] = movedBy(lines[index], exact);
    tools_.setLines(std::move(lines), group_);
}

void LineDrag::release(const PointerView& view) {
    if (!isCurrent())
        return;
    const bool drawn = tools_.lines().size() > before_->size();
    if (drawn && tools_.lines().back().a == tools_.lines().back().b)
        cancel();
    else if (kind_ == Kind::Box)
        selectBox(view);
    else if (kind_ == Kind::Move && !moved_)
        choosePairAtPress(view);
}

void LineDrag::cancel() {
    if (isCurrent())
        tools_.setLines(*before_, group_);
}

void LineDrag::selectBox(const PointerView& view) {
    std::vector<int> selection = tools_.selection().lines;
    if (moved_) {
        const Viewport inside{box(), view.viewport.toStage(box().topLeft()), view.viewport.scale};
        for (int i = 0; i < std::ssize(tools_.lines()); ++i) {
            const Line& line = tools_.lines()[i];
            if (inside.clip(line.a, line.b, line.kind))
                selection.push_back(i);
        }
    } else if (const std::optional<LinePart> part = partAt(tools_, view, pressed_)) {
        if (std::erase(selection, part->line) == 0)
            selection.push_back(part->line);
    }
    tools_.select(std::move(selection));
}

// A click where two lines meet chooses those two.
void LineDrag::choosePairAtPress(const PointerView& view) {
    tools_.select(part_);
    int other = -1;
    double nearest = view.reach * 0.6;
    for (const Crossing& crossing : tools_.finder().crossings()) {
        if ((crossing.first != part_.line && crossing.second != part_.line) || !crossing.intersection.point)
            continue;
        const double distance =
            QLineF(view.viewport.toScreen(*crossing.intersection.point), pressed_).length();
        if (distance < nearest) {
            nearest = distance;
            other = crossing.first + crossing.second - part_.line;
        }
    }
    if (other < 0)
        return;
    std::array<int, 2> pair = tools_.pair();
    pair[pair[0] == part_.line ? 1 : 0] = other;
    tools_.choosePair(pair[0], pair[1]);
}

} // namespace motionlab
