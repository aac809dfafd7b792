#include "core/rule/compiler.h"
#include "core/rule/events.h"

#include <algorithm>
#include <set>

namespace motionlab::rule {
namespace {

std::optional<double> literalNumber(const Node& node) {
    if (node.kind == NodeKind::Number)
        return numberValue(*node.token);
    if (node.kind != NodeKind::Unary || node.token->is("!") || node[0].kind != NodeKind::Number)
        return std::nullopt;
    return numberValue(*node[0].token) * (node.token->is("-") ? -1 : 1);
}

std::optional<Value> literalValue(const Node& node) {
    if (node.kind == NodeKind::Boolean)
        return node.token->is("true");
    if (node.kind != NodeKind::Call || !node.token->is("vec"))
        return literalNumber(node);
    std::vector<double> parts;
    for (const NodePtr& child : node.children) {
        const std::optional<double> part = literalNumber(*child);
        if (!part)
            return std::nullopt;
        parts.push_back(*part);
    }
    return readSlots(parts.data(), parts.size() == 2 ? Type::Vector2 : Type::Vector3);
}

void addColumns(std::vector<Column>& columns, const Declaration& declaration) {
    const int width = widthOf(declaration.type);
    for (int i = 0; i < width; ++i)
        columns.push_back(
            {width == 1 ? declaration.name : declaration.name + '.' + "xyz"[i], declaration.constant});
}

} // namespace

std::size_t fingerprintOf(const Span& span) {
    std::size_t result = 0;
    for (const Token* token = span.first; token <= span.last; ++token)
        result = result * 1'000'003 + std::hash<std::string>()(token->text);
    return result;
}

Compiler::Compiler(const Syntax& syntax, int topLevelNames)
    : out_(slot::ofName(topLevelNames)), syntax_(syntax) {
    for (const NodePtr& node : syntax.nodes)
        if (node->kind == NodeKind::Function && !functions_.emplace(node->text(), node.get()).second)
            refuse(
                node->token->place,
                TRANSLATABLE("core", "There is already a function called “%1”. Join the two, or rename one."),
                {node->text()});
}

bool Compiler::compileRule(Program& program, Code& code, KnownLists& known) {
    int names = 0;
    for (const NodePtr& node : code.syntax.nodes)
        if (node->kind == NodeKind::Declare && ++names > limits::topLevelNames)
            refuse(node->token->place,
                   TRANSLATABLE(
                       "core",
                       "A rule can have at most %1 top-level names. Keep many things of one kind in a list."),
                   {std::to_string(limits::topLevelNames)});
    Compiler compiler(code.syntax, names);
    compiler.known_ = &known;
    try {
        compiler.topLevel(program, code);
    } catch (const Refusal& refusal) {
        if (!compiler.putOff_)
            compiler.putOff_ = refusal;
    }
    if (compiler.guessed_ && compiler.learnt_)
        return false;
    if (compiler.putOff_)
        throw Refusal(*compiler.putOff_);
    return true;
}

void Compiler::topLevel(Program& program, Code& code) {
    code.sections.clear();
    for (const NodePtr& node : syntax_.nodes)
        if (node->kind != NodeKind::Function)
            code.sections.push_back(section(*node));
    if (const Node* setup = syntax_.function("setup"))
        code.sections.push_back(section(*setup));
    const Node* frame = syntax_.frameFunction();
    code.frame = frame ? section(*frame) : Section{.entry = -1};
    if (putOff_)
        return;
    program.moves = frame && !frame->children.back()->children.empty();
    describe(program, code);
    code.executable = Emitter(out_).finish();
    checkUncalledFunctions(code);
}

Section Compiler::section(const Node& node) {
    context_ = {};
    Section result{.entry = out_.here()};
    if (node.kind == NodeKind::Function) {
        if (node.children.size() > 1)
            refuse(node[0].span.place(),
                   TRANSLATABLE("core", "“%1” takes no parameters. Leave its brackets empty."),
                   {node.text()});
        callFunction(node, node, {});
    } else {
        statement(node);
        context_.effects.fingerprint +=
            fingerprintOf(node.span) + 2 * static_cast<std::size_t>(node.stated) + (node.constant ? 1 : 0);
    }
    if (const Variable* declared = node.kind == NodeKind::Declare ? findVariable(node.text()) : nullptr)
        result.declares = declared->global;
    out_.emit(node, Op::Halt);
    result.effects = context_.effects;
    if (result.declares >= 0)
        result.effects.writes.reset(bitOfName(result.declares));
    return result;
}

void Compiler::declareGlobal(const Node& node) {
    if (globals_.contains(node.text()))
        refuse(
            node.token->place,
            TRANSLATABLE(
                "core", "“%1” has already been declared. To change it, leave out the word before it: %1 = …"),
            {node.text()});
    const auto index = static_cast<int>(globals_.size());
    Variable variable = declare(node, slot::ofName(index));
    if (!variable.operand.isValue() && variable.operand.kind != Kind::List)
        refuse(
            node.span.place(),
            TRANSLATABLE(
                "core",
                "A top-level name holds a number, true or false, a vector, or a list that the rule made. Put a record in a list, or give each of its parts a name."));
    variable.global = index;
    if (variable.operand.kind == Kind::List)
        lists_[variable.operand.list].names.set(bitOfName(index));
    globals_.emplace(node.text(), variable);
}

// Nothing tells the types of their parameters, so only mistakes that hold for any type are reported.
void Compiler::checkUncalledFunctions(Code& code) {
    std::set<const Node*> called;
    for (const auto& entry : instances_)
        called.insert(entry.first.first);
    KnownLists unused = *known_;
    const Temporarily known(known_, &unused);
    const Temporarily learnt(learnt_, learnt_);
    const Temporarily guessed(guessed_, guessed_);
    for (const NodePtr& node : syntax_.nodes) {
        if (node->kind != NodeKind::Function || called.contains(node.get()))
            continue;
        if (!code.idleEvent)
            code.idleEvent = idleEvent(*node, syntax_);
        std::vector<Operand> arguments;
        for (std::size_t i = 0; i + 1 < node->children.size(); ++i)
            arguments.push_back({(*node)[i].stated == Stated::Boolean ? Kind::Boolean : Kind::Number});
        guessed_ = false;
        try {
            instance(*node, *node, arguments);
        } catch (const Refusal& refusal) {
            putOff_ = putOff_.value_or(refusal);
        }
        if (putOff_ && (putOff_->certain || (arguments.empty() && !guessed_)))
            return;
        putOff_.reset();
    }
}

void Compiler::describe(Program& program, Code& code) const {
    Effects all = code.frame.effects;
    for (const Section& part : code.sections)
        all.include(part.effects);
    const auto readsAny = [&all](int first, int last) {
        for (int bit = first; bit <= last; ++bit)
            if (all.reads[bit])
                return true;
        return false;
    };
    program.readsPointer = readsAny(slot::mouse, slot::previousMouse + 1);
    program.readsButton = all.reads[slot::mousePressed];
    program.readsKeys = readsAny(slot::keyLeft, slot::keyDown);

    code.lineCount = syntax_.tokens.back().place.line;
    code.listFields.clear();
    for (const ListInfo& info : lists_)
        code.listFields.push_back(info.shape < 0 ? std::vector<Field>() : shapes_[info.shape]);

    code.globals.clear();
    code.listSlots.clear();
    program.declarations.clear();
    program.columns.clear();
    for (const NodePtr& node : syntax_.nodes) {
        if (node->kind != NodeKind::Declare)
            continue;
        const Variable& variable = globals_.at(node->text());
        Declaration declaration{node->text(), variable.operand.type(), variable.constant,
                                all.writes[bitOfName(variable.global)], node->token->place};
        if (variable.operand.kind == Kind::List) {
            declaration.fields = code.listFields[variable.operand.list];
            code.listSlots.push_back(variable.operand.slot);
        } else if (node->optional(0) && !((*node)[0].kind == NodeKind::Call && functions_.contains("vec"))) {
            declaration.literal = literalValue((*node)[0]);
        }
        if (variable.whole && declaration.literal)
            declaration.literal = std::trunc(std::get<double>(*declaration.literal));
        addColumns(program.columns, declaration);
        program.declarations.push_back(std::move(declaration));
        code.globals.push_back({node.get(), variable.whole, variable.operand.list});
    }
}

} // namespace motionlab::rule
