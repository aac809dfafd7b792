#include "core/rule/parse_expressions.h"
#include "core/rule/work_limit.h"

#include <algorithm>
#include <optional>

namespace motionlab::rule {
namespace {

// With what is gathered on the way through a rule's blocks.
struct Reading : Cursor {
    explicit Reading(const Syntax& syntax)
        : Cursor(syntax.tokens, Dialect::Rule, {limits::nesting, limits::expressionLength}) {}

    // Functions written inside a block, which count as top-level ones.
    std::vector<NodePtr> innerFunctions;
};

Syntax tokensOf(std::string_view source) {
    constexpr int costOfByte = 100;
    WorkLimit::charge(costOfByte * std::ssize(source));
    if (source.size() > limits::sourceBytes)
        refuse({1, 1, 0}, TRANSLATABLE("core", "This rule is too long: the most is %1 bytes."),
               {std::to_string(limits::sourceBytes)});
    Result<std::vector<Token>> tokens = readTokens(source, Dialect::Rule);
    if (!tokens)
        throw Refusal{tokens.problem()};
    return {std::move(*tokens), {}};
}

std::optional<Stated> statedBy(const Token& token) {
    if (token.is("float") || token.is("double") || token.is("Number"))
        return Stated::Number;
    if (token.is("int") || token.is("uint") || token.is("long"))
        return Stated::Whole;
    if (token.is("boolean") || token.is("Boolean"))
        return Stated::Boolean;
    return std::nullopt;
}

bool isDeclaringWord(const Token& token) {
    return token.is("let") || token.is("const") || token.is("var");
}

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

NodePtr block(Reading& in);
NodePtr statement(Reading& in);

bool seesFunction(const Cursor& in) {
    return in.peek().is("function") || in.peek().is("void") ||
           (statedBy(in.peek()) && in.peek(1).kind == TokenKind::Name && in.peek(2).is("("));
}

bool seesDeclaration(const Cursor& in) {
    return isDeclaringWord(in.peek()) || ((in.peek().is("final") || statedBy(in.peek())) &&
                                          in.peek(1).kind == TokenKind::Name && !in.peek(1).startsLine);
}

Stated typePrefix(Cursor& in) {
    if (in.peek(1).kind != TokenKind::Name)
        return Stated::Nothing;
    if (in.peek().is("PVector"))
        in.refuseKnownSlip();
    const std::optional<Stated> stated = statedBy(in.peek());
    if (stated)
        in.take();
    return stated.value_or(Stated::Nothing);
}

Stated typeSuffix(Cursor& in, Stated otherwise) {
    if (!in.accept(":"))
        return otherwise;
    if (in.accept("void") || in.accept("Array") || in.accept("Object"))
        return Stated::Nothing;
    const Token* type = in.name();
    const std::optional<Stated> stated = statedBy(*type);
    if (!stated)
        refuse(type->place,
               TRANSLATABLE("core",
                            "“%1” is not a type here. Use Number, int or Boolean, or leave the type out."),
               {type->text});
    return *stated;
}

NodePtr function(Reading& in) {
    const Token* first = in.take();
    const Token* title = in.name();
    const Token* opening = &in.peek();
    in.expect("(");
    std::vector<NodePtr> children;
    if (!in.peek().is(")")) {
        do {
            const Stated prefix = typePrefix(in);
            const Token* parameter = in.name();
            const Stated stated = typeSuffix(in, prefix);
            children.push_back(in.make(NodeKind::Declare, parameter, parameter, NodePtr()));
            children.back()->stated = stated;
        } while (in.accept(","));
    }
    in.close(opening, ")");
    const Stated stated = typeSuffix(in, statedBy(*first).value_or(Stated::Nothing));
    children.push_back(block(in));
    NodePtr node = in.finish(NodeKind::Function, title, first, std::move(children));
    node->stated = stated;
    return node;
}

NodePtr declarations(Cursor& in) {
    const Token* first = &in.peek();
    const bool constant = first->is("const") || first->is("final");
    if (constant || isDeclaringWord(*first))
        in.take();
    const Stated prefix = isDeclaringWord(*first) ? Stated::Nothing : typePrefix(in);
    std::vector<NodePtr> list;
    do {
        const Token* title = in.name();
        const Stated stated = typeSuffix(in, prefix);
        NodePtr value = in.accept("=") ? parser::expression(in) : nullptr;
        if (constant && !value)
            refuse(title->place, TRANSLATABLE("core", "A constant needs its value at once: const %1 = 1;"),
                   {title->text});
        list.push_back(in.make(NodeKind::Declare, title, title, std::move(value)));
        list.back()->stated = stated;
        list.back()->constant = constant;
        if (first->is("var"))
            list.back()->mark(Mark::Var);
    } while (in.accept(","));
    return in.finish(NodeKind::Sequence, first, first, std::move(list));
}

NodePtr expressionSequence(Cursor& in) {
    const Token* first = &in.peek();
    std::vector<NodePtr> parts;
    do {
        parts.push_back(parser::expression(in));
        if (in.peek().startsLine || in.peek().kind == TokenKind::End || in.peek().is(";") ||
            in.peek().is(",") || in.peek().is(")") || in.peek().is("}"))
            refuseIdleExpression(*parts.back());
    } while (in.accept(","));
    return in.finish(NodeKind::Sequence, first, first, std::move(parts));
}

NodePtr simpleStatement(Cursor& in) {
    const Token* first = &in.peek();
    if (in.accept("break"))
        return in.make(NodeKind::Break, first, first);
    if (in.accept("continue"))
        return in.make(NodeKind::Continue, first, first);
    if (in.accept("return")) {
        const bool bare = in.peek().startsLine || in.peek().is(";") || in.peek().is("}") ||
                          in.peek().kind == TokenKind::End;
        NodePtr value = bare ? nullptr : parser::expression(in);
        return in.make(NodeKind::Return, first, first, std::move(value));
    }
    return seesDeclaration(in) ? declarations(in) : expressionSequence(in);
}

void endStatement(Cursor& in) {
    if (in.accept(";") || in.peek().startsLine || in.peek().is("}") || in.peek().is("else") ||
        in.peek().kind == TokenKind::End)
        return;
    in.refuseKnownSlip();
    if (in.peek().kind == TokenKind::Sign)
        in.unexpected();
    refuse(in.peek().place,
           TRANSLATABLE("core",
                        "Something is missing between “%1” and “%2”: a sign such as * or =, or a semicolon."),
           {in.last().text, in.peek().text});
}

NodePtr body(Reading& in, const Token* keyword) {
    if (in.peek().is(";"))
        refuse(in.peek().place,
               TRANSLATABLE("core", "This semicolon ends the “%1” before it has done anything. Delete it."),
               {keyword->text});
    in.requireBody(keyword);
    if (in.peek().is("{"))
        return block(in);
    const Token* first = &in.peek();
    NodePtr inside = statement(in);
    return in.make(NodeKind::Block, first, first, std::move(inside));
}

NodePtr plainCondition(Cursor& in) {
    NodePtr test = parser::expression(in);
    refuseAssignmentAsTest(*test);
    return test;
}

NodePtr bracketedCondition(Cursor& in) {
    const Token* opening = &in.peek();
    in.expect("(");
    NodePtr test = plainCondition(in);
    in.close(opening, ")");
    return test;
}

NodePtr ifStatement(Reading& in) {
    const Token* keyword = in.take();
    NodePtr test = bracketedCondition(in);
    NodePtr then = body(in, keyword);
    NodePtr otherwise = in.peek().is("else") ? body(in, in.take()) : nullptr;
    return in.make(NodeKind::If, keyword, keyword, std::move(test), std::move(then), std::move(otherwise));
}

NodePtr forStatement(Reading& in) {
    const Token* keyword = in.take();
    const Token* opening = &in.peek();
    in.expect("(");
    const bool declares = seesDeclaration(in);
    const Token& joiner = in.peek(declares ? 2 : 1);
    if (joiner.is("in"))
        refuse(joiner.place, TRANSLATABLE("core", "Write “%2” in place of “%1”."), {"in", "of"});
    if (joiner.is("of")) {
        const bool constant = declares && in.take()->is("const");
        const Token* item = in.name();
        in.take();
        NodePtr list = parser::expression(in);
        in.close(opening, ")");
        NodePtr inside = body(in, keyword);
        NodePtr loop = in.make(NodeKind::ForOf, item, keyword, std::move(list), std::move(inside));
        loop->constant = constant;
        return loop;
    }
    NodePtr start = in.peek().is(";") ? nullptr : declares ? declarations(in) : expressionSequence(in);
    in.expect(";");
    NodePtr test = in.peek().is(";") ? nullptr : plainCondition(in);
    in.expect(";");
    NodePtr advance = in.peek().is(")") ? nullptr : expressionSequence(in);
    in.close(opening, ")");
    NodePtr inside = body(in, keyword);
    return in.make(NodeKind::Loop, keyword, keyword, std::move(start), std::move(test), std::move(advance),
                   std::move(inside));
}

std::vector<NodePtr> wholeRule(Reading& in) {
    std::vector<NodePtr> nodes;
    while (in.peek().kind != TokenKind::End) {
        in.refuseStrayBrace();
        NodePtr node = seesFunction(in) ? function(in) : statement(in);
        if (node->kind == NodeKind::Sequence)
            std::move(node->children.begin(), node->children.end(), std::back_inserter(nodes));
        else
            nodes.push_back(std::move(node));
    }
    std::move(in.innerFunctions.begin(), in.innerFunctions.end(), std::back_inserter(nodes));
    return nodes;
}

NodePtr block(Reading& in) {
    const Token* opening = &in.peek();
    std::vector<NodePtr> statements;
    in.braced([&] {
        if (seesFunction(in)) {
            const Cursor::Level level(in);
            NodePtr inner = function(in);
            in.innerFunctions.push_back(std::move(inner));
        } else {
            statements.push_back(statement(in));
        }
    });
    return in.finish(NodeKind::Block, opening, opening, std::move(statements));
}

NodePtr statement(Reading& in) {
    const Cursor::Level level(in);
    const Token* first = &in.peek();
    if (in.accept(";"))
        return in.make(NodeKind::Sequence, first, first);
    if (first->is("{"))
        return block(in);
    if (first->is("if"))
        return ifStatement(in);
    if (first->is("for"))
        return forStatement(in);
    if (in.accept("while")) {
        NodePtr test = bracketedCondition(in);
        NodePtr inside = body(in, first);
        return in.make(NodeKind::Loop, first, first, NodePtr(), std::move(test), NodePtr(),
                       std::move(inside));
    }
    NodePtr node = simpleStatement(in);
    endStatement(in);
    return node;
}

} // namespace

Syntax parseRule(std::string_view source) {
    Syntax syntax = tokensOf(source);
    Reading in(syntax);
    syntax.nodes = wholeRule(in);
    return syntax;
}

Syntax parseFormula(std::string_view source) {
    Syntax syntax = tokensOf(source);
    if (syntax.tokens.size() == 1)
        refuse({1, 1, 0}, TRANSLATABLE("core", "The formula is empty."));
    Reading in(syntax);
    syntax.nodes.push_back(parser::expression(in));
    if (in.peek().kind != TokenKind::End)
        in.unexpected();
    return syntax;
}

} // namespace motionlab::rule
