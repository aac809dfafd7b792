#include "ui/session/marking/hand_in.h"

#include "ui/session/files/document.h"
#include "ui/session/files/saved_sketches.h"
#include "ui/session/files/saved_step.h"
#include "ui/session/marking/handed_work.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace motionlab {
namespace {

struct HandIn {
    Q_DECLARE_TR_FUNCTIONS(HandIn)
};

// Marking needs no runs, and no large pictures.
QJsonValue slimmed(const QJsonValue& json) {
    constexpr qsizetype largestPicture = 40'000;
    if (json.isArray()) {
        QJsonArray items;
        for (const auto& item : json.toArray())
            items += slimmed(item);
        return items;
    }
    if (!json.isObject())
        return json;
    QJsonObject object = json.toObject();
    for (const QString& key : object.keys()) {
        if (key == "run" || key == "ghost")
            object.remove(key);
        else if (key.contains('.') && holdsBytes(key.toStdString()) &&
                 object.value(key)[0].toString().size() > largestPicture)
            object[key] = QJsonArray();
        else
            object[key] = slimmed(object.value(key));
    }
    return object;
}

// Empty if there is nothing to tell. Drawings, graphs and the like stay with the student.
QJsonObject handedStep(const StepState& state) {
    const QJsonObject whole = stepToJson(state, false);
    QJsonObject step;
    for (const char* key : {"rule", "lastGoodRule", "lines"}) {
        if (whole.contains(key))
            step[key] = whole[key];
    }
    if (state.moved)
        step["moved"] = true;
    QJsonObject view;
    for (const char* key : {"guess", "board"}) {
        if (whole["view"].toObject().contains(key))
            view[key] = whole["view"][key];
    }
    if (!view.isEmpty())
        step["view"] = view;
    if (!step.isEmpty())
        step["id"] = whole["id"];
    return step;
}

class HandInWriter {
public:
    HandInWriter(const Workspace& workspace, const PlanWork& work) : workspace_(workspace), work_(work) {}

    void add(int index, const PlanItem& placed, const Lesson& given) {
        QJsonArray steps;
        for (int step = placed.firstStep(); step <= placed.lastStep(); ++step) {
            const StepState* state = work_(index, step);
            if (const QJsonObject saved = state ? handedStep(*state) : QJsonObject(); !saved.isEmpty())
                steps += saved;
            if (const std::string key = progressKey(given, step); seen_.insert(key).second)
                addProgress(progressKey(*placed.lesson, step), key);
        }
        if (steps.isEmpty())
            return;
        lessons_ += QJsonObject{{"id", toQString(given.id)},
                                {"item", index + 1},
                                {"step", steps.last()[u"id"]},
                                {"steps", steps}};
    }

    [[nodiscard]] QJsonObject json() const {
        QJsonObject json = emptyDocument({workFormat.name, 2});
        json["student"] = toQString(workspace_.student);
        json["lessons"] = lessons_;
        json["done"] = done_;
        json["efforts"] = efforts_;
        addSketchesJson(json, sketches_);
        return json;
    }

private:
    void addProgress(const std::string& here, const std::string& given) {
        if (workspace_.done.contains(here))
            done_ += toQString(given);
        if (const auto effort = workspace_.efforts.find(here); effort != workspace_.efforts.end())
            efforts_[toQString(given)] = effortJson(effort->second);
        for (const SketchWork& work : workspace_.sketchbook.sketches) {
            if (work.task == here && !work.isGuest && !isStepSketchAsGiven(work))
                sketches_.sketches.push_back({.id = work.id, .source = work.source, .task = given});
        }
    }

    const Workspace& workspace_;
    const PlanWork& work_;
    std::set<std::string> seen_;
    QJsonArray lessons_;
    QJsonArray done_;
    QJsonObject efforts_;
    Sketchbook sketches_;
};

QStringList factsOf(const HandedWork& work, const Assignment& task) {
    const QJsonObject saved = work.step(*task.lesson, task.step, task.item);
    const Effort effort = work.effort(task.key());
    QStringList facts;
    const auto addGuess = [&](const QString& words, const Guess& guess) {
        if (task.lesson->steps[task.step].prediction && (guess.choice > 0 || guess.marker))
            facts += words.arg(task.guessText(guess));
    };
    addGuess(HandIn::tr("First guess: %1"), effort.firstGuess.value_or(guessIn(saved)));
    if (const Guess last = guessIn(saved); effort.firstGuess && (last.choice != effort.firstGuess->choice ||
                                                                 last.marker != effort.firstGuess->marker))
        addGuess(HandIn::tr("Last guess: %1"), last);
    if (work.isDone(task.key()))
        facts += HandIn::tr("Done");
    if (saved["moved"].toBool())
        facts += HandIn::tr("You changed the run");
    if (effort.lastMiss)
        facts += HandIn::tr("What was off in your last try");
    facts += effortText(effort);
    for (const char* key : {"rule", "lastGoodRule", "lines"})
        facts += saved[key].toVariant().toStringList().join('\n').trimmed();
    if (const SketchWork* sketch = work.sketch(*task.lesson, task.step))
        facts += toQString(codeOf(*sketch)).trimmed();
    facts.removeAll({});
    return facts;
}

} // namespace

QJsonObject handInJson(const Plan& plan, const Workspace& workspace, const PlanWork& work,
                       const QDateTime& time) {
    const Plan& given = plan.asGiven();
    HandInWriter writer(workspace, work);
    for (int item = 0; item < std::ssize(plan.items); ++item)
        writer.add(item, plan.items[item], *given.items[item].lesson);
    QJsonObject json = writer.json();
    json["handIn"] =
        QJsonObject{{"time", time.toUTC().toString(Qt::ISODateWithMs)}, {"plan", slimmed(planToJson(given))}};
    return json;
}

QString handInName(const Plan& plan, const Workspace& workspace) {
    const QString title = fileStem(plan.title.text()).simplified().left(40);
    return fileStem(toQString(workspace.student)).simplified() + (title.isEmpty() ? "" : " - " + title) +
           ".motion";
}

QString handInText(const QJsonObject& handIn, const Plan& plan) {
    const HandedWork work(handIn);
    const Plan& given = plan.asGiven();
    QStringList parts{HandIn::tr("The name “%1”, the time, and a copy of the homework.").arg(work.student())};
    for (int item = 0; item < std::ssize(given.items); ++item) {
        const PlanItem& planned = given.items[item];
        for (int step = planned.firstStep(); step <= planned.lastStep(); ++step) {
            if (const QStringList facts =
                    factsOf(work, {.lesson = planned.lesson, .step = step, .item = item});
                !facts.isEmpty())
                parts += "■ " + titleOf(lessonItem(planned.lesson, step)) + '\n' + facts.join('\n');
        }
    }
    return parts.join("\n\n");
}

bool isFinished(const Assignment& task, const Workspace& workspace, const PlanWork& work) {
    if (task.kind != Assignment::Kind::Open)
        return workspace.isDone(*task.lesson, task.step);
    if (!task.lesson->steps[task.step].sketchFile.empty()) {
        const SketchWork* sketch = findStepSketch(workspace.sketchbook, *task.lesson, task.step);
        return sketch && !isStepSketchAsGiven(*sketch);
    }
    // A set-up may be only there to be watched.
    const StepState* state = work(task.item, task.step);
    return state && (!task.lesson->isBoard || task.isChangedIn(stepToJson(*state, false)));
}

} // namespace motionlab
