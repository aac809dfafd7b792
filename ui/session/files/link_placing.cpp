#include "ui/session/files/link_placing.h"

#include "ui/session/files/saved_step.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QJsonDocument>

namespace motionlab {
namespace {

class Placer {
public:
    explicit Placer(const Workspace& own)
        : own_(own), nextBoard_(boardNumber(toQString(unusedBoard(own)->id))) {}

    LessonState place(const LessonState& brought) {
        const SharedLesson home = brought.lesson->isBoard ? boardFor(brought) : lessonFor(brought);
        if (home == brought.lesson)
            return brought;
        LessonState placed{home, brought.step};
        for (const auto& [number, step] : brought.steps) {
            Damage damage;
            JsonFields fields(stepToJson(step, true), damage);
            if (std::optional<StepState> state = stepFromJson(fields, home))
                placed.steps.emplace(number, std::move(*state));
        }
        return placed.steps.size() == brought.steps.size() ? placed : LessonState{home};
    }

private:
    SharedLesson boardFor(const LessonState& brought) {
        for (const SharedLesson& board : boardsIn(own_)) {
            const StepState* mine = workOn(own_, board->id, 1);
            const auto theirs = brought.steps.find(1);
            if (mine && theirs != brought.steps.end() && mine->view.board == theirs->second.view.board &&
                *mine->activity.lines() == *theirs->second.activity.lines())
                return board;
        }
        return boardLesson(nextBoard_++);
    }

    // The copy's id depends only on what was brought, so the same link leads back to the work on it.
    [[nodiscard]] SharedLesson lessonFor(const LessonState& brought) const {
        const Lesson& lesson = *brought.lesson;
        const QJsonDocument json(
            workToJson({.lessons = {{lesson.id, brought}}, .current = lesson.id}, false));
        const std::string id = lesson.id + '-' + fingerprint({QString(json.toJson())}).left(6).toStdString();
        if (const auto known = own_.lessons.find(id); known != own_.lessons.end())
            return known->second.lesson;
        if (!clashes(brought))
            return brought.lesson;
        const auto copy = std::make_shared<Lesson>(lesson);
        copy->id = id;
        copy->folder = "./" + id;
        return copy;
    }

    [[nodiscard]] bool clashes(const LessonState& brought) const {
        const Lesson& lesson = *brought.lesson;
        const auto known = own_.lessons.find(lesson.id);
        if (!isBuiltIn(lesson) && builtInLesson(toQString(lesson.id)))
            return true;
        if (known != own_.lessons.end() && known->second.lesson->files != lesson.files)
            return true;
        return std::ranges::any_of(brought.steps, [&](const auto& step) {
            const StepState* mine = workOn(own_, lesson.id, step.first);
            return mine && step.second.isTouched() &&
                   stepToJson(*mine, false) != stepToJson(step.second, false);
        });
    }

    const Workspace& own_;
    int nextBoard_;
};

} // namespace

Workspace placedBeside(const Workspace& own, const Workspace& brought) {
    Placer placer(own);
    Workspace placed;
    for (const auto& [id, lesson] : brought.lessons) {
        LessonState state = placer.place(lesson);
        const std::string home = state.lesson->id;
        if (id == brought.current)
            placed.current = home;
        placed.lessons.insert_or_assign(home, std::move(state));
    }
    return placed;
}

Plan placedBeside(const Workspace& own, Plan brought) {
    Placer placer(own);
    const auto asGiven = std::make_shared<const Plan>(brought);
    for (PlanItem& item : brought.items) {
        LessonState given{item.lesson, item.firstStep()};
        if (Result<std::vector<StepState>> states =
                item.isSetUp() ? statesOf(item) : std::vector<StepState>();
            states && !states->empty())
            given.steps.emplace(item.step, std::move(states->front()));
        const LessonState placed = placer.place(given);
        if (placed.lesson == item.lesson)
            continue;
        brought.given = asGiven;
        item.lesson = placed.lesson;
        item.setUp = placed.steps.empty() ? QJsonObject() : setUpToJson(placed.steps.begin()->second);
    }
    return brought;
}

const StepState* workOn(const Workspace& own, const std::string& lesson, int step) {
    const auto known = own.lessons.find(lesson);
    if (known == own.lessons.end())
        return nullptr;
    const auto state = known->second.steps.find(step);
    return state != known->second.steps.end() && state->second.isTouched() ? &state->second : nullptr;
}

} // namespace motionlab
