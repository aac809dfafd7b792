#include "core/sketch/generate/unit.h"

#include "core/text/strings.h"

#include <algorithm>

namespace motionlab::sketch {

const std::vector<std::string>& eventNames(Dialect dialect) {
    const std::string common =
        "setup draw mousePressed mouseReleased mouseClicked mouseMoved mouseDragged mouseWheel keyPressed keyReleased keyTyped ";
    static const std::array names{
        words(common + "settings mouseEntered mouseExited"),
        words(common + "preload doubleClicked touchStarted touchMoved touchEnded windowResized")};
    return names[dialect == Dialect::P5];
}

void noteMisspeltEvent(Unit& unit, const Token& title) {
    std::vector<std::string> missing = eventNames(unit.dialect);
    if (std::ranges::count(missing, title.text) > 0)
        return;
    std::erase_if(missing, [&](const std::string& event) { return unit.entrances.contains(event); });
    if (const std::optional<std::string> meant = nearestName(title.text, missing))
        unit.notes.push_back(
            {{TRANSLATABLE("core", "Nothing calls “%1”, so it never runs. Did you mean “%2”?"),
              {title.text, *meant}},
             title.place});
}

void noteHiddenVariable(Unit& unit, const Token& local) {
    unit.notes.push_back(
        {{TRANSLATABLE(
              "core",
              "This makes a second “%1” that lasts only inside setup, and leaves the one at the top as it was. To set that one, leave out the word before it: %1 = …"),
          {local.text}},
         local.place});
}

Message unknownName(const std::string& title, const std::vector<std::string>& known,
                    std::string_view otherwise) {
    // Any one letter is close to any other.
    const std::optional<std::string> nearest = title.size() > 1 ? nearestName(title, known) : std::nullopt;
    if (nearest && *nearest != title)
        return {TRANSLATABLE("core", "“%1” is not known here. Did you mean “%2”?"), {title, *nearest}};
    return {otherwise, {title}};
}

std::string unusedKey(const std::vector<std::string>& keys, const std::string& key) {
    const auto others = std::ranges::count_if(
        keys, [&](const std::string& other) { return other.starts_with(key) && other[key.size()] == '#'; });
    return key + '#' + std::to_string(others);
}

} // namespace motionlab::sketch
