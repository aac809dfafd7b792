#include "ui/paint/print/worksheet.h"

#include "ui/paint/text/markdown_reader.h"
#include "ui/session/files/plan.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QTextDocument>

#include <algorithm>

namespace motionlab {

Paper usualPaper() {
    constexpr std::array onLetter{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                                  QLocale::Philippines};
    const QLocale locale = QLocale::system();
    return std::ranges::count(onLetter, locale.territory()) > 0 ? Paper::Letter : Paper::A4;
}

Worksheet worksheetOf(const SharedLesson& lesson) {
    QTextDocument summary;
    readMarkdown(toQString(textOf(*lesson).summary), summary);
    Worksheet sheet{titleOf(*lesson), summary.toPlainText().remove(QChar::ObjectReplacementCharacter),
                    toQString(lesson->id)};
    sheet.steps.reserve(lesson->steps.size());
    for (int step = 1; step <= lesson->stepCount(); ++step)
        sheet.steps.push_back({lesson, step});
    return sheet;
}

Worksheet worksheetOf(const Workspace& work) {
    const LessonState& current = work.lessons.at(work.current);
    Worksheet sheet = worksheetOf(current.lesson);
    for (WorksheetStep& step : sheet.steps) {
        const auto opened = current.steps.find(step.step);
        if (opened == current.steps.end())
            continue;
        const StepState& state = opened->second;
        const bool pausedOnAMoment =
            step.step == current.step && !state.playing && state.activity.run().frame() > 0;
        if (state.isTouched() || pausedOnAMoment)
            step.own = std::make_shared<const StepState>(state);
    }
    return sheet;
}

Result<Worksheet> worksheetOf(const Plan& plan) {
    if (plan.items.empty())
        return problemFromText(
            QCoreApplication::translate("Worksheet", "This plan has nothing in it to print."));
    static const QRegularExpression notForAFileName(R"([\s/\\:*?"<>|.]+)");
    Worksheet sheet{plan.title.text().simplified()};
    if (sheet.title.isEmpty())
        sheet.title = QCoreApplication::translate("Worksheet", "Worksheet");
    sheet.fileName = sheet.title.left(60).replace(notForAFileName, "-");
    for (const PlanItem& item : plan.items) {
        Result<std::vector<StepState>> states = statesOf(item);
        if (!states)
            return states.problem();
        QString note = item.note.text().trimmed();
        for (StepState& state : *states) {
            WorksheetStep step{
                state.activity.sharedLesson(), state.activity.stepNumber(), {}, std::exchange(note, {})};
            if (item.isSetUp())
                step.own = std::make_shared<const StepState>(std::move(state));
            sheet.steps.push_back(std::move(step));
        }
    }
    return sheet;
}

} // namespace motionlab
