#pragma once

#include "ui/session/player/player.h"

#include <QWidget>

namespace motionlab {

class ControlsPanel;
class GraphPanel;
class LineTools;
class RulePanel;

// The rule, controls and graph, enlarged for the class.
class ClassPanels : public QWidget {
    Q_OBJECT
public:
    struct Choice {
        bool rule = false;
        // In the line editor, its working.
        bool controls = false;
        bool graph = false;

        bool operator==(const Choice&) const = default;
    };

    ClassPanels(Player& player, LineTools& lineTools, QWidget* parent);

    // Those that have something to show in this step.
    [[nodiscard]] Choice available() const;
    [[nodiscard]] Choice shown() const { return shown_; }
    [[nodiscard]] const RulePanel& rule() const { return *rule_; }
    void showPanels(Choice choice);
    void setEmphasis(double emphasis);
    // Empty if none is shown.
    QSize sizeNeeded(QSize screen);

private:
    [[nodiscard]] bool hasWorking() const;

    Player& player_;
    QWidget* board_;
    QWidget* forms_;
    QWidget* inspector_;
    RulePanel* rule_;
    ControlsPanel* controls_;
    GraphPanel* graph_;
    Choice shown_;
    double emphasis_ = 1;
};

} // namespace motionlab
