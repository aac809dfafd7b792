#include "core/sketch/library/native.h"

#include <charconv>

// What Java's own expressions need: longs, arrays, casts, and values as text.
namespace motionlab::sketch::library {
namespace {

Value longBox(const Call& c, std::int64_t number) {
    const auto bits = static_cast<std::uint64_t>(number);
    return c.vm.heap.make(
        Kind::Long, {Value::pair(static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32))});
}

Value longValue(const Call& c, std::int64_t number) {
    constexpr std::int64_t exact = std::int64_t{1} << 53;
    return number > -exact && number < exact ? Value::whole(number) : longBox(c, number);
}

// The third argument is the sign's first letter; "r" stands for >>> and "c" compares.
Value longArithmetic(const Call& c) {
    const std::int64_t x = longOf(c, c[0]);
    const std::int64_t y = longOf(c, c[1]);
    const auto u = static_cast<std::uint64_t>(x);
    const auto v = static_cast<std::uint64_t>(y);
    const auto give = [&](auto result) { return longValue(c, static_cast<std::int64_t>(result)); };
    const int sign = c.whole(2);
    if ((sign == '/' || sign == '%') && y == 0)
        throw vm::Fault{vm::Cause::DividedByZero};
    switch (sign) {
    case '+': return give(u + v);
    case '-': return give(u - v);
    case '*': return give(u * v);
    case '/': return y == -1 ? give(0 - u) : give(x / y);
    case '%': return give(y == -1 ? 0 : x % y);
    case '&': return give(u & v);
    case '|': return give(u | v);
    case '^': return give(u ^ v);
    case '<': return give(u << (v & 63));
    case '>': return give(x >> (v & 63));
    case 'r': return give(u >> (v & 63));
    default: return give(x < y ? -1 : x > y ? 1 : 0);
    }
}

template <typename T>
std::string decimalText(T number) {
    if (!std::isfinite(number))
        return vm::numberText(number);
    const bool plain = number == 0 || (std::abs(number) >= T{1} / 1000 && std::abs(number) < 10'000'000);
    std::array<char, 48> digits{};
    std::string text(digits.data(),
                     std::to_chars(digits.begin(), digits.end(), number,
                                   plain ? std::chars_format::fixed : std::chars_format::scientific)
                         .ptr);
    const std::size_t mark = std::min(text.find('e'), text.size());
    const std::string exponent = plain ? "" : "E" + std::to_string(std::stoi(text.substr(mark + 1)));
    text.resize(mark);
    return text + (text.find('.') == std::string::npos ? ".0" : "") + exponent;
}

Value asText(const Call& c, Value box) {
    return box.is(Kind::Text) ? box : valueOf(c, javaLetters(c, box));
}

// From its lengths, the outermost first.
Value nestedArray(const Call& c, std::span<const Value> lengths, Value sample) {
    const double length = vm::toNumber(c.vm, lengths[0]);
    if (length < 0)
        throw vm::Fault{
            .message = {TRANSLATABLE("core", "An array's length must be a whole number from 0, not %1."),
                        {vm::numberText(length)}},
            .exception = "NegativeArraySizeException"};
    const Value array = newJavaArray(c.vm.heap, vm::saturated<std::uint32_t>(length),
                                     lengths.size() == 1 ? sample : vm::null);
    c.vm.charge(20 + vm::saturated<std::uint32_t>(length));
    for (std::uint32_t i = 0; lengths.size() > 1 && i < length; ++i) {
        const Value row = nestedArray(c, lengths.subspan(1), sample);
        vm::list::at(c.vm.heap, array, i) = row;
    }
    return array;
}

Value sampleOf(const Call& c, Value array) {
    return c.vm.heap[expect(array, Kind::List)][vm::list::extras];
}

void copyItems(const Call& c) {
    const int count = c.whole(4);
    for (const int side : {0, 2}) {
        const std::uint32_t length = vm::list::length(c.vm.heap, expect(c[side], Kind::List));
        if (count < 0 || c.whole(side + 1) < 0 || c.number(side + 1) + count > length)
            throw vm::Fault{vm::Cause::NoItem,
                            {},
                            {},
                            c.whole(side + 1) < 0 ? c.number(side + 1) : c.number(side + 1) + count - 1,
                            length};
    }
    c.vm.charge(count);
    const std::span<const Value> source = vm::list::items(c.vm.heap, c[0]).subspan(c.whole(1), count);
    std::ranges::copy(std::vector(source.begin(), source.end()),
                      vm::list::items(c.vm.heap, c[2]).begin() + c.whole(3));
}

bool isInstance(const Call& c) {
    return !c[0].isNothing() && c.vm.executable.classes[c.vm.classOf(c[0])].isA[c.whole(1)];
}

std::int32_t hashOf(const Call& c) {
    std::uint32_t hash = 0;
    if (c.self.is(Kind::Text)) {
        c.vm.charge(vm::text::view(c.vm.heap, c.self).size());
        for (const char16_t letter : vm::text::view(c.vm.heap, c.self))
            hash = 31 * hash + letter;
    } else if (c.self.is(Kind::Long) || c.self.isNumber()) {
        const Value bits = c.self.isNumber() ? c.self : c.vm.heap[c.self][0];
        hash = bits.low() ^ bits.high();
    } else if (c.self.is(Kind::Boolean)) {
        hash = c.self.low() != 0 ? 1231 : 1237;
    } else {
        hash = c.self.isReference() ? c.vm.heap.serialOf(c.self) * 0x9E37'79B1U >> 1 : c.self.low();
    }
    return static_cast<std::int32_t>(hash);
}

bool equals(const Call& c) {
    if (c.self.isNothing())
        refuseValue(c.self);
    if (c.self.is(Kind::Long) && c[0].is(Kind::Long))
        return longOf(c, c.self) == longOf(c, c[0]);
    return c.self.is(Kind::Text) ? vm::isSame(c.vm, c.self, c[0]) : c.self == c[0];
}

[[noreturn]] void refuseNumber(const Call& c) {
    throw vm::Fault{.message = {TRANSLATABLE("core", "“%1” cannot be read as a number."),
                                {vm::text::toUtf8(c.text(0).substr(0, 60))}},
                    .exception = "NumberFormatException"};
}

// With the base, and the largest that it may be.
Value readWhole(const Call& c) {
    const std::string digits = vm::text::toUtf8(c.text(0));
    const char* const end = digits.data() + digits.size();
    std::int64_t number = 0;
    const auto read = std::from_chars(digits.data() + (digits.starts_with('+') ? 1 : 0), end, number,
                                      std::clamp(c.whole(1), 2, 36));
    if (read.ec != std::errc{} || read.ptr != end || number > longOf(c, c[2]) ||
        number < -longOf(c, c[2]) - 1)
        refuseNumber(c);
    return longValue(c, number);
}

double readDecimal(const Call& c) {
    const std::u16string letters(vm::withoutSpace(c.text(0)));
    const auto [number, length] = vm::leadingNumber(letters);
    if (letters != u"NaN" && (length == 0 || (length < letters.size() && (length + 1 < letters.size() ||
                                                                          (letters.back() | 0x22) != 'f'))))
        refuseNumber(c);
    return number;
}

} // namespace

std::int64_t longOf(const Call& c, Value value) {
    return value.is(Kind::Long) ? static_cast<std::int64_t>(c.vm.heap[value][0].bits())
                                : vm::saturated<std::int64_t>(value.number());
}

// An array keeps a boxed 0 of its type, or null. That tells how to print it and what to fill it with.
Value newJavaArray(vm::Heap& heap, std::size_t length, Value sample) {
    const Value array = vm::list::make(heap, length, sample == vm::null ? sample : Value());
    heap[array][vm::list::extras] = sample;
    return array;
}

std::u16string javaLetters(const Call& c, Value box) {
    c.vm.charge(100);
    if (box.is(Kind::Float) || box.isNumber())
        return vm::text::fromUtf8(box.isNumber() ? decimalText(box.number())
                                                 : decimalText(static_cast<float>(vm::unboxed(box))));
    if (box.is(Kind::Long))
        return vm::text::fromUtf8(std::to_string(longOf(c, box)));
    if (!box.isReference() || box.is(Kind::Text))
        return vm::toLetters(c.vm, box);
    return vm::text::fromUtf8(c.vm.executable.classes[c.vm.classOf(box)].name + "@" +
                              std::to_string(c.vm.heap.serialOf(box)));
}

Entries javaNatives() {
    return {
        {"$long", [](const Call& c) { return longArithmetic(c); }},
        {"$toLong", [](const Call& c) { return longValue(c, longOf(c, c[0])); }},
        {"$boxLong", [](const Call& c) { return longBox(c, longOf(c, c[0])); }},
        {"$unboxLong", [](const Call& c) { return longValue(c, longOf(c, expect(c[0], Kind::Long))); }},
        {"$longToInt", [](const Call& c) { return static_cast<std::int32_t>(longOf(c, c[0])); }},
        {"$longToDouble", [](const Call& c) { return static_cast<double>(longOf(c, c[0])); }},
        {"$join", [](const Call& c) { return vm::concatenate(c.vm, asText(c, c[0]), asText(c, c[1])); }},
        {"$readWhole", [](const Call& c) { return readWhole(c); }},
        {"$readDecimal", [](const Call& c) { return readDecimal(c); }},
        {"$isInstance", [](const Call& c) { return isInstance(c); }},
        {"$cast",
         [](const Call& c) {
             if (!c[0].isNothing() && !isInstance(c))
                 slip(TRANSLATABLE("core", "This object is of the class %1, so it cannot be used as %2."),
                      {c.vm.executable.classes[c.vm.classOf(c[0])].name,
                       c.vm.executable.classes[c.whole(1)].name});
             return c[0];
         }},

        {"$newArray", [](const Call& c) { return nestedArray(c, c.arguments.subspan(1), c[0]); }},
        {"$arrayOf",
         [](const Call& c) {
             const Value array = vm::list::of(c.vm.heap, c.arguments.subspan(1));
             c.vm.heap[array][vm::list::extras] = c[0];
             return array;
         }},
        {"$resized",
         [](const Call& c) {
             const Value array = nestedArray(c, std::array{c[1]}, sampleOf(c, c[0]));
             const std::span<Value> items = vm::list::items(c.vm.heap, array);
             std::copy_n(vm::list::items(c.vm.heap, c[0]).begin(),
                         std::min<std::size_t>(items.size(), vm::list::length(c.vm.heap, c[0])),
                         items.begin());
             return array;
         }},
        {"$lengthOf",
         [](const Call& c) {
             return c[0].is(Kind::List) ? static_cast<double>(vm::list::length(c.vm.heap, c[0])) : -1;
         }},
        {"$boxedItem",
         [](const Call& c) {
             const Value sample = sampleOf(c, c[0]);
             const Value item = vm::getIndex(c.vm, c[0], c[1]);
             return sample.is(Kind::Long)                     ? longBox(c, longOf(c, item))
                    : sample == vm::null || sample.isNumber() ? item
                                                              : vm::boxed(sample.kind(), item.number());
         }},
        {"System.arraycopy", [](const Call& c) { copyItems(c); }},

        {"Object#equals", [](const Call& c) { return equals(c); }},
        {"Object#hashCode", [](const Call& c) { return hashOf(c); }},
        {"Object#toString", [](const Call& c) { return asText(c, c.self); }},
        {"Object#$className",
         [](const Call& c) { return c.vm.executable.classes[c.vm.classOf(c.self)].name; }},
        {"String#length",
         [](const Call& c) { return vm::text::view(c.vm.heap, expect(c.self, Kind::Text)).size(); }},
        {"String#charAt",
         [](const Call& c) {
             const std::u16string_view letters = vm::text::view(c.vm.heap, expect(c.self, Kind::Text));
             if (c.whole(0) < 0 || c.whole(0) >= std::ssize(letters))
                 throw vm::Fault{vm::Cause::NoItem,
                                 {},
                                 {},
                                 c.number(0),
                                 static_cast<std::uint32_t>(letters.size()),
                                 "StringIndexOutOfBoundsException"};
             return letters[c.whole(0)];
         }},
        {"$noItem",
         [](const Call& c) -> Value {
             throw vm::Fault{
                 vm::Cause::NoItem, {}, {}, c.number(0), vm::saturated<std::uint32_t>(c.number(1))};
         }},
        {"$changedMeanwhile",
         [](const Call&) -> Value {
             throw vm::Fault{
                 .message = {TRANSLATABLE(
                     "core",
                     "This loop's list has had something added or removed while the loop was going through it. Count down with an index instead: for (int i = list.size() - 1; i >= 0; i--)")},
                 .exception = "ConcurrentModificationException"};
         }},
    };
}

} // namespace motionlab::sketch::library
