#include "ui/session/marking/marking.h"

#include "ui/session/files/saved_work.h"
#include "ui/session/text/language.h"
#include "ui/session/text/text_file.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>

namespace motionlab {
namespace {

// Room for a saved file; the rule in it has a far lower limit of its own.
constexpr qint64 largestAnswerFile = qint64{64} << 20;

} // namespace

Result<std::string> readAnswer(const QString& path, const Task& task) {
    const Result<QString> text = readTextFile(path, largestAnswerFile);
    if (!text)
        return text.problem();
    // No rule starts with a brace and a quotation mark, so saved work is known whatever its name.
    static const QRegularExpression startOfJson(R"(\A\s*\{\s*")");
    if (path.endsWith(".motion", Qt::CaseInsensitive) || text->contains(startOfJson))
        return savedRule(*text, task.lesson->id);
    return text->toStdString();
}

Judgement markFile(const QString& path, const Task& task) {
    const Result<std::string> answer = readAnswer(path, task);
    return answer ? judgeText(task, *answer) : Judgement{Outcome::Error, {}, answer.problem()};
}

std::string asWholeRule(const std::string& answer, const Task& task) {
    if (const auto compiled = rule::compileReplacement(*task.start, answer))
        return compiled->program->source;
    static const QRegularExpression frameFunction(R"(\b(function|void)\s+(frame|draw)\b)");
    const std::string mark = "/* answer */";
    const auto around = rule::compileReplacement(*task.start, mark);
    if (!around || toQString(answer).contains(frameFunction))
        return answer;
    std::string whole = around->program->source;
    return whole.replace(whole.find(mark), mark.size(), answer);
}

Result<QStringList> answerFilesIn(const QString& folder, const std::function<bool()>& cancelled) {
    const QDir root(folder);
    if (!QFileInfo(folder).isDir() || !root.isReadable())
        return problemFromText(
            QCoreApplication::translate("Marking", "This is not a folder that can be read."), {}, folder);
    QStringList files;
    for (QDirIterator walk(folder, QDir::Files, QDirIterator::Subdirectories);
         walk.hasNext() && !cancelled();) {
        if (const QString path = walk.next(); !path.endsWith(".csv", Qt::CaseInsensitive))
            files += root.relativeFilePath(path);
        if (files.size() > mostAnswerFiles)
            return problemFromText(
                QCoreApplication::translate("Marking",
                                            "This folder holds more than %L1 files, which is the limit.")
                    .arg(mostAnswerFiles),
                {}, folder);
    }
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::sort(files.begin(), files.end(), order);
    return files;
}

} // namespace motionlab
