#pragma once

#include "core/sim/goal_watch.h"
#include "core/sim/run.h"

namespace motionlab {

// What may replace a step's own starting conditions.
struct StartOptions {
    std::optional<std::uint64_t> seed;
    std::optional<Vec2> size;
    std::vector<rule::NamedValue> values;
    rule::SharedProgram program;
    SharedLines lines;
    std::optional<rule::Input> input;
    bool performsOpening = true;
    bool watchesGoal = true;
};

// What a handle's formulas may use: `pointer`.
rule::Scope handleScope();

// A step's rule, with the step's values written in.
Result<rule::SharedProgram> stepProgram(const Lesson& lesson, const Step& step,
                                        std::string_view ruleFile = {});

// One step of a lesson while someone works on it: the rule's text and lines as edited, the run, and
// how far the goal has come. Seeking never changes the text or the lines; playing on uses them.
class Activity {
public:
    static Result<Activity> open(SharedLesson lesson, int stepNumber, const StartOptions& options = {});

    [[nodiscard]] const Lesson& lesson() const { return *lesson_; }
    [[nodiscard]] const SharedLesson& sharedLesson() const { return lesson_; }
    [[nodiscard]] const Step& step() const { return lesson_->steps[stepNumber_]; }
    [[nodiscard]] int stepNumber() const { return stepNumber_; }
    [[nodiscard]] const Formulas& formulas() const { return formulas_; }
    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const rule::Machine& machine() const { return run_.machine(); }
    [[nodiscard]] const rule::Setup& setup() const { return setup_; }

    // The text as typed, and the last version of it that worked.
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const rule::SharedProgram& program() const { return program_; }
    [[nodiscard]] const std::string& originalText() const { return original_->source; }
    [[nodiscard]] const rule::SharedProgram& original() const { return original_; }
    // Why the text is not the one that runs.
    [[nodiscard]] const std::optional<Problem>& textProblem() const { return textProblem_; }
    // Why the last frame or change was rolled back.
    [[nodiscard]] const std::optional<Problem>& fault() const { return fault_; }
    [[nodiscard]] const SharedLines& lines() const { return setup_.lines; }

    void setText(std::string text);

    // The text after one more key, as a draft that does not run yet. Whatever has run since the first key is
    // taken back, so that typing a change ends in the same run as setText() with the whole of it.
    void type(std::string text);
    [[nodiscard]] bool hasDraft() const { return hasDraft_; }
    // The present machine with the draft as its rule, if that can run a frame.
    [[nodiscard]] std::optional<rule::Machine> preview() const;
    void runDraft();
    // The next key begins another change. Every other edit, seek and restart does this too.
    void endTyping() { beforeTyping_.reset(); }

    // What a slider shows: the number in the text, or else the name's present value.
    [[nodiscard]] std::optional<rule::Value> setting(std::string_view name) const;
    // A slider or handle. For a setting, or a name with a slider, the text changes too.
    void adjust(const rule::NamedValue& setting);
    void dragHandle(const Handle& handle, Vec2 pointer);
    void setLines(SharedLines lines);

    // After a seek, puts the text and lines as they are now into the run.
    bool bringUpToDate();
    // Runs a new frame. False, with fault() set, if it was rolled back.
    bool advance(const rule::Input& input);
    // Replays the next kept frame if there is one and the text and lines still match; else advances.
    bool playOn(const rule::Input& input);
    [[nodiscard]] bool willReplay() const;
    void seek(int frame);
    // Starts again with the text and lines as they are now, and does the step's opening.
    void restart();
    void restart(const rule::Setup& setup);
    // Takes over a run made elsewhere, such as from a saved file. `text` may be half typed.
    void resume(Run run, rule::SharedProgram program, std::string text, const rule::Setup& setup);
    void shrinkHistory(std::size_t bytes) { run_.shrinkTo(bytes); }

    // A second run that keeps in step with this one. Past its own frames, it gets this one's input.
    [[nodiscard]] const std::optional<Run>& ghost() const { return ghost_; }
    void setGhost(std::optional<Run> ghost);

    [[nodiscard]] bool goalMet() const { return goal_.isMet(); }
    [[nodiscard]] const GoalWatch& goal() const { return goal_; }

private:
    struct BeforeTyping {
        rule::Machine machine;
        rule::SharedProgram program;
        GoalWatch goal;
        int revision = 0;
    };

    Activity(SharedLesson lesson, int stepNumber, rule::SharedProgram original, rule::Setup setup,
             rule::Machine start);

    [[nodiscard]] bool runIsCurrent() const;
    void setDraft(std::string text);
    void moveTo(int frame);
    bool change(const std::function<std::optional<Problem>(rule::Machine&)>& apply = {},
                GoalWatch::Event event = GoalWatch::Event::Change);
    std::optional<Problem> begin();
    void moveGhost();
    void watchGoal(GoalWatch::Event event);

    SharedLesson lesson_;
    int stepNumber_;
    Formulas formulas_;
    rule::SharedProgram original_;
    rule::SharedProgram program_;
    std::string text_;
    rule::Setup setup_;
    Run run_;
    std::optional<Run> ghost_;
    std::optional<Problem> textProblem_;
    std::optional<Problem> fault_;
    bool opening_ = false;
    bool watchesGoal_ = true;
    GoalWatch goal_;
    bool hasDraft_ = false;
    // Null if the draft cannot be compiled.
    rule::SharedProgram draft_;
    std::optional<BeforeTyping> beforeTyping_;
};

} // namespace motionlab
