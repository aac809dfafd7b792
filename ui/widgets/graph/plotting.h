#pragma once

#include "ui/session/player/playback.h"

class QMenu;

// Choosing what the graph shows.
namespace motionlab {

bool isPlotted(const Plot& plot, const std::string& name);

// Takes the columns off the graph if all are on it, and otherwise puts them on. On a full graph, the
// oldest makes way.
void togglePlotted(Playback& player, const std::vector<std::string>& names);

// Adds a tick for each number of the running rule.
void addPlotChoices(QMenu& menu, Playback& player);

} // namespace motionlab
