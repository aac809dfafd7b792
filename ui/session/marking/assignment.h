#pragma once

#include "ui/session/files/plan.h"

namespace motionlab {

// One thing that a plan asks of each student.
struct Assignment {
    // Open work is a board, a sketch or a set-up that has no right answer.
    enum class Kind : std::uint8_t { Prediction, Try, Exercise, Open };

    Kind kind = Kind::Open;
    SharedLesson lesson;
    // For an exercise, the last part that the plan has.
    int step = 1;
    // In the plan, from 0.
    int item = 0;
    // The step's JSON in the item's set-up, if it has one.
    QJsonObject setUp;

    [[nodiscard]] std::string key() const { return progressKey(*lesson, step); }
    // "lesson/step", or an exercise's id.
    [[nodiscard]] QString code() const;
    [[nodiscard]] QString title() const;
    // Without the lesson's, where the step's own tells enough.
    [[nodiscard]] QString shortTitle() const;
    [[nodiscard]] QString kindWord() const;
    [[nodiscard]] const Prediction& prediction() const { return *lesson->steps[step].prediction; }
    // "B: Up to the line again", or a place.
    [[nodiscard]] QString guessText(const Guess& guess) const;
    // Whether the step's JSON has more in it than the plan gave.
    [[nodiscard]] bool isChangedIn(const QJsonObject& saved, bool countsMoves = true) const;
};

// In the plan's order, each once.
std::vector<Assignment> assignmentsOf(const Plan& plan);

// "3 tries, 1 hint, opened the answer". Empty if there is nothing to tell.
QString effortText(const Effort& effort);
// A line of a lesson's Markdown, without its marks.
QString plainWords(std::string_view markdown);

} // namespace motionlab
