#pragma once

#include "ui/paint/canvas/viewport.h"
#include "ui/widgets/lines/line_tools.h"

class QMouseEvent;

namespace motionlab {

// How the plane lies on the screen while something is pointed at.
struct PointerView {
    Viewport viewport;
    double unit = 1;
    // How near counts as on a handle, in pixels.
    double reach = 20;
    // 0 if no grid shows.
    double gridStep = 0;
};

// An end, or the middle of the whole.
Vec2 placeOf(const Line& line, LinePart::Which which);
QPointF keptWithin(QPointF position, const QRectF& area);

std::optional<LinePart> partAt(const LineTools& tools, const PointerView& view, QPointF position);

// One press of the pointer, until its release: it draws, places a point, parallel or perpendicular, moves an
// end or the selection, selects with a box, or moves the view.
class LineDrag {
public:
    enum class Kind : std::uint8_t { Draw, Construct, End, Move, Box, Pan };

    // A line that is drawn begins at `start`, if a click has put one.
    LineDrag(LineTools& tools, const PointerView& view, const QMouseEvent& press,
             std::optional<Vec2> start = {});

    void move(const PointerView& view, const QMouseEvent& event);
    void release(const PointerView& view);
    // Puts the lines back as they were.
    void cancel();

    [[nodiscard]] Kind kind() const { return kind_; }
    // As it was at the press.
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    [[nodiscard]] bool hasMoved() const { return moved_; }
    // Whether its release joined an end that was there before to another.
    [[nodiscard]] bool hasJoined() const { return joined_; }
    [[nodiscard]] const std::optional<Snap>& snap() const { return snap_; }
    [[nodiscard]] QRectF box() const { return QRectF(pressed_, position_).normalized(); }
    // False once something else, such as Undo, has changed the lines.
    [[nodiscard]] bool isCurrent() const { return tools_.sharedLines() == latest_; }

private:
    [[nodiscard]] Snapper snapper(const PointerView& view, Qt::KeyboardModifiers modifiers) const;
    void takeHold(const PointerView& view, LinePart part);
    bool startLine(const Snapper& snapper);
    void construct(const Snapper& snapper);
    void moveEnd(const Snapper& snapper, Vec2 position);
    void dropEnd();
    void moveSelection(const Snapper& snapper, Vec2 offset);
    void selectBox(const PointerView& view);
    void choosePairAtPress(const PointerView& view);

    LineTools& tools_;
    Kind kind_ = Kind::Pan;
    LinePen pen_;
    LinePart part_;
    // The lines that move with it, and so cannot catch it.
    std::vector<int> moving_;
    QPointF pressed_;
    QPointF position_;
    // From the pointer to the end that it holds, so that the end does not jump.
    Vec2 grip_;
    Box window_;
    Viewport viewport_;
    SharedLines before_;
    SharedLines latest_;
    EditGroup group_;
    std::optional<Snap> snap_;
    bool moved_ = false;
    bool joined_ = false;
};

} // namespace motionlab
