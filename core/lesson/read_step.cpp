#include "core/lesson/read_step.h"

#include "core/text/strings.h"

#include <algorithm>

namespace motionlab {
namespace {

constexpr int longestHold = 10'000;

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

std::optional<Goal> readGoal(SectionReader& reader) {
    Goal goal{reader.entries("goal"), reader.whole("hold", 0, 0, longestHold), reader.script("solve")};
    return goal.conditions.empty() ? std::nullopt : std::optional(std::move(goal));
}

std::optional<Prediction> readPrediction(SectionReader& reader) {
    Prediction prediction{reader.script("predict"), reader.entries("choice")};
    const auto choices = static_cast<int>(prediction.choices.size());
    prediction.answer = reader.whole("answer", 0, 1, std::max(choices, 1));
    prediction.marker = reader.entry("marker");
    prediction.tolerance = reader.number("within", prediction.tolerance, 0, 1e6);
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

std::vector<Fact> readFacts(SectionReader& reader) {
    std::vector<Fact> facts;
    for (const Entry& entry : reader.entries("fact")) {
        const std::size_t arrow = entry.value.rfind("=>");
        if (arrow == std::string::npos)
            facts.push_back({{}, entry});
        else
            facts.push_back({reader.script({{entry.key, entry.value.substr(0, arrow), entry.line}}),
                             {entry.key, std::string(trimmed(entry.value.substr(arrow + 2))), entry.line}});
    }
    return facts;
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
    step.showsRule = !reader.flag("code", "shown", "hidden");
    step.opening = reader.script("open");
    step.goal = readGoal(reader);
    step.prediction = readPrediction(reader);
    step.mistake = readMistake(reader, lesson);
    step.facts = readFacts(reader);
    step.startsPaused = reader.flag("start", "playing", "paused") || step.prediction;
    return step;
}

} // namespace motionlab
