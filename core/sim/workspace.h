#pragma once

#include "core/sim/activity.h"

namespace motionlab {

// The learner's answer to a step's prediction.
struct Guess {
    // From 1; 0 is none yet.
    int choice = 0;
    std::optional<Vec2> marker;
    bool revealed = false;
    // Where the marker should have been, once revealed.
    std::optional<Vec2> truth;
};

// One pen stroke over the stage, in the stage's coordinates.
struct Stroke {
    std::vector<Vec2> points;
    Tint tint = Tint::Warning;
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
};

struct StepState {
    Activity activity;
    StepView view;
    bool playing = false;
};

struct LessonState {
    SharedLesson lesson;
    int step = 1;
    // Only those that have been opened.
    std::map<int, StepState> steps;
};

// Everything that the user has done, which is also what a saved file holds.
struct Workspace {
    std::map<std::string, LessonState, std::less<>> lessons;
    std::string current;
    // "lesson/step" for each step that is done: its try met, its prediction run, its exercise passed,
    // or, if it has none of those, simply seen.
    std::set<std::string, std::less<>> done;

    [[nodiscard]] bool isDone(const Lesson& lesson, int step) const;
    [[nodiscard]] int stepsDone(const Lesson& lesson) const;
};

std::string progressKey(const Lesson& lesson, int step);

Result<StepState> openStep(const SharedLesson& lesson, int step, const StartOptions& options = {});

} // namespace motionlab
