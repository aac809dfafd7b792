#pragma once

#include "core/sim/workspace.h"
#include "ui/session/files/document.h"

// The .motion format, which docs/saved-files.md describes.
namespace motionlab {

// Besides the one on show, steps that were only looked at are left out.
QJsonObject workToJson(const Workspace& workspace, bool withRuns = true);
// One step as it stands, as a whole saved work that holds only that.
QJsonObject setUpToJson(const StepState& state);
// With the keys of `more` added. Runs are left out if the rest would not fit otherwise.
Result<QByteArray> workBytes(const Workspace& workspace, const QJsonObject& more = {});

// It fails only if no lesson in it can be opened.
Result<Workspace> workFromJson(const QJsonObject& json, Damage& damage);
Result<Workspace> readWork(const File& file, Damage& damage);

// A lesson of the user's own travels in the file, which then opens on any computer.
void addLessonJson(QJsonObject& json, const QString& idKey, const Lesson& lesson);
Result<SharedLesson> lessonFromJson(JsonFields& fields, const QString& idKey);

// Whether the work could still be saved with these lines in that step, or with this lesson or sketch in it.
std::optional<Problem> lackOfRoom(const Workspace& workspace, const StepState& step, const Lines& lines);
std::optional<Problem> lackOfRoom(const Workspace& workspace, const Lesson& lesson);

std::optional<Problem> lackOfRoom(const Workspace& workspace, const SketchWork& work);

} // namespace motionlab
