#include "core/rule/compiler.h"

namespace motionlab::rule {

void Compiler::compileFormula(ExpressionCode& code, std::string_view text, const Scope& scope) {
    const Program& program = *code.program;
    Compiler compiler(program.code->syntax, static_cast<int>(program.declarations.size()));
    compiler.formula_ = &code;
    compiler.adoptNames(program);
    compiler.bindScope(scope);
    const Node& root = *code.texts.emplace_back(parseFormula(text)).nodes.front();
    code.result = compiler.value(root);
    if (!code.result.isValue())
        refuse(root.span.place(),
               TRANSLATABLE(
                   "core", "A number, true or false, or a vector is needed here, but “%1” is none of these."),
               {root.span.text()});
    compiler.out_.emit(root, Op::Halt);
    code.executable = compiler.out_.finish();
}

void Compiler::adoptNames(const Program& program) {
    for (const std::vector<Field>& fields : program.code->listFields)
        lists_.push_back({nullptr, fields.empty() ? -1 : shapeOf(fields)});
    int index = 0;
    for (const Declaration& declaration : program.declarations) {
        const Operand operand{kindOf(declaration.type), slot::ofName(index),
                              program.code->globals[index].list};
        globals_.emplace(declaration.name, Variable{operand, declaration.constant, false, index});
        ++index;
    }
}

void Compiler::bindScope(const Scope& scope) {
    definitions_ = scope.definitions;
    Variables& names = context_.scopes.emplace_back();
    if (!scope.list.empty()) {
        const Node& source = *formula_->texts.emplace_back(parseFormula(scope.list)).nodes.front();
        formula_->list = list(source);
        // It is read before any instruction runs, so it must be a name.
        if (out_.here() > 0)
            require(source, {}, {Kind::List});
        formula_->itemSlot = out_.allocate(1);
        formula_->indexSlot = out_.allocate(1);
        names["index"] = {{Kind::Number, formula_->indexSlot}, true};
        names[scope.item] = {itemOf(formula_->list, formula_->itemSlot), true};
    }
    for (const Field& argument : scope.arguments) {
        formula_->arguments.push_back(
            temporary({kindOf(argument.type == Type::List ? Type::Number : argument.type)}));
        names[argument.name] = {formula_->arguments.back(), true};
    }
}

// A definition is compiled where it is used, so it is worked out only if that branch is taken.
std::optional<Operand> Compiler::definition(const Node& node) {
    for (std::size_t i = context_.function ? 0 : definitions_.size(); i-- > 0;) {
        if (definitions_[i].name != node.text())
            continue;
        const std::string& text = definitions_[i].expression;
        const Temporarily earlier(definitions_, definitions_.first(i));
        try {
            work_ += static_cast<int>(text.size());
            return value(*formula_->texts.emplace_back(parseFormula(text)).nodes.front());
        } catch (Refusal& refusal) {
            refusal.problem.place = node.span.place();
            throw;
        }
    }
    return std::nullopt;
}

void Compiler::refuseInFormula(const Node& node) const {
    if (formula_)
        refuse(node.span.place(),
               TRANSLATABLE(
                   "core",
                   "A formula only reads values, so it cannot use “%1”, which changes or makes something."),
               {node.span.text()});
}

} // namespace motionlab::rule
