#include "core/sketch/java/checker.h"

namespace motionlab::sketch::java {
namespace {

Typed numberFrom(Checker& c, Typed value, bool whole) {
    value = unboxed(c, std::move(value));
    if (whole ? !value.type.isWhole() : !value.type.isNumber())
        refuseType(value, whole ? "int" : "float");
    return value;
}

Type promoted(const Type& left, const Type& right) {
    return {std::max({left.base, right.base, Base::Int})};
}

// What $join takes: a text, a box or null.
Term joinable(Checker& c, Typed value) {
    const Node& node = *value.node;
    if (value.type.isPrimitive() || isString(value.type))
        return convert(c, std::move(value), libraryType(c, "Object"));
    std::vector<Typed> arguments;
    arguments.push_back(std::move(value));
    return callFunction(c, node, "$textOf", std::move(arguments)).term;
}

Term longOperation(Checker& c, char sign, Term left, Term right) {
    return c.b.native("$long", termsOf(std::move(left), std::move(right), c.b.constant(sign)));
}

Term comparison(Checker& c, std::string_view sign, Typed left, Typed right) {
    const bool orders = sign[0] == '<' || sign[0] == '>';
    const auto oriented = [&](Term same) { return sign == "==" ? same : c.b.negation(std::move(same)); };
    if (!orders && left.type.isReference() && right.type.isReference()) {
        if (isString(left.type) && isString(right.type) && left.node->token->place.line > 0)
            c.unit.notes.push_back(
                {{TRANSLATABLE(
                      "core",
                      "“%1” asks whether two Strings are the very same object. To compare their letters, write a.equals(b)."),
                  {std::string(sign)}},
                 c.b.origin->token->place});
        const Type object = libraryType(c, "Object");
        return oriented(c.b.test(Op::JumpIfIdentical, termsOf(convert(c, std::move(left), object),
                                                              convert(c, std::move(right), object))));
    }
    left = unboxed(c, std::move(left));
    const bool ofTruths = !orders && left.type.is(Base::Boolean);
    if (!ofTruths) {
        if (left.type.is(Base::Char) && isString(right.type))
            refuse(right.node->span.place(),
                   TRANSLATABLE("core", "A single letter goes in single quotes, as in 'a'."));
        left = numberFrom(c, std::move(left), false);
        right = numberFrom(c, std::move(right), false);
    }
    const Type type = ofTruths ? left.type : promoted(left.type, right.type);
    Terms sides = termsOf(convert(c, std::move(left), type), convert(c, std::move(right), type));
    if (type.is(Base::Long))
        sides = termsOf(longOperation(c, 'c', std::move(sides[0]), std::move(sides[1])), c.b.constant(0));
    return orders ? c.b.order(sign, std::move(sides[0]), std::move(sides[1]))
                  : oriented(c.b.test(Op::JumpIfSame, std::move(sides)));
}

Op operationOf(std::string_view sign, Base base) {
    static const std::map<std::string_view, std::array<Op, 3>> byType{
        {"+", {Op::AddInt, Op::AddFloat, Op::Add}},
        {"-", {Op::SubtractInt, Op::SubtractFloat, Op::Subtract}},
        {"*", {Op::MultiplyInt, Op::MultiplyFloat, Op::Multiply}},
        {"/", {Op::DivideInt, Op::DivideFloat, Op::Divide}},
        {"%", {Op::RemainderInt, Op::Remainder, Op::Remainder}},
        {"&", {Op::BitAnd}},
        {"|", {Op::BitOr}},
        {"^", {Op::BitXor}},
        {"<<", {Op::ShiftLeft}},
        {">>", {Op::ShiftRight}},
        {">>>", {Op::ShiftUnsigned}}};
    return byType.at(sign)[base == Base::Float ? 1 : base == Base::Double ? 2 : 0];
}

} // namespace

Typed binary(Checker& c, const Node& node, std::string_view sign, Typed left, Typed right) {
    const Type truth{Base::Boolean};
    if (sign == "&&" || sign == "||")
        return {c.b.junction(sign, convert(c, std::move(left), truth), convert(c, std::move(right), truth)),
                truth, &node};
    if (sign == "+" && (isString(left.type) || isString(right.type)))
        return {c.b.native("$join", termsOf(joinable(c, std::move(left)), joinable(c, std::move(right)))),
                libraryType(c, "String"), &node};
    const bool shifts = sign.starts_with("<<") || sign.starts_with(">>");
    if (!shifts && sign.find_first_of("<>=") != std::string_view::npos)
        return {comparison(c, sign, std::move(left), std::move(right)), truth, &node};
    const bool bitwise = sign == "&" || sign == "|" || sign == "^";
    if (bitwise && isAssignable(c, left.type, truth, true))
        return {c.b.compute(operationOf(sign, Base::Int), convert(c, std::move(left), truth),
                            convert(c, std::move(right), truth)),
                truth, &node};
    if (sign == "^" && (left.type.is(Base::Float) || right.type.is(Base::Float)))
        refuse(node.token->place,
               TRANSLATABLE("core", "“^” does not raise to a power. Write x * x or pow(x, 2)."));
    left = numberFrom(c, std::move(left), bitwise || shifts);
    right = numberFrom(c, std::move(right), bitwise || shifts);
    const bool constant = left.constant && right.constant;
    const Type type = promoted(left.type, shifts ? left.type : right.type);
    // The instructions for floats round their operands themselves.
    const auto operand = [&](Typed side) {
        return type.is(Base::Float) && sign != "%" && !side.type.is(Base::Long)
                   ? std::move(side.term)
                   : cast(c, std::move(side), type);
    };
    Term first = operand(std::move(left));
    Term second = operand(std::move(right));
    if (type.is(Base::Long))
        return {longOperation(c, sign == ">>>" ? 'r' : sign[0], std::move(first), std::move(second)), type,
                &node};
    Term result = c.b.compute(operationOf(sign, type.base), std::move(first), std::move(second));
    return {sign == ">>>" ? c.b.compute(Op::AddInt, std::move(result), c.b.constant(0)) : std::move(result),
            type, &node, constant};
}

Typed unary(Checker& c, const Node& node) {
    if (node.token->is("!"))
        return {c.b.negation(condition(c, node[0])), {Base::Boolean}, &node};
    Typed operand = numberFrom(c, value(c, node[0]), node.token->is("~"));
    if (node.token->is("-") && operand.term.form == Form::Constant) {
        const double number = -c.b.executable.slots[operand.term.number].number();
        const Type type = promoted(operand.type, operand.type);
        return {c.b.constant(type.is(Base::Int)    ? static_cast<std::int32_t>(vm::lowBits(number))
                             : type.is(Base::Long) ? number + 0
                                                   : number),
                type, &node, true};
    }
    return binary(c, node, node.token->is("~") ? "^" : "*", std::move(operand),
                  {c.b.constant(node.token->is("+") ? 1 : -1), {Base::Int}, &node, true});
}

Typed choice(Checker& c, const Node& node) {
    Term test = condition(c, node[0]);
    Typed then = value(c, node[1]);
    Typed otherwise = value(c, node[2]);
    const Type left = unboxed(c, {{}, then.type, &node}).type;
    const Type right = unboxed(c, {{}, otherwise.type, &node}).type;
    Type type = boxOf(c, then.type.is(Base::Null) ? otherwise.type : then.type);
    if (then.type.isLike(otherwise.type)) {
        type = then.type;
    } else if (left.isPrimitive() && right.isPrimitive()) {
        const auto holds = [](const Type& small, const Typed& other) {
            return small.base < Base::Int && other.constant && other.type.is(Base::Int);
        };
        type = left.isLike(right) || holds(left, otherwise) ? left
               : holds(right, then)                         ? right
                                                            : promoted(left, right);
    } else if (isAssignable(c, type, otherwise.type, false)) {
        type = otherwise.type;
    } else {
        // The nearest parent of the first that the second has too. An interface says more than Object does.
        while (!isAssignable(c, otherwise.type, type, true)) {
            const std::vector<Type> parents = type.is(Base::Class) ? complete(c, *type.info).parents
                                                                   : std::vector{libraryType(c, "Object")};
            const auto shared = std::find_if(parents.rbegin(), parents.rend(), [&](const Type& parent) {
                return isAssignable(c, otherwise.type, parent, true);
            });
            if (parents.empty())
                refuseType(otherwise, type.text());
            type = shared != parents.rend() && !parents[0].info->parent() ? *shared : parents[0];
        }
    }
    Term first = convert(c, std::move(then), type);
    return {c.b.choose(std::move(test), std::move(first), convert(c, std::move(otherwise), type)), type,
            &node};
}

} // namespace motionlab::sketch::java
