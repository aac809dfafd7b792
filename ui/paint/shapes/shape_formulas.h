#pragma once

#include "core/lesson/shape_text.h"
#include "core/sim/activity.h"

#include <QString>

namespace motionlab {

// What the shapes are a picture of.
struct Subject {
    const Activity& activity;
    // The activity's run or its ghost, and the state of it that is shown.
    const Run& run;
    const rule::Machine& machine;
    bool isGhost = false;
    bool isMagnified = false;

    // Whether the step shows the shapes and handles with this id. One that is also a switch's id is
    // shown only while the switch is on.
    [[nodiscard]] bool shows(std::string_view id) const;
};

// Which turn of a shape's `repeat`, and which record of its `each`.
struct Repetition {
    double counter = 0;
    std::size_t record = 0;
};

std::string valueText(const rule::Value& value, std::optional<int> decimals);

// Works out one section's formulas for one painting, with the names that `each` and `repeat` add.
class ShapeFormulas {
public:
    static constexpr int mostRepetitions = 20'000;

    ShapeFormulas(const Subject& subject, const Section& section);

    [[nodiscard]] const Subject& subject() const { return subject_; }
    [[nodiscard]] const Section& section() const { return section_; }

    // `ofWholeList` leaves the records of `each` to the caller.
    [[nodiscard]] std::vector<Repetition> repetitions(bool ofWholeList) const;
    [[nodiscard]] Result<rule::Expression> compile(std::string_view formula, bool withT = false) const;
    [[nodiscard]] std::optional<rule::Value> value(std::string_view formula, const Repetition& repetition,
                                                   std::optional<double> t = {}) const;
    // For every record at once. Null unless the formula has that type.
    [[nodiscard]] const std::vector<double>* column(std::string_view formula, rule::Type type,
                                                    const Repetition& repetition) const;
    // In the user's language, with its numbers filled in.
    [[nodiscard]] std::optional<QString> text(std::string_view keyOrWords,
                                              const Repetition& repetition) const;

private:
    struct Column {
        std::vector<rule::Value> arguments;
        rule::Type type = rule::Type::Number;
        std::vector<double> numbers;
    };

    [[nodiscard]] std::vector<rule::Value> argumentsFor(const Repetition& repetition,
                                                        std::optional<double> t) const;
    const Column* columnFor(std::string_view formula, const Repetition& repetition,
                            std::optional<double> t) const;

    const Subject& subject_;
    const Section& section_;
    std::optional<RepeatClause> repeat_;
    rule::Scope scope_;
    mutable std::map<std::string, Column, std::less<>> columns_;
};

} // namespace motionlab
