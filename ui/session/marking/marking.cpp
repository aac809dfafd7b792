#include "ui/session/marking/marking.h"

#include "core/rule/limits.h"
#include "core/sim/activity.h"
#include "ui/session/marking/handed_work.h"
#include "ui/session/text/guessed_encoding.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace motionlab {
namespace {

struct Marking {
    Q_DECLARE_TR_FUNCTIONS(Marking)
};

QString bareCode(const std::string& rule) {
    static const QRegularExpression notCode(R"(//[^\n]*|/\*[\s\S]*?(\*/|\z)|\s+)");
    return toQString(rule).remove(notCode);
}

// Blank, or apart from comments what the exercise starts with.
bool isNoAttempt(const std::string& answer, const Task& task) {
    if (answer.size() > rule::limits::sourceBytes)
        return false;
    const Step& first = task.lesson->steps[1];
    const Result<rule::SharedProgram> start = stepProgram(*task.lesson, first);
    const QString code = bareCode(asWholeRule(answer, task));
    return toQString(answer).trimmed().isEmpty() ||
           (start &&
            (code == bareCode((*start)->source) || code == bareCode(task.lesson->files.at(first.ruleFile))));
}

Result<std::vector<std::string>> savedRules(const File& file, const Task& task) {
    const Result<HandedWork> work = HandedWork::read(file);
    return work ? work->rules(*task.lesson, task.step) : work.problem();
}

Result<std::vector<std::string>> answersIn(const File& file, const Task& task, const QString& encoding,
                                           QString& note) {
    if (file.name.endsWith(".motion", Qt::CaseInsensitive))
        return savedRules(file, task);
    const Result<GuessedText> decoded = decodeByGuess(file.bytes, encoding);
    if (!decoded)
        return decoded.problem();
    // No rule starts with a brace and a quotation mark, so saved work is known whatever its name.
    static const QRegularExpression startOfJson(R"(\A\s*\{\s*")");
    if (decoded->text.contains(startOfJson))
        return savedRules(file, task);
    note = decoded->note;
    return std::vector{decoded->text.toStdString()};
}

} // namespace

Mark markFile(const QString& label, const Result<File>& file, const Task& task, const QString& encoding) {
    QString note;
    const Result<std::vector<std::string>> answers =
        file ? answersIn(*file, task, encoding, note) : file.problem();
    if (!answers)
        return {label, {Outcome::Error, {}, answers.problem()}};
    Mark mark = markAnswers(*answers, task);
    return {label, std::move(mark.judgement), std::move(mark.answer), note};
}

Mark markAnswers(const std::vector<std::string>& answers, const Task& task) {
    Mark mark{
        {},
        {Outcome::Untried,
         {},
         problemFromText(Marking::tr("This file holds no work on “%1”.").arg(toQString(task.lesson->id)))}};
    // A student may have gone back to look at an earlier part, so any rule of theirs that passes counts.
    for (const std::string& answer : answers) {
        if (mark.judgement.outcome == Outcome::Pass || isNoAttempt(answer, task))
            continue;
        if (Judgement judgement = judgeText(task, answer);
            !mark.answer || judgement.outcome == Outcome::Pass) {
            mark.judgement = std::move(judgement);
            // A class's marks are kept in memory, and more than this is no rule.
            mark.answer = answer.substr(0, 2 * rule::limits::sourceBytes);
        }
    }
    return mark;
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

bool mayBeAnAnswer(const QString& path) {
    static const QRegularExpression noAnswer(R"((\.csv|(^|/)(desktop\.ini|Thumbs\.db))$)",
                                             QRegularExpression::CaseInsensitiveOption);
    return !path.contains(noAnswer);
}

// Qt's own way of doing this needs ICU.
QString registerKey(const QString& name) {
    static const QRegularExpression part("([0-9]+)|[^0-9]+");
    QString key;
    for (const auto& each : part.globalMatch(name.normalized(QString::NormalizationForm_KD).toCaseFolded()))
        key += each.captured().rightJustified(each.hasCaptured(1) ? 30 : 0, '0');
    return key;
}

Result<QStringList> answerFilesIn(const QString& folder) {
    Result<QStringList> files = filesIn(folder, true, mayBeAnAnswer, mostAnswerFiles);
    if (!files)
        return files;
    if (files->isEmpty())
        return problemFromText(Marking::tr("There are no answers in this folder."), {}, folder);
    QMultiMap<QString, QString> ordered;
    for (const QString& file : *files)
        ordered.insert(registerKey(file), file);
    *files = ordered.values();
    return files;
}

} // namespace motionlab
