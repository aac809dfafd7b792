#pragma once

#include "core/sim/exercise/judge.h"
#include "ui/session/player/player.h"

#include <QPointer>
#include <QWidget>

namespace motionlab {

class OutcomeBadge;
class PassageLabel;
class WantedGhost;

// Under an exercise's task: Check and its result, the hints, the worked answer and the ghost.
// It is hidden in a lesson.
class ExercisePanel : public QWidget {
    Q_OBJECT
public:
    // A class's records no effort, and leaves the ghost to the learner's.
    ExercisePanel(Player& player, bool isForLearner, QWidget* parent = nullptr);

    [[nodiscard]] QAction* checkAction() const { return check_; }

    // Judges the rule and shows the result, without counting a pass as the user's own.
    void review();
    void setTextSize(double size);

private:
    [[nodiscard]] bool isForLearner() const { return wanted_ != nullptr; }
    void noteEffort(const std::function<void(Effort&)>& change);
    void offerHelp();
    void makeActions();
    void layOut();
    void openTask();
    void check();
    void showHint();
    void showAnswer();
    void showGhost();
    void forgetPass();
    void refresh();
    void showCase();
    void scrollTo(QWidget* widget);
    [[nodiscard]] std::vector<std::string> hints() const;
    [[nodiscard]] QString resultMarkdown() const;

    Player& player_;
    WantedGhost* wanted_;
    std::optional<Task> task_;
    std::optional<Judgement> judgement_;
    std::string judgedText_;
    int hintsShown_ = 0;
    double size_ = 1;
    // The setup of the case on the stage, as last told.
    QString caseShown_;

    QAction* check_ = nullptr;
    QAction* hint_ = nullptr;
    QAction* answer_ = nullptr;
    QAction* ghost_ = nullptr;
    QAction* replay_ = nullptr;
    QAction* usualStart_ = nullptr;
    OutcomeBadge* badge_;
    PassageLabel* result_;
    PassageLabel* case_;
    PassageLabel* hints_;
    QWidget* hintButton_ = nullptr;
    QWidget* answerButton_ = nullptr;
    QWidget* replayButton_ = nullptr;
    QWidget* usualStartButton_ = nullptr;
    QPointer<QWidget> answerWindow_;
};

} // namespace motionlab
