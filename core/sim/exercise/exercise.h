#pragma once

#include "core/lesson/lesson.h"

// An exercise's [exercise] and [check] sections, once read. docs/exercises.md describes them.
namespace motionlab {

// Something that must be true after every frame.
struct Requirement {
    // The id of the sentence that says why it was not.
    std::string reason;
    rule::Expression condition;
    // `Each` and `Some` are about the values of `i` below the check's `each`.
    enum class Range : std::uint8_t { Once, Each, Some } range = Range::Once;
    int line = 0;
};

// A value that a check carries from one frame to the next, such as a count of bounces.
struct Tally {
    std::string name;
    rule::Expression next;
};

struct ScriptedButton {
    bool rule::Input::*button = nullptr;
    rule::Expression down;
};

// A family of seeded starts, and what a rule must do from each of them.
struct Check {
    std::string id;
    int cases = 0;
    int frames = 0;
    // How many ways the task can rightly be read. One of them must fit every case.
    int readings = 1;
    Vec2 smallestStage;
    Vec2 largestStage;

    // The names that an answer must have, as the starting rule declares them. State is read from the
    // answer after each frame; a setting is what the check drew, whatever the answer does to it.
    std::vector<rule::Declaration> state;
    std::vector<rule::Declaration> settings;
    // Those of them whose starting values the check draws.
    std::vector<std::string> drawn;

    // Its top level draws a case. The formulas below are compiled against it and not against the
    // answer, so that no name or function of the learner's can change what they mean.
    rule::SharedProgram referee;
    std::optional<rule::Expression> pointer;
    std::vector<ScriptedButton> buttons;
    std::vector<Tally> tallies;
    std::optional<rule::Expression> each;
    std::vector<Requirement> requirements;
    // For the placeholders in its reasons, by name.
    std::map<std::string, rule::Expression, std::less<>> quoted;
    int line = 0;
};

// One step of an exercise. It never changes, so threads can share it.
struct Task {
    SharedLesson lesson;
    int step = 1;
    rule::SharedProgram start;
    rule::SharedProgram answer;
    std::vector<Check> checks;
    std::string answerFile;
};

// A problem names the lesson's file and line.
Result<Task> readTask(const SharedLesson& lesson, int step);

// What a check's formulas call a name as it was before the frame.
std::string nameBefore(const std::string& name);

} // namespace motionlab
