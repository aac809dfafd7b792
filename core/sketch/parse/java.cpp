#include "core/sketch/parse/reading.h"

#include <utility>

// Java's types, declarations and classes.
namespace motionlab::sketch::parser {
namespace {

bool isModifier(const Token& token) {
    return token.is("public") || token.is("private") || token.is("protected") || token.is("static") ||
           token.is("final") || token.is("abstract") || token.is("native") || token.is("transient") ||
           token.is("volatile") || token.is("@") || (token.is("synchronized") && !(&token)[1].is("(")) ||
           (token.is("default") && !(&token)[1].is(":") && !(&token)[1].is("->"));
}

bool isTypeName(const Token& token) {
    return token.kind == TokenKind::Name &&
           (isPrimitive(token) || token.is("void") || !isReservedWord(token.text, Dialect::Processing));
}

int closesOf(const Token& token) {
    return token.is(">") || token.is(">>") || token.is(">>>") ? static_cast<int>(token.text.size()) : 0;
}

std::uint32_t modifiers(Reading& in) {
    Node marks;
    while (isModifier(in.peek())) {
        const Token* word = in.take();
        std::vector<NodePtr> unused;
        if (word->is("@") && in.name() && in.peek().is("("))
            items(in, ")", unused);
        for (const auto& [name, mark] : {std::pair("static", Mark::Static),
                                         {"final", Mark::Final},
                                         {"abstract", Mark::Abstract},
                                         {"native", Mark::Native}})
            if (word->is(name))
                marks.mark(mark);
    }
    return marks.marks;
}

int dimensions(Reading& in) {
    int count = 0;
    for (; in.peek().is("[") && in.peek(1).is("]"); ++count) {
        in.take();
        in.take();
    }
    return count;
}

void closeAngle(Reading& in, const Token* opening) {
    if (in.closedAhead == 0 && closesOf(in.peek()) == 0)
        in.close(opening, ">");
    in.closedAhead += (in.closedAhead == 0 ? closesOf(*in.take()) : 0) - 1;
}

// Each name is followed by its bound, or by null.
std::vector<const Token*> typeParameters(Reading& in) {
    std::vector<const Token*> names;
    if (const Token* opening = &in.peek(); in.accept("<")) {
        do {
            names.push_back(in.name());
            names.push_back(in.accept("extends") ? javaType(in)->token : nullptr);
        } while (in.closedAhead == 0 && in.accept(","));
        closeAngle(in, opening);
    }
    return names;
}

NodePtr method(Reading& in, const Token* first) {
    const Token* title = in.name();
    const Token* opening = in.take();
    std::vector<NodePtr> children;
    if (!in.peek().is(")")) {
        do
            children.push_back(javaParameter(in));
        while (in.accept(","));
    }
    in.close(opening, ")");
    if (in.accept("throws")) {
        do
            javaType(in);
        while (in.accept(","));
    }
    if (in.peek().is(";") && in.peek(1).is("{"))
        refuse(in.peek().place,
               TRANSLATABLE("core", "This semicolon ends the “%1” before it has done anything. Delete it."),
               {title->text});
    children.push_back(in.accept(";") ? nullptr : block(in));
    return in.finish(NodeKind::Function, title, first, std::move(children));
}

void enumConstants(Reading& in, std::vector<NodePtr>& members) {
    do {
        if (in.peek().is(";") || in.peek().is("}"))
            break;
        const Token* title = in.name();
        std::vector<NodePtr> arguments(1);
        if (in.peek().is("("))
            items(in, ")", arguments);
        if (in.peek().is("{"))
            refuseLacking(in.peek().place, "enum { " + title->text + " { … } }");
        NodePtr made = in.finish(NodeKind::New, title, title, std::move(arguments));
        members.push_back(
            marked(in.make(NodeKind::Declare, title, title, std::move(made), NodePtr()), Mark::Enum));
    } while (in.accept(","));
}

void classBody(Reading& in, const Token* title, bool isEnum, std::vector<NodePtr>& members) {
    const Cursor::Level level(in);
    in.braced([&] {
        if (std::exchange(isEnum, false))
            return enumConstants(in, members);
        if (in.accept(";"))
            return;
        if (in.peek().is("{") || (in.peek().is("static") && in.peek(1).is("{"))) {
            const bool isStatic = in.accept("static");
            return members.push_back(marked(block(in), Mark::Static, isStatic));
        }
        if (!seesJavaDeclaration(in) && !(in.peek().is(title->text) && in.peek(1).is("(")))
            refuse(
                in.peek().place,
                TRANSLATABLE(
                    "core",
                    "A class holds only variables, functions and its constructor “%1”. Move this line into one of them, or check the braces above it."),
                {title->text});
        NodePtr member = javaDeclaration(in, title);
        if (member->kind != NodeKind::Sequence)
            return members.push_back(std::move(member));
        std::ranges::move(member->children, std::back_inserter(members));
        endStatement(in);
    });
}

NodePtr classDeclaration(Reading& in, const Token* first) {
    const Token* keyword = in.take();
    const Token* title = in.name();
    std::vector<const Token*> generics = typeParameters(in);
    std::vector<NodePtr> children(1);
    if (keyword->is("class") && in.accept("extends"))
        children[0] = javaType(in);
    if (in.accept(keyword->is("interface") ? "extends" : "implements")) {
        do
            children.push_back(javaType(in));
        while (in.accept(","));
    }
    classBody(in, title, keyword->is("enum"), children);
    NodePtr node = in.finish(NodeKind::Class, title, first, std::move(children));
    node->generics = std::move(generics);
    return marked(marked(std::move(node), Mark::Interface, keyword->is("interface")), Mark::Enum,
                  keyword->is("enum"));
}

} // namespace

bool isPrimitive(const Token& token) {
    return token.is("int") || token.is("float") || token.is("boolean") || token.is("char") ||
           token.is("double") || token.is("long") || token.is("byte") || token.is("short");
}

const Token* afterType(const Token* token) {
    if (!isTypeName(*token))
        return nullptr;
    for (++token; token->is(".") && isTypeName(token[1]);)
        token += 2;
    for (int depth = token->is("<") ? (++token, 1) : 0; depth > 0; ++token) {
        if (!isTypeName(*token) && !closesOf(*token) && !token->is("<") && !token->is(",") &&
            !token->is(".") && !token->is("?") && !token->is("[") && !token->is("]") &&
            !token->is("extends") && !token->is("super"))
            return nullptr;
        depth += token->is("<") ? 1 : -closesOf(*token);
    }
    while (token->is("[") && token[1].is("]"))
        token += 2;
    return token;
}

NodePtr javaType(Reading& in, bool withDimensions) {
    const Cursor::Level level(in);
    const Token* first = &in.peek();
    if (in.accept("?"))
        return in.accept("extends") || in.accept("super") ? javaType(in)
                                                          : in.make(NodeKind::Type, first, first);
    const Token* title = isTypeName(*first) ? in.take() : in.name();
    while (in.peek().is(".") && isTypeName(in.peek(1))) {
        in.take();
        title = in.take();
    }
    std::vector<NodePtr> arguments;
    if (const Token* opening = &in.peek(); in.accept("<")) {
        while (closesOf(in.peek()) == 0) {
            arguments.push_back(javaType(in));
            if (in.closedAhead > 0 || !in.accept(","))
                break;
        }
        closeAngle(in, opening);
    }
    const int count = withDimensions && in.closedAhead == 0 ? dimensions(in) : 0;
    NodePtr type = in.finish(NodeKind::Type, title, first, std::move(arguments));
    type->dimensions = count;
    return type;
}

bool seesJavaDeclaration(const Reading& in) {
    const Token& first = in.peek();
    if (isModifier(first) || first.is("class") || first.is("interface") || first.is("enum") || first.is("<"))
        return true;
    const Token* next = afterType(&first);
    // A name alone on its line has more likely lost its brackets and semicolon than the name of a variable.
    return next && ((isPrimitive(first) && !next->is("(")) ||
                    (next->kind == TokenKind::Name && !next->is("instanceof")));
}

NodePtr javaDeclaration(Reading& in, const Token* className) {
    const Token* first = &in.peek();
    const std::uint32_t marks = modifiers(in);
    const auto finished = [&](NodePtr node, std::shared_ptr<const Node> type) {
        node->marks |= marks;
        node->type = std::move(type);
        return node;
    };
    if (in.peek().is("class") || in.peek().is("interface") || in.peek().is("enum"))
        return finished(classDeclaration(in, first), nullptr);
    if (in.peek().is("record") && in.peek(2).is("("))
        refuseLacking(in.peek().place, "record");
    if ((in.peek().is("function") || in.peek().is("let") || in.peek().is("const")) &&
        in.peek(1).kind == TokenKind::Name)
        refuse(
            in.peek().place,
            TRANSLATABLE(
                "core",
                "“%1” is how p5.js declares. In Processing write a type such as float or void, or else give the file the ending .js."),
            {in.peek().text});
    std::vector<const Token*> generics = typeParameters(in);
    if (className && in.peek().is(className->text) && in.peek(1).is("("))
        return finished(marked(method(in, first), Mark::Constructor), nullptr);
    const std::shared_ptr<const Node> type = javaType(in);
    if (in.peek(1).is("(")) {
        NodePtr node = finished(method(in, first), type);
        node->generics = std::move(generics);
        return node;
    }
    std::vector<NodePtr> list;
    do {
        const Token* title = in.name();
        const int count = dimensions(in);
        list.push_back(finished(
            in.make(NodeKind::Declare, title, title, in.accept("=") ? assignment(in) : nullptr, NodePtr()),
            type));
        list.back()->dimensions = count;
    } while (in.accept(","));
    return in.finish(NodeKind::Sequence, first, first, std::move(list));
}

NodePtr javaParameter(Reading& in) {
    const Token* first = &in.peek();
    modifiers(in);
    NodePtr type = javaType(in);
    const bool rest = in.accept("...");
    const Token* title = in.name();
    const int count = dimensions(in) + (rest ? 1 : 0);
    NodePtr node = marked(in.make(NodeKind::Declare, title, first, NodePtr(), NodePtr()), Mark::Rest, rest);
    node->type = std::move(type);
    node->dimensions = count;
    return node;
}

NodePtr javaNew(Reading& in) {
    const Token* first = in.take();
    NodePtr type = javaType(in, false);
    const bool isArray = in.peek().is("[");
    std::vector<NodePtr> children(isArray ? 0 : 1);
    if (isArray) {
        while (in.peek().is("[") && !in.peek(1).is("]")) {
            const Token* opening = in.take();
            children.push_back(expression(in));
            in.close(opening, "]");
        }
        type->dimensions = static_cast<int>(children.size()) + dimensions(in);
        if (children.empty() && !in.peek().is("{"))
            refuse(in.last().place, TRANSLATABLE("core", "A value is missing after “%1”."), {"["});
        if (children.empty())
            children.push_back(postfix(in, false));
    } else {
        if (!in.peek().is("("))
            in.expect("(");
        items(in, ")", children);
        if (in.peek().is("{")) {
            std::vector<NodePtr> members(1);
            classBody(in, type->token, false, members);
            children[0] =
                marked(in.finish(NodeKind::Class, type->token, first, std::move(members)), Mark::Unnamed);
        }
    }
    NodePtr node = in.finish(isArray ? NodeKind::NewArray : NodeKind::New, first, first, std::move(children));
    node->type = std::move(type);
    return node;
}

NodePtr javaImport(Reading& in) {
    in.take();
    const bool isStatic = in.accept("static");
    const Token* first = in.name();
    const Token* last = first;
    while (in.accept("."))
        last = in.take();
    return marked(in.make(NodeKind::Import, last, first), Mark::Static, isStatic);
}

} // namespace motionlab::sketch::parser
