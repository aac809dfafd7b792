#pragma once

#include "ui/session/player/player.h"

#include <QScrollArea>

namespace motionlab {

class ControlsPanel;
class GraphPanel;
class LineTools;
class RulePanel;

// The panels to the right of the stage. It shows those that the step needs, and hides itself if none.
// It scrolls only when large text leaves them too little room.
class SideColumn : public QScrollArea {
    Q_OBJECT
public:
    SideColumn(Player& player, LineTools& lineTools, QWidget* parent = nullptr);

    [[nodiscard]] RulePanel& rule() const { return *rule_; }
    [[nodiscard]] GraphPanel& graph() const { return *graph_; }

    void showPanels();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Player& player_;
    LineTools& lineTools_;
    RulePanel* rule_;
    QScrollArea* inspector_;
    ControlsPanel* controls_;
    GraphPanel* graph_;
    double emphasis_ = 1;
};

} // namespace motionlab
