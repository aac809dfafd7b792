#pragma once

#include "core/sketch/generate/unit.h"
#include "core/sketch/java/types.h"

#include <span>

// Java as terms. Mistakes throw Refusal.
namespace motionlab::sketch::java {

// A checked expression.
struct Typed {
    Term term;
    Type type;
    const Node* node = nullptr;
    // Whether its value is known from the text, so that it may be narrowed.
    bool constant = false;
};

// Something that Processing has and we do not. Inside a function it stops the run only if it is reached.
struct Lack {
    Problem problem;
};

struct Checker {
    Unit& unit;
    Builder& b;
    std::deque<Class> classes;
    Class* sketch = nullptr;
    // Has the library's functions, as far as they have been asked for.
    Class* library = nullptr;
    std::set<std::string, std::less<>> askedFunctions;
    Context* context = nullptr;
    // Those that have a routine and no terms yet.
    std::vector<Method*> waiting;
    // By selector.
    std::vector<Method*> virtuals;
    // Whether something from Java's own library is imported with a *, so that any unknown class may be there.
    bool importsAll = false;
    bool importsStatics = false;
    std::set<std::string, std::less<>> imported;
    // Whether a user's class extends one of the library's, whose functions it may then replace.
    bool extendsLibrary = false;
    // The name or member that is being stored in, and so is not read.
    const Node* storing = nullptr;
    // The variables of setup() that have the name of one at the top.
    std::vector<std::pair<const Field*, Local>> hiders;
};

inline constexpr std::string_view constructorName = "<new>";

[[noreturn]] void lack(const Node& node, std::string what);

// classes.cpp
Class& newClass(Checker& c, const Node& node, Class* outer);
void nameNested(Checker& c, Class& outer, const Node& node);
Class* findClass(Checker& c, const std::string& name, Class* from);
Type libraryType(Checker& c, const std::string& name);
// Works out what it extends, and its members' types.
Class& complete(Checker& c, Class& info);
void addField(Checker& c, Class& owner, const Node& node, const Type& type);
void addMember(Checker& c, Class& owner, const Node& node);
// `method` may bring type variables.
Type resolveType(Checker& c, const Node& node, Class& from, const Node* method);
Type declaredType(Checker& c, const Node& declaration, Class& from, const Node* method);
// The same type as one of its parents, with their variables filled in.
std::optional<Type> asParent(Checker& c, const Type& type, const Class& parent);
Bindings bindingsOf(Checker& c, const Type& type, const Class& parent);
void askLibrary(Checker& c, const std::string& function);

// bodies.cpp
int routineOf(Checker& c, Method& method);
void checkBody(Checker& c, Method& method);
// Checks all that is waiting, and fills in the machine's tables.
void finishClasses(Checker& c);
// What an object of that class runs for a method of a parent's. Null if nothing.
Method* implementationOf(Checker& c, Class& info, const std::string& name, const Method& wanted);
// Processing makes the canvas before the rest runs.
void putSizeFirst(std::vector<const Node*>& nodes);
Term fieldValue(Checker& c, const Field& field);

// conversions.cpp
bool isString(const Type& type);
bool isAssignable(Checker& c, const Type& from, const Type& to, bool boxes);
// As an assignment does.
Term convert(Checker& c, Typed value, const Type& to);
Term cast(Checker& c, Typed value, const Type& to);
Type boxOf(Checker& c, const Type& type);
// Anything but a box stays as it is.
Typed unboxed(Checker& c, Typed value);
// The boxed 0 that tells an array its type.
Term sampleOf(Checker& c, const Type& element);
[[noreturn]] void refuseType(const Typed& value, const std::string& needed);

// names.cpp
Typed name(Checker& c, const Node& node);
Typed member(Checker& c, const Node& node);
// The class that a node names, unless it is a value.
Class* classIn(Checker& c, const Node& node);
Local* findLocal(Context& context, std::string_view title);
Local& declareLocal(Checker& c, const Node& node, Type type, std::optional<int> index = std::nullopt);
// Calls `use` with each class around the code and its object, the innermost first, until that gives true.
void forEachAround(Checker& c, const std::function<bool(Class&, const std::optional<Term>&)>& use);
Field* findField(Checker& c, Class& info, std::string_view title);
[[noreturn]] void refuseStatic(const Node& node);
[[noreturn]] void refuseMember(Checker& c, const Node& node, const Type& type);

// expressions.cpp
Typed expression(Checker& c, const Node& node);
// For a trace.
void noteType(Checker& c, const Node& node, const std::string& type);
// Not `void`.
Typed value(Checker& c, const Node& node);
// Also a { } list, for an array.
Term valueAs(Checker& c, const Node& node, const Type& type);
Term condition(Checker& c, const Node& node);
Term effect(Checker& c, const Node& node);

// operators.cpp
Typed unary(Checker& c, const Node& node);
Typed binary(Checker& c, const Node& node, std::string_view sign, Typed left, Typed right);
Typed choice(Checker& c, const Node& node);

// calls.cpp
Typed invoke(Checker& c, const Node& node);
// A method of an object, by name.
Typed callMethod(Checker& c, const Node& node, Typed object, const std::string& title,
                 std::vector<Typed> arguments = {});
Typed callFunction(Checker& c, const Node& node, const std::string& title, std::vector<Typed> arguments);
Typed callStatic(Checker& c, const Node& node, Class& info, const std::string& title,
                 std::vector<Typed> arguments);
Term callConstructor(Checker& c, const Node& node, const Type& type, Term self, std::vector<Typed> arguments);
std::vector<Typed> argumentsOf(Checker& c, const Node& node);

// objects.cpp
Typed newObject(Checker& c, const Node& node, const Type& type);
Typed newArray(Checker& c, const Node& node, const Type& type);
Term arrayOf(Checker& c, const Type& type, Terms items);
// The one method that an interface leaves open, if it has just one.
const std::pair<const std::string, Method>* openMethodOf(Checker& c, const Type& type);
Term lambda(Checker& c, const Node& node, const Type& type);

// statements.cpp
Term statement(Checker& c, const Node& node);
// From one that is a Lack on, they are replaced by a stop.
Term statements(Checker& c, std::span<const Node* const> nodes);
Term guarded(Checker& c, const Node& node);

// java.cpp
Term topLevelVariable(Checker& c, const Node& node);

} // namespace motionlab::sketch::java
