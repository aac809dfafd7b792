#include "core/sketch/library/surface.h"
#include "core/sketch/tracer.h"

#include <charconv>

namespace motionlab::sketch {
namespace {

namespace slot = library::slot;
using vm::Kind;

constexpr int firstSide = 100;

void prepare(Running& run) {
    State& state = run.state;
    const bool java = run.world.isJava();
    for (const auto& [letters, place] : run.unit.executable.texts)
        state.slots[place] = vm::text::make(state.heap, letters);
    std::fill(state.slots.begin() + slot::width, state.slots.begin() + slot::pixels, Value());
    state.slots[slot::frameRate] = run.world.targetRate;
    if (!java) {
        library::installMembers(run.vm);
        state.slots[slot::mousePressed] = state.slots[slot::keyPressed] = Value::boolean(false);
        state.slots[slot::key] = vm::text::make(state.heap, u"");
    }
    library::Surface& canvas = run.world.surfaces.front();
    canvas.opaque = java;
    canvas.style.font = java ? drawing::Font{.isJavas = true} : canvas.style.font;
    const std::array<Value, 2> size{firstSide, firstSide};
    run.unit.executable.natives[library::findNative("$size", run.unit.dialect)](
        {run.vm, vm::undefined, size});
}

Value settingValue(const TopName& name, double number, Value old) {
    using enum TopName::Holds;
    switch (name.holds) {
    case Anything: return old.is(Kind::Boolean) ? Value::boolean(number != 0) : number;
    case Float: return static_cast<float>(number);
    case Double: return number;
    case Boolean: return Value::whole(number != 0);
    default: return Value::whole(vm::saturated<int>(number));
    }
}

// `early` is before the top level, where only a plain number can take a declaration's place.
void applySettings(Running& run, bool early) {
    State& state = run.state;
    for (const Setting& setting : state.settings) {
        const std::size_t dot = std::min(setting.name.find('.'), setting.name.size());
        const auto name = std::ranges::find(run.unit.names, setting.name.substr(0, dot), &TopName::name);
        if (name == run.unit.names.end())
            continue;
        const Value old = state.slots[name->slot];
        if (dot < setting.name.size()) {
            if (isVector(state, old))
                state.heap[old][firstComponent(old) + (setting.name.ends_with(".y") ? 1 : 0)] =
                    run.world.isJava() ? static_cast<float>(setting.value) : setting.value;
        } else if (run.world.isJava() && name->holds == TopName::Holds::Anything) {
            continue;
        } else if (old.is(Kind::Object)) {
            if (vm::isTruthy(state.heap, run.enter("$setControl", std::array<Value, 2>{old, setting.value})))
                state.slidersSet.insert(setting.name);
        } else if (!old.isReference()) {
            state.slots[early ? name->settingSlot : name->slot] = settingValue(*name, setting.value, old);
        }
    }
}

double shortest(double number) {
    std::array<char, 32> digits{};
    const auto written = std::to_chars(digits.begin(), digits.end(), static_cast<float>(number));
    return numberInCppForm({digits.data(), written.ptr}).value_or(number);
}

Reading readingOf(const State& state, const TopName& name) {
    using Shown = Reading::Kind;
    const Value value = state.slots[name.slot];
    const vm::Heap& heap = state.heap;
    const bool java = state.world.isJava();
    const auto number = [&](Value part, bool isFloat) {
        return !part.isNumber() ? vm::notANumber : isFloat ? shortest(part.number()) : part.number();
    };
    if (name.holds == TopName::Holds::Char)
        return {Shown::Other};
    if (!value.isReference())
        return value.isNothing()
                   ? Reading{}
                   : Reading{Shown::Number, number(vm::unboxed(value), name.holds == TopName::Holds::Float ||
                                                                           value.is(Kind::Float))};
    if (value.is(Kind::Long))
        return {Shown::Number, static_cast<double>(static_cast<std::int64_t>(heap[value][0].bits()))};
    if (isVector(state, value))
        return {Shown::Vector, number(heap[value][firstComponent(value)], java),
                number(heap[value][firstComponent(value) + 1], java)};
    if (value.is(Kind::Bytes))
        return {Shown::Number, static_cast<double>(heap[value][0].low())};
    const Value array = arrayIn(state, value);
    return array.isNothing() ? Reading{Shown::Other}
                             : Reading{Shown::Number, static_cast<double>(vm::list::length(heap, array))};
}

template <typename Work>
std::optional<Problem> attempt(State& state, const Work& work) {
    if (state.problem)
        return state.problem;
    state.world.printed.clear();
    state.world.notes.clear();
    state.world.coveredCanvas = false;
    std::ranges::fill(state.ranLines, 0);
    Running run(state);
    try {
        work(run);
        if (state.heap.isDue())
            run.vm.collect();
    } catch (const vm::Fault& fault) {
        state.problem = state.program->located(explain(run, fault));
    }
    state.workDone = run.vm.workDone();
    return state.problem;
}

} // namespace

Running::Running(State& whole)
    : WorldHost(whole.world, whole.program->unit->messages), state(whole), unit(*whole.program->unit),
      vm(whole.tracer ? unit.tracedExecutable : unit.executable, state.slots, state.heap, *this, state.work) {
    vm.code = state.tracer ? &unit.tracedCode : &unit.code;
    vm.shapes = world.isJava() ? nullptr : &state.shapes;
    vm.ranLines = state.ranLines.data();
    classes = &unit.classes;
    if (const auto vector = unit.classes.find("PVector"); vector != unit.classes.end())
        vectorClass = vector->second;
}

bool Running::has(std::string_view entrance) const {
    const auto found = unit.entrances.find(entrance);
    return found != unit.entrances.end() &&
           (found->second.routine >= 0 || state.slots[found->second.slot].is(Kind::Function));
}

Value Running::enter(std::string_view entrance, std::span<const Value> arguments) {
    if (!has(entrance))
        return vm::undefined;
    const Entrance& found = unit.entrances.find(entrance)->second;
    return found.routine >= 0 ? vm.call(found.routine, vm::undefined, arguments)
                              : vm.callValue(state.slots[found.slot], vm::undefined, arguments);
}

Value Running::errorOf(const vm::Fault& fault) {
    constexpr std::array javaNames{"ArrayIndexOutOfBoundsException", "NullPointerException", "",
                                   "ClassCastException", "ArithmeticException"};
    const auto cause = static_cast<std::size_t>(fault.cause);
    const std::string_view title = !fault.exception.empty()   ? fault.exception
                                   : cause < javaNames.size() ? javaNames[cause]
                                                              : "";
    const std::u16string message = vm::text::fromUtf8(explain(*this, fault).message.english());
    return enter("$error", std::array{vm::text::make(state.heap, vm::text::fromUtf8(title)),
                                      vm::text::make(state.heap, message)});
}

bool Running::perform(const vm::Instruction& note) {
    state.tracer->take(state, static_cast<Noted>(note.b), vm.code->originOf(note), state.slots[note.a]);
    return true;
}

Machine::Machine(SharedProgram program, const Setup& setup) : state_(std::make_unique<State>()) {
    const Unit& unit = *program->unit;
    state_->settings = setup.settings;
    setWorkShare(setup.workShare);
    state_->slots = unit.executable.slots;
    state_->ranLines.resize(program->firstLines.back());
    state_->world = {unit.dialect, unit.modern, setup.platform, setup.keepsPictures || program->readsPixels,
                     unit.mentioned.contains("pixels")};
    state_->world.randomness = library::Randomness(setup.seed);
    state_->world.clock = setup.clock;
    state_->world.forcedSize = setup.size;
    state_->program = std::move(program);
}

Machine::Machine(const Machine& other) : state_(std::make_unique<State>(*other.state_)) {}
Machine::Machine(Machine&& other) noexcept = default;
Machine::~Machine() = default;

Machine& Machine::operator=(Machine other) noexcept {
    state_.swap(other.state_);
    return *this;
}

std::optional<Problem> Machine::start() {
    return attempt(*state_, [](Running& run) {
        run.state.started = true;
        prepare(run);
        applySettings(run, true);
        run.vm.call(0, vm::undefined);
        for (const char* entrance : {"settings", "preload", "$loaded", "setup"})
            run.enter(entrance);
        applySettings(run, false);
    });
}

std::optional<Problem> Machine::step(const Input& input) {
    return attempt(*state_, [&](Running& run) {
        library::World& world = run.world;
        std::vector<Value>& slots = run.state.slots;
        const double interval = 1000 / (world.targetRate > 0 ? world.targetRate : 60);
        ++run.state.frame;
        if (world.exited)
            return;
        world.millis += interval;
        slots[slot::deltaTime] = interval;
        slots[slot::frameRate] = world.isJava() ? static_cast<float>(world.targetRate) : world.targetRate;
        handleInput(run, input);
        run.enter("$tick");
        if ((world.loops && world.targetRate > 0) || world.redraws) {
            slots[slot::frameCount] = vm::toNumber(run.vm, slots[slot::frameCount]) + 1;
            library::Surface& canvas = world.surfaces.front();
            canvas.matrix = {};
            run.enter("draw");
            world.redraws = false;
        }
    });
}

Machine Machine::traced(const Input& input, Tracer& tracer) const {
    Machine copy = *this;
    const Unit& unit = *program()->unit;
    if (!unit.watched)
        return copy;
    copy.state_->tracer = &tracer;
    for (const int slot : unit.addressSlots)
        copy.state_->slots[slot] = unit.tracedExecutable.slots[slot];
    state_->started ? copy.step(input) : copy.start();
    copy.state_->tracer = nullptr;
    return copy;
}

FrameTrace Machine::trace(const Input& input) const {
    Tracer tracer;
    traced(input, tracer);
    return tracer.finish(*program());
}

Machine Machine::partway(const Input& input, int steps) const {
    Tracer tracer(steps);
    return traced(input, tracer);
}

void Machine::setWorkShare(double share) {
    state_->work = vm::saturated<std::int64_t>(std::min(share, 1.0) * limits::work);
}

bool Machine::isStill() const {
    const library::World& world = state_->world;
    const auto& entrances = program()->unit->entrances;
    const bool draws = entrances.contains("draw") && ((world.loops && world.targetRate > 0) || world.redraws);
    return world.exited || (!draws && !entrances.contains("$tick"));
}

bool Machine::coveredCanvas() const {
    return state_->world.coveredCanvas;
}

std::int64_t Machine::workDone() const {
    return state_->workDone;
}

const Input& Machine::input() const {
    return state_->input;
}

std::size_t Machine::pixelBytes(const Machine* other) const {
    std::size_t total = 0;
    for (const library::Surface& surface : state_->world.surfaces) {
        const auto& base = surface.drawing.base;
        const auto isShared = [&](const library::Surface& each) { return each.drawing.base == base; };
        if (base && !(other && std::ranges::any_of(other->state_->world.surfaces, isShared)))
            total += base->pixels.size() * sizeof(drawing::Colour);
    }
    return total;
}

void Machine::compact() {
    attempt(*state_, [](Running& run) { run.vm.collect(); });
}

void Machine::setPixels(std::shared_ptr<const drawing::Bitmap> pixels) {
    state_->world.surfaces.front().drawing.base = std::move(pixels);
}

void Machine::flatten() {
    library::flatten(state_->world, state_->world.surfaces.front());
}

const SharedProgram& Machine::program() const {
    return state_->program;
}

int Machine::frame() const {
    return state_->frame;
}

double Machine::frameRate() const {
    return state_->world.targetRate;
}

const drawing::Drawing& Machine::canvas() const {
    return state_->world.surfaces.front().drawing;
}

std::vector<std::string> Machine::names() const {
    std::vector<std::string> all;
    for (const TopName& name : program()->unit->names)
        all.push_back(name.name);
    return all;
}

std::vector<Reading> Machine::read() const {
    std::vector<Reading> all;
    for (const TopName& name : program()->unit->names)
        all.push_back(readingOf(*state_, name));
    return all;
}

std::vector<std::string> Machine::settable() const {
    std::vector<std::string> all;
    for (const TopName& name : program()->unit->names) {
        const Value value = state_->slots[name.slot];
        if (isVector(*state_, value))
            all.insert(all.end(), {name.name + ".x", name.name + ".y"});
        else if (value.isNumber() || value.is(Kind::Boolean) || state_->slidersSet.contains(name.name))
            all.push_back(name.name);
    }
    return all;
}

const std::string& Machine::printed() const {
    return state_->world.printed;
}

std::vector<Problem> Machine::notes() const {
    std::vector<Problem> all;
    for (const Problem& note : state_->world.notes)
        all.push_back(program()->located(note));
    return all;
}

bool Machine::ranLine(int line) const {
    return line > 0 && line < std::ssize(state_->ranLines) && state_->ranLines[line] != 0;
}

std::size_t Machine::bytes() const {
    // The layouts of objects, with their cache.
    constexpr std::size_t shapesBytes = 12'000;
    std::size_t total =
        sizeof(State) + shapesBytes + (state_->slots.size() + state_->heap.used()) * sizeof(Value);
    for (const library::Surface& surface : state_->world.surfaces)
        total += sizeof(surface) + surface.bulk;
    return total;
}

} // namespace motionlab::sketch
