#include "ui/session/sketches/sketch_input.h"

#include <algorithm>

namespace motionlab {

void SketchInput::setButton(sketch::Input::Button button) {
    live_.button = button;
    if (button != sketch::Input::Button::None)
        unseen_.button = button;
}

void SketchInput::setKey(const sketch::Key& key, bool down) {
    std::erase(live_.keys, key);
    if (down) {
        live_.keys.push_back(key);
        unseen_.keys.push_back(key);
    }
}

void SketchInput::operate(sketch::Input::Control control) {
    std::erase_if(unseen_.controls, [&](const auto& other) { return other.index == control.index; });
    unseen_.controls.push_back(control);
}

sketch::Input SketchInput::next() const {
    sketch::Input input{live_.mouse, std::max(live_.button, unseen_.button), unseen_.wheel, live_.keys,
                        unseen_.controls};
    for (const sketch::Key& key : unseen_.keys)
        if (std::ranges::count(input.keys, key) == 0)
            input.keys.push_back(key);
    return input;
}

sketch::Input wanderingInput(int frame, Vec2 size, bool withKeys) {
    const double time = frame / 30.0;
    sketch::Input input{{std::round(size.x * (0.5 + 0.3 * std::sin(time))),
                         std::round(size.y * (0.5 + 0.25 * std::sin(1.7 * time)))}};
    if (constexpr int beat = 40; frame / beat % 2 == 1) {
        input.button = sketch::Input::Button::Left;
        if (withKeys)
            input.keys = {std::array{"ArrowRight", "a", "ArrowLeft", "b"}[frame / beat / 2 % 4]};
    }
    return input;
}

} // namespace motionlab
