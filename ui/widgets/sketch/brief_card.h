#pragma once

#include "core/sim/exercise/judge.h"
#include "ui/session/sketches/sketch_player.h"

#include <QFrame>

class QToolButton;

namespace motionlab {

class OutcomeBadge;
class PassageLabel;

// What a sketch is for, if it is a project or the answer to an exercise. Otherwise it is hidden.
class BriefCard : public QFrame {
    Q_OBJECT
public:
    explicit BriefCard(SketchPlayer& player);

    void setEmphasis(double emphasis);
    [[nodiscard]] QAction* checkAction() const { return check_; }

private:
    void open();
    void check();
    void refresh();

    SketchPlayer& player_;
    QAction* unfolded_;
    QAction* check_;
    QToolButton* checkButton_;
    PassageLabel* text_;
    OutcomeBadge* badge_;
    PassageLabel* result_;
    double emphasis_ = 1;
    std::optional<Task> task_;
    std::optional<Judgement> judgement_;
};

} // namespace motionlab
