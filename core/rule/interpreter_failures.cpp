#include "core/rule/interpreter.h"
#include "core/text/numbers.h"

namespace motionlab::rule {

const Span& Interpreter::origin(const Instruction& instruction) const {
    return instructions_->origins[&instruction - instructions_->list.data()];
}

bool Interpreter::fail(const Instruction& instruction, Message message) {
    problem_ = {std::move(message), origin(instruction).place()};
    return false;
}

bool Interpreter::failNotFinite(const Instruction& instruction) {
    const std::string text = origin(instruction).text();
    if ((instruction.op == Op::Divide || instruction.op == Op::Remainder) && slots_[instruction.c] == 0)
        return fail(
            instruction,
            {TRANSLATABLE(
                 "core",
                 "“%1” divides by zero, which has no answer. Check with an if that the divisor is not 0."),
             {text}});
    if (instruction.op != Op::BuiltIn)
        return fail(
            instruction,
            {TRANSLATABLE(
                 "core",
                 "“%1” has grown too large to be a number. Look for a value that is multiplied again and again."),
             {text}});
    const BuiltInCall& call = executable_.calls[instruction.b];
    std::string values;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        const Type type = call.overload->parameters[i];
        values += i == 0 ? "" : ", ";
        values += type == Type::List ? "[…]" : sourceText(readSlots(slots_ + call.arguments[i], type));
    }
    return fail(
        instruction,
        {TRANSLATABLE(
             "core",
             "“%1” has no answer that is a number, because it comes to %2. Check the values that go in."),
         {text, std::string(call.builtIn->name()) + "(" + values + ")"}});
}

bool Interpreter::failNoItem(const Instruction& instruction, std::size_t size) {
    return fail(
        instruction,
        {TRANSLATABLE(
             "core",
             "“%1” asks for item %2, but the list's length is %3. Items are counted in whole numbers from 0 to length - 1."),
         {origin(instruction).text(), shortestDecimal(slots_[instruction.c]), std::to_string(size)}});
}

bool Interpreter::failNoMemory(const Instruction& instruction) {
    return fail(
        instruction,
        {TRANSLATABLE(
             "core",
             "The records hold more than %1 numbers in all. Make fewer records, or give them fewer fields."),
         {std::to_string(limits::recordNumbers)}});
}

bool Interpreter::failNoWork(const Instruction& instruction) {
    const Instruction& cause = culprit_ ? *culprit_ : instruction;
    if (cause.op == Op::Repeat)
        return fail(
            cause,
            {TRANSLATABLE(
                "core",
                "This loop does not end, or has too much to do for one frame. Check that its condition becomes false.")});
    return fail(
        cause,
        {TRANSLATABLE("core", "This is too much work for one frame. Use fewer things, or fewer calls.")});
}

} // namespace motionlab::rule
