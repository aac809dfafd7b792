#pragma once

#include "core/sim/instant.h"
#include "core/sim/workspace.h"
#include "ui/session/player/input_latch.h"
#include "ui/session/player/pacer.h"

namespace motionlab {

// Plays the workspace's current step. Widgets tell it what the user did, and redraw from it when it
// signals; they never talk to each other. It always has a step open.
class Player : public QObject {
    Q_OBJECT
public:
    static constexpr double slowest = 1.0 / 16;
    static constexpr double fastest = 4;

    Player(Clock& clock, StepState first);

    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const StepState& state() const { return *state_; }
    [[nodiscard]] const Activity& activity() const { return state_->activity; }
    [[nodiscard]] const Lesson& lesson() const { return activity().lesson(); }
    [[nodiscard]] const Step& step() const { return activity().step(); }
    [[nodiscard]] const StepView& view() const { return state_->view; }
    // What to paint: the instant's machine if there is one, else the run's.
    [[nodiscard]] const rule::Machine& machine() const;
    [[nodiscard]] const std::optional<Instant>& instant() const { return instant_; }
    [[nodiscard]] const rule::Input& liveInput() const { return input_.live(); }
    [[nodiscard]] bool isPlaying() const { return state_->playing; }
    [[nodiscard]] bool moves() const;
    [[nodiscard]] bool isRunningPrediction() const { return revealFrame_.has_value(); }
    [[nodiscard]] double speed() const { return speed_; }

    // Step 0 returns to where the lesson was left. If it cannot be opened, nothing changes. Work on another
    // version of the lesson is carried over.
    std::optional<Problem> open(const SharedLesson& lesson, int step = 0);
    // Shows this state in place of what its step had.
    void open(StepState state);
    // Shows someone else's rule, apart from the user's own work, until another lesson is opened.
    std::optional<Problem> visit(const Lesson& lesson, int step, const std::string& rule);
    // Its current lesson and step must be in it.
    void replaceWorkspace(Workspace workspace);

    void play();
    void pause();
    void togglePlaying();
    // Plays, and pauses on reaching that frame.
    void playUntil(int frame);
    void setSpeed(double speed);
    // A window that cannot be seen runs nothing, and carries on when it can.
    void setSuspended(bool suspended);
    // These pause.
    void seek(int frame);
    void stepFrame();
    void stepLine();
    void stepLineBack();
    void reset();

    // In the stage's coordinates. A press or key shorter than a frame still reaches the rule.
    void movePointer(Vec2 position);
    void setPressed(bool pressed);
    void setKey(bool rule::Input::*key, bool down);

    // Every other change to the activity goes through here: edit([&](Activity& a) { a.adjust(...); }).
    void edit(const std::function<void(Activity&)>& change);
    void setGhost(std::optional<Run> ghost);
    void changeView(const std::function<void(StepView&)>& change);

    // The rule's text after one more key. It is a draft, and the run waits where the typing began until the
    // draft is run. Playing, pausing and every edit run it too.
    void type(const std::string& text);
    void runDraft();
    // Unless another key comes first.
    void runDraftSoon();
    // Runs the draft, and the next key begins another change.
    void finishTyping();

    // Runs the step's prediction from its start; the guess is revealed when it ends.
    void runPrediction();
    void markDone();

signals:
    // By another file's work. The player is between steps, so ask it only for its workspace; `opened`
    // follows.
    void workspaceReplaced();
    // Another lesson or step. All the signals below but workChanged follow it.
    void opened();
    // The frame, the instant or any value.
    void stateChanged();
    // The rule's text, its problem or fault, or whether it is a draft.
    void ruleChanged();
    void linesChanged();
    // Playing, paused or the speed.
    void playbackChanged();
    void viewChanged();
    // A goal was met or nearly met, or a step done.
    void progressChanged();
    // Something that is worth saving.
    void workChanged();
    // Another version of a lesson lacks a step that was worked on. This is the last moment to keep a copy.
    void losingWork();

private:
    LessonState& adopt(const SharedLesson& lesson);
    void leave(const StepState* next);
    void enter(StepState& state);
    void apply(const std::function<void(Activity&)>& change);
    void halt();
    void tick();
    bool playFrame();
    void stopAtBreakpoint();
    void showInstant(int steps, const rule::Input& input);
    [[nodiscard]] rule::Input nextInput() const;
    bool runFrame();
    [[nodiscard]] bool isSteering() const;
    void noteProgress();
    void notifying(const std::function<void()>& action);
    void setPlaying(bool playing);
    void syncClock();

    Pacer pacer_;
    Workspace workspace_;
    StepState* state_ = nullptr;
    InputLatch input_;
    std::optional<Instant> instant_;
    std::optional<int> stopFrame_;
    std::optional<int> revealFrame_;
    double speed_ = 1;
    std::optional<std::chrono::nanoseconds> draftDue_;
    int guests_ = 0;
    bool suspended_ = false;
    // A run that a failed frame paused carries on once the rule is mended.
    bool pausedByFault_ = false;
};

} // namespace motionlab
