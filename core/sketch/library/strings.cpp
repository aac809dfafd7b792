#include "core/sketch/library/native.h"

#include <charconv>

// JavaScript's strings, on which Java's are built, and numbers as text.
namespace motionlab::sketch::library {
namespace {

// Until the next allocation.
std::u16string_view ownLetters(const Call& c) {
    return vm::text::view(c.vm.heap, expect(c.self, Kind::Text));
}

// A negative place counts from the end if `wraps`.
std::size_t placeIn(const Call& c, int index, std::size_t length, double otherwise, bool wraps) {
    const double place = std::trunc(c.number(index, otherwise));
    return std::min(
        vm::saturated<std::size_t>(place < 0 && wraps ? place + static_cast<double>(length) : place), length);
}

std::u16string partOfText(const Call& c, bool wraps) {
    const std::size_t length = ownLetters(c).size();
    const std::size_t from = placeIn(c, 0, length, 0, wraps);
    const std::size_t to = placeIn(c, 1, length, vm::infinity, wraps);
    return wraps && to < from ? u""
                              : std::u16string(ownLetters(c).substr(std::min(from, to),
                                                                    std::max(from, to) - std::min(from, to)));
}

double search(const Call& c, bool backwards) {
    const std::u16string wanted = c.text(0);
    const std::size_t from = placeIn(c, 1, ownLetters(c).size(), backwards ? vm::infinity : 0, false);
    const std::size_t found =
        backwards ? ownLetters(c).rfind(wanted, from) : ownLetters(c).find(wanted, from);
    const std::size_t end = found != std::u16string_view::npos ? found : backwards ? 0 : ownLetters(c).size();
    c.vm.charge((std::max(from, end) - std::min(from, end)) * (1 + wanted.size() / 16));
    return found == std::u16string_view::npos ? -1 : static_cast<double>(found);
}

std::optional<char16_t> letterAt(const Call& c) {
    const int index = c.whole(0);
    return index >= 0 && index < std::ssize(ownLetters(c)) ? std::optional(ownLetters(c)[index])
                                                           : std::nullopt;
}

std::string scientific(const Call& c) {
    std::array<char, 130> digits{};
    const auto written = std::to_chars(digits.begin(), digits.end(), c.number(0),
                                       std::chars_format::scientific, std::clamp(c.whole(1), 0, 100));
    return {digits.begin(), written.ptr};
}

// Each match is an array of its start, and then the text of the whole and of each group.
std::vector<Value> matches(const Call& c) {
    const std::u16string letters = c.text(2);
    c.vm.charge(5000 + 20 * letters.size());
    std::vector<Value> found;
    for (const std::vector<int>& ends :
         orSlip(worldOf(c).platform->match(c.text(0), c.text(1), letters, c.whole(3), c.whole(4)))) {
        std::vector<Value> row{Value::whole(ends[0])};
        for (std::size_t i = 0; i < ends.size(); i += 2)
            row.push_back(ends[i] < 0 ? undefined
                                      : valueOf(c, letters.substr(ends[i], ends[i + 1] - ends[i])));
        found.push_back(valueOf(c, row));
    }
    return found;
}

} // namespace

std::string fixedText(double number, int decimals, bool halvesToEven) {
    if (!(std::abs(number) < 1e21))
        return vm::numberText(number);
    const bool goesUp = !halvesToEven && std::fmod(std::ldexp(std::abs(number), decimals + 1), 2) == 1;
    std::array<char, 130> digits{};
    const auto written =
        std::to_chars(digits.begin(), digits.end(),
                      goesUp ? std::nextafter(std::abs(number), vm::infinity) : std::abs(number),
                      std::chars_format::fixed, decimals);
    return (number < 0 ? "-" : "") + std::string(digits.begin(), written.ptr);
}

Entries stringNatives() {
    return {
        {"String#charAt",
         [](const Call& c) {
             const auto letter = letterAt(c);
             return letter ? std::u16string(1, *letter) : u"";
         }},
        {"String#charCodeAt",
         [](const Call& c) {
             const auto letter = letterAt(c);
             return letter ? *letter : vm::notANumber;
         }},
        {"String#slice", [](const Call& c) { return partOfText(c, true); }},
        {"String#substring", [](const Call& c) { return partOfText(c, false); }},
        {"String#indexOf", [](const Call& c) { return search(c, false); }},
        {"String#lastIndexOf", [](const Call& c) { return search(c, true); }},
        {"String#trim", [](const Call& c) { return std::u16string(vm::withoutSpace(ownLetters(c))); }},
        {"String#toUpperCase",
         [](const Call& c) { return c.vm.charge(200), worldOf(c).platform->withCase(ownLetters(c), true); }},
        {"String#toLowerCase",
         [](const Call& c) { return c.vm.charge(200), worldOf(c).platform->withCase(ownLetters(c), false); }},
        {"String.fromCodePoint",
         [](const Call& c) {
             std::u16string letters;
             for (int i = 0; i < c.count(); ++i)
                 vm::text::append(letters, static_cast<char32_t>(std::clamp(c.whole(i), 0, 0x10'FFFF)));
             return letters;
         }},
        {"$fixed",
         [](const Call& c) {
             return c.vm.charge(1000), fixedText(c.number(0), std::clamp(c.whole(1), 0, 100), c.has(2));
         }},
        {"$scientific", [](const Call& c) { return scientific(c); }},
        {"$matches", [](const Call& c) { return matches(c); }},
        {"$leadingNumber",
         [](const Call& c) { return vm::leadingNumber(vm::withoutSpace(c.text(0))).first; }},
    };
}

} // namespace motionlab::sketch::library
