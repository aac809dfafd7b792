#pragma once

#include "ui/player/player.h"

#include <QWidget>

class QScrollArea;

namespace motionlab {

class ControlsPanel;
class GraphPanel;
class LineTools;
class RulePanel;

// The panels to the right of the stage. It shows those that the step needs, and hides itself if none.
class SideColumn : public QWidget {
    Q_OBJECT
public:
    SideColumn(Player& player, LineTools& lineTools, QWidget* parent = nullptr);

    [[nodiscard]] RulePanel& rule() const { return *rule_; }
    [[nodiscard]] GraphPanel& graph() const { return *graph_; }

    void showPanels();

private:
    Player& player_;
    RulePanel* rule_;
    QScrollArea* inspector_;
    ControlsPanel* controls_;
    GraphPanel* graph_;
};

} // namespace motionlab
