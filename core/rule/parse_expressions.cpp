#include "core/rule/parser.h"

namespace motionlab::rule {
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

} // namespace

NodePtr Parser::expression() {
    const Level level(*this);
    const Token* first = next_;
    NodePtr target = choice();
    if (!isAssigningSign(peek()))
        return target;
    const Token* sign = take();
    if (sign->is("=") && !peek().afterSpace && (peek().is("+") || peek().is("*") || peek().is("/")))
        refuse(Span{sign, next_}.place(),
               TRANSLATABLE("core", "The signs in “%1” are the wrong way round. Write “%2”."),
               {"=" + peek().text, peek().text + "="});
    NodePtr value = expression();
    return make(NodeKind::Assign, sign, first, std::move(target), std::move(value));
}

NodePtr Parser::choice() {
    const Token* first = next_;
    NodePtr test = binary(1);
    if (!peek().is("?"))
        return test;
    const Token* sign = take();
    NodePtr then = expression();
    expect(":");
    NodePtr otherwise = expression();
    return make(NodeKind::Choice, sign, first, std::move(test), std::move(then), std::move(otherwise));
}

NodePtr Parser::binary(int weakest) {
    const Token* first = next_;
    NodePtr left = unary();
    for (int strength = 0; (strength = strengthOf(peek())) >= weakest;) {
        const Token* sign = take();
        NodePtr right = binary(strength + 1);
        if (strength == orderStrength && left->kind == NodeKind::Binary &&
            strengthOf(*left->token) == strength)
            refuse(Span{first, next_ - 1}.place(),
                   TRANSLATABLE("core", "Comparisons cannot be chained. Write “%1 && %2”."),
                   {left->span.text(), Span{(*left)[1].span.first, next_ - 1}.text()});
        left = make(NodeKind::Binary, sign, first, std::move(left), std::move(right));
    }
    return left;
}

NodePtr Parser::unary() {
    const Token* first = next_;
    const bool increments = first->is("++") || first->is("--");
    if (increments || first->is("-") || first->is("+") || first->is("!")) {
        const Level level(*this);
        take();
        NodePtr operand = unary();
        return make(increments ? NodeKind::Increment : NodeKind::Unary, first, first, std::move(operand));
    }
    // Processing's (int) x is the built-in int(x).
    if (first->is("(") && (peek(1).is("int") || peek(1).is("float")) && peek(2).is(")")) {
        const Level level(*this);
        next_ += 3;
        NodePtr operand = unary();
        return make(NodeKind::MathCall, first + 1, first, std::move(operand));
    }
    NodePtr base = postfix();
    if (!peek().is("**"))
        return base;
    const Level level(*this);
    const Token* sign = take();
    NodePtr exponent = unary();
    return make(NodeKind::Binary, sign, first, std::move(base), std::move(exponent));
}

NodePtr Parser::postfix() {
    const Token* first = next_;
    NodePtr node = primary();
    while (true) {
        if (accept(".")) {
            const Token* member = name();
            std::vector<NodePtr> children;
            const bool calls = peek().is("(") && !peek().startsLine;
            const bool math = calls && node->kind == NodeKind::Name && node->token->is("Math");
            if (!math)
                children.push_back(std::move(node));
            if (calls)
                items(")", children);
            node = finish(math    ? NodeKind::MathCall
                          : calls ? NodeKind::Method
                                  : NodeKind::Member,
                          member, first, std::move(children));
        } else if (peek().is("[") && !peek().startsLine) {
            const Token* opening = take();
            NodePtr index = expression();
            close(opening, "]");
            node = make(NodeKind::Index, opening, first, std::move(node), std::move(index));
        } else if ((peek().is("++") || peek().is("--")) && !peek().startsLine) {
            const Token* sign = take();
            return make(NodeKind::Increment, sign, first, std::move(node));
        } else if (peek().is("(") && !peek().startsLine) {
            refuse(peek().place,
                   TRANSLATABLE("core", "A sign is missing before this bracket. To multiply, write *."));
        } else {
            return node;
        }
    }
}

NodePtr Parser::primary() {
    const Token* first = next_;
    if (first->kind == TokenKind::Number)
        return make(NodeKind::Number, take(), first);
    if (first->is("true") || first->is("false"))
        return make(NodeKind::Boolean, take(), first);
    if (first->is("("))
        return group();
    if (first->is("{"))
        return record();
    std::vector<NodePtr> children;
    if (first->is("[")) {
        items("]", children);
        return finish(NodeKind::List, first, first, std::move(children));
    }
    if (first->kind != TokenKind::Name || isReservedWord(first->text) || first->is("PVector")) {
        refuseKnownSlip();
        if (first != start_ && next_[-1].kind == TokenKind::Sign && !next_[-1].is(";") &&
            !next_[-1].is("{") && !next_[-1].is("}"))
            refuse(next_[-1].place, TRANSLATABLE("core", "A value is missing after “%1”."), {next_[-1].text});
        unexpected();
    }
    take();
    if (!peek().is("(") || peek().startsLine)
        return make(NodeKind::Name, first, first);
    items(")", children);
    return finish(NodeKind::Call, first, first, std::move(children));
}

NodePtr Parser::group() {
    const Token* opening = take();
    NodePtr inside = expression();
    if (peek().is(","))
        refuse(Span{opening, next_}.place(),
               TRANSLATABLE("core", "Brackets alone do not make a vector. Put vec before them: vec(1, 2)."));
    close(opening, ")");
    return make(NodeKind::Group, opening, opening, std::move(inside));
}

NodePtr Parser::record() {
    const Token* opening = take();
    std::vector<NodePtr> fields;
    while (!peek().is("}")) {
        const Token* field = name();
        NodePtr value;
        if (peek().is(",") || peek().is("}")) {
            value = make(NodeKind::Name, field, field);
        } else {
            expect(":");
            value = expression();
        }
        fields.push_back(make(NodeKind::FieldValue, field, field, std::move(value)));
        if (!accept(","))
            break;
    }
    close(opening, "}");
    return finish(NodeKind::Record, opening, opening, std::move(fields));
}

void Parser::items(std::string_view closing, std::vector<NodePtr>& into) {
    const Token* opening = take();
    while (!peek().is(closing)) {
        into.push_back(expression());
        if (!accept(","))
            break;
    }
    close(opening, closing);
}

} // namespace motionlab::rule
