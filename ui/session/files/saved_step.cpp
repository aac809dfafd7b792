#include "ui/session/files/saved_step.h"

#include "ui/session/files/saved_run.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QCryptographicHash>

#include <algorithm>

namespace motionlab {
namespace {

template <typename Enum, std::size_t count>
std::optional<Enum> namedIn(const std::array<std::string_view, count>& names, const std::string& name,
                            JsonFields& fields, const QString& key) {
    const auto found = std::ranges::find(names, name);
    if (found != names.end())
        return static_cast<Enum>(found - names.begin());
    fields.refuse(key);
    return std::nullopt;
}

QJsonObject guessJson(const Guess& guess) {
    QJsonObject json{{"choice", guess.choice}, {"revealed", guess.revealed}};
    if (guess.marker)
        json["marker"] = pointText(*guess.marker);
    if (guess.truth)
        json["truth"] = pointText(*guess.truth);
    return json;
}

Guess guessFrom(JsonFields& view, const QString& key) {
    JsonFields fields = view.object(key);
    return {fields.whole("choice"), fields.ifWhole("marker", &JsonFields::point), fields.flag("revealed"),
            fields.ifWhole("truth", &JsonFields::point)};
}

Box boxFrom(JsonFields& view, const QString& key) {
    JsonFields fields = view.object(key);
    return {fields.point("corner"), fields.size("size")};
}

QJsonObject boardJson(const BoardView& board) {
    return {{"title", toQString(board.title)},
            {"mathsAxes", board.mathsAxes},
            {"algebra", board.algebra},
            {"answers", board.showsAnswers},
            {"grid", board.showsGrid}};
}

BoardView boardFrom(JsonFields& view, const QString& key) {
    JsonFields fields = view.object(key);
    return {fields.string("title"), fields.flag("mathsAxes"), fields.flag("algebra"), fields.flag("answers"),
            fields.flag("grid")};
}

// One for each Stroke::Surface, so that an older release does not put the others on the stage.
constexpr std::array pointKeys{"points", "onPanels", "onText", "onCode"};

Stroke strokeFrom(JsonFields& saved) {
    std::size_t surface = pointKeys.size() - 1;
    while (surface > 0 && !saved.has(pointKeys.at(surface)))
        --surface;
    Stroke stroke{.surface = static_cast<Stroke::Surface>(surface)};
    if (stroke.surface == Stroke::Surface::Code)
        stroke.line = saved.whole("line");
    stroke.tint = namedIn<Tint>(tintNames, saved.string("colour"), saved, "colour").value_or(stroke.tint);
    const std::vector<double> numbers = saved.numbers(pointKeys.at(surface));
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
        stroke.points.push_back({numbers[i], numbers[i + 1]});
    return stroke;
}

QJsonObject viewJson(const StepView& view, const Step& given) {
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
        std::vector<double> numbers;
        for (const Vec2 point : stroke.points)
            numbers.insert(numbers.end(), {point.x, point.y});
        QJsonObject saved{
            {"colour", toQString(tintNames[static_cast<std::size_t>(stroke.tint)])},
            {pointKeys.at(static_cast<std::size_t>(stroke.surface)), QJsonArray{numbersText(numbers)}}};
        if (stroke.surface == Stroke::Surface::Code)
            saved["line"] = stroke.line;
        drawing += saved;
    }
    QJsonObject json;
    if (view.showsRule != given.showsRule)
        json["showsRule"] = view.showsRule;
    if (view.overlays != given.overlays)
        json["overlays"] = overlays;
    if (view.plot != given.plot) {
        json["graph"] = graph;
        json["against"] = toQString(view.plot.against);
    }
    if (!breakpoints.isEmpty())
        json["breakpoints"] = breakpoints;
    if (!drawing.isEmpty())
        json["drawing"] = drawing;
    if (view.guess.isMade())
        json["guess"] = guessJson(view.guess);
    if (view.board != BoardView())
        json["board"] = boardJson(view.board);
    if (view.window)
        json["window"] =
            QJsonObject{{"corner", pointText(view.window->corner)}, {"size", pointText(view.window->size)}};
    return json;
}

void readView(JsonFields fields, StepView& view) {
    view.showsRule = fields.ifWhole("showsRule", &JsonFields::flag).value_or(view.showsRule);
    view.plot.names = fields.ifWhole("graph", &JsonFields::strings).value_or(view.plot.names);
    view.plot.against = fields.ifWhole("against", &JsonFields::string).value_or(view.plot.against);
    if (fields.has("overlays"))
        view.overlays.clear();
    for (const std::string& name : fields.strings("overlays")) {
        if (const auto overlay = namedIn<Overlay>(overlayNames, name, fields, "overlays"))
            view.overlays.insert(*overlay);
    }
    for (const double line : fields.numbers("breakpoints"))
        view.breakpoints.insert(static_cast<int>(std::clamp(line, 1.0, 1e6)));
    for (JsonFields& saved : fields.objects("drawing"))
        view.drawing.push_back(strokeFrom(saved));
    view.guess = fields.ifWhole("guess", guessFrom).value_or(Guess());
    view.window = fields.ifWhole("window", boxFrom);
    view.board = fields.ifWhole("board", boardFrom).value_or(BoardView());
}

QString givenFingerprint(const StepState& state) {
    return fingerprint(textJson(state.givenText)) + ' ' + fingerprint(linesJson(*state.givenLines));
}

// The rule, the lines and the run.
void readActivity(JsonFields& fields, StepState& state) {
    Activity& activity = state.activity;
    const bool hasRule = fields.json().value("rule").isArray();
    const std::string typed = fields.has("rule") ? fields.text("rule") : std::string();
    const std::string text = hasRule ? typed : state.givenText;
    // A text that does not compile is kept all the same, over the lesson's own rule.
    const Result<rule::SharedProgram> good =
        rule::compileSaved(fields.ifWhole("lastGoodRule", &JsonFields::text).value_or(text));
    const RunContext context{activity.sharedLesson(), good ? *good : activity.program(),
                             fields.has("lines") ? fields.lines("lines") : activity.lines()};
    const rule::Setup& usual = activity.setup();
    const rule::Setup setup{fields.ifWhole("size", &JsonFields::size).value_or(usual.size),
                            fields.ifWhole("seed", &JsonFields::bits).value_or(usual.seed),
                            fields.values("values"), context.lines,
                            fields.ifWhole("input", &JsonFields::input).value_or(usual.input)};

    // The run of a rule that has since been corrected would show the old mistake.
    const QString given = givenFingerprint(state);
    const bool isOutdated = !hasRule && fields.json().value("given").toString(given) != given;
    std::optional<Run> run = isOutdated ? std::nullopt : runFromJson(fields, "run", context);
    activity.resume(run.value_or(activity.run()), context.program, text, setup);
    if (!run) {
        activity.restart();
        return;
    }
    activity.setGhost(runFromJson(fields, "ghost", context));
    state.playing = fields.flag("playing");
    state.moved = fields.flag("moved");
}

} // namespace

QString fingerprint(const QJsonArray& text) {
    const QByteArray bytes = QVariant(text.toVariantList()).toStringList().join('\n').toUtf8();
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(12);
}

QJsonObject stepToJson(const StepState& state, bool withRuns) {
    if (state.covered)
        return stepToJson(*state.covered, withRuns);
    const Activity& activity = state.activity;
    const rule::Setup& setup = activity.setup();
    QJsonObject json{{"id", toQString(activity.step().id)}, {"view", viewJson(state.view, activity.step())}};
    if (state.hasOwnRule())
        json["rule"] = textJson(activity.text());
    if (activity.text() != activity.program()->source)
        json["lastGoodRule"] = textJson(activity.program()->source);
    if (state.hasOwnLines())
        json["lines"] = linesJson(*activity.lines());
    if (setup.seed != activity.step().seed)
        json["seed"] = QString::number(setup.seed);
    if (setup.size != activity.lesson().size)
        json["size"] = pointText(setup.size);
    if (setup.input != rule::Input{activity.lesson().size / 2})
        json["input"] = inputText(setup.input);
    if (!setup.overrides.empty())
        json["values"] = valuesJson(setup.overrides);
    if (!withRuns)
        return json;

    const RunContext context{activity.sharedLesson(), activity.program(), activity.lines()};
    json["given"] = givenFingerprint(state);
    json["playing"] = state.playing;
    json["moved"] = state.moved;
    json["run"] = runToJson(activity.run(), activity.run().frame(), context);
    // An exercise makes its own ghost.
    if (const std::optional<Run>& ghost = activity.ghost(); ghost && !activity.lesson().isExercise())
        json["ghost"] = runToJson(*ghost, ghost->lastFrame(), context);
    return json;
}

Guess guessIn(const QJsonObject& step) {
    Damage damage;
    return JsonFields(step["view"].toObject(), damage).ifWhole("guess", guessFrom).value_or(Guess());
}

QJsonObject effortJson(const Effort& effort) {
    QJsonObject json{{"tries", effort.tries}, {"hints", effort.hints}, {"sawAnswer", effort.sawAnswer}};
    if (effort.firstGuess)
        json["firstGuess"] = guessJson(*effort.firstGuess);
    if (effort.lastMiss) {
        QJsonObject values;
        for (const auto& [formula, value] : effort.lastMiss->values)
            values[toQString(formula)] = toQString(rule::sourceText(value));
        json["miss"] = toQString(effort.lastMiss->id);
        json["missValues"] = values;
    }
    return json;
}

Effort effortFrom(JsonFields fields) {
    Effort effort{fields.ifWhole("firstGuess", guessFrom), fields.whole("tries"), fields.whole("hints"),
                  fields.flag("sawAnswer")};
    if (!fields.has("miss"))
        return effort;
    effort.lastMiss = {fields.string("miss")};
    JsonFields values = fields.object("missValues");
    for (const QString& formula : values.keys()) {
        if (const std::optional<rule::Value> value = parseValue(values.string(formula)))
            effort.lastMiss->values[formula.toStdString()] = *value;
    }
    return effort;
}

int stepNumberIn(JsonFields& fields, const QString& key, const Lesson& lesson) {
    const std::string id = fields.string(key);
    const auto step = std::ranges::find(lesson.steps.begin() + 1, lesson.steps.end(), id, &Step::id);
    if (step != lesson.steps.end())
        return static_cast<int>(step - lesson.steps.begin());
    QStringList ids;
    for (int number = 1; number <= lesson.stepCount(); ++number)
        ids += toQString(lesson.steps[number].id);
    fields.refuse(problemFromText(
        QCoreApplication::translate("SavedWork", "The lesson “%1” has no step “%2”. Its steps are: %3.")
            .arg(toQString(lesson.id), toQString(id).left(80), ids.join(", "))));
    return 0;
}

std::optional<StepState> stepFromJson(JsonFields& fields, const SharedLesson& lesson) {
    const int number = stepNumberIn(fields, "id", *lesson);
    if (number == 0)
        return std::nullopt;
    fields.setPart(toQString(progressKey(*lesson, number)));
    Result<StepState> state = openStep(lesson, number);
    // An opening script that does too much must not cost the work on its step.
    if (!state)
        state = openStep(lesson, number, {.performsOpening = false});
    if (!state) {
        fields.refuse(state.problem());
        return std::nullopt;
    }
    readActivity(fields, *state);
    if (fields.has("view"))
        readView(fields.object("view"), state->view);
    return std::move(*state);
}

} // namespace motionlab
