#pragma once

#include "ui/paint/canvas/labels.h"
#include "ui/paint/canvas/viewport.h"
#include "ui/paint/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <span>

namespace motionlab {

struct Look {
    const Palette* palette = &colours();
    // Thicker lines and larger type, for presenting.
    double emphasis = 1;
    // Hover, focus and hints. Off for export and print.
    bool interactive = false;
};

struct Ink {
    QColor colour;
    // 1 is an ordinary line, and 0 none.
    double thickness = 1;
    bool dashed = false;
    // How strongly the inside of a closed shape is coloured, from 0 to 1.
    double fill = 0;
};

enum class GripState : std::uint8_t { Idle, Hovered, Held };

// Paints in the stage's coordinates. Strokes and type are sized for the screen: they grow with the
// stage's size there, the emphasis and the user's text size, but not with the lesson's units.
class Canvas {
public:
    // A `unit` of 0 is worked out from the viewport.
    Canvas(QPainter& painter, const Viewport& viewport, const Look& look, double unit = 0);

    // It stays in the screen's coordinates.
    [[nodiscard]] QPainter& painter() const { return painter_; }
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    [[nodiscard]] const Look& look() const { return look_; }
    [[nodiscard]] const Palette& palette() const { return *look_.palette; }
    [[nodiscard]] const QColor& tint(Tint tint) const { return palette().tint(tint); }
    [[nodiscard]] QPointF map(Vec2 point) const { return viewport_.toScreen(point); }

    // About one pixel on a stage of ordinary size. Multiply every size on the screen by it.
    [[nodiscard]] double unit() const { return unit_; }
    static double unitFor(const Viewport& viewport, double emphasis);
    // That many of unit() as a length on the stage.
    [[nodiscard]] double onStage(double units) const { return units * unit_ / viewport_.scale; }
    [[nodiscard]] QPen pen(const Ink& ink) const;
    [[nodiscard]] QFont font(double size = 1, bool bold = false) const;
    [[nodiscard]] QFont formulaFont(double size = 1) const;

    // In the screen's coordinates.
    void path(const QPainterPath& path, const QPen& pen, const QBrush& brush = {});

    // These three are clipped first, so they may reach any distance beyond the view.
    void line(Vec2 a, Vec2 b, const Ink& ink, LineKind kind = LineKind::Segment);
    void arrow(Vec2 from, Vec2 to, const Ink& ink);
    // A point that is not finite leaves a gap.
    void polyline(std::span<const Vec2> points, const Ink& ink);
    void polygon(std::span<const Vec2> points, const Ink& ink);
    void circle(Vec2 centre, double radius, const Ink& ink);
    void circle(Vec2 centre, double radius, const QPen& pen, const QBrush& brush);
    // These have their size in unit()s.
    void dot(Vec2 at, const QColor& colour, double radius = 5, bool hollow = false);
    void cross(Vec2 at, const QColor& colour, double radius = 8);
    // Something that can be dragged, and the mark of the keyboard's focus.
    void grip(Vec2 at, const QColor& colour, GripState state = GripState::Idle);
    void focusRing(Vec2 at, double radius = 19);
    // A panel for text, in the screen's coordinates. Labels keep off it.
    void card(const QRectF& area);
    // Says what can be done, in a bubble beside a point of the screen. `inviting` gives it the accent's
    // colour.
    void hint(const QString& text, QPointF anchor, Vec2 side, double clearance, bool inviting = false);

    // Queued until paintLabels(). One with no free place, or about something out of view, is left out.
    void label(Label label);
    void paintLabels();
    [[nodiscard]] LabelLayout& layout() { return layout_; }

private:
    void screenCircle(QPointF centre, double radius, const QPen& pen, const QBrush& brush);
    void paintLabel(const Label& label);

    QPainter& painter_;
    Viewport viewport_;
    Look look_;
    double unit_;
    LabelLayout layout_;
    std::vector<Label> labels_;
};

// `amount` of the way from one colour to the other.
QColor mixed(const QColor& from, const QColor& to, double amount);

} // namespace motionlab
