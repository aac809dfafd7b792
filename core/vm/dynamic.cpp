#include "core/vm/dynamic.h"

#include "core/text/numbers.h"
#include "core/vm/objects.h"
#include "core/vm/text.h"

#include <charconv>
#include <cmath>

namespace motionlab::vm {
namespace {

bool isPrimitive(Value value) {
    return !value.isReference() || value.is(Kind::Text);
}

Value convertedBy(Interpreter& vm, Value object, std::initializer_list<int> methods) {
    for (const int method : methods) {
        const Value function = vm.shapes ? getField(vm, object, method) : undefined;
        const Value result = function.is(Kind::Function) ? vm.callValue(function, object) : object;
        if (isPrimitive(result))
            return result;
    }
    return text::make(vm.heap, u"[object Object]");
}

std::size_t digitsAt(std::u16string_view letters, std::size_t at) {
    while (at < letters.size() && letters[at] >= '0' && letters[at] <= '9')
        ++at;
    return at;
}

} // namespace

bool isTruthy(const Heap& heap, Value value) {
    switch (value.kind()) {
    case Kind::Number: return std::abs(value.number()) > 0;
    case Kind::Text: return !text::view(heap, value).empty();
    case Kind::Boolean: return value.low() != 0;
    default: return value.isReference();
    }
}

Value toPrimitive(Interpreter& vm, Value value) {
    return isPrimitive(value) ? value : convertedBy(vm, value, {name::valueOf, name::toString});
}

double toNumber(Interpreter& vm, Value value) {
    value = toPrimitive(vm, value);
    if (!value.is(Kind::Text))
        return value.is(Kind::Undefined) ? notANumber : unboxed(value);
    vm.charge(30 + text::view(vm.heap, value).size());
    return numberFrom(text::view(vm.heap, value));
}

std::int32_t toInt32(double number) {
    if (!(std::abs(number) < 0x1p62))
        number = std::isfinite(number) ? std::fmod(number, 0x1p32) : 0;
    return static_cast<std::int32_t>(static_cast<std::int64_t>(number));
}

Value toText(Interpreter& vm, Value value) {
    if (!isPrimitive(value))
        value = convertedBy(vm, value, {name::toString, name::valueOf});
    return value.is(Kind::Text) ? value : text::make(vm.heap, toLetters(vm, value));
}

std::u16string toLetters(Interpreter& vm, Value value) {
    switch (value.kind()) {
    case Kind::Undefined: return u"undefined";
    case Kind::Null: return u"null";
    case Kind::Boolean: return value.low() != 0 ? u"true" : u"false";
    case Kind::Char: return {static_cast<char16_t>(value.low())};
    default: break;
    }
    vm.charge(60);
    if (!value.isReference())
        return text::fromUtf8(numberText(unboxed(value)));
    const Value whole = toText(vm, value);
    vm.charge(text::view(vm.heap, whole).size());
    return std::u16string(text::view(vm.heap, whole));
}

Value concatenate(Interpreter& vm, Value first, Value second) {
    first = toText(vm, first);
    second = toText(vm, second);
    const std::size_t before = vm.heap.used();
    const Value joined = text::join(vm.heap, first, second);
    vm.charge(20 + 2 * (vm.heap.used() - before));
    return joined;
}

std::string numberText(double number) {
    if (!std::isfinite(number))
        return number > 0 ? "Infinity" : number < 0 ? "-Infinity" : "NaN";
    std::string digits = shortestDecimal(number);
    if (const std::size_t zero = digits.find("e-0"); zero != std::string::npos)
        digits.erase(zero + 2, 1);
    // Past the digits that tell it from its neighbours, JavaScript writes zeros.
    if (std::abs(number) >= 0x1p53 && std::abs(number) < 1e21) {
        std::array<char, 32> shortest{};
        std::to_chars(shortest.begin(), shortest.end(), number, std::chars_format::scientific);
        std::string start(shortest.begin(), std::ranges::find(shortest, 'e'));
        std::erase(start, '.');
        digits = start + std::string(digits.size() - std::min(start.size(), digits.size()), '0');
    }
    return digits;
}

bool isSpace(char16_t letter) {
    return (letter >= 9 && letter <= 13) || letter == ' ' || letter == 0xA0 || letter == 0x3000 ||
           letter == 0xFEFF || (letter >= 0x2000 && letter <= 0x200A) || letter == 0x2028 || letter == 0x2029;
}

std::u16string_view withoutSpace(std::u16string_view letters) {
    while (!letters.empty() && isSpace(letters.front()))
        letters.remove_prefix(1);
    while (!letters.empty() && isSpace(letters.back()))
        letters.remove_suffix(1);
    return letters;
}

std::pair<double, std::size_t> leadingNumber(std::u16string_view letters) {
    const double sign = letters.starts_with('-') ? -1 : 1;
    const std::size_t start = letters.starts_with('-') || letters.starts_with('+') ? 1 : 0;
    if (letters.substr(start).starts_with(u"Infinity"))
        return {sign * infinity, start + 8};
    const std::size_t point = digitsAt(letters, start);
    std::size_t end = letters.substr(point).starts_with('.') ? digitsAt(letters, point + 1) : point;
    if (point == start && end <= point + 1)
        return {notANumber, 0};
    bool tiny = letters.substr(start, point - start).find_first_not_of('0') == std::u16string_view::npos;
    if (end + 1 < letters.size() && (letters[end] | 0x20) == 'e') {
        const std::size_t power = end + (letters[end + 1] == '-' || letters[end + 1] == '+' ? 2 : 1);
        if (digitsAt(letters, power) > power) {
            tiny = letters[end + 1] == '-';
            end = digitsAt(letters, power);
        }
    }
    return {
        sign *
            numberInCppForm(text::toUtf8(letters.substr(start, end - start))).value_or(tiny ? 0 : infinity),
        end};
}

double numberFrom(std::u16string_view letters) {
    letters = withoutSpace(letters);
    if (letters.empty())
        return 0;
    const int mark = letters.size() > 2 && letters[0] == '0' ? letters[1] | 0x20 : 0;
    if (const int base = mark == 'x' ? 16 : mark == 'o' ? 8 : mark == 'b' ? 2 : 0) {
        const std::string digits = text::toUtf8(letters.substr(2));
        std::uint64_t whole = 0;
        const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), whole, base);
        return read.ptr == digits.data() + digits.size() && read.ec == std::errc{}
                   ? static_cast<double>(whole)
                   : notANumber;
    }
    const auto [number, length] = leadingNumber(letters);
    return length == letters.size() ? number : notANumber;
}

bool isSame(Interpreter& vm, Value first, Value second) {
    if (first.is(Kind::Text) && second.is(Kind::Text))
        return std::is_eq(compare(vm, first, second));
    if (first.is(Kind::Undefined))
        return second.is(Kind::Undefined);
    return first.isNumber() ? first.number() == second.number() : first == second;
}

bool isEqual(Interpreter& vm, Value first, Value second) {
    if (first.isNothing() || second.isNothing())
        return first.isNothing() && second.isNothing();
    if (!isPrimitive(first) && !isPrimitive(second))
        return first == second;
    return std::is_eq(compare(vm, first, second));
}

std::partial_ordering compare(Interpreter& vm, Value first, Value second) {
    first = toPrimitive(vm, first);
    second = toPrimitive(vm, second);
    if (!first.is(Kind::Text) || !second.is(Kind::Text))
        return toNumber(vm, first) <=> toNumber(vm, second);
    const std::u16string_view left = text::view(vm.heap, first);
    const std::u16string_view right = text::view(vm.heap, second);
    vm.charge(5 + std::min(left.size(), right.size()));
    return left.compare(right) <=> 0;
}

} // namespace motionlab::vm
