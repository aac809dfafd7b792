#include "ui/session/player/player.h"

#include "core/sim/perform.h"

#include <algorithm>

// Running, rewinding and editing. Going from step to step is in player_steps.cpp.
namespace motionlab {

Player::Player(Clock& clock, StepState first) : Playback(clock) {
    open(std::move(first));
}

const rule::Machine& Player::machine() const {
    return instant_ ? instant_->machine : activity().machine();
}

bool Player::moves() const {
    const std::optional<Run>& ghost = activity().ghost();
    return activity().program()->moves || (ghost && ghost->machine().program()->moves);
}

Playback::Frames Player::frames() const {
    constexpr std::size_t largeState = 256 << 10;
    const Run& run = activity().run();
    return {run.firstFrame(),
            run.frame(),
            run.lastFrame(),
            run.revision(),
            static_cast<double>(lesson().framesPerSecond),
            machine().bytes() >= largeState};
}

Playback::Marks Player::marksAt(int frame) const {
    const Moment& moment = activity().run().moment(frame);
    return {moment.bounced, moment.changed};
}

std::vector<std::string> Player::columns() const {
    std::vector<std::string> names;
    for (const rule::Column& column : machine().program()->columns)
        names.push_back(column.name);
    return names;
}

void Player::play() {
    runDraft();
    setPlaying(true);
}

void Player::pause() {
    finishTyping();
    halt();
}

void Player::halt() {
    stopFrame_.reset();
    setPlaying(false);
}

void Player::playUntil(int frame) {
    stopFrame_ = frame;
    frame > activity().run().frame() ? play() : pause();
}

void Player::seek(int frame) {
    pause();
    notifying([&] {
        instant_.reset();
        state_->activity.seek(frame);
    });
}

void Player::stepFrame() {
    pause();
    notifying([&] { runFrame(); });
}

void Player::stepLine() {
    pause();
    notifying([&] {
        if (instant_ && instant_->steps < std::ssize(instant_->trace.steps))
            showInstant(instant_->steps + 1, instant_->input);
        else if (!instant_ || runFrame())
            showInstant(1, nextInput());
    });
}

void Player::stepLineBack() {
    pause();
    notifying([&] {
        const Run& run = activity().run();
        if (instant_ && instant_->steps > 1) {
            showInstant(instant_->steps - 1, instant_->input);
        } else if (run.frame() > run.firstFrame()) {
            state_->activity.seek(run.frame() - 1);
            showInstant(std::numeric_limits<int>::max(), run.moment(run.frame() + 1).input);
        } else {
            instant_.reset();
        }
    });
}

void Player::reset() {
    stopFrame_.reset();
    edit([](Activity& activity) { activity.restart(); });
    state_->moved = false;
    input_.frameDone();
}

void Player::movePointer(Vec2 position) {
    input_.move(position);
}

void Player::setPressed(bool pressed) {
    input_.set(&rule::Input::mousePressed, pressed);
}

void Player::setKey(bool rule::Input::*key, bool down) {
    input_.set(key, down);
}

void Player::setText(const std::string& text) {
    edit([&text](Activity& activity) { activity.setText(text); });
}

void Player::type(const std::string& text) {
    cancelDraftSoon();
    apply([&](Activity& activity) { activity.type(text); });
}

void Player::runDraft() {
    cancelDraftSoon();
    if (!activity().hasDraft())
        return;
    pacer().stop();
    apply(&Activity::runDraft);
}

void Player::finishTyping() {
    runDraft();
    state_->activity.endTyping();
}

void Player::edit(const std::function<void(Activity&)>& change) {
    runDraft();
    apply(change);
}

void Player::setGhost(std::optional<Run> ghost) {
    apply([&](Activity& activity) { activity.setGhost(std::move(ghost)); });
}

void Player::apply(const std::function<void(Activity&)>& change) {
    const rule::SharedProgram before = activity().program();
    notifying([&] {
        instant_.reset();
        if (std::exchange(revealFrame_, std::nullopt))
            halt();
        const int revision = activity().run().revision();
        change(state_->activity);
        state_->moved = state_->moved || activity().run().revision() != revision;
    });
    if (pausedByFault_ && activity().program() != before)
        setPlaying(true);
}

void Player::changeView(const std::function<void(StepView&)>& change) {
    change(state_->view);
    emit viewChanged();
    emit workChanged();
}

void Player::setPlot(const Plot& plot) {
    changeView([&plot](StepView& view) { view.plot = plot; });
}

void Player::runPrediction() {
    if (!step().prediction)
        return;
    const Prediction& prediction = *step().prediction;
    const Guess guess{view().guess.choice, view().guess.marker};
    noteEffort([&](Effort& effort) { effort.firstGuess = effort.firstGuess.value_or(guess); });
    if (prediction.isQuestion())
        return revealGuess();
    if (!step().sketchFile.empty()) {
        changeView([&](StepView& view) { view.guess = guess; });
        emit sketchTrialWanted();
        return;
    }
    int end = 0;
    // The question is about the step as given, whatever has been changed since.
    edit([&](Activity& activity) {
        activity.setText(activity.originalText());
        activity.restart({lesson().size, step().seed, {}, step().lines, {lesson().size / 2}});
        const int start = activity.run().frame();
        perform(prediction.trial, activity);

        end = activity.run().frame();
        activity.seek(start);
    });
    revealFrame_ = end;
    changeView([&](StepView& view) { view.guess = guess; });
    notifying([&] { playUntil(end); });
}

void Player::revealGuess() {
    notifying([&] { revealFrame_ = activity().run().frame(); });
}

void Player::noteEffort(const std::function<void(Effort&)>& change) {
    if (!showsGuest())
        noteEffort(progressKey(lesson(), activity().stepNumber()), change);
}

void Player::noteEffort(const std::string& key, const std::function<void(Effort&)>& change) {
    change(workspace_.efforts[key]);
    emit workChanged();
}

void Player::forgetProgress(const std::string& key) {
    workspace_.done.erase(key);
    workspace_.efforts.erase(key);
}

void Player::setStudent(const std::string& name) {
    workspace_.student = name;
    emit workChanged();
}

void Player::setHelp(Help help) {
    if (std::exchange(help_, help) != help)
        emit progressChanged();
}

void Player::noteAttempt() {
    const std::optional<Reason>& miss = activity().goal().nearMiss();
    if ((!miss && !activity().goalMet()) || workspace_.isDone(lesson(), activity().stepNumber()))
        return;
    noteEffort([&](Effort& effort) {
        // A slider that is dragged comes upon the same one again and again.
        effort.tries += activity().goalMet() || !effort.lastMiss || effort.lastMiss->id != miss->id ? 1 : 0;
        effort.lastMiss = miss;
    });
}

void Player::markDone() {
    if (!showsGuest())
        markDone(progressKey(lesson(), activity().stepNumber()));
}

void Player::markDone(const std::string& key) {
    if (workspace_.done.insert(key).second) {
        emit progressChanged();
        emit workChanged();
    }
}

void Player::noteProgress() {
    if (!lesson().isExercise() && !lesson().isBoard && !showsGuest() &&
        (!step().goal || activity().goalMet()) && (!step().prediction || view().guess.revealed))
        workspace_.done.insert(progressKey(lesson(), activity().stepNumber()));
}

void Player::playFrames(int count) {
    notifying([&] {
        while (count > 0 && playFrame())
            --count;
    });
}

bool Player::playFrame() {
    const bool finishesInstant = instant_.has_value();
    if (!runFrame()) {
        halt();
        pausedByFault_ = true;
    } else if (activity().run().frame() == stopFrame_) {
        halt();
    } else if (!finishesInstant) {
        stopAtBreakpoint();
    }
    return isPlaying();
}

bool Player::runFrame() {
    Activity& activity = state_->activity;
    const rule::Input input = instant_ ? instant_->input : input_.next();
    const bool replays =
        instant_ ? activity.willReplay() && input == activity.run().moment(activity.run().frame() + 1).input
                 : !isSteering();
    if (isSteering()) {
        state_->moved = true;
        activity.endTyping();
    }
    instant_.reset();
    input_.frameDone();
    if (revealFrame_) {
        activity.seek(activity.run().frame() + 1);
        return true;
    }
    return replays ? activity.playOn(input) : activity.advance(input);
}

// A press or key in the past starts a new future; a pointer that merely hovers does not.
bool Player::isSteering() const {
    const rule::Input input = input_.next();
    const rule::Program& program = *activity().program();
    return (program.readsButton && input.mousePressed) ||
           (program.readsKeys && (input.keyLeft || input.keyRight || input.keyUp || input.keyDown));
}

rule::Input Player::nextInput() const {
    const Run& run = activity().run();
    return activity().willReplay() && !isSteering() ? run.moment(run.frame() + 1).input : input_.next();
}

void Player::stopAtBreakpoint() {
    const Run& run = activity().run();
    if (std::ranges::none_of(view().breakpoints, [&](int line) { return run.machine().ranLine(line); }))
        return;
    pause();
    if (const int steps = stepsToReach(view().breakpoints, run); steps > 0) {
        const rule::Input input = run.moment(run.frame()).input;
        state_->activity.seek(run.frame() - 1);
        showInstant(steps, input);
    }
}

void Player::showInstant(int steps, const rule::Input& input) {
    // Stepping on through lines must follow the text that is on show.
    state_->activity.bringUpToDate();
    instant_ = instantAfter(steps, activity().machine(), input);
}

void Player::notifying(const std::function<void()>& action) {
    const auto ruleNow = [this] {
        return std::tuple(activity().text(), activity().textProblem(), activity().fault(),
                          activity().hasDraft());
    };
    const auto ruleBefore = ruleNow();
    const SharedLines linesBefore = activity().lines();
    const auto progressNow = [this] {
        return std::tuple(activity().goalMet(), activity().goal().nearMiss(), workspace_.done.size());
    };
    const auto progressBefore = progressNow();
    const bool movedBefore = moves();

    action();
    const bool reveals = revealFrame_ && activity().run().frame() >= *revealFrame_;
    if (reveals) {
        revealFrame_.reset();
        state_->view.guess.revealed = true;
        if (const std::optional<Prediction>& prediction = step().prediction)
            state_->view.guess.truth =
                activity().formulas().as<Vec2>(activity().machine(), prediction->marker.value);
    }
    if (progressNow() != progressBefore)
        noteAttempt();
    noteProgress();
    syncClock();

    if (ruleNow() != ruleBefore)
        emit ruleChanged();
    if (activity().lines() != linesBefore)
        emit linesChanged();
    if (moves() != movedBefore)
        emit playbackChanged();
    if (reveals)
        emit viewChanged();
    if (reveals || progressNow() != progressBefore)
        emit progressChanged();
    emit stateChanged();
    emit workChanged();
}

void Player::setPlaying(bool playing) {
    pausedByFault_ = false;
    if (std::exchange(state_->playing, playing) == playing)
        return;
    syncClock();
    emit playbackChanged();
}

} // namespace motionlab
