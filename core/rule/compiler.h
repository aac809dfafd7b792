#pragma once

#include "core/rule/emitter.h"
#include "core/rule/expression.h"

#include <deque>
#include <map>
#include <utility>

namespace motionlab::rule {

// The first five are those of Type. A formula cannot make records, so there a built-in's record is
// a Bundle: its fields lie in slots.
enum class Kind : std::uint8_t {
    Number,
    Boolean,
    Vector2,
    Vector3,
    List,
    Record,
    Bundle,
    Lines,
    Line,
    Nothing
};

// A checked expression: its type, and the slot where it will be.
struct Operand {
    Kind kind = Kind::Nothing;
    int slot = 0;
    // A list's type, or that of the list that a record came from; otherwise -1.
    int list = -1;
    // A record's fields, as an index into the shapes; -1 if its list has shown none yet.
    int shape = -1;
    // More than 1 only for a Bundle.
    int slots = 1;

    [[nodiscard]] bool isValue() const { return kind < Kind::List; }
    [[nodiscard]] bool isScalar() const { return kind <= Kind::Boolean; }
    [[nodiscard]] bool isVector() const { return kind == Kind::Vector2 || kind == Kind::Vector3; }
    [[nodiscard]] bool isList() const { return kind == Kind::List || kind == Kind::Lines; }
    [[nodiscard]] Type type() const { return static_cast<Type>(kind); }
    [[nodiscard]] int width() const { return isVector() ? widthOf(type()) : slots; }
};

constexpr Kind kindOf(Type type) {
    return static_cast<Kind>(type);
}

// The fields that each list turned out to have, by its declaration.
using KnownLists = std::map<const Node*, std::vector<Field>>;

struct ExpressionCode {
    SharedProgram program;
    // The formula and the definitions that it uses.
    std::deque<Syntax> texts;
    Executable executable;
    Operand result;
    std::vector<Operand> arguments;
    // For a scope with a list.
    Operand list;
    int itemSlot = 0;
    int indexSlot = 0;
    // Whether the formula reads the item or its index.
    bool usesItem = false;
};

// Checks names and types, and emits instructions, in one walk over the syntax. A function is
// compiled once for each mix of argument types that it is called with. Mistakes throw Refusal.
class Compiler {
public:
    // `let list = []` gets its fields from a push that may come after their first use. Such a use is
    // guessed at; false then asks for another pass, with what this one has added to `known`.
    static bool compileRule(Program& program, Code& code, KnownLists& known);
    static void compileFormula(ExpressionCode& code, std::string_view text, const Scope& scope);

private:
    struct Variable {
        Operand operand;
        bool constant = false;
        bool whole = false;
        // Its index among the top-level names, or -1.
        int global = -1;
    };
    using Variables = std::map<std::string, Variable, std::less<>>;

    // Somewhere to store: slots, or numbers from `offset` in the record that `operand.slot` refers to.
    struct Target {
        Operand operand;
        int offset = -1;
        bool whole = false;
    };

    // The type of the lists that a variable holds. Each `let list = [...]` starts one.
    struct ListInfo {
        const Node* declaration = nullptr;
        int shape = -1;
        // The top-level names that may hold such a list, and those that may hold its records.
        NameSet names;
        NameSet sharers;
    };

    struct LoopJumps {
        std::vector<int> breaks;
        std::vector<int> continues;
    };

    // The function, or the part of the top level, that is being compiled.
    struct Context {
        const Node* function = nullptr;
        std::vector<Variables> scopes;
        std::vector<LoopJumps> loops;
        std::optional<Operand> result;
        Effects effects;
    };

    struct Instance {
        int entry = 0;
        int cost = 0;
        int callDepth = 1;
        std::vector<Operand> parameters;
        Operand result;
        Effects effects;
    };

    // Sets a variable for as long as it lives, also when a Refusal passes.
    template <typename T>
    class Temporarily {
    public:
        Temporarily(T& variable, T value)
            : variable_(variable), old_(std::exchange(variable, std::move(value))) {}
        Temporarily(const Temporarily&) = delete;
        Temporarily& operator=(const Temporarily&) = delete;
        ~Temporarily() { variable_ = std::move(old_); }

    private:
        T& variable_;
        T old_;
    };

    Compiler(const Syntax& syntax, int topLevelNames);

    // compile_top_level.cpp
    void topLevel(Program& program, Code& code);
    Section section(const Node& node);
    void declareGlobal(const Node& node);
    void checkUncalledFunctions(Code& code);
    void describe(Program& program, Code& code) const;

    // compile_formula.cpp
    void adoptNames(const Program& program);
    void bindScope(const Scope& scope);
    std::optional<Operand> definition(const Node& node);
    void refuseInFormula(const Node& node) const;

    // compile_names.cpp
    [[nodiscard]] const Variable* findVariable(std::string_view name) const;
    Operand name(const Node& node);
    Operand given(const Given& given);
    void addLocal(const Node& node, const Variable& variable);
    [[noreturn]] void refuseUnknownName(const Node& node) const;
    [[noreturn]] void refuseUnknownFunction(const Node& node) const;

    // compile_statements.cpp
    void statement(const Node& node);
    void statementUnguarded(const Node& node);
    void expressionStatement(const Node& node);
    Variable declare(const Node& node, std::optional<int> slot);
    void ifStatement(const Node& node);
    void loop(const Node& node);
    void forOf(const Node& node);
    void loopBody(const Node& node, const Node* advance, int start, int costAtStart);
    void leaveLoop(const Node& node);
    int test(const Node& condition, const Node& body);
    void note(const Node& node, Note note, const Operand& result = {}, bool marksLine = true);

    // compile_expressions.cpp
    int deeper(const Node& node);
    Operand expression(const Node& node);
    Operand value(const Node& node);
    Operand number(const Node& node);
    Operand condition(const Node& node);
    std::vector<Operand> values(const Node& parent, std::size_t first = 0);
    Operand temporary(Operand like);
    Operand copied(const Node& node, const Operand& operand);
    Operand unary(const Node& node);
    Operand binary(const Node& node);
    Operand logical(const Node& node);
    Operand equality(const Node& node, const Operand& left, const Operand& right);
    Operand arithmetic(const Node& node, char sign, const Operand& left, const Operand& right);
    Operand choice(const Node& node);
    void require(const Node& node, const Operand& operand, const Operand& wanted) const;

    // compile_assignments.cpp
    Operand assignment(const Node& node, bool isStatement);
    Target target(const Node& node);
    const Variable& assignableVariable(const Node& node);
    Operand load(const Node& node, const Target& target);
    Operand store(const Node& node, const Target& target, Operand operand);

    // compile_records.cpp
    Operand member(const Node& node);
    Target field(const Node& node, const Operand& record);
    int component(const Node& node, const Operand& vector) const;
    Operand record(const Node& node);
    Operand newRecord(const Node& node, const std::vector<Field>& fields, const std::vector<Operand>& parts);
    int shapeOf(const std::vector<Field>& fields);

    // compile_lists.cpp
    int newListType(const Node& declaration);
    Operand newList(const Node& source, int type);
    void joinLists(const Node& node, const Operand& list, const Operand& other);
    Operand list(const Node& node);
    Operand length(const Node& node, const Operand& list);
    Operand itemOf(const Operand& list, int slot);
    Operand item(const Node& node);
    Operand method(const Node& node);
    Operand assignList(const Node& node);
    Operand replaceItem(const Node& node);
    bool admit(const Node& node, const Operand& list, const Operand& record);
    void changeList(const Node& node, const Operand& list);

    // compile_calls.cpp
    Operand call(const Node& node);
    Operand callBuiltIn(const Node& node, const BuiltIn& builtIn, const std::vector<Operand>& arguments);
    Operand callFunction(const Node& node, const Node& function, const std::vector<Operand>& arguments);
    const Instance& instance(const Node& call, const Node& function, const std::vector<Operand>& arguments);
    void returnStatement(const Node& node);

    Emitter out_;
    std::map<std::string, const Node*, std::less<>> functions_;
    const Syntax& syntax_;
    Variables globals_;
    Context context_;
    std::vector<std::vector<Field>> shapes_;
    std::vector<ListInfo> lists_;
    std::map<std::pair<const Node*, std::vector<int>>, Instance> instances_;
    std::vector<const Node*> callers_;
    // The longest chain of calls below the function that is being compiled.
    int callsBelow_ = 0;
    // A call that is a whole statement: a trace shows it before the lines of the function.
    const Node* announcedCall_ = nullptr;
    int depth_ = 0;
    int work_ = 0;

    KnownLists* known_ = nullptr;
    bool guessed_ = false;
    bool learnt_ = false;
    std::optional<Refusal> putOff_;

    // Null for a rule.
    ExpressionCode* formula_ = nullptr;
    // Those that may be used here.
    std::span<const Definition> definitions_;
};

// Changes when the tokens do, but not with spacing or comments.
std::size_t fingerprintOf(const Span& span);

} // namespace motionlab::rule
