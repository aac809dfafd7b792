#include "core/sketch/java/checker.h"
#include "core/text/numbers.h"

#include <charconv>

namespace motionlab::sketch::java {
namespace {

Typed wholeLiteral(Checker& c, const Node& node, const std::string& digits, int base) {
    const bool isLong = (node.text().back() | 0x20) == 'l';
    std::uint64_t number = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    const bool isColour = node.text()[0] == '#';
    if (read.ptr != digits.data() + digits.size() || digits.empty() ||
        (isColour && digits.size() != 6 && digits.size() != 8))
        refuse(node.token->place, TRANSLATABLE("core", "“%1” cannot be read as a number."), {node.text()});
    // The smallest int is one further from 0 than the largest, and is written with a minus.
    if (read.ec != std::errc{} || (!isLong && number > (base == 10 ? 0x8000'0000U : 0xFFFF'FFFFU)))
        refuse(node.token->place,
               TRANSLATABLE("core", "The number %1 is too large or too small to work with."), {node.text()});
    if (!isLong)
        return {c.b.constant(static_cast<std::int32_t>(isColour && digits.size() == 6 ? number | 0xFF00'0000
                                                                                      : number)),
                {Base::Int},
                &node,
                true};
    const auto half = [&](int shift) { return c.b.constant(Value::whole(number >> shift & 0xFFFF'FFFF)); };
    return {number >> 53 == 0
                ? c.b.constant(Value::whole(number))
                : c.b.native("$long", {c.b.native("$long", {half(32), c.b.constant(32), c.b.constant('<')}),
                                       half(0), c.b.constant('|')}),
            {Base::Long},
            &node};
}

// Processing takes 0.5 for a float, where Java would take a double.
Typed numberLiteral(Checker& c, const Node& node) {
    const auto [digits, base] = digitsOf(*node.token);
    const int ending = node.text().back() | 0x20;
    if (base != 10 || (ending != 'f' && ending != 'd' && digits.find_first_of(".eE") == std::string::npos))
        return wholeLiteral(c, node, digits, base);
    const std::optional<double> number = numberInCppForm(digits);
    if (!number)
        refuse(node.token->place,
               TRANSLATABLE("core", "The number %1 is too large or too small to work with."), {node.text()});
    return {c.b.constant(ending == 'd' ? *number : static_cast<float>(*number)),
            {ending == 'd' ? Base::Double : Base::Float},
            &node,
            true};
}

Typed textLiteral(Checker& c, const Node& node) {
    const std::u16string letters = lettersOf(*node.token);
    if (node.text()[0] == '"')
        return {c.b.text(letters), libraryType(c, "String"), &node};
    if (letters.size() != 1)
        refuse(
            node.token->place,
            TRANSLATABLE("core", "Single quotes hold just one letter. For a text, use double quotes: \"…\""));
    return {c.b.constant(letters[0]), {Base::Char}, &node, true};
}

Typed item(Checker& c, const Node& node) {
    Typed array = value(c, node[0]);
    if (!array.type.isArray())
        refuse(
            node.span.place(),
            TRANSLATABLE(
                "core",
                "“%1” is of the type %2, which is no array, so [ ] does not work on it. A list has get(i), and a String has charAt(i)."),
            {node[0].span.text(), array.type.text()});
    return {c.b.compute(Op::Item, std::move(array.term), valueAs(c, node[1], {Base::Int})),
            array.type.element(), &node};
}

// The term that reads a place also tells how to store there.
Typed assignment(Checker& c, const Node& node, bool isUsed) {
    const Node* place = &node[0];
    while (place->kind == NodeKind::Group)
        place = &(*place)[0];
    const bool isPlain = node.token->is("=");
    if (!isPlain)
        value(c, *place);
    Typed target = [&] {
        const Temporarily storing(c.storing, place);
        return value(c, *place);
    }();
    Term& read = target.term;
    const bool isVariable = read.form == Form::Global || read.form == Form::Local;
    const bool isPlace =
        place->kind == NodeKind::Name || place->kind == NodeKind::Member || place->kind == NodeKind::Index;
    if (!isPlace || place->token->is("this") || (!isVariable && read.op != Op::Load && read.op != Op::Item))
        refuse(place->span.place(),
               TRANSLATABLE("core", "Nothing can be stored in “%1”. Put the name of a variable on the left."),
               {place->span.text()});
    Terms steps;
    for (Term& part : read.parts)
        part = c.b.held(std::move(part), steps);
    const auto store = [&, read](Term stored) {
        const Builder::At at(c.b, *place);
        return isVariable ? c.b.set(read, std::move(stored))
               : read.op == Op::Load
                   ? c.b.store(Op::Store, read.parts[0], read.number, std::move(stored))
                   : c.b.store(Op::Replace, read.parts[0], read.parts[1], std::move(stored));
    };
    const Type type = target.type;
    if (isPlain) {
        steps.push_back(store(valueAs(c, node[1], type)));
        return {c.b.sequence(std::move(steps)), type, &node};
    }
    const bool increments = node.kind == NodeKind::Increment;
    const bool givesOld = increments && isUsed && node.token != node.span.first;
    const Term old = givesOld ? read = c.b.copied(read, steps) : Term();
    const std::string sign = node.text().substr(0, node.text().size() - 1);
    Typed result = binary(c, node, sign, std::move(target),
                          increments ? Typed{c.b.constant(1), {Base::Int}, &node} : value(c, node[1]));
    const Type bare = unboxed(c, {{}, type, &node}).type;
    steps.push_back(store(convert(c, {cast(c, std::move(result), bare), bare, &node}, type)));
    if (givesOld)
        steps.push_back(old);
    return {c.b.sequence(std::move(steps)), type, &node};
}

Typed instanceOf(Checker& c, const Node& node) {
    Typed subject = value(c, node[0]);
    const Type type =
        resolveType(c, node[1], *c.context->owner, c.context->method ? c.context->method->node : nullptr);
    if (!type.is(Base::Class))
        lack(node, "instanceof " + type.text());
    Term object = convert(c, std::move(subject), libraryType(c, "Object"));
    return {
        c.b.native("$isInstance", termsOf(std::move(object), c.b.constant(complete(c, *type.info).number))),
        {Base::Boolean},
        &node};
}

} // namespace

void noteType(Checker& c, const Node& node, const std::string& type) {
    if (c.unit.watched && (type == "boolean" || type == "char" || type == "color"))
        c.unit.typesOfNodes[&node] = type;
}

static Typed unnoted(Checker& c, const Node& node) {
    const Builder::At at(c.b, node);
    const auto stated = [&] {
        return resolveType(c, *node.type, *c.context->owner,
                           c.context->method ? c.context->method->node : nullptr);
    };
    switch (node.kind) {
    case NodeKind::Number: return numberLiteral(c, node);
    case NodeKind::Boolean: return {c.b.truth(node.token->is("true")), {Base::Boolean}, &node};
    case NodeKind::Text: return textLiteral(c, node);
    case NodeKind::Name: return name(c, node);
    case NodeKind::Group: return value(c, node[0]);
    case NodeKind::Member: return member(c, node);
    case NodeKind::Index: return item(c, node);
    case NodeKind::Invoke: return invoke(c, node);
    case NodeKind::New: return newObject(c, node, stated());
    case NodeKind::NewArray: return newArray(c, node, stated());
    case NodeKind::Cast: {
        Typed operand = value(c, node[0]);
        const bool constant = operand.constant;
        return {cast(c, std::move(operand), stated()), stated(), &node, constant};
    }
    case NodeKind::Unary: return unary(c, node);
    case NodeKind::Binary: {
        if (node.token->is("instanceof"))
            return instanceOf(c, node);
        Typed left = value(c, node[0]);
        return binary(c, node, node.text(), std::move(left), value(c, node[1]));
    }
    case NodeKind::Choice: return choice(c, node);
    case NodeKind::Assign:
    case NodeKind::Increment: return assignment(c, node, true);
    case NodeKind::Function: return {{}, {Base::Lambda}, &node};
    default:
        refuse(
            node.token->place,
            TRANSLATABLE("core", "A list in { } needs its type before it here, as in new int[] {1, 2, 3}."));
    }
}

Typed value(Checker& c, const Node& node) {
    Typed result = expression(c, node);
    if (result.type.is(Base::Void))
        refuse(node.span.place(),
               TRANSLATABLE("core",
                            "“%1” hands back no value to use here. A function hands one back with return."),
               {node.span.text()});
    return result;
}

Term valueAs(Checker& c, const Node& node, const Type& type) {
    const Builder::At at(c.b, node);
    if (node.kind != NodeKind::List || !type.isArray())
        return convert(c, value(c, node), type);
    Terms items;
    for (const NodePtr& child : node.children)
        items.push_back(valueAs(c, *child, type.element()));
    return arrayOf(c, type, std::move(items));
}

Typed expression(Checker& c, const Node& node) {
    Typed typed = unnoted(c, node);
    if (typed.type.is(Base::Boolean) || typed.type.is(Base::Char))
        noteType(c, node, typed.type.text());
    return typed;
}

Term condition(Checker& c, const Node& node) {
    return valueAs(c, node, {Base::Boolean});
}

Term effect(Checker& c, const Node& node) {
    const Builder::At at(c.b, node);
    if (node.kind == NodeKind::Assign || node.kind == NodeKind::Increment) {
        Typed stored = assignment(c, node, false);
        noteType(c, node, stored.type.isPrimitive() ? stored.type.text() : "");
        return std::move(stored.term);
    }
    Term term = expression(c, node).term;
    if (node.token->is("=="))
        refuse(node.token->place,
               TRANSLATABLE("core", "“%1” only compares. To store a value, write one “=”."), {node.text()});
    if (node.kind != NodeKind::Invoke && node.kind != NodeKind::New)
        refuse(
            node.span.place(),
            TRANSLATABLE(
                "core",
                "“%1” is worked out but never used. To change a variable, use = or +=; to call a function, add ()."),
            {node.span.text()});
    return term;
}

} // namespace motionlab::sketch::java
