#include "core/sketch/generate/generator.h"

#include <algorithm>

namespace motionlab::sketch {
namespace {

constexpr int anywhere = -1;

class Generator {
public:
    // With `traced`, that unit gets the code with notes.
    Generator(Builder& builder, Unit* traced)
        : traced_(traced), executable_(traced ? traced->tracedExecutable : builder.executable),
          yes_(builder.truth(true).number), no_(builder.truth(false).number),
          undefined_(builder.constant(vm::undefined).number), addresses_(builder.labels) {}

    void add(const Body& body) {
        vm::Routine routine = body.routine;
        routine.entry = here();
        routine.first = first_ = static_cast<int>(executable_.slots.size());
        firstTemporary_ = nextTemporary_ = end_ = first_ + body.locals;
        cost_ = 0;
        effect(body.term);
        emit(body.term, Op::Return, undefined_);
        routine.size = end_ - first_;
        // Few calls run all of a long function.
        routine.cost = 10 + std::min(cost_, 100 + cost_ / 4) + routine.size / 4;
        executable_.slots.resize(end_, vm::undefined);
        executable_.routines.push_back(routine);
    }

    vm::Instructions finish() {
        for (const int jump : jumps_)
            code_.list[jump].a = addresses_[code_.list[jump].a];
        return std::move(code_);
    }

private:
    [[nodiscard]] int here() const { return static_cast<int>(code_.list.size()); }

    int emit(const Term& term, Op op, int a, int b = 0, int c = 0) {
        code_.list.push_back({op, false, a, b, c, term.origin->token->place.line});
        code_.origins.push_back(term.origin);
        cost_ += term.form == Form::Call ? 8 : 1;
        return a;
    }

    void note(Noted event, const Node* node, int slot = 0) {
        code_.list.push_back({Op::Note, false, slot, static_cast<int>(event)});
        code_.origins.push_back(node);
        if (event == Noted::Begin && !executable_.routines.empty())
            traced_->statementLines.insert(node->span.first->place.line);
    }

    // Whether the term gives its statement's result.
    [[nodiscard]] bool isResult(const Term& term) const {
        if (told_->kind == NodeKind::Invoke)
            return term.form == Form::Call && term.origin == told_;
        const bool stores = told_->kind == NodeKind::Assign || told_->kind == NodeKind::Increment ||
                            told_->kind == NodeKind::Declare;
        return stores && (term.form == Form::Set || term.form == Form::Store) &&
               (term.origin == told_ ||
                (told_->kind != NodeKind::Declare && term.origin == told_->optional(0)));
    }

    int newLabel() {
        addresses_.push_back(0);
        return static_cast<int>(addresses_.size()) - 1;
    }

    void jump(const Term& term, int label, Op op = Op::Jump, bool when = false, int b = 0, int c = 0) {
        jumps_.push_back(here());
        emit(term, op, label, b, c);
        code_.list.back().when = when;
    }

    int slotFor(int wanted) {
        end_ = std::max(end_, nextTemporary_ + 1);
        return wanted == anywhere ? nextTemporary_++ : wanted;
    }

    int moved(const Term& term, int slot, int wanted) {
        return wanted == anywhere || wanted == slot ? slot : emit(term, Op::Move, wanted, slot);
    }

    // From left to right: a variable is copied if something after it might change it.
    std::vector<int> operands(const Term& term) {
        std::size_t lastAssigning = 0;
        std::size_t lastCalling = 0;
        for (std::size_t i = 0; i < term.parts.size(); ++i) {
            lastAssigning = term.parts[i].assigns ? i : lastAssigning;
            lastCalling = term.parts[i].calls ? i : lastCalling;
        }
        std::vector<int> slots;
        for (const Term& part : term.parts) {
            const int slot = value(part);
            const bool changes =
                part.form != Form::Constant && slot < firstTemporary_ &&
                (slots.size() < lastAssigning || (slots.size() < lastCalling && slot < first_));
            slots.push_back(changes ? moved(term, slot, slotFor(anywhere)) : slot);
        }
        return slots;
    }

    int operation(const Term& term, int wanted) {
        const int before = nextTemporary_;
        if (told_ && term.origin == told_ && term.form == Form::Compute && term.op >= Op::Add &&
            term.op <= Op::RemainderInt &&
            (told_->kind == NodeKind::Increment || told_->kind == NodeKind::Assign))
            updated_ = &term.parts[0];
        const std::vector<int> slots = operands(term);
        if (term.form == Form::Store)
            return moved(
                term, emit(term, term.op, slots.back(), slots[0], slots.size() == 3 ? slots[1] : term.number),
                wanted);
        nextTemporary_ = before;
        if (term.form == Form::Compute)
            return emit(term, term.op, slotFor(wanted), slots[0], slots.size() == 2 ? slots[1] : term.number);
        const int skipped = term.op == Op::CallValue || term.op == Op::Apply ? 1 : 0;
        const auto start = static_cast<int>(executable_.arguments.size());
        executable_.arguments.push_back(static_cast<int>(slots.size()) - skipped);
        executable_.arguments.insert(executable_.arguments.end(), slots.begin() + skipped, slots.end());
        return emit(term, term.op, slotFor(wanted), skipped ? slots[0] : term.number, start);
    }

    // Calls `branchOf` for 1 or for 2, as the condition holds or not.
    template <typename Branch>
    void either(const Term& term, const Term& condition, bool hasOtherwise, const Branch& branchOf) {
        const int otherwise = newLabel();
        const int end = newLabel();
        branch(condition, false, otherwise);
        branchOf(1);
        if (hasOtherwise)
            jump(term, end);
        addresses_[otherwise] = here();
        branchOf(2);
        addresses_[end] = here();
    }

    int value(const Term& term, int wanted = anywhere) {
        const int slot = bareValue(term, wanted);
        if (!told_)
            return slot;
        const Node* origin = term.origin;
        // The old value in `x += 1` is read on behalf of the whole assignment.
        if (&term == updated_)
            note(Noted::Read, told_->optional(0), slot);
        else if (isResult(term))
            note(Noted::Result, told_, slot);
        else if (term.form > Form::Constant && term.form <= Form::Compute &&
                 (origin->kind == NodeKind::Name || origin->kind == NodeKind::Member ||
                  origin->kind == NodeKind::Index))
            note(Noted::Read, origin, slot);
        if (told_->kind == NodeKind::Invoke && term.form > Form::Constant &&
            origin->kind != NodeKind::Number &&
            std::ranges::count(told_->children.begin() + 1, told_->children.end(), origin,
                               &syntax::NodePtr::get) > 0)
            note(Noted::Argument, origin, slot);
        return slot;
    }

    int bareValue(const Term& term, int wanted) {
        switch (term.form) {
        case Form::Constant:
        case Form::Global: return moved(term, term.number, wanted);
        case Form::Local: return moved(term, first_ + term.number, wanted);
        case Form::Set: {
            const int variable = bareValue(term.parts[0], anywhere);
            const Term& source = term.parts[1];
            return moved(term,
                         source.isPlain() ? moved(term, value(source), variable) : value(source, variable),
                         wanted);
        }
        case Form::Compute:
        case Form::Store:
        case Form::Call: return operation(term, wanted);
        case Form::Sequence:
            for (std::size_t i = 0; i + 1 < term.parts.size(); ++i)
                effect(term.parts[i]);
            return value(term.parts.back(), wanted);
        case Form::If: {
            const int result = slotFor(wanted);
            either(term, term.parts[0], true, [&](int part) { value(term.parts[part], result); });
            return result;
        }
        case Form::Test:
        case Form::Not:
        case Form::And:
        case Form::Or: {
            const int result = slotFor(wanted);
            either(term, term, true, [&](int part) { moved(term, part == 1 ? yes_ : no_, result); });
            return result;
        }
        default:
            effect(term);
            return wanted == anywhere ? undefined_ : emit(term, Op::Move, wanted, undefined_);
        }
    }

    // Jumps to the label if the condition's truth is `when`.
    void branch(const Term& term, bool when, int label) {
        if (!traced_ || !term.test)
            return bareBranch(term, when, label);
        const Temporarily told(told_, term.test);
        const int taken = newLabel();
        const int past = newLabel();
        note(Noted::Begin, told_);
        bareBranch(term, when, taken);
        note(when ? Noted::False : Noted::True, told_);
        jump(term, past);
        addresses_[taken] = here();
        note(when ? Noted::True : Noted::False, told_);
        jump(term, label);
        addresses_[past] = here();
    }

    void bareBranch(const Term& term, bool when, int label) {
        const int before = nextTemporary_;
        if (term.form == Form::Not) {
            branch(term.parts[0], !when, label);
        } else if (term.form == Form::And || term.form == Form::Or) {
            const bool decisive = term.form == Form::Or;
            const int past = newLabel();
            branch(term.parts[0], decisive, when == decisive ? label : past);
            branch(term.parts[1], when, label);
            addresses_[past] = here();
        } else if (term.form == Form::Test) {
            const std::vector<int> slots = operands(term);
            jump(term, label, term.op, when, slots[term.number], term.number == 0 ? slots.back() : slots[0]);
        } else {
            jump(term, label, Op::JumpIf, when, value(term));
        }
        nextTemporary_ = before;
    }

    void effect(const Term& term) {
        if (!traced_ || !term.statement || term.statement == told_)
            return bareEffect(term);
        const Temporarily told(told_, term.statement);
        const bool jumps = told_->kind == NodeKind::Break || told_->kind == NodeKind::Continue;
        note(Noted::Begin, told_);
        if (jumps)
            note(Noted::End, told_);
        bareEffect(term);
        note(Noted::End, told_);
    }

    void bareEffect(const Term& term) {
        const int before = nextTemporary_;
        const int start = here();
        const int costBefore = cost_;
        switch (term.form) {
        case Form::Nothing: break;
        case Form::Sequence:
            for (const Term& part : term.parts)
                effect(part);
            break;
        case Form::If:
            if (term.parts[1].form == Form::Goto && term.parts[2].form == Form::Nothing)
                branch(term.parts[0], true, term.parts[1].number);
            else
                either(term, term.parts[0], term.parts[2].form != Form::Nothing,
                       [&](int part) { effect(term.parts[part]); });
            break;
        case Form::Label:
            addresses_[term.number] = here();
            if (!term.parts.empty())
                executable_.slots[term.parts[0].number] = Value::whole(here());
            if (!term.parts.empty() && traced_)
                traced_->addressSlots.push_back(term.parts[0].number);
            break;
        case Form::Goto: jump(term, term.number); break;
        case Form::Loop: {
            // Going round costs something too, so that an empty endless loop stops as soon as any other.
            constexpr int turnCost = 4;
            effect(term.parts[0]);
            emit(term, Op::Repeat, start, cost_ - costBefore + turnCost);
            break;
        }
        case Form::Try: {
            const int end = newLabel();
            effect(term.parts[0]);
            jump(term, end);
            executable_.handlers.push_back({start, here(), here()});
            effect(term.parts[1]);
            addresses_[end] = here();
            break;
        }
        case Form::Exit: {
            const int slot = value(term.parts[0]);
            if (told_ && !told_->children.empty() && told_->optional(0))
                note(Noted::Result, told_->optional(0), slot);
            if (told_)
                note(Noted::End, told_);
            emit(term, term.op, slot);
            break;
        }
        default: value(term);
        }
        nextTemporary_ = before;
    }

    Unit* traced_;
    // In traced code: the statement or condition that is being generated, and the operand that it updates.
    const Node* told_ = nullptr;
    const Term* updated_ = nullptr;
    vm::Executable& executable_;
    vm::Instructions code_;
    int yes_;
    int no_;
    int undefined_;
    // By label.
    std::vector<int> addresses_;
    // The instructions that still name a label.
    std::vector<int> jumps_;
    // Of the function: its variables, and then intermediate values, which are used like a stack.
    int first_ = 0;
    int firstTemporary_ = 0;
    int nextTemporary_ = 0;
    int end_ = 0;
    int cost_ = 0;
};

} // namespace

void generate(Builder& builder, Unit& unit) {
    const auto codeOf = [&](Generator generator) {
        for (const Body& body : builder.bodies)
            generator.add(body);
        return generator.finish();
    };
    // This adds the last constants, which both must have.
    Generator plain(builder, nullptr);
    if (unit.watched) {
        unit.tracedExecutable = unit.executable;
        unit.tracedCode = codeOf({builder, &unit});
    }
    unit.code = codeOf(std::move(plain));
}

} // namespace motionlab::sketch
