#include "core/vm/interpreter.h"

#include "core/vm/dynamic.h"
#include "core/vm/list.h"
#include "core/vm/objects.h"
#include "core/vm/text.h"

#include <cmath>

// The machine's loop. It settles the usual case of each instruction, and leaves the rest to slowly().
namespace motionlab::vm {
namespace {

bool isFinite(double number) {
    return std::abs(number) <= std::numeric_limits<double>::max();
}

// Arithmetic hands on the bits of a NaN, and those of a wrongly typed value must not come out as a reference.
Value floatValue(float number) {
    return number == number ? static_cast<double>(number) : notANumber;
}

Value intValue(std::uint32_t bits) {
    return Value::whole(static_cast<std::int32_t>(bits));
}

bool isInt(double number) {
    return static_cast<std::int32_t>(lowBits(number)) == number;
}

// The cell of an item that is there, or else null.
[[gnu::always_inline]] inline Value* itemCell(Value* cells, Value sequence, double index) {
    const std::uint32_t whole = lowBits(index);
    const Value* self = cells + sequence.low();
    return sequence.is(Kind::List) && whole < self[list::count].low() && whole == index
               ? cells + list::placeOf(self, whole)
               : nullptr;
}

std::uint8_t* byteCell(Value* cells, Value bytes, double index) {
    const std::uint32_t whole = lowBits(index);
    return bytes.is(Kind::Bytes) && whole < cells[bytes.low()].low() && whole == index
               ? reinterpret_cast<std::uint8_t*>(cells + bytes.low() + 1) + whole
               : nullptr;
}

bool hasCell(const Value* cells, Value record, int cell) {
    return record.is(Kind::Record) && static_cast<std::uint32_t>(cell) < cells[record.low() - 1].low();
}

std::uint32_t fieldKey(const Value* object, int name) {
    return Shapes::keyOf(object[-1].high(), name);
}

// Follows the prototypes for as long as their shapes have lately been asked for the name.
[[gnu::always_inline]] inline const Value* recentField(const Shapes& shapes, const Value* cells, Value object,
                                                       int name) {
    while (object.hasProperties()) {
        const Value* self = cells + object.low();
        const std::uint32_t key = fieldKey(self, name);
        const Shapes::Entry& entry = shapes.recent(key);
        if (entry.key != key)
            break;
        if (entry.place > 0)
            return self + entry.place;
        if (entry.place < 0)
            return cells + self[Shapes::overflowCell].low() + ~entry.place;
        object = self[Shapes::prototypeCell];
    }
    return nullptr;
}

} // namespace

bool Interpreter::execute(const Instruction* next) {
    const Instruction* const first = code->list.data();
    const int* const arguments = executable.arguments.data();
    std::uint8_t* const ran = ranLines;
    Value* const s = slots.data();
    // Read again after whatever can allocate.
    Value* cells = heap.cells();

    for (;;) {
        const Instruction& i = *next++;
        ran[i.line] = 1;
        const auto b = [&] { return s[i.b].number(); };
        const auto c = [&] { return s[i.c].number(); };
        const auto jumpIf = [&](bool outcome) { next = outcome == i.when ? first + i.a : next; };
        const auto thenJump = [&](bool outcome) {
            s[i.a] = outcome ? 1.0 : 0.0;
            next = outcome ? next + 1 : first + next->a;
        };
// Ends the instruction, if `result` is an ordinary number.
#define MOTIONLAB_FINITE(result)                                                                             \
    if (const double number = (result); isFinite(number)) [[likely]] {                                       \
        s[i.a] = number;                                                                                     \
        continue;                                                                                            \
    }                                                                                                        \
    break
#define MOTIONLAB_BITS(result)                                                                               \
    if (const std::uint32_t x = lowBits(b()), y = lowBits(c()); isInt(b()) && isInt(c())) [[likely]] {       \
        s[i.a] = (result);                                                                                   \
        continue;                                                                                            \
    }                                                                                                        \
    break
        switch (i.op) {
        case Op::Move: s[i.a] = s[i.b]; continue;
        case Op::Add: MOTIONLAB_FINITE(b() + c());
        case Op::Subtract: MOTIONLAB_FINITE(b() - c());
        case Op::Multiply: MOTIONLAB_FINITE(b() * c());
        case Op::Divide: MOTIONLAB_FINITE(b() / c());
        case Op::Remainder:
            if (!(b() > 0 && c() > 0))
                break;
            MOTIONLAB_BITS(Value::whole(x % y));
        case Op::BitAnd: MOTIONLAB_BITS(intValue(x & y));
        case Op::BitOr: MOTIONLAB_BITS(intValue(x | y));
        case Op::BitXor: MOTIONLAB_BITS(intValue(x ^ y));
        case Op::ShiftLeft: MOTIONLAB_BITS(intValue(x << (y & 31)));
        case Op::ShiftRight: MOTIONLAB_BITS(Value::whole(static_cast<std::int32_t>(x) >> (y & 31)));
        case Op::ShiftUnsigned: MOTIONLAB_BITS(Value::whole(x >> (y & 31)));
#undef MOTIONLAB_FINITE
#undef MOTIONLAB_BITS
        case Op::AddFloat: s[i.a] = floatValue(static_cast<float>(b()) + static_cast<float>(c())); continue;
        case Op::SubtractFloat:
            s[i.a] = floatValue(static_cast<float>(b()) - static_cast<float>(c()));
            continue;
        case Op::MultiplyFloat:
            s[i.a] = floatValue(static_cast<float>(b()) * static_cast<float>(c()));
            continue;
        case Op::DivideFloat:
            s[i.a] = floatValue(static_cast<float>(b()) / static_cast<float>(c()));
            continue;
        case Op::AddInt: s[i.a] = intValue(lowBits(b() + c())); continue;
        case Op::SubtractInt: s[i.a] = intValue(lowBits(b() - c())); continue;
        case Op::MultiplyInt: s[i.a] = intValue(lowBits(b()) * lowBits(c())); continue;
        case Op::DivideInt:
        case Op::RemainderInt: {
            const auto x = static_cast<std::int32_t>(lowBits(b()));
            const auto y = static_cast<std::int32_t>(lowBits(c()));
            if (y == 0 || y == -1)
                break;
            s[i.a] = Value::whole(i.op == Op::DivideInt ? x / y : x % y);
            continue;
        }
        case Op::ToFloat: s[i.a] = floatValue(static_cast<float>(b())); continue;
        case Op::ToInt: s[i.a] = Value::whole(saturated<std::int32_t>(b())); continue;
        case Op::Box: s[i.a] = boxed(static_cast<Kind>(i.c), b()); continue;
        case Op::Unbox:
            if (s[i.b].kind() != static_cast<Kind>(i.c))
                break;
            s[i.a] = unboxed(s[i.b]);
            continue;
        case Op::Negate: s[i.a] = -b(); continue;
        case Op::Truncate: s[i.a] = std::trunc(b()) + 0.0; continue;
        case Op::Not: s[i.a] = 1 - b(); continue;
        case Op::Less: s[i.a] = Value::whole(b() < c()); continue;
        case Op::LessOrEqual: s[i.a] = Value::whole(b() <= c()); continue;
        case Op::Equal: s[i.a] = Value::whole(b() == c()); continue;
        case Op::NotEqual: s[i.a] = Value::whole(b() != c()); continue;
        case Op::Identical: s[i.a] = Value::whole(s[i.b] == s[i.c]); continue;
        case Op::LessThenJump: thenJump(b() < c()); continue;
        case Op::LessOrEqualThenJump: thenJump(b() <= c()); continue;
        case Op::AddThenStore:
        case Op::SubtractThenStore: {
            const double sum = i.op == Op::AddThenStore ? b() + c() : b() - c();
            if (!isFinite(sum))
                break;
            cells[s[next->b].low() + next->c] = s[i.a] = sum;
            ran[next++->line] = 1;
            continue;
        }

        case Op::Jump: next = first + i.a; continue;
        case Op::JumpIf:
            jumpIf(s[i.b].isNumber()          ? std::abs(b()) > 0
                   : s[i.b].is(Kind::Boolean) ? s[i.b].low() != 0
                                              : isTruthy(heap, s[i.b]));
            continue;
        case Op::JumpIfNothing: jumpIf(s[i.b].isNothing()); continue;
        case Op::JumpIfIdentical:
            jumpIf(s[i.b] == s[i.c]);
            continue;
// A comparison with anything but a number is neither true nor false to the processor.
#define MOTIONLAB_COMPARE(sign)                                                                              \
    if (std::isunordered(b(), c())) [[unlikely]] {                                                           \
        jumpIf(testSlowly(i));                                                                               \
        cells = heap.cells();                                                                                \
    } else if ((b() sign c()) == i.when) {                                                                   \
        next = first + i.a;                                                                                  \
    }                                                                                                        \
    continue
        case Op::JumpIfLess: MOTIONLAB_COMPARE(<);
        case Op::JumpIfLessOrEqual: MOTIONLAB_COMPARE(<=);
        case Op::JumpIfEqual:
        case Op::JumpIfSame: MOTIONLAB_COMPARE(==);
#undef MOTIONLAB_COMPARE
        case Op::JumpTo: next = first + lowBits(s[i.a].number()); continue;
        case Op::Subroutine: frames_.push_back({next}); [[fallthrough]];
        case Op::Repeat:
            next = first + i.a;
            workLeft -= i.b;
            goto checkLimits;
        case Op::EndSubroutine:
            next = frames_.back().next;
            frames_.pop_back();
            continue;

        case Op::Call: next = enter(i, i.b, undefined); goto checkLimits;
        case Op::CallNative:
            callNative(i, i.b);
            cells = heap.cells();
            continue;
        case Op::CallVirtual: {
            const Value self = s[arguments[i.c + 1]];
            const int routine = self.isNothing() ? -1 : executable.classes[classOf(self)].methods[i.b];
            if (routine < 0)
                return fail(i, {self.isNothing() ? Cause::NoObject : Cause::WrongType, {}, self});
            next = enter(i, routine, undefined);
            goto checkLimits;
        }
        case Op::CallMethod: {
            const Value self = s[arguments[i.c + 1]];
            const Value* method =
                recentField(*shapes, cells, self.is(Kind::List) ? s[slot::arrayPrototype] : self, i.b);
            current_ = &i;
            next =
                callFunction(i, method && method->is(Kind::Function) ? *method : getField(*this, self, i.b));
            goto checkLimits;
        }
        case Op::CallValue: next = callFunction(i, s[i.b]); goto checkLimits;
        case Op::Apply: next = apply(i); goto checkLimits;
        case Op::Return: {
            const Value result = s[i.a];
            next = frames_.back().next;
            leave();
            s[next[-1].a] = result;
            continue;
        }
        case Op::Throw: return fail(i, {Cause::Thrown, {}, s[i.a]});
        case Op::Halt: return !culprit_ || entries_ > 1 || fail(i, {Cause::Work});

        case Op::Load:
            if (!hasCell(cells, s[i.b], i.c)) [[unlikely]]
                break;
            s[i.a] = cells[s[i.b].low() + i.c];
            continue;
        case Op::Store:
            if (!hasCell(cells, s[i.b], i.c)) [[unlikely]]
                break;
            cells[s[i.b].low() + i.c] = s[i.a];
            continue;
        case Op::Length:
        case Op::GetLength:
            if (!s[i.b].is(Kind::List))
                break;
            s[i.a] = Value::whole(cells[s[i.b].low() + list::count].low());
            continue;
        case Op::Item:
        case Op::GetIndex:
            if (const Value* item = itemCell(cells, s[i.b], c())) [[likely]]
                s[i.a] = *item == hole ? undefined : *item;
            else if (const std::uint8_t* byte = byteCell(cells, s[i.b], c()))
                s[i.a] = Value::whole(*byte);
            else
                break;
            continue;
        case Op::Replace:
        case Op::SetIndex:
            if (Value* item = itemCell(cells, s[i.b], c())) [[likely]]
                *item = s[i.a];
            else if (std::uint8_t* byte = byteCell(cells, s[i.b], c()); byte && s[i.a].isNumber())
                *byte = bytes::clamped(s[i.a].number());
            else
                break;
            continue;
        case Op::GetField:
            if (const Value* field = recentField(*shapes, cells, s[i.b], i.c);
                field && !field->is(Kind::Accessor)) [[likely]] {
                s[i.a] = *field;
                continue;
            }
            break;
        case Op::SetField: {
            if (!s[i.b].is(Kind::Object) || executable.hasSetters)
                break;
            Value* object = cells + s[i.b].low();
            const std::uint32_t key = fieldKey(object, i.c);
            const Shapes::Entry& entry = shapes->recent(key);
            const int place = entry.key != key  ? 0
                              : entry.next == 0 ? entry.place
                                                : shapes->lastPlace(entry.next);
            if (place <= 0)
                break;
            if (entry.next != 0)
                heap.setShape(s[i.b], entry.next);
            object[place] = s[i.a];
            continue;
        }
        case Op::Captured: s[i.a] = cells[cells[s[i.b].low() + capturesCell].low() + i.c]; continue;
        case Op::ObjectOr:
            s[i.a] = s[i.b].isReference() && !s[i.b].is(Kind::Text) ? s[i.b] : s[i.c];
            continue;
        case Op::NewRecord:
        case Op::NewObject:
        case Op::NewInstance:
        case Op::NewFunction: break;

        case Op::BuiltIn:
        case Op::NewList:
        case Op::Push:
        case Op::Splice:
        case Op::LineCount:
        case Op::LineItem:
        case Op::LineLoad:
        case Op::MissingReturn:
        case Op::Note:
        case Op::Capture:
            current_ = &i;
            if (!host.perform(i))
                return !fault;
            cells = heap.cells();
            continue;
        }
        if (!slowly(i))
            return false;
        cells = heap.cells();
        continue;

    checkLimits:
        if ((workLeft < 0 || heap.isDue()) && !pause(i)) [[unlikely]]
            return false;
        cells = heap.cells();
    }
}

} // namespace motionlab::vm
