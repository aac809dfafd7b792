#include "core/sim/exercise/referee.h"

#include "core/math/random.h"
#include "core/rule/work_limit.h"

#include <algorithm>

namespace motionlab {
namespace {

// More records than any exercise asks for; an answer with more has failed a count by then.
constexpr double mostRepeats = 2000;

template <typename Named>
auto& entryNamed(Named& all, std::string_view name) {
    return *std::find_if(all.begin(), all.end(), [&](const auto& one) { return one.name == name; });
}

std::uint64_t seedOf(const Check& check, int trial) {
    auto seed = static_cast<std::uint64_t>(trial);
    for (const char letter : check.id)
        seed = Random(seed + static_cast<unsigned char>(letter)).next();
    return seed;
}

} // namespace

Referee::Referee(const Check& check, rule::Machine machine)
    : check_(&check), machine_(std::move(machine)), notes_(machine_.snapshot()) {}

Result<Referee> Referee::draw(const Check& check, int trial, int reading, const Held& held) {
    Random random(seedOf(check, trial));
    const Vec2 size{std::round(random.between(check.smallestStage.x, check.largestStage.x)),
                    std::round(random.between(check.smallestStage.y, check.largestStage.y))};
    rule::Setup drawing{held.size.value_or(size), random.next(), held.values};
    drawing.overrides.push_back({"trial", static_cast<double>(trial)});
    drawing.overrides.push_back({"reading", static_cast<double>(reading)});
    auto machine = rule::Machine::start(check.referee, drawing);
    if (!machine)
        return machine.problem();

    Referee referee(check, std::move(*machine));
    referee.setup_.size = drawing.size;
    referee.setup_.seed = 1 + random.below(9999);
    for (const rule::NamedValue& value : referee.notes_.values) {
        if (std::ranges::count(check.drawn, value.name) > 0)
            referee.setup_.overrides.push_back(value);
    }
    referee.setup_.input.mouse = referee.nextInput().mouse;
    return referee;
}

rule::Input Referee::nextInput() const {
    rule::Input input{notes_.size / 2};
    if (const auto place = check_->pointer ? valueOf(*check_->pointer) : std::nullopt)
        input.mouse = std::get<Vec2>(*place);
    for (const ScriptedButton& scripted : check_->buttons)
        input.*scripted.button = isTrue(scripted.down);
    return input;
}

std::optional<Problem> Referee::observe(const Answer& answer) {
    const bool isStart = answer.frame() == 0;
    notes_.frame = answer.frame();
    notes_.previousMouse = isStart ? answer.input().mouse : notes_.input.mouse;
    notes_.input = answer.input();
    for (const rule::Declaration& given : check_->state) {
        if (given.type == rule::Type::List) {
            copyList(given, answer, isStart);
            continue;
        }
        rule::Value& now = entryNamed(notes_.values, given.name).value;
        const rule::Value seen = answer.valueOf(given).value_or(now);
        entryNamed(notes_.values, nameBefore(given.name)).value = isStart ? seen : now;
        now = seen;
    }
    if (auto problem = load(); problem || isStart || check_->tallies.empty())
        return problem;
    for (const Tally& tally : check_->tallies) {
        if (const auto next = valueOf(tally.next))
            entryNamed(notes_.values, tally.name).value = *next;
    }
    return load();
}

void Referee::copyList(const rule::Declaration& given, const Answer& answer, bool isStart) {
    rule::Table& now = entryNamed(notes_.lists, given.name);
    std::vector<double> seen = answer.rowsOf(given.name, now.fields);
    entryNamed(notes_.lists, nameBefore(given.name)).numbers = isStart ? seen : now.numbers;
    now.numbers = std::move(seen);
}

std::optional<Problem> Referee::load() {
    auto loaded = rule::Machine::restore(check_->referee, notes_, machine_.lines());
    if (!loaded)
        return loaded.problem();
    machine_ = std::move(*loaded);
    rule::WorkLimit::charge(static_cast<std::int64_t>(machine_.bytes()));
    return std::nullopt;
}

std::optional<Reason> Referee::objection() const {
    const auto each = check_->each ? valueOf(*check_->each) : std::nullopt;
    const int repeats = each ? static_cast<int>(std::clamp(std::get<double>(*each), 0.0, mostRepeats)) : 1;
    for (const Requirement& requirement : check_->requirements) {
        const std::optional<int> index = unmetAt(requirement, repeats);
        if (!index)
            continue;
        Reason reason{requirement.reason, {}, requirement.line};
        for (const auto& [name, formula] : check_->quoted) {
            if (const auto value = valueOf(formula, *index))
                reason.values.emplace(name, *value);
        }
        return reason;
    }
    return std::nullopt;
}

std::optional<int> Referee::unmetAt(const Requirement& requirement, int repeats) const {
    const bool needsOne = requirement.range == Requirement::Range::Some;
    for (int index = 0; index < (requirement.range == Requirement::Range::Once ? 1 : repeats); ++index) {
        if (rule::WorkLimit::passed() || isTrue(requirement.condition, index) == needsOne)
            return needsOne ? std::nullopt : std::optional(index);
    }
    return needsOne ? std::optional(0) : std::nullopt;
}

std::optional<rule::Value> Referee::valueOf(const rule::Expression& formula, int index) const {
    const std::array<rule::Value, 1> arguments{static_cast<double>(index)};
    return formula.evaluate(machine_, arguments);
}

bool Referee::isTrue(const rule::Expression& formula, int index) const {
    return valueOf(formula, index) == rule::Value(true);
}

} // namespace motionlab
