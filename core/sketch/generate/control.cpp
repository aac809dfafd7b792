#include "core/sketch/generate/builder.h"

#include <utility>

// The statements that jump, which mean the same in Java and JavaScript.
namespace motionlab::sketch {

Term Builder::loop(bool testsLast, const std::function<Term()>& condition, const std::function<Term()>& turn,
                   const std::function<Term()>& advance) {
    const int end = labels++;
    const int next = labels++;
    const auto leaveUnless = [&] { return condition ? choose(negation(condition()), jump(end)) : Term(); };
    body->ways.push_back({std::exchange(body->pendingLabel, {}), end, next});
    Terms steps = termsOf(testsLast ? Term() : leaveUnless());
    steps.push_back(turn());
    steps.push_back(label(next));
    steps.push_back(testsLast ? leaveUnless() : advance ? advance() : Term());
    body->ways.pop_back();
    return sequence(
        termsOf(make(Form::Loop, Op::Repeat, 0, termsOf(sequence(std::move(steps)))), label(end)));
}

Term Builder::labeled(const Node& node, const std::function<Term()>& statement) {
    if (node[0].kind == NodeKind::Loop || node[0].kind == NodeKind::ForOf) {
        body->pendingLabel = node.text();
        return statement();
    }
    const int end = labels++;
    body->ways.push_back({node.text(), end});
    Term inside = statement();
    body->ways.pop_back();
    return sequence(termsOf(std::move(inside), label(end)));
}

Term Builder::switchOf(const Node& node, const std::function<Term(const Node&)>& matches,
                       const std::function<Term(const Node&)>& statement) {
    const int end = labels++;
    int otherwise = end;
    Terms tests;
    Terms cases;
    body->ways.push_back({"", end});
    for (std::size_t i = 1; i < node.children.size(); ++i) {
        const Node& branch = node[i];
        const int start = labels++;
        otherwise = branch.children.size() == 1 ? start : otherwise;
        for (std::size_t value = 0; value + 1 < branch.children.size(); ++value)
            tests.push_back(choose(matches(branch[value]), jump(start)));
        cases.push_back(label(start));
        cases.push_back(statement(*branch.children.back()));
        cases.push_back(branch.has(Mark::Arrow) ? jump(end) : Term());
    }
    body->ways.pop_back();
    return sequence(
        termsOf(sequence(std::move(tests)), jump(otherwise), sequence(std::move(cases)), label(end)));
}

Term Builder::runFinally(const Way& way) {
    Term address = newGlobal({});
    address.form = Form::Constant;
    return sequence(termsOf(set(way.returnAddress, address), jump(way.finallyLabel),
                            make(Form::Label, Op::Halt, labels++, termsOf(address))));
}

Term Builder::tryOf(const Node& node, const std::function<Term(const Node&)>& statement,
                    const std::function<Term(const Term&)>& handler) {
    const auto guarded = [&](Term tried, const std::function<Term(const Term&)>& handle) {
        Terms steps;
        const Term thrown = copied(global(vm::slot::thrown), steps);
        steps.push_back(handle(thrown));
        return make(Form::Try, Op::Halt, 0, termsOf(std::move(tried), sequence(std::move(steps))));
    };
    const Way way{"", -1, -1, labels++, newLocal()};
    if (node.optional(1))
        body->ways.push_back(way);
    Term tried = statement(node[0]);
    if (node.children.size() > 2)
        tried = guarded(std::move(tried), handler);
    if (!node.optional(1))
        return tried;
    body->ways.pop_back();
    tried = guarded(std::move(tried), [&](const Term& thrown) {
        return sequence(termsOf(runFinally(way), exit(Op::Throw, thrown)));
    });
    const int end = labels++;
    return sequence(termsOf(std::move(tried), runFinally(way), jump(end), label(way.finallyLabel),
                            statement(node[1]), exit(Op::JumpTo, way.returnAddress), label(end)));
}

Term Builder::breakOrContinue(const Node& node) {
    const std::string wanted = node.token == node.span.first ? "" : node.text();
    Terms steps;
    for (std::size_t i = body->ways.size(); i-- > 0;) {
        const Way* way = &body->ways[i];
        const int target = node.kind == NodeKind::Break ? way->breakLabel : way->continueLabel;
        const bool isBlock = !way->label.empty() && way->continueLabel < 0;
        if (way->finallyLabel >= 0)
            steps.push_back(runFinally(*way));
        if (target >= 0 && (wanted.empty() ? !isBlock : way->label == wanted)) {
            steps.push_back(jump(target));
            return sequence(std::move(steps));
        }
    }
    refuse(
        node.span.place(),
        TRANSLATABLE("core", "“%1” works only inside a for or while loop. To leave a function, use return."),
        {node.span.text()});
}

Term Builder::returnOf(Term value) {
    Terms steps;
    for (std::size_t i = body->ways.size(); i-- > 0;) {
        const Way* way = &body->ways[i];
        if (way->finallyLabel >= 0) {
            value = copied(std::move(value), steps);
            steps.push_back(runFinally(*way));
        }
    }
    steps.push_back(exit(Op::Return, std::move(value)));
    return sequence(std::move(steps));
}

} // namespace motionlab::sketch
