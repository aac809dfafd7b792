#include "core/sketch/parse/reading.h"

namespace motionlab::sketch::parser {
namespace {

bool seesVariables(const Reading& in) {
    return in.isJava() ? seesJavaDeclaration(in)
                       : in.peek().is("let") || in.peek().is("const") || in.peek().is("var");
}

NodePtr variables(Reading& in) {
    return in.isJava() ? javaDeclaration(in) : scriptVariables(in);
}

bool endsHere(const Reading& in) {
    return in.peek().is(";") ||
           (!in.isJava() && (in.peek().startsLine || in.peek().is("}") || in.peek().kind == TokenKind::End));
}

NodePtr body(Reading& in, const Token* keyword) {
    in.requireBody(keyword);
    if (in.peek().is(";") && (keyword->is("if") || in.peek(1).is("{")))
        in.notes.push_back(
            {{TRANSLATABLE("core", "This semicolon ends the “%1” before it has done anything. Delete it."),
              {keyword->text}},
             in.peek().place});
    return statement(in);
}

NodePtr bracketed(Reading& in) {
    const Token* opening = &in.peek();
    in.expect("(");
    NodePtr inside = expression(in);
    in.close(opening, ")");
    return inside;
}

NodePtr condition(Reading& in) {
    NodePtr test = bracketed(in);
    if (test->kind == NodeKind::Assign && test->token->is("=") && (*test)[1].kind != NodeKind::Invoke)
        in.notes.push_back(
            {{TRANSLATABLE("core", "One “=” stores a value. To compare, write “==”.")}, test->token->place});
    return test;
}

NodePtr expressions(Reading& in) {
    const Token* first = &in.peek();
    std::vector<NodePtr> parts;
    do
        parts.push_back(assignment(in));
    while (in.accept(","));
    return in.finish(NodeKind::Sequence, first, first, std::move(parts));
}

NodePtr forStatement(Reading& in) {
    const Token* keyword = in.take();
    const Token* opening = &in.peek();
    in.expect("(");
    const auto seesJoiner = [&](int ahead) {
        return in.isJava() ? in.peek(ahead).is(":") : in.peek(ahead).is("of") || in.peek(ahead).is("in");
    };
    NodePtr start = in.peek().is(";")   ? nullptr
                    : seesVariables(in) ? variables(in)
                    : seesJoiner(1)     ? in.make(NodeKind::Sequence, opening, opening, postfix(in))
                                        : expressions(in);
    if (start && start->kind != NodeKind::Sequence)
        in.unexpected();
    if (start && start->children.size() == 1 && seesJoiner(0)) {
        const Token* joiner = in.take();
        NodePtr list = expression(in);
        in.close(opening, ")");
        NodePtr inside = body(in, keyword);
        return marked(in.make(NodeKind::ForOf, keyword, keyword, std::move(list), std::move(inside),
                              std::move(start->children[0])),
                      Mark::Keys, joiner->is("in"));
    }
    in.expect(";");
    NodePtr test = in.peek().is(";") ? nullptr : expression(in);
    in.expect(";");
    NodePtr advance = in.peek().is(")") ? nullptr : expressions(in);
    in.close(opening, ")");
    NodePtr inside = body(in, keyword);
    return in.make(NodeKind::Loop, keyword, keyword, std::move(start), std::move(test), std::move(advance),
                   std::move(inside));
}

NodePtr switchCase(Reading& in) {
    const Token* keyword = &in.peek();
    std::vector<NodePtr> children;
    if (!in.accept("default")) {
        in.expect("case");
        // A name before an arrow is no lambda here.
        do
            children.push_back(in.peek(1).is("->") ? postfix(in) : assignment(in));
        while (in.isJava() && in.accept(","));
    }
    const bool arrow = in.accept("->");
    if (!arrow)
        in.expect(":");
    std::vector<NodePtr> statements;
    while (!in.peek().is("case") && !in.peek().is("default") && !in.peek().is("}") &&
           in.peek().kind != TokenKind::End)
        statements.push_back(statement(in));
    children.push_back(in.finish(NodeKind::Sequence, keyword, keyword, std::move(statements)));
    return marked(in.finish(NodeKind::Case, keyword, keyword, std::move(children)), Mark::Arrow, arrow);
}

NodePtr catchClause(Reading& in) {
    const Token* keyword = in.take();
    std::vector<NodePtr> children;
    if (const Token* opening = &in.peek(); in.accept("(")) {
        // Of `A | B e`, each type gets a Declare.
        while (in.isJava() && afterType(&in.peek()) && afterType(&in.peek())->is("|")) {
            NodePtr type = javaType(in);
            children.push_back(in.make(NodeKind::Declare, in.take(), keyword, NodePtr(), NodePtr()));
            children.back()->type = std::move(type);
        }
        children.push_back(in.isJava() ? javaParameter(in) : scriptParameter(in));
        in.close(opening, ")");
    } else if (in.isJava()) {
        in.expect("(");
    }
    children.push_back(block(in));
    return in.finish(NodeKind::Catch, keyword, keyword, std::move(children));
}

NodePtr tryStatement(Reading& in) {
    const Token* keyword = in.take();
    if (in.peek().is("("))
        refuseLacking(keyword->place, "try (…)");
    std::vector<NodePtr> children(2);
    children[0] = block(in);
    while (in.peek().is("catch"))
        children.push_back(catchClause(in));
    if (in.accept("finally"))
        children[1] = block(in);
    else if (children.size() == 2)
        in.expect("catch");
    return in.finish(NodeKind::Try, keyword, keyword, std::move(children));
}

NodePtr simpleStatement(Reading& in) {
    const Token* first = &in.peek();
    if (in.accept("break") || in.accept("continue"))
        return in.make(first->is("break") ? NodeKind::Break : NodeKind::Continue,
                       endsHere(in) || in.peek().startsLine ? first : in.name(), first);
    if (in.accept("return"))
        return in.make(NodeKind::Return, first, first, endsHere(in) ? nullptr : expression(in));
    if (in.accept("throw"))
        return in.make(NodeKind::Throw, first, first, expression(in));
    if (in.accept("do")) {
        NodePtr inside = body(in, first);
        in.expect("while");
        NodePtr test = condition(in);
        return marked(
            in.make(NodeKind::Loop, first, first, NodePtr(), std::move(test), NodePtr(), std::move(inside)),
            Mark::TestsLast);
    }
    if (first->is("import") || first->is("export") || (in.isJava() && first->is("package"))) {
        if (!in.isJava() || !first->is("import"))
            refuseLacking(first->place, first->text);
        return javaImport(in);
    }
    return seesVariables(in) ? variables(in) : expression(in);
}

} // namespace

void endStatement(Reading& in) {
    if (endsHere(in)) {
        in.accept(";");
        return;
    }
    in.refuseKnownSlip();
    if (in.peek().startsLine || in.peek().is("}") || in.peek().kind == TokenKind::End)
        in.expect(";");
    if (in.peek().kind == TokenKind::Sign)
        in.unexpected();
    if (!in.isJava() && (isPrimitive(in.last()) || in.last().is("PVector") || in.last().is("String")))
        refuse(
            in.last().place,
            TRANSLATABLE(
                "core",
                "“%1” is how Processing declares. In p5.js write let or function, or else give the file the ending .pde."),
            {in.last().text});
    refuse(in.peek().place,
           TRANSLATABLE("core",
                        "Something is missing between “%1” and “%2”: a sign such as * or =, or a semicolon."),
           {in.last().text, in.peek().text});
}

NodePtr block(Reading& in) {
    const Token* opening = &in.peek();
    std::vector<NodePtr> statements;
    in.braced([&] { statements.push_back(statement(in)); });
    return in.finish(NodeKind::Block, opening, opening, std::move(statements));
}

NodePtr statement(Reading& in) {
    const Cursor::Level level(in);
    const Token* first = &in.peek();
    if (in.accept(";"))
        return in.make(NodeKind::Sequence, first, first);
    if (first->is("{"))
        return block(in);
    if (in.accept("if")) {
        NodePtr test = condition(in);
        NodePtr then = body(in, first);
        NodePtr otherwise = in.peek().is("else") ? body(in, in.take()) : nullptr;
        return in.make(NodeKind::If, first, first, std::move(test), std::move(then), std::move(otherwise));
    }
    if (first->is("for"))
        return forStatement(in);
    if (in.accept("while")) {
        NodePtr test = condition(in);
        NodePtr inside = body(in, first);
        return in.make(NodeKind::Loop, first, first, NodePtr(), std::move(test), NodePtr(),
                       std::move(inside));
    }
    if (in.accept("switch")) {
        std::vector<NodePtr> children;
        children.push_back(bracketed(in));
        in.braced([&] { children.push_back(switchCase(in)); });
        return in.finish(NodeKind::Switch, first, first, std::move(children));
    }
    if (first->is("try"))
        return tryStatement(in);
    if (first->kind == TokenKind::Name && in.peek(1).is(":")) {
        in.name();
        in.take();
        return in.make(NodeKind::Labeled, first, first, statement(in));
    }
    if (!in.isJava() &&
        (first->is("function") || first->is("class") || (first->is("async") && in.peek(1).is("function")))) {
        NodePtr declared = marked(scriptValue(in), Mark::Var);
        if (declared->has(Mark::Unnamed))
            refuse(first->place,
                   TRANSLATABLE("core", "A name is missing after “%1”. A name starts with a letter."),
                   {first->text});
        return declared;
    }
    NodePtr node = simpleStatement(in);
    if (node->has(Mark::Arrow) || (node->kind != NodeKind::Function && node->kind != NodeKind::Class))
        endStatement(in);
    return node;
}

} // namespace motionlab::sketch::parser
