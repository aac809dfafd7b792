#pragma once

#include "ui/session/marking/marker.h"

namespace motionlab {

struct Visit {
    Assignment task;
    Cell cell;
    // Empty for an example. That has no comments or title either, since those may hold a name.
    QString student;
    std::optional<std::vector<Guess>> votes;
};

// Runs a student's work apart from the user's own.
std::optional<Problem> showVisit(Player& player, const Visit& visit);

} // namespace motionlab
