#pragma once

#include "ui/session/player/player.h"

#include <QAbstractButton>
#include <QFrame>

namespace motionlab {

// One variable with its present value. It is ticked while it is on the graph.
class VariableChip : public QAbstractButton {
    Q_OBJECT
public:
    VariableChip(Player& player, std::string name, QWidget* parent);

    [[nodiscard]] const QString& value() const { return value_; }
    void follow();
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Player& player_;
    std::string name_;
    QString value_;
};

// A chip for each variable that the rule changes, up to a dozen.
class VariableChips : public QFrame {
    Q_OBJECT
public:
    explicit VariableChips(Player& player, QWidget* parent = nullptr);

    void setEmphasis(double emphasis);
    [[nodiscard]] bool isEmpty() const { return chips_.empty(); }

private:
    void follow();
    void sizeChips();

    Player& player_;
    double emphasis_ = 1;
    std::vector<std::string> names_;
    std::vector<VariableChip*> chips_;
};

} // namespace motionlab
