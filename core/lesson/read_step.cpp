#include "core/lesson/read_step.h"

#include "core/text/numbers.h"
#include "core/text/strings.h"

#include <algorithm>
#include <numeric>

namespace motionlab {
namespace {

constexpr int longestHold = 10'000;
constexpr int mostChoices = 26;

std::string ruleFileIn(SectionReader& reader, const Entry& file, const Lesson& lesson) {
    if (!lesson.files.contains(file.value))
        reader.refuse(
            {{TRANSLATABLE("core", "The lesson's folder has no file “%1”."), {file.value}}, {file.line}});
    return file.value;
}

std::vector<rule::NamedValue> readValues(SectionReader& reader) {
    std::vector<Entry> sets;
    for (const Entry& entry : reader.entries("set")) {
        for (const std::string_view one : split(entry.value, ';'))
            sets.push_back({entry.key, "set " + std::string(trimmed(one)), entry.line});
    }
    std::vector<rule::NamedValue> values;
    for (const Gesture& gesture : reader.script(sets))
        values.push_back({gesture.subject, gesture.value});
    return values;
}

Plot readPlot(SectionReader& reader) {
    Plot plot{words(reader.entry("graph").value)};
    if (plot.names.size() > 2 && plot.names[plot.names.size() - 2] == "against") {
        plot.against = plot.names.back();
        plot.names.resize(plot.names.size() - 2);
    }
    return plot;
}

// "script => formula", or only a formula.
Fact readFact(SectionReader& reader, const Entry& entry) {
    const std::size_t arrow = entry.value.rfind("=>");
    if (arrow == std::string::npos)
        return {{}, entry};
    return {reader.script({{entry.key, entry.value.substr(0, arrow), entry.line}}),
            {entry.key, std::string(trimmed(entry.value.substr(arrow + 2))), entry.line}};
}

std::vector<Slip> readSlips(SectionReader& reader, std::string_view key, std::string_view example) {
    std::vector<Slip> slips;
    for (const Entry& entry : reader.entries(key)) {
        const std::size_t colon = entry.value.find(':');
        const std::vector<std::string> id = words(entry.value.substr(0, colon));
        if (colon == std::string::npos || id.size() != 1)
            reader.refuse(notLike(entry.value, example, entry.line));
        else
            slips.push_back(
                {id.front(), readFact(reader, {entry.key, std::string(trimmed(entry.value.substr(colon + 1))),
                                               entry.line})});
    }
    return slips;
}

std::optional<Goal> readGoal(SectionReader& reader) {
    Goal goal{{}, reader.whole("hold", 0, 0, longestHold), reader.script("solve")};
    for (const Entry& entry : reader.entries("goal")) {
        goal.line = goal.line == 0 ? entry.line : goal.line;
        if (Fact fact = readFact(reader, entry); fact.trial.empty())
            goal.conditions.push_back(std::move(fact.condition));
        else
            goal.probes.push_back(std::move(fact));
    }
    if (goal.line == 0 && (!reader.entries("miss").empty() || !reader.entries("near").empty()))
        reader.required("goal");
    for (const Entry& entry : reader.entries("miss"))
        goal.misses.push_back(reader.script({entry}));
    goal.nearMisses = readSlips(reader, "near", "fast: vy > 15");
    return goal.line == 0 ? std::nullopt : std::optional(std::move(goal));
}

std::vector<int> readOrder(SectionReader& reader, int choices) {
    std::vector<int> order(choices);
    std::iota(order.begin(), order.end(), 1);
    const Entry entry = reader.entry("order");
    const std::vector<double> given = parseNumbers(entry.value).value_or(std::vector<double>{});
    if (std::ranges::is_permutation(given, order))
        std::ranges::transform(given, order.begin(), [](double number) { return static_cast<int>(number); });
    else if (!entry.value.empty())
        reader.refuse(
            {{TRANSLATABLE("core", "“order” must have the number of each choice once.")}, {entry.line}});
    return order;
}

std::optional<Prediction> readPrediction(SectionReader& reader) {
    Prediction prediction{reader.script("predict"), reader.entries("choice")};
    if (prediction.choices.empty())
        prediction.choices.resize(reader.whole("choices", 0, 2, mostChoices));
    const auto choices = static_cast<int>(prediction.choices.size());
    prediction.answer = reader.whole("answer", 0, 1, std::max(choices, 1));
    prediction.marker = reader.entry("marker");
    prediction.tolerance = reader.number("within", prediction.tolerance, 0, 1e6);
    prediction.order = readOrder(reader, choices);
    if (!reader.entry("along").value.empty())
        prediction.axes = reader.flag("along", "x", "y") ? Vec2{0, 1} : Vec2{1, 0};
    prediction.decoys = readSlips(reader, "decoy", "straight: vec(320, 190)");
    if (choices > 0)
        reader.required("answer");
    else if (prediction.marker.value.empty())
        return std::nullopt;
    return prediction;
}

std::optional<Mistake> readMistake(SectionReader& reader, const Lesson& lesson) {
    Mistake mistake{reader.script("break"), reader.entry("symptom")};
    if (reader.entry("fix").value.empty() && mistake.symptom.value.empty())
        return std::nullopt;
    reader.required("symptom");
    mistake.fixedRule = ruleFileIn(reader, reader.required("fix"), lesson);
    return mistake;
}

// "3 9-12"
std::set<int> readFocus(SectionReader& reader, std::string_view rule) {
    const auto lastLine = static_cast<double>(std::ranges::count(rule, '\n') + 1);
    std::set<int> lines;
    for (const Entry& word : reader.wordsOf("focus")) {
        const std::vector<std::string_view> ends = split(word.value, '-');
        const double first = parseNumber(ends.front()).value_or(0);
        const double last = parseNumber(ends.back()).value_or(0);
        if (ends.size() > 2 || first < 1 || last < first || last > lastLine) {
            reader.refuse(
                {{TRANSLATABLE("core",
                               "“%1” is not a line of this step's rule, or a range of them such as 9-12."),
                  {word.value}},
                 {word.line}});
            break;
        }
        for (auto line = static_cast<int>(first); line <= last; ++line)
            lines.insert(line);
    }
    return lines;
}

} // namespace

std::vector<std::string> showableIds(const Lesson& lesson) {
    std::vector<std::string> ids;
    ids.reserve(lesson.shapes.size() + lesson.handles.size());
    for (const Section& shape : lesson.shapes)
        ids.push_back(shape.id);
    for (const Handle& handle : lesson.handles)
        ids.push_back(handle.id);
    return ids;
}

void readStepSetting(SectionReader& reader, Step& step) {
    step.seed = static_cast<std::uint64_t>(reader.number("seed", static_cast<double>(step.seed), 0, 1e15));
    constexpr std::string_view exampleView = "-4 -3 8 6";
    if (const std::vector<double> n = reader.numbers("view", exampleView); !n.empty()) {
        step.view = Box{{n[0], n[1]}, {n[2], n[3]}};
        if (std::min(n[2], n[3]) < 1e-3 ||
            std::ranges::any_of(n, [](double each) { return std::abs(each) > 1e9; }))
            reader.refuse(notLike(reader.entry("view").value, exampleView, reader.entry("view").line));
    }
    if (!reader.entry("draw").value.empty())
        step.drawsLines = reader.flag("draw", "no", "yes");
    Lines lines;
    for (const Entry& entry : reader.entries("line")) {
        if (const Result<Line> line = parseLine(entry.value, entry.line))
            lines.push_back(*line);
        else
            reader.refuse(line.problem());
    }
    if (!lines.empty() || !step.lines)
        step.lines = std::make_shared<const Lines>(std::move(lines));
}

Step readStep(SectionReader& reader, const Lesson& lesson, Step step) {
    step.id = reader.section().id;
    step.line = reader.section().line;
    readStepSetting(reader, step);
    if (const Entry file = reader.entry("rule"); !file.value.empty())
        step.ruleFile = ruleFileIn(reader, file, lesson);
    for (const auto& [key, name] : {std::pair("sketch", &step.sketchFile), {"figure", &step.figureFile}}) {
        if (const Entry file = reader.entry(key); !file.value.empty())
            *name = ruleFileIn(reader, file, lesson);
    }
    step.values = readValues(reader);

    const std::vector<std::string> showable = showableIds(lesson);
    for (const Entry& id : reader.wordsOf("show")) {
        if (std::ranges::find(showable, id.value) == showable.end())
            reader.refuse(unknownWord(id.value, showable, id.line));
        step.shown.insert(id.value);
    }
    for (const Entry& control : reader.wordsOf("controls"))
        step.controls.push_back(control.value);
    for (const Entry& overlay : reader.wordsOf("overlays"))
        step.overlays.insert(reader.choice(overlay, overlayNames, Overlay::Trail));
    step.plot = readPlot(reader);
    const int code =
        reader.choice(reader.entry("code"), std::array<std::string_view, 3>{"shown", "hidden", "sketch"}, 0);
    step.showsRule = code != 1;
    step.showsSketch = code == 2;
    step.showsWorking = !reader.flag("working", "shown", "hidden");
    if (const Entry taught = reader.entry("taught"); !taught.value.empty())
        step.taught = reader.choice(
            taught, std::array<std::string_view, 4>{"direction", "area", "parameters", "all"}, Taught::All);
    step.opening = reader.script("open");
    step.goal = readGoal(reader);
    step.prediction = readPrediction(reader);
    step.mistake = readMistake(reader, lesson);
    for (const Entry& entry : reader.entries("fact"))
        step.facts.push_back(readFact(reader, entry));
    const auto rule = lesson.files.find(step.ruleFile);
    step.focus = readFocus(reader, rule == lesson.files.end() ? std::string_view() : rule->second);
    step.startsPaused =
        reader.flag("start", "playing", "paused") || (step.prediction && !step.prediction->isQuestion());
    return step;
}

} // namespace motionlab
