#pragma once

#include "ui/paint/graph/graph.h"
#include "ui/paint/theme/theme.h"

class QPainter;

namespace motionlab {

// It paints no background.
void paintGraph(QPainter& painter, const Graph& graph, const Palette& palette);

} // namespace motionlab
