#include "tests/fuzz/target.h"
#include "ui/session/files/saved_work.h"
#include "ui/session/marking/handed_work.h"
#include "ui/session/player/library.h"

#include <QJsonDocument>

namespace motionlab::fuzz {
namespace {

QByteArrayList savedSeeds() {
    QByteArrayList seeds{sample("version-1.motion"), sample("version-2-boards.motion")};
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
    Damage damage;
    Result<Workspace> work = readWork({{}, input}, damage);
    if (!work)
        return;
    const Result<HandedWork> handed = HandedWork::read({{}, input});
    require(damage.count > 0 || (handed && handed->rules(*work->lessons.at(work->current).lesson, 1)),
            "work that opens whole can be marked");
    Activity& activity = work->currentStep().activity;
    Damage more;
    Result<Workspace> again = workFromJson(workToJson(*work), more);
    require(again && again->currentStep().activity.text() == activity.text(),
            "work that opens can be saved and opened again");
    require(more.count > 0 ||
                again->currentStep().activity.machine().snapshot() == activity.machine().snapshot(),
            "its moment is the same");
    activity.playOn({});
    activity.seek(0);
    activity.restart();
}

} // namespace

Target savedTarget() {
    return {"saved", savedSeeds, runSaved};
}

} // namespace motionlab::fuzz
