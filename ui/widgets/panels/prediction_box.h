#pragma once

#include "ui/widgets/panels/task_box.h"

class QGridLayout;
class QSpinBox;

namespace motionlab {

class ChoiceButton;

// A prediction or a plain question, with the learner's guess or a class's show of hands.
class PredictionBox : public TaskBox {
    Q_OBJECT
public:
    PredictionBox(Player& player, double size, bool isForLearner, bool countsHands);

private:
    void makeChoices();
    void arrangeChoices(int columns);
    void choose(int choice);
    void setHands(int choice, int count);
    void showGuess();
    void showChoices();
    void showHeading();
    [[nodiscard]] std::string explanation() const;

    std::vector<ChoiceButton*> choices_;
    std::vector<QSpinBox*> counts_;
    QWidget* choiceGrid_;
    QGridLayout* grid_;
    int columns_ = 1;
    int columnsShown_ = 0;
    PassageLabel* question_ = nullptr;
    PassageLabel* reason_ = nullptr;
    bool isForLearner_;
    bool countsHands_;
    QPushButton* handsButton_;
    QPushButton* runButton_;
};

} // namespace motionlab
