#include "core/rule/top_level.h"

#include "core/rule/runner.h"
#include "core/text/strings.h"

#include <algorithm>

namespace motionlab::rule {
namespace {

// A statement that fills a list or sets a name is part of how that name starts.
NameSet namesStartedBy(const Section& section) {
    NameSet names = section.effects.writes;
    if (section.declares >= 0)
        names.set(bitOfName(section.declares));
    return names;
}

std::size_t startingFingerprint(const Code& code, int index) {
    std::size_t result = 0;
    for (const Section& section : code.sections)
        if (section.declares == index || section.effects.writes[bitOfName(index)])
            result = result * 31 + section.effects.fingerprint;
    return result;
}

std::optional<Problem> runSections(State& state, const std::vector<bool>& chosen,
                                   const std::vector<Override>& overrides) {
    const Code& code = state.code();
    for (const Override& entry : overrides)
        writeSlots(&state.slots[entry.location.slot], entry.value);
    Runner runner(code.executable, state.slots, state.world());
    std::vector<std::uint8_t> ranLines(state.ranLines.size());
    for (std::size_t i = 0; i < code.sections.size(); ++i) {
        const Section& section = code.sections[i];
        if (!chosen[i])
            continue;
        const bool replaced = std::any_of(overrides.begin(), overrides.end(), [&](const Override& entry) {
            return section.declares >= 0 && entry.location.global == section.declares &&
                   !entry.location.component;
        });
        if (!replaced && !runner.run(section.entry, ranLines.data()))
            return runner.problem();
        for (const Override& entry : overrides)
            writeSlots(runner.slots() + entry.location.slot, entry.value);
    }
    std::copy_n(runner.slots(), state.slots.size(), state.slots.begin());
    state.work = runner.workDone();
    state.tidy();
    return std::nullopt;
}

} // namespace

Result<Override> resolve(const Program& program, const NamedValue& setting) {
    const std::optional<Location> location = locate(program, setting.name);
    if (!location) {
        std::vector<std::string> names{"width", "height"};
        for (const Column& column : program.columns)
            names.push_back(column.name);
        if (const std::optional<std::string> nearest = nearestName(setting.name, names))
            return Problem{{TRANSLATABLE("core", "“%1” is not known here. Did you mean “%2”?"),
                            {setting.name, *nearest}}};
        return Problem{{TRANSLATABLE("core", "The rule has no top-level name “%1”."), {setting.name}}};
    }
    Cell numbers[3]{};
    writeSlots(numbers, setting.value);
    const bool finite = std::ranges::all_of(numbers, [](Cell cell) { return std::isfinite(cell.number()); });
    if (!finite || location->type == Type::List ||
        widthOf(location->type) != widthOf(typeOfValue(setting.value)))
        return Problem{
            {TRANSLATABLE("core", "“%1” cannot be set to %2, because it holds another kind of value."),
             {setting.name, sourceText(setting.value)}}};
    if (location->global >= 0 && program.code->globals[location->global].whole)
        numbers[0] = std::trunc(numbers[0].number());
    return Override{*location, readSlots(numbers, location->type)};
}

std::optional<Problem> runTopLevel(State& state, const std::vector<Override>& overrides) {
    return runSections(state, std::vector<bool>(state.code().sections.size(), true), overrides);
}

std::optional<Problem> refresh(State& result, State state, NameSet changed, NameSet stale,
                               const std::vector<Override>& overrides) {
    const std::vector<Section>& sections = state.code().sections;
    std::vector<bool> chosen(sections.size());
    for (bool grew = true; grew;) {
        const NameSet before = stale;
        for (std::size_t i = 0; i < sections.size(); ++i) {
            const NameSet started = namesStartedBy(sections[i]);
            // What gives a changed name its start must not undo the change.
            const NameSet causes = (changed & ~started) | stale;
            if ((sections[i].effects.reads & causes).any() || (started & stale).any()) {
                chosen[i] = true;
                stale |= started & ~changed;
            }
        }
        grew = stale != before;
    }
    std::optional<Problem> problem = runSections(state, chosen, overrides);
    if (!problem)
        result = std::move(state);
    return problem;
}

NameSet inherit(State& state, const State& old) {
    std::copy_n(old.slots.begin(), slot::givenCount, state.slots.begin());
    state.input = old.input;
    state.random = old.random;
    NameSet others;
    const std::vector<Declaration>& declarations = state.program->declarations;
    for (int index = 0; index < static_cast<int>(declarations.size()); ++index) {
        const Declaration& declaration = declarations[index];
        const Declaration* before = old.program->find(declaration.name);
        const int oldIndex = before ? static_cast<int>(before - old.program->declarations.data()) : -1;
        const bool kept =
            before && before->type == declaration.type && before->fields == declaration.fields &&
            startingFingerprint(old.code(), oldIndex) == startingFingerprint(state.code(), index);
        if (kept)
            std::copy_n(&old.slots[slot::ofName(oldIndex)], widthOf(declaration.type),
                        &state.slots[slot::ofName(index)]);
        others[bitOfName(index)] = !kept;
    }
    state.heap = old.heap;
    state.heap.collect({state.slots});
    state.tidy();
    return others;
}

} // namespace motionlab::rule
