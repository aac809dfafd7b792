#pragma once

#include "core/sim/exercise/judge.h"
#include "ui/session/storage/storage.h"
#include "ui/session/tables/csv_writer.h"

// Judging files that were handed in. All of it may run on any thread.
namespace motionlab {

inline constexpr int mostAnswerFiles = 10'000;
// Room for a saved file; the rule in it has a far lower limit of its own.
inline constexpr qint64 largestAnswerFile = qint64{64} << 20;

struct Mark {
    QString file;
    Judgement judgement;
    // The text that was judged, if there was one.
    std::optional<std::string> answer;
    // Which encoding was taken, if it was guessed.
    QString note;
};

// For the text of a rule, or saved work. Without an `encoding`, it is guessed.
Mark markFile(const QString& label, const Result<File>& file, const Task& task, const QString& encoding = {});

// For all that one student wrote.
Mark markAnswers(const std::vector<std::string>& answers, const Task& task);
// An answer as a whole rule for the editor, even if it does not compile.
std::string asWholeRule(const std::string& answer, const Task& task);

// The files in a folder and those below it, relative to it and in the order of a register. Hidden
// files and tables of marks are left out.
Result<QStringList> answerFilesIn(const QString& folder);

bool mayBeAnAnswer(const QString& path);
// Sorts as a file manager does: 2 before 10, whatever the case and width of the letters.
QString registerKey(const QString& name);

} // namespace motionlab
