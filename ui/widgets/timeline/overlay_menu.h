#pragma once

#include "ui/session/player/player.h"

#include <QMenu>

#include <map>

namespace motionlab {

// A tick for each overlay, one that pins the run as a ghost, and the variables to graph.
class OverlayMenu : public QMenu {
    Q_OBJECT

public:
    OverlayMenu(Player& player, QWidget* parent);

private:
    static QString nameOf(Overlay overlay);
    [[nodiscard]] bool suits(Overlay overlay) const;
    void toggle(Overlay overlay);
    void toggleGhost();
    void follow();

    Player& player_;
    std::map<Overlay, QAction*> overlays_;
    QAction* ghost_ = nullptr;
};

} // namespace motionlab
