#include "core/syntax/cursor.h"

#include <algorithm>

namespace motionlab::syntax {

Cursor::Level::Level(Cursor& cursor) : cursor_(cursor) {
    if (++cursor.nesting_ > cursor.limits_.nesting)
        refuse(
            cursor.peek().place,
            TRANSLATABLE(
                "core",
                "Brackets and blocks are nested more than %1 deep here. Give some of the parts names of their own."),
            {std::to_string(cursor.limits_.nesting)});
}

const Token& Cursor::peek(int ahead) const {
    const Token* token = next_;
    for (; ahead > 0 && token->kind != TokenKind::End; --ahead)
        ++token;
    return *token;
}

const Token* Cursor::take() {
    return next_->kind == TokenKind::End ? next_ : next_++;
}

bool Cursor::accept(std::string_view text) {
    if (!peek().is(text))
        return false;
    take();
    return true;
}

void Cursor::expect(std::string_view text) {
    if (accept(text))
        return;
    refuseKnownSlip();
    refuse(next_[-1].place, TRANSLATABLE("core", "A “%1” is missing after “%2”."),
           {std::string(text), next_[-1].text});
}

void Cursor::close(const Token* opening, std::string_view closing) {
    if (accept(closing))
        return;
    refuseKnownSlip();
    if (!peek().startsLine && (peek().kind == TokenKind::Name || peek().kind == TokenKind::Number))
        refuse(peek().place,
               TRANSLATABLE(
                   "core", "Something is missing between “%1” and “%2”: a comma, a sign such as *, or “%3”."),
               {next_[-1].text, peek().text, std::string(closing)});
    refuse(opening->place, TRANSLATABLE("core", "This “%1” is never closed. Add the missing “%2”."),
           {opening->text, std::string(closing)});
}

const Token* Cursor::name() {
    if (peek().kind != TokenKind::Name)
        refuse(next_[-1].place,
               TRANSLATABLE("core", "A name is missing after “%1”. A name starts with a letter."),
               {next_[-1].text});
    if (isReservedWord(peek().text, dialect))
        refuse(
            peek().place,
            TRANSLATABLE("core", "“%1” is a word of the language, so it cannot be a name. Choose another."),
            {peek().text});
    return take();
}

void Cursor::refuseKnownSlip() const {
    const Token& token = peek();
    if (token.is("=>") || token.is("=<"))
        refuse(token.place, TRANSLATABLE("core", "The signs in “%1” are the wrong way round. Write “%2”."),
               {token.text, {token.text[1], '='}});
    if (token.is("and") || token.is("or"))
        refuse(token.place, TRANSLATABLE("core", "Write “%2” in place of “%1”."),
               {token.text, token.is("or") ? "||" : "&&"});
    if (token.is("else"))
        refuse(
            token.place,
            TRANSLATABLE(
                "core",
                "This “else” has no “if” just before it. Put { } around the lines that belong to the “if”."));
    if (dialect != Dialect::Rule)
        return;
    if (token.is("|"))
        refuse(token.place, TRANSLATABLE("core", "“Or” is written with two bars: ||."));
    if (token.is("&"))
        refuse(token.place, TRANSLATABLE("core", "“And” is written with two signs: &&."));
    if (token.is("^"))
        refuse(token.place, TRANSLATABLE("core", "“^” does not raise to a power. Write x * x or pow(x, 2)."));
    if (token.is("PVector") || (token.is("new") && (peek(1).is("PVector") || peek(1).is("Point") ||
                                                    peek(1).text.starts_with("Vec"))))
        refuse(
            token.place,
            TRANSLATABLE("core", "Vectors are made with vec, and need no “new” or type: let v = vec(3, 4);"));
    if (token.is("new") || token.is("class"))
        refuse(
            token.place,
            TRANSLATABLE(
                "core",
                "A rule has no “%1”. Write a list as [], a record as {x: 1, y: 2} and a vector as vec(1, 2)."),
            {token.text});
    if (token.is("do") || token.is("switch") || token.is("null"))
        refuse(
            token.place,
            TRANSLATABLE("core", "A rule has no “%1”. Use if, for or while, with numbers and true or false."),
            {token.text});
}

void Cursor::unexpected() const {
    refuseKnownSlip();
    if (peek().kind == TokenKind::End)
        refuse(next_[-1].place, TRANSLATABLE("core", "A value is missing after “%1”."), {next_[-1].text});
    refuse(peek().place,
           TRANSLATABLE("core", "“%1” does not belong here. Delete it, or add what is missing before it."),
           {peek().text});
}

void Cursor::braced(const std::function<void()>& item) {
    const Token* opening = &peek();
    expect("{");
    while (!peek().is("}")) {
        if (peek().kind == TokenKind::End)
            refuse((suspectBrace_ ? suspectBrace_ : opening)->place,
                   TRANSLATABLE("core", "This “%1” is never closed. Add the missing “%2”."), {"{", "}"});
        item();
    }
    if (!suspectBrace_ && peek().startsLine && peek().indent < opening->indent)
        suspectBrace_ = opening;
    take();
}

void Cursor::refuseStrayBrace() const {
    if (peek().is("}"))
        refuse(
            peek().place,
            TRANSLATABLE("core", "This “}” has no “{” to close. Delete it, or add the missing “{” above."));
}

void Cursor::requireBody(const Token* keyword) const {
    if (peek().is("}") || peek().kind == TokenKind::End)
        refuse(
            keyword->place,
            TRANSLATABLE("core", "This “%1” has nothing to do. Add a statement after it, or a block in { }."),
            {keyword->text});
}

NodePtr Cursor::finish(NodeKind kind, const Token* token, const Token* first,
                       std::vector<NodePtr> children) const {
    auto node = std::make_unique<Node>(Node{kind, token, {first, next_ - 1}, std::move(children)});
    node->mayAssign = kind == NodeKind::Assign || kind == NodeKind::Increment || kind == NodeKind::Call;
    for (const NodePtr& child : node->children) {
        if (child) {
            node->mayAssign = node->mayAssign || child->mayAssign;
            node->height = std::max(node->height, child->height + 1);
        }
    }
    if ((kind < NodeKind::Declare || dialect != Dialect::Rule) && node->height > limits_.expressionLength)
        refuse(
            token->place,
            TRANSLATABLE(
                "core",
                "This expression has more than %1 steps in a row. Split it over several lines with names of their own."),
            {std::to_string(limits_.expressionLength)});
    return node;
}

} // namespace motionlab::syntax
