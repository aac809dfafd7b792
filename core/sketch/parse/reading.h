#pragma once

#include "core/sketch/parse/parser.h"
#include "core/syntax/cursor.h"

// Java and JavaScript share their statements and operators. Each has its own declarations.
namespace motionlab::sketch::parser {

struct Reading : Cursor {
    Reading(const Syntax& syntax, Dialect language, std::vector<Problem>& remarks);

    [[nodiscard]] bool isJava() const { return dialect == Dialect::Processing; }

    std::vector<Problem>& notes;
    // The ">" still owed to outer types, after a ">>" has been taken.
    int closedAhead = 0;
};

inline NodePtr marked(NodePtr node, Mark mark, bool applies = true) {
    if (applies)
        node->mark(mark);
    return node;
}

// statements.cpp
NodePtr statement(Reading& in);
NodePtr block(Reading& in);
void endStatement(Reading& in);

// expressions.cpp
// Also `a, b` in JavaScript.
NodePtr expression(Reading& in);
NodePtr assignment(Reading& in);
NodePtr postfix(Reading& in, bool calls = true);
// From an opening bracket to its `closing`.
void items(Reading& in, std::string_view closing, std::vector<NodePtr>& into);
NodePtr arrowFunction(Reading& in);

// java.cpp
bool isPrimitive(const Token& token);
// The token after a type that starts at this one, or null.
const Token* afterType(const Token* token);
NodePtr javaType(Reading& in, bool withDimensions = true);
bool seesJavaDeclaration(const Reading& in);
// Variables up to their semicolon, or a method or class.
NodePtr javaDeclaration(Reading& in, const Token* className = nullptr);
NodePtr javaParameter(Reading& in);
NodePtr javaNew(Reading& in);
NodePtr javaImport(Reading& in);

// script.cpp
NodePtr scriptVariables(Reading& in);
NodePtr scriptParameter(Reading& in);
// A value that Java has nothing like, or null.
NodePtr scriptValue(Reading& in);

} // namespace motionlab::sketch::parser
