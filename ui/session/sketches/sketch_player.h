#pragma once

#include "core/sketch/run.h"
#include "ui/session/player/player.h"
#include "ui/session/sketches/sketch_input.h"
#include "ui/session/sketches/sketch_on_disk.h"

namespace motionlab {

// Plays the sketchbook's open sketch. While none is open, it holds an empty one. Lines count from 1 through
// all the files of the running program.
class SketchPlayer : public Playback {
    Q_OBJECT
public:
    using MakePlatform = std::function<std::shared_ptr<drawing::Platform>(DataFiles files)>;

    // Partway through a frame, or through setup().
    struct Instant {
        sketch::Machine before;
        sketch::Input input;
        sketch::FrameTrace trace;
        int steps = 0;
        sketch::Machine machine;
    };
    // A line and its shapes are lit together.
    struct Pointing {
        int line = 0;
        bool isFromStage = false;
        bool operator==(const Pointing&) const = default;
    };

    SketchPlayer(Clock& clock, Player& keeper, MakePlatform makePlatform);

    // It does so by itself, but not for the change in which it was made.
    void followBook();

    [[nodiscard]] Player& keeper() const { return keeper_; }
    [[nodiscard]] const SketchWork& work() const;
    // For what does not affect the run.
    void changeWork(const std::function<void(SketchWork&)>& change);
    // The one that is being edited.
    [[nodiscard]] int file() const;
    void showFile(int file);

    [[nodiscard]] const sketch::Run& run() const { return run_; }
    // What to show: the instant's machine if there is one, else the run's.
    [[nodiscard]] const sketch::Machine& machine() const {
        return instant_ ? instant_->machine : run_.machine();
    }
    [[nodiscard]] const std::optional<Instant>& instant() const { return instant_; }
    void showStep(int steps);
    // Tracing repeats a frame's work, so while playing it is due only now and then.
    [[nodiscard]] bool isTraceDue() const;
    // Of the present frame. It is empty for a heavy one that is playing.
    [[nodiscard]] sketch::FrameTrace trace();
    // Why the text is not the one that runs, and why the last frame was rolled back.
    [[nodiscard]] const std::optional<Problem>& textProblem() const { return textProblem_; }
    [[nodiscard]] const std::optional<Problem>& fault() const { return fault_; }
    // Whether the text was given up on for taking long. runInFull() gives it all the time there is.
    [[nodiscard]] bool isSlow() const {
        return textProblem_ && !triedInFull_ && sketch::ranOutOfWork(*textProblem_);
    }
    void runInFull();
    // Whether the last edit could not keep the state.
    [[nodiscard]] bool startedAfresh() const { return startedAfresh_; }

    // In the file that is being edited, from 1. Playing pauses where one of them runs.
    [[nodiscard]] std::set<int>& breakpoints() { return breakpoints_[work().source.files[file()].name]; }

    [[nodiscard]] Pointing pointing() const { return pointing_; }
    void point(Pointing pointing);
    void steer(const std::function<void(SketchInput&)>& change);

    void setSource(sketch::Source source);
    // One of the many texts that a drag goes through.
    void adjust(int file, const std::string& text);

    [[nodiscard]] Frames frames() const override;
    [[nodiscard]] Marks marksAt(int frame) const override { return {false, run_.wasEditedAt(frame)}; }
    [[nodiscard]] bool isPlaying() const override { return playing_; }
    [[nodiscard]] bool moves() const override { return true; }
    void play() override;
    void pause() override;
    void seek(int frame) override;
    void stepFrame() override;
    void stepFrameBack() override { seek(run_.frame() - 1); }
    void stepLine();
    void stepLineBack();
    // With other random numbers.
    void reset() override;
    // With those that it had at first.
    void startOver();

    [[nodiscard]] const Plot& plot() const override { return work().plot; }
    void setPlot(const Plot& plot) override;
    [[nodiscard]] std::vector<std::string> columns() const override;
    [[nodiscard]] Recording recording() override;
    [[nodiscard]] QString stem() const override;

    [[nodiscard]] const std::string& text() const override { return work().source.files[file()].text; }
    void setText(const std::string& text) override;
    void type(const std::string& text) override;
    [[nodiscard]] bool hasDraft() const override { return hasDraft_; }
    [[nodiscard]] bool draftWorks() override;
    void runDraft() override;
    void finishTyping() override;

signals:
    void pointed();
    void ranFrame();
    // As stateChanged, but no more often than numbers can be read.
    void valuesChanged();
    // For the user, with the way to take back what it tells of, if there is one.
    void told(const QString& text, bool isProblem, const std::function<void()>& undo = {});

protected:
    [[nodiscard]] bool isOnShow() const override { return id_ != 0; }
    [[nodiscard]] bool hasFramesToRun() const override;
    void playFrames(int count) override;

private:
    void store(sketch::Source source);
    [[nodiscard]] Result<sketch::SharedVersion> versionOfText(double workShare);
    void start(double workShare);
    void take(double workShare);
    bool runFrame();
    void enterFrame(bool atItsEnd);
    void stopAtBreakpoint();
    [[nodiscard]] int glanceInterval() const { return static_cast<int>(frames().perSecond / 10); }
    [[nodiscard]] int traceInterval() const;
    void setPlaying(bool playing);
    void notifying(const std::function<void()>& action);

    Player& keeper_;
    MakePlatform makePlatform_;
    int id_ = 0;
    std::string fileName_;
    sketch::Setup setup_;
    sketch::Run run_;
    // The last text that worked. Null if none has.
    sketch::SharedVersion latest_;
    // What draftWorks() made, lest it be made twice.
    sketch::SharedVersion draft_;
    std::optional<Instant> instant_;
    std::optional<Problem> textProblem_;
    std::optional<Problem> fault_;
    SketchInput input_;
    sketch::Input lastInput_;
    Pointing pointing_;
    std::map<std::string, std::set<int>> breakpoints_;
    int valuesShownAt_ = 0;
    int tracedAt_ = 0;
    int textsStored_ = 0;
    bool playing_ = false;
    bool pausedByFault_ = false;
    bool hasDraft_ = false;
    bool isTyping_ = false;
    // A drag's text waits for the next frame, so that no frame has more than one edit.
    bool isAdjusted_ = false;
    bool triedInFull_ = false;
    bool startedAfresh_ = false;
};

} // namespace motionlab
