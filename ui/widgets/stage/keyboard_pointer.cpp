#include "ui/widgets/stage/keyboard_pointer.h"

#include "ui/paint/shapes/paint_shapes.h"
#include "ui/paint/stage/stage.h"

namespace motionlab {

Vec2 KeyboardPointer::position() const {
    if (position_)
        return *position_;
    const std::vector<GrabArea> areas = grabAreas(stageOf(player_).subject());
    return areas.empty() ? player_.liveInput().mouse : areas.front().centre;
}

void KeyboardPointer::moveTo(Vec2 position) {
    position_ = position;
    player_.movePointer(position);
}

void KeyboardPointer::press() {
    moveTo(position());
    player_.setPressed(true);
    pressed_ = true;
}

void KeyboardPointer::release() {
    if (pressed_ && aim_ != Vec2{}) {
        // The player keeps a press for the next frame however short it was.
        player_.setPressed(false);
        player_.movePointer(position() + aim_);
        player_.setPressed(true);
    }
    cancel();
}

void KeyboardPointer::cancel() {
    if (pressed_)
        player_.setPressed(false);
    pressed_ = false;
    aim_ = {};
    position_.reset();
}

} // namespace motionlab
