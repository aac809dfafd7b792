#pragma once

#include "core/math/crossings.h"
#include "ui/paint/canvas/canvas.h"
#include "ui/session/lines/line_selection.h"
#include "ui/session/lines/pair_reading.h"

#include <QPixmap>

namespace motionlab {

// On screen, the lines and meetings that a drag cannot move are kept as a picture.
struct StillLines {
    struct Key {
        QRectF screen;
        Vec2 corner;
        double scale = 0;
        double unit = 0;
        double pixelRatio = 0;
        const Palette* palette = nullptr;
        int lines = 0;
        int crossings = 0;
        Manner manner;

        bool operator==(const Key&) const = default;
    };

    Key key;
    QPixmap picture;
    std::vector<int> inView;
};

// The lines as they are being edited.
struct LineEditing {
    const Lines& lines;
    const LineSelection& selection;
    std::span<const Crossing> crossings;
    StillLines& still;
    // The rest matters only to an interactive look.
    int crossingsRevision = 0;
    std::optional<LinePart> hovered;
    bool dragging = false;
    bool byKeyboard = false;
    // paintStage() sets these two.
    Manner manner;
    Box window;

    // A board's figure for a slide does not show what happens to be selected.
    [[nodiscard]] bool showsPair(const Canvas& canvas) const {
        return !manner.isBoard || canvas.look().interactive;
    }
    [[nodiscard]] Tint tintOf(const Canvas& canvas, int line) const;
};

// The editor's lines and all their meetings. Returns those that are few enough for paintLineDetails().
std::vector<int> paintEditorLines(Canvas& canvas, const LineEditing& editing);
// Their names and ends, and the pair's verdict.
void paintLineDetails(Canvas& canvas, const LineEditing& editing, const std::vector<int>& detailed);

void paintWalls(Canvas& canvas, const Lines& walls, const LineEditing& editing);

} // namespace motionlab
