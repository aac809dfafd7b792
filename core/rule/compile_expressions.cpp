#include "core/rule/compiler.h"
#include "core/rule/work_limit.h"

namespace motionlab::rule {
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

} // namespace

int Compiler::deeper(const Node& node) {
    if (depth_ >= limits::checkDepth || ++work_ > limits::checkWork)
        refuse(
            node.span.place(),
            TRANSLATABLE(
                "core",
                "This rule is too complicated to check. Use fewer functions inside functions, or shorter expressions."));
    constexpr int costOfChecking = 200;
    WorkLimit::charge(costOfChecking);
    return depth_ + 1;
}

Operand Compiler::expression(const Node& node) {
    const Temporarily depth(depth_, deeper(node));
    switch (node.kind) {
    case NodeKind::Number: return {Kind::Number, out_.constant(numberValue(*node.token))};
    case NodeKind::Boolean: return {Kind::Boolean, out_.constant(node.token->is("true") ? 1 : 0)};
    case NodeKind::Name: return name(node);
    case NodeKind::Group: return value(node[0]);
    // In {x}, the name is also the field's, so a trace must leave it as it is.
    case NodeKind::FieldValue: return node[0].token == node.token ? name(node[0]) : value(node[0]);
    case NodeKind::Member: return member(node);
    case NodeKind::Index: return item(node);
    case NodeKind::Call:
    case NodeKind::MathCall: return call(node);
    case NodeKind::Method: return method(node);
    case NodeKind::Unary: return unary(node);
    case NodeKind::Binary: return binary(node);
    case NodeKind::Choice: return choice(node);
    case NodeKind::Assign:
    case NodeKind::Increment: return assignment(node, false);
    case NodeKind::Record: return record(node);
    default:
        refuse(node.span.place(),
               TRANSLATABLE("core",
                            "Give this list a name first: let list = […]; For a vector, write vec(x, y)."));
    }
}

Operand Compiler::value(const Node& node) {
    const Operand operand = expression(node);
    if (operand.kind == Kind::Nothing)
        refuse(node.span.place(),
               TRANSLATABLE("core",
                            "“%1” hands back no value to use here. A function hands one back with return."),
               {node.span.text()});
    const bool named = node.kind == NodeKind::Name || node.kind == NodeKind::Member;
    if (named && operand.isValue() && context_.function && !formula_)
        out_.capture(node, operand.slot, operand.type());
    return operand;
}

void Compiler::require(const Node& node, const Operand& operand, const Operand& wanted) const {
    if (operand.kind != wanted.kind || operand.shape != wanted.shape)
        refuse(node.span.place(), neededPattern(wanted.kind), {node.span.text()});
}

Operand Compiler::number(const Node& node) {
    const Operand operand = value(node);
    require(node, operand, {Kind::Number});
    return operand;
}

// As in JavaScript, any number but 0 counts as true.
Operand Compiler::condition(const Node& node) {
    const Operand operand = value(node);
    if (operand.kind == Kind::Number)
        return {Kind::Boolean, out_.compute(node, Op::NotEqual, operand.slot, out_.constant(0))};
    require(node, operand, {Kind::Boolean});
    return operand;
}

// Left to right: a variable is copied if something after it might change it.
std::vector<Operand> Compiler::values(const Node& parent, std::size_t first) {
    std::size_t lastAssigning = 0;
    for (std::size_t i = first; i < parent.children.size(); ++i)
        if (parent[i].mayAssign)
            lastAssigning = i;
    std::vector<Operand> operands;
    for (std::size_t i = first; i < parent.children.size(); ++i) {
        const Operand operand = value(parent[i]);
        operands.push_back(i < lastAssigning ? copied(parent, operand) : operand);
    }
    return operands;
}

Operand Compiler::temporary(Operand like) {
    like.slot = out_.allocate(like.width());
    return like;
}

Operand Compiler::copied(const Node& node, const Operand& operand) {
    const Operand copy = temporary(operand);
    out_.copy(node, copy.slot, operand.slot, operand.width());
    return copy;
}

Operand Compiler::unary(const Node& node) {
    if (node.token->is("!"))
        return {Kind::Boolean, out_.compute(node, Op::Not, condition(node[0]).slot)};
    Operand operand = value(node[0]);
    if (!operand.isValue())
        require(node[0], operand, {Kind::Number});
    if (operand.kind == Kind::Boolean)
        operand.kind = Kind::Number;
    if (node.token->is("+"))
        return operand;
    const Operand result = temporary(operand);
    for (int i = 0; i < operand.width(); ++i)
        out_.emit(node, Op::Negate, result.slot + i, operand.slot + i);
    return result;
}

Operand Compiler::binary(const Node& node) {
    const std::string& sign = node.text();
    if (sign == "&&" || sign == "||")
        return logical(node);
    const std::vector<Operand> sides = values(node);
    if (sign[0] == '=' || sign[0] == '!')
        return equality(node, sides[0], sides[1]);
    if (sign != "**" && sign[0] != '<' && sign[0] != '>')
        return arithmetic(node, sign[0], sides[0], sides[1]);
    require(node[0], sides[0], {Kind::Number});
    require(node[1], sides[1], {Kind::Number});
    if (sign == "**")
        return callBuiltIn(node, *findBuiltIn("pow"), sides);
    const int smaller = sign[0] == '<' ? 0 : 1;
    return {Kind::Boolean, out_.compute(node, sign.size() == 1 ? Op::Less : Op::LessOrEqual,
                                        sides[smaller].slot, sides[1 - smaller].slot)};
}

Operand Compiler::logical(const Node& node) {
    const Operand result = temporary({Kind::Boolean});
    const auto side = [&](const Node& part) {
        const Operand operand = value(part);
        require(part, operand, result);
        out_.moveResult(node, result.slot, operand.slot);
    };
    side(node[0]);
    const int decided = out_.emit(node, node.token->is("||") ? Op::JumpIf : Op::JumpUnless, 0, result.slot);
    side(node[1]);
    out_.land(decided);
    return result;
}

Operand Compiler::equality(const Node& node, const Operand& left, const Operand& right) {
    if (left.isList())
        require(node[0], left, {Kind::Number});
    if (!left.isScalar() || !right.isScalar() || node.text().size() == 3)
        require(node[1], right, left);
    const bool equal = node.text()[0] == '=';
    if (left.width() == 1)
        return {Kind::Boolean, out_.compute(node, equal ? Op::Equal : Op::NotEqual, left.slot, right.slot)};
    int differences = out_.constant(0);
    for (int i = 0; i < left.width(); ++i)
        differences = out_.compute(node, Op::Add, differences,
                                   out_.compute(node, Op::NotEqual, left.slot + i, right.slot + i));
    return {Kind::Boolean,
            out_.compute(node, equal ? Op::Equal : Op::NotEqual, differences, out_.constant(0))};
}

// As in JavaScript, true counts as 1 and false as 0.
Operand Compiler::arithmetic(const Node& node, char sign, const Operand& left, const Operand& right) {
    const Op op = arithmeticOp(sign);
    if (left.isScalar() && right.isScalar())
        return {Kind::Number, out_.compute(node, op, left.slot, right.slot)};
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
    const Operand result = temporary(left.isVector() ? left : right);
    for (int i = 0; i < result.width(); ++i)
        out_.emit(node, op, result.slot + i, left.slot + (left.isVector() ? i : 0),
                  right.slot + (right.isVector() ? i : 0));
    return result;
}

Operand Compiler::choice(const Node& node) {
    const int skipFirst = out_.emit(node, Op::JumpUnless, 0, condition(node[0]).slot);
    const Operand first = value(node[1]);
    const Operand result = copied(node, first);
    const int skipSecond = out_.emit(node, Op::Jump);
    out_.land(skipFirst);
    const Operand second = value(node[2]);
    require(node[2], second, result);
    joinLists(node[2], result, second);
    out_.copy(node, result.slot, second.slot, result.width());
    out_.land(skipSecond);
    return result;
}

} // namespace motionlab::rule
