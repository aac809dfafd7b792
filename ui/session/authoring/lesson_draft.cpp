#include "ui/session/authoring/lesson_draft.h"

#include "core/math/line_detail.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"
#include "ui/session/files/json_fields.h"
#include "ui/session/player/lesson_files.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/sketches/sketch_files.h"
#include "ui/session/tables/figure_table.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace motionlab {
namespace {

struct Draft {
    Q_DECLARE_TR_FUNCTIONS(Draft)
};

std::string lineEntry(const Line& line) {
    return numbersText(std::array{line.a.x, line.a.y, line.b.x, line.b.y}).toStdString() + ' ' +
           std::array{"segment", "ray", "line"}[static_cast<std::size_t>(line.kind)] + ' ' +
           toQString(line.name).remove('#').remove(';').simplified().toStdString();
}

std::string joinedWords(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words)
        text += (text.empty() ? "" : " ") + word;
    return text;
}

std::vector<std::string> unlessEmpty(const std::string& value) {
    return value.empty() ? std::vector<std::string>() : std::vector{value};
}

bool isSolvedOnStage(const Section& step) {
    return step.value("solve").find("-solved.") != std::string::npos;
}

const SketchWork* stepSketchOf(const Player& player) {
    return findStepSketch(player.workspace().sketchbook, player.lesson(), player.activity().stepNumber());
}

// Verifying speaks of the files. Here the author has a form.
QString wordsForMissing(const std::string& field) {
    return field == "question"  ? Draft::tr("Write the question.")
           : field == "choices" ? Draft::tr("Write at least two choices.")
           : field == "reason"  ? Draft::tr("Say why.")
           : field == "try"     ? Draft::tr("Say what to do.")
           : field == "text"    ? Draft::tr("Write a sentence or two.")
                                : QString();
}

} // namespace

std::vector<std::string> LessonDraft::stepIds() const {
    std::vector<std::string> ids;
    for (const Section& each : sectionsIn(files)) {
        if (each.kind == "step")
            ids.push_back(each.id);
    }
    return ids;
}

std::string LessonDraft::wordsFile() const {
    const std::string own = languageCode(language()).toStdString() + ".md";
    return files.contains(own) ? own : files.contains("ja.md") ? "ja.md" : "en.md";
}

LessonText LessonDraft::words() const {
    const Result<LessonText> text = parseLessonText(files.at(wordsFile()), stepIds());
    return text ? *text : LessonText();
}

void LessonDraft::setTitle(const QString& title) {
    motionlab::setTitle(
        files[wordsFile()],
        (title.simplified().isEmpty() ? Draft::tr("My lesson") : title.simplified()).toStdString());
}

void LessonDraft::setStepTitle(const QString& title) {
    const QString written = title.simplified().isEmpty() ? Draft::tr("New step") : title.simplified();
    motionlab::setPassage(files[wordsFile()], step, written.toStdString(), passage({}).toStdString());
}

QString LessonDraft::passage(const std::string& part) const {
    return toQString(words().passage(keyOf(part)).markdown);
}

void LessonDraft::setPassage(const std::string& part, const QString& markdown) {
    motionlab::setPassage(files[wordsFile()], keyOf(part), part.empty() ? words().passage(step).title : "",
                          markdown.toStdString());
}

QStringList LessonDraft::items(const std::string& part) const {
    QStringList all;
    for (const std::string& item : words().items(keyOf(part)))
        all += toQString(item);
    return all;
}

void LessonDraft::setItems(const std::string& part, const QStringList& items) {
    QString list;
    for (const QString& item : items)
        list += item.trimmed().isEmpty() ? QString() : "- " + item.trimmed() + '\n';
    setPassage(part, list);
}

std::vector<std::string> LessonDraft::values(std::string_view key) const {
    std::vector<std::string> all;
    std::ranges::transform(section().all(key), std::back_inserter(all), &Entry::value);
    return all;
}

void LessonDraft::set(std::string_view key, const std::vector<std::string>& values) {
    setEntries(files, {"step", step}, key, values);
}

LessonDraft::Task LessonDraft::task() const {
    const Section keys = section();
    if (keys.find("marker"))
        return Task::Place;
    if (keys.find("answer"))
        return keys.find("predict") || keys.find("choice") ? Task::Prediction : Task::Question;
    return keys.find("goal") ? Task::Goal : Task::None;
}

void LessonDraft::setTask(Task task) {
    const bool keepsChoices =
        section().find("choices") && (task == Task::Question || task == Task::Prediction);
    for (const std::string& key : taskKeys) {
        if (!keepsChoices || (key != "choices" && key != "answer"))
            set(key, {});
    }
    // The other words stay, for a change of mind.
    setPassage("wrong", {});
    if (task == Task::Place) {
        set("marker", {sectionIn(files, "body", {}).value("at", "vec(0, 0)")});
        setItems("choices", {});
    }
    if (task == Task::Prediction || task == Task::Place)
        set("predict", {"run 30"});
    if (!keepsChoices && (task == Task::Question || task == Task::Prediction))
        setChoices(items("choices"), 0);
    if (task == Task::Goal)
        setGoals({});
}

void LessonDraft::setChoices(const QStringList& choices, int answer) {
    const auto isWritten = [](const QString& choice) { return !choice.trimmed().isEmpty(); };
    const auto count = std::max<qsizetype>(2, std::ranges::count_if(choices, isWritten));
    const auto before = std::ranges::count_if(choices.mid(0, answer), isWritten);
    setItems("choices", choices);
    const qsizetype formulas = std::ssize(section().all("choice"));
    if (formulas == 0 && section().value("choices") != std::to_string(count)) {
        set("choices", {std::to_string(count)});
        set("order", {});
    }
    set("answer", {std::to_string(std::min(before + 1, formulas > 0 ? formulas : count))});
}

void LessonDraft::setGoals(const QStringList& conditions) {
    // As at school, where one sign is enough.
    static const QRegularExpression loneEquals("(?<![=<>!])=(?![=>])");
    std::vector<std::string> goals;
    for (const QString& condition : conditions) {
        if (QString goal = toQString(foldWidth(condition.toStdString())).simplified(); !goal.isEmpty())
            goals.push_back(goal.replace(loneEquals, "==").toStdString());
    }
    set("goal", goals.empty() ? std::vector<std::string>{"false"} : goals);
    // One that was taken from the stage was for the goal as it was.
    if (isSolvedOnStage(section()))
        set("solve", {});
}

QString LessonDraft::addPicture(const QByteArray& png) {
    std::string name;
    for (int number = 1; name.empty() || files.contains(name); ++number)
        name = "picture-" + std::to_string(number) + ".png";
    files[name] = asLessonFile(name, png);
    return "![](" + toQString(name) + ')';
}

std::string LessonDraft::ownFile(std::string_view key, const std::string& ending) const {
    const std::string now = section().value(key);
    int users = 0;
    for (const Section& each : sectionsIn(files))
        users += static_cast<int>(std::ranges::count_if(
            each.entries, [&](const Entry& entry) { return entry.value.find(now) != std::string::npos; }));
    std::string name = now.empty() || now == mainRuleFile || users > 1 ? "" : now;
    for (int number = 1; name.empty() || (name != now && files.contains(name)); ++number)
        name = step + (number > 1 ? '-' + std::to_string(number) : "") + ending;
    return name;
}

// So that a goal can say A.x > 3.
void LessonDraft::definePoints(const Lines& lines) {
    static const QRegularExpression plainName("^[A-Z][0-9]*$");
    constexpr std::size_t mostDefined = 60;
    for (std::size_t end = 0; end < 2 * std::min(lines.size(), mostDefined); ++end) {
        const std::string& name = detailOf(lines[end / 2]).ends[end % 2].name;
        if (toQString(name).contains(plainName) && !sectionIn(files, "define", {}).find(name))
            setEntries(files, {"define"}, name,
                       {"lines[" + std::to_string(end / 2) + (end % 2 == 0 ? "].a" : "].b")});
    }
}

void LessonDraft::startAsOnStage(const Player& player) {
    const Activity& activity = player.activity();
    const StepView& view = player.view();
    const auto keep = [this](std::string_view key, const std::string& ending, const std::string& text) {
        const std::string name = ownFile(key, ending);
        files[name] = text;
        set(key, {name});
    };
    if (const SketchWork* sketch = stepSketchOf(player))
        return keep("sketch", endingOf(sketch->source.dialect).toStdString(),
                    wholeCode(sketch->source).toStdString());
    if (files[section().value("rule", mainRuleFile)] != activity.program()->source)
        keep("rule", ".js", activity.program()->source);
    set("set", {});
    std::vector<std::string> entries;
    if (activity.lesson().constructs) {
        keep("figure", ".csv", writeFigure(*activity.lines()).toStdString());
        definePoints(*activity.lines());
    } else {
        std::ranges::transform(*activity.lines(), std::back_inserter(entries), lineEntry);
    }
    set("line", entries);
    if (const std::optional<Box>& box = view.window)
        set("view",
            {numbersText(std::array{box->corner.x, box->corner.y, box->size.x, box->size.y}).toStdString()});
    entries.clear();
    for (const Overlay overlay : view.overlays)
        entries.emplace_back(overlayNames[static_cast<std::size_t>(overlay)]);
    set("overlays", unlessEmpty(joinedWords(entries)));
    set("graph",
        unlessEmpty(joinedWords(view.plot.names) + (view.plot.against.empty() || view.plot.names.empty()
                                                        ? ""
                                                        : " against " + view.plot.against)));
    if (view.showsRule != activity.step().showsRule)
        set("code", unlessEmpty(view.showsRule ? "" : "hidden"));
    if (player.state().hasOwnRule() &&
        std::ranges::count(activity.text(), '\n') != std::ranges::count(activity.originalText(), '\n'))
        set("focus", {});
}

void LessonDraft::solveAsOnStage(const Player& player) {
    const Activity& activity = player.activity();
    const SketchWork* sketch = stepSketchOf(player);
    const std::string name =
        step + "-solved" + (sketch ? endingOf(sketch->source.dialect).toStdString() : ".js");
    files[name] = sketch ? wholeCode(sketch->source).toStdString() : activity.program()->source;
    std::vector<std::string> script{"rule " + name + "; reset"};
    for (std::size_t line = 0; player.state().hasOwnLines() && line < activity.lines()->size(); ++line)
        script.push_back("line " + std::to_string(line + 1) + ' ' + lineEntry(activity.lines()->at(line)));
    script.push_back("run " +
                     std::to_string(sketch ? 600 : std::clamp(activity.run().frame() + 1, 300, 3000)));
    set("solve", script);
}

LessonDraft::Finding LessonDraft::findingOf(const Problem& problem) const {
    const Message& message = problem.message;
    const QString file = toQString(problem.file).section('/', -1);
    Finding finding{.text = translated(message)};
    if (message.pattern == "Step “%1” needs “%2”." && file == toQString(wordsFile())) {
        const std::vector<std::string> heading = motionlab::words(message.arguments[1]);
        finding = {message.arguments[0], heading[0] == "##" ? "text" : heading[1], finding.text};
        const bool isMiscounted = words().items(finding.step + '/' + finding.field).size() > 1;
        if (!wordsForMissing(finding.field).isEmpty() && !isMiscounted)
            finding.text = wordsForMissing(finding.field);
        return finding;
    }
    for (const Section& each :
         file == toQString(descriptionFile) ? sectionsIn(files) : std::vector<Section>()) {
        const auto entry = std::ranges::find(each.entries, problem.place.line, &Entry::line);
        if (each.kind == "step" && (entry != each.entries.end() || each.line == problem.place.line))
            finding = {each.id, entry == each.entries.end() ? "" : entry->key, finding.text};
    }
    if (finding.step.empty())
        finding.text = describe(inFile(problem, file));
    const Section keys = sectionIn(files, "step", finding.step);
    finding.wantsSolving =
        finding.field == "goal" && !isSolvedOnStage(keys) && message.pattern.starts_with("The “solve”");
    if (finding.wantsSolving)
        finding.text =
            keys.value("goal") == "false"
                ? Draft::tr("Write a condition, like the example.")
                : Draft::tr(
                      "Now reach the goal once yourself, as a student would, to show that it can be done.");
    return finding;
}

bool differsFromStart(const Player& player) {
    if (const SketchWork* sketch = stepSketchOf(player))
        return sketch->source != sketchOfStep(player.lesson(), player.activity().stepNumber()).source;
    const StepState& state = player.state();
    const Step& step = player.step();
    return state.hasOwnRule() || state.hasOwnLines() || state.view.overlays != step.overlays ||
           state.view.plot != step.plot || state.view.showsRule != step.showsRule || state.view.window;
}

} // namespace motionlab
