#include "ui/session/marking/judgement_text.h"

#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace motionlab {
namespace {

class JudgementText {
    Q_DECLARE_TR_FUNCTIONS(JudgementText)

public:
    static QString word(Outcome outcome) {
        return std::array{tr("Pass"), tr("Fail"), tr("Error"),
                          tr("Untried")}[static_cast<std::size_t>(outcome)];
    }

    static QString problem(const Judgement& judgement) {
        const QString message = translated(judgement.problem->message);
        const QString line = QString::number(judgement.problem->place.line);
        if (judgement.problem->place.line == 0)
            return message;
        if (!judgement.failedCase)
            return tr("Line %1: %2").arg(line, message);
        return tr("Line %1, frame %2: %3")
            .arg(line, QString::number(judgement.failedCase->inputs.size()), message);
    }

    static QString reason(const Judgement& judgement, const Lesson& lesson) {
        if (!judgement.reason)
            return {};
        QString sentence = toQString(spellOut(*judgement.reason, textOf(lesson)));
        if (judgement.typedNames.empty())
            return sentence;
        QStringList names;
        for (const std::string& name : judgement.typedNames)
            names += '`' + toQString(name) + '`';
        return tr("%1 It works with the usual %2: is a number typed where a name belongs?")
            .arg(sentence, names.join(tr(", ")));
    }

    static QString start(const rule::Setup& setup) {
        QStringList values;
        for (const rule::NamedValue& value : setup.overrides)
            values += toQString('`' + value.name + "`\u00a0=\u00a0" + rule::displayText(value.value));
        return tr("This case starts with %1, on a stage of %2 × %3.")
            .arg(values.join(tr(", ")), QString::number(setup.size.x), QString::number(setup.size.y));
    }
};

} // namespace

QString outcomeCode(Outcome outcome) {
    return std::array{"pass", "fail", "error", "untried"}[static_cast<std::size_t>(outcome)];
}

QString outcomeWord(Outcome outcome) {
    return JudgementText::word(outcome);
}

QString reasonMarkdown(const Judgement& judgement, const Lesson& lesson) {
    static const QRegularExpression sign(R"(([!-/:-@\[-`{-~]))");
    return judgement.problem ? JudgementText::problem(judgement).replace(sign, R"(\\1)")
                             : JudgementText::reason(judgement, lesson);
}

QString reasonLine(const Judgement& judgement, const Lesson& lesson) {
    return judgement.problem ? JudgementText::problem(judgement)
                             : JudgementText::reason(judgement, lesson).remove('`');
}

QString caseMarkdown(const rule::Setup& setup) {
    return JudgementText::start(setup);
}

} // namespace motionlab
