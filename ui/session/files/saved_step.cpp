#include "ui/session/files/saved_step.h"

#include "ui/session/files/saved_run.h"
#include "ui/session/text/language.h"

#include <algorithm>

namespace motionlab {
namespace {

template <typename Enum, std::size_t count>
Enum namedIn(const std::array<std::string_view, count>& names, const std::string& name, JsonFields& fields,
             const QString& key) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        fields.refuse(key);
    return static_cast<Enum>(found == names.end() ? 0 : found - names.begin());
}

QJsonObject guessJson(const Guess& guess) {
    QJsonObject json{{"choice", guess.choice}, {"revealed", guess.revealed}};
    if (guess.marker)
        json["marker"] = pointText(*guess.marker);
    if (guess.truth)
        json["truth"] = pointText(*guess.truth);
    return json;
}

Guess guessFrom(JsonFields fields) {
    const auto place = [&](const QString& key) {
        return fields.has(key) ? std::optional(fields.point(key)) : std::nullopt;
    };
    return {fields.whole("choice"), place("marker"), fields.flag("revealed"), place("truth")};
}

bool hasGuess(const Guess& guess) {
    return guess.choice > 0 || guess.marker || guess.revealed;
}

QJsonObject viewJson(const StepView& view) {
    QJsonArray overlays;
    for (const Overlay overlay : view.overlays)
        overlays += toQString(overlayNames[static_cast<std::size_t>(overlay)]);
    QJsonArray graph;
    for (const std::string& name : view.plot.names)
        graph += toQString(name);
    QJsonArray breakpoints;
    for (const int line : view.breakpoints)
        breakpoints += QString::number(line);
    QJsonArray drawing;
    for (const Stroke& stroke : view.drawing) {
        QJsonArray points;
        for (const Vec2 point : stroke.points)
            points += pointText(point);
        drawing += QJsonObject{{"colour", toQString(tintNames[static_cast<std::size_t>(stroke.tint)])},
                               {"points", points}};
    }
    QJsonObject json{{"showsRule", view.showsRule}, {"against", toQString(view.plot.against)}};
    for (const auto& [key, items] : {std::pair("overlays", overlays),
                                     {"graph", graph},
                                     {"breakpoints", breakpoints},
                                     {"drawing", drawing}}) {
        if (!items.isEmpty())
            json[key] = items;
    }
    if (hasGuess(view.guess))
        json["guess"] = guessJson(view.guess);
    if (view.window)
        json["window"] =
            QJsonObject{{"corner", pointText(view.window->corner)}, {"size", pointText(view.window->size)}};
    return json;
}

StepView viewFrom(JsonFields fields) {
    StepView view{.plot = {fields.strings("graph"), fields.string("against")},
                  .showsRule = fields.flag("showsRule")};
    for (const std::string& name : fields.strings("overlays"))
        view.overlays.insert(namedIn<Overlay>(overlayNames, name, fields, "overlays"));
    for (const double line : fields.numbers("breakpoints"))
        view.breakpoints.insert(static_cast<int>(std::clamp(line, 1.0, 1e6)));
    for (JsonFields& saved : fields.objects("drawing")) {
        Stroke& stroke = view.drawing.emplace_back();
        stroke.tint = namedIn<Tint>(tintNames, saved.string("colour"), saved, "colour");
        const std::vector<double> numbers = saved.numbers("points");
        for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
            stroke.points.push_back({numbers[i], numbers[i + 1]});
    }
    if (fields.has("guess"))
        view.guess = guessFrom(fields.object("guess"));
    if (fields.has("window")) {
        JsonFields window = fields.object("window");
        view.window = Box{window.point("corner"), window.point("size")};
        if (std::min(view.window->size.x, view.window->size.y) <= 0)
            fields.refuse("window");
    }
    return view;
}

} // namespace

QJsonObject stepToJson(const StepState& state) {
    const Activity& activity = state.activity;
    const rule::Setup& setup = activity.setup();
    const RunContext context{activity.sharedLesson(), activity.program(), activity.lines()};
    QJsonObject json{{"id", toQString(activity.step().id)},
                     {"rule", textJson(activity.text())},
                     {"seed", QString::number(setup.seed)},
                     {"size", pointText(setup.size)},
                     {"input", inputText(setup.input)},
                     {"playing", state.playing},
                     {"view", viewJson(state.view)},
                     {"run", runToJson(activity.run(), activity.run().frame(), context)}};
    if (activity.text() != activity.program()->source)
        json["lastGoodRule"] = textJson(activity.program()->source);
    if (!setup.overrides.empty())
        json["values"] = valuesJson(setup.overrides);
    if (activity.lesson().scene != SceneKind::Stage || !activity.lines()->empty())
        json["lines"] = linesJson(*activity.lines());
    // An exercise makes its own ghost.
    if (const std::optional<Run>& ghost = activity.ghost(); ghost && !activity.lesson().isExercise())
        json["ghost"] = runToJson(*ghost, ghost->lastFrame(), context);
    return json;
}

int stepNumberIn(JsonFields& fields, const QString& key, const Lesson& lesson) {
    const auto step = std::ranges::find(lesson.steps, fields.string(key), &Step::id);
    if (step == lesson.steps.end())
        fields.refuse(key);
    return step == lesson.steps.end() ? 0 : static_cast<int>(step - lesson.steps.begin());
}

std::optional<StepState> stepFromJson(JsonFields& fields, const SharedLesson& lesson) {
    const int number = stepNumberIn(fields, "id", *lesson);
    const RunContext context{lesson,
                             programFromJson(fields, fields.has("lastGoodRule") ? "lastGoodRule" : "rule"),
                             fields.has("lines") ? fields.lines("lines") : std::make_shared<const Lines>()};
    const rule::Setup setup{fields.point("size"), fields.bits("seed"), fields.values("values"), context.lines,
                            fields.input("input")};
    if (std::min(setup.size.x, setup.size.y) <= 0)
        fields.refuse("size");
    std::optional<Run> run = runFromJson(fields.object("run"), context);
    if (!run)
        return std::nullopt;
    Result<StepState> state = openStep(lesson, number, {.performsOpening = false});
    if (!state) {
        fields.refuse(state.problem());
        return std::nullopt;
    }
    state->activity.resume(std::move(*run), context.program, fields.text("rule"), setup);
    if (fields.has("ghost"))
        state->activity.setGhost(runFromJson(fields.object("ghost"), context));
    state->view = viewFrom(fields.object("view"));
    state->playing = fields.flag("playing");
    return fields.failed() ? std::nullopt : std::optional(std::move(*state));
}

bool isTouched(const StepState& state) {
    const Activity& activity = state.activity;
    const Step& step = activity.step();
    const StepView& view = state.view;
    const Run& run = activity.run();
    if (activity.text() != activity.originalText() || *activity.lines() != *step.lines ||
        hasGuess(view.guess) || !view.drawing.empty() || !view.breakpoints.empty() || view.window ||
        view.overlays != step.overlays || view.plot != step.plot || activity.ghost())
        return true;
    for (int frame = run.firstFrame(); frame <= run.lastFrame(); ++frame) {
        if (run.moment(frame).changed)
            return true;
    }
    // A dragged handle leaves its mark only in the state, and a saved file keeps no changes from before it.
    const Result<rule::Machine> fresh = rule::Machine::start(activity.program(), activity.setup());
    return run.firstFrame() > 0 || !fresh || fresh->snapshot() != run.machineAt(0).snapshot();
}

} // namespace motionlab
