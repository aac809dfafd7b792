#pragma once

#include "core/sim/exercise/judge.h"

#include <QStringList>

#include <functional>

// Judging files that were handed in. All of it may run on any thread.
namespace motionlab {

constexpr int mostAnswerFiles = 10'000;

// The rule text in a file of any encoding, or the exercise's rule in a saved file.
Result<std::string> readAnswer(const QString& path, const Task& task);

Judgement markFile(const QString& path, const Task& task);

// An answer as a whole rule for the editor, even if it does not compile.
std::string asWholeRule(const std::string& answer, const Task& task);

// The files in a folder and those below it, relative to it and in the order of a register. Hidden
// files and tables of marks are left out.
Result<QStringList> answerFilesIn(const QString& folder, const std::function<bool()>& cancelled);

} // namespace motionlab
