#include "core/rule/events.h"

#include "core/text/strings.h"

#include <algorithm>

namespace motionlab::rule {

std::optional<Problem> idleEvent(const Node& function, const Syntax& syntax) {
    const auto among = [&](std::string_view names) {
        return std::ranges::count(words(names), function.text()) > 0;
    };
    const std::string frame = syntax.frameFunction() ? syntax.frameFunction()->text() : "frame";
    const auto advice = [&](std::string_view pattern, const char* condition = "", const char* held = "") {
        return Problem{{pattern, {function.text(), frame, condition, held}}, function.token->place};
    };
    constexpr std::string_view onChange = TRANSLATABLE(
        "core",
        "“%1” would never run, because a rule has no events. Put “let was = false;” at the top, and this in %2: if (%3) %1(); was = %4;");
    constexpr std::string_view whileTrue = TRANSLATABLE(
        "core", "“%1” would never run, because a rule has no events. Put this in %2: if (%3) %1();");
    if (among("mousePressed touchStarted onMouseDown"))
        return advice(onChange, "mousePressed && !was", "mousePressed");
    if (among("mouseReleased mouseClicked touchEnded onMouseUp"))
        return advice(onChange, "was && !mousePressed", "mousePressed");
    if (among("keyPressed keyTyped onKeyDown"))
        return advice(onChange, "keyUp && !was", "keyUp");
    if (among("keyReleased onKeyUp"))
        return advice(onChange, "was && !keyUp", "keyUp");
    if (among("mouseDragged touchMoved"))
        return advice(whileTrue, "mousePressed && mouse != pmouse");
    if (among("mouseMoved onMouseMove"))
        return advice(whileTrue, "!mousePressed && mouse != pmouse");
    if (among(
            "draw onEnterFrame preload settings doubleClicked mouseWheel mouseEntered mouseExited touchCancelled "
            "windowResized windowMoved focusGained focusLost deviceMoved deviceTurned deviceShaken"))
        return advice(TRANSLATABLE(
            "core",
            "“%1” would never run: only setup and %2 run by themselves. Call it from one of them, or delete it."));
    return std::nullopt;
}

} // namespace motionlab::rule
