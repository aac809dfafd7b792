#include "core/sketch/parse/reading.h"

// JavaScript's declarations, functions, objects and classes.
namespace motionlab::sketch::parser {
namespace {

NodePtr functionFrom(Reading& in, const Token* title, const Token* first) {
    const Token* opening = &in.peek();
    in.expect("(");
    std::vector<NodePtr> children;
    while (!in.peek().is(")")) {
        children.push_back(scriptParameter(in));
        if (!in.accept(","))
            break;
    }
    in.close(opening, ")");
    children.push_back(block(in));
    return in.finish(NodeKind::Function, title, first, std::move(children));
}

NodePtr function(Reading& in) {
    const Token* first = &in.peek();
    const bool async = in.accept("async");
    const Token* keyword = in.take();
    if (in.peek().is("*"))
        refuseLacking(keyword->place, "function*");
    const bool unnamed = in.peek().is("(");
    return marked(marked(functionFrom(in, unnamed ? keyword : in.name(), first), Mark::Unnamed, unnamed),
                  Mark::Async, async);
}

bool acceptPrefix(Reading& in, std::string_view word) {
    const Token& next = in.peek(1);
    return (next.kind != TokenKind::Sign || next.is("[") || next.is("*")) && in.accept(word);
}

// A FieldValue: [its value], and [the value that gives its name].
NodePtr property(Reading& in, bool inClass) {
    const Token* first = &in.peek();
    if (!inClass && in.accept("..."))
        return in.make(NodeKind::Spread, first, first, assignment(in));
    if (inClass && (first->is("function") || first->is("let") || first->is("var") || first->is("const")) &&
        in.peek(1).kind == TokenKind::Name && !in.peek(1).startsLine)
        refuse(first->place, TRANSLATABLE("core", "Inside a class, leave out the word “%1”."), {first->text});
    if (inClass && first->is("static") && in.peek(1).is("{"))
        refuseLacking(first->place, "static { }");
    const bool isStatic = inClass && acceptPrefix(in, "static");
    const bool async = acceptPrefix(in, "async");
    const bool gets = acceptPrefix(in, "get");
    const bool sets = !gets && acceptPrefix(in, "set");
    const Token* key = &in.peek();
    if (key->is("*"))
        refuseLacking(key->place, "function*");
    NodePtr computed;
    if (in.accept("[")) {
        computed = assignment(in);
        in.close(key, "]");
    } else if (key->kind == TokenKind::Name || key->kind == TokenKind::Number ||
               key->kind == TokenKind::Text) {
        in.take();
    } else {
        in.unexpected();
    }
    NodePtr value;
    if (in.peek().is("(")) {
        value = marked(marked(marked(functionFrom(in, key, first), Mark::Method), Mark::Static, isStatic),
                       Mark::Async, async);
        value = marked(std::move(value), Mark::Constructor, inClass && !isStatic && key->is("constructor"));
    } else if (inClass) {
        value = in.accept("=") ? assignment(in) : nullptr;
        endStatement(in);
    } else if (key->kind == TokenKind::Name &&
               (in.peek().is(",") || in.peek().is("}") || in.peek().is("="))) {
        value = in.make(NodeKind::Name, key, key);
        if (const Token* sign = &in.peek(); in.accept("="))
            value = in.make(NodeKind::Assign, sign, key, std::move(value), assignment(in));
    } else {
        in.expect(":");
        value = assignment(in);
    }
    NodePtr node = in.make(NodeKind::FieldValue, key, first, std::move(value), std::move(computed));
    return marked(marked(marked(std::move(node), Mark::Static, isStatic), Mark::Getter, gets), Mark::Setter,
                  sets);
}

// Its children are [what it extends], its constructor, [a method that sets its fields], and the other
// members.
NodePtr classValue(Reading& in) {
    const Token* keyword = in.take();
    const bool unnamed = in.peek().is("{") || in.peek().is("extends");
    const Token* title = unnamed ? keyword : in.name();
    std::vector<NodePtr> children(3);
    if (in.accept("extends"))
        children[0] = postfix(in);
    std::vector<NodePtr> fields;
    in.braced([&] {
        if (in.accept(";"))
            return;
        const Cursor::Level level(in);
        NodePtr member = property(in, true);
        const Node* value = member->optional(0);
        if (value && value->has(Mark::Constructor))
            children[1] = std::move(member->children[0]);
        else
            (member->has(Mark::Static) || (value && value->has(Mark::Method)) ? children : fields)
                .push_back(std::move(member));
    });
    if (!children[1])
        children[1] = marked(marked(in.make(NodeKind::Function, title, title, NodePtr()), Mark::Constructor),
                             Mark::Method);
    if (!fields.empty())
        children[2] = marked(in.make(NodeKind::Function, title, title,
                                     in.finish(NodeKind::Block, title, title, std::move(fields))),
                             Mark::Method);
    return marked(in.finish(NodeKind::Class, title, keyword, std::move(children)), Mark::Unnamed, unnamed);
}

NodePtr templateText(Reading& in) {
    const Token* first = &in.peek();
    std::vector<NodePtr> parts;
    while (true) {
        const Token* piece = in.take();
        parts.push_back(in.make(NodeKind::Text, piece, piece));
        if (piece->text.ends_with('`'))
            return in.finish(NodeKind::Template, first, first, std::move(parts));
        parts.push_back(expression(in));
        if (in.peek().kind != TokenKind::Text || in.peek().text[0] != '}')
            in.expect("}");
    }
}

// A name or a pattern, and perhaps "=" and a value.
NodePtr binding(Reading& in) {
    const Token* first = &in.peek();
    NodePtr pattern = first->is("[") || first->is("{") ? postfix(in, false) : nullptr;
    if (!pattern)
        in.name();
    return in.make(NodeKind::Declare, first, first, in.accept("=") ? assignment(in) : nullptr,
                   std::move(pattern));
}

} // namespace

NodePtr scriptVariables(Reading& in) {
    const Token* keyword = in.take();
    std::vector<NodePtr> list;
    do {
        list.push_back(
            marked(marked(binding(in), Mark::Var, keyword->is("var")), Mark::Final, keyword->is("const")));
        if (keyword->is("const") && !list.back()->optional(0) && !in.peek().is("of") && !in.peek().is("in"))
            refuse(in.last().place, TRANSLATABLE("core", "A constant needs its value at once: const %1 = 1;"),
                   {in.last().text});
    } while (in.accept(","));
    return in.finish(NodeKind::Sequence, keyword, keyword, std::move(list));
}

NodePtr scriptParameter(Reading& in) {
    const bool rest = in.accept("...");
    return marked(binding(in), Mark::Rest, rest);
}

NodePtr scriptValue(Reading& in) {
    const Token* first = &in.peek();
    std::vector<NodePtr> children;
    if (first->is("function") || (first->is("async") && in.peek(1).is("function")))
        return function(in);
    if (first->is("class"))
        return classValue(in);
    if (first->kind == TokenKind::Pattern)
        return in.make(NodeKind::Pattern, in.take(), first);
    if (first->kind == TokenKind::Text && first->text[0] == '`')
        return templateText(in);
    if (in.accept("{")) {
        while (!in.peek().is("}")) {
            children.push_back(property(in, false));
            if (!in.accept(","))
                break;
        }
        in.close(first, "}");
        return in.finish(NodeKind::Record, first, first, std::move(children));
    }
    if (!in.accept("new"))
        return nullptr;
    if (in.peek().is("."))
        refuseLacking(first->place, "new.target");
    const Cursor::Level level(in);
    children.push_back(postfix(in, false));
    if (in.peek().is("("))
        items(in, ")", children);
    return in.finish(NodeKind::New, first, first, std::move(children));
}

} // namespace motionlab::sketch::parser
