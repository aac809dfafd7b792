#pragma once

#include "ui/session/files/plan.h"

#include <QFrame>

class QComboBox;
class QLabel;

namespace motionlab {

// While a plan is followed: its title, the place in it, and that item's note.
class PlanBar : public QFrame {
    Q_OBJECT
public:
    // For homework, `handIn` takes the place of the title and the `actions`.
    PlanBar(const QList<QAction*>& actions, QAction* handIn, QWidget* parent = nullptr);

    // No item means a lesson outside the plan.
    void showPlace(const Plan& plan, std::optional<int> item);

signals:
    void itemChosen(int item);

private:
    QLabel* title_;
    QComboBox* place_;
    QLabel* note_;
    QWidget* handIn_;
    QWidgetList notForHomework_;
};

} // namespace motionlab
