#include "ui/session/marking/visit.h"

#include "core/sketch/editing/recognise.h"
#include "ui/session/files/saved_step.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/session/text/language.h"

#include <QRegularExpression>

namespace motionlab {
namespace {

// Each line keeps its number.
std::string withoutComments(const std::string& code) {
    static const QRegularExpression textOrComment(
        R"(("(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+')|//[^\n]*|/\*[\s\S]*?(?:\*/|\z))");
    const QString whole = toQString(code);
    QString bare;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : textOrComment.globalMatch(whole)) {
        bare += whole.mid(done, match.capturedStart() - done) + match.captured(1) +
                QString(match.captured().count('\n'), '\n');
        done = match.capturedEnd();
    }
    return (bare + whole.mid(done)).toStdString();
}

std::optional<StepState> guestState(const SharedLesson& lesson, const Visit& visit) {
    QJsonObject saved = visit.cell.saved.value("id").isString() ? visit.cell.saved : visit.task.setUp;
    saved["id"] = toQString(lesson->steps[visit.task.step].id);
    Damage damage;
    JsonFields fields(saved, damage);
    return stepFromJson(fields, lesson);
}

} // namespace

std::optional<Problem> showVisit(Player& player, const Visit& visit) {
    const auto shown = [&visit](const std::string& code) {
        return visit.student.isEmpty() ? withoutComments(code) : code;
    };
    const Assignment& task = visit.task;
    const std::optional<std::string>& code = visit.cell.code;
    const std::shared_ptr<Lesson> copy = player.copyForGuest(*task.lesson);
    if (const std::string& file = copy->steps[task.step].sketchFile; code && !file.empty())
        copy->files[file] = shown(*code);
    std::optional<StepState> state = guestState(copy, visit);
    if (!state)
        return openStep(copy, task.step).problem();
    Activity& activity = state->activity;
    if (const Result<Task> exercise = code && copy->isExercise() ? readTask(copy, task.step) : Problem())
        activity.setText(shown(asWholeRule(*code, *exercise)));
    else if (state->hasOwnRule())
        activity.setText(shown(activity.text()));
    if (Result<SketchWork> sketch =
            holdsSketch(activity) ? sketchFromStep(activity, Dialect::P5) : Problem()) {
        sketch->task = task.key();
        sketch->isGuest = true;
        openSketch(player, std::move(*sketch));
        return std::nullopt;
    }
    activity.restart();
    state->playing = !activity.step().startsPaused;
    state->view.guess = {visit.cell.guess.choice, visit.cell.guess.marker};
    state->view.hands = visit.votes;
    state->view.board.title = task.title().toStdString();
    player.visit(std::move(*state));
    return std::nullopt;
}

} // namespace motionlab
