#pragma once

#include "core/sim/instant.h"
#include "core/sim/workspace.h"
#include "ui/session/player/input_latch.h"
#include "ui/session/player/playback.h"

namespace motionlab {

// Plays the workspace's current step. Widgets tell it what the user did, and redraw from it when it
// signals; they never talk to each other. It always has a step open.
class Player : public Playback {
    Q_OBJECT
public:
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
    [[nodiscard]] bool isPlaying() const override { return state_->playing; }
    [[nodiscard]] bool moves() const override;
    [[nodiscard]] bool isRunningPrediction() const { return revealFrame_.has_value(); }
    [[nodiscard]] Frames frames() const override;
    [[nodiscard]] Marks marksAt(int frame) const override;

    // Step 0 returns to where the lesson was left. If it cannot be opened, nothing changes. Work on another
    // version of the lesson is carried over.
    std::optional<Problem> open(const SharedLesson& lesson, int step = 0);
    // The same for its author's next version, which needs no copy kept of the last.
    std::optional<Problem> revise(const SharedLesson& lesson, int step = 0);
    // Shows this state in place of what its step had.
    void open(StepState state);
    // Under an id of its own, a copy shares no progress or undo history with the lesson or another guest.
    [[nodiscard]] std::shared_ptr<Lesson> copyForGuest(const Lesson& lesson);
    // Shows someone else's work on such a copy, apart from the user's own, until another lesson is opened.
    void visit(StepState state);
    [[nodiscard]] bool showsGuest() const { return workspace_.current != lesson().id; }
    // Shows the step as the lesson gives it, and keeps the work on it until uncover().
    void cover();
    // Of the step on show, or of all. What was done meanwhile is left for Undo.
    void uncover(bool everyStep);
    // Its current lesson and step must be in it.
    void replaceWorkspace(Workspace workspace);

    // The lesson waits while the sketchbook is open, and opening a lesson closes that.
    void changeSketches(const std::function<void(Sketchbook&)>& change);

    void play() override;
    void pause() override;
    // Plays, and pauses on reaching that frame.
    void playUntil(int frame);
    void seek(int frame) override;
    void stepFrame() override;
    // Partway through a frame, going back means undoing that part.
    void stepFrameBack() override { seek(activity().run().frame() - (instant_ ? 0 : 1)); }
    void stepLine();
    void stepLineBack();
    void reset() override;

    // In the stage's coordinates. A press or key shorter than a frame still reaches the rule.
    void movePointer(Vec2 position);
    void setPressed(bool pressed);
    void setKey(bool rule::Input::*key, bool down);

    // Every other change to the activity goes through here: edit([&](Activity& a) { a.adjust(...); }).
    void edit(const std::function<void(Activity&)>& change);
    void setGhost(std::optional<Run> ghost);
    void changeView(const std::function<void(StepView&)>& change);

    [[nodiscard]] const Plot& plot() const override { return view().plot; }
    void setPlot(const Plot& plot) override;
    [[nodiscard]] std::vector<std::string> columns() const override;
    [[nodiscard]] Recording recording() override { return recordingOf(activity()); }
    [[nodiscard]] QString stem() const override { return QString::fromStdString(lesson().id); }

    [[nodiscard]] const std::string& text() const override { return activity().text(); }
    void setText(const std::string& text) override;
    void type(const std::string& text) override;
    [[nodiscard]] bool hasDraft() const override { return activity().hasDraft(); }
    [[nodiscard]] bool draftWorks() override { return activity().preview().has_value(); }
    void runDraft() override;
    void finishTyping() override;

    // Runs the step's prediction from its start; the guess is revealed when it ends.
    void runPrediction();
    // For a step with a sketch, whose run has come to its end.
    void revealGuess();
    void markDone();
    // By its progressKey().
    void markDone(const std::string& key);
    void noteEffort(const std::function<void(Effort&)>& change);
    void noteEffort(const std::string& key, const std::function<void(Effort&)>& change);
    // For a step whose task has been rewritten.
    void forgetProgress(const std::string& key);
    void setStudent(const std::string& name);

    // What a homework leaves available.
    struct Help {
        bool hints = true;
        bool answers = true;

        bool operator==(const Help&) const = default;
    };
    [[nodiscard]] Help help() const { return showsGuest() ? Help() : help_; }
    void setHelp(Help help);

signals:
    // By another file's work. The player is between steps, so ask it only for its workspace; `opened`
    // follows.
    void workspaceReplaced();
    // These two follow `opened` too.
    void linesChanged();
    // A goal was met or nearly met, a step done, or other help allowed.
    void progressChanged();
    void sketchesChanged();
    // The step's sketch is to start again, and to run as far as the prediction asks.
    void sketchTrialWanted();
    // Something that is worth saving.
    void workChanged();
    // Another version of a lesson lacks a step that was worked on. This is the last moment to keep a copy.
    void losingWork();
    // Likewise, before another version from elsewhere takes the place of a lesson of the user's own.
    void replacingLesson();
    void revised(const motionlab::SharedLesson& lesson);

protected:
    [[nodiscard]] bool isOnShow() const override { return !workspace_.sketchbook.isOpen; }
    [[nodiscard]] bool hasFramesToRun() const override { return moves(); }
    void playFrames(int count) override;

private:
    LessonState& adopt(const SharedLesson& lesson);
    void leave(const StepState* next);
    void enter(StepState& state, bool closesSketches = true);
    void apply(const std::function<void(Activity&)>& change);
    void halt();
    bool playFrame();
    void stopAtBreakpoint();
    void showInstant(int steps, const rule::Input& input);
    [[nodiscard]] rule::Input nextInput() const;
    bool runFrame();
    [[nodiscard]] bool isSteering() const;
    void noteProgress();
    void noteAttempt();
    void notifying(const std::function<void()>& action);
    void setPlaying(bool playing);

    Workspace workspace_;
    StepState* state_ = nullptr;
    InputLatch input_;
    std::optional<Instant> instant_;
    std::optional<int> stopFrame_;
    std::optional<int> revealFrame_;
    int guests_ = 0;
    bool isRevising_ = false;
    Help help_;
    // A run that a failed frame paused carries on once the rule is mended.
    bool pausedByFault_ = false;
};

} // namespace motionlab
