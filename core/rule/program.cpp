#include "core/rule/program.h"

#include "core/rule/compiler.h"
#include "core/rule/typing.h"

#include <algorithm>

namespace motionlab::rule {
namespace {

std::string replaceSpan(std::string source, const Span& span, const std::string& text) {
    return source.replace(span.first->begin, span.last->end - span.first->begin, text);
}

std::string withInitialiser(const std::string& source, const Node& declaration, const std::string& text) {
    if (const Node* old = declaration.optional(0))
        return replaceSpan(source, old->span, text);
    return std::string(source).insert(declaration.span.last->end, " = " + text);
}

std::string withComponent(const std::string& source, const Node& start, int width, int index,
                          const std::string& text) {
    if (start.kind == NodeKind::Call && start.token->is("vec") &&
        static_cast<int>(start.children.size()) == width)
        return replaceSpan(source, start[index].span, text);
    const std::string whole =
        source.substr(start.span.first->begin, start.span.last->end - start.span.first->begin);
    const std::string owner = start.kind == NodeKind::Name ? whole : "(" + whole + ")";
    std::string parts;
    for (int i = 0; i < width; ++i)
        parts += (i == 0 ? "" : ", ") + (i == index ? text : owner + '.' + "xyz"[i]);
    return replaceSpan(source, start.span, "vec(" + parts + ")");
}

bool definesFrame(std::string_view text) {
    bool inComment = false;
    std::vector<Token> tokens = splitTokens(text.substr(0, limits::sourceBytes), inComment);
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::Comment; });
    return std::adjacent_find(tokens.begin(), tokens.end(), [](const Token& word, const Token& name) {
               return (word.is("function") || word.is("void")) && (name.is("frame") || name.is("draw"));
           }) != tokens.end();
}

} // namespace

const Declaration* Program::find(std::string_view name) const {
    const auto found = std::ranges::find(declarations, name, &Declaration::name);
    return found == declarations.end() ? nullptr : &*found;
}

Result<SharedProgram> compile(std::string source) {
    Result<SharedProgram> program = compileSaved(std::move(source));
    return program && (*program)->code->idleEvent ? *(*program)->code->idleEvent : program;
}

Result<SharedProgram> compileSaved(std::string source) {
    auto program = std::make_shared<Program>();
    auto code = std::make_shared<Code>();
    try {
        code->syntax = parseRule(source);
        compiler::compileRule(*program, *code);
    } catch (const Refusal& refusal) {
        return refusal.problem;
    }
    program->source = std::move(source);
    program->code = std::move(code);
    return SharedProgram(std::move(program));
}

Result<std::shared_ptr<const Typing>> typingOf(std::string_view source) {
    const auto typing = std::make_shared<Typing>();
    Program program;
    Code code;
    try {
        code.syntax = parseRule(source);
        compiler::compileRule(program, code, typing.get());
    } catch (const Refusal& refusal) {
        return refusal.problem;
    }
    typing->syntax = std::move(code.syntax);
    return std::shared_ptr<const Typing>(typing);
}

std::optional<std::string> withStartingValue(const Program& program, const NamedValue& setting) {
    const std::size_t dot = setting.name.find('.');
    const Declaration* declaration = program.find(std::string_view(setting.name).substr(0, dot));
    if (!declaration)
        return std::nullopt;
    const Node& node = *program.code->globals[declaration - program.declarations.data()].node;
    const Type type = typeOfValue(setting.value);
    if (dot == std::string::npos) {
        if (type != declaration->type)
            return std::nullopt;
        return withInitialiser(program.source, node, sourceText(setting.value));
    }
    const int index = componentIndex(declaration->type, std::string_view(setting.name).substr(dot + 1));
    if (index < 0 || type != Type::Number)
        return std::nullopt;
    return withComponent(program.source, node[0], widthOf(declaration->type), index,
                         sourceText(setting.value));
}

Result<Replacement> compileReplacement(const Program& base, std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    if (definesFrame(text)) {
        Result<SharedProgram> whole = compile(std::string(text));
        if (!whole)
            return whole.problem();
        return Replacement{*whole};
    }
    // Read on its own first, so that a stray brace is not matched with one of the base's.
    try {
        parseRule(text);
    } catch (const Refusal& refusal) {
        return refusal.problem;
    }
    const Node* frame = base.code->syntax.frameFunction();
    const Span body = frame ? frame->children.back()->span : Span{};
    const std::string before =
        frame ? base.source.substr(0, body.first->end) + "\n" : base.source + "\nfunction frame() {\n";
    const std::string after = frame ? base.source.substr(body.last->begin) : "}\n";
    bool inComment = false;
    const int offset = splitTokens(before, inComment).back().place.line - 1;
    Result<SharedProgram> joined =
        compile(before + std::string(text) + (text.ends_with('\n') ? "" : "\n") + after);
    if (joined)
        return Replacement{*joined, offset};
    Problem problem = joined.problem();
    problem.place.line -= offset;
    if (problem.place.line < 1 || problem.place.line > splitTokens(text, inComment).back().place.line)
        problem.place = {};
    return problem;
}

} // namespace motionlab::rule
