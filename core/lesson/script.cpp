#include "core/lesson/script.h"

#include "core/text/numbers.h"
#include "core/text/strings.h"

#include <algorithm>
#include <array>

namespace motionlab {
namespace {

constexpr int longestScriptedRun = 20'000;

// In the order of Gesture::Kind.
constexpr std::array<std::string_view, 13> gestureExamples{
    "run 30",        "set gravity 2",      "drag tip 300 200",
    "press 320 240", "move 400 200",       "release",
    "keys left up",  "line 2 0 0 100 50",  "switch gravity off",
    "button moon",   "replace old => new", "rule fixed.js",
    "reset"};

// The first word, and the rest.
std::pair<std::string_view, std::string_view> firstWord(std::string_view text) {
    const std::size_t gap = std::min(text.find_first_of(" \t"), text.size());
    return {text.substr(0, gap), trimmed(text.substr(gap))};
}

bool readCount(std::string_view text, int least, Gesture& gesture) {
    const double count = parseNumber(text).value_or(-1);
    if (count < least || count > longestScriptedRun || count != std::floor(count))
        return false;
    gesture.count = static_cast<int>(count);
    return true;
}

template <typename Found, typename Target>
bool take(const Found& found, Target& target) {
    if (found)
        target = *found;
    return static_cast<bool>(found);
}

bool readOperands(std::string_view operands, Gesture& gesture) {
    const auto [first, rest] = firstWord(operands);
    const auto point = [&](std::string_view text) {
        return take(parseValue(text), gesture.value) && std::holds_alternative<Vec2>(gesture.value);
    };
    gesture.subject = first;
    switch (gesture.kind) {
    case Gesture::Kind::Run: return readCount(operands, 0, gesture);
    case Gesture::Kind::Set: return take(parseValue(rest), gesture.value);
    case Gesture::Kind::Drag: return point(rest);
    case Gesture::Kind::Press:
    case Gesture::Kind::Move: return point(operands);
    case Gesture::Kind::Release:
    case Gesture::Kind::Reset: return operands.empty();
    case Gesture::Kind::Keys: return take(parseKeys(operands, 0), gesture.keys);
    case Gesture::Kind::Line: return readCount(first, 1, gesture) && take(parseLine(rest, 0), gesture.line);
    case Gesture::Kind::Switch: gesture.value = rest == "on"; return rest == "on" || rest == "off";
    case Gesture::Kind::Button:
    case Gesture::Kind::Rule: return !first.empty() && rest.empty();
    case Gesture::Kind::Replace: break;
    }
    const std::size_t arrow = operands.find("=>");
    if (arrow == std::string_view::npos || arrow == 0)
        return false;
    gesture.subject = trimmed(operands.substr(0, arrow));
    gesture.replacement = trimmed(operands.substr(arrow + 2));
    return true;
}

Result<Gesture> parseGesture(std::string_view text, int line) {
    const auto [verb, operands] = firstWord(text);
    std::vector<std::string> verbs;
    verbs.reserve(gestureExamples.size());
    for (const std::string_view example : gestureExamples)
        verbs.emplace_back(firstWord(example).first);
    const auto kind = std::ranges::find(verbs, verb) - verbs.begin();
    if (kind == std::ssize(verbs))
        return unknownWord(verb, verbs, line);
    Gesture gesture{.kind = static_cast<Gesture::Kind>(kind), .sourceLine = line};
    if (!readOperands(operands, gesture))
        return notLike(text, gestureExamples[kind], line);
    return gesture;
}

// The rule's own semicolons stand in a `replace`, so it ends only at one that another gesture follows.
std::size_t endOfGesture(std::string_view script) {
    std::size_t end = script.find(';');
    if (script.starts_with("replace ")) {
        for (end = script.find(';', script.find("=>")); end != std::string_view::npos;
             end = script.find(';', end + 1)) {
            const std::string_view next = trimmed(script.substr(end + 1));
            if (next.starts_with("replace ") || parseGesture(trimmed(next.substr(0, next.find(';'))), 0))
                break;
        }
    }
    return std::min(end, script.size());
}

} // namespace

Result<Script> parseScript(const std::vector<Entry>& entries) {
    Script script;
    for (const Entry& entry : entries) {
        for (std::string_view rest = trimmed(entry.value); !rest.empty();) {
            const std::size_t end = endOfGesture(rest);
            Result<Gesture> gesture = parseGesture(trimmed(rest.substr(0, end)), entry.line);
            if (!gesture)
                return gesture.problem();
            script.push_back(std::move(*gesture));
            rest = trimmed(rest.substr(std::min(end + 1, rest.size())));
        }
    }
    return script;
}

std::optional<std::vector<double>> parseNumbers(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string& word : words(text)) {
        if (!take(parseNumber(word), numbers.emplace_back()))
            return std::nullopt;
    }
    return numbers;
}

std::optional<rule::Value> parseValue(std::string_view text) {
    const std::string plain = foldWidth(text);
    text = trimmed(plain);
    if (text == "true" || text == "false")
        return text == "true";
    if (text.starts_with("vec"))
        text.remove_prefix(3);
    if (text.starts_with('(') && text.ends_with(')'))
        text = text.substr(1, text.size() - 2);
    const std::vector<double> n = parseNumbers(text).value_or(std::vector<double>{});
    switch (n.size()) {
    case 1: return n[0];
    case 2: return Vec2{n[0], n[1]};
    case 3: return Vec3{n[0], n[1], n[2]};
    default: return std::nullopt;
    }
}

Result<rule::Input> parseKeys(std::string_view text, int line) {
    const std::vector<std::string> names{"left", "right", "up", "down"};
    rule::Input input;
    const std::array keys{&input.keyLeft, &input.keyRight, &input.keyUp, &input.keyDown};
    for (const std::string& word : words(text)) {
        const auto key = std::ranges::find(names, word);
        if (key == names.end())
            return unknownWord(word, names, line);
        *keys[key - names.begin()] = true;
    }
    return input;
}

Result<Line> parseLine(std::string_view text, int line) {
    const std::vector<std::string> kinds{"segment", "ray", "line"};
    const std::vector<std::string> parts = words(text);
    Line result;
    std::size_t next = 0;
    for (double* coordinate : {&result.a.x, &result.a.y, &result.b.x, &result.b.y}) {
        if (next == parts.size() || !take(parseNumber(parts[next++]), *coordinate))
            return notLike(text, "0 0 100 50 segment A", line);
    }
    if (const auto kind = next < parts.size() ? std::ranges::find(kinds, parts[next]) : kinds.end();
        kind != kinds.end()) {
        result.kind = static_cast<LineKind>(kind - kinds.begin());
        ++next;
    }
    for (; next < parts.size(); ++next)
        result.name += (result.name.empty() ? "" : " ") + parts[next];
    return result;
}

} // namespace motionlab
