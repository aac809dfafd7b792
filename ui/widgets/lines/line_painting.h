#pragma once

#include "ui/paint/canvas/canvas.h"
#include "ui/widgets/lines/line_tools.h"

#include <QPixmap>

namespace motionlab {

// Up to this many lines in view are painted in full, with handles and names.
inline constexpr std::size_t mostDetailedLines = 40;

// Paints the editor's lines and all their meetings. On screen, those that a drag cannot move are kept
// as a picture.
class LinePainter {
public:
    void paint(Canvas& canvas, LineTools& tools);

    // The lines in view, as of the last paint(), if they are few enough to be detailed.
    [[nodiscard]] const std::vector<int>& detailed() const { return detailed_; }

private:
    struct StillKey {
        QRectF screen;
        Vec2 corner;
        double scale = 0;
        double unit = 0;
        double pixelRatio = 0;
        const Palette* palette = nullptr;
        int lines = 0;
        int crossings = 0;

        bool operator==(const StillKey&) const = default;
    };

    void paintStill(Canvas& canvas, LineTools& tools, const std::vector<bool>& live);

    StillKey key_;
    QPixmap still_;
    std::vector<int> stillInView_;
    std::vector<int> detailed_;
};

void paintWalls(Canvas& canvas, const Lines& walls, const LineTools& tools);

} // namespace motionlab
