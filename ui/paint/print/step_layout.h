#pragma once

#include "ui/paint/print/figure.h"
#include "ui/paint/print/listing.h"

#include <QCoreApplication>

namespace motionlab {

// A passage of a lesson, with its names in their colours.
Blocks passageBlocks(std::string_view markdown, const Lesson& lesson, double width);

// One step on paper: its text beside its figure, then its rule, then what there is to do.
class StepLayout {
    Q_DECLARE_TR_FUNCTIONS(StepLayout)

public:
    StepLayout(const Pose& pose, bool answers, double width);

    // Of the rule, it shows only what differs from `knownRule`, where that is shorter.
    [[nodiscard]] Blocks blocks(int number, const QString& knownRule) const;

private:
    [[nodiscard]] const LessonText::Passage& passage(const std::string& part) const;
    [[nodiscard]] Blocks words(const std::string& part) const;
    [[nodiscard]] Blocks label(const QString& text) const;
    [[nodiscard]] Blocks prompt(const QString& text, int lines) const;
    [[nodiscard]] Blocks heading(int number) const;
    [[nodiscard]] Blocks figures(double width) const;
    [[nodiscard]] Blocks ruleBox(const QString& knownRule, double width) const;
    [[nodiscard]] Blocks body(const QString& knownRule) const;

    // These are in step_tasks.cpp.
    [[nodiscard]] Blocks choices() const;
    [[nodiscard]] Blocks predictionTask() const;
    [[nodiscard]] Blocks tryTask() const;
    [[nodiscard]] Blocks exerciseTask() const;
    [[nodiscard]] Blocks solution(const QString& title, const std::string& rule) const;

    const Pose& pose_;
    const Lesson& lesson_;
    const Step& step_;
    bool answers_;
    double width_;
    // Inside a box of the whole width.
    double inner_;
};

} // namespace motionlab
