#pragma once

#include "ui/session/marking/hand_in.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace motionlab {

class Banner;

// The student's name, what is left to do, all that the teacher will get, and Hand in.
class HomeworkWindow : public QDialog {
    Q_OBJECT
public:
    HomeworkWindow(Player& player, Plan plan, PlanWork work, QWidget* parent);

signals:
    void taskChosen(int item, int step);

private:
    void listTasks();
    void takeName();
    void handIn();

    Player& player_;
    Plan plan_;
    PlanWork work_;
    QLineEdit* name_;
    QListWidget* tasks_;
    QLabel* left_;
    QPlainTextEdit* contents_;
    Banner* banner_;
};

} // namespace motionlab
