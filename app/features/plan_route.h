#pragma once

#include "app/window/route.h"
#include "ui/session/files/plan.h"

#include <QJsonObject>
#include <QObject>

namespace motionlab {

// Back and Next through a plan's items, which must be at least one. From a lesson outside the plan,
// either leads back to where it was left.
class PlanRoute : public QObject, public Route {
    Q_OBJECT
public:
    PlanRoute(MainWindow& window, Plan plan);

    [[nodiscard]] bool canGo(int direction) const override;
    void go(int direction) override;
    [[nodiscard]] QString nextText() const override;

    [[nodiscard]] const Plan& plan() const { return plan_; }
    // The item on show, from 0.
    [[nodiscard]] std::optional<int> itemShown() const;
    // That item's note, while at its first step.
    [[nodiscard]] QString openingNote() const;
    void openItem(int item);
    void open(int item, int step);
    // Null if that step has not been opened for that item.
    [[nodiscard]] const StepState* workOn(int item, int step) const;

    // Whether the user has changed an item whose step now shows another.
    [[nodiscard]] bool hidesWork() const;
    // The place in the plan and each item's own work, for the autosave.
    [[nodiscard]] QJsonObject toJson() const;
    void restore(JsonFields& fields);

signals:
    // A set-up is about to take the place of the user's own work.
    void losingWork();
    // Next was pressed at its last step.
    void homeworkEnded();

private:
    [[nodiscard]] bool shows(int item) const;
    [[nodiscard]] bool staysInItem(int item, int direction) const;
    [[nodiscard]] int ownerOf(const std::string& stepKey) const;

    MainWindow& window_;
    Plan plan_;
    int item_ = 0;
    int step_ = 1;
    // The workspace has room for one state a step, and a plan may hold several set-ups of the same step.
    // These say which item's state each step has now, and keep the others until their turn comes again.
    static constexpr int noSetUp = -1;
    std::map<std::string, int> owners_;
    std::map<std::pair<std::string, int>, StepState> setAside_;
};

} // namespace motionlab
