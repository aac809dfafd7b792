#pragma once

#include "core/sim/workspace.h"

#include <QString>

// What goes on a worksheet, before it is laid out.
namespace motionlab {

struct Plan;

struct WorksheetStep {
    SharedLesson lesson;
    int step = 1;
    // Someone's own set-up, in place of the step as the lesson gives it.
    std::shared_ptr<const StepState> own;
    // From a class plan, as plain text.
    QString note;
};

struct Worksheet {
    QString title;
    QString summary;
    // What its file is called unless the user says otherwise.
    QString fileName;
    std::vector<WorksheetStep> steps;
};

enum class Paper : std::uint8_t { A4, Letter };

struct PrintOptions {
    bool answers = false;
    Paper paper = Paper::A4;
    // In two columns, and in smaller type if that keeps it to both sides of one sheet.
    bool compact = false;
};

// Letter in the countries that use it.
Paper usualPaper();

Worksheet worksheetOf(const SharedLesson& lesson);
// The current lesson, with each step that has been changed as it now stands.
Worksheet worksheetOf(const Workspace& work);
Result<Worksheet> worksheetOf(const Plan& plan);

} // namespace motionlab
