#include "core/sketch/running.h"
#include "core/text/strings.h"

namespace motionlab::sketch {
namespace {

using vm::Cause;

constexpr std::string_view endlessLoop = TRANSLATABLE(
    "core",
    "This loop does not end, or has too much to do for one frame. Check that its condition becomes false.");
constexpr std::string_view tooMuchWork =
    TRANSLATABLE("core", "This is too much work for one frame. Use fewer things, or fewer calls.");

// The part of an expression that a property, an item or a method is taken from.
const Node* subjectOf(const Node& node) {
    if (node.kind == NodeKind::Invoke)
        return node[0].kind == NodeKind::Member ? &node[0][0] : nullptr;
    return node.kind == NodeKind::Member || node.kind == NodeKind::Index ? &node[0] : nullptr;
}

Message noItem(const Node& node, double index, std::uint32_t size) {
    return {
        TRANSLATABLE(
            "core",
            "“%1” asks for item %2, but the list's length is %3. Items are counted in whole numbers from 0 to length - 1."),
        {node.span.text(), vm::numberText(index), std::to_string(size)}};
}

Message wrongValue(const Node& node) {
    return {TRANSLATABLE("core",
                         "“%1” is given a value of a kind that it cannot use. Check the values that go in."),
            {node.span.text()}};
}

Message noObject(Running& run, const vm::Fault& fault, const Node& node) {
    const vm::Instruction& at = *fault.site;
    const bool isCall = at.op >= vm::Op::Call && at.op <= vm::Op::Apply;
    // A function of the library may have stumbled over an argument, and not over its own object.
    const int* passed = isCall ? &run.unit.executable.arguments[at.c] : nullptr;
    const Node* subject = subjectOf(node) ? subjectOf(node) : isCall ? nullptr : &node;
    if (passed && (!subject || !run.state.slots[passed[1]].isNothing() ||
                   (run.world.isJava() && run.state.slots[passed[1]] != vm::null))) {
        subject = nullptr;
        for (int i = 1;
             node.kind == NodeKind::Invoke && !subject && i < passed[0] && i < std::ssize(node.children); ++i)
            subject = run.state.slots[passed[i + 1]].isNothing() ? &node[i] : nullptr;
    }
    if (!subject)
        return wrongValue(node);
    const vm::Fault& miss = run.vm.miss;
    if (miss.site && &run.vm.code->originOf(*miss.site) == subject)
        return noItem(*subject, miss.index, miss.size);
    if (subject->token->is("this"))
        return {TRANSLATABLE(
            "core",
            "“this” stands for no object here. Check that the object is made with new, and that a method is called with its object and a dot.")};
    if (fault.subject == vm::null)
        return {
            TRANSLATABLE(
                "core",
                "“%1” is null: no object has been put there yet. Make one with new before this line runs, as in setup()."),
            {subject->span.text()}};
    return {
        TRANSLATABLE(
            "core",
            "“%1” is undefined: it has not been given a value. Check its spelling, and that it gets one before this line runs."),
        {subject->span.text()}};
}

Message noFunction(Running& run, const vm::Fault& fault, const Node& node) {
    if (fault.site != fault.instruction || (node.kind != NodeKind::Invoke && node.kind != NodeKind::New))
        return wrongValue(node);
    const Node& callee = node[0];
    if (callee.kind == NodeKind::Member && fault.subject.is(vm::Kind::Undefined)) {
        const Value owner = run.state.slots[run.unit.executable.arguments[fault.site->c + 1]];
        if (library::lacks("." + callee.text(), Dialect::P5))
            return lacking(callee.span.text() + "()");
        std::vector<std::string> known = library::memberNames();
        run.vm.workLeft = limits::work;
        for (Value object = owner; fault.site->op == vm::Op::CallMethod && object.hasProperties();
             object = vm::prototypeOf(run.vm, object))
            for (const Value key : vm::ownKeys(run.vm, object))
                known.insert(known.begin(), vm::text::toUtf8(vm::text::view(run.state.heap, key)));
        const std::optional<std::string> nearest = nearestName(callee.text(), known);
        if (nearest && *nearest != callee.text())
            return {TRANSLATABLE("core", "%1 has no “%2”. Did you mean “%3”?"),
                    {callee[0].span.text(), callee.text(), *nearest}};
        return {TRANSLATABLE("core", "%1 has no “%2”."), {callee[0].span.text(), callee.text()}};
    }
    return {
        TRANSLATABLE(
            "core",
            "“%1” is no function or class here, so it cannot be called. A variable of the same name may be hiding the one you mean."),
        {callee.span.text()}};
}

std::string thrownText(Running& run, Value thrown) {
    const vm::Heap& heap = run.state.heap;
    constexpr std::size_t longest = 200;
    std::string title;
    if (thrown.is(vm::Kind::Record)) {
        title = run.unit.executable.classes[heap.shapeOf(thrown)].name + ": ";
        thrown = heap.sizeOf(thrown) > 0 ? heap[thrown][0] : vm::null;
    } else if (thrown.is(vm::Kind::Object)) {
        run.vm.workLeft = limits::work;
        thrown = vm::ownProperty(run.vm, thrown,
                                 run.state.slots[run.unit.executable.nameSlots[library::name::message]])
                     .value_or(vm::undefined);
    }
    return title + (thrown.is(vm::Kind::Text)
                        ? vm::text::toUtf8(vm::text::view(heap, thrown).substr(0, longest))
                    : thrown.isNumber() ? vm::numberText(thrown.number())
                                        : "…");
}

Message wordsFor(Running& run, const vm::Fault& fault, const Node& node) {
    switch (fault.cause) {
    case Cause::NoItem: return noItem(node, fault.index, fault.size);
    case Cause::NoObject: return fault.site ? noObject(run, fault, node) : wrongValue(node);
    case Cause::NoFunction: return fault.site ? noFunction(run, fault, node) : wrongValue(node);
    case Cause::WrongType: return wrongValue(node);
    case Cause::DividedByZero:
        return {TRANSLATABLE(
                    "core",
                    "“%1” divides by zero, which has no answer. Check with an if that the divisor is not 0."),
                {node.span.text()}};
    case Cause::Thrown:
        return {TRANSLATABLE("core", "This throws an error that nothing catches: %1"),
                {thrownText(run, fault.subject)}};
    case Cause::Work:
        return {node.kind == NodeKind::Loop || node.kind == NodeKind::ForOf ? endlessLoop : tooMuchWork};
    case Cause::Memory:
        return {
            TRANSLATABLE(
                "core",
                "The sketch's objects, arrays and texts take more than %1 MB. Remove old ones from their lists, or make fewer."),
            {std::to_string(limits::memory)}};
    case Cause::Recursion:
        return {
            TRANSLATABLE(
                "core",
                "Calls inside calls go too deep here: the most is %1. A function that calls itself needs an if that ends it."),
            {std::to_string(vm::Interpreter::deepestCalls)}};
    default: return fault.message;
    }
}

} // namespace

Problem explain(Running& run, const vm::Fault& fault) {
    const Node& node = *(fault.site ? &run.vm.code->originOf(*fault.site)
                                    : run.unit.texts[run.unit.files].nodes.front().get());
    const Message message = wordsFor(run, fault, node);
    // Java's are found before the run, and know their place better than the statement that they stop.
    const auto stop = std::ranges::find_if(run.unit.stops, [&](const Problem& each) {
        return fault.cause == Cause::Stopped && each.message == message &&
               each.place.line >= node.span.place().line;
    });
    return stop != run.unit.stops.end()
               ? *stop
               : Problem{message, node.kind == NodeKind::Function ? node.token->place : node.span.place()};
}

bool ranOutOfWork(const Problem& problem) {
    return problem.message.pattern == endlessLoop || problem.message.pattern == tooMuchWork;
}

} // namespace motionlab::sketch
