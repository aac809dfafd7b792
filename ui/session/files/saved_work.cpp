#include "ui/session/files/saved_work.h"

#include "ui/session/files/saved_step.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/session/text/text_file.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace motionlab {
namespace {

const QString workFormat = "motionlab";

// Counted without parsing: each key or value follows one of these signs.
bool hasTooManyItems(std::string_view json) {
    qsizetype items = 0;
    bool inString = false;
    for (std::size_t i = 0; i < json.size() && items <= mostSavedItems; ++i) {
        const char sign = json[i];
        if (sign == '\\')
            ++i;
        else if (sign == '"')
            inString = !inString;
        else if (!inString && (sign == ',' || sign == ':' || sign == '[' || sign == '{'))
            ++items;
    }
    return items > mostSavedItems;
}

std::optional<Problem> beyondLimits(const QByteArray& json, const QString& path = {}) {
    if (json.size() <= largestSavedFile &&
        !hasTooManyItems({json.data(), static_cast<std::size_t>(json.size())}))
        return std::nullopt;
    return problemFromText(
        QCoreApplication::translate("SavedWork",
                                    "This is too much for one file. The limit is %1 MiB and %L2 items.")
            .arg(largestSavedFile >> 20)
            .arg(mostSavedItems),
        {}, path);
}

// A lesson of the user's own travels in the file, which then opens on any computer.
QJsonObject lessonJson(const Lesson& lesson, int step, const QJsonArray& steps) {
    QJsonObject json{
        {"id", toQString(lesson.id)}, {"step", toQString(lesson.steps[step].id)}, {"steps", steps}};
    if (isBuiltIn(lesson))
        return json;
    QJsonObject files;
    for (const auto& [name, text] : lesson.files)
        files[toQString(name)] = textJson(text);
    json["files"] = files;
    return json;
}

QJsonObject documentJson(const std::string& current, const QJsonArray& lessons, const QJsonArray& done) {
    return {{"format", workFormat},
            {"version", savedWorkVersion},
            {"current", toQString(current)},
            {"lessons", lessons},
            {"done", done}};
}

Result<SharedLesson> lessonNamedBy(JsonFields& fields) {
    const std::string id = fields.string("id");
    if (!fields.has("files"))
        return builtInLesson(toQString(id));
    JsonFields saved = fields.object("files");
    LessonFiles files;
    for (const QString& name : saved.keys())
        files.emplace(name.toStdString(), saved.text(name));
    return readLesson(id, "./" + id, std::move(files));
}

void readLessonState(JsonFields& fields, Workspace& workspace) {
    const Result<SharedLesson> lesson = lessonNamedBy(fields);
    if (!lesson) {
        fields.refuse(problemFromText(describe(lesson.problem())));
        return;
    }
    LessonState state{*lesson, stepNumberIn(fields, "step", **lesson)};
    for (JsonFields& saved : fields.objects("steps")) {
        if (std::optional<StepState> step = fields.failed() ? std::nullopt : stepFromJson(saved, *lesson)) {
            const int number = step->activity.stepNumber();
            state.steps.insert_or_assign(number, std::move(*step));
        }
    }
    if (!state.steps.contains(state.step))
        fields.refuse("steps");
    workspace.lessons.insert_or_assign((*lesson)->id, std::move(state));
}

} // namespace

QJsonObject workToJson(const Workspace& workspace) {
    QJsonArray lessons;
    for (const auto& [id, state] : workspace.lessons) {
        QJsonArray steps;
        for (const auto& [number, step] : state.steps) {
            if (number == state.step || isTouched(step))
                steps += stepToJson(step);
        }
        lessons += lessonJson(*state.lesson, state.step, steps);
    }
    QJsonArray done;
    for (const std::string& key : workspace.done)
        done += toQString(key);
    return documentJson(workspace.current, lessons, done);
}

QJsonObject setUpToJson(const StepState& state) {
    const Lesson& lesson = state.activity.lesson();
    return documentJson(lesson.id, {lessonJson(lesson, state.activity.stepNumber(), {stepToJson(state)})},
                        {});
}

Result<Workspace> workFromJson(const QJsonObject& json) {
    std::optional<Problem> problem;
    JsonFields fields(json, problem);
    Workspace workspace{.current = fields.string("current")};
    for (JsonFields& lesson : fields.objects("lessons")) {
        if (!fields.failed())
            readLessonState(lesson, workspace);
    }
    for (std::string& key : fields.strings("done"))
        workspace.done.insert(std::move(key));
    if (!workspace.lessons.contains(workspace.current))
        fields.refuse("current");
    if (problem)
        return *problem;
    return workspace;
}

StepState& currentStep(Workspace& workspace) {
    LessonState& lesson = workspace.lessons.at(workspace.current);
    return lesson.steps.at(lesson.step);
}

Result<QJsonObject> parseDocument(const QString& text, const QString& format, int version) {
    const QByteArray bytes = text.toUtf8();
    if (auto problem = beyondLimits(bytes))
        return *problem;
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError && bytes.trimmed().startsWith('{'))
        return problemFromText(
            QCoreApplication::translate("SavedWork", "The file is cut off or damaged here."),
            {static_cast<int>(bytes.left(error.offset).count('\n')) + 1});
    const int written = json.value("version").toInt();
    if (json.value("format").toString() != format || written < 1)
        return problemFromText(
            QCoreApplication::translate("SavedWork", "This is not a file of this kind from Motion Lab."));
    if (written > version)
        return problemFromText(
            QCoreApplication::translate(
                "SavedWork",
                "A newer Motion Lab saved this file (format %1; this one reads up to %2). Update Motion Lab to open it.")
                .arg(written)
                .arg(version));
    return json;
}

std::optional<Problem> writeDocument(const QString& path, const QJsonObject& json) {
    const QByteArray bytes = QJsonDocument(json).toJson();
    const std::optional<Problem> problem = beyondLimits(bytes, path);
    return problem ? problem : writeFile(path, bytes);
}

Result<Workspace> parseWork(const QString& text) {
    const Result<QJsonObject> json = parseDocument(text, workFormat, savedWorkVersion);
    if (!json)
        return json.problem();
    return workFromJson(*json);
}

Result<Workspace> readWork(const QString& path) {
    const Result<QString> text = readTextFile(path, largestSavedFile);
    if (!text)
        return text.problem();
    Result<Workspace> work = parseWork(*text);
    if (!work)
        return Problem{work.problem().message, work.problem().place, path.toStdString()};
    return work;
}

Result<std::string> savedRule(const QString& json, const std::string& lessonId) {
    const Result<QJsonObject> document = parseDocument(json, workFormat, savedWorkVersion);
    if (!document)
        return document.problem();
    // Only the text is read, so that marking neither runs nor depends on the rest of a student's work.
    std::optional<Problem> problem;
    for (JsonFields& lesson : JsonFields(*document, problem).objects("lessons")) {
        for (JsonFields& step :
             lesson.string("id") == lessonId ? lesson.objects("steps") : std::vector<JsonFields>()) {
            std::string text = step.text("rule");
            if (step.string("id") == lesson.string("step") && !problem)
                return text;
        }
    }
    return problem.value_or(
        problemFromText(QCoreApplication::translate("SavedWork", "This saved file holds no work on “%1”.")
                            .arg(toQString(lessonId))));
}

} // namespace motionlab
