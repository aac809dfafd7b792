#include "ui/widgets/exercises/part_carrier.h"

namespace motionlab {

PartCarrier::PartCarrier(Player& player, QObject* parent) : QObject(parent), player_(player) {
    connect(&player, &Player::opened, this, &PartCarrier::carry);
}

void PartCarrier::carry() {
    const Activity& part = player_.activity();
    if (!part.lesson().isExercise())
        return;
    const Workspace& workspace = player_.workspace();
    const std::map<int, StepState>& parts = workspace.lessons.at(part.lesson().id).steps;
    const auto before = parts.find(part.stepNumber() - 1);
    // Someone who skips a part, or has not passed it, gets the next with that part done for them.
    if (before == parts.end() || before->second.covered || player_.state().covered ||
        !workspace.isDone(part.lesson(), before->first))
        return;
    const std::string key = progressKey(part.lesson(), part.stepNumber());
    const auto last = carried_.find(key);
    const bool untouched = part.text() == (last == carried_.end() ? part.originalText() : last->second);
    const std::string& text = before->second.activity.program()->source;
    if (!untouched || text == part.text())
        return;
    carried_[key] = text;
    player_.edit([&](Activity& activity) {
        activity.setText(text);
        activity.restart();
    });
}

} // namespace motionlab
