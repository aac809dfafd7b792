#include "core/sketch/script/lowering.h"
#include "core/vm/dynamic.h"
#include "core/vm/text.h"

namespace motionlab::sketch::script {
namespace {

Term undefinedTerm(Lowering& l) {
    return l.b.constant(vm::undefined);
}

Term isUndefined(Lowering& l, Term value) {
    return l.b.test(Op::JumpIfSame, termsOf(std::move(value), undefinedTerm(l)));
}

Term operate(Lowering& l, std::string_view sign, Term left, Term right) {
    static const std::map<std::string_view, Op> operations{
        {"+", Op::Add},        {"-", Op::Subtract},    {"*", Op::Multiply},       {"/", Op::Divide},
        {"%", Op::Remainder},  {"&", Op::BitAnd},      {"|", Op::BitOr},          {"^", Op::BitXor},
        {"<<", Op::ShiftLeft}, {">>", Op::ShiftRight}, {">>>", Op::ShiftUnsigned}};
    if (const auto found = operations.find(sign); found != operations.end())
        return l.b.compute(found->second, std::move(left), std::move(right));
    if (sign[0] == '<' || sign[0] == '>')
        return l.b.order(sign, std::move(left), std::move(right));
    Terms sides = termsOf(std::move(left), std::move(right));
    if (sign[0] != '=' && sign[0] != '!')
        return l.b.native(sign == "**"   ? "Math.pow"
                          : sign == "in" ? "$has"
                                         : "$instanceOf",
                          std::move(sides));
    Term same = l.b.test(sign.size() == 3 ? Op::JumpIfSame : Op::JumpIfEqual, std::move(sides));
    return sign[0] == '=' ? same : l.b.negation(std::move(same));
}

bool isLazy(std::string_view sign) {
    return sign == "&&" || sign == "||" || sign == "??";
}

// The left side is the value, unless it calls for the right one.
Term lazily(Lowering& l, std::string_view sign, Term left, Term right) {
    Terms steps;
    const Term first = l.b.copied(std::move(left), steps);
    Term goesOn = sign == "&&"   ? first
                  : sign == "||" ? l.b.negation(first)
                                 : l.b.test(Op::JumpIfNothing, {first});
    steps.push_back(l.b.choose(std::move(goesOn), std::move(right), first));
    return l.b.sequence(std::move(steps));
}

// Somewhere to read from and then store in, worked out once.
struct Target {
    Term value;
    std::function<Term(Term)> store;
};

Target targetOf(Lowering& l, const Node& node, Terms& steps, bool declares, bool reads) {
    if (const Token* name = node.kind == NodeKind::Declare ? node.token : nameIn(node, *l.scope))
        return {reads ? read(l, *name) : Term(),
                [&l, name, declares](Term value) { return write(l, *name, std::move(value), declares); }};
    if (node.kind == NodeKind::Group)
        return targetOf(l, node[0], steps, declares, reads);
    if (node.kind != NodeKind::Member && node.kind != NodeKind::Index)
        refuse(node.span.place(),
               TRANSLATABLE("core", "Nothing can be stored in “%1”. Put the name of a variable on the left."),
               {node.span.text()});
    const Builder::At at(l.b, node);
    const Term object = l.b.held(expression(l, node[0]), steps);
    const Term key = node.kind == NodeKind::Index ? l.b.held(expression(l, node[1]), steps) : Term();
    return {node.kind == NodeKind::Index ? l.b.compute(Op::GetIndex, object, key)
                                         : field(l, object, node.text()),
            [&l, &node, object, key](Term value) {
                const Builder::At there(l.b, node);
                return node.kind == NodeKind::Index
                           ? l.b.store(Op::SetIndex, object, key, std::move(value))
                           : l.b.store(Op::SetField, object, l.b.name(node.text()), std::move(value));
            }};
}

Term takeApart(Lowering& l, const Node& pattern, Term value, bool declares) {
    const Builder::At at(l.b, pattern);
    Terms steps;
    const Term whole = l.b.copied(std::move(value), steps);
    const bool isList = pattern.kind == NodeKind::List;
    const Term items = isList ? l.b.copied(l.b.native("$items", {whole}), steps) : Term();
    Terms taken{whole};
    for (std::size_t i = 0; i < pattern.children.size(); ++i) {
        const Node* part = pattern.optional(i);
        const Term index = l.b.constant(Value::whole(i));
        if (part && part->kind == NodeKind::Spread) {
            steps.push_back(assign(
                l, (*part)[0],
                isList ? l.b.native("$rest", {items, index}) : callLibrary(l, "$without", taken), declares));
        } else if (part && isList) {
            steps.push_back(assign(l, *part, l.b.compute(Op::GetIndex, items, index), declares));
        } else if (part) {
            const bool isNamed = part->token->kind == TokenKind::Name;
            taken.push_back(l.b.held(keyOf(l, *part), steps));
            steps.push_back(assign(l, (*part)[0],
                                   isNamed ? field(l, whole, part->text())
                                           : l.b.compute(Op::GetIndex, whole, taken.back()),
                                   declares));
        }
    }
    steps.push_back(whole);
    return l.b.sequence(std::move(steps));
}

Term assignment(Lowering& l, const Node& node, bool isUsed) {
    const std::string sign = node.text().substr(0, node.text().size() - 1);
    if (sign.empty() && (node[0].kind == NodeKind::List || node[0].kind == NodeKind::Record))
        return takeApart(l, node[0], expression(l, node[1]), false);
    Terms steps;
    Target target = targetOf(l, node[0], steps, false, !sign.empty());
    if (node.kind == NodeKind::Increment) {
        // Subtracting makes a number of a text, as ++ does.
        const bool givesOld = isUsed && node.token != node.span.first;
        const Term old =
            givesOld ? l.b.copied(l.b.compute(Op::Subtract, std::move(target.value), l.b.constant(0)), steps)
                     : std::move(target.value);
        steps.push_back(target.store(l.b.compute(Op::Subtract, old, l.b.constant(sign == "+" ? -1 : 1))));
        if (givesOld)
            steps.push_back(old);
    } else if (isLazy(sign)) {
        steps.push_back(lazily(l, sign, std::move(target.value), target.store(expression(l, node[1]))));
    } else {
        steps.push_back(
            target.store(sign.empty() ? expression(l, node[1])
                                      : operate(l, sign, std::move(target.value), expression(l, node[1]))));
    }
    return l.b.sequence(std::move(steps));
}

Term unary(Lowering& l, const Node& node) {
    const Node& operand = node[0];
    if (node.token->is("!"))
        return l.b.negation(condition(l, operand));
    if (node.token->is("-") && operand.kind == NodeKind::Number)
        return l.b.constant(-numberOf(*operand.token));
    if (node.token->is("delete") && (operand.kind == NodeKind::Member || operand.kind == NodeKind::Index))
        return l.b.native("$delete", termsOf(expression(l, operand[0]), operand.kind == NodeKind::Index
                                                                            ? expression(l, operand[1])
                                                                            : l.b.text(operand.text())));
    const Token* name = nameIn(operand, *l.scope);
    if (node.token->is("typeof") && name && !l.scope->find(name->text) && !libraryValue(l, name->text) &&
        !isReservedWord(name->text, Dialect::P5))
        return l.b.text(name->is("NaN") || name->is("Infinity") ? "number" : "undefined");
    Term value = expression(l, operand);
    if (node.token->is("typeof"))
        return l.b.native("$typeOf", termsOf(std::move(value)));
    // Loading is over by the time that it returns, and there is nothing else to wait for.
    if (node.token->is("await"))
        return value;
    if (node.token->kind == TokenKind::Name)
        return l.b.sequence(
            termsOf(std::move(value), node.token->is("void") ? undefinedTerm(l) : l.b.truth(false)));
    return l.b.compute(node.token->is("~") ? Op::BitXor : Op::Multiply, std::move(value),
                       l.b.constant(node.token->is("+") ? 1 : -1));
}

Term templateOf(Lowering& l, const Node& node) {
    Terms steps;
    const Term joined = l.b.copied(expression(l, node[0]), steps);
    for (std::size_t i = 1; i < node.children.size(); ++i)
        steps.push_back(l.b.set(joined, l.b.compute(Op::Add, joined, expression(l, node[i]))));
    steps.push_back(joined);
    return l.b.sequence(std::move(steps));
}

// A text may be used as the name of a property, and the library has only those that the sketch names.
Term textOf(Lowering& l, const Token& token) {
    constexpr std::size_t longestName = 24;
    const std::u16string letters = lettersOf(token);
    if (letters.size() <= longestName && l.b.executable.names.size() < 10'000 && !letters.empty() &&
        letters[0] >= 'A')
        l.b.name(letters);
    return l.b.text(letters);
}

} // namespace

double numberOf(const Token& token) {
    if (token.text.ends_with('n'))
        refuseLacking(token.place, "BigInt");
    const auto [digits, base] = digitsOf(token);
    const double number = vm::numberFrom(vm::text::fromUtf8((base == 16  ? "0x"
                                                             : base == 8 ? "0o"
                                                             : base == 2 ? "0b"
                                                                         : "") +
                                                            digits));
    if (number != number)
        refuse(token.place, TRANSLATABLE("core", "“%1” cannot be read as a number."), {token.text});
    return number;
}

Term field(Lowering& l, Term object, std::string_view name) {
    return l.b.compute(name == "length" ? Op::GetLength : Op::GetField, std::move(object), l.b.name(name));
}

Term assign(Lowering& l, const Node& target, Term value, bool declares) {
    if (target.kind == NodeKind::List || target.kind == NodeKind::Record)
        return takeApart(l, target, std::move(value), declares);
    Terms steps;
    if (target.kind == NodeKind::Assign && target.token->is("=")) {
        const Term given = l.b.copied(std::move(value), steps);
        steps.push_back(assign(l, target[0],
                               l.b.choose(isUndefined(l, given), expression(l, target[1]), given), declares));
    } else {
        const Target place = targetOf(l, target, steps, declares, false);
        steps.push_back(place.store(std::move(value)));
    }
    return l.b.sequence(std::move(steps));
}

Term condition(Lowering& l, const Node& node) {
    const Builder::At at(l.b, node);
    if (node.kind == NodeKind::Group)
        return condition(l, node[0]);
    if (node.kind != NodeKind::Binary || (!node.token->is("&&") && !node.token->is("||")))
        return expression(l, node);
    Term left = condition(l, node[0]);
    return l.b.junction(node.text(), std::move(left), condition(l, node[1]));
}

Term effect(Lowering& l, const Node& node) {
    const Builder::At at(l.b, node);
    return node.kind == NodeKind::Increment ? assignment(l, node, false) : expression(l, node);
}

Term expression(Lowering& l, const Node& node) {
    const Builder::At at(l.b, node);
    if (const Token* name = nameIn(node, *l.scope))
        return read(l, *name);
    Terms steps;
    switch (node.kind) {
    case NodeKind::Number: return l.b.constant(numberOf(*node.token));
    case NodeKind::Boolean: return l.b.truth(node.token->is("true"));
    case NodeKind::Text: return textOf(l, *node.token);
    case NodeKind::Template: return templateOf(l, node);
    case NodeKind::Pattern: {
        const std::size_t end = node.text().rfind('/');
        return callLibrary(l, "RegExp",
                           {l.b.text(node.text().substr(1, end - 1)), l.b.text(node.text().substr(end + 1))});
    }
    case NodeKind::Group: return expression(l, node[0]);
    case NodeKind::Member:
    case NodeKind::Index: {
        Term value = access(l, node, steps);
        steps.push_back(std::move(value));
        return l.b.sequence(std::move(steps));
    }
    case NodeKind::Invoke: return invoke(l, node);
    case NodeKind::New: return construct(l, node);
    case NodeKind::Unary: return unary(l, node);
    case NodeKind::Binary: {
        Term left = expression(l, node[0]);
        return (isLazy(node.text()) ? lazily : operate)(l, node.text(), std::move(left),
                                                        expression(l, node[1]));
    }
    case NodeKind::Choice: {
        Term test = condition(l, node[0]);
        Term then = expression(l, node[1]);
        return l.b.choose(std::move(test), std::move(then), expression(l, node[2]));
    }
    case NodeKind::Assign:
    case NodeKind::Increment: return assignment(l, node, true);
    case NodeKind::List: return listOf(l, node, 0);
    case NodeKind::Record: return objectOf(l, node);
    case NodeKind::Function: return function(l, node);
    case NodeKind::Class: return classOf(l, node);
    case NodeKind::Sequence:
        for (const NodePtr& part : node.children)
            steps.push_back(expression(l, *part));
        return l.b.sequence(std::move(steps));
    default:
        refuse(
            node.token->place,
            TRANSLATABLE("core", "“%1” does not belong here. Delete it, or add what is missing before it."),
            {node.text()});
    }
}

} // namespace motionlab::sketch::script
