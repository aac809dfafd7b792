#pragma once

#include "core/drawing/drawing.h"

#include <cmath>

namespace motionlab {

// Where Java puts a point of an outline. What rounding has left just short of an edge counts as on it.
inline double pixelMiddle(double place) {
    return std::floor(place + 1e-9) + 0.5;
}

// Paints what sketches draw by the thousand, circles, lines and upright rectangles, straight into the pixels.
class QuickShapes {
public:
    QuickShapes(const drawing::Drawing& drawing, drawing::Bitmap& bitmap)
        : snaps_(drawing.snapsStrokes), bitmap_(bitmap) {}

    // False if it is anything else.
    bool paint(const drawing::Command& command);

private:
    struct Edges {
        double left = 0;
        double top = 0;
        double right = 0;
        double bottom = 0;
    };

    // What lies within `outer` and not within `inner` of the centre.
    void ring(double x, double y, double outer, double inner, drawing::Colour colour);
    // A browser gives a thin line one pixel's ink for each row or column, so that it is lighter aslant.
    [[nodiscard]] bool isHairline(double halfWidth) const { return !snaps_ && halfWidth < 0.5 + 1e-9; }
    // With round ends. False if it is too short or too long for this.
    bool line(const drawing::Command& command);
    void frame(const Edges& outer, const Edges& inner, drawing::Colour colour);

    bool snaps_;
    drawing::Bitmap& bitmap_;
    // The square of each column's distance from a ring's centre.
    std::vector<float> columns_;
};

} // namespace motionlab
