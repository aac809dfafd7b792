#include "ui/session/files/plan.h"

#include "ui/session/files/saved_step.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace motionlab {
namespace {

struct PlanFile {
    Q_DECLARE_TR_FUNCTIONS(PlanFile)
};

Wording wordingFrom(JsonFields& fields, const QString& key) {
    if (!fields.json().value(key).isObject())
        return Wording::typed(fields.has(key) ? toQString(fields.string(key)) : QString());
    Wording read;
    JsonFields versions = fields.object(key);
    for (const QString& code : versions.keys())
        read.versions[code] = toQString(versions.string(code));
    return read;
}

int minutesFrom(JsonFields& fields, int usual) {
    const int given = fields.ifWhole("minutes", &JsonFields::whole).value_or(usual);
    if (given <= mostPlanMinutes)
        return given;
    fields.refuse(problemFromText(PlanFile::tr("“minutes” can be at most %1.").arg(mostPlanMinutes)));
    return usual;
}

std::optional<PlanItem> setUpFrom(JsonFields& fields) {
    const QJsonObject json = fields.json().value("setUp").toObject();
    Damage damage;
    Result<Workspace> work = workFromJson(json, damage);
    for (const QString& message : std::as_const(damage.messages))
        fields.refuse(problemFromText(message));
    if (!work)
        return std::nullopt;
    PlanItem item = setUpItem(work->currentStep());
    if (damage.count == 0)
        item.setUp = json;
    return item;
}

std::optional<PlanItem> lessonItemFrom(JsonFields& fields) {
    const Result<SharedLesson> lesson = lessonFromJson(fields, "lesson");
    if (!lesson) {
        fields.refuse(lesson.problem());
        return std::nullopt;
    }
    const int step = fields.has("step") ? stepNumberIn(fields, "step", **lesson) : 0;
    return step > 0 || !fields.has("step") ? std::optional(lessonItem(*lesson, step)) : std::nullopt;
}

QJsonValue wordingJson(const Wording& words) {
    if (words == Wording::typed(words.text()))
        return words.text();
    QJsonObject versions;
    for (const auto& [code, text] : words.versions)
        versions[code] = text;
    return versions;
}

QJsonObject itemJson(const PlanItem& item) {
    QJsonObject json{{"minutes", item.minutes}, {"note", wordingJson(item.note)}};
    if (item.isSetUp()) {
        json["setUp"] = item.setUp;
        return json;
    }
    addLessonJson(json, "lesson", *item.lesson);
    if (item.step > 0)
        json["step"] = toQString(item.lesson->steps[item.step].id);
    return json;
}

std::vector<Plan> readBuiltInPlans() {
    std::vector<Plan> plans;
    for (const QFileInfo& entry : QDir(":/plans").entryInfoList(QDir::Files, QDir::Name)) {
        Damage damage;
        const Result<File> file = readFile(entry.filePath(), largestSavedFile);
        Result<Plan> plan = file ? readPlan(*file, damage) : file.problem();
        if (plan && damage.count == 0)
            plans.push_back(std::move(*plan));
        else
            qWarning("%s", qUtf8Printable(plan ? damage.text() : describe(plan.problem())));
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

Plan withRevised(Plan plan, const SharedLesson& lesson) {
    for (PlanItem& item : plan.items) {
        if (item.lesson->id != lesson->id || item.isSetUp())
            continue;
        const auto step = std::ranges::find(lesson->steps, item.lesson->steps[item.step].id, &Step::id);
        if (step == lesson->steps.end())
            continue;
        item.lesson = lesson;
        item.step = static_cast<int>(step - lesson->steps.begin());
        plan.given.reset();
    }
    return plan;
}

QString titleOf(const PlanItem& item) {
    const Lesson& lesson = *item.lesson;
    if (const QString board = item.setUp["lessons"][0]["steps"][0]["view"]["board"]["title"].toString();
        lesson.isBoard && !board.isEmpty())
        return board;
    const QString step =
        item.step > 0 ? toQString(textOf(lesson).passage(lesson.steps[item.step].id).title) : QString();
    if (step.isEmpty() || step == titleOf(lesson))
        return titleOf(lesson);
    return PlanFile::tr("%1: %2").arg(titleOf(lesson), step);
}

Result<std::vector<StepState>> statesOf(const PlanItem& item) {
    std::vector<StepState> states;
    if (item.isSetUp()) {
        // Any damage was mended when the plan was read.
        Damage damage;
        Result<Workspace> work = workFromJson(item.setUp, damage);
        if (!work)
            return work.problem();
        states.push_back(std::move(work->currentStep()));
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

QJsonObject planToJson(const Plan& plan) {
    QJsonArray items;
    for (const PlanItem& each : plan.items)
        items += itemJson(each);
    // Only homework needs version 3, lest an older release show what is to be kept back.
    QJsonObject json = emptyDocument({planFormat.name, plan.homework ? planFormat.version : 2});
    if (plan.homework)
        json["homework"] = QJsonObject{{"hints", plan.homework->hints}, {"answers", plan.homework->answers}};
    json["title"] = wordingJson(plan.title);
    json["minutes"] = plan.minutes;
    json["items"] = items;
    return json;
}

Result<Plan> planFromJson(const QJsonObject& json, Damage& damage) {
    if (!json.value("items").isArray())
        return problemFromText(PlanFile::tr("This plan has no list of “items”."));
    if (json.value("items").toArray().size() > mostPlanItems)
        return problemFromText(PlanFile::tr("A plan can hold at most %1 items.").arg(mostPlanItems));

    JsonFields fields(json, damage);
    Plan plan{.title = wordingFrom(fields, "title")};
    plan.minutes = minutesFrom(fields, plan.minutes);
    if (std::optional<JsonFields> homework = fields.ifWhole("homework", &JsonFields::object))
        plan.homework = {homework->flag("hints"), homework->flag("answers")};
    int number = 0;
    for (JsonFields& saved : fields.objects("items")) {
        saved.setPart(PlanFile::tr("Item %1").arg(++number));
        std::optional<PlanItem> item = saved.has("setUp") ? setUpFrom(saved) : lessonItemFrom(saved);
        if (!item)
            continue;
        item->minutes = minutesFrom(saved, item->minutes);
        item->note = wordingFrom(saved, "note");
        plan.items.push_back(std::move(*item));
    }
    return plan;
}

Result<Plan> readPlan(const File& file, Damage& damage) {
    const Result<QJsonObject> json = parseDocument(file, {planFormat}, damage);
    const Result<Plan> plan = json ? planFromJson(*json, damage) : json.problem();
    return plan ? plan : inFile(plan.problem(), file.name);
}

const std::vector<Plan>& builtInPlans() {
    static const std::vector<Plan> plans = readBuiltInPlans();
    return plans;
}

Result<Plan> builtInPlan(const QString& id) {
    QStringList ids;
    for (const QFileInfo& entry : QDir(":/plans").entryInfoList(QDir::Files, QDir::Name)) {
        ids += entry.baseName().section('-', 1);
        Damage damage;
        if (id == ids.last() || id == entry.baseName())
            return readPlan(*readFile(entry.filePath(), largestSavedFile), damage);
    }
    return problemFromText(PlanFile::tr("There is no plan “%1”. Name a .motionplan file, or one of: %2.")
                               .arg(id, ids.join(", ")));
}

} // namespace motionlab
