#pragma once

#include "ui/session/player/player.h"

namespace motionlab {

// In an exercise of several parts, starts each part from the learner's own rule for the one before.
// A part that they have edited is left alone.
class PartCarrier : public QObject {
public:
    PartCarrier(Player& player, QObject* parent);

private:
    void carry();

    Player& player_;
    // What was last carried into each part, by progressKey.
    std::map<std::string, std::string> carried_;
};

} // namespace motionlab
