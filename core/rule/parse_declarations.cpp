#include "core/rule/parser.h"

namespace motionlab::rule {
namespace {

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

} // namespace

bool Parser::seesFunction() const {
    return peek().is("function") || peek().is("void") ||
           (statedBy(peek()) && peek(1).kind == TokenKind::Name && peek(2).is("("));
}

bool Parser::seesDeclaration() const {
    return isDeclaringWord(peek()) || ((peek().is("final") || statedBy(peek())) &&
                                       peek(1).kind == TokenKind::Name && !peek(1).startsLine);
}

Stated Parser::typePrefix() {
    if (peek(1).kind != TokenKind::Name)
        return Stated::Nothing;
    if (peek().is("PVector"))
        refuseKnownSlip();
    const std::optional<Stated> stated = statedBy(peek());
    if (stated)
        take();
    return stated.value_or(Stated::Nothing);
}

Stated Parser::typeSuffix(Stated otherwise) {
    if (!accept(":"))
        return otherwise;
    if (accept("void") || accept("Array") || accept("Object"))
        return Stated::Nothing;
    const Token* type = name();
    const std::optional<Stated> stated = statedBy(*type);
    if (!stated)
        refuse(type->place,
               TRANSLATABLE("core",
                            "“%1” is not a type here. Use Number, int or Boolean, or leave the type out."),
               {type->text});
    return *stated;
}

NodePtr Parser::function() {
    const Token* first = take();
    const Token* title = name();
    const Token* opening = next_;
    expect("(");
    std::vector<NodePtr> children;
    if (!peek().is(")")) {
        do {
            const Stated prefix = typePrefix();
            const Token* parameter = name();
            const Stated stated = typeSuffix(prefix);
            children.push_back(make(NodeKind::Declare, parameter, parameter, NodePtr()));
            children.back()->stated = stated;
        } while (accept(","));
    }
    close(opening, ")");
    const Stated stated = typeSuffix(statedBy(*first).value_or(Stated::Nothing));
    children.push_back(block());
    NodePtr node = finish(NodeKind::Function, title, first, std::move(children));
    node->stated = stated;
    return node;
}

NodePtr Parser::declarations() {
    const Token* first = next_;
    const bool constant = first->is("const") || first->is("final");
    if (constant || isDeclaringWord(*first))
        take();
    const Stated prefix = isDeclaringWord(*first) ? Stated::Nothing : typePrefix();
    std::vector<NodePtr> list;
    do {
        const Token* title = name();
        const Stated stated = typeSuffix(prefix);
        NodePtr value = accept("=") ? expression() : nullptr;
        if (constant && !value)
            refuse(title->place, TRANSLATABLE("core", "A constant needs its value at once: const %1 = 1;"),
                   {title->text});
        list.push_back(make(NodeKind::Declare, title, title, std::move(value)));
        list.back()->stated = stated;
        list.back()->constant = constant;
    } while (accept(","));
    return finish(NodeKind::Sequence, first, first, std::move(list));
}

} // namespace motionlab::rule
