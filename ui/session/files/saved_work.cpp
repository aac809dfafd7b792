#include "ui/session/files/saved_work.h"

#include "core/math/construction.h"
#include "ui/session/files/migration.h"
#include "ui/session/files/saved_sketches.h"
#include "ui/session/files/saved_step.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/lesson_files.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>

namespace motionlab {
namespace {

QJsonObject lessonJson(const Lesson& lesson, int step, const QJsonArray& steps) {
    QJsonObject json{{"step", toQString(lesson.steps[step].id)}, {"steps", steps}};
    addLessonJson(json, "id", lesson);
    return json;
}

QJsonObject workJson(const std::string& current, const QJsonArray& lessons) {
    // Only sketches need version 3.
    QJsonObject json = emptyDocument({workFormat.name, 2});
    json["current"] = toQString(current);
    json["lessons"] = lessons;
    return json;
}

std::optional<LessonState> lessonStateFrom(JsonFields& fields) {
    fields.setPart(fields.json().value("id").toString());
    const Result<SharedLesson> lesson = lessonFromJson(fields, "id");
    if (!lesson) {
        fields.refuse(lesson.problem());
        return std::nullopt;
    }
    LessonState state{*lesson, std::max(stepNumberIn(fields, "step", **lesson), 1)};
    for (JsonFields& saved : fields.objects("steps")) {
        if (std::optional<StepState> step = stepFromJson(saved, *lesson)) {
            const int number = step->activity.stepNumber();
            state.steps.insert_or_assign(number, std::move(*step));
        }
    }
    return state;
}

bool opensWhereLeft(LessonState& state) {
    if (state.steps.contains(state.step))
        return true;
    Result<StepState> fresh = openStep(state.lesson, state.step);
    return fresh && state.steps.emplace(state.step, std::move(*fresh)).second;
}

// These say how much room something takes in a file at the most. A line end costs an item and its indent.
qint64 roomFor(std::string_view text) {
    qint64 bytes = 0;
    for (const unsigned char byte : text)
        bytes += byte < ' ' ? 48 : byte == '"' || byte == '\\' ? 4 : 1;
    return bytes;
}

qint64 roomFor(const Lines& lines) {
    qint64 bytes = 0;
    for (const Line& line : lines) {
        bytes += 144 + roomFor(line.name) + roomFor(detailOf(line).typed);
        for (int end = 0; line.detail && end < 2; ++end) {
            const LineEnd& point = line.detail->ends[end];
            // A tied point's digits change with every drag.
            bytes += 64 + roomFor(point.name) +
                     (!point.tie.isFree() ? 6 * mostExactDigits
                      : point.exact       ? 2 * (point.exact->x.digits() + point.exact->y.digits())
                                          : 0);
        }
    }
    return bytes;
}

qint64 roomFor(const Lesson& lesson) {
    qint64 bytes = 0;
    for (auto file = lesson.files.begin(); !isBuiltIn(lesson) && file != lesson.files.end(); ++file)
        bytes += roomFor(file->second);
    return bytes;
}

qint64 roomFor(const SketchWork& work) {
    qint64 bytes = 0;
    for (const sketch::SourceFile& file : work.source.files)
        bytes += roomFor(file.text);
    for (const auto& file : work.data)
        bytes += std::ssize(file.second) / 3 * 4;
    return bytes;
}

std::optional<Problem> lackOfRoom(const Workspace& workspace, qint64 bytes) {
    // The rest of a file is for rules, drawings and plans.
    constexpr qint64 room = largestSavedFile / 8 * 7;
    for (const auto& [id, lesson] : workspace.lessons) {
        bytes += roomFor(*lesson.lesson);
        for (const auto& [number, step] : lesson.steps)
            bytes += roomFor(*step.activity.lines());
    }
    for (const SketchWork& work : workspace.sketchbook.sketches)
        bytes += roomFor(work);
    if (bytes <= room)
        return std::nullopt;
    return problemFromText(
        QCoreApplication::translate(
            "SavedWork",
            "With this, your work would be too large to save. The lines of all steps, your own lessons and your sketches can take %1 MiB together.")
            .arg(room >> 20));
}

} // namespace

QJsonObject workToJson(const Workspace& workspace, bool withRuns) {
    QJsonArray lessons;
    for (const auto& [id, state] : workspace.lessons) {
        if (state.isGuest || (isDeletedBoard(state) && id != workspace.current))
            continue;
        QJsonArray steps;
        for (const auto& [number, step] : state.steps) {
            if ((id == workspace.current && number == state.step) || step.isTouched())
                steps += stepToJson(step, withRuns);
        }
        lessons += lessonJson(*state.lesson, state.step, steps);
    }
    QJsonArray done;
    for (const std::string& key : workspace.done)
        done += toQString(key);
    QJsonObject json = workJson(workspace.current, lessons);
    json["done"] = done;
    if (!workspace.lastBoard.empty())
        json["board"] = toQString(workspace.lastBoard);
    QJsonObject efforts;
    for (const auto& [key, effort] : workspace.efforts)
        efforts[toQString(key)] = effortJson(effort);
    if (!efforts.isEmpty())
        json["efforts"] = efforts;
    if (!workspace.student.empty())
        json["student"] = toQString(workspace.student);
    addSketchesJson(json, workspace.sketchbook);
    return json;
}

QJsonObject setUpToJson(const StepState& state) {
    const Lesson& lesson = state.activity.lesson();
    return workJson(lesson.id, {lessonJson(lesson, state.activity.stepNumber(), {stepToJson(state, true)})});
}

Result<QByteArray> workBytes(const Workspace& workspace, const QJsonObject& more) {
    const auto bytes = [&](bool withRuns) {
        QJsonObject json = workToJson(workspace, withRuns);
        for (const QString& key : more.keys())
            json[key] = more[key];
        return documentBytes(json);
    };
    const Result<QByteArray> whole = bytes(true);
    return whole ? whole : bytes(false);
}

Result<Workspace> workFromJson(const QJsonObject& json, Damage& damage) {
    JsonFields fields(migratedWork(json), damage);
    if (fields.has("sketches") && !fields.has("lessons")) {
        const SharedLesson first = courseContents().front().lesson();
        Workspace onlySketches{
            .lessons = {{first->id, {first}}}, .current = first->id, .sketchbook = sketchesFromJson(fields)};
        opensWhereLeft(onlySketches.lessons.at(first->id));
        return onlySketches;
    }
    Workspace workspace{.current = fields.string("current"),
                        .lastBoard = fields.ifWhole("board", &JsonFields::string).value_or(""),
                        .sketchbook = sketchesFromJson(fields),
                        .student = fields.ifWhole("student", &JsonFields::string).value_or("")};
    if (std::optional<JsonFields> efforts = fields.ifWhole("efforts", &JsonFields::object)) {
        for (const QString& key : efforts->keys())
            workspace.efforts[key.toStdString()] = effortFrom(efforts->object(key));
    }
    for (JsonFields& saved : fields.objects("lessons")) {
        if (std::optional<LessonState> lesson = lessonStateFrom(saved)) {
            const std::string id = lesson->lesson->id;
            workspace.lessons.insert_or_assign(id, std::move(*lesson));
        }
    }
    for (std::string& key : fields.strings("done"))
        workspace.done.insert(std::move(key));

    const auto current = workspace.lessons.find(workspace.current);
    if (current != workspace.lessons.end() && opensWhereLeft(current->second))
        return workspace;
    fields.refuse("current");
    for (auto& [id, lesson] : workspace.lessons) {
        workspace.current = id;
        if (opensWhereLeft(lesson))
            return workspace;
    }
    return problemFromText(damage.messages.constFirst());
}

Result<Workspace> readWork(const File& file, Damage& damage) {
    const Result<QJsonObject> json = parseDocument(file, {workFormat}, damage);
    Result<Workspace> work = json ? workFromJson(*json, damage) : json.problem();
    if (!work)
        return inFile(work.problem(), file.name);
    return work;
}

void addLessonJson(QJsonObject& json, const QString& idKey, const Lesson& lesson) {
    json[idKey] = toQString(lesson.id);
    if (isBuiltIn(lesson))
        return;
    QJsonObject files;
    for (const auto& [name, text] : lesson.files)
        files[toQString(name)] = textJson(text);
    json["files"] = files;
}

Result<SharedLesson> lessonFromJson(JsonFields& fields, const QString& idKey) {
    const std::string id = fields.string(idKey);
    if (!fields.has("files"))
        return builtInLesson(toQString(id));
    JsonFields saved = fields.object("files");
    LessonFiles files;
    for (const QString& name : saved.keys())
        files.emplace(name.toStdString(), saved.text(name));
    return readOwnLesson(id, "./" + id, std::move(files));
}

std::optional<Problem> lackOfRoom(const Workspace& workspace, const StepState& step, const Lines& lines) {
    const qint64 more = roomFor(lines) - roomFor(*step.activity.lines());
    return more > 0 ? lackOfRoom(workspace, more) : std::nullopt;
}

std::optional<Problem> lackOfRoom(const Workspace& workspace, const Lesson& lesson) {
    const auto known = workspace.lessons.find(lesson.id);
    return lackOfRoom(workspace, roomFor(lesson) -
                                     (known == workspace.lessons.end() ? 0 : roomFor(*known->second.lesson)));
}

std::optional<Problem> lackOfRoom(const Workspace& workspace, const SketchWork& work) {
    return lackOfRoom(workspace, roomFor(work));
}

} // namespace motionlab
