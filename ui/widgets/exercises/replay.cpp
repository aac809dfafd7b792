#include "ui/widgets/exercises/replay.h"

namespace motionlab {
namespace {

rule::Setup usualSetup(const Activity& activity) {
    const Vec2 size = activity.lesson().size;
    return {size, activity.step().seed, {}, activity.lines(), {size / 2}};
}

} // namespace

void replayCase(Player& player, const FailedCase& failed) {
    player.pause();
    player.edit([&](Activity& activity) {
        // A restart does the step's opening, which is no part of the case.
        auto bare = Activity::open(activity.sharedLesson(), activity.stepNumber(),
                                   {.seed = failed.setup.seed,
                                    .size = failed.setup.size,
                                    .values = failed.setup.overrides,
                                    .program = activity.program(),
                                    .input = failed.setup.input,
                                    .performsOpening = false});
        if (!bare) {
            activity.restart(failed.setup);
            return;
        }
        activity.setGhost(std::nullopt);
        activity.resume(bare->run(), activity.program(), activity.text(), bare->setup());
        for (const rule::Input& input : failed.inputs) {
            if (!activity.advance(input))
                break;
        }
    });
}

bool isReplayingCase(const Activity& activity) {
    return !activity.setup().overrides.empty() || activity.setup().size != activity.lesson().size;
}

void returnToUsualStart(Player& player) {
    player.edit([](Activity& activity) {
        activity.setGhost(std::nullopt);
        activity.restart(usualSetup(activity));
    });
    if (!player.step().startsPaused)
        player.play();
}

} // namespace motionlab
