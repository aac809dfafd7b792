#include "core/vm/dynamic.h"
#include "core/vm/interpreter.h"
#include "core/vm/list.h"
#include "core/vm/objects.h"

// Entering and leaving functions, and where a fault leads.
namespace motionlab::vm {
namespace {

// Where a function that the host has called returns to.
constexpr std::array<Instruction, 2> backToHost{{{Op::Call, false, slot::result}, {Op::Halt}}};

// Each takes some of the program's own stack.
constexpr int deepestEntries = 60;
constexpr std::size_t mostSetAside = 4'000'000;

// Hands `use` the values of a call's slots, in a row.
template <typename Use>
auto withArguments(const Value* slots, const int* places, const Use& use) {
    constexpr int usual = 12;
    const int count = places[0] - 1;
    if (count > usual) [[unlikely]] {
        std::vector<Value> values(count);
        for (int i = 0; i < count; ++i)
            values[i] = slots[places[i + 2]];
        return use(slots[places[1]], values);
    }
    // Left as they are, since clearing them would take as long as a small call.
    union Unset {
        Unset() {}
        std::array<Value, usual> values;
    } row;
    for (int i = 0; i < count; ++i)
        std::construct_at(&row.values[i], slots[places[i + 2]]);
    return use(slots[places[1]], std::span(row.values.data(), count));
}

} // namespace

double Call::converted(int index) const {
    return toNumber(vm, (*this)[index]);
}

std::u16string Call::text(int index) const {
    return toLetters(vm, (*this)[index]);
}

const Instruction* Interpreter::enter(const Instruction& call, int routine, Value function) {
    const Routine& callee = executable.routines[routine];
    const int* places = &executable.arguments[call.c];
    Value* const s = slots.data();
    if (running_[routine] > 0 || callee.listsArguments) {
        current_ = &call;
        return withArguments(s, places, [&](Value self, std::span<const Value> arguments) {
            return enter(&call + 1, routine, function, self, arguments);
        });
    }
    for (int i = 0; i < callee.parameters; ++i)
        s[callee.first + i] = i < places[0] ? s[places[i + 1]] : undefined;
    s[callee.first + callee.parameters] = function;
    running_[routine] = 1;
    frames_.push_back({&call + 1, routine});
    workLeft -= callee.cost;
    return code->list.data() + callee.entry;
}

const Instruction* Interpreter::enter(const Instruction* next, int routine, Value function, Value self,
                                      std::span<const Value> arguments) {
    const Routine& callee = executable.routines[routine];
    if (frames_.size() >= deepestCalls || setAside_.size() > mostSetAside)
        throw Fault{Cause::Recursion};
    const Value all = callee.listsArguments ? list::of(heap, arguments) : undefined;
    Value* const own = slots.data() + callee.first;
    if (running_[routine]++ > 0)
        setAside_.insert(setAside_.end(), own, own + callee.size);
    own[0] = self;
    for (int i = 1; i < callee.parameters; ++i)
        own[i] = i <= std::ssize(arguments) ? arguments[i - 1] : undefined;
    own[callee.parameters] = function;
    own[callee.parameters + 1] = all;
    frames_.push_back({next, routine});
    workLeft -= callee.cost;
    return code->list.data() + callee.entry;
}

void Interpreter::leave() {
    const int routine = frames_.back().routine;
    frames_.pop_back();
    if (routine < 0 || --running_[routine] == 0)
        return;
    const Routine& callee = executable.routines[routine];
    std::copy(setAside_.end() - callee.size, setAside_.end(), slots.begin() + callee.first);
    setAside_.erase(setAside_.end() - callee.size, setAside_.end());
}

const Instruction* Interpreter::callNative(const Instruction& call, int native) {
    current_ = &call;
    slots[call.a] = withArguments(slots.data(), &executable.arguments[call.c],
                                  [&](Value self, std::span<const Value> arguments) {
                                      return executable.natives[native]({*this, self, arguments});
                                  });
    return &call + 1;
}

const Instruction* Interpreter::callFunction(const Instruction& call, Value function) {
    current_ = &call;
    if (!function.is(Kind::Function)) [[unlikely]]
        throw Fault{Cause::NoFunction, {}, function};
    const int number = codeOf(heap, function);
    return number < 0 ? callNative(call, ~number) : enter(call, number, function);
}

const Instruction* Interpreter::apply(const Instruction& call) {
    current_ = &call;
    const Value function = slots[call.b];
    const Value self = slots[executable.arguments[call.c + 1]];
    const Value given = slots[executable.arguments[call.c + 2]];
    if (!function.is(Kind::Function))
        throw Fault{Cause::NoFunction, {}, function};
    const std::vector<Value> arguments =
        given.is(Kind::List) ? list::copyOf(heap, given) : std::vector<Value>();
    charge(arguments.size());
    const int number = codeOf(heap, function);
    if (number >= 0)
        return enter(&call + 1, number, function, self, arguments);
    slots[call.a] = executable.natives[~number]({*this, self, arguments});
    return &call + 1;
}

Value Interpreter::call(int routine, Value self, std::span<const Value> arguments) {
    return finishCall(routine, undefined, self, arguments);
}

Value Interpreter::callValue(Value function, Value self, std::span<const Value> arguments) {
    if (!function.is(Kind::Function))
        throw Fault{Cause::NoFunction, {}, function};
    const int number = codeOf(heap, function);
    return number < 0 ? executable.natives[~number]({*this, self, arguments})
                      : finishCall(number, function, self, arguments);
}

Value Interpreter::finishCall(int routine, Value function, Value self, std::span<const Value> arguments) {
    if (entries_ >= deepestEntries)
        throw Fault{Cause::Recursion};
    const Instruction* const caller = current_;
    const std::size_t floor = frames_.size();
    const Instruction* entry = enter(&backToHost[1], routine, function, self, arguments);
    // A frame of no function keeps the caller's place, for site().
    frames_.insert(frames_.end() - 1, {entries_ > 0 ? caller + 1 : &backToHost[1]});
    const bool ran = runFrom(entry, floor + 1);
    frames_.pop_back();
    current_ = caller;
    if (!ran)
        throw *std::exchange(fault, std::nullopt);
    return slots[slot::result];
}

bool Interpreter::run(int entry) {
    fault.reset();
    return runFrom(code->list.data() + entry, 0);
}

bool Interpreter::runFrom(const Instruction* next, std::size_t floor) {
    ++entries_;
    bool ran = false;
    for (; next && !ran; next = ran ? nullptr : recover(floor)) {
        try {
            ran = execute(next);
        } catch (Fault& thrown) {
            fail(*current_, std::move(thrown));
        }
    }
    --entries_;
    return ran;
}

// Leaves functions until one has a `catch` for the fault.
const Instruction* Interpreter::recover(std::size_t floor) {
    for (const Instruction* at = current_; frames_.size() > floor; leave()) {
        const auto index = at - code->list.data();
        for (const Handler& handler : executable.handlers) {
            if (fault->cause >= Cause::NotFinite || index < handler.begin || index >= handler.end)
                continue;
            constexpr int costOfCatching = 3000;
            workLeft -= costOfCatching;
            const Fault cause = *std::exchange(fault, std::nullopt);
            try {
                const Value error = cause.cause == Cause::Thrown ? cause.subject : host.errorOf(cause);
                slots[slot::thrown] = error;
            } catch (Fault& worse) {
                fail(*at, std::move(worse));
                break;
            }
            caught_ = cause;
            caught_->subject = cause.subject.isReference() ? undefined : cause.subject;
            return code->list.data() + handler.target;
        }
        at = frames_.back().next - 1;
    }
    return nullptr;
}

bool Interpreter::isUsers(const Instruction* instruction) const {
    return instruction && instruction != &backToHost[0] && instruction != &backToHost[1] &&
           code->originOf(*instruction).token->place.line > 0;
}

const Instruction* Interpreter::site() const {
    if (isUsers(current_))
        return current_;
    for (std::size_t i = frames_.size(); i-- > 0;)
        if (isUsers(frames_[i].next - 1))
            return frames_[i].next - 1;
    return nullptr;
}

bool Interpreter::fail(const Instruction& instruction, Fault cause) {
    current_ = &instruction;
    // What passes through a `finally`, or a `catch` for something else, is still the first fault.
    if (cause.cause == Cause::Thrown && caught_ && cause.subject == slots[slot::thrown]) {
        const Value thrown = cause.subject;
        cause = *caught_;
        cause.subject = cause.cause == Cause::Thrown ? thrown : cause.subject;
    }
    if (cause.cause == Cause::Work && culprit_)
        cause.instruction = cause.site = culprit_;
    if (!cause.instruction) {
        cause.instruction = &instruction;
        cause.site = site();
    }
    fault = std::move(cause);
    return false;
}

// At each call and each turn of a loop, where every reference is in a slot.
bool Interpreter::pause(const Instruction& instruction) {
    current_ = &instruction;
    if (heap.isDue() && entries_ == 1) {
        collect();
        if (heap.isOverLimit())
            return fail(instruction, {Cause::Memory});
    }
    return workLeft >= 0 || !overspent(instruction) || fail(instruction, {Cause::Work});
}

void Interpreter::collect() {
    heap.collect({slots, setAside_}, host.weakReferences());
    host.collected();
}

// The loop that happens to spend the last unit may be a harmless one inside the endless one. So the
// run goes on a little, to see which is the outermost loop that still turns.
bool Interpreter::overspent(const Instruction& instruction) {
    const std::size_t depth = frames_.size();
    const bool outer = instruction.op == Op::Repeat && culprit_ &&
                       (culprit_->op != Op::Repeat || depth < culpritDepth_ ||
                        (depth == culpritDepth_ && instruction.b > culprit_->b));
    if ((!culprit_ || outer) && isUsers(&instruction)) {
        culprit_ = &instruction;
        culpritDepth_ = depth;
    }
    return workLeft < -budget_ / 16;
}

} // namespace motionlab::vm
