#include "core/rule/machine.h"

#include "core/rule/runner.h"
#include "core/rule/snapshot.h"
#include "core/rule/top_level.h"
#include "core/rule/tracer.h"

#include <algorithm>

namespace motionlab::rule {
namespace {

// Runs one frame, or leaves the state as it was.
std::optional<Problem> runFrame(State& state, const Input& input, Tracer* tracer) {
    // Kept from frame to frame, so that a frame allocates nothing.
    thread_local vm::Heap heapBefore(0);
    thread_local std::vector<std::uint8_t> ranLines;
    const Code& code = state.code();
    const Input inputBefore = state.input;
    const Vec2 previousMouse = state.vectorAt(slot::previousMouse);
    const Cell frameBefore = state.slots[slot::frameCount];
    state.setInput(input, inputBefore.mouse);
    state.slots[slot::frameCount] = frameBefore.number() + 1;
    if (code.frame.entry < 0)
        return std::nullopt;

    const bool usesHeap = code.frame.effects.usesHeap;
    if (usesHeap)
        heapBefore = state.heap;
    const int listedBefore = state.listed;
    const Random randomBefore = state.random;
    ranLines.assign(state.ranLines.size(), 0);
    Runner runner(code.executable, state.slots, state.world());
    if (!runner.run(code.frame.entry, ranLines.data(), tracer)) {
        if (usesHeap)
            std::swap(state.heap, heapBefore);
        state.listed = listedBefore;
        state.random = randomBefore;
        state.setInput(inputBefore, previousMouse);
        state.slots[slot::frameCount] = frameBefore;
        return runner.problem();
    }
    std::copy_n(runner.slots(), state.slots.size(), state.slots.begin());
    state.ranLines = ranLines;
    state.work = runner.workDone();
    if (usesHeap)
        state.tidy();
    return std::nullopt;
}

double listLength(const State& state, int global) {
    return vm::list::length(state.heap, state.slots[slot::ofName(global)]);
}

} // namespace

Machine::Machine(std::unique_ptr<State> state) : state_(std::move(state)) {}
Machine::Machine(const Machine& other) : state_(std::make_unique<State>(*other.state_)) {}
Machine::Machine(Machine&& other) noexcept = default;
Machine& Machine::operator=(Machine&& other) noexcept = default;
Machine::~Machine() = default;

Machine& Machine::operator=(const Machine& other) {
    if (!state_)
        state_ = std::make_unique<State>(*other.state_);
    else if (this != &other)
        *state_ = *other.state_;
    return *this;
}

Result<Machine> Machine::start(SharedProgram program, const Setup& setup) {
    auto state = std::make_unique<State>(std::move(program), setup.lines);
    writeSlots(&state->slots[slot::width], setup.size);
    state->random = Random(setup.seed);
    state->setInput(setup.input, setup.input.mouse);
    std::vector<Override> overrides;
    for (const NamedValue& setting : setup.overrides)
        if (const Result<Override> resolved = resolve(*state->program, setting))
            overrides.push_back(*resolved);
    if (std::optional<Problem> problem = runTopLevel(*state, overrides))
        return *problem;
    return Machine(std::move(state));
}

Result<Machine> Machine::restore(SharedProgram program, const Snapshot& snapshot, SharedLines lines) {
    auto state = std::make_unique<State>(std::move(program), std::move(lines));
    if (std::optional<Problem> problem = restoreState(*state, snapshot))
        return *problem;
    return Machine(std::move(state));
}

Snapshot Machine::snapshot() const {
    return snapshotOf(*state_);
}

std::optional<Problem> Machine::step(const Input& input) {
    return runFrame(*state_, input, nullptr);
}

FrameTrace Machine::trace(const Input& input) const {
    State copy = *state_;
    Tracer tracer(copy.code());
    return tracer.finish(runFrame(copy, input, &tracer));
}

Machine Machine::partway(const Input& input, int steps) const {
    Machine copy = *this;
    if (steps > 0) {
        Tracer tracer(state_->code(), steps);
        runFrame(*copy.state_, input, &tracer);
    }
    return copy;
}

bool Machine::ranLine(int line) const {
    return line > 0 && line < static_cast<int>(state_->ranLines.size()) && state_->ranLines[line] != 0;
}

std::optional<Problem> Machine::set(const NamedValue& setting) {
    const Result<Override> resolved = resolve(*program(), setting);
    if (!resolved)
        return resolved.problem();
    return refresh(*state_, *state_, NameSet().set(resolved->location.bit()), {}, {*resolved});
}

std::optional<Problem> Machine::setLines(SharedLines lines) {
    State next = *state_;
    next.lines = lines ? std::move(lines) : std::make_shared<const Lines>();
    return refresh(*state_, std::move(next), NameSet().set(slot::lines), {});
}

std::optional<Problem> Machine::load(SharedProgram program) {
    State next(std::move(program), state_->lines);
    const NameSet stale = inherit(next, *state_);
    return refresh(*state_, std::move(next), {}, stale);
}

const SharedProgram& Machine::program() const {
    return state_->program;
}

const SharedLines& Machine::lines() const {
    return state_->lines;
}

int Machine::frame() const {
    return static_cast<int>(state_->slots[slot::frameCount].number());
}

Vec2 Machine::size() const {
    return state_->vectorAt(slot::width);
}

const Input& Machine::input() const {
    return state_->input;
}

std::optional<Value> Machine::get(std::string_view name) const {
    const std::optional<Location> location = locate(*program(), name);
    if (!location)
        return std::nullopt;
    if (location->type == Type::List)
        return listLength(*state_, location->global);
    return readSlots(&state_->slots[location->slot], location->type);
}

void Machine::readColumns(std::span<double> numbers) const {
    std::size_t column = 0;
    int index = 0;
    for (const Declaration& declaration : program()->declarations) {
        for (int i = 0; i < widthOf(declaration.type) && column < numbers.size(); ++i)
            numbers[column++] = declaration.type == Type::List
                                    ? listLength(*state_, index)
                                    : state_->slots[slot::ofName(index) + i].number();
        ++index;
    }
}

std::int64_t Machine::work() const {
    return state_->work;
}

std::size_t Machine::bytes() const {
    return sizeof(State) + state_->slots.size() * sizeof(double) + state_->ranLines.size() +
           state_->heap.used() * sizeof(Cell);
}

} // namespace motionlab::rule
