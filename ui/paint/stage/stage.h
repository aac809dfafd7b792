#pragma once

#include "ui/paint/shapes/shape_formulas.h"
#include "ui/paint/stage/line_painting.h"
#include "ui/session/player/player.h"

namespace motionlab {

// What a stage is a picture of.
struct Stage {
    const Activity& activity;
    const StepView& view;
    // The run's, unless it is being stepped line by line.
    const rule::Machine& machine;
    // What the path ahead assumes.
    rule::Input input;

    [[nodiscard]] const Lesson& lesson() const { return activity.lesson(); }
    [[nodiscard]] const Step& step() const { return activity.step(); }
    [[nodiscard]] Subject subject() const { return {activity, activity.run(), machine}; }
};

inline Stage stageOf(const Player& player) {
    return {player.activity(), player.view(), player.machine(), player.liveInput()};
}

// The part of the plane that is shown.
Box windowOf(const Stage& stage);
// The step's view, or else the stage, with room around it if it has walls to show.
Box framingOf(const Stage& stage);
// `target` is in units of about a screen pixel: scale the painter for a printer's finer ones.
Viewport viewportOf(const Stage& stage, const QRectF& target);

// What someone at work on a stage adds to it.
struct StageAids {
    std::optional<LineEditing> lines;
    std::function<void(Canvas&)> underLabels;
    std::function<void(Canvas&)> onTop;
    bool focused = false;
    // A widget's whole area, which is framed as the stage whatever the picture's shape.
    std::optional<QRectF> pane;
};

// On any device, with real shapes and text.
void paintStage(QPainter& painter, const QRectF& target, const StepState& state, const Look& look = {});
void paintStage(QPainter& painter, const Viewport& viewport, const Stage& stage, const Look& look,
                const StageAids& aids);

struct PlacedHandle {
    // Among the lesson's handles.
    int index = 0;
    const Handle* handle = nullptr;
    Vec2 at;
};

std::vector<PlacedHandle> placedHandles(const Stage& stage);
std::optional<PlacedHandle> placedHandle(const Stage& stage, int index);
// The nearest that is within `reach`.
std::optional<PlacedHandle> handleNear(const Stage& stage, Vec2 point, double reach);

} // namespace motionlab
