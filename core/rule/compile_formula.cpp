#include "core/rule/compilation.h"

namespace motionlab::rule::compiler {
namespace {

void adoptNames(Compilation& c, const Program& program) {
    for (const std::vector<Field>& fields : program.code->listFields)
        c.types.lists.push_back({nullptr, fields.empty() ? -1 : c.types.shapeOf(fields)});
    int index = 0;
    for (const Declaration& declaration : program.declarations) {
        const Operand operand{kindOf(declaration.type), slot::ofName(index),
                              program.code->globals[index].list};
        c.globals.emplace(declaration.name, Variable{operand, declaration.constant, false, index});
        ++index;
    }
}

void bindScope(Compilation& c, const Scope& scope) {
    c.definitions = scope.definitions;
    Variables& names = c.routine.scopes.emplace_back();
    if (!scope.list.empty()) {
        const Node& source = *c.formula->texts.emplace_back(parseFormula(scope.list)).nodes.front();
        c.formula->list = list(c, source);
        // It is read before any instruction runs, so it must be a name.
        if (c.out.here() > 0)
            require(source, {}, {Kind::List});
        c.formula->itemSlot = c.out.allocate(1);
        c.formula->indexSlot = c.out.allocate(1);
        names["index"] = {{Kind::Number, c.formula->indexSlot}, true};
        names[scope.item] = {c.types.itemOf(c.formula->list, c.formula->itemSlot), true};
    }
    for (const Field& argument : scope.arguments) {
        c.formula->arguments.push_back(
            c.out.temporary({kindOf(argument.type == Type::List ? Type::Number : argument.type)}));
        names[argument.name] = {c.formula->arguments.back(), true};
    }
}

} // namespace

void compileFormula(ExpressionCode& code, std::string_view text, const Scope& scope) {
    const Program& program = *code.program;
    Compilation c = compilationOf(program.code->syntax, static_cast<int>(program.declarations.size()));
    c.formula = &code;
    adoptNames(c, program);
    bindScope(c, scope);
    const Node& root = *code.texts.emplace_back(parseFormula(text)).nodes.front();
    code.result = value(c, root);
    requireValue(root, code.result);
    c.out.emit(root, Op::Halt);
    code.executable = c.out.finish();
}

// A definition is compiled where it is used, so it is worked out only if that branch is taken.
std::optional<Operand> definition(Compilation& c, const Node& node) {
    for (std::size_t i = c.routine.function ? 0 : c.definitions.size(); i-- > 0;) {
        if (c.definitions[i].name != node.text())
            continue;
        const std::string& text = c.definitions[i].expression;
        const Temporarily earlier(c.definitions, c.definitions.first(i));
        try {
            c.work += static_cast<int>(text.size());
            return value(c, *c.formula->texts.emplace_back(parseFormula(text)).nodes.front());
        } catch (Refusal& refusal) {
            refusal.problem.place = node.span.place();
            throw;
        }
    }
    return std::nullopt;
}

void refuseInFormula(const Compilation& c, const Node& node) {
    if (c.formula)
        refuse(node.span.place(),
               TRANSLATABLE(
                   "core",
                   "A formula only reads values, so it cannot use “%1”, which changes or makes something."),
               {node.span.text()});
}

} // namespace motionlab::rule::compiler
