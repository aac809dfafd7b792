#include "ui/session/player/library.h"
#include "ui/session/player/player.h"
#include "ui/session/player/step_sketch.h"

#include <QScopedValueRollback>

#include <algorithm>

// How the player goes from one step, or one workspace, to another.
namespace motionlab {
namespace {

// A step that is not on show keeps only this much of its past.
constexpr std::size_t historyKeptAside = std::size_t{2} << 20;

} // namespace

std::optional<Problem> Player::open(const SharedLesson& given, int step) {
    const SharedLesson lesson = workspace_.knownAs(given);
    const auto known = workspace_.lessons.find(lesson->id);
    const bool isKnown = known != workspace_.lessons.end() && known->second.lesson == lesson;
    if (step == 0)
        step = known == workspace_.lessons.end() ? 1
               : isKnown                         ? known->second.step
                                                 : carriedOver(known->second, lesson).step;
    std::optional<Result<StepState>> fresh;
    if (!isKnown || !known->second.steps.contains(step))
        fresh = openStep(lesson, step);
    if (fresh && !*fresh)
        return fresh->problem();

    std::map<int, StepState>& steps = adopt(lesson).steps;
    if (fresh)
        steps.try_emplace(step, std::move(**fresh));
    leave(&steps.at(step));
    enter(steps.at(step));
    return std::nullopt;
}

std::optional<Problem> Player::revise(const SharedLesson& lesson, int step) {
    const QScopedValueRollback revising(isRevising_, true);
    std::optional<Problem> problem = open(lesson, step);
    if (!problem)
        emit revised(activity().sharedLesson());
    return problem;
}

void Player::open(StepState state) {
    std::map<int, StepState>& steps = adopt(workspace_.knownAs(state.activity.sharedLesson())).steps;
    leave(nullptr);
    const int step = state.activity.stepNumber();
    if (const auto old = steps.find(step); old != steps.end()) {
        old->second.replaced.reset();
        state.replaced = std::make_shared<const StepState>(std::move(old->second));
    }
    enter(steps.insert_or_assign(step, std::move(state)).first->second);
}

std::shared_ptr<Lesson> Player::copyForGuest(const Lesson& lesson) {
    auto copy = std::make_shared<Lesson>(lesson);
    copy->id += " (" + std::to_string(++guests_) + ")";
    return copy;
}

void Player::visit(StepState state) {
    workspace_.lessons[state.activity.lesson().id] = {.lesson = state.activity.sharedLesson(),
                                                      .isGuest = true};
    open(std::move(state));
}

void Player::cover() {
    Result<StepState> fresh = openStep(activity().sharedLesson(), activity().stepNumber());
    if (!fresh)
        return;
    leave(nullptr);
    fresh->covered = std::make_shared<const StepState>(std::move(*state_));
    enter(*state_ = std::move(*fresh));
}

void Player::uncover(bool everyStep) {
    const bool changesShown = state_->covered != nullptr;
    for (auto& [id, lesson] : workspace_.lessons) {
        for (auto& [number, step] : lesson.steps) {
            if (everyStep && std::exchange(step.view.withholdsAnswers, false))
                step.view.board.showsAnswers = true;
            if (everyStep)
                step.view.hands.reset();
            if (!step.covered || (!everyStep && &step != state_))
                continue;
            StepState own = *std::exchange(step.covered, nullptr);
            std::ranges::move(std::exchange(step.view.drawing, {}), std::back_inserter(own.view.drawing));
            step.replaced.reset();
            own.replaced = step.isTouched() ? std::make_shared<const StepState>(std::move(step)) : nullptr;
            step = std::move(own);
        }
    }
    if (changesShown)
        enter(*state_, false);
    else
        changeView([](StepView&) {});
}

void Player::replaceWorkspace(Workspace workspace) {
    workspace_ = std::move(workspace);
    emit workspaceReplaced();
    enter(workspace_.currentStep(), false);
    emit sketchesChanged();
}

void Player::changeSketches(const std::function<void(Sketchbook&)>& change) {
    change(workspace_.sketchbook);
    syncClock();
    emit sketchesChanged();
}

LessonState& Player::adopt(const SharedLesson& lesson) {
    LessonState& state = workspace_.lessons.try_emplace(lesson->id, LessonState{lesson}).first->second;
    if (state.lesson == lesson)
        return state;
    LessonState carried = carriedOver(state, lesson);
    if (std::ranges::count_if(state.steps, [](const auto& step) { return step.second.isTouched(); }) >
        std::ssize(carried.steps))
        emit losingWork();
    else if (!isRevising_ && !isBuiltIn(*state.lesson))
        emit replacingLesson();
    leave(nullptr);
    state_ = nullptr;
    state = std::move(carried);
    return state;
}

void Player::leave(const StepState* next) {
    if (!state_ || state_ == next)
        return;
    state_->activity.runDraft();
    state_->activity.endTyping();
    state_->activity.shrinkHistory(historyKeptAside);
}

void Player::enter(StepState& state, bool closesSketches) {
    const bool leavesSketches = closesSketches && std::exchange(workspace_.sketchbook.isOpen, false);
    state_ = &state;
    LessonState& entered = workspace_.lessons.at(lesson().id);
    entered.step = activity().stepNumber();
    if (!entered.isGuest)
        workspace_.current = lesson().id;
    const bool hasSketch = closesSketches && !step().sketchFile.empty();
    if (hasSketch)
        showStepSketch(workspace_.sketchbook, entered);
    else if (leavesSketches)
        std::erase_if(workspace_.sketchbook.sketches, [](const SketchWork& work) { return work.isGuest; });
    if (lesson().isBoard && !entered.isGuest) {
        workspace_.lastBoard = lesson().id;
        state.view.board.isDeleted = false;
    }
    std::erase_if(workspace_.lessons,
                  [&](const auto& each) { return each.second.isGuest && &each.second != &entered; });
    instant_.reset();
    stopFrame_.reset();
    revealFrame_.reset();
    cancelDraftSoon();
    pausedByFault_ = false;
    input_.reset(machine().input().mouse);
    noteProgress();
    pacer().stop();
    syncClock();
    if (leavesSketches || hasSketch)
        emit sketchesChanged();
    emit opened();
    emit ruleChanged();
    emit linesChanged();
    emit viewChanged();
    emit playbackChanged();
    emit progressChanged();
    emit stateChanged();
    emit workChanged();
}

} // namespace motionlab
