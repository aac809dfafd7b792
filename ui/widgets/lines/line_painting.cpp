#include "ui/widgets/lines/line_painting.h"

#include "ui/paint/discs/disc_painter.h"
#include "ui/session/lines/line_words.h"

#include <numeric>

namespace motionlab {
namespace {

// Past these, lines become hairlines, and then lose their smooth edges, which cost the most.
constexpr std::size_t mostWideLines = 150;
constexpr std::size_t mostSmoothLines = 20'000;
constexpr std::size_t leastLinesCached = 30;

// A crowd is paler, so that the pair stands out from it.
QColor inCrowd(const Canvas& canvas, Tint tint, bool crowded) {
    return mixed(canvas.tint(tint), canvas.palette().stage, crowded ? 0.35 : 0);
}

void paintLineSet(Canvas& canvas, const Lines& lines, std::span<const int> which, const QColor& colour,
                  double thickness) {
    QList<QLineF> parts;
    for (const int index : which) {
        const Line& line = lines[index];
        if (line.a == line.b && which.size() <= mostWideLines)
            canvas.dot(line.a, colour, 2 * thickness);
        else if (const auto part = canvas.viewport().clip(line.a, line.b, line.kind))
            parts << *part;
    }
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, which.size() <= mostSmoothLines);
    painter.setPen(which.size() <= mostWideLines ? canvas.pen({colour, thickness}) : QPen(colour, 0));
    painter.drawLines(parts);
    painter.restore();
}

void paintSelectionGlow(Canvas& canvas, const Lines& lines, std::span<const int> selected) {
    if (canvas.look().interactive && selected.size() <= mostWideLines)
        paintLineSet(canvas, lines, selected, withAlpha(canvas.palette().accent, 0.2), 6);
}

// The meetings that involve a live line, or the others.
void paintMeetings(Canvas& canvas, LineTools& tools, const std::vector<bool>& live, bool ofLive,
                   bool crowded) {
    const QColor colour = inCrowd(canvas, meetingTint, crowded && !ofLive);
    const double radius = (!crowded ? 4.5 : ofLive ? 2.6 : 1.8) * canvas.unit();
    const QRectF screen = canvas.viewport().screen;
    const Lines& lines = tools.lines();
    std::vector<Disc> discs;
    Lines shared;
    for (const Crossing& crossing : tools.finder().crossings()) {
        if ((live[crossing.first] || live[crossing.second]) != ofLive)
            continue;
        const Intersection& meeting = crossing.intersection;
        if (meeting.verdict == Verdict::Overlap) {
            shared.push_back(sharedPart(lines[crossing.first], meeting));
        } else if (meeting.point) {
            const QPointF at = canvas.map(*meeting.point);
            if (screen.contains(at))
                discs.push_back({toVec(at), radius, colour.rgba()});
        }
    }
    std::vector<int> all(shared.size());
    std::iota(all.begin(), all.end(), 0);
    paintLineSet(canvas, shared, all, colour, crowded ? 1 : 2.2);
    paintDiscs(canvas.painter(), discs);
}

} // namespace

void LinePainter::paint(Canvas& canvas, LineTools& tools) {
    const Lines& lines = tools.lines();
    std::vector<bool> live(lines.size());
    for (const int index : tools.selection())
        live[index] = true;
    for (const int index : tools.pair()) {
        if (index >= 0)
            live[index] = true;
    }

    QPainter& painter = canvas.painter();
    const Viewport& view = canvas.viewport();
    if (canvas.look().interactive && lines.size() >= leastLinesCached) {
        const double ratio = painter.device()->devicePixelRatio();
        const StillKey key{view.screen,
                           view.corner,
                           view.scale,
                           canvas.unit(),
                           ratio,
                           &canvas.palette(),
                           tools.stillRevision(),
                           tools.finder().revision()};
        if (std::exchange(key_, key) != key) {
            still_ = QPixmap((view.screen.size() * ratio).toSize().expandedTo({1, 1}));
            still_.setDevicePixelRatio(ratio);
            still_.fill(Qt::transparent);
            QPainter into(&still_);
            into.setRenderHint(QPainter::Antialiasing);
            into.translate(-view.screen.topLeft());
            Canvas stillCanvas(into, view, canvas.look(), canvas.unit());
            paintStill(stillCanvas, tools, live);
        }
        painter.drawPixmap(view.screen.topLeft(), still_);
    } else {
        key_ = {};
        still_ = {};
        paintStill(canvas, tools, live);
    }

    const bool crowded = stillInView_.size() + tools.selection().size() > mostDetailedLines;
    detailed_ = crowded ? std::vector<int>() : stillInView_;
    if (tools.selection().size() <= mostDetailedLines)
        detailed_.insert(detailed_.end(), tools.selection().begin(), tools.selection().end());
    paintSelectionGlow(canvas, lines, tools.selection());
    paintLineSet(canvas, lines, tools.selection(),
                 canvas.look().interactive && crowded ? canvas.palette().accent : canvas.tint(Tint::Muted),
                 1);
    for (const int place : {0, 1}) {
        const int index = tools.pair()[place];
        if (index < 0)
            continue;
        paintLineSet(canvas, lines, std::array{index}, canvas.tint(pairTints[place]), 1.6);
        if (std::find(detailed_.begin(), detailed_.end(), index) == detailed_.end())
            detailed_.push_back(index);
    }
    paintMeetings(canvas, tools, live, true, crowded);
}

void LinePainter::paintStill(Canvas& canvas, LineTools& tools, const std::vector<bool>& live) {
    const Lines& lines = tools.lines();
    stillInView_.clear();
    for (int i = 0; i < std::ssize(lines); ++i) {
        const Line& line = lines[i];
        if (!live[i] && (canvas.viewport().screen.contains(canvas.map(line.a)) ||
                         canvas.viewport().clip(line.a, line.b, line.kind)))
            stillInView_.push_back(i);
    }
    const bool crowded = stillInView_.size() + tools.selection().size() > mostDetailedLines;
    paintLineSet(canvas, lines, stillInView_, inCrowd(canvas, Tint::Muted, crowded), crowded ? 0.6 : 1);
    paintMeetings(canvas, tools, live, false, crowded);
}

void paintWalls(Canvas& canvas, const Lines& walls, const LineTools& tools) {
    std::vector<int> all(tools.lines().size());
    std::iota(all.begin(), all.end(), 0);
    // After a rewind the run may have other walls than those being edited, which then show faintly.
    if (canvas.look().interactive && walls != tools.lines())
        paintLineSet(canvas, tools.lines(), all, withAlpha(canvas.tint(Tint::Wall), 0.3), 1);
    paintSelectionGlow(canvas, tools.lines(), tools.selection());
    all.resize(walls.size());
    std::iota(all.begin(), all.end(), 0);
    paintLineSet(canvas, walls, all, canvas.tint(Tint::Wall), 2);
}

} // namespace motionlab
