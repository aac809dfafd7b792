#include "core/rule/compilation.h"
#include "core/rule/events.h"

#include <set>

namespace motionlab::rule::compiler {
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
    std::vector<Cell> parts;
    for (const NodePtr& child : node.children) {
        const std::optional<double> part = literalNumber(*child);
        if (!part)
            return std::nullopt;
        parts.emplace_back(*part);
    }
    return readSlots(parts.data(), parts.size() == 2 ? Type::Vector2 : Type::Vector3);
}

void addColumns(std::vector<Column>& columns, const Declaration& declaration) {
    const int width = widthOf(declaration.type);
    for (int i = 0; i < width; ++i)
        columns.push_back(
            {width == 1 ? declaration.name : declaration.name + '.' + "xyz"[i], declaration.constant});
}

Section section(Compilation& c, const Node& node) {
    c.routine = {};
    Section result{.entry = c.out.here()};
    if (node.kind == NodeKind::Function) {
        if (node.children.size() > 1)
            refuse(node[0].span.place(),
                   TRANSLATABLE("core", "“%1” takes no parameters. Leave its brackets empty."),
                   {node.text()});
        callFunction(c, node, node, {});
    } else {
        statement(c, node);
        c.routine.effects.fingerprint +=
            fingerprintOf(node.span) + 2 * static_cast<std::size_t>(node.stated) + (node.constant ? 1 : 0);
    }
    if (const Variable* declared = node.kind == NodeKind::Declare ? findVariable(c, node.text()) : nullptr)
        result.declares = declared->global;
    c.out.emit(node, Op::Halt);
    result.effects = c.routine.effects;
    if (result.declares >= 0)
        result.effects.writes.reset(bitOfName(result.declares));
    return result;
}

// Nothing tells the types of their parameters, so only mistakes that hold for any type are reported.
void checkUncalledFunctions(Compilation& c, Code& code) {
    std::set<const Node*> called;
    for (const auto& entry : c.instances)
        called.insert(entry.first.first);
    for (const NodePtr& node : c.syntax.nodes) {
        if (node->kind != NodeKind::Function || called.contains(node.get()))
            continue;
        if (!code.idleEvent)
            code.idleEvent = idleEvent(*node, c.syntax);
        std::vector<Operand> arguments;
        for (std::size_t i = 0; i + 1 < node->children.size(); ++i)
            arguments.push_back(statedOperand((*node)[i].stated));
        c.types.guessed = false;
        try {
            instance(c, *node, *node, arguments);
        } catch (const Refusal& refusal) {
            c.putOff = c.putOff.value_or(refusal);
        }
        if (c.putOff && (c.putOff->certain || (arguments.empty() && !c.types.guessed)))
            return;
        c.putOff.reset();
    }
}

void describe(const Compilation& c, Program& program, Code& code) {
    Effects all = code.frame.effects;
    for (const Section& part : code.sections)
        all.include(part.effects);
    const NameSet& reads = all.reads;
    program.readsPointer = reads[slot::mouse] || reads[slot::mouse + 1] || reads[slot::previousMouse] ||
                           reads[slot::previousMouse + 1];
    program.readsButton = reads[slot::mousePressed];
    program.readsKeys =
        reads[slot::keyLeft] || reads[slot::keyRight] || reads[slot::keyUp] || reads[slot::keyDown];

    code.lineCount = c.syntax.tokens.back().place.line;
    code.listFields.clear();
    for (const ListInfo& info : c.types.lists)
        code.listFields.push_back(info.shape < 0 ? std::vector<Field>() : c.types.shapes[info.shape]);

    code.globals.clear();
    code.listSlots.clear();
    program.declarations.clear();
    program.columns.clear();
    for (const NodePtr& node : c.syntax.nodes) {
        if (node->kind != NodeKind::Declare)
            continue;
        const Variable& variable = c.globals.at(node->text());
        Declaration declaration{node->text(), variable.operand.type(), variable.constant,
                                all.writes[bitOfName(variable.global)], node->token->place};
        if (variable.operand.kind == Kind::List) {
            declaration.fields = code.listFields[variable.operand.list];
            code.listSlots.push_back(variable.operand.slot);
        } else if (node->optional(0) && !((*node)[0].kind == NodeKind::Call && c.functions.contains("vec"))) {
            declaration.literal = literalValue((*node)[0]);
        }
        if (variable.whole && declaration.literal)
            declaration.literal = std::trunc(std::get<double>(*declaration.literal));
        addColumns(program.columns, declaration);
        program.declarations.push_back(std::move(declaration));
        code.globals.push_back({node.get(), variable.whole, variable.operand.list});
    }
}

void topLevel(Compilation& c, Program& program, Code& code) {
    code.sections.clear();
    for (const NodePtr& node : c.syntax.nodes)
        if (node->kind != NodeKind::Function)
            code.sections.push_back(section(c, *node));
    if (const Node* setup = c.syntax.function("setup"))
        code.sections.push_back(section(c, *setup));
    const Node* frame = c.syntax.frameFunction();
    code.frame = frame ? section(c, *frame) : Section{.entry = -1};
    if (c.putOff)
        return;
    program.moves = frame && !frame->children.back()->children.empty();
    describe(c, program, code);
    code.executable = Emitter(c.out).finish();
}

} // namespace

std::size_t fingerprintOf(const Span& span) {
    std::size_t result = 0;
    for (const Token* token = span.first; token <= span.last; ++token)
        result = result * 1'000'003 + std::hash<std::string>()(token->text);
    return result;
}

void declareGlobal(Compilation& c, const Node& node) {
    requireUndeclared(node, c.globals);
    const auto index = static_cast<int>(c.globals.size());
    Variable variable = declare(c, node, slot::ofName(index));
    if (!variable.operand.isValue() && variable.operand.kind != Kind::List)
        refuse(
            node.span.place(),
            TRANSLATABLE(
                "core",
                "A top-level name holds a number, true or false, a vector, or a list that the rule made. Put a record in a list, or give each of its parts a name."));
    variable.global = index;
    variable.declaration = &node;
    typed(c, node, variable.operand);
    if (variable.operand.kind == Kind::List)
        c.types.lists[variable.operand.list].names.set(bitOfName(index));
    c.globals.emplace(node.text(), variable);
}

Compilation compilationOf(const Syntax& syntax, int topLevelNames) {
    Compilation c{syntax, Emitter(slot::ofName(topLevelNames))};
    for (const NodePtr& node : syntax.nodes)
        if (node->kind == NodeKind::Function && !c.functions.emplace(node->text(), node.get()).second)
            refuse(
                node->token->place,
                TRANSLATABLE("core", "There is already a function called “%1”. Join the two, or rename one."),
                {node->text()});
    return c;
}

void compileRule(Program& program, Code& code, Typing* typing) {
    int names = 0;
    for (const NodePtr& node : code.syntax.nodes)
        if (node->kind == NodeKind::Declare && ++names > limits::topLevelNames)
            refuse(node->token->place,
                   TRANSLATABLE(
                       "core",
                       "A rule can have at most %1 top-level names. Keep many things of one kind in a list."),
                   {std::to_string(limits::topLevelNames)});
    constexpr int mostPasses = 8;
    ListTypes earlier;
    for (int pass = 0; pass < mostPasses; ++pass) {
        Compilation c = compilationOf(code.syntax, names);
        c.types.known = std::move(earlier.known);
        c.typing = typing;
        if (typing)
            typing->uses = {{}};
        try {
            topLevel(c, program, code);
        } catch (const Refusal& refusal) {
            c.putOff = c.putOff.value_or(refusal);
        }
        if (c.types.guessed && c.types.learnt) {
            earlier = std::move(c.types);
            continue;
        }
        if (!c.putOff)
            checkUncalledFunctions(c, code);
        if (c.putOff)
            throw Refusal(*c.putOff);
        for (const auto& entry : c.differences)
            program.notes.push_back(entry.second);
        if (typing)
            typing->lists = std::move(c.types);
        return;
    }
    refuse({1, 1, 0}, tooComplicated);
}

} // namespace motionlab::rule::compiler
