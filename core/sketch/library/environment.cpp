#include "core/sketch/library/surface.h"
#include "core/sketch/parse/limits.h"

#include <chrono>

// The canvas's size, time, keys and printing.
namespace motionlab::sketch::library {
namespace {

std::chrono::sys_seconds secondsAt(double milliseconds) {
    constexpr double furthest = 1e14;
    return std::chrono::sys_seconds(std::chrono::seconds(
        vm::saturated<std::int64_t>(std::floor(std::clamp(milliseconds, -furthest, furthest) / 1000))));
}

// Of the year, month, day, hour, minute, second and weekday.
int timePart(double milliseconds, int part) {
    using namespace std::chrono;
    const sys_days today = floor<days>(secondsAt(milliseconds));
    const year_month_day date(today);
    const auto second = static_cast<unsigned>((secondsAt(milliseconds) - today).count());
    const std::array parts{static_cast<unsigned>(static_cast<int>(date.year())),
                           static_cast<unsigned>(date.month()),
                           static_cast<unsigned>(date.day()),
                           second / 3600,
                           second / 60 % 60,
                           second % 60,
                           weekday(today).c_encoding()};
    return static_cast<int>(parts[static_cast<std::size_t>(part) % parts.size()]);
}

// Sixty sixtieths can add up to just under a whole.
double wholeMillis(const Call& c) {
    return std::floor(worldOf(c).millis + 1e-6);
}

double now(const Call& c) {
    return worldOf(c).clock + wholeMillis(c);
}

void print(const Call& c) {
    std::string& printed = worldOf(c).printed;
    printed += vm::text::toUtf8(c.text(0));
    c.vm.charge(500);
    if (printed.size() > limits::printed)
        throw vm::Fault{
            vm::Cause::Stopped,
            {TRANSLATABLE("core", "This has printed more than %1 MB in one frame. Check that its loop ends."),
             {std::to_string(limits::printed / 1'000'000)}}};
}

std::vector<Value> rowsOf(const Call& c) {
    const std::u16string text = c.text(0);
    c.vm.charge(10'000 + 100 * text.size());
    std::vector<Value> rows;
    for (const auto& cells :
         orSlip(worldOf(c).platform->rowsOf(text, static_cast<drawing::DataFormat>(c.whole(1) & 3)))) {
        std::vector<Value> texts(cells.size());
        std::ranges::transform(cells, texts.begin(),
                               [&](const std::u16string& cell) { return valueOf(c, cell); });
        rows.push_back(valueOf(c, texts));
        c.vm.heap[rows.back()][vm::list::extras] = vm::null;
    }
    return rows;
}

// A column's title or a key, and an array of those that there are.
[[noreturn]] void refuseKey(const Call& c) {
    std::string known;
    for (const Value each : vm::list::copyOf(c.vm.heap, expect(c[1], Kind::List)))
        if (known.size() < 200)
            known += (known.empty() ? "" : ", ") + vm::text::toUtf8(vm::toLetters(c.vm, each).substr(0, 60));
    slip(TRANSLATABLE("core", "“%1” is not known here. Choose from: %2."),
         {vm::text::toUtf8(c.text(0).substr(0, 60)), known});
}

void setCanvasSize(const Call& c) {
    Surface& surface = target(c);
    const Vec2 size = worldOf(c).forcedSize.value_or(Vec2{c.number(0), c.number(1)});
    resize(c, c.self, vm::saturated<int>(size.x), vm::saturated<int>(size.y));
    surface.matrix = {};
    if (worldOf(c).isJava())
        draw(c, surface, {Figure::Rect, 0, 0, size.x, size.y, 0, 0, {.fill = 0xFFCC'CCCC, .stroke = 0}});
}

} // namespace

Entries environmentNatives() {
    static const Choices units("RADIANS DEGREES");
    return {
        {"$size", [](const Call& c) { setCanvasSize(c); }},
        {"$stop",
         [](const Call& c) -> Value {
             throw vm::Fault{vm::Cause::Stopped, hostOf(c).messages.at(c.whole(0))};
         }},
        {"$lack", [](const Call& c) { lack(vm::text::toUtf8(c.text(0))); }},
        {"$skip",
         [](const Call& c) {
             note(c, {TRANSLATABLE("core", "Motion Lab does not have %1, and goes on without it."),
                      {vm::text::toUtf8(c.text(0))}});
         }},
        {"$print", [](const Call& c) { print(c); }},
        {"noLoop", [](const Call& c) { worldOf(c).loops = false; }},
        {"loop", [](const Call& c) { worldOf(c).loops = true; }},
        {"isLooping", [](const Call& c) { return worldOf(c).loops; }},
        {"redraw", [](const Call& c) { worldOf(c).redraws = true; }},
        {"$exit", [](const Call& c) { worldOf(c).exited = true; }},
        {"frameRate",
         [](const Call& c) {
             if (c[0].isNumber() && c.number(0) >= 0)
                 worldOf(c).targetRate = c.number(0);
             return c.has(0) ? c.self : worldOf(c).targetRate;
         }},
        {"angleMode",
         [](const Call& c) {
             if (const int unit = c.has(0) ? units.of(c, 0) : -1; unit >= 0)
                 worldOf(c).inDegrees = unit == 1;
             return units.valueAt(c, worldOf(c).inDegrees ? 1 : 0);
         }},
        {"millis",
         [](const Call& c) { return worldOf(c).isJava() ? vm::toInt32(wholeMillis(c)) : worldOf(c).millis; }},
        {"$wait", [](const Call& c) { worldOf(c).millis += c.number(0) > 0 ? c.number(0) : 0; }},
        {"$now", [](const Call& c) { return now(c); }},
        {"$timePart", [](const Call& c) { return timePart(c.number(0), c.whole(1)); }},
        {"year", [](const Call& c) { return timePart(now(c), 0); }},
        {"month", [](const Call& c) { return timePart(now(c), 1); }},
        {"day", [](const Call& c) { return timePart(now(c), 2); }},
        {"hour", [](const Call& c) { return timePart(now(c), 3); }},
        {"minute", [](const Call& c) { return timePart(now(c), 4); }},
        {"second", [](const Call& c) { return timePart(now(c), 5); }},
        {"$keyIsDown", [](const Call& c) { return worldOf(c).keysDown.contains(c.whole(0)); }},
        {"$isModern", [](const Call& c) { return worldOf(c).modern; }},
        {"$rows", [](const Call& c) { return rowsOf(c); }},
        {"$noSuch", [](const Call& c) { refuseKey(c); }},
        {"$loadText",
         [](const Call& c) {
             return c.vm.charge(100'000), orSlip(worldOf(c).platform->loadText(vm::text::toUtf8(c.text(0))));
         }},
    };
}

} // namespace motionlab::sketch::library
