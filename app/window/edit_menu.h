#pragma once
#include <QKeySequence>

#include <functional>

class QMenu;

namespace motionlab {

class LineTools;
class Player;
class RulePanel;

// The Edit menu acts on the lines where a lesson has some, unless text is being typed.
void fillEditMenu(QMenu& menu, const Player& player, RulePanel& rule, LineTools& lineTools);

// For a place that has only text. `elsewhere` gets what is asked for while no field is being typed in.
void fillTextMenu(QMenu& menu, const std::function<void(QKeySequence::StandardKey)>& elsewhere);

} // namespace motionlab
