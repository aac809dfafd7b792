#pragma once

#include "core/sim/workspace.h"

#include <QJsonObject>

// The .motion format, which docs/saved-files.md describes.
namespace motionlab {

inline constexpr int savedWorkVersion = 1;
inline constexpr qint64 largestSavedFile = qint64{128} << 20;
// Keys and values in all. Each takes far more room in memory than in the file.
inline constexpr qsizetype mostSavedItems = 5'000'000;

// Steps that were only looked at, and are not where their lesson was left, are left out.
QJsonObject workToJson(const Workspace& workspace);
Result<Workspace> workFromJson(const QJsonObject& json);

// One step as it stands, as a whole saved work that holds only that.
QJsonObject setUpToJson(const StepState& state);
// The step that the work was left at.
StepState& currentStep(Workspace& workspace);

// Parses a file of ours, and refuses one that is cut off, of another `format`, or newer than `version`.
Result<QJsonObject> parseDocument(const QString& text, const QString& format, int version);
// Writes all or nothing, and never a file that would be too large to open again.
[[nodiscard]] std::optional<Problem> writeDocument(const QString& path, const QJsonObject& json);
Result<Workspace> parseWork(const QString& text);
// A problem names the file.
Result<Workspace> readWork(const QString& path);

// The rule that a saved work holds for a lesson or exercise, as typed: that of the step where it was left.
Result<std::string> savedRule(const QString& json, const std::string& lessonId);

} // namespace motionlab
