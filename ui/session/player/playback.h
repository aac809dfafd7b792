#pragma once

#include "ui/session/player/pacer.h"
#include "ui/session/player/recording.h"

namespace motionlab {

// What the timeline, the graph and typing need of whatever is playing: a lesson's step, or a sketch.
class Playback : public QObject {
    Q_OBJECT
public:
    static constexpr double slowest = 1.0 / 16;
    static constexpr double fastest = 4;

    struct Frames {
        int first = 0;
        int now = 0;
        int last = 0;
        // Goes up whenever kept frames are rewritten.
        int revision = 0;
        double perSecond = 30;
        // Whether they leave the panels little time.
        bool areHeavy = false;
    };
    struct Marks {
        bool bounced = false;
        bool changed = false;
    };

    explicit Playback(Clock& clock);

    [[nodiscard]] virtual Frames frames() const = 0;
    [[nodiscard]] virtual Marks marksAt(int frame) const = 0;
    [[nodiscard]] virtual bool isPlaying() const = 0;
    [[nodiscard]] virtual bool moves() const = 0;
    [[nodiscard]] double speed() const { return speed_; }

    virtual void play() = 0;
    virtual void pause() = 0;
    void togglePlaying();
    void setSpeed(double speed);
    // A window that cannot be seen runs nothing, and carries on when it can.
    void setSuspended(bool suspended);
    [[nodiscard]] bool isSuspended() const { return suspended_; }
    // These pause.
    virtual void seek(int frame) = 0;
    virtual void stepFrame() = 0;
    virtual void stepFrameBack() = 0;
    virtual void reset() = 0;

    [[nodiscard]] virtual const Plot& plot() const = 0;
    virtual void setPlot(const Plot& plot) = 0;
    // The numbers that a menu offers to plot.
    [[nodiscard]] virtual std::vector<std::string> columns() const = 0;
    [[nodiscard]] virtual Recording recording() = 0;
    // What a file made from it is called, without its ending.
    [[nodiscard]] virtual QString stem() const = 0;

    [[nodiscard]] virtual const std::string& text() const = 0;
    // A change that is whole, such as a paste.
    virtual void setText(const std::string& text) = 0;
    // The text after one more key. It is a draft, and the run waits where the typing began until the draft is
    // run. Playing, pausing and every edit run it too.
    virtual void type(const std::string& text) = 0;
    [[nodiscard]] virtual bool hasDraft() const = 0;
    [[nodiscard]] virtual bool draftWorks() = 0;
    virtual void runDraft() = 0;
    // Unless another key comes first.
    void runDraftSoon();
    // Runs the draft, and the next key begins another change.
    virtual void finishTyping() = 0;

signals:
    // Another step or sketch. The next four signals follow it.
    void opened();
    // The frame, the instant or any value.
    void stateChanged();
    // The text, its problem or fault, or whether it is a draft.
    void ruleChanged();
    // Playing, paused or the speed.
    void playbackChanged();
    void viewChanged();
    void suspensionChanged();

protected:
    [[nodiscard]] virtual bool isOnShow() const = 0;
    [[nodiscard]] virtual bool hasFramesToRun() const = 0;
    virtual void playFrames(int count) = 0;
    void syncClock();
    [[nodiscard]] Pacer& pacer() { return pacer_; }
    void cancelDraftSoon() { draftDue_.reset(); }

private:
    void tick();

    Pacer pacer_;
    double speed_ = 1;
    bool suspended_ = false;
    std::optional<std::chrono::nanoseconds> draftDue_;
};

} // namespace motionlab
