#include "core/syntax/syntax.h"

namespace motionlab::syntax {

Place Span::place() const {
    const Token* end = last;
    while (end->place.line != first->place.line)
        --end;
    return {first->place.line, first->place.column,
            end->place.column + end->place.length - first->place.column};
}

std::string Span::text() const {
    constexpr std::size_t longest = 60;
    std::string result;
    for (const Token* token = first; token <= last; ++token) {
        if (result.size() > longest)
            return result + "…";
        if (token != first && token->afterSpace)
            result += ' ';
        result += token->text;
    }
    return result;
}

const Node* Syntax::function(std::string_view name) const {
    for (const NodePtr& node : nodes)
        if (node->kind == NodeKind::Function && node->text() == name)
            return node.get();
    return nullptr;
}

const Node* Syntax::frameFunction() const {
    const Node* frame = function("frame");
    return frame ? frame : function("draw");
}

void refuse(Place place, std::string_view pattern, std::vector<std::string> arguments) {
    throw Refusal{{{pattern, std::move(arguments)}, place}};
}

} // namespace motionlab::syntax
