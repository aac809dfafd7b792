#pragma once

#include "ui/session/player/player.h"
#include "ui/widgets/common/markdown.h"

#include <QFrame>

class QBoxLayout;
class QPushButton;

namespace motionlab {

class ChoiceButton;

// What a step asks of the learner. A box is made for one step, in one language and size.
class TaskBox : public QFrame {
    Q_OBJECT
protected:
    TaskBox(Player& player, double size);

    // The player may signal again before the panel has heard of a new step and replaced this box.
    [[nodiscard]] bool isOutdated() const { return step_ != &player_.step(); }
    [[nodiscard]] const std::string& passage(const std::string& part) const;
    void setHeading(const QString& text, const QColor& colour);
    PassageLabel* addPassage(const QString& name);
    // Beside the heading.
    QPushButton* addButton(const QString& name, const QString& text);
    void paintEvent(QPaintEvent* event) override;

    Player& player_;
    double size_;
    QBoxLayout* column_;

private:
    QBoxLayout* headingRow_;
    QLabel* heading_;
    const Step* step_;
    QColor colour_;
};

// A goal that the scene notices, a mistake to put right, or both.
class TryBox : public TaskBox {
    Q_OBJECT
public:
    TryBox(Player& player, double size);

private:
    void showProgress();
    [[nodiscard]] bool isFixed() const;
    void toggleFix();

    PassageLabel* words_;
    QPushButton* fixButton_ = nullptr;
    bool met_ = false;
};

class PredictionBox : public TaskBox {
    Q_OBJECT
public:
    PredictionBox(Player& player, double size, bool hasRunButton);

private:
    void showGuess();

    std::vector<ChoiceButton*> choices_;
    QWidget* choiceGrid_;
    PassageLabel* question_ = nullptr;
    PassageLabel* reason_ = nullptr;
    QPushButton* runButton_;
};

} // namespace motionlab
