#include "core/sketch/generate/builder.h"

#include "core/sketch/library/library.h"
#include "core/sketch/parse/limits.h"
#include "core/vm/text.h"

#include <utility>

namespace motionlab::sketch {

Builder::At::At(Builder& builder, const Node& node, int routine)
    : builder_(builder), origin_(std::exchange(builder.origin, &node)), body_(builder.body) {
    if (routine >= 0)
        builder.body = &builder.bodies[routine];
}

Builder::At::~At() {
    builder_.origin = origin_;
    builder_.body = body_;
}

Builder::Builder(Unit& unit) : executable(unit.executable), dialect(unit.dialect), unit_(unit) {
    executable.slots.assign(library::slot::count, vm::undefined);
    executable.natives = library::natives();
    for (const char* known : vm::name::known)
        name(known);
    for (const char* known : library::name::known)
        name(known);
}

Term Builder::constant(Value value) {
    const auto [entry, added] = constants_.try_emplace(value.bits(), executable.slots.size());
    if (added)
        executable.slots.push_back(value);
    return make(Form::Constant, Op::Halt, entry->second);
}

Term Builder::text(const std::u16string& letters) {
    const auto [entry, added] = executable.texts.try_emplace(letters, executable.slots.size());
    if (added)
        executable.slots.push_back(vm::undefined);
    return make(Form::Constant, Op::Halt, entry->second);
}

Term Builder::text(std::string_view bytes) {
    return text(vm::text::fromUtf8(bytes));
}

int Builder::name(const std::u16string& letters) {
    const auto [entry, added] = executable.names.try_emplace(letters, executable.names.size());
    if (added)
        executable.nameSlots.push_back(text(letters).number);
    if (entry->second >= limits::names)
        refuse(origin->token->place,
               TRANSLATABLE("core", "A sketch can have at most %1 different names of properties."),
               {std::to_string(limits::names)});
    return entry->second;
}

int Builder::name(std::string_view bytes) {
    return name(vm::text::fromUtf8(bytes));
}

Term Builder::newGlobal(Value start) {
    executable.slots.push_back(start);
    return global(static_cast<int>(executable.slots.size()) - 1);
}

int Builder::newRoutine(int parameters) {
    // After the parameters come the function itself and the list of its arguments.
    bodies.push_back({.routine = {.parameters = parameters + 1}, .locals = parameters + 3});
    return static_cast<int>(bodies.size()) - 1;
}

Term Builder::make(Form form, Op op, int number, Terms parts) const {
    Term term{form,
              op,
              number,
              std::move(parts),
              origin,
              form == Form::Set,
              form == Form::Call && op != Op::CallNative};
    for (const Term& part : term.parts) {
        term.assigns = term.assigns || part.assigns;
        term.calls = term.calls || part.calls;
    }
    return term;
}

Term Builder::set(Term variable, Term value) const {
    return make(Form::Set, Op::Move, 0, termsOf(std::move(variable), std::move(value)));
}

Term Builder::store(Op op, Term object, int place, Term value) const {
    return make(Form::Store, op, place, termsOf(std::move(object), std::move(value)));
}

Term Builder::store(Op op, Term object, Term key, Term value) const {
    return make(Form::Store, op, 0, termsOf(std::move(object), std::move(key), std::move(value)));
}

// Its size stands where a slot would, and must stay a number.
Term Builder::newRecord(int size, int type) const {
    return compute(Op::NewRecord, make(Form::Constant, Op::Halt, size), type);
}

Term Builder::choose(Term condition, Term then, Term otherwise) const {
    return make(Form::If, Op::Halt, 0, termsOf(std::move(condition), std::move(then), std::move(otherwise)));
}

Term Builder::junction(std::string_view sign, Term left, Term right) const {
    return make(sign == "&&" ? Form::And : Form::Or, Op::Halt, 0, termsOf(std::move(left), std::move(right)));
}

Term Builder::order(std::string_view sign, Term left, Term right) const {
    return test(sign.size() == 1 ? Op::JumpIfLess : Op::JumpIfLessOrEqual,
                termsOf(std::move(left), std::move(right)), sign[0] == '>');
}

Term Builder::native(std::string_view title, Terms arguments) {
    arguments.insert(arguments.begin(), constant(vm::undefined));
    return make(Form::Call, Op::CallNative, library::findNative(title, dialect), std::move(arguments));
}

Term Builder::stop(Message message, bool unlikely) {
    if (!unlikely)
        unit_.stops.push_back({message, origin->span.place()});
    unit_.messages.push_back(std::move(message));
    return native("$stop", termsOf(constant(Value::whole(unit_.messages.size() - 1))));
}

Term Builder::stopFor(const Problem& problem) {
    unit_.stops.push_back(problem);
    return stop(problem.message, true);
}

Term Builder::told(const Node& node, Term statement) {
    statement.statement = node.token->place.line > 0 ? &node : nullptr;
    return statement;
}

Term Builder::tested(const Node& node, Term condition) {
    condition.test = node.token->place.line > 0 ? &node : nullptr;
    return condition;
}

// In JavaScript, the declaration tells whether 1 is to be a number or true.
Term Builder::applySetting(const TopName& top) {
    const Term variable = global(top.slot);
    Term setting = global(top.settingSlot);
    Term given = negation(test(Op::JumpIfNothing, {setting}));
    if (dialect == Dialect::P5)
        setting = native("$settingFor", {variable, setting});
    return choose(std::move(given), set(variable, std::move(setting)));
}

Term Builder::held(Term term, Terms& steps) {
    return term.isPlain() ? term : copied(std::move(term), steps);
}

Term Builder::copied(Term term, Terms& steps) {
    const Term copy = newLocal();
    const bool assigns = term.assigns;
    // Nothing else reads this variable, so setting it endangers no other operand.
    steps.push_back(set(copy, std::move(term)));
    steps.back().assigns = assigns;
    return copy;
}

} // namespace motionlab::sketch
