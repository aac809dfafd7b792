#pragma once

#include "ui/session/player/player.h"

#include <QWidget>

class QToolButton;

namespace motionlab {

// A switch for each overlay that suits the lesson, and one that pins the run as a ghost.
class OverlayBar : public QWidget {
    Q_OBJECT
public:
    explicit OverlayBar(Player& player, QWidget* parent = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    static QString title(Overlay overlay);
    static QString shortTitle(Overlay overlay);
    [[nodiscard]] bool suits(Overlay overlay) const;
    void toggle(Overlay overlay);
    void toggleGhost();
    void addSwitch(QAction* action);
    void follow();
    void fitWidth();

    Player& player_;
    std::map<Overlay, QAction*> overlays_;
    QAction* ghost_ = nullptr;
    std::vector<QToolButton*> buttons_;
};

} // namespace motionlab
