#pragma once

#include "ui/session/player/player.h"

#include <QWidget>

namespace motionlab {

class Banner;
class LineTools;
class OverlayBar;
class SceneStack;
class StepDots;
class TimelineBar;

// The stage, with the lesson's title and steps, and the bars that suit the step, around it.
class StagePane : public QWidget {
    Q_OBJECT
public:
    StagePane(Player& player, LineTools& lineTools, QWidget* parent = nullptr);

    [[nodiscard]] StepDots& steps() const { return *steps_; }
    [[nodiscard]] Banner& banner() const { return *banner_; }
    [[nodiscard]] OverlayBar& overlays() const { return *overlays_; }
    [[nodiscard]] SceneStack& stage() const { return *stage_; }
    [[nodiscard]] TimelineBar& timeline() const { return *timeline_; }

private:
    StepDots* steps_;
    Banner* banner_;
    OverlayBar* overlays_;
    SceneStack* stage_;
    TimelineBar* timeline_;
    QWidget* lineBar_ = nullptr;
};

} // namespace motionlab
