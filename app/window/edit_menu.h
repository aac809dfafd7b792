#pragma once

class QMenu;

namespace motionlab {

class LineTools;
class Player;
class RulePanel;

// The Edit menu acts on the lines where a lesson has some, unless text is being typed.
void fillEditMenu(QMenu& menu, const Player& player, RulePanel& rule, LineTools& lineTools);

} // namespace motionlab
