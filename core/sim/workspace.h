#pragma once

#include "core/sim/activity.h"
#include "core/sim/sketch_work.h"

namespace motionlab {

// The learner's answer to a step's prediction.
struct Guess {
    // From 1; 0 is none yet.
    int choice = 0;
    std::optional<Vec2> marker;
    bool revealed = false;
    // Where the marker should have been, once revealed.
    std::optional<Vec2> truth;

    [[nodiscard]] bool isMade() const { return choice > 0 || marker || revealed; }
    [[nodiscard]] bool isRight(const Prediction& prediction) const;
};

// How the work on a step went, for the teacher.
struct Effort {
    // As it stood when the answer first showed, which may have been without one.
    std::optional<Guess> firstGuess;
    // Checks of an exercise. For a try, each near miss unlike the one before, and the success.
    int tries = 0;
    int hints = 0;
    bool sawAnswer = false;
    std::optional<Reason> lastMiss;
};

struct Stroke {
    // On the stage, points are in its coordinates. On the code they are in heights of its type, from the
    // corner of `line`. Elsewhere they are in widths of that part, from its corner.
    enum class Surface : std::uint8_t { Stage, Panels, Text, Code };

    std::vector<Vec2> points;
    Tint tint = Tint::Warning;
    Surface surface = Surface::Stage;
    int line = 0;
};

// How a line board is shown.
struct BoardView {
    // Empty until the user names it.
    std::string title;
    bool mathsAxes = true;
    // The working as equations, not vectors.
    bool algebra = true;
    bool showsAnswers = true;
    bool showsGrid = true;
    // Kept only for Undo.
    bool isDeleted = false;

    bool operator==(const BoardView&) const = default;
};

// What the learner chose to see in a step. None of it affects the run.
struct StepView {
    std::set<Overlay> overlays;
    Plot plot;
    std::set<int> breakpoints;
    bool showsRule = true;
    Guess guess;
    std::vector<Stroke> drawing;
    // The line editor's zoom and pan.
    std::optional<Box> window;
    BoardView board;
    // A class's guesses, once they are being counted. They are not saved.
    std::optional<std::vector<Guess>> hands;
    // Whether a board's answers are hidden only for as long as it is presented.
    bool withholdsAnswers = false;
};

struct StepState {
    Activity activity;
    StepView view;
    bool playing = false;
    // Whether the user has changed the run itself, as with a handle or a throw.
    bool moved = false;
    // What the step had when it opened, after its opening script.
    std::string givenText;
    SharedLines givenLines;
    // The state that this one took the place of, for Undo.
    std::shared_ptr<const StepState> replaced;
    // The teacher's solution, which a class is not to see yet. It is what is saved.
    std::shared_ptr<const StepState> covered;

    [[nodiscard]] bool hasOwnRule() const;
    [[nodiscard]] bool hasOwnLines() const;
    // Whether the user has changed anything in it, besides letting it run.
    [[nodiscard]] bool isTouched() const;
};

struct LessonState {
    SharedLesson lesson;
    int step = 1;
    // Only those that have been opened.
    std::map<int, StepState> steps;
    // Someone else's work, which is only being looked at. It is never saved.
    bool isGuest = false;
};

// Everything that the user has done, which is also what a saved file holds.
struct Workspace {
    std::map<std::string, LessonState, std::less<>> lessons;
    std::string current;
    // "lesson/step" for each step that is done: its try met, its prediction run, its exercise passed,
    // or, if it has none of those, simply seen.
    std::set<std::string, std::less<>> done;
    // The id of the line board that was open last, if any has been.
    std::string lastBoard;
    Sketchbook sketchbook;
    // By "lesson/step".
    std::map<std::string, Effort, std::less<>> efforts;
    // The name or number that work is handed in under.
    std::string student;

    // The step that the work was left at, which is never a guest's.
    [[nodiscard]] StepState& currentStep();
    // A lesson that was read twice from the same files is one lesson.
    [[nodiscard]] SharedLesson knownAs(const SharedLesson& lesson) const;
    [[nodiscard]] bool isDone(const Lesson& lesson, int step) const;
    [[nodiscard]] int stepsDone(const Lesson& lesson) const;
    // Done, and not by a guess that was wrong or never made.
    [[nodiscard]] bool earnedTick(const Lesson& lesson, int step) const;
};

// Where a prediction's marker belongs, and where each of its decoys leads.
struct Landmarks {
    std::optional<Vec2> truth;
    std::vector<std::optional<Vec2>> decoys;
};
Landmarks landmarksOf(const SharedLesson& lesson, int step);
// The id under "### wrong" of the sentence that answers a wrong guess, if there may be one.
std::string wrongWayOf(const Guess& guess, const Prediction& prediction, const Landmarks& landmarks);

std::string progressKey(const Lesson& lesson, int step);

Result<StepState> openStep(const SharedLesson& lesson, int step, const StartOptions& options = {});

// The user's own work on another version of a lesson, put into the steps of this one that have the same ids.
LessonState carriedOver(const LessonState& old, const SharedLesson& lesson);

} // namespace motionlab
