#include "core/rule/compilation.h"
#include "core/rule/work_limit.h"

namespace motionlab::rule::compiler {
namespace {

std::string_view neededPattern(Kind kind) {
    switch (kind) {
    case Kind::Number:
        return TRANSLATABLE(
            "core", "A number is needed here, but “%1” is not one. From a vector, take .x, .y or length(…).");
    case Kind::Boolean:
        return TRANSLATABLE(
            "core",
            "True or false is needed here, but “%1” is neither. Compare it with something, as in x > 0.");
    case Kind::Vector2:
        return TRANSLATABLE(
            "core", "A vector of two numbers is needed here, but “%1” is not one. Make one with vec(x, y).");
    case Kind::Vector3:
        return TRANSLATABLE(
            "core",
            "A vector of three numbers is needed here, but “%1” is not one. Make one with vec(x, y, z).");
    case Kind::List:
    case Kind::Lines:
        return TRANSLATABLE("core",
                            "A list is needed here, but “%1” is not one. Make one with let list = [];");
    default:
        return TRANSLATABLE("core",
                            "A record of the same kind as before is needed here, but “%1” is not one.");
    }
}

Op arithmeticOp(char sign) {
    switch (sign) {
    case '+': return Op::Add;
    case '-': return Op::Subtract;
    case '*': return Op::Multiply;
    case '/': return Op::Divide;
    default: return Op::Remainder;
    }
}

Operand unary(Compilation& c, const Node& node) {
    if (node.token->is("!"))
        return {Kind::Boolean, c.out.compute(node, Op::Not, condition(c, node[0]).slot)};
    Operand operand = value(c, node[0]);
    if (!operand.isValue())
        require(node[0], operand, {Kind::Number});
    if (operand.kind == Kind::Boolean)
        operand.kind = Kind::Number;
    if (node.token->is("+"))
        return operand;
    const Operand result = c.out.temporary(operand);
    for (int i = 0; i < operand.width(); ++i)
        c.out.emit(node, Op::Negate, result.slot + i, operand.slot + i);
    return result;
}

Operand logical(Compilation& c, const Node& node) {
    const Operand result = c.out.temporary({Kind::Boolean});
    const auto side = [&](const Node& part) {
        const Operand operand = value(c, part);
        require(part, operand, result);
        c.out.moveResult(node, result.slot, operand.slot);
    };
    side(node[0]);
    const int decided = c.out.jumpIf(node, result.slot, node.token->is("||"));
    side(node[1]);
    c.out.land(decided);
    return result;
}

Operand equality(Compilation& c, const Node& node, const Operand& left, const Operand& right) {
    if (left.isList())
        require(node[0], left, {Kind::Number});
    if (!left.isScalar() || !right.isScalar() || node.text().size() == 3)
        require(node[1], right, left);
    const bool equal = node.text()[0] == '=';
    if (left.kind == Kind::Record) {
        const int same = c.out.compute(node, Op::Identical, left.slot, right.slot);
        return {Kind::Boolean, equal ? same : c.out.compute(node, Op::Not, same)};
    }
    if (left.width() == 1)
        return {Kind::Boolean, c.out.compute(node, equal ? Op::Equal : Op::NotEqual, left.slot, right.slot)};
    int differences = c.out.constant(0);
    for (int i = 0; i < left.width(); ++i)
        differences = c.out.compute(node, Op::Add, differences,
                                    c.out.compute(node, Op::NotEqual, left.slot + i, right.slot + i));
    return {Kind::Boolean,
            c.out.compute(node, equal ? Op::Equal : Op::NotEqual, differences, c.out.constant(0))};
}

Operand binary(Compilation& c, const Node& node) {
    const std::string& sign = node.text();
    if (sign == "&&" || sign == "||")
        return logical(c, node);
    const std::vector<Operand> sides = values(c, node);
    if (sign == "/")
        noteWholeDivision(c, node);
    if (sign[0] == '=' || sign[0] == '!')
        return equality(c, node, sides[0], sides[1]);
    if (sign != "**" && sign[0] != '<' && sign[0] != '>')
        return arithmetic(c, node, sign[0], sides[0], sides[1]);
    require(node[0], sides[0], {Kind::Number});
    require(node[1], sides[1], {Kind::Number});
    if (sign == "**")
        return callBuiltIn(c, node, *findBuiltIn("pow"), sides);
    const int smaller = sign[0] == '<' ? 0 : 1;
    return {Kind::Boolean, c.out.compute(node, sign.size() == 1 ? Op::Less : Op::LessOrEqual,
                                         sides[smaller].slot, sides[1 - smaller].slot)};
}

Operand choice(Compilation& c, const Node& node) {
    const int skipFirst = c.out.jumpIf(node, condition(c, node[0]).slot, false);
    const Operand first = value(c, node[1]);
    const Operand result = c.out.copied(node, first);
    const int skipSecond = c.out.emit(node, Op::Jump);
    c.out.land(skipFirst);
    const Operand second = value(c, node[2]);
    require(node[2], second, result);
    joinLists(c, node[2], result, second);
    c.out.copy(node, result.slot, second.slot, result.width());
    c.out.land(skipSecond);
    return result;
}

Operand byKind(Compilation& c, const Node& node) {
    switch (node.kind) {
    case NodeKind::Number:
        noteLeadingZero(c, node);
        return {Kind::Number, c.out.constant(numberValue(*node.token))};
    case NodeKind::Boolean: return {Kind::Boolean, c.out.constant(node.token->is("true") ? 1 : 0)};
    case NodeKind::Name: return name(c, node);
    case NodeKind::Group: return value(c, node[0]);
    // In {x}, the name is also the field's, so a trace must leave it as it is.
    case NodeKind::FieldValue:
        return node[0].token == node.token ? expression(c, node[0]) : value(c, node[0]);
    case NodeKind::Member: return member(c, node);
    case NodeKind::Index: return item(c, node);
    case NodeKind::Call:
    case NodeKind::MathCall: return call(c, node);
    case NodeKind::Method: return method(c, node);
    case NodeKind::Unary: return unary(c, node);
    case NodeKind::Binary: return binary(c, node);
    case NodeKind::Choice: return choice(c, node);
    case NodeKind::Assign:
    case NodeKind::Increment: return assignment(c, node, false);
    case NodeKind::Record: return record(c, node);
    default:
        refuse(node.span.place(),
               TRANSLATABLE("core",
                            "Give this list a name first: let list = […]; For a vector, write vec(x, y)."));
    }
}

} // namespace

int deeper(Compilation& c, const Node& node) {
    if (c.depth >= limits::checkDepth || ++c.work > limits::checkWork)
        refuse(node.span.place(), tooComplicated);
    constexpr int costOfChecking = 200;
    WorkLimit::charge(costOfChecking);
    return c.depth + 1;
}

Operand expression(Compilation& c, const Node& node) {
    const Temporarily depth(c.depth, deeper(c, node));
    return typed(c, node, byKind(c, node));
}

Operand value(Compilation& c, const Node& node) {
    const Operand operand = expression(c, node);
    if (operand.kind == Kind::Nothing)
        refuse(node.span.place(),
               TRANSLATABLE("core",
                            "“%1” hands back no value to use here. A function hands one back with return."),
               {node.span.text()});
    const bool named = node.kind == NodeKind::Name || node.kind == NodeKind::Member;
    if (named && operand.isValue() && c.routine.function && !c.formula)
        c.out.capture(node, operand.slot, operand.type());
    return operand;
}

void require(const Node& node, const Operand& operand, const Operand& wanted) {
    if (operand.kind != wanted.kind || operand.shape != wanted.shape)
        refuse(node.span.place(), neededPattern(wanted.kind), {node.span.text()});
}

void requireValue(const Node& node, const Operand& operand) {
    if (!operand.isValue())
        refuse(node.span.place(),
               TRANSLATABLE(
                   "core", "A number, true or false, or a vector is needed here, but “%1” is none of these."),
               {node.span.text()});
}

Operand number(Compilation& c, const Node& node) {
    const Operand operand = value(c, node);
    require(node, operand, {Kind::Number});
    return operand;
}

// As in JavaScript, any number but 0 counts as true.
Operand condition(Compilation& c, const Node& node) {
    const Operand operand = value(c, node);
    if (operand.kind == Kind::Number)
        return {Kind::Boolean, c.out.compute(node, Op::NotEqual, operand.slot, c.out.constant(0))};
    require(node, operand, {Kind::Boolean});
    return operand;
}

// Left to right: a variable is copied if something after it might change it.
std::vector<Operand> values(Compilation& c, const Node& parent, std::size_t first) {
    std::size_t lastAssigning = 0;
    for (std::size_t i = first; i < parent.children.size(); ++i)
        if (parent[i].mayAssign)
            lastAssigning = i;
    std::vector<Operand> operands;
    for (std::size_t i = first; i < parent.children.size(); ++i) {
        const Operand operand = value(c, parent[i]);
        operands.push_back(i < lastAssigning ? c.out.copied(parent, operand) : operand);
    }
    return operands;
}

// As in JavaScript, true counts as 1 and false as 0.
Operand arithmetic(Compilation& c, const Node& node, char sign, const Operand& left, const Operand& right) {
    const Op op = arithmeticOp(sign);
    if (left.isScalar() && right.isScalar())
        return {Kind::Number, c.out.compute(node, op, left.slot, right.slot)};
    const Node& rightNode = *node.children.back();
    if (!left.isValue() || (sign == '%' && left.isVector()))
        require(node[0], left, {Kind::Number});
    if (sign == '*' && left.isVector() && right.isVector())
        refuse(
            node.span.place(),
            TRANSLATABLE(
                "core",
                "Two vectors cannot be multiplied with *. Use dot(a, b) or cross(a, b), or multiply by a number."));
    if (sign == '+' || sign == '-')
        require(rightNode, right, left.isVector() ? left : Operand{Kind::Number});
    else if (!right.isScalar() && (sign != '*' || !right.isVector()))
        require(rightNode, right, {Kind::Number});
    const Operand result = c.out.temporary(left.isVector() ? left : right);
    for (int i = 0; i < result.width(); ++i)
        c.out.emit(node, op, result.slot + i, left.slot + (left.isVector() ? i : 0),
                   right.slot + (right.isVector() ? i : 0));
    return result;
}

} // namespace motionlab::rule::compiler
