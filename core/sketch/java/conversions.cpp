#include "core/sketch/java/checker.h"
#include "core/vm/dynamic.h"

namespace motionlab::sketch::java {
namespace {

struct BoxKind {
    Base base;
    std::string_view name;
    vm::Kind kind;
};

// A boxed byte or short is taken for an Integer.
constexpr std::array<BoxKind, 8> boxKinds{{{Base::Boolean, "Boolean", vm::Kind::Boolean},
                                           {Base::Int, "Integer", vm::Kind::Int},
                                           {Base::Byte, "Integer", vm::Kind::Int},
                                           {Base::Short, "Integer", vm::Kind::Int},
                                           {Base::Char, "Character", vm::Kind::Char},
                                           {Base::Long, "Long", vm::Kind::Long},
                                           {Base::Float, "Float", vm::Kind::Float},
                                           {Base::Double, "Double", vm::Kind::Number}}};

const BoxKind& kindOf(Base base) {
    return *std::ranges::find(boxKinds, base, &BoxKind::base);
}

const BoxKind* kindOfBox(const Type& type) {
    const auto found = type.is(Base::Class) && type.info->isLibrary
                           ? std::ranges::find(boxKinds, type.info->name, &BoxKind::name)
                           : boxKinds.end();
    return found == boxKinds.end() ? nullptr : &*found;
}

bool widens(Base from, Base to) {
    return from == to || (from != Base::Boolean && from < to && to != Base::Char);
}

bool isObject(const Type& type) {
    return type.is(Base::Class) && type.info->isLibrary && type.info->name == "Object";
}

Term numberAs(Checker& c, Term term, Base from, Base to) {
    Builder& b = c.b;
    if (from == to || (widens(from, to) && from != Base::Long && (to != Base::Float || from < Base::Int)))
        return term;
    if (to == Base::Long)
        return b.native("$toLong", termsOf(std::move(term)));
    if (from == Base::Long)
        term = b.native(to >= Base::Float ? "$longToDouble" : "$longToInt", termsOf(std::move(term)));
    if (to == Base::Float && term.form == Form::Constant)
        return b.constant(static_cast<float>(b.executable.slots[term.number].number()));
    if (to >= Base::Float)
        return to == Base::Float ? b.compute(Op::ToFloat, std::move(term)) : term;
    if (from >= Base::Float)
        term = b.compute(Op::ToInt, std::move(term));
    if (to == Base::Int || to == Base::Char)
        return to == Base::Int ? term : b.compute(Op::BitAnd, std::move(term), b.constant(0xFFFF));
    const Term spare = b.constant(to == Base::Byte ? 24 : 16);
    return b.compute(Op::ShiftRight, b.compute(Op::ShiftLeft, std::move(term), spare), spare);
}

Term boxed(Checker& c, Term term, Base base) {
    const vm::Kind kind = kindOf(base).kind;
    boxOf(c, {base});
    if (base == Base::Double || base == Base::Long)
        return base == Base::Double ? term : c.b.native("$boxLong", termsOf(std::move(term)));
    return term.form == Form::Constant
               ? c.b.constant(vm::boxed(kind, c.b.executable.slots[term.number].number()))
               : c.b.compute(Op::Box, std::move(term), static_cast<int>(kind));
}

} // namespace

bool isString(const Type& type) {
    return type.is(Base::Class) && type.info->isLibrary && type.info->name == "String";
}

Type boxOf(Checker& c, const Type& type) {
    return type.isPrimitive()    ? libraryType(c, std::string(kindOf(type.base).name))
           : type.is(Base::Void) ? libraryType(c, "Object")
                                 : type;
}

Typed unboxed(Checker& c, Typed value) {
    if (const BoxKind* box = kindOfBox(value.type)) {
        const Builder::At at(c.b, *value.node);
        value.term = box->base == Base::Long
                         ? c.b.native("$unboxLong", termsOf(std::move(value.term)))
                         : c.b.compute(Op::Unbox, std::move(value.term), static_cast<int>(box->kind));
        value.type = {box->base};
    }
    return value;
}

Term sampleOf(Checker& c, const Type& element) {
    return element.isPrimitive() ? boxed(c, c.b.constant(0), element.base) : c.b.constant(vm::null);
}

bool isAssignable(Checker& c, const Type& from, const Type& to, bool boxes) {
    if (from.is(Base::Void))
        return false;
    if (to.isPrimitive())
        return from.isPrimitive() ? widens(from.base, to.base)
                                  : boxes && kindOfBox(from) && widens(kindOfBox(from)->base, to.base);
    if (from.isPrimitive())
        return boxes && isAssignable(c, boxOf(c, from), to, false);
    if (from.is(Base::Lambda))
        return openMethodOf(c, to) != nullptr;
    if (from.is(Base::Null) || isObject(to))
        return true;
    if (from.isArray() && to.isArray())
        return from.element().isPrimitive() || to.element().isPrimitive()
                   ? from.isLike(to)
                   : isAssignable(c, from.element(), to.element(), false);
    return to.is(Base::Class) && asParent(c, from, *to.info);
}

void refuseType(const Typed& value, const std::string& needed) {
    const Node& node = *value.node;
    if (needed == "boolean" && node.kind == NodeKind::Assign && node.token->is("="))
        refuse(node.token->place, TRANSLATABLE("core", "One “=” stores a value. To compare, write “==”."));
    if (value.type.isNumber() &&
        (needed == "int" || needed == "long" || needed == "float" || needed == "char" || needed == "byte"))
        refuse(
            node.span.place(),
            value.type.isWhole() || needed == "float"
                ? TRANSLATABLE(
                      "core",
                      "“%1” is of the type %2, which does not fit in %3. To convert it, write (%3) before it.")
                : TRANSLATABLE(
                      "core",
                      "“%1” is a %2, which can have decimals, but an %3 is needed here. Make the variable a float, or drop the decimals with int(…)."),
            {node.span.text(), value.type.text(),
             value.type.isWhole() || needed == "float" ? needed : "int"});
    refuse(node.span.place(), TRANSLATABLE("core", "“%1” is of the type %2, but %3 is needed here."),
           {node.span.text(), value.type.text(), needed});
}

Term convert(Checker& c, Typed value, const Type& to) {
    const bool narrows =
        value.constant && value.type.isWhole() && value.type.base <= Base::Int && to.isWhole();
    if (!narrows && !isAssignable(c, value.type, to, true))
        refuseType(value, to.text());
    if (value.type.is(Base::Lambda))
        return lambda(c, *value.node, to);
    if (!to.isPrimitive())
        return value.type.isPrimitive() ? boxed(c, std::move(value.term), value.type.base)
                                        : std::move(value.term);
    value = unboxed(c, std::move(value));
    return numberAs(c, std::move(value.term), value.type.base, to.base);
}

Term cast(Checker& c, Typed value, const Type& to) {
    if (to.isPrimitive() && value.type.is(Base::Class) && !kindOfBox(value.type) &&
        isAssignable(c, boxOf(c, to), value.type, false))
        value.type = boxOf(c, to);
    if (to.isNumber() && (value = unboxed(c, std::move(value))).type.isNumber())
        return numberAs(c, std::move(value.term), value.type.base, to.base);
    const auto isOpen = [&](const Type& type) {
        return type.is(Base::Class) && complete(c, *type.info).isInterface();
    };
    const bool goesDown = value.type.isReference() && to.isReference() &&
                          !isAssignable(c, value.type, to, false) && !value.type.is(Base::Lambda) &&
                          (isAssignable(c, to, value.type, false) || isOpen(to) || isOpen(value.type));
    if (!goesDown)
        return convert(c, std::move(value), to);
    return to.isArray() || to.variable
               ? std::move(value.term)
               : c.b.native("$cast",
                            termsOf(std::move(value.term), c.b.constant(complete(c, *to.info).number)));
}

} // namespace motionlab::sketch::java
