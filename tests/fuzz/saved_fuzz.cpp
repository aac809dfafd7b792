#include "tests/fuzz/target.h"
#include "ui/session/files/saved_work.h"
#include "ui/session/player/library.h"

#include <QJsonDocument>

namespace motionlab::fuzz {
namespace {

QByteArrayList savedSeeds() {
    QByteArrayList seeds{sample("version-1.motion")};
    for (const SharedLesson& lesson : builtInLessons()) {
        Result<StepState> state = openStep(lesson, lesson->stepCount());
        if (!state || state->activity.machine().work() > heavyFrame)
            continue;
        state->activity.advance({});
        state->activity.advance({.mouse = {9, 9}, .mousePressed = true});
        seeds += QJsonDocument(setUpToJson(*state)).toJson(QJsonDocument::Compact);
    }
    return seeds;
}

void runSaved(const QByteArray& input) {
    const QString text = QString::fromUtf8(input);
    Result<Workspace> work = parseWork(text);
    if (!work)
        return;
    require(static_cast<bool>(savedRule(text, work->current)), "work that opens can be marked");
    Activity& activity = currentStep(*work).activity;
    Result<Workspace> again = workFromJson(workToJson(*work));
    require(again && currentStep(*again).activity.machine().snapshot() == activity.machine().snapshot(),
            "work that opens can be saved and opened again");
    activity.playOn({});
    activity.seek(0);
    activity.restart();
}

} // namespace

Target savedTarget() {
    return {"saved", savedSeeds, runSaved};
}

} // namespace motionlab::fuzz
