#pragma once

#include "ui/session/player/boards.h"

#include <functional>

// What can be done to line boards besides dragging. A refusal is told through the tools.
namespace motionlab {

class LineTools;

// As a new board, with a history of its own.
bool openBoard(LineTools& tools, Board board);

// These act on the open board, and can be undone.
void changeBoard(LineTools& tools, const std::function<void(StepView&)>& change);
void deleteBoard(LineTools& tools);
// An equation, a point, or the names of points to join.
bool addTyped(LineTools& tools, const QString& text);

} // namespace motionlab
