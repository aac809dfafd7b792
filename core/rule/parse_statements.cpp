#include "core/rule/parser.h"

namespace motionlab::rule {
namespace {

void refuseAssignmentAsTest(const Node& node) {
    if (node.kind == NodeKind::Assign && node.token->is("="))
        refuse(node.token->place, TRANSLATABLE("core", "One “=” stores a value. To compare, write “==”."));
    if (node.kind == NodeKind::Group || node.token->is("!") || node.token->is("&&") || node.token->is("||"))
        for (const NodePtr& child : node.children)
            refuseAssignmentAsTest(*child);
}

void refuseIdleExpression(const Node& node) {
    switch (node.kind) {
    case NodeKind::Assign:
    case NodeKind::Increment:
    case NodeKind::Call:
    case NodeKind::MathCall:
    case NodeKind::Method: return;
    default: break;
    }
    if (node.token->is("==") || node.token->is("==="))
        refuse(node.token->place,
               TRANSLATABLE("core", "“%1” only compares. To store a value, write one “=”."), {node.text()});
    if (!node.mayAssign)
        refuse(
            node.span.place(),
            TRANSLATABLE(
                "core",
                "“%1” is worked out but never used. To change a variable, use = or +=; to call a function, add ()."),
            {node.span.text()});
}

} // namespace

NodePtr Parser::statement() {
    const Level level(*this);
    const Token* first = next_;
    if (accept(";"))
        return make(NodeKind::Sequence, first, first);
    if (first->is("{"))
        return block();
    if (first->is("if"))
        return ifStatement();
    if (first->is("for"))
        return forStatement();
    if (accept("while")) {
        NodePtr test = bracketedCondition();
        NodePtr inside = body(first);
        return make(NodeKind::Loop, first, first, NodePtr(), std::move(test), NodePtr(), std::move(inside));
    }
    NodePtr node = simpleStatement();
    endStatement();
    return node;
}

NodePtr Parser::simpleStatement() {
    const Token* first = next_;
    if (accept("break"))
        return make(NodeKind::Break, first, first);
    if (accept("continue"))
        return make(NodeKind::Continue, first, first);
    if (accept("return")) {
        const bool bare =
            peek().startsLine || peek().is(";") || peek().is("}") || peek().kind == TokenKind::End;
        NodePtr value = bare ? nullptr : expression();
        return make(NodeKind::Return, first, first, std::move(value));
    }
    return seesDeclaration() ? declarations() : expressionSequence();
}

NodePtr Parser::expressionSequence() {
    const Token* first = next_;
    std::vector<NodePtr> parts;
    do {
        parts.push_back(expression());
        if (peek().startsLine || peek().kind == TokenKind::End || peek().is(";") || peek().is(",") ||
            peek().is(")") || peek().is("}"))
            refuseIdleExpression(*parts.back());
    } while (accept(","));
    return finish(NodeKind::Sequence, first, first, std::move(parts));
}

void Parser::endStatement() {
    if (accept(";") || peek().startsLine || peek().is("}") || peek().is("else") ||
        peek().kind == TokenKind::End)
        return;
    refuseKnownSlip();
    if (peek().kind == TokenKind::Sign)
        unexpected();
    refuse(peek().place,
           TRANSLATABLE("core",
                        "Something is missing between “%1” and “%2”: a sign such as * or =, or a semicolon."),
           {next_[-1].text, peek().text});
}

NodePtr Parser::block() {
    const Token* opening = next_;
    expect("{");
    std::vector<NodePtr> statements;
    while (!peek().is("}")) {
        if (peek().kind == TokenKind::End)
            refuse((suspectBrace_ ? suspectBrace_ : opening)->place,
                   TRANSLATABLE("core", "This “%1” is never closed. Add the missing “%2”."), {"{", "}"});
        if (seesFunction()) {
            const Level level(*this);
            NodePtr inner = function();
            innerFunctions_.push_back(std::move(inner));
        } else {
            statements.push_back(statement());
        }
    }
    if (!suspectBrace_ && peek().startsLine && peek().indent < opening->indent)
        suspectBrace_ = opening;
    take();
    return finish(NodeKind::Block, opening, opening, std::move(statements));
}

NodePtr Parser::body(const Token* keyword) {
    if (peek().is(";"))
        refuse(peek().place,
               TRANSLATABLE("core", "This semicolon ends the “%1” before it has done anything. Delete it."),
               {keyword->text});
    if (peek().is("}") || peek().kind == TokenKind::End)
        refuse(
            keyword->place,
            TRANSLATABLE("core", "This “%1” has nothing to do. Add a statement after it, or a block in { }."),
            {keyword->text});
    if (peek().is("{"))
        return block();
    const Token* first = next_;
    NodePtr inside = statement();
    return make(NodeKind::Block, first, first, std::move(inside));
}

NodePtr Parser::condition() {
    NodePtr test = expression();
    refuseAssignmentAsTest(*test);
    return test;
}

NodePtr Parser::bracketedCondition() {
    const Token* opening = next_;
    expect("(");
    NodePtr test = condition();
    close(opening, ")");
    return test;
}

NodePtr Parser::ifStatement() {
    const Token* keyword = take();
    NodePtr test = bracketedCondition();
    NodePtr then = body(keyword);
    NodePtr otherwise = peek().is("else") ? body(take()) : nullptr;
    return make(NodeKind::If, keyword, keyword, std::move(test), std::move(then), std::move(otherwise));
}

NodePtr Parser::forStatement() {
    const Token* keyword = take();
    const Token* opening = next_;
    expect("(");
    const bool declares = seesDeclaration();
    const Token& joiner = peek(declares ? 2 : 1);
    if (joiner.is("in"))
        refuse(joiner.place, TRANSLATABLE("core", "Write “%2” in place of “%1”."), {"in", "of"});
    if (joiner.is("of")) {
        const bool constant = declares && take()->is("const");
        const Token* item = name();
        take();
        NodePtr list = expression();
        close(opening, ")");
        NodePtr inside = body(keyword);
        NodePtr loop = make(NodeKind::ForOf, item, keyword, std::move(list), std::move(inside));
        loop->constant = constant;
        return loop;
    }
    NodePtr start = peek().is(";") ? nullptr : declares ? declarations() : expressionSequence();
    expect(";");
    NodePtr test = peek().is(";") ? nullptr : condition();
    expect(";");
    NodePtr advance = peek().is(")") ? nullptr : expressionSequence();
    close(opening, ")");
    NodePtr inside = body(keyword);
    return make(NodeKind::Loop, keyword, keyword, std::move(start), std::move(test), std::move(advance),
                std::move(inside));
}

} // namespace motionlab::rule
