#include "ui/session/marking/marker.h"

#include "core/lesson/reason.h"
#include "ui/session/files/saved_step.h"
#include "ui/session/marking/judgement_text.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace motionlab {
namespace {

class Cells {
    Q_DECLARE_TR_FUNCTIONS(Cells)

public:
    static void markGuess(Cell& cell, const Assignment& task, const Landmarks& landmarks) {
        const Prediction& prediction = task.prediction();
        const Guess given = cell.effort.firstGuess.value_or(guessIn(cell.saved));
        const bool isMarked = prediction.choices.empty();
        // The teacher's own guess may have been saved with a set-up.
        const bool isTeachers =
            !cell.effort.firstGuess && cell.saved.value("view")[u"guess"] == task.setUp["view"]["guess"];
        if (isTeachers ||
            (isMarked ? !given.marker : given.choice < 1 || given.choice > std::ssize(prediction.choices))) {
            if (!isTeachers && (given.revealed || cell.effort.firstGuess))
                cell.detail = tr("Ran it without a guess.");
            return;
        }
        cell.guess = {isMarked ? 0 : given.choice, isMarked ? given.marker : std::nullopt, false,
                      landmarks.truth};
        cell.outcome = cell.guess.isRight(prediction) ? Outcome::Pass : Outcome::Fail;
        cell.detail = tr("Guessed “%1”.").arg(task.guessText(cell.guess));
        if (cell.outcome == Outcome::Pass)
            return;
        const std::string way = wrongWayOf(cell.guess, prediction, landmarks);
        const QString why = plainWords(reasonText(textOf(*task.lesson), way, wrongPassage(task)));
        cell.detail = (cell.detail + ' ' + why).trimmed();
        cell.mistake = toQString(way);
        cell.mistakeWords = !isMarked ? task.guessText(cell.guess)
                            : why.isEmpty()
                                ? tr("marked some other place")
                                : tr("marked near %1: %2").arg(placeOf(way, task, landmarks), why);
    }

    static void markTry(Cell& cell, const Assignment& task, const HandedWork& work) {
        if (work.isDone(task.key())) {
            cell.outcome = Outcome::Pass;
            return;
        }
        if (!cell.code && cell.effort.tries == 0 && !task.isChangedIn(cell.saved, work.tellsOfMoves()))
            return;
        if (cell.saved.contains("lastGoodRule")) {
            const QString typed = cell.saved.value("rule").toVariant().toStringList().join('\n');
            if (const auto program = rule::compile(typed.toStdString()); !program)
                return take(cell, {Outcome::Error, {}, program.problem()}, *task.lesson);
        }
        cell.outcome = Outcome::Fail;
        const std::optional<Reason>& miss = cell.effort.lastMiss;
        cell.detail =
            miss ? plainWords(spellOut(*miss, textOf(*task.lesson), wrongPassage(task))) : QString();
        cell.mistake = cell.detail.isEmpty() ? QString() : toQString(miss->id);
        cell.mistakeWords = cell.detail.isEmpty() ? tr("began, but did not reach the goal")
                                                  : tr("were told: “%1”").arg(cell.detail);
        if (cell.detail.isEmpty())
            cell.detail = tr("Begun, but the goal was not reached.");
    }

    static void markAnswer(Cell& cell, const Mark& mark, const Lesson& lesson) {
        cell.code = mark.answer;
        if (mark.judgement.outcome != Outcome::Untried)
            take(cell, mark.judgement, lesson);
        cell.detail = (cell.detail + ' ' + mark.note).trimmed();
    }

    static QString otherHomework() { return tr("This was handed in for another homework."); }

private:
    static std::string wrongPassage(const Assignment& task) {
        return task.lesson->steps[task.step].id + "/wrong";
    }

    static QString placeOf(const std::string& decoy, const Assignment& task, const Landmarks& landmarks) {
        const std::vector<Slip>& decoys = task.prediction().decoys;
        const Vec2 place = landmarks.decoys.at(std::ranges::find(decoys, decoy, &Slip::id) - decoys.begin())
                               .value_or(Vec2());
        return task.guessText({0, place});
    }

    static void take(Cell& cell, const Judgement& judgement, const Lesson& lesson) {
        cell.outcome = judgement.outcome;
        cell.detail = reasonLine(judgement, lesson);
        if (!judgement.reason) {
            cell.mistake = ':' + outcomeCode(cell.outcome);
            cell.mistakeWords = cell.outcome == Outcome::Error
                                    ? tr("wrote code that does not run")
                                    : tr("left out a name that the exercise needs");
        } else if (!judgement.typedNames.empty()) {
            cell.mistake = ":typed";
            cell.mistakeWords = tr("seem to have typed a number where a name belongs");
        } else {
            cell.mistake = toQString(judgement.reason->id);
            const QString inShort = plainWords(reasonText(textOf(lesson), judgement.reason->id, "mistakes"));
            cell.mistakeWords = inShort.isEmpty() ? tr("were told: “%1”").arg(cell.detail) : inShort;
        }
    }
};

} // namespace

Result<Marker> Marker::of(const Plan& plan) {
    Marker marker;
    marker.title_ = planToJson({.title = plan.title}).value("title");
    marker.assignments_ = assignmentsOf(plan);
    for (const Assignment& each : marker.assignments_) {
        Key& key = marker.keys_.emplace_back();
        if (each.kind == Assignment::Kind::Prediction)
            key.landmarks = landmarksOf(each.lesson, each.step);
        if (each.kind != Assignment::Kind::Exercise)
            continue;
        const Result<Task> task = readTask(each.lesson, each.step);
        if (!task)
            return task.problem();
        key.task = *task;
    }
    return marker;
}

// Bare code can only be for the plan's one exercise, and any file can if the plan has nothing else.
std::optional<std::size_t> Marker::exerciseAnsweredBy(const QString& name) const {
    const QString ending = QFileInfo(name).suffix().toLower();
    const auto isExercise = [](const Key& key) { return key.task.has_value(); };
    if (std::ranges::count_if(keys_, isExercise) != 1 || ending == "motion" ||
        (keys_.size() > 1 && ending != "js" && ending != "pde"))
        return std::nullopt;
    return std::ranges::find_if(keys_, isExercise) - keys_.begin();
}

StudentMarks Marker::mark(const ClassFile& handed) {
    const QFileInfo named(handed.name);
    StudentMarks marks{.name = named.completeBaseName().normalized(QString::NormalizationForm_C),
                       .file = handed.name,
                       .time = handed.modified};
    const Result<File> file = handed.read();
    const Result<HandedWork> work = file ? HandedWork::read(*file) : file.problem();
    if (const std::optional<std::size_t> exercise = exerciseAnsweredBy(handed.name);
        exercise && file && !work) {
        const Task& task = *keys_[*exercise].task;
        marks.cells.resize(keys_.size());
        Cells::markAnswer(marks.cells[*exercise], markFile(handed.name, file, task), *task.lesson);
        return marks;
    }
    if (!work) {
        marks.unreadable = translated(work.problem().message);
        return marks;
    }
    marks.isNamedInside = !work->student().isEmpty();
    if (marks.isNamedInside)
        marks.name = work->student().left(longestStudentName);
    if (work->handedIn().isValid())
        marks.time = work->handedIn();
    marks.isForAnother = !work->plan().isEmpty() && work->plan().value("title") != title_ && title_ != "";
    if (marks.isForAnother)
        marks.notes += Cells::otherHomework();
    for (std::size_t index = 0; index < keys_.size(); ++index)
        marks.cells.push_back(markCell(index, *work));
    return marks;
}

Cell Marker::markCell(std::size_t index, const HandedWork& work) {
    const Assignment& task = assignments_[index];
    Key& key = keys_[index];
    Cell cell{.effort = work.effort(task.key()), .saved = work.step(*task.lesson, task.step, task.item)};
    // A class's marks are kept in memory.
    for (const char* large : {"run", "ghost"})
        cell.saved.remove(large);
    const std::string& sketchFile = task.lesson->steps[task.step].sketchFile;
    if (const SketchWork* sketch = work.sketch(*task.lesson, task.step);
        sketch && !sketchFile.empty() && codeOf(*sketch) != task.lesson->files.at(sketchFile))
        cell.code = codeOf(*sketch);
    switch (task.kind) {
    case Assignment::Kind::Prediction: Cells::markGuess(cell, task, key.landmarks); break;
    case Assignment::Kind::Try: Cells::markTry(cell, task, work); break;
    case Assignment::Kind::Open:
        cell.outcome =
            cell.code || task.isChangedIn(cell.saved, work.tellsOfMoves()) ? Outcome::Pass : Outcome::Untried;
        break;
    case Assignment::Kind::Exercise:
        for (int part = 1; part < task.step; ++part) {
            const Effort earlier = work.effort(progressKey(*task.lesson, part));
            cell.effort = {{},
                           cell.effort.tries + earlier.tries,
                           cell.effort.hints + earlier.hints,
                           cell.effort.sawAnswer || earlier.sawAnswer};
        }
        Result<std::vector<std::string>> answers = work.rules(*task.lesson, task.step);
        if (!answers) {
            Cells::markAnswer(cell, {{}, {Outcome::Error, {}, answers.problem()}}, *task.lesson);
            break;
        }
        std::erase(*answers, task.setUp.value("rule").toVariant().toStringList().join('\n').toStdString());
        const auto [mark, isNew] = key.judged.try_emplace(*answers);
        if (isNew)
            mark->second = markAnswers(*answers, *key.task);
        Cells::markAnswer(cell, mark->second, *task.lesson);
    }
    return cell;
}

} // namespace motionlab
