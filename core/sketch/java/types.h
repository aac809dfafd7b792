#pragma once

#include "core/sketch/generate/builder.h"

// Java's types and classes, as the checker knows them.
namespace motionlab::sketch::java {

// The numbers are in the order in which they widen.
enum class Base : std::uint8_t {
    Void,
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
    Null,
    Class,
    Lambda
};

struct Class;

struct Type {
    Base base = Base::Void;
    // For a type variable, its bound.
    Class* info = nullptr;
    int dimensions = 0;
    std::vector<Type> arguments;
    // Where it was declared, if it is a type variable.
    const Token* variable = nullptr;

    [[nodiscard]] bool is(Base wanted) const { return base == wanted && dimensions == 0; }
    [[nodiscard]] bool isArray() const { return dimensions > 0; }
    [[nodiscard]] bool isPrimitive() const {
        return dimensions == 0 && base >= Base::Boolean && base <= Base::Double;
    }
    [[nodiscard]] bool isNumber() const { return isPrimitive() && base != Base::Boolean; }
    [[nodiscard]] bool isWhole() const { return isNumber() && base <= Base::Long; }
    [[nodiscard]] bool isReference() const { return isArray() || base >= Base::Null; }
    [[nodiscard]] Type element() const { return {base, info, dimensions - 1, arguments, variable}; }
    [[nodiscard]] Type array() const { return {base, info, dimensions + 1, arguments, variable}; }
    // Whatever the types in < >.
    [[nodiscard]] bool isLike(const Type& other) const {
        return base == other.base && info == other.info && dimensions == other.dimensions;
    }
    [[nodiscard]] std::string text() const;
};

// What type variables stand for.
using Bindings = std::map<const Token*, Type>;
Type substituted(const Type& type, const Bindings& bindings);

struct Field {
    const Node* node = nullptr;
    Class* owner = nullptr;
    Type type;
    bool isStatic = false;
    // Its slot, or its cell in an object.
    int index = 0;
    bool read = false;
    bool assigned = false;
};

struct Method {
    // Null for the constructor that a class has if it declares none, and for what sets its fields.
    const Node* node = nullptr;
    Class* owner = nullptr;
    std::vector<Type> parameters;
    Type result;
    bool isStatic = false;
    bool isConstructor = false;
    // Whether a PGraphics has this function of the library too.
    bool draws = false;
    int native = -1;
    int routine = -1;
    int selector = -1;
    bool called = false;

    [[nodiscard]] bool takesRest() const {
        return !parameters.empty() && node && (*node)[parameters.size() - 1].has(Mark::Rest);
    }
    [[nodiscard]] bool isAbstract() const { return node && !node->children.back() && native < 0; }
};

struct Local {
    Type type;
    int index = 0;
    const Node* node = nullptr;
    bool assigned = false;
    bool read = false;
};

// The function that is being checked.
struct Context {
    Class* owner = nullptr;
    const Method* method = nullptr;
    bool isStatic = false;
    std::vector<std::map<std::string, Local, std::less<>>> scopes;
};

struct Class {
    std::string name;
    int number = 0;
    // The library's are read when they are first looked into.
    const Node* node = nullptr;
    std::string_view text;
    bool isLibrary = false;
    // Null for the library's. The sketch itself is a class whose members are all static.
    Class* outer = nullptr;
    enum class State : std::uint8_t { Named, Completing, Complete } state = State::Named;

    // What it extends comes first.
    std::vector<Type> parents;
    std::map<std::string, Field, std::less<>> fields;
    std::multimap<std::string, Method, std::less<>> methods;
    std::map<std::string, Class*, std::less<>> nested;
    // Of a new object.
    std::vector<Value> cells;
    // The one that holds the object around it, or -1.
    int outerCell = -1;
    Method* fieldSetter = nullptr;

    // For a class without a name, or a lambda: where it stands, and the cell of each variable that it copies.
    Context* enclosing = nullptr;
    std::map<const Local*, int> captures;

    [[nodiscard]] bool isInterface() const { return node && node->has(Mark::Interface); }
    [[nodiscard]] bool isLambda() const { return node && node->kind == NodeKind::Function; }
    [[nodiscard]] Class* parent() const { return parents.empty() ? nullptr : parents[0].info; }
};

// Its variables stand for themselves.
Type typeOf(Class& info);

} // namespace motionlab::sketch::java
