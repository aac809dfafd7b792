#include "ui/session/marking/assignment.h"

#include "ui/session/files/migration.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

namespace motionlab {
namespace {

struct Assignments {
    Q_DECLARE_TR_FUNCTIONS(Assignments)
};

QJsonObject stepOfSetUp(const PlanItem& item) {
    for (const auto& lesson : migratedWork(item.setUp).value("lessons").toArray()) {
        for (const auto& step : QJsonValue(lesson)["steps"].toArray()) {
            if (QJsonValue(lesson)["id"] == toQString(item.lesson->id) &&
                QJsonValue(step)["id"] == toQString(item.lesson->steps[item.step].id))
                return step.toObject();
        }
    }
    return {};
}

} // namespace

QString Assignment::code() const {
    return toQString(kind == Kind::Exercise ? lesson->id : key());
}

QString Assignment::title() const {
    const QString board = setUp["view"]["board"]["title"].toString();
    if (lesson->isBoard && !board.isEmpty())
        return board;
    return titleOf(lessonItem(
        lesson,
        lesson->stepCount() == 1 || (kind == Kind::Exercise && step == lesson->stepCount()) ? 0 : step));
}

QString Assignment::shortTitle() const {
    return lesson->stepCount() == 1 || kind == Kind::Exercise
               ? title()
               : toQString(textOf(*lesson).passage(lesson->steps[step].id).title);
}

QString Assignment::kindWord() const {
    switch (kind) {
    case Kind::Prediction:
        return prediction().isQuestion() ? Assignments::tr("Question") : Assignments::tr("Prediction");
    case Kind::Try: return Assignments::tr("Try");
    case Kind::Exercise: return Assignments::tr("Exercise");
    case Kind::Open: break;
    }
    return lesson->constructs                        ? Assignments::tr("Board")
           : !lesson->steps[step].sketchFile.empty() ? Assignments::tr("Sketch")
                                                     : Assignments::tr("Set-up");
}

QString Assignment::guessText(const Guess& guess) const {
    if (const Vec2 axes = prediction().axes; guess.marker && axes != Vec2{1, 1})
        return QString(axes.x > 0 ? "x = %1" : "y = %1").arg(std::round(dot(axes, *guess.marker)));
    if (guess.marker)
        return toQString(rule::displayText(*guess.marker, 0));
    const std::vector<std::string> choices = textOf(*lesson).items(lesson->steps[step].id + "/choices");
    const bool hasWords = guess.choice >= 1 && guess.choice <= std::ssize(choices);
    return QChar(u'A' + prediction().placeOf(guess.choice)) +
           (hasWords ? ": " + plainWords(choices[guess.choice - 1]) : "");
}

bool Assignment::isChangedIn(const QJsonObject& saved, bool countsMoves) const {
    const auto differs = [&](const char* key) { return saved.contains(key) && saved[key] != setUp[key]; };
    return differs("rule") || differs("lines") ||
           (countsMoves && saved["moved"].toBool() && differs("moved"));
}

std::vector<Assignment> assignmentsOf(const Plan& plan) {
    using Kind = Assignment::Kind;
    std::vector<Assignment> all;
    const auto add = [&all](const Assignment& next) {
        const auto known = std::ranges::find_if(all, [&](const Assignment& each) {
            return each.kind == next.kind && each.kind != Kind::Open && each.code() == next.code();
        });
        if (known == all.end())
            all.push_back(next);
        else if (next.step > known->step)
            *known = next;
    };
    for (int index = 0; index < std::ssize(plan.items); ++index) {
        const PlanItem& item = plan.items[index];
        const QJsonObject setUp = item.isSetUp() ? stepOfSetUp(item) : QJsonObject();
        for (int number = item.firstStep(); number <= item.lastStep(); ++number) {
            const Step& step = item.lesson->steps[number];
            if (item.lesson->isExercise()) {
                add({Kind::Exercise, item.lesson, number, index, setUp});
                continue;
            }
            if (step.prediction)
                add({Kind::Prediction, item.lesson, number, index, setUp});
            if (step.goal)
                add({Kind::Try, item.lesson, number, index, setUp});
            const bool isWorkedOn = item.lesson->isBoard ||
                                    (item.lesson->stepCount() == 1 && !step.sketchFile.empty()) ||
                                    item.isSetUp();
            if (!step.prediction && !step.goal && isWorkedOn)
                add({Kind::Open, item.lesson, number, index, setUp});
        }
    }
    return all;
}

QString effortText(const Effort& effort) {
    QStringList parts;
    if (effort.tries > 0)
        parts += effort.tries == 1 ? Assignments::tr("1 try") : Assignments::tr("%1 tries").arg(effort.tries);
    if (effort.hints > 0)
        parts +=
            effort.hints == 1 ? Assignments::tr("1 hint") : Assignments::tr("%1 hints").arg(effort.hints);
    if (effort.sawAnswer)
        parts += Assignments::tr("opened the worked answer");
    return parts.join(Assignments::tr(", "));
}

QString plainWords(std::string_view markdown) {
    static const QRegularExpression marks(R"(`|\*\*|\\(?=[[:punct:]\n])|\[([^\[\]]*)\]\(\w+\))");
    return toQString(markdown).replace(marks, "\\1").simplified();
}

} // namespace motionlab
