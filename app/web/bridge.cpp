#include "app/web/bridge.h"

#include <emscripten/bind.h>

#include <map>

namespace motionlab::web {
namespace {

auto& listeners() {
    static std::map<std::string, std::function<bool(const Js&)>> all;
    return all;
}

bool tell(const std::string& message, const Js& detail) {
    // A copy, since a listener may put another in its own place.
    const auto listener = listeners()[message];
    return listener && listener(detail);
}

} // namespace

Js script(const char* name) {
    return Js::module_property("scripts")[name];
}

void answer(const std::string& message, std::function<bool(const Js&)> listener) {
    listeners()[message] = std::move(listener);
}

void listen(const std::string& message, const std::function<void(const Js&)>& listener) {
    answer(message, [listener](const Js& detail) {
        listener(detail);
        return true;
    });
}

EMSCRIPTEN_BINDINGS(motionlab) {
    emscripten::function("tell", tell);
}

} // namespace motionlab::web
