#include "core/sim/perform.h"

#include "core/lesson/switches.h"
#include "core/rule/work_limit.h"

namespace motionlab {
namespace {

class Performer {
public:
    explicit Performer(Activity& activity) : activity_(activity), input_{activity.machine().input().mouse} {}

    std::optional<Problem> perform(const Script& script, bool insideButton) {
        for (const Gesture& gesture : script) {
            const bool madeSense = act(gesture, insideButton);
            rule::WorkLimit::charge(10 * (std::ssize(activity_.text()) + std::ssize(*activity_.lines())));
            if (!mayGoOn())
                return activity_.lesson().locate(rule::WorkLimit::refusal(gesture.sourceLine));
            if (!madeSense)
                return activity_.lesson().locate(
                    {{TRANSLATABLE("core", "This step has no “%1” for the script to act on."),
                      {gesture.subject}},
                     {gesture.sourceLine}});
            if (gesture.kind == Gesture::Kind::Run && activity_.fault())
                break;
        }
        return std::nullopt;
    }

private:
    // Besides what the rule does, each frame and each gesture copies the machine.
    [[nodiscard]] bool mayGoOn() const {
        constexpr std::size_t leastCost = 500;
        rule::WorkLimit::charge(static_cast<std::int64_t>(leastCost + activity_.machine().bytes() / 4));
        return !rule::WorkLimit::passed();
    }

    bool act(const Gesture& gesture, bool insideButton) {
        const Lesson& lesson = activity_.lesson();
        switch (gesture.kind) {
        case Gesture::Kind::Run:
            for (int frames = 0; frames < gesture.count && mayGoOn() && activity_.advance(input_);)
                ++frames;
            return true;
        case Gesture::Kind::Set:
            activity_.adjust({gesture.subject, gesture.value});
            return activity_.machine().get(gesture.subject).has_value();
        case Gesture::Kind::Drag: return drag(gesture);
        case Gesture::Kind::Press: input_.mousePressed = true; [[fallthrough]];
        case Gesture::Kind::Move: input_.mouse = std::get<Vec2>(gesture.value); return true;
        case Gesture::Kind::Release: input_.mousePressed = false; return true;
        case Gesture::Kind::Keys: {
            const rule::Input pointer = std::exchange(input_, gesture.keys);
            input_.mouse = pointer.mouse;
            input_.mousePressed = pointer.mousePressed;
            return true;
        }
        case Gesture::Kind::Line: return putLine(gesture);
        case Gesture::Kind::Switch:
            activity_.setText(
                withSwitch(lesson, activity_.text(), gesture.subject, std::get<bool>(gesture.value)));
            return lesson.hasSwitch(gesture.subject);
        case Gesture::Kind::Button: {
            const Button* button = lesson.button(gesture.subject);
            return button && !insideButton && !perform(button->script, true);
        }
        case Gesture::Kind::Replace: return replace(gesture);
        case Gesture::Kind::Rule: {
            const Result<rule::SharedProgram> program =
                stepProgram(lesson, activity_.step(), gesture.subject);
            if (program)
                activity_.setText((*program)->source);
            return static_cast<bool>(program);
        }
        case Gesture::Kind::Reset: activity_.restart(); return true;
        }
        return false;
    }

    bool drag(const Gesture& gesture) {
        const Handle* handle = activity_.lesson().handle(gesture.subject);
        if (handle)
            activity_.dragHandle(*handle, std::get<Vec2>(gesture.value));
        return handle != nullptr;
    }

    bool putLine(const Gesture& gesture) {
        Lines lines = *activity_.lines();
        Line& line = gesture.count <= std::ssize(lines) ? lines[gesture.count - 1] : lines.emplace_back();
        line = {gesture.line.a, gesture.line.b, gesture.line.kind,
                gesture.line.name.empty() ? line.name : gesture.line.name};
        activity_.setLines(std::make_shared<const Lines>(std::move(lines)));
        return true;
    }

    bool replace(const Gesture& gesture) {
        std::string text = activity_.text();
        const std::size_t place = text.find(gesture.subject);
        if (place != std::string::npos)
            activity_.setText(text.replace(place, gesture.subject.size(), gesture.replacement));
        return place != std::string::npos;
    }

    Activity& activity_;
    rule::Input input_;
};

} // namespace

std::optional<Problem> perform(const Script& script, Activity& activity) {
    const rule::WorkLimit limit;
    return Performer(activity).perform(script, false);
}

} // namespace motionlab
