#pragma once

#include "ui/session/player/player.h"

#include <QFrame>

class QAbstractButton;
class QScrollArea;

namespace motionlab {

// The step's sliders, tick boxes, switches and buttons.
class ControlsPanel : public QFrame {
    Q_OBJECT
public:
    explicit ControlsPanel(Player& player, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();
    QWidget* makeSlider(const std::string& id, const Quantity& quantity);
    QAbstractButton* makeTickBox(const std::string& id);
    QAbstractButton* makeScriptButton(const Button& button);

    Player& player_;
    QScrollArea* scroller_;
};

} // namespace motionlab
