#pragma once

#include "core/sketch/generate/term.h"
#include "core/sketch/generate/unit.h"

#include <deque>
#include <functional>

namespace motionlab::sketch {

using vm::Op;
using vm::Value;

// Something that `break` and `continue` can leave.
struct Way {
    std::string label;
    int breakLabel = -1;
    int continueLabel = -1;
    // For a `try` with a `finally`: where that starts, and the variable that tells where it is to return.
    int finallyLabel = -1;
    Term returnAddress;
};

// A function while its terms are being made.
struct Body {
    vm::Routine routine;
    Term term;
    int locals = 0;
    std::vector<Way> ways;
    // The label of a Labeled statement, for the loop that it may be.
    std::string pendingLabel;
};

// Makes terms, and keeps the constants and functions that they refer to.
class Builder {
public:
    // Terms that are made while it lives come from this node, and belong to this function if one is given.
    class At {
    public:
        At(Builder& builder, const Node& node, int routine = -1);
        At(const At&) = delete;
        At& operator=(const At&) = delete;
        ~At();

    private:
        Builder& builder_;
        const Node* origin_;
        Body* body_;
    };

    explicit Builder(Unit& unit);

    Term constant(Value value);
    Term truth(bool holds) {
        return constant(dialect == Dialect::P5 ? Value::boolean(holds) : Value::whole(holds));
    }
    Term text(const std::u16string& letters);
    Term text(std::string_view bytes);
    // The number of a property's name.
    int name(const std::u16string& letters);
    int name(std::string_view bytes);
    Term global(int slot) const { return make(Form::Global, Op::Halt, slot); }
    Term newGlobal(Value start);
    Term local(int place) const { return make(Form::Local, Op::Halt, place); }
    Term newLocal() { return local(body->locals++); }
    // `parameters` does not count `this`.
    int newRoutine(int parameters);

    Term make(Form form, Op op, int number, Terms parts = {}) const;
    Term set(Term variable, Term value) const;
    Term compute(Op op, Term b, Term c) const {
        return make(Form::Compute, op, 0, termsOf(std::move(b), std::move(c)));
    }
    Term compute(Op op, Term b, int c = 0) const { return make(Form::Compute, op, c, termsOf(std::move(b))); }
    Term store(Op op, Term object, int place, Term value) const;
    Term store(Op op, Term object, Term key, Term value) const;
    Term newRecord(int size, int type = 0) const;
    Term sequence(Terms steps) const { return make(Form::Sequence, Op::Halt, 0, std::move(steps)); }
    Term choose(Term condition, Term then, Term otherwise = {}) const;
    Term test(Op op, Terms sides, bool swapped = false) const {
        return make(Form::Test, op, swapped, std::move(sides));
    }
    Term negation(Term condition) const {
        return make(Form::Not, Op::Halt, 0, termsOf(std::move(condition)));
    }
    // "&&" or "||"
    Term junction(std::string_view sign, Term left, Term right) const;
    // "<", "<=", ">" or ">="
    Term order(std::string_view sign, Term left, Term right) const;
    Term exit(Op op, Term value) const { return make(Form::Exit, op, 0, termsOf(std::move(value))); }
    // One of the library's, without a `this`.
    Term native(std::string_view title, Terms arguments);
    // Stops the run when it is reached. Unless that is `unlikely`, it is listed among the unit's stops.
    Term stop(Message message, bool unlikely = false);
    Term stopFor(const Problem& problem);
    // These mark the user's own for a trace.
    static Term told(const Node& node, Term statement);
    static Term tested(const Node& node, Term condition);
    // After a top-level declaration.
    Term applySetting(const TopName& top);
    // A term that can be used several times. What has to be done once for that is added to `steps`.
    Term held(Term term, Terms& steps);
    Term copied(Term term, Terms& steps);

    // control.cpp
    // `turn` and the others are called in the order of the text.
    Term loop(bool testsLast, const std::function<Term()>& condition, const std::function<Term()>& turn,
              const std::function<Term()>& advance);
    Term labeled(const Node& node, const std::function<Term()>& statement);
    Term switchOf(const Node& node, const std::function<Term(const Node&)>& matches,
                  const std::function<Term(const Node&)>& statement);
    // `handler` is given the variable with what was thrown.
    Term tryOf(const Node& node, const std::function<Term(const Node&)>& statement,
               const std::function<Term(const Term&)>& handler);
    Term breakOrContinue(const Node& node);
    Term returnOf(Term value);

    vm::Executable& executable;
    const Dialect dialect;
    std::deque<Body> bodies;
    Body* body = nullptr;
    const Node* origin = nullptr;
    int labels = 0;

private:
    Term label(int number) const { return make(Form::Label, Op::Halt, number); }
    Term jump(int number) const { return make(Form::Goto, Op::Halt, number); }
    Term runFinally(const Way& way);

    Unit& unit_;
    std::map<std::uint64_t, int> constants_;
};

} // namespace motionlab::sketch
