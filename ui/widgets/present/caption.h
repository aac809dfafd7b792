#pragma once

#include "ui/session/player/player.h"

#include <QScrollArea>

class QBoxLayout;
class QLabel;

namespace motionlab {

class PassageLabel;

// The step's text and task for the class. Whoever lays it out asks how much room it needs.
class Caption : public QScrollArea {
    Q_OBJECT
public:
    Caption(Player& player, QWidget* parent);

    // Shown above the step's text.
    void setNote(const QString& note);
    // Sets out the player's step afresh; 1 is the size of ordinary text.
    void showStep(double size);
    int heightNeeded(int width);

signals:
    // The task's words have changed.
    void reworded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void chooseColumns(int width);
    void showText();

    Player& player_;
    QLabel* title_;
    QLabel* note_;
    PassageLabel* text_;
    QBoxLayout* columns_;
    QBoxLayout* tasks_;
    double size_ = 1;
    bool hasText_ = false;
};

} // namespace motionlab
