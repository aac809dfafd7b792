#include "core/sketch/parse/reading.h"

#include <map>

namespace motionlab::sketch::parser {
namespace {

constexpr int powerStrength = 11;

// How tightly a sign binds its two sides; 0 if it is not such a sign.
int strengthOf(const Reading& in) {
    static const std::map<std::string_view, int> strengths{
        {"??", 1},         {"||", 1}, {"&&", 2}, {"|", 3},   {"^", 4},
        {"&", 5},          {"==", 6}, {"!=", 6}, {"===", 6}, {"!==", 6},
        {"<", 7},          {"<=", 7}, {">", 7},  {">=", 7},  {"in", 7},
        {"instanceof", 7}, {"<<", 8}, {">>", 8}, {">>>", 8}, {"+", 9},
        {"-", 9},          {"*", 10}, {"/", 10}, {"%", 10},  {"**", powerStrength}};
    const Token& sign = in.peek();
    const auto found = strengths.find(sign.text);
    if (in.isJava() && (sign.is("===") || sign.is("!==") || sign.is("**")))
        refuse(sign.place, TRANSLATABLE("core", "Write “%2” in place of “%1”."),
               {sign.text, sign.is("**") ? "pow(x, 2)" : sign.text.substr(0, 2)});
    return found == strengths.end() || (in.isJava() && sign.is("in")) ? 0 : found->second;
}

bool seesAssigningSign(const Reading& in) {
    const Token& sign = in.peek();
    return sign.kind == TokenKind::Sign && sign.text.ends_with('=') && strengthOf(in) == 0;
}

bool seesArrowFunction(const Reading& in) {
    const Token* token = &in.peek();
    if (!in.isJava() && token->is("async") && !token[1].is("=>"))
        ++token;
    if (token->kind != TokenKind::Name && !token->is("("))
        return false;
    for (int depth = 0; token->kind != TokenKind::End; ++token)
        if ((depth += token->is("(") ? 1 : token->is(")") ? -1 : 0) == 0)
            return token[1].is(in.isJava() ? "->" : "=>");
    return false;
}

bool seesCast(const Reading& in) {
    const Token* closing = in.isJava() && in.peek().is("(") ? afterType(&in.peek(1)) : nullptr;
    if (!closing || !closing->is(")"))
        return false;
    const Token& next = closing[1];
    return isPrimitive(in.peek(1)) || next.is("(") || next.is("!") || next.is("~") ||
           (next.kind != TokenKind::Sign && !next.is("instanceof") && !next.startsLine);
}

NodePtr primary(Reading& in) {
    const Token* first = &in.peek();
    if (NodePtr value = in.isJava() ? nullptr : scriptValue(in))
        return value;
    if (first->kind == TokenKind::Number || (first->kind == TokenKind::Text && first->text[0] != '}'))
        return in.make(first->kind == TokenKind::Number ? NodeKind::Number : NodeKind::Text, in.take(),
                       first);
    if (first->is("true") || first->is("false"))
        return in.make(NodeKind::Boolean, in.take(), first);
    if (in.accept("(")) {
        NodePtr inside = expression(in);
        in.close(first, ")");
        return in.make(NodeKind::Group, first, first, std::move(inside));
    }
    if (first->is(in.isJava() ? "{" : "[")) {
        std::vector<NodePtr> children;
        items(in, in.isJava() ? "}" : "]", children);
        return in.finish(NodeKind::List, first, first, std::move(children));
    }
    if (first->is("new"))
        return javaNew(in);
    if (in.isJava() && first->is("switch"))
        refuseLacking(first->place, "x = switch (…)");
    const bool special = first->is("this") || first->is("super") || first->is("null") ||
                         (isPrimitive(*first) && in.peek(1).is("("));
    if (first->kind == TokenKind::Name && (special || !isReservedWord(first->text, in.dialect)))
        return in.make(NodeKind::Name, in.take(), first);
    in.refuseKnownSlip();
    if (!in.atStart() && in.last().kind == TokenKind::Sign && !in.last().is(";") && !in.last().is("{") &&
        !in.last().is("}") && !in.last().is(")"))
        refuse(in.last().place, TRANSLATABLE("core", "A value is missing after “%1”."), {in.last().text});
    in.unexpected();
}

NodePtr unary(Reading& in) {
    const Token* first = &in.peek();
    const bool increments = first->is("++") || first->is("--");
    const bool word = !in.isJava() &&
                      (first->is("typeof") || first->is("delete") || first->is("void") || first->is("await"));
    if (word && first->is("void") && in.peek(1).kind == TokenKind::Name && in.peek(2).is("(") &&
        in.peek(3).is(")") && in.peek(4).is("{"))
        refuse(
            first->place,
            TRANSLATABLE(
                "core",
                "“%1” is how Processing declares. In p5.js write let or function, or else give the file the ending .pde."),
            {first->text});
    if (increments || word || first->is("-") || first->is("+") || first->is("!") || first->is("~")) {
        const Cursor::Level level(in);
        in.take();
        return in.make(increments ? NodeKind::Increment : NodeKind::Unary, first, first, unary(in));
    }
    if (!seesCast(in))
        return postfix(in);
    const Cursor::Level level(in);
    in.take();
    NodePtr type = javaType(in);
    in.close(first, ")");
    NodePtr cast = in.make(NodeKind::Cast, first, first, unary(in));
    cast->type = std::move(type);
    return cast;
}

NodePtr binary(Reading& in, int weakest) {
    const Token* first = &in.peek();
    NodePtr left = unary(in);
    for (int strength = 0; (strength = strengthOf(in)) >= weakest;) {
        const Cursor::Level level(in);
        const Token* sign = in.take();
        NodePtr right = in.isJava() && sign->is("instanceof")
                            ? javaType(in)
                            : binary(in, std::min(strength + 1, powerStrength));
        if (right->kind == NodeKind::Type && in.peek().kind == TokenKind::Name && !in.peek().startsLine)
            refuseLacking(in.peek().place, Span{sign, &in.peek()}.text());
        left = in.make(NodeKind::Binary, sign, first, std::move(left), std::move(right));
    }
    return left;
}

} // namespace

void items(Reading& in, std::string_view closing, std::vector<NodePtr>& into) {
    const Token* opening = in.take();
    while (!in.peek().is(closing)) {
        const Token* first = &in.peek();
        if (closing == "]" && first->is(","))
            into.emplace_back();
        else if (!in.isJava() && in.accept("..."))
            into.push_back(in.make(NodeKind::Spread, first, first, assignment(in)));
        else
            into.push_back(assignment(in));
        if (!in.accept(","))
            break;
    }
    in.close(opening, closing);
}

NodePtr postfix(Reading& in, bool calls) {
    const Token* first = &in.peek();
    NodePtr node = primary(in);
    while (true) {
        const bool optional = in.accept("?.");
        const Token* sign = &in.peek();
        if (in.accept("[")) {
            NodePtr index = expression(in);
            in.close(sign, "]");
            node = in.make(NodeKind::Index, sign, first, std::move(node), std::move(index));
        } else if (sign->is("(") && calls) {
            std::vector<NodePtr> children;
            children.push_back(std::move(node));
            items(in, ")", children);
            node = in.finish(NodeKind::Invoke, sign, first, std::move(children));
        } else if (optional || in.accept(".")) {
            if (in.isJava() && (in.peek().is("<") || in.peek().is("new") || in.peek().is("class")))
                refuseLacking(in.peek().place, "." + in.peek().text);
            const Token* member = in.peek().kind == TokenKind::Name ? in.take() : in.name();
            node = in.make(NodeKind::Member, member, first, std::move(node));
        } else if ((sign->is("++") || sign->is("--")) && (in.isJava() || !sign->startsLine)) {
            return in.make(NodeKind::Increment, in.take(), first, std::move(node));
        } else if (sign->is("::") || (sign->text.starts_with('`') && !sign->startsLine)) {
            refuseLacking(sign->place, Span{first, sign}.text());
        } else {
            return node;
        }
        node = marked(std::move(node), Mark::Optional, optional);
    }
}

NodePtr arrowFunction(Reading& in) {
    const Token* first = &in.peek();
    const bool async = !in.isJava() && !in.peek(1).is("=>") && in.accept("async");
    std::vector<NodePtr> children;
    const Token* opening = &in.peek();
    const bool bracketed = in.accept("(");
    while (!in.peek().is(")")) {
        children.push_back(in.isJava() && seesJavaDeclaration(in) ? javaParameter(in)
                           : in.isJava() ? in.make(NodeKind::Declare, in.name(), first, NodePtr(), NodePtr())
                                         : scriptParameter(in));
        if (!bracketed || !in.accept(","))
            break;
    }
    if (bracketed)
        in.close(opening, ")");
    const Token* arrow = in.take();
    children.push_back(in.peek().is("{") ? block(in) : assignment(in));
    NodePtr function = in.finish(NodeKind::Function, arrow, first, std::move(children));
    return marked(marked(marked(std::move(function), Mark::Arrow), Mark::Unnamed), Mark::Async, async);
}

NodePtr assignment(Reading& in) {
    const Cursor::Level level(in);
    if (seesArrowFunction(in))
        return arrowFunction(in);
    const Token* first = &in.peek();
    NodePtr left = binary(in, 1);
    const Token* sign = &in.peek();
    if (in.accept("?")) {
        NodePtr then = assignment(in);
        in.expect(":");
        NodePtr otherwise = assignment(in);
        return in.make(NodeKind::Choice, sign, first, std::move(left), std::move(then), std::move(otherwise));
    }
    if (!seesAssigningSign(in))
        return left;
    in.take();
    if (sign->is("=") && !in.peek().afterSpace && (in.peek().is("+") || in.peek().is("*")) &&
        in.peek(1).afterSpace)
        in.notes.push_back({{TRANSLATABLE("core", "The signs in “%1” are the wrong way round. Write “%2”."),
                             {"=" + in.peek().text, in.peek().text + "="}},
                            sign->place});
    NodePtr value = assignment(in);
    return in.make(NodeKind::Assign, sign, first, std::move(left), std::move(value));
}

NodePtr expression(Reading& in) {
    const Token* first = &in.peek();
    std::vector<NodePtr> parts;
    do
        parts.push_back(assignment(in));
    while (!in.isJava() && in.accept(","));
    return parts.size() == 1 ? std::move(parts[0])
                             : in.finish(NodeKind::Sequence, first, first, std::move(parts));
}

} // namespace motionlab::sketch::parser
