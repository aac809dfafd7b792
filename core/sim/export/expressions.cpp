#include "core/sim/export/translation.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"

namespace motionlab::exporting {

namespace {

std::string joined(const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts)
        text += (text.empty() ? "" : ", ") + part;
    return text;
}

std::string vectorClass(const Translation& t) {
    return t.java ? "PVector" : "p5.Vector";
}

Piece newVector(const Translation& t, const std::vector<std::string>& parts) {
    return {(t.java ? "new PVector(" : "createVector(") + joined(parts) + ')', Bond::Whole, false, true};
}

Piece vectorSum(const Translation& t, const std::string& method, const Piece& vector, const Piece& other) {
    return {vector.isNew ? vector.within(Bond::Whole) + '.' + method + '(' + other.text + ')'
                         : vectorClass(t) + '.' + method + '(' + vector.text + ", " + other.text + ')',
            Bond::Whole, false, true};
}

Piece copyOf(const Piece& vector) {
    return vector.isNew ? vector : Piece{vector.within(Bond::Whole) + ".copy()", Bond::Whole, false, true};
}

std::string vectorMethod(char sign) {
    return sign == '+' ? "add" : sign == '-' ? "sub" : sign == '*' ? "mult" : "div";
}

Piece asNumber(Translation& t, const Node& node) {
    const Piece piece = expression(t, node);
    return t.java && t.typeOf(node).kind == Kind::Boolean
               ? Piece{piece.within(Bond::Or) + " ? 1 : 0", Bond::Choice, true}
               : piece;
}

Piece asFloat(const Piece& piece) {
    if (!piece.isInt)
        return piece;
    const bool isLiteral = piece.text.find_first_not_of("-0123456789") == std::string::npos;
    return isLiteral ? Piece{piece.text + ".0", piece.bond} : Piece{"float(" + piece.text + ')'};
}

std::string asInt(const Translation& t, const Piece& piece) {
    return piece.isInt ? piece.text : (t.java ? "int(" : "Math.trunc(") + piece.text + ')';
}

std::string indexOf(Translation& t, const Node& node) {
    const Piece index = expression(t, node);
    return t.java ? asInt(t, index) : index.text;
}

Piece literal(double number) {
    const bool isInt = number == std::floor(number) && std::abs(number) < 1e5;
    std::string digits = shortestDecimal(number);
    if (!isInt && digits.find_first_of(".e") == std::string::npos)
        digits += ".0";
    return {digits, number < 0 ? Bond::Sign : Bond::Whole, isInt};
}

Piece pointer(const Translation& t, const std::string& name) {
    if (t.zoom == 1 && t.corner == Vec2{})
        return {name, Bond::Whole, true};
    const double start = name.ends_with('X') ? t.corner.x : t.corner.y;
    return {name + " / " + (t.java ? asFloat(literal(t.zoom)) : literal(t.zoom)).text +
                (start < 0 ? " - " : " + ") + literal(std::abs(start)).text,
            Bond::Sum};
}

bool isPointer(const Translation& t, const Node& node) {
    return node.kind == NodeKind::Name && !t.declarationOf(node) &&
           (node.token->is("mouse") || node.token->is("pmouse"));
}

Piece given(Translation& t, const std::string& name) {
    if (name == "mouse" || name == "pmouse")
        return newVector(t, {pointer(t, name + 'X').text, pointer(t, name + 'Y').text});
    if (name == "mousePressed")
        return {t.java ? name : "mouseIsPressed"};
    if (name.find("mouse") != std::string::npos)
        return pointer(t, name);
    if (name.starts_with("key")) {
        const std::string side = inCapitals(*t.keys.insert(name.substr(3)).first);
        return {t.java ? name : "keyIsDown(" + side + "_ARROW)"};
    }
    const rule::Given& known = *rule::findGiven(name);
    return known.slot < 0 && !name.ends_with("PI") ? literal(known.constant)
                                                   : Piece{name, Bond::Whole, known.slot >= 0};
}

Piece member(Translation& t, const Node& node) {
    if (node[0].kind == NodeKind::Name && node[0].token->is("Math") && !t.declarationOf(node[0]))
        return given(t, node.text());
    if (isPointer(t, node[0]))
        return pointer(t, node[0].text() + (node.token->is("x") ? 'X' : 'Y'));
    const Operand owner = t.typeOf(node[0]);
    const std::string text = expression(t, node[0]).within(Bond::Whole);
    if (owner.isList())
        return {text + (t.java ? ".size()" : ".length"), Bond::Whole, true};
    // Nothing is ever put in its list, so this never runs.
    if (t.java && owner.kind == Kind::Record && owner.shape < 0)
        return t.typeOf(node).isVector() ? newVector(t, {}) : Piece{"new PVector().x"};
    return {text + '.' + node.text()};
}

Piece unary(Translation& t, const Node& node) {
    if (node.token->is("!"))
        return {'!' + condition(t, node[0]).within(Bond::Sign), Bond::Sign};
    const Piece operand = asNumber(t, node[0]);
    if (node.token->is("+"))
        return operand;
    if (t.typeOf(node).isVector())
        return vectorSum(t, "mult", operand, {"-1"});
    return {'-' + operand.within(Bond::Whole), Bond::Sign, operand.isInt};
}

Piece equality(Translation& t, const Node& node) {
    const bool equal = node.text()[0] == '=';
    const std::string sign = equal ? " == " : " != ";
    if (isPointer(t, node[0]) && isPointer(t, node[1])) {
        const auto side = [&](char axis) { return node[0].text() + axis + sign + node[1].text() + axis; };
        return {side('X') + (equal ? " && " : " || ") + side('Y'), equal ? Bond::And : Bond::Or};
    }
    if (t.typeOf(node[0]).isVector())
        return {(equal ? "" : "!") + expression(t, node[0]).within(Bond::Whole) + ".equals(" +
                    expression(t, node[1]).text + ')',
                Bond::Sign};
    const auto side = t.typeOf(node[0]).kind == t.typeOf(node[1]).kind ? expression : asNumber;
    return {side(t, node[0]).within(Bond::Order) + sign + side(t, node[1]).within(Bond::Order),
            Bond::Equality};
}

Piece binary(Translation& t, const Node& node) {
    const std::string& sign = node.text();
    if (sign[0] == '=' || sign[0] == '!')
        return equality(t, node);
    const bool isLogical = sign == "&&" || sign == "||";
    Piece left = isLogical ? expression(t, node[0]) : asNumber(t, node[0]);
    Piece right = isLogical ? expression(t, node[1]) : asNumber(t, node[1]);
    if (sign == "**")
        return {"pow(" + left.text + ", " + right.text + ')'};
    if (t.typeOf(node).isVector())
        return t.typeOf(node[0]).isVector() ? vectorSum(t, vectorMethod(sign[0]), left, right)
                                            : vectorSum(t, "mult", right, left);
    const Bond bond = sign == "||"                       ? Bond::Or
                      : sign == "&&"                     ? Bond::And
                      : sign[0] == '<' || sign[0] == '>' ? Bond::Order
                      : sign == "+" || sign == "-"       ? Bond::Sum
                                                         : Bond::Product;
    if (t.java && sign == "/" && left.isInt && right.isInt) {
        Piece& widened = node[1].kind == NodeKind::Number ? right : left;
        widened = asFloat(widened);
    }
    const auto tighter = static_cast<Bond>(static_cast<int>(bond) + (isLogical ? 0 : 1));
    return {left.within(bond) + ' ' + sign + ' ' + right.within(tighter), bond,
            left.isInt && right.isInt && sign != "/"};
}

Piece vectorFunction(const Translation& t, const std::string& name, const std::vector<Piece>& given,
                     bool isFlat) {
    const std::string first = given[0].within(Bond::Whole);
    if (name == "length")
        return {first + ".mag()"};
    if (name == "normalize")
        return {copyOf(given[0]).within(Bond::Whole) + ".normalize()", Bond::Whole, false, true};
    if (name == "lerp")
        return {vectorClass(t) + ".lerp(" + joined({given[0].text, given[1].text, given[2].text}) + ')',
                Bond::Whole, false, true};
    return {first + '.' + name + '(' + given[1].text + (name == "cross" && isFlat ? ").z" : ")"), Bond::Whole,
            false, name == "cross"};
}

Piece builtIn(Translation& t, const Node& node) {
    const std::string& name = node.text();
    std::vector<Piece> given;
    std::vector<std::string> texts;
    for (const syntax::NodePtr& child : node.children)
        texts.push_back(given.emplace_back(expression(t, *child)).text);
    if (name == "vec")
        return newVector(t, texts);
    if (!given.empty() && t.typeOf(node[0]).isVector())
        return vectorFunction(t, name, given, t.typeOf(node[0]).kind == Kind::Vector2);
    if (name == "float" || name == "int")
        return name == "int" ? Piece{asInt(t, given[0]), given[0].isInt ? given[0].bond : Bond::Whole, true}
                             : given[0];
    if (name == "random") {
        t.drawsRandom = true;
        return {t.randomName + '(' + (texts.empty() ? "1" : joined(texts)) + ')'};
    }
    if (name == "hypot" || (name == "sign" && !t.java))
        return {(t.java ? "mag" : "Math." + name) + '(' + joined(texts) + ')'};
    if (name == "sign")
        return {"Math.signum(" + texts[0] + ')'};
    // Processing's take three at most.
    for (; t.java && (name == "min" || name == "max") && texts.size() > 3; texts.erase(texts.begin() + 1))
        texts[0] = name + '(' + texts[0] + ", " + texts[1] + ')';
    const auto isAmong = [&](std::string_view names) { return hasWord(names, name); };
    return {name + '(' + joined(texts) + ')', Bond::Whole,
            isAmong("floor ceil round") ||
                (isAmong("abs min max constrain") && std::ranges::all_of(given, &Piece::isInt))};
}

// Whether the function could change the vector that it is given, under either name.
bool isAtRisk(const Translation& t, const Node& argument, const Node& parameter,
              const rule::Typing::Use& callee) {
    const Node* declaration = argument.kind == NodeKind::Name ? t.declarationOf(argument) : nullptr;
    int index = 0;
    for (const syntax::NodePtr& top : t.typing.syntax.nodes) {
        if (top.get() == declaration && callee.effects.writes[rule::bitOfName(index)])
            return true;
        index += top->kind == NodeKind::Declare ? 1 : 0;
    }
    return t.changed.contains(&parameter) || (!declaration && callee.effects.changesRecords);
}

Piece call(Translation& t, const Node& node) {
    const auto found = t.use->callees.find(&node);
    if (found == t.use->callees.end())
        return builtIn(t, node);
    const rule::Typing::Use& callee = t.typing.uses[found->second];
    std::vector<std::string> texts;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        const Node& parameter = (*callee.function)[i];
        const Piece argument = expression(t, node[i]);
        texts.push_back(parameter.stated == syntax::Stated::Whole ? asInt(t, argument)
                        : t.typeOf(node[i]).isVector() && isAtRisk(t, node[i], parameter, callee)
                            ? copyOf(argument).text
                            : argument.text);
    }
    if (const auto pattern = t.patterns.find(node.text()); pattern != t.patterns.end())
        return {fillIn(pattern->second, texts)};
    return {t.functionNames.at(found->second) + '(' + joined(texts) + ')', Bond::Whole,
            callee.function->stated == syntax::Stated::Whole, true};
}

Piece method(Translation& t, const Node& node) {
    const std::string list = expression(t, node[0]).within(Bond::Whole);
    std::vector<std::string> given;
    for (std::size_t i = 1; i < node.children.size(); ++i)
        given.push_back(node.token->is("push") ? expression(t, node[i]).text : indexOf(t, node[i]));
    if (!t.java)
        return {list + '.' + node.text() + '(' + joined(given) + ')'};
    if (node.token->is("push")) {
        std::string text;
        for (const std::string& item : given)
            text.append(text.empty() ? "" : "; ").append(list).append(".add(").append(item).append(")");
        return {text};
    }
    const std::string place = node.token->is("pop") ? list + ".size() - 1" : given.empty() ? "0" : given[0];
    const std::string removal = list + ".remove(" + place + ')';
    if (given.empty())
        return {"if (!" + list + ".isEmpty()) " + removal};
    return {given[1] == "1" ? removal
                            : "for (int left_ = " + given[1] + "; left_ > 0 && " + place + " < " + list +
                                  ".size(); left_--) " + removal};
}

Piece record(Translation& t, const Node& node) {
    const int shape = t.typeOf(node).shape;
    const std::vector<rule::Field>& fields = t.typing.lists.shapes[shape];
    std::vector<std::string> parts(fields.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Node& field = node[i];
        const std::string value = kept(t, field, t.typeOf(field));
        if (t.java)
            parts[std::ranges::find(fields, field.text(), &rule::Field::name) - fields.begin()] = value;
        else
            parts[i] = field.text() + ": " + value;
    }
    return {t.java ? "new " + t.classNames.at(shape) + '(' + joined(parts) + ')' : '{' + joined(parts) + '}'};
}

Piece assignment(Translation& t, const Node& node) {
    const Operand type = t.typeOf(node[0]);
    if (t.java && node[0].kind == NodeKind::Index)
        return {expression(t, node[0][0]).within(Bond::Whole) + ".set(" + indexOf(t, node[0][1]) + ", " +
                expression(t, node[1]).text + ')'};
    const Piece target = expression(t, node[0]);
    if (node.kind == NodeKind::Increment)
        return {node.token == node.span.first ? node.text() + target.text : target.text + node.text(),
                Bond::Sign, target.isInt};
    const Node* declaration = node[0].kind == NodeKind::Name ? t.declarationOf(node[0]) : nullptr;
    const bool isWhole = declaration && declaration->stated == syntax::Stated::Whole;
    if (node.token->is("="))
        return {target.text + " = " + kept(t, node[1], type, isWhole), Bond::Assignment};
    const Piece change = asNumber(t, node[1]);
    if (type.isVector())
        return {target.text + '.' + vectorMethod(node.text()[0]) + '(' + change.text + ')'};
    if (isWhole && (!change.isInt || node.token->is("/=")) && !t.java)
        return {target.text + " = " +
                    asInt(t, {target.text + ' ' + node.text()[0] + ' ' + change.within(Bond::Sign)}),
                Bond::Assignment};
    return {target.text + ' ' + node.text() + ' ' + change.text, Bond::Assignment};
}

} // namespace

Operand Translation::typeOf(const Node& node) const {
    const auto found = use->types.find(&node);
    return found == use->types.end() ? Operand{} : found->second;
}

const Node* Translation::declarationOf(const Node& name) const {
    const auto found = use->declarations.find(&name);
    return found == use->declarations.end() ? nullptr : found->second;
}

Piece expression(Translation& t, const Node& node) {
    switch (node.kind) {
    case NodeKind::Number: return literal(syntax::numberValue(*node.token));
    case NodeKind::Boolean: return {node.text()};
    case NodeKind::Name: {
        const Node* declaration = t.declarationOf(node);
        return declaration ? Piece{t.names.at(declaration), Bond::Whole, t.ints.contains(declaration)}
                           : given(t, node.text());
    }
    case NodeKind::Group:
    case NodeKind::FieldValue: return expression(t, node[0]);
    case NodeKind::Member: return member(t, node);
    case NodeKind::Index:
        return {expression(t, node[0]).within(Bond::Whole) + (t.java ? ".get(" : "[") + indexOf(t, node[1]) +
                (t.java ? ')' : ']')};
    case NodeKind::Method: return method(t, node);
    case NodeKind::Unary: return unary(t, node);
    case NodeKind::Binary: return binary(t, node);
    case NodeKind::Choice: {
        const Piece then = expression(t, node[1]);
        const Piece otherwise = expression(t, node[2]);
        return {condition(t, node[0]).within(Bond::Or) + " ? " + then.within(Bond::Or) + " : " +
                    otherwise.within(Bond::Choice),
                Bond::Choice, then.isInt && otherwise.isInt, then.isNew && otherwise.isNew};
    }
    case NodeKind::Assign:
    case NodeKind::Increment: return assignment(t, node);
    case NodeKind::Record: return record(t, node);
    default: return call(t, node);
    }
}

Piece condition(Translation& t, const Node& node) {
    const Piece piece = expression(t, node);
    return t.java && t.typeOf(node).kind == Kind::Number
               ? Piece{piece.within(Bond::Order) + " != 0", Bond::Equality}
               : piece;
}

std::string kept(Translation& t, const Node& node, const Operand& type, bool isWhole) {
    if (node.kind != NodeKind::List) {
        const Piece value = expression(t, node);
        return type.isVector() ? copyOf(value).text : isWhole ? asInt(t, value) : value.text;
    }
    std::vector<std::string> items;
    for (const syntax::NodePtr& item : node.children)
        items.push_back(expression(t, *item).text);
    if (!t.java)
        return '[' + joined(items) + ']';
    return "new " + javaType(t, type) + (items.empty() ? "()" : "(Arrays.asList(" + joined(items) + "))");
}

} // namespace motionlab::exporting
