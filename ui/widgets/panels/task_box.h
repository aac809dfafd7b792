#pragma once

#include "ui/session/player/player.h"
#include "ui/widgets/common/markdown.h"

#include <QFrame>

class QBoxLayout;
class QPushButton;

namespace motionlab {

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
    // A learner is offered the mended rule only after the hints.
    TryBox(Player& player, double size, bool isForLearner);

private:
    void showProgress();
    void showAdvice();
    void showNextHint();
    [[nodiscard]] bool isMended() const;
    void toggleFix();

    PassageLabel* words_;
    // What was off in the last attempt, or else the last hint that was asked for.
    PassageLabel* advice_;
    QPushButton* hintButton_;
    QPushButton* fixButton_;
    std::vector<std::string> hints_;
    std::size_t hintsShown_ = 0;
    std::optional<Reason> nearMissRead_;
    std::string adviceShown_;
    bool isForLearner_;
    bool met_ = false;
};

} // namespace motionlab
