#include "core/rule/failures.h"

#include "core/text/numbers.h"

namespace motionlab::rule::failures {

Message notFinite(const Instruction& instruction, const Span& origin, const Executable& executable,
                  const Cell* slots) {
    if ((instruction.op == Op::Divide || instruction.op == Op::Remainder) &&
        slots[instruction.c].number() == 0)
        return {TRANSLATABLE(
                    "core",
                    "“%1” divides by zero, which has no answer. Check with an if that the divisor is not 0."),
                {origin.text()}};
    if (instruction.op != Op::BuiltIn)
        return {
            TRANSLATABLE(
                "core",
                "“%1” has grown too large to be a number. Look for a value that is multiplied again and again."),
            {origin.text()}};
    const BuiltInCall& call = executable.calls[instruction.b];
    std::string values;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        const Type type = call.overload->parameters[i];
        values += i == 0 ? "" : ", ";
        values += type == Type::List ? "[…]" : sourceText(readSlots(slots + call.arguments[i], type));
    }
    return {TRANSLATABLE(
                "core",
                "“%1” has no answer that is a number, because it comes to %2. Check the values that go in."),
            {origin.text(), std::string(call.builtIn->name()) + "(" + values + ")"}};
}

Message noItem(const Span& origin, double index, std::size_t size) {
    return {
        TRANSLATABLE(
            "core",
            "“%1” asks for item %2, but the list's length is %3. Items are counted in whole numbers from 0 to length - 1."),
        {origin.text(), shortestDecimal(index), std::to_string(size)}};
}

Message noMemory() {
    return {
        TRANSLATABLE(
            "core",
            "The records hold more than %1 numbers in all. Make fewer records, or give them fewer fields."),
        {std::to_string(limits::recordNumbers)}};
}

Message noWork(const Instruction& cause) {
    if (cause.op == Op::Repeat)
        return {TRANSLATABLE(
            "core",
            "This loop does not end, or has too much to do for one frame. Check that its condition becomes false.")};
    return {TRANSLATABLE("core", "This is too much work for one frame. Use fewer things, or fewer calls.")};
}

} // namespace motionlab::rule::failures
