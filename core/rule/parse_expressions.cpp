#include "core/rule/parse_expressions.h"

namespace motionlab::rule::parser {
namespace {

constexpr int orderStrength = 4;

// How tightly a sign binds its two sides; 0 if it is not such a sign.
int strengthOf(const Token& sign) {
    if (sign.kind != TokenKind::Sign)
        return 0;
    if (sign.is("*") || sign.is("/") || sign.is("%"))
        return 6;
    if (sign.is("+") || sign.is("-"))
        return 5;
    if (sign.is("<") || sign.is("<=") || sign.is(">") || sign.is(">="))
        return orderStrength;
    if (sign.is("==") || sign.is("!=") || sign.is("===") || sign.is("!=="))
        return 3;
    return sign.is("&&") ? 2 : sign.is("||") ? 1 : 0;
}

bool isAssigningSign(const Token& sign) {
    return sign.is("=") || sign.is("+=") || sign.is("-=") || sign.is("*=") || sign.is("/=") || sign.is("%=");
}

NodePtr group(Cursor& in) {
    const Token* opening = in.take();
    NodePtr inside = expression(in);
    if (in.peek().is(","))
        refuse(Span{opening, &in.peek()}.place(),
               TRANSLATABLE("core", "Brackets alone do not make a vector. Put vec before them: vec(1, 2)."));
    in.close(opening, ")");
    return in.make(NodeKind::Group, opening, opening, std::move(inside));
}

NodePtr record(Cursor& in) {
    const Token* opening = in.take();
    std::vector<NodePtr> fields;
    while (!in.peek().is("}")) {
        const Token* field = in.name();
        NodePtr value;
        if (in.peek().is(",") || in.peek().is("}")) {
            value = in.make(NodeKind::Name, field, field);
        } else {
            in.expect(":");
            value = expression(in);
        }
        fields.push_back(in.make(NodeKind::FieldValue, field, field, std::move(value)));
        if (!in.accept(","))
            break;
    }
    in.close(opening, "}");
    return in.finish(NodeKind::Record, opening, opening, std::move(fields));
}

void items(Cursor& in, std::string_view closing, std::vector<NodePtr>& into) {
    const Token* opening = in.take();
    while (!in.peek().is(closing)) {
        into.push_back(expression(in));
        if (!in.accept(","))
            break;
    }
    in.close(opening, closing);
}

NodePtr primary(Cursor& in) {
    const Token* first = &in.peek();
    if (first->kind == TokenKind::Number)
        return in.make(NodeKind::Number, in.take(), first);
    if (first->is("true") || first->is("false"))
        return in.make(NodeKind::Boolean, in.take(), first);
    if (first->is("("))
        return group(in);
    if (first->is("{"))
        return record(in);
    std::vector<NodePtr> children;
    if (first->is("[")) {
        items(in, "]", children);
        return in.finish(NodeKind::List, first, first, std::move(children));
    }
    if (first->kind != TokenKind::Name || isReservedWord(first->text) || first->is("PVector")) {
        in.refuseKnownSlip();
        if (!in.atStart() && in.last().kind == TokenKind::Sign && !in.last().is(";") && !in.last().is("{") &&
            !in.last().is("}"))
            refuse(in.last().place, TRANSLATABLE("core", "A value is missing after “%1”."), {in.last().text});
        in.unexpected();
    }
    in.take();
    if (!in.peek().is("(") || in.peek().startsLine)
        return in.make(NodeKind::Name, first, first);
    items(in, ")", children);
    return in.finish(NodeKind::Call, first, first, std::move(children));
}

NodePtr postfix(Cursor& in) {
    const Token* first = &in.peek();
    NodePtr node = primary(in);
    while (true) {
        if (in.accept(".")) {
            const Token* member = in.name();
            std::vector<NodePtr> children;
            const bool calls = in.peek().is("(") && !in.peek().startsLine;
            const bool math = calls && node->kind == NodeKind::Name && node->token->is("Math");
            if (!math)
                children.push_back(std::move(node));
            if (calls)
                items(in, ")", children);
            node = in.finish(math    ? NodeKind::MathCall
                             : calls ? NodeKind::Method
                                     : NodeKind::Member,
                             member, first, std::move(children));
        } else if (in.peek().is("[") && !in.peek().startsLine) {
            const Token* opening = in.take();
            NodePtr index = expression(in);
            in.close(opening, "]");
            node = in.make(NodeKind::Index, opening, first, std::move(node), std::move(index));
        } else if ((in.peek().is("++") || in.peek().is("--")) && !in.peek().startsLine) {
            const Token* sign = in.take();
            return in.make(NodeKind::Increment, sign, first, std::move(node));
        } else if (in.peek().is("(") && !in.peek().startsLine) {
            refuse(in.peek().place,
                   TRANSLATABLE("core", "A sign is missing before this bracket. To multiply, write *."));
        } else {
            return node;
        }
    }
}

NodePtr unary(Cursor& in) {
    const Token* first = &in.peek();
    const bool increments = first->is("++") || first->is("--");
    if (increments || first->is("-") || first->is("+") || first->is("!")) {
        const Cursor::Level level(in);
        in.take();
        NodePtr operand = unary(in);
        return in.make(increments ? NodeKind::Increment : NodeKind::Unary, first, first, std::move(operand));
    }
    // Processing's (int) x is the built-in int(x).
    if (first->is("(") && (in.peek(1).is("int") || in.peek(1).is("float")) && in.peek(2).is(")")) {
        const Cursor::Level level(in);
        in.take();
        const Token* type = in.take();
        in.take();
        NodePtr operand = unary(in);
        return in.make(NodeKind::MathCall, type, first, std::move(operand));
    }
    NodePtr base = postfix(in);
    if (!in.peek().is("**"))
        return base;
    const Cursor::Level level(in);
    const Token* sign = in.take();
    NodePtr exponent = unary(in);
    return in.make(NodeKind::Binary, sign, first, std::move(base), std::move(exponent));
}

NodePtr binary(Cursor& in, int weakest) {
    const Token* first = &in.peek();
    NodePtr left = unary(in);
    for (int strength = 0; (strength = strengthOf(in.peek())) >= weakest;) {
        const Token* sign = in.take();
        NodePtr right = binary(in, strength + 1);
        if (strength == orderStrength && left->kind == NodeKind::Binary &&
            strengthOf(*left->token) == strength)
            refuse(Span{first, &in.last()}.place(),
                   TRANSLATABLE("core", "Comparisons cannot be chained. Write “%1 && %2”."),
                   {left->span.text(), Span{(*left)[1].span.first, &in.last()}.text()});
        left = in.make(NodeKind::Binary, sign, first, std::move(left), std::move(right));
    }
    return left;
}

NodePtr choice(Cursor& in) {
    const Token* first = &in.peek();
    NodePtr test = binary(in, 1);
    if (!in.peek().is("?"))
        return test;
    const Token* sign = in.take();
    NodePtr then = expression(in);
    in.expect(":");
    NodePtr otherwise = expression(in);
    return in.make(NodeKind::Choice, sign, first, std::move(test), std::move(then), std::move(otherwise));
}

} // namespace

NodePtr expression(Cursor& in) {
    const Cursor::Level level(in);
    const Token* first = &in.peek();
    NodePtr target = choice(in);
    if (!isAssigningSign(in.peek()))
        return target;
    const Token* sign = in.take();
    if (sign->is("=") && !in.peek().afterSpace &&
        (in.peek().is("+") || in.peek().is("*") || in.peek().is("/")))
        refuse(Span{sign, &in.peek()}.place(),
               TRANSLATABLE("core", "The signs in “%1” are the wrong way round. Write “%2”."),
               {"=" + in.peek().text, in.peek().text + "="});
    NodePtr value = expression(in);
    return in.make(NodeKind::Assign, sign, first, std::move(target), std::move(value));
}

} // namespace motionlab::rule::parser
