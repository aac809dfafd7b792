#include "ui/session/files/plan.h"

#include "ui/session/files/json_fields.h"
#include "ui/session/files/saved_work.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/session/text/text_file.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace motionlab {
namespace {

class PlanFile {
    Q_DECLARE_TR_FUNCTIONS(PlanFile)

public:
    static Result<Plan> parse(const QString& text) {
        const Result<QJsonObject> json = parseDocument(text, format, planVersion);
        if (!json)
            return json.problem();
        std::optional<Problem> problem;
        JsonFields fields(*json, problem);
        Plan plan{.title = wording(*json, "title", fields)};
        plan.minutes = minutes(fields, plan.minutes);
        if (!json->value("items").isArray())
            fields.refuse("items");
        if (problem)
            return *problem;
        const QJsonArray items = json->value("items").toArray();
        if (items.size() > mostPlanItems)
            return problemFromText(tr("A plan can hold at most %1 items.").arg(mostPlanItems));
        for (const auto& each : items) {
            Result<PlanItem> read = item(each.toObject());
            if (!read)
                return problemFromText(
                    tr("Item %1: %2").arg(plan.items.size() + 1).arg(describe(read.problem())));
            plan.items.push_back(std::move(*read));
        }
        return plan;
    }

    static QJsonObject toJson(const Plan& plan) {
        QJsonArray items;
        for (const PlanItem& each : plan.items)
            items += toJson(each);
        return {{"format", format},
                {"version", planVersion},
                {"title", toJson(plan.title)},
                {"minutes", plan.minutes},
                {"items", items}};
    }

private:
    static constexpr const char* format = "motionlab-plan";

    static Wording wording(const QJsonObject& json, const QString& key, JsonFields& fields) {
        if (!json.value(key).isObject())
            return Wording::typed(fields.has(key) ? toQString(fields.string(key)) : QString());
        Wording read;
        JsonFields versions = fields.object(key);
        for (const QString& code : versions.keys())
            read.versions[code] = toQString(versions.string(code));
        return read;
    }

    static int minutes(JsonFields& fields, int usual) {
        const int given = fields.has("minutes") ? fields.whole("minutes") : usual;
        if (given > mostPlanMinutes)
            fields.refuse(problemFromText(tr("“minutes” can be at most %1.").arg(mostPlanMinutes)));
        return given;
    }

    static Result<PlanItem> item(const QJsonObject& json) {
        std::optional<Problem> problem;
        JsonFields fields(json, problem);
        Result<PlanItem> read =
            fields.has("setUp") ? setUpIn(json.value("setUp").toObject()) : lessonIn(fields);
        if (read) {
            read->minutes = minutes(fields, read->minutes);
            read->note = wording(json, "note", fields);
        }
        if (problem)
            return *problem;
        return read;
    }

    static Result<PlanItem> setUpIn(const QJsonObject& json) {
        Result<Workspace> work = workFromJson(json);
        if (!work)
            return work.problem();
        const Activity& activity = currentStep(*work).activity;
        PlanItem read = lessonItem(activity.sharedLesson(), activity.stepNumber());
        read.setUp = json;
        return read;
    }

    static Result<SharedLesson> ownLesson(const std::string& id, JsonFields saved) {
        LessonFiles files;
        for (const QString& name : saved.keys())
            files.emplace(name.toStdString(), saved.text(name));
        return readLesson(id, "./" + id, std::move(files));
    }

    static Result<PlanItem> lessonIn(JsonFields& fields) {
        const std::string id = fields.string("lesson");
        const Result<SharedLesson> lesson =
            fields.has("files") ? ownLesson(id, fields.object("files")) : builtInLesson(toQString(id));
        if (!lesson)
            return lesson.problem();
        if (!fields.has("step"))
            return lessonItem(*lesson);
        const std::string step = fields.string("step");
        QStringList ids;
        for (int number = 1; number <= (*lesson)->stepCount(); ++number) {
            if ((*lesson)->steps[number].id == step)
                return lessonItem(*lesson, number);
            ids += toQString((*lesson)->steps[number].id);
        }
        return problemFromText(tr("The lesson “%1” has no step “%2”. Its steps are: %3.")
                                   .arg(toQString(id), toQString(step), ids.join(", ")));
    }

    static QJsonValue toJson(const Wording& words) {
        if (words == Wording::typed(words.text()))
            return words.text();
        QJsonObject versions;
        for (const auto& [code, text] : words.versions)
            versions[code] = text;
        return versions;
    }

    static QJsonObject toJson(const PlanItem& item) {
        QJsonObject json{{"minutes", item.minutes}, {"note", toJson(item.note)}};
        if (item.isSetUp()) {
            json["setUp"] = item.setUp;
            return json;
        }
        json["lesson"] = toQString(item.lesson->id);
        if (item.step > 0)
            json["step"] = toQString(item.lesson->steps[item.step].id);
        // A lesson of the teacher's own travels in the plan, which then opens on any computer.
        if (!isBuiltIn(*item.lesson)) {
            QJsonObject files;
            for (const auto& [name, text] : item.lesson->files)
                files[toQString(name)] = textJson(text);
            json["files"] = files;
        }
        return json;
    }
};

std::vector<Plan> readBuiltInPlans() {
    std::vector<Plan> plans;
    for (const QFileInfo& file : QDir(":/plans").entryInfoList(QDir::Files, QDir::Name)) {
        if (Result<Plan> plan = readPlan(file.filePath()))
            plans.push_back(std::move(*plan));
        else
            qWarning("%s", qUtf8Printable(describe(plan.problem())));
    }
    return plans;
}

} // namespace

Wording Wording::typed(const QString& text) {
    Wording words;
    if (!text.isEmpty())
        words.versions[QString()] = text;
    return words;
}

QString Wording::text() const {
    const auto found = versions.find(languageCode(language()));
    return found != versions.end() ? found->second : versions.empty() ? QString() : versions.begin()->second;
}

int Plan::plannedMinutes() const {
    int total = 0;
    for (const PlanItem& item : items)
        total += item.minutes;
    return total;
}

PlanItem lessonItem(const SharedLesson& lesson, int step) {
    const int minutes =
        step > 0 ? qRound(static_cast<double>(lesson->minutes) / lesson->stepCount()) : lesson->minutes;
    return {.lesson = lesson, .step = step, .minutes = std::clamp(minutes, 1, mostPlanMinutes)};
}

PlanItem setUpItem(const StepState& state) {
    PlanItem item = lessonItem(state.activity.sharedLesson(), state.activity.stepNumber());
    item.setUp = setUpToJson(state);
    return item;
}

QString titleOf(const PlanItem& item) {
    const Lesson& lesson = *item.lesson;
    const QString step =
        item.step > 0 ? toQString(textOf(lesson).passage(lesson.steps[item.step].id).title) : QString();
    if (step.isEmpty() || step == titleOf(lesson))
        return titleOf(lesson);
    return QCoreApplication::translate("PlanFile", "%1: %2").arg(titleOf(lesson), step);
}

Result<std::vector<StepState>> statesOf(const PlanItem& item) {
    std::vector<StepState> states;
    if (item.isSetUp()) {
        Result<Workspace> work = workFromJson(item.setUp);
        if (!work)
            return work.problem();
        states.push_back(std::move(currentStep(*work)));
        return states;
    }
    for (int step = item.firstStep(); step <= item.lastStep(); ++step) {
        Result<StepState> state = openStep(item.lesson, step);
        if (!state)
            return state.problem();
        states.push_back(std::move(*state));
    }
    return states;
}

Result<Plan> parsePlan(const QString& text) {
    return PlanFile::parse(text);
}

Result<Plan> readPlan(const QString& path) {
    const Result<QString> text = readTextFile(path, largestSavedFile);
    if (!text)
        return text.problem();
    Result<Plan> plan = parsePlan(*text);
    if (!plan)
        return Problem{plan.problem().message, plan.problem().place, path.toStdString()};
    return plan;
}

std::optional<Problem> writePlan(const QString& path, const Plan& plan) {
    return writeDocument(path, PlanFile::toJson(plan));
}

const std::vector<Plan>& builtInPlans() {
    static const std::vector<Plan> plans = readBuiltInPlans();
    return plans;
}

} // namespace motionlab
