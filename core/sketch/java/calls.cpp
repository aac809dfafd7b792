#include "core/sketch/java/checker.h"
#include "core/sketch/library/library.h"
#include "core/text/strings.h"

#include <algorithm>

// Choosing among overloads, and calling the one that fits.
namespace motionlab::sketch::java {
namespace {

struct Candidate {
    Method* method = nullptr;
    // With the type variables filled in.
    std::vector<Type> parameters;
    Type result;
};
using Candidates = std::vector<Candidate>;

// Java tries these in turn.
enum class Leeway : std::uint8_t { None, Boxing, Rest };

void addOwn(Class& info, const std::string& title, const Bindings& bindings, Candidates& found) {
    const auto [first, last] = info.methods.equal_range(title);
    for (auto entry = first; entry != last; ++entry) {
        Candidate candidate{&entry->second, {}, substituted(entry->second.result, bindings)};
        for (const Type& parameter : entry->second.parameters)
            candidate.parameters.push_back(substituted(parameter, bindings));
        const auto hides = [&](const Candidate& other) {
            return std::ranges::equal(other.parameters, candidate.parameters, &Type::isLike);
        };
        if (std::ranges::none_of(found, hides))
            found.push_back(std::move(candidate));
    }
}

void addFunctions(Checker& c, const std::string& title, Candidates& found) {
    askLibrary(c, title);
    addOwn(*c.library, title, {}, found);
}

Candidates methodsOf(Checker& c, const Type& type, const std::string& title) {
    Candidates found;
    std::vector<Class*> order{&complete(c, *type.info)};
    for (std::size_t i = 0; i < order.size(); ++i) {
        Class& info = *order[i];
        if (info.methods.contains(title))
            addOwn(info, title, bindingsOf(c, type, info), found);
        if (&info == c.sketch || &info == c.library || (info.isLibrary && info.name == "PGraphics"))
            addFunctions(c, title, found);
        if (info.isLibrary && info.name == "PGraphics")
            std::erase_if(found, [&](const Candidate& each) {
                return each.method->owner == c.library && !each.method->draws;
            });
        for (const Type& parent : info.parents)
            if (std::ranges::count(order, parent.info) == 0)
                order.push_back(parent.info);
    }
    return found;
}

// In the library, a variable called A may also stand for a number's own type, so one function serves all
// arrays.
void infer(Checker& c, const Type& parameter, const Type& argument, const Method& method,
           Bindings& bindings) {
    if (argument.is(Base::Null) || argument.is(Base::Lambda) || argument.dimensions < parameter.dimensions)
        return;
    if (parameter.variable && std::ranges::count(method.node->generics, parameter.variable) > 0) {
        Type found = argument;
        found.dimensions -= parameter.dimensions;
        const bool takesAny = method.owner->isLibrary && parameter.variable->is("A");
        const auto [entry, added] =
            bindings.try_emplace(parameter.variable, takesAny ? found : boxOf(c, found));
        if (!added && !takesAny && !isAssignable(c, found, entry->second, true))
            entry->second = {Base::Class, parameter.info};
    } else if (const std::optional<Type> seen =
                   parameter.arguments.empty() ? std::nullopt : asParent(c, argument, *parameter.info)) {
        for (std::size_t i = 0; i < std::min(seen->arguments.size(), parameter.arguments.size()); ++i)
            infer(c, parameter.arguments[i], seen->arguments[i], method, bindings);
    }
}

// With a parameter for each argument, if it takes them.
std::optional<Candidate> fitted(Checker& c, Candidate candidate, const std::vector<Typed>& arguments,
                                Leeway leeway) {
    std::vector<Type>& parameters = candidate.parameters;
    const Method& method = *candidate.method;
    if (leeway == Leeway::Rest && method.takesRest() && arguments.size() + 1 >= parameters.size()) {
        const Type each = parameters.back().element();
        parameters.pop_back();
        parameters.resize(arguments.size(), each);
    }
    if (parameters.size() != arguments.size() || (leeway == Leeway::Rest && !method.takesRest()))
        return std::nullopt;
    Bindings bindings;
    for (std::size_t i = 0; method.node && !method.node->generics.empty() && i < arguments.size(); ++i)
        infer(c, parameters[i], arguments[i].type, method, bindings);
    for (std::size_t i = 0; i < arguments.size(); ++i)
        if (!isAssignable(c, arguments[i].type, parameters[i] = substituted(parameters[i], bindings),
                          leeway != Leeway::None))
            return std::nullopt;
    candidate.result = substituted(candidate.result, bindings);
    return candidate;
}

[[noreturn]] void refuseArguments(Checker& c, const Node& node, const std::string& title,
                                  const Candidates& all, const std::vector<Typed>& arguments) {
    if (all[0].method->owner->isLibrary &&
        library::lacks(title + "/" + std::to_string(arguments.size()), Dialect::Processing))
        lack(node, node.span.text());
    const auto counts = [&](const Candidate& each) { return each.parameters.size() == arguments.size(); };
    if (std::ranges::count_if(all, counts) == 1) {
        const Candidate& only = *std::ranges::find_if(all, counts);
        for (std::size_t i = 0; i < arguments.size(); ++i)
            if (!isAssignable(c, arguments[i].type, only.parameters[i], true))
                refuseType(arguments[i], only.parameters[i].text());
    }
    std::string given;
    for (const Typed& argument : arguments)
        given += (given.empty() ? "" : ", ") + argument.type.text();
    std::string forms;
    for (const Candidate& each : all) {
        forms += (forms.empty() ? "" : ", ") + title + "(";
        for (std::size_t i = 0; i < each.parameters.size(); ++i)
            forms += (i == 0 ? "" : ", ") + each.parameters[i].text() + " " + (*each.method->node)[i].text();
        forms += ")";
    }
    refuse(node.span.place(), TRANSLATABLE("core", "“%1” cannot take (%2). It can be called as: %3."),
           {title, given, forms});
}

// The arguments' terms follow `self`.
std::pair<Candidate, Terms> choose(Checker& c, const Node& node, const std::string& title,
                                   const Candidates& all, Term self, std::vector<Typed> arguments) {
    for (const Leeway leeway : {Leeway::None, Leeway::Boxing, Leeway::Rest}) {
        std::optional<Candidate> best;
        for (const Candidate& each : all) {
            std::optional<Candidate> fit = fitted(c, each, arguments, leeway);
            const auto goesInto = [&](const Type& from, const Type& to) {
                return isAssignable(c, from, to, false);
            };
            if (fit && (!best || (std::ranges::equal(fit->parameters, best->parameters, goesInto) &&
                                  !std::ranges::equal(best->parameters, fit->parameters, goesInto))))
                best = std::move(fit);
        }
        if (!best)
            continue;
        const Method& method = *best->method;
        const std::size_t fixed = leeway == Leeway::Rest ? method.parameters.size() - 1 : arguments.size();
        Terms terms = termsOf(std::move(self));
        Terms rest;
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            Type type = best->parameters[i];
            // A native function rounds to a float itself. It tells a whole colour from a grey level by its
            // box.
            if (method.native >= 0 && type.is(Base::Float) && arguments[i].type.is(Base::Int) &&
                arguments.size() > 2)
                type = arguments[i].type;
            const bool isColour =
                method.native >= 0 && i < fixed && (*method.node)[i].type->token->is("color");
            Term term = convert(c, std::move(arguments[i]), type);
            (i < fixed ? terms : rest)
                .push_back(isColour ? convert(c, {std::move(term), type, &node}, boxOf(c, type))
                                    : std::move(term));
        }
        if (leeway == Leeway::Rest)
            terms.push_back(arrayOf(c, method.parameters.back(), std::move(rest)));
        return {*std::move(best), std::move(terms)};
    }
    refuseArguments(c, node, title, all, arguments);
}

// ArrayList's get() and size() are most of many sketches' calls.
std::optional<Term> inlined(Checker& c, const Method& method, Terms& terms) {
    const bool gets = method.node->token->is("get");
    if (c.extendsLibrary || !method.owner->isLibrary || method.owner->name != "ArrayList" ||
        (!gets && !method.node->token->is("size")))
        return std::nullopt;
    Term items = c.b.compute(Op::Load, std::move(terms[0]), 0);
    return gets ? c.b.compute(Op::Item, std::move(items), std::move(terms[1]))
                : c.b.compute(Op::Length, std::move(items));
}

Typed call(Checker& c, const Node& node, const std::string& title, const Candidates& all,
           std::optional<Term> self, std::vector<Typed> arguments, bool exactly) {
    const bool hasSelf = self.has_value();
    auto [chosen, terms] = choose(c, node, title, all, self ? *std::move(self) : c.b.constant(vm::undefined),
                                  std::move(arguments));
    Method& method = *chosen.method;
    method.called = true;
    if (!method.isStatic && !hasSelf)
        refuseStatic(node[0]);
    if (std::optional<Term> simple = inlined(c, method, terms))
        return {*std::move(simple), chosen.result, &node};
    const bool isFixed = method.isStatic || (exactly && !method.isAbstract());
    if (method.native >= 0 && (isFixed || (method.owner->parent() && !c.extendsLibrary)))
        return {c.b.make(Form::Call, Op::CallNative, method.native, std::move(terms)), chosen.result, &node};
    if (!isFixed && method.selector < 0) {
        method.selector = static_cast<int>(c.virtuals.size());
        c.virtuals.push_back(&method);
    }
    return {c.b.make(Form::Call, isFixed ? Op::Call : Op::CallVirtual,
                     isFixed ? routineOf(c, method) : method.selector, std::move(terms)),
            chosen.result, &node};
}

[[noreturn]] void refuseFunction(Checker& c, const Node& callee) {
    if (library::lacks(callee.text(), Dialect::Processing) || c.importsStatics)
        lack(callee, callee.text() + "()");
    if (callee.token->is("super") || callee.token->is("this"))
        refuse(callee.token->place,
               TRANSLATABLE("core", "“%1(…)” can only be the first line of a constructor."), {callee.text()});
    if (findClass(c, callee.text(), c.context->owner))
        refuse(callee.token->place, TRANSLATABLE("core", "Write “%2” in place of “%1”."),
               {callee.text(), "new " + callee.text()});
    std::vector<std::string> known = library::globalNames(Dialect::Processing);
    for (const Class* info = c.context->owner; info; info = info->outer)
        for (const auto& entry : info->methods)
            known.insert(known.begin(), entry.first);
    throw Refusal{
        {unknownName(
             callee.text(), known,
             TRANSLATABLE(
                 "core",
                 "There is no function called “%1”. Check its spelling, or write it: void %1() { … }")),
         callee.token->place}};
}

Typed enumConstants(Checker& c, const Node& node, Class& info) {
    Terms constants;
    for (const NodePtr& child : info.node->children)
        if (child && child->kind == NodeKind::Declare && child->has(Mark::Enum))
            constants.push_back(c.b.global(info.fields.at(child->text()).index));
    return {arrayOf(c, typeOf(info).array(), std::move(constants)), typeOf(info).array(), &node};
}

Typed invokeStatic(Checker& c, const Node& node, Class& info) {
    const std::string& title = node[0].text();
    if (!methodsOf(c, {Base::Class, &info}, title).empty())
        return callStatic(c, node, info, title, argumentsOf(c, node));
    if (&info == c.sketch || &info == c.library)
        refuseFunction(c, node[0]);
    if (!info.node->has(Mark::Enum) || (title != "values" && title != "valueOf"))
        refuseMember(c, node[0], typeOf(info));
    std::vector<Typed> arguments = argumentsOf(c, node);
    arguments.push_back(enumConstants(c, node, info));
    return title == "values" ? arguments.back()
                             : callFunction(c, node, "$constantCalled", std::move(arguments));
}

} // namespace

std::vector<Typed> argumentsOf(Checker& c, const Node& node) {
    std::vector<Typed> arguments;
    for (std::size_t i = 1; i < node.children.size(); ++i)
        arguments.push_back(value(c, node[i]));
    return arguments;
}

Typed callStatic(Checker& c, const Node& node, Class& info, const std::string& title,
                 std::vector<Typed> arguments) {
    return call(c, node, title, methodsOf(c, {Base::Class, &info}, title), std::nullopt, std::move(arguments),
                true);
}

Typed callFunction(Checker& c, const Node& node, const std::string& title, std::vector<Typed> arguments) {
    return callStatic(c, node, *c.library, title, std::move(arguments));
}

Typed callMethod(Checker& c, const Node& node, Typed object, const std::string& title,
                 std::vector<Typed> arguments) {
    const Type type = object.type.isArray() ? libraryType(c, "Object") : object.type;
    const Candidates all = type.is(Base::Class) ? methodsOf(c, type, title) : Candidates();
    if (all.empty())
        refuseMember(c, node[0], object.type);
    return call(c, node, title, all, std::move(object.term), std::move(arguments),
                object.node->token->is("super"));
}

Term callConstructor(Checker& c, const Node& node, const Type& type, Term self,
                     std::vector<Typed> arguments) {
    Candidates all;
    addOwn(complete(c, *type.info), std::string(constructorName), bindingsOf(c, type, *type.info), all);
    auto [chosen, terms] = choose(c, node, type.info->name, all, std::move(self), std::move(arguments));
    return c.b.make(Form::Call, Op::Call, routineOf(c, *chosen.method), std::move(terms));
}

Typed invoke(Checker& c, const Node& node) {
    const Node& callee = node[0];
    if (callee.kind == NodeKind::Member) {
        if (Class* info = classIn(c, callee[0]))
            return invokeStatic(c, node, *info);
        Typed object = value(c, callee[0]);
        if (object.type.isArray() && callee.token->is("clone"))
            return callFunction(c, node, "$copyOf", {std::move(object)});
        return callMethod(c, node, std::move(object), callee.text(), argumentsOf(c, node));
    }
    if (callee.kind != NodeKind::Name)
        refuse(node.token->place,
               TRANSLATABLE("core", "A sign is missing before this bracket. To multiply, write *."));
    std::string title = callee.text();
    // Processing's int(x) is parseInt(x), and so on.
    if (title == "int" || title == "float" || title == "char" || title == "byte" || title == "boolean")
        title = "parse" + std::string(1, static_cast<char>(title[0] - 'a' + 'A')) + title.substr(1);
    Candidates all;
    std::optional<Term> object;
    forEachAround(c, [&](Class& info, const std::optional<Term>& self) {
        all = info.isLambda() ? Candidates() : methodsOf(c, typeOf(info), title);
        object = self;
        return !all.empty();
    });
    if (all.empty()) {
        addFunctions(c, title, all);
        object.reset();
    }
    if (all.empty() || (title[0] == '$' && all[0].method->owner->isLibrary && callee.token->place.line > 0))
        refuseFunction(c, callee);
    return call(c, node, callee.text(), all, std::move(object), argumentsOf(c, node), false);
}

} // namespace motionlab::sketch::java
