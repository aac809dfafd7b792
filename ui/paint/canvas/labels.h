#pragma once

#include "core/math/vec.h"

#include <QColor>
#include <QLineF>
#include <QRectF>
#include <QString>

#include <optional>
#include <vector>

namespace motionlab {

struct Label {
    // Plain text, of one line or more.
    QString text;
    // What it names, on the stage.
    Vec2 at;
    QColor colour;
    // The side that it prefers. Zero is right on the spot.
    Vec2 side{1, -1};
    // How far to keep from `at`, in pixels of the screen.
    double clearance = 0;
    double size = 1;
    bool bold = true;
    // Higher ones choose their places first.
    int priority = 0;
    // Left out rather than moved, as a number on an axis must be.
    bool fixed = false;
    // The text is maths text, with its markup.
    bool isMaths = false;
};

// Finds places for labels, in the screen's coordinates. They never overlap one another or leave the
// bounds, and they keep off the drawing where they can.
class LabelLayout {
public:
    explicit LabelLayout(const QRectF& bounds) : bounds_(bounds) {}

    // No label will cover this.
    void reserve(const QRectF& area) { taken_.push_back(area); }
    // A label covers these only if nowhere near is free.
    void avoid(const QLineF& line);
    void avoid(QPointF centre, double radius);

    // Labels then try twice as many sides, and go further sooner than cover a line or stand by another's
    // point.
    void shunLines() { shunsLines_ = true; }
    [[nodiscard]] bool shunsLines() const { return shunsLines_; }
    [[nodiscard]] bool isFree(const QRectF& area) const;
    [[nodiscard]] int linesUnder(const QRectF& area) const;
    // Takes the best free place, if there is any.
    std::optional<QRectF> place(QSizeF size, QPointF anchor, Vec2 side, double clearance);
    // Takes the place on that side, or none.
    std::optional<QRectF> placeExactly(QSizeF size, QPointF anchor, Vec2 side, double clearance);
    [[nodiscard]] const std::vector<QRectF>& taken() const { return taken_; }

private:
    struct Circle {
        QPointF centre;
        double radius = 0;
    };

    [[nodiscard]] int circlesUnder(const QRectF& area, std::optional<QPointF> besides = {}) const;
    [[nodiscard]] QRectF keptInside(QRectF area) const;

    QRectF bounds_;
    bool shunsLines_ = false;
    std::vector<QRectF> taken_;
    std::vector<QLineF> lines_;
    std::vector<Circle> circles_;
};

} // namespace motionlab
