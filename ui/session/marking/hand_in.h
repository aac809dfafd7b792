#pragma once

#include "ui/session/marking/assignment.h"

#include <QDateTime>

// The file that a student hands in, which docs/homework.md describes.
namespace motionlab {

// The work on one of a plan's steps. Null if it has not been opened.
using PlanWork = std::function<const StepState*(int item, int step)>;

// It has only the work on the plan, under the ids that the teacher gave.
QJsonObject handInJson(const Plan& plan, const Workspace& workspace, const PlanWork& work,
                       const QDateTime& time);
QString handInName(const Plan& plan, const Workspace& workspace);
// All that it holds, as plain text.
QString handInText(const QJsonObject& handIn, const Plan& plan);

// Whether there is nothing left to do in it.
bool isFinished(const Assignment& task, const Workspace& workspace, const PlanWork& work);

} // namespace motionlab
