#pragma once

#include "ui/session/sketches/sketch_player.h"

namespace motionlab {

// While the open sketch is a step's stage, watches for that step's goal and runs its prediction.
class StepLink : public QObject {
public:
    explicit StepLink(SketchPlayer& player);

    // Puts the step back as a class should first see it. A solution is kept, as one more sketch.
    void withholdAnswers();

private:
    [[nodiscard]] bool isLinked() const;
    void open();
    void runTrial();
    void followFrame();

    SketchPlayer& player_;
    Player& keeper_;
    std::size_t conditionsMet_ = 0;
    std::optional<int> trialEnd_;
};

} // namespace motionlab
