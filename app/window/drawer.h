#pragma once

#include "app/window/floor_plan.h"

#include <QObject>

class QAbstractButton;
class QAction;

namespace motionlab {

class Player;
class Sidebar;

// The sidebar with its button. It stands beside the stage where there is room, and elsewhere opens over it.
class Drawer : public QObject {
    Q_OBJECT

public:
    Drawer(Player& player, QWidget* parent);

    [[nodiscard]] Sidebar& sidebar() const { return *sidebar_; }
    // Checked while the sidebar is open.
    [[nodiscard]] QAction* toggle() const { return toggle_; }
    [[nodiscard]] int buttonSide() const;
    void setCovering(bool covering);
    void place(const FloorPlan& plan);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void closeIfCovering();

    QAction* toggle_;
    QAbstractButton* button_;
    QAbstractButton* shade_;
    Sidebar* sidebar_;
    bool covering_ = false;
    bool wasOpenBeside_ = true;
};

} // namespace motionlab
