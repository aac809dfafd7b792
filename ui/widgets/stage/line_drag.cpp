#include "ui/widgets/stage/line_drag.h"

#include "core/math/construction.h"
#include "core/math/figure_edits.h"
#include "ui/widgets/lines/line_actions.h"

#include <QMouseEvent>

namespace motionlab {
namespace {

// A press that moves less than this many pixels is a click.
constexpr double leastDrag = 4;
constexpr double leastDrawn = 10;
// In reaches. A press that just misses an end was meant for it.
constexpr double endReachAtMost = 1.5;
constexpr double lineReach = 0.75;

// The nearest line that has a direction.
std::optional<int> lineAt(const Lines& lines, const PointerView& view, QPointF position) {
    const Vec2 point = view.viewport.toStage(position);
    std::optional<int> found;
    double least = view.reach / view.viewport.scale;
    for (int i = 0; i < std::ssize(lines); ++i) {
        const double distance = length(nearestOn(lines[i], point) - point);
        if (distance < least && !isPoint(lines[i]) && !isAbsent(lines[i])) {
            least = distance;
            found = i;
        }
    }
    return found;
}

Line lineFrom(const ExactPoint& start, const ExactPoint& end, LineKind kind) {
    Line line{{}, {}, kind};
    placeEnd(line, 0, start);
    placeEnd(line, 1, end);
    return line;
}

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
        if (!(distance <= view.reach * endReachAtMost))
            continue;
        // An end wins over a line, and what is selected over what is not.
        const auto offer = [&](LinePart::Which which, double pixels, double reach, double handicap) {
            const double score = pixels + handicap - (tools.selection().contains(i) ? view.reach / 3 : 0);
            if (pixels <= reach && score < best) {
                best = score;
                found = LinePart{i, which};
            }
        };
        offer(LinePart::Which::Whole, distance, view.reach * lineReach, view.reach);
        // The ends of a short line leave its middle free.
        const double size = length(line.b - line.a) * scale;
        const double endReach =
            size == 0 ? view.reach : std::clamp(size / 3, view.reach / 4, view.reach * endReachAtMost);
        offer(LinePart::Which::End, length(line.b - point) * scale, endReach, 0);
        offer(LinePart::Which::Start, length(line.a - point) * scale, endReach, 0);
    }
    return found;
}

LineDrag::LineDrag(LineTools& tools, const PointerView& view, const QMouseEvent& press,
                   std::optional<Vec2> start)
    : tools_(tools), pen_(tools.pen()), pressed_(press.position()), position_(pressed_),
      window_(tools.window()), viewport_(view.viewport), before_(tools.sharedLines()), latest_(before_),
      group_(tools.newGroup()) {
    const std::optional<LinePart> part = partAt(tools, view, pressed_);
    // A board's pens start from points and lines, so there only Move takes hold of them.
    const bool takesHold =
        pen_ == LinePen::Move || !(tools.isBoard() || press.modifiers().testFlag(Qt::ControlModifier));
    if (press.button() != Qt::LeftButton) {
        if (part && press.button() == Qt::RightButton)
            tools.select(*part, tools.selection().contains(part->line));
    } else if (press.modifiers().testFlag(Qt::ShiftModifier)) {
        kind_ = Kind::Box;
    } else if (part && takesHold) {
        takeHold(view, *part);
    } else if (pen_ >= LinePen::Parallel && !tools.current()) {
        // The same press may go on to drag the new line off this one.
        if (const std::optional<int> base = lineAt(tools.lines(), view, pressed_)) {
            tools.select(part_ = {*base});
            kind_ = Kind::Construct;
        }
    } else if (pen_ >= LinePen::Point) {
        part_ = tools.current().value_or(LinePart());
        kind_ = Kind::Construct;
        construct(snapper(view, press.modifiers()));
        latest_ = tools.sharedLines();
    } else if (pen_ != LinePen::Move) {
        kind_ = Kind::Draw;
        tools.select(std::vector<int>());
        if (start) {
            pressed_ = view.viewport.toScreen(*start);
            move(view, press);
        }
    }
}

void LineDrag::takeHold(const PointerView& view, LinePart part) {
    part_ = part;
    kind_ = part.which == LinePart::Which::Whole ? Kind::Move : Kind::End;
    grip_ = placeOf(tools_.lines()[part.line], part.which) - view.viewport.toStage(pressed_);
    tools_.select(part, kind_ == Kind::Move && tools_.selection().contains(part.line));
    std::vector<EndOf> ends{part.end()};
    for (const int line : kind_ == Kind::Move ? tools_.selection().lines : std::vector<int>())
        ends.insert(ends.end(), {{line, 0}, {line, 1}});
    moving_ = linesFollowing(tools_.lines(), ends);
}

Snapper LineDrag::snapper(const PointerView& view, Qt::KeyboardModifiers modifiers) const {
    SnapOptions options =
        modifiers.testFlag(Qt::AltModifier) ? SnapOptions{false, false, false} : tools_.snapping();
    options.grid = options.grid && view.gridStep > 0;
    const std::array<int, 2> pair = tools_.pair();
    const bool isGuided = tools_.isEditor() && kind_ >= Kind::End && tools_.selection().isInPair(part_.line);
    return {kind_ == Kind::Construct ? *before_ : tools_.lines(),
            moving_,
            view.viewport.scale / view.unit,
            view.gridStep,
            options,
            isGuided ? pair[pair[0] == part_.line ? 1 : 0] : -1};
}

void LineDrag::move(const PointerView& view, const QMouseEvent& event) {
    position_ = kind_ == Kind::Pan ? event.position() : keptWithin(event.position(), view.viewport.screen);
    moved_ = moved_ || QLineF(pressed_, position_).length() >= (kind_ < Kind::End ? leastDrawn : leastDrag);
    if (!moved_ || !isCurrent() || (kind_ == Kind::Draw && !startLine(snapper(view, event.modifiers()))))
        return;
    const Vec2 offset = view.viewport.offsetOf(position_ - pressed_);
    if (kind_ == Kind::End) {
        const QPointF end =
            keptWithin(event.position() + toPoint(view.viewport.mirrored(grip_) * view.viewport.scale),
                       view.viewport.screen);
        moveEnd(snapper(view, event.modifiers()), view.viewport.toStage(end));
    } else if (kind_ == Kind::Move) {
        moveSelection(snapper(view, event.modifiers()), offset);
    } else if (kind_ == Kind::Construct) {
        construct(snapper(view, event.modifiers()));
    } else if (kind_ == Kind::Pan) {
        tools_.setWindow({window_.corner - offset, window_.size});
    }
    latest_ = tools_.sharedLines();
}

bool LineDrag::startLine(const Snapper& snapper) {
    const Snap start = snapper.snap(viewport_.toStage(pressed_));
    const int index = static_cast<int>(before_->size());
    const Line line = lineFrom(start.point, start.point + ExactPoint::of({snapper.fineStep(), 0}),
                               kindDrawnBy(pen_).value_or(LineKind::Segment));
    const auto attachStart = [&](Lines& lines) {
        if (tools_.isBoard())
            attach(lines, {index, 0}, start);
    };
    if (!tools_.add({line}, group_, attachStart))
        return false;
    kind_ = Kind::End;
    moving_ = {index};
    tools_.select(part_ = {index, LinePart::Which::End});
    return true;
}

// A point under the pointer, or a line through there that goes by the chosen one.
void LineDrag::construct(const Snapper& snapper) {
    snap_ = snapper.snap(viewport_.toStage(position_));
    const Snap snap = *snap_;
    tools_.setLines(*before_, group_);
    const int index = static_cast<int>(before_->size());
    if (pen_ == LinePen::Point && snap.to == Snap::To::End &&
        !pointOf(*before_, {snap.line, snap.other}).name.empty())
        return;
    const bool isLine = pen_ != LinePen::Point;
    const ExactPoint ahead =
        ExactPoint::of({isLine ? 3 * std::max(snapper.gridStep, snapper.fineStep()) : 0, 0});
    tools_.add({lineFrom(snap.point, snap.point + ahead, isLine ? LineKind::Line : LineKind::Segment)},
               group_, [&](Lines& lines) {
                   attach(lines, {index, 0}, snap);
                   if (pointOf(lines, {index, 0}).name.empty())
                       namePoint(lines, {index, 0}, freePointName(lines));
                   if (isLine)
                       alignLine(lines, index,
                                 pen_ == LinePen::Parallel ? Tie::Kind::Parallel : Tie::Kind::Perpendicular,
                                 part_.line);
                   else
                       joinPoints(lines, {index, 1}, {index, 0});
               });
    if (isLine)
        tools_.choosePair(part_.line, index);
}

void LineDrag::moveEnd(const Snapper& snapper, Vec2 position) {
    const EndOf end = part_.end();
    const Tie& tie = pointOf(tools_.lines(), end).tie;
    if (!tie.isFree() && !tie.slides())
        return;
    Snap snap = snapper.snap(position, endOf(tools_.lines()[end.line], 1 - end.end));
    // A point that slides can only meet a line where its own line does.
    if (tie.slides() && snap.to == Snap::To::Line && (tie.from >= 0 || snap.line != tie.line)) {
        const TiedPlace there = placeOf(
            {tie.from >= 0 ? tie.kind : Tie::Kind::Crossing, tie.line, snap.line, tie.from}, tools_.lines());
        snap.point = there.absence == Absence::None ? there.point : snap.point;
    }
    snap_ = snap;
    tools_.edit([&](Lines& lines) { movePoint(lines, end, snap.point, snapper.fineStep()); }, group_);
}

// Whichever end of the held line is caught more strongly decides where the whole selection goes.
void LineDrag::moveSelection(const Snapper& snapper, Vec2 offset) {
    const Line& held = (*before_)[part_.line];
    const Snap start = snapper.snap(held.a + offset);
    const Snap end = snapper.snap(held.b + offset);
    const auto isFree = [&](int which) { return detailOf(held).ends[which].tie.isFree(); };
    const bool byEnd = isFree(0) == isFree(1) ? end.to > start.to : isFree(1);
    const Snap& snap = snap_.emplace(byEnd ? end : start);
    Lines lines = *before_;
    moveLines(lines, tools_.selection().lines, snap.point - exactEnd(held, byEnd ? 1 : 0));
    tools_.setLines(std::move(lines), group_);
}

// A new end is tied to whatever caught it. An old one only joins another end, and is offered the rest.
void LineDrag::dropEnd() {
    const EndOf end = part_.end();
    const Lines& now = tools_.lines();
    if (!snap_ || !pointOf(now, end).tie.isFree())
        return;
    const Snap snap = *snap_;
    const bool isNew = now.size() > before_->size();
    const auto wouldShrink = [&](int line) { return isPoint(now[line]) && !isPoint((*before_)[line]); };
    joined_ = !isNew && snap.to == Snap::To::End && std::ranges::none_of(moving_, wouldShrink);
    if (joined_ ||
        (isNew && snap.to >= (hasEnd(now[end.line], end.end) ? Snap::To::Line : Snap::To::Midpoint)))
        tools_.edit([&](Lines& lines) { attach(lines, end, snap); }, group_);
}

void LineDrag::release(const PointerView& view) {
    if (!isCurrent())
        return;
    const bool isNew = tools_.lines().size() > before_->size();
    if (kind_ == Kind::End && isNew && isPoint(tools_.lines().back()))
        cancel();
    else if (kind_ == Kind::End && tools_.isBoard())
        dropEnd();
    else if (kind_ == Kind::Construct && isNew && pen_ != LinePen::Point)
        tools_.actions().actionOf(LinePen::Move)->trigger();
    else if (kind_ == Kind::Box)
        selectBox(view);
    else if (kind_ == Kind::Move && !moved_)
        choosePairAtPress(view);
    else if (kind_ == Kind::Pan && !moved_ && !partAt(tools_, view, pressed_))
        tools_.select(std::vector<int>());
}

void LineDrag::cancel() {
    if (isCurrent())
        tools_.setLines(*before_, group_);
}

void LineDrag::selectBox(const PointerView& view) {
    std::vector<int> selection = tools_.selection().lines;
    if (moved_) {
        const Viewport inside{box(), view.viewport.toStage(box().topLeft()), view.viewport.scale,
                              view.viewport.yGrowsUp};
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
