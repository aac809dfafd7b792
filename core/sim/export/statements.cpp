#include "core/sim/export/translation.h"
#include "core/text/strings.h"

namespace motionlab::exporting {

namespace {

using syntax::Token;

constexpr std::size_t longestLine = 68;

std::string indent(int depth) {
    std::string spaces(2 * static_cast<std::size_t>(depth), ' ');
    return spaces;
}

// What stands between a token and the one before it, by line. The first is the rest of that one's line.
std::vector<std::string_view> gapBefore(const Translation& t, const Token* token) {
    const std::size_t start = token == t.typing.syntax.tokens.data() ? 0 : token[-1].end;
    std::vector<std::string_view> lines = split(t.source.substr(start, token->begin - start), '\n');
    if (start == 0)
        lines.insert(lines.begin(), "");
    return lines;
}

std::string commentsBefore(const Translation& t, const Node& node, int depth) {
    const Token* first = node.span.first;
    while (node.kind == NodeKind::Declare && !first->startsLine && first != t.typing.syntax.tokens.data() &&
           first[-1].kind == syntax::TokenKind::Name)
        --first;
    const std::vector<std::string_view> lines = gapBefore(t, first);
    std::string text;
    // A comment that began after the last statement has stayed with that.
    const bool carriesOn =
        lines[0].find("/*") != std::string_view::npos && lines[0].find("*/") == std::string_view::npos;
    for (std::size_t i = carriesOn ? 0 : 1; i < lines.size(); ++i)
        if (const std::string line(trimmed(lines[i]));
            !line.empty() || (i + 1 < lines.size() && !text.ends_with("\n\n") && text != "\n"))
            text += (line.empty() ? "" : indent(depth)) + line + '\n';
    return text;
}

std::string commentAfter(const Translation& t, const Node& node) {
    const Token* next = node.span.last + (node.span.last[1].is(";") ? 2 : 1);
    const std::string_view rest = trimmed(gapBefore(t, next).front());
    return rest.starts_with("//") ? "  " + std::string(rest) : "";
}

// After a comma or before a sign, inside as few brackets as may be.
std::string broken(std::string line, int depth) {
    std::string text;
    while (line.size() > longestLine && line.find('"') == std::string::npos) {
        std::size_t best = 0;
        int leastCost = 0;
        int brackets = 0;
        for (std::size_t i = 0; i < longestLine; ++i) {
            brackets += line[i] == '(' || line[i] == '{' ? 1 : line[i] == ')' || line[i] == '}' ? -1 : 0;
            const std::string_view rest = std::string_view(line).substr(i);
            const bool mayBreak =
                i > longestLine / 3 && rest[0] == ' ' &&
                (line[i - 1] == ',' || rest.starts_with(" &&") || rest.starts_with(" ||") ||
                 rest.starts_with(" ? ") || rest.starts_with(" + ") || rest.starts_with(" - "));
            if (mayBreak && (best == 0 || brackets <= leastCost)) {
                best = i;
                leastCost = brackets;
            }
        }
        if (best == 0)
            break;
        text += line.substr(0, best) + '\n';
        line = indent(depth + 2) + line.substr(best + 1);
    }
    return text + line;
}

bool isCounter(Translation& t, const Node& declaration, bool inHeader) {
    if (declaration.stated == syntax::Stated::Whole)
        return true;
    const Node* start = declaration.optional(0);
    return start && t.typeOf(declaration).kind == Kind::Number && !t.changed.contains(&declaration) &&
           (inHeader || start->span.text().find(".length") != std::string::npos) &&
           expression(t, *start).isInt;
}

std::string declaration(Translation& t, const Node& node, bool inHeader) {
    if (isCounter(t, node, inHeader))
        t.ints.insert(&node);
    return declared(t, node, true) + " = " + startOf(t, node);
}

std::string header(Translation& t, const Node* sequence) {
    std::string text;
    for (std::size_t i = 0; sequence && i < sequence->children.size(); ++i) {
        const Node& part = (*sequence)[i];
        text += (i == 0 ? "" : ", ") + (part.kind != NodeKind::Declare ? expression(t, part).text
                                        : i == 0 ? declaration(t, part, sequence->children.size() == 1)
                                                 : t.names.at(&part) + " = " + startOf(t, part));
    }
    return text;
}

// A short one that had no braces stays on its head's line.
std::string withBody(Translation& t, const std::string& head, const Node& body, int depth, bool needsBraces) {
    const std::string inside = blockInside(t, body, depth + 1);
    const std::string single = indent(depth) + head + ' ' + std::string(trimmed(inside));
    if (!needsBraces && !body.token->is("{") && single.size() <= longestLine &&
        std::ranges::count(inside, ';') == 1 && std::ranges::count(inside, '\n') == 1 &&
        inside.find("//") == std::string::npos)
        return single + '\n';
    return broken(indent(depth) + head + " {", depth) + '\n' + inside + indent(depth) + "}\n";
}

std::string ifStatement(Translation& t, const Node& node, int depth, const std::string& before) {
    const Node* otherwise = node.optional(2);
    std::string text = withBody(t, before + "if (" + condition(t, node[0]).text + ')', node[1], depth,
                                otherwise || !before.empty());
    if (!otherwise)
        return text;
    text.resize(text.size() - indent(depth).size() - 2);
    const bool chains = !otherwise->token->is("{") && (*otherwise)[0].kind == NodeKind::If;
    return text + (chains ? ifStatement(t, (*otherwise)[0], depth, "} else ")
                          : withBody(t, "} else", *otherwise, depth, true));
}

std::string loop(Translation& t, const Node& node, int depth) {
    if (node.kind == NodeKind::ForOf) {
        const Operand item{Kind::Record, 0, -1, shapeOfItems(t, t.typeOf(node[0]))};
        const std::string head = t.java ? javaType(t, item) + ' ' + t.names.at(&node) + " : "
                                        : (node.constant ? "const " : "let ") + t.names.at(&node) + " of ";
        return withBody(t, "for (" + head + expression(t, node[0]).text + ')', node[1], depth, false);
    }
    const std::string start = header(t, node.optional(0));
    const std::string test = node.optional(1) ? condition(t, node[1]).text : "";
    return withBody(t,
                    node.token->is("while")
                        ? "while (" + test + ')'
                        : "for (" + start + "; " + test + "; " + header(t, node.optional(2)) + ')',
                    node[3], depth, false);
}

std::string returned(Translation& t, const Node& node) {
    if (!node.optional(0))
        return "return";
    // Nothing else holds a local variable's vector.
    const Node* declaration = node[0].kind == NodeKind::Name ? t.declarationOf(node[0]) : nullptr;
    const Node& body = *t.use->function->children.back();
    const bool isLocal =
        declaration && declaration->token > body.span.first && declaration->token < body.span.last;
    return "return " + kept(t, node[0], isLocal ? Operand{} : t.use->result,
                            t.use->function->stated == syntax::Stated::Whole);
}

} // namespace

std::string lineOf(const Translation& t, const Node& node, const std::string& text, int depth) {
    return commentsBefore(t, node, depth) + broken(indent(depth) + text + ';', depth) +
           commentAfter(t, node) + '\n';
}

std::string declared(Translation& t, const Node& declaration, bool mayBeConstant) {
    const std::string& name = t.names.at(&declaration);
    if (t.java)
        return (t.ints.contains(&declaration) ? "int" : javaType(t, t.typeOf(declaration))) + ' ' + name;
    return (declaration.constant && mayBeConstant ? "const " : "let ") + name;
}

std::string startOf(Translation& t, const Node& declaration) {
    if (!declaration.optional(0))
        return declaration.stated == syntax::Stated::Boolean ? "false" : "0";
    return kept(t, declaration[0], t.typeOf(declaration), declaration.stated == syntax::Stated::Whole);
}

std::string statement(Translation& t, const Node& node, int depth) {
    switch (node.kind) {
    case NodeKind::Declare: return lineOf(t, node, declaration(t, node, false), depth);
    case NodeKind::Sequence: return blockInside(t, node, depth);
    case NodeKind::Block:
        return indent(depth) + "{\n" + blockInside(t, node, depth + 1) + indent(depth) + "}\n";
    case NodeKind::If: return commentsBefore(t, node, depth) + ifStatement(t, node, depth, "");
    case NodeKind::Loop:
    case NodeKind::ForOf: return commentsBefore(t, node, depth) + loop(t, node, depth);
    case NodeKind::Break:
    case NodeKind::Continue: return lineOf(t, node, node.text(), depth);
    case NodeKind::Return: return lineOf(t, node, returned(t, node), depth);
    default: return lineOf(t, node, expression(t, node).text, depth);
    }
}

std::string blockInside(Translation& t, const Node& block, int depth) {
    std::string text;
    for (const syntax::NodePtr& child : block.children) {
        text += statement(t, *child, depth);
        // Java refuses what can never be reached.
        if (child->kind == NodeKind::Return || child->kind == NodeKind::Break ||
            child->kind == NodeKind::Continue)
            break;
    }
    return block.kind == NodeKind::Block && text.starts_with('\n') ? text.substr(1) : text;
}

std::string function(Translation& t, std::size_t use) {
    t.use = &t.typing.uses[use];
    const Node& node = *t.use->function;
    std::string parameters;
    for (std::size_t i = 0; i + 1 < node.children.size(); ++i) {
        if (node[i].stated == syntax::Stated::Whole)
            t.ints.insert(&node[i]);
        parameters += (i == 0 ? "" : ", ") + (t.java ? declared(t, node[i], false) : t.names.at(&node[i]));
    }
    const std::string type = !t.java                                ? "function"
                             : node.stated == syntax::Stated::Whole ? "int"
                                                                    : javaType(t, t.use->result);
    const std::string comments = commentsBefore(t, node, 0);
    return comments.substr(comments.starts_with('\n') ? 1 : 0) +
           withBody(t, type + ' ' + t.functionNames.at(use) + '(' + parameters + ')', *node.children.back(),
                    0, true);
}

} // namespace motionlab::exporting
