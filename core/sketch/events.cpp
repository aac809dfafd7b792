#include "core/sketch/running.h"

namespace motionlab::sketch {
namespace {

namespace given = library::slot;

// What a key is in each.
struct KeyCodes {
    std::string_view word;
    std::string_view key;
    int scriptCode;
    int javaCode;
    // Processing's `key`.
    char16_t letter;
};

constexpr char16_t coded = 0xFFFF;
constexpr std::array<KeyCodes, 13> namedKeys{{{"left", "ArrowLeft", 37, 37, coded},
                                              {"up", "ArrowUp", 38, 38, coded},
                                              {"right", "ArrowRight", 39, 39, coded},
                                              {"down", "ArrowDown", 40, 40, coded},
                                              {"shift", "Shift", 16, 16, coded},
                                              {"control", "Control", 17, 17, coded},
                                              {"alt", "Alt", 18, 18, coded},
                                              {"space", " ", 32, 32, ' '},
                                              {"enter", "Enter", 13, 10, '\n'},
                                              {"tab", "Tab", 9, 9, '\t'},
                                              {"backspace", "Backspace", 8, 8, '\b'},
                                              {"delete", "Delete", 46, 127, 127},
                                              {"escape", "Escape", 27, 27, 27}}};

KeyCodes codesOf(const Key& key) {
    if (const auto named = std::ranges::find(namedKeys, key, &KeyCodes::key); named != namedKeys.end())
        return *named;
    const char16_t letter = vm::text::fromUtf8(key + " ")[0];
    const int code = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
    const std::size_t sign = std::string_view(";=,-./`").find(key);
    return {{}, key, sign == std::string_view::npos ? code : 186 + static_cast<int>(sign), code, letter};
}

class Events {
public:
    explicit Events(Running& run) : run_(run), slots_(run.state.slots), java_(run.world.isJava()) {}

    void pointer(const Input& before, const Input& now) {
        const bool wasDown = before.button != Input::Button::None;
        const bool isDown = now.button != Input::Button::None;
        // When it first appears, it has not moved there.
        const Vec2 from = run_.state.frame == 1 ? now.mouse : before.mouse;
        for (const auto& [slot, number] : {std::pair(given::mouseX, now.mouse.x),
                                           {given::mouseY, now.mouse.y},
                                           {given::pmouseX, from.x},
                                           {given::pmouseY, from.y},
                                           {given::movedX, now.mouse.x - from.x},
                                           {given::movedY, now.mouse.y - from.y}})
            slots_[slot] = java_ ? vm::saturated<int>(number) : number;
        if (isOver(from) != isOver(now.mouse))
            send(isOver(from) ? "mouseExited" : "mouseEntered");
        if (from != now.mouse)
            send(wasDown ? "mouseDragged" : "mouseMoved", wasDown ? "touchMoved" : "");
        if (wasDown && now.button != before.button) {
            setButton(before.button, false);
            send("mouseReleased", "touchEnded");
            if (!java_ || now.mouse == run_.state.pressedAt)
                click();
        }
        if (isDown && now.button != before.button) {
            run_.state.pressedAt = now.mouse;
            setButton(now.button, true);
            send("mousePressed", "touchStarted");
        }
        if (now.wheel != 0)
            send("mouseWheel", "", now.wheel);
    }

    void keys(const Input& before, const Input& now) {
        for (const Key& key : before.keys) {
            if (std::ranges::count(now.keys, key) == 0) {
                run_.world.keysDown.erase(codesOf(key).scriptCode);
                setKey(key, java_ && !run_.world.keysDown.empty());
                send("keyReleased");
            }
        }
        for (const Key& key : now.keys) {
            if (std::ranges::count(before.keys, key) == 0) {
                const KeyCodes codes = codesOf(key);
                run_.world.keysDown.insert(codes.scriptCode);
                setKey(key, true);
                send("keyPressed");
                if (java_ ? codes.letter != coded : codes.word.empty() || key == " " || key == "Enter")
                    send("keyTyped");
                run_.world.exited |= java_ && slots_[given::key] == Value(27.0);
            }
        }
    }

private:
    [[nodiscard]] bool isOver(Vec2 point) const {
        const drawing::Drawing& canvas = run_.world.surfaces.front().drawing;
        return point.x >= 0 && point.y >= 0 && point.x < canvas.width && point.y < canvas.height;
    }

    void click() {
        constexpr double longestPause = 500;
        send("mouseClicked");
        const bool isSecond = run_.world.millis - run_.state.clickedAt < longestPause;
        run_.state.clickedAt = isSecond ? -vm::infinity : run_.world.millis;
        if (isSecond)
            send("doubleClicked");
    }

    Value text(std::string_view bytes) { return vm::text::make(run_.state.heap, vm::text::fromUtf8(bytes)); }
    [[nodiscard]] Value truth(bool holds) const {
        return java_ ? Value::whole(holds) : Value::boolean(holds);
    }

    void setButton(Input::Button button, bool down) {
        const library::Constant& constant = library::constants(run_.unit.dialect)
                                                .at(button == Input::Button::Left    ? "LEFT"
                                                    : button == Input::Button::Right ? "RIGHT"
                                                                                     : "CENTER");
        slots_[given::mouseButton] = java_ ? constant.number : text(constant.text);
        slots_[given::mousePressed] = truth(down);
        run_.enter("$buttons");
    }

    void setKey(const Key& key, bool held) {
        const KeyCodes codes = codesOf(key);
        slots_[given::key] = java_ ? Value::whole(codes.letter) : text(key);
        slots_[given::keyCode] = Value::whole(java_ ? codes.javaCode : codes.scriptCode);
        slots_[given::keyPressed] = truth(held);
    }

    // p5 calls the second if the sketch lacks the first.
    void send(std::string_view event, std::string_view otherwise = {}, int notches = 0) {
        const auto description = [&] { return std::array{text(event), Value::whole(notches)}; };
        run_.enter("$tellCanvas", description());
        const std::string_view title = run_.has(event) ? event : otherwise;
        if (!run_.has(title))
            return;
        const int maker = run_.unit.entrances.find(title)->second.eventMaker;
        run_.enter(title, std::array{maker >= 0 ? run_.vm.call(maker, vm::undefined, description())
                                                : run_.enter("$event", description())});
    }

    Running& run_;
    std::vector<Value>& slots_;
    bool java_;
};

} // namespace

std::optional<Key> keyCalled(std::string_view word) {
    if (vm::text::fromUtf8(word).size() == 1)
        return Key(word);
    const auto named = std::ranges::find_if(namedKeys, [&](const KeyCodes& codes) {
        return std::ranges::equal(codes.word, word, {}, {},
                                  [](char letter) { return static_cast<char>(letter | 0x20); });
    });
    return named == namedKeys.end() ? std::nullopt : std::optional(Key(named->key));
}

std::vector<std::string> keyWords() {
    std::vector<std::string> all(namedKeys.size());
    std::ranges::transform(namedKeys, all.begin(), &KeyCodes::word);
    return all;
}

void handleInput(Running& run, const Input& input) {
    const Input before = std::exchange(run.state.input, input);
    Events events(run);
    events.pointer(before, input);
    events.keys(before, input);
    for (const Input::Control& control : input.controls)
        run.enter("$operate", std::array<Value, 2>{Value::whole(control.index),
                                                   std::isfinite(control.value) ? control.value : 0});
}

} // namespace motionlab::sketch
