#include "core/vm/dynamic.h"
#include "core/vm/interpreter.h"
#include "core/vm/list.h"
#include "core/vm/objects.h"

#include <cmath>

// What the machine's loop leaves over: mixed types, allocation and faults.
namespace motionlab::vm {
namespace {

double calculate(Op op, double b, double c) {
    const auto x = static_cast<std::uint32_t>(toInt32(b));
    const auto y = static_cast<std::uint32_t>(toInt32(c));
    switch (op) {
    case Op::Add:
    case Op::AddThenStore: return b + c;
    case Op::Subtract:
    case Op::SubtractThenStore: return b - c;
    case Op::Multiply: return b * c;
    case Op::Divide: return b / c;
    case Op::Remainder: return std::fmod(b, c);
    case Op::BitAnd: return static_cast<std::int32_t>(x & y);
    case Op::BitOr: return static_cast<std::int32_t>(x | y);
    case Op::BitXor: return static_cast<std::int32_t>(x ^ y);
    case Op::ShiftLeft: return static_cast<std::int32_t>(x << (y & 31));
    case Op::ShiftRight: return static_cast<std::int32_t>(x) >> (y & 31);
    default: return x >> (y & 31);
    }
}

Value newRecord(Interpreter& vm, int size, int type) {
    constexpr int cost = 8;
    vm.workLeft -= cost;
    const Value record = vm.heap.allocate(Kind::Record, size, type);
    if (type > 0)
        std::ranges::copy(vm.executable.classes[type].fields, vm.heap[record]);
    return record;
}

} // namespace

bool Interpreter::slowly(const Instruction& i) {
    current_ = &i;
    Value* const s = slots.data();
    const auto unusable = [&](Value subject) {
        return fail(i, {subject.isNothing() ? Cause::NoObject : Cause::WrongType, {}, subject});
    };
    switch (i.op) {
    case Op::NewRecord: s[i.a] = newRecord(*this, i.b, i.c); return true;
    case Op::NewObject: s[i.a] = newObject(heap, s[i.b], i.c); return true;
    case Op::NewInstance: s[i.a] = newInstance(*this, s[i.b]); return true;
    case Op::NewFunction: s[i.a] = newFunction(*this, i.c, s[i.b]); return true;
    case Op::GetField: s[i.a] = getField(*this, s[i.b], i.c); return true;
    case Op::GetLength: s[i.a] = getField(*this, s[i.b], name::length); return true;
    case Op::SetField: setField(*this, s[i.b], i.c, s[i.a]); return true;
    case Op::SetIndex: setIndex(*this, s[i.b], s[i.c], s[i.a]); return true;
    case Op::GetIndex:
        if (s[i.b].is(Kind::List))
            miss = {.index = s[i.c].isNumber() ? s[i.c].number() : notANumber,
                    .size = list::length(heap, s[i.b]),
                    .site = &i};
        s[i.a] = getIndex(*this, s[i.b], s[i.c]);
        return true;
    case Op::Unbox:
    case Op::Load:
    case Op::Store:
    case Op::Length: return unusable(s[i.b]);
    case Op::Item:
    case Op::Replace:
        return s[i.b].is(Kind::List)
                   ? fail(i, {Cause::NoItem, {}, {}, s[i.c].number(), list::length(heap, s[i.b])})
                   : unusable(s[i.b]);
    case Op::DivideInt:
    case Op::RemainderInt:
        if (s[i.c].number() != -1)
            return fail(i, {Cause::DividedByZero});
        s[i.a] = i.op == Op::DivideInt ? Value::whole(toInt32(-toNumber(*this, s[i.b]))) : 0.0;
        return true;
    default: break;
    }
    const Value left = toPrimitive(*this, s[i.b]);
    const Value right = toPrimitive(*this, s[i.c]);
    if (i.op == Op::Add && (left.is(Kind::Text) || right.is(Kind::Text))) {
        s[i.a] = concatenate(*this, left, right);
        return true;
    }
    const double b = toNumber(*this, left);
    const double c = toNumber(*this, right);
    // std::fmod takes longer the further apart its two numbers are in size.
    if (i.op == Op::Remainder && std::abs(b) > std::abs(c) * 1e6)
        workLeft -= 1000;
    const double result = calculate(i.op, b, c);
    if (executable.onlyFinite && !std::isfinite(result))
        return fail(i, {Cause::NotFinite});
    s[i.a] = result;
    return true;
}

bool Interpreter::testSlowly(const Instruction& i) {
    current_ = &i;
    const Value b = slots[i.b];
    const Value c = slots[i.c];
    if (i.op == Op::JumpIfSame)
        return isSame(*this, b, c);
    if (i.op == Op::JumpIfEqual)
        return isEqual(*this, b, c);
    const std::partial_ordering order = compare(*this, b, c);
    return i.op == Op::JumpIfLess ? std::is_lt(order) : std::is_lteq(order);
}

} // namespace motionlab::vm
