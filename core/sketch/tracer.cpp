#include "core/sketch/tracer.h"

namespace motionlab::sketch {

namespace {

int lineOf(const Node& node) {
    return (node.kind == NodeKind::Declare ? node.token : node.span.first)->place.line;
}

bool isPlainValue(const Part& part) {
    return part.kind >= Part::Kind::Number && part.kind <= Part::Kind::Other;
}

} // namespace

void Tracer::take(const State& state, Noted event, const Node& node, Value value) {
    if (event == Noted::Begin) {
        if (depth_ > 0 && !std::exchange(open_[depth_ - 1].announced, true))
            addStep(open_[depth_ - 1]);
        open_.resize(std::max(open_.size(), ++depth_));
        Told& told = open_[depth_ - 1];
        told.node = &node;
        told.seen.clear();
        told.arguments.clear();
        told.result.reset();
        told.announced = false;
        return;
    }
    if (depth_ == 0)
        return;
    Told& told = open_[depth_ - 1];
    const auto part = [&] {
        const auto& types = state.program->unit->typesOfNodes;
        const auto typed = types.find(&node);
        return partOf(state, value, typed == types.end() ? std::string_view() : typed->second);
    };
    if (event == Noted::Read && lastStep_ < 0 && (!value.hasProperties() || isVector(state, value)))
        told.seen.push_back({&node, part()});
    if (event == Noted::Argument && lastStep_ < 0 && (!value.hasProperties() || isVector(state, value))) {
        std::erase_if(told.arguments, [&node](const Seen& each) { return each.node == &node; });
        told.arguments.push_back({&node, part()});
    }
    if (event == Noted::Result)
        told.result = part();
    if (event == Noted::True || event == Noted::False)
        told.result = partOf(state, Value::boolean(event == Noted::True), {});
    if (event > Noted::Result)
        end(node);
}

// An exception leaves statements open.
void Tracer::end(const Node& node) {
    std::size_t depth = depth_;
    while (depth > 0 && open_[depth - 1].node != &node)
        --depth;
    if (depth == 0)
        return;
    Told& told = open_[depth_ = depth - 1];
    // What a call gives may be only `this`, or nothing.
    if (node.kind == NodeKind::Invoke && told.result && !isPlainValue(*told.result))
        told.result.reset();
    if (!told.announced || told.result)
        addStep(told);
    const auto line = static_cast<std::size_t>(lineOf(node));
    latest_.resize(std::max(latest_.size(), line + 1));
    // The line of a `for` shows its counter, and not the test that ended it.
    const bool hidesCounter = latest_[line].node && latest_[line].node->kind == NodeKind::Increment &&
                              told.result && told.result->words == "false";
    if (!hidesCounter)
        std::swap(latest_[line], told);
}

void Tracer::addStep(const Told& told) {
    if (++stepsRun_ == lastStep_)
        throw vm::Fault{vm::Cause::Stopped};
    if (lastStep_ < 0 && stepsRun_ <= FrameTrace::mostSteps)
        steps_.push_back({lineOf(*told.node), told.working(), told.outcome()});
}

// The longest stretch from that token on whose value is known. The last reading of it counts.
const Tracer::Seen* Tracer::Told::shownAt(const Token* first, const Token* last) const {
    const Seen* best = nullptr;
    for (const Seen& each : seen) {
        const Span& span = each.node->span;
        const bool isOwner =
            span.last < last && (span.last[1].is(".") || span.last[1].is("[") || span.last[1].is("("));
        if (span.first == first && span.last <= last && !isOwner && isPlainValue(each.part) &&
            (!best || span.last >= best->node->span.last))
            best = &each;
    }
    return best;
}

std::string Tracer::Told::filledIn(const Span& span) const {
    constexpr std::size_t longest = 160;
    std::string text;
    for (const Token* token = span.first; token <= span.last; ++token) {
        if (text.size() > longest)
            return text + "…";
        if (token == span.last && token->is(";"))
            break;
        if (token != span.first && token->afterSpace)
            text += ' ';
        const Seen* known = shownAt(token, span.last);
        text += known ? known->part.text() : token->text;
        token = known ? known->node->span.last : token;
    }
    return text;
}

std::string Tracer::Told::working() const {
    const Node& told = *node;
    std::string target;
    std::string rest;
    if (told.kind == NodeKind::Declare) {
        target = told.text() + " = ";
        rest = told.optional(0) ? filledIn(told[0].span) : "";
    } else if (told.kind == NodeKind::Assign && told.token->is("=")) {
        target = told[0].span.text() + " = ";
        rest = filledIn(told[1].span);
    } else if (told.kind == NodeKind::Assign) {
        const bool needsBrackets = told[1].kind == NodeKind::Binary || told[1].kind == NodeKind::Choice;
        target = told[0].span.text() + " = ";
        rest = filledIn(told[0].span) + ' ' + told.text().substr(0, told.text().size() - 1) + ' ' +
               (needsBrackets ? '(' + filledIn(told[1].span) + ')' : filledIn(told[1].span));
    } else if (told.kind == NodeKind::Increment) {
        target = told[0].span.text() + " = ";
        rest = filledIn(told[0].span) + ' ' + told.text()[0] + " 1";
    } else {
        rest = filledIn(told.span);
    }
    const std::string given = result ? result->text() : "";
    return target + rest + (given.empty() || given == rest ? "" : (rest.empty() ? "" : " → ") + given);
}

// A call that gives nothing shows the values that went into it.
std::string Tracer::Told::outcome() const {
    if (result)
        return result->text();
    std::string values;
    for (const Seen& argument : arguments)
        if (isPlainValue(argument.part) && values.size() < 40)
            values += (values.empty() ? "" : ", ") + argument.part.text();
    return values;
}

FrameTrace Tracer::finish(const Program& program) {
    FrameTrace trace{std::move(steps_)};
    for (const int line : program.unit->statementLines)
        trace.lines[line] = std::nullopt;
    for (std::size_t line = 0; line < latest_.size(); ++line)
        if (latest_[line].node)
            trace.lines[static_cast<int>(line)] = latest_[line].outcome();
    return trace;
}

} // namespace motionlab::sketch
