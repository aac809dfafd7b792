#pragma once

#include "ui/session/files/saved_work.h"
#include "ui/session/player/player.h"

#include <QJsonObject>

// A class plan and its .motionplan file, which docs/plans.md describes.
namespace motionlab {

inline constexpr int mostPlanMinutes = 600;
inline constexpr int mostPlanItems = 200;
inline constexpr int longestStudentName = 60;

// A title or note: plain text, in one language or several.
struct Wording {
    // By language code. What a teacher types has the empty code, and serves for every language.
    std::map<QString, QString> versions;

    static Wording typed(const QString& text);
    // In the user's language if it has that.
    [[nodiscard]] QString text() const;
    bool operator==(const Wording&) const = default;
};

struct PlanItem {
    // An exercise is a lesson too.
    SharedLesson lesson;
    // From 1; 0 is every step.
    int step = 0;
    // For a set-up of the teacher's own, the saved work that holds that step.
    QJsonObject setUp;
    int minutes = 0;
    // The class sees it.
    Wording note;

    [[nodiscard]] bool isSetUp() const { return !setUp.isEmpty(); }
    [[nodiscard]] int firstStep() const { return step > 0 ? step : 1; }
    [[nodiscard]] int lastStep() const { return step > 0 ? step : lesson->stepCount(); }
    bool operator==(const PlanItem&) const = default;
};

struct Plan {
    Wording title;
    // How long the class is.
    int minutes = 50;
    std::vector<PlanItem> items;
    // If it is homework, the help that it leaves available.
    std::optional<Player::Help> homework;
    // The plan as it came, if some of its items had to be put under other ids here.
    std::shared_ptr<const Plan> given;

    [[nodiscard]] const Plan& asGiven() const { return given ? *given : *this; }
    [[nodiscard]] int plannedMinutes() const;
    bool operator==(const Plan&) const = default;
};

// With the lesson's own minutes, or one step's share of them.
PlanItem lessonItem(const SharedLesson& lesson, int step = 0);
PlanItem setUpItem(const StepState& state);
// With its items of that lesson in this version of it. A set-up has its own, and so does a step that is gone.
Plan withRevised(Plan plan, const SharedLesson& lesson);
// "Gravity", or "Gravity: the step's title", in the user's language.
QString titleOf(const PlanItem& item);
// Each of the item's steps as it opens; a set-up as it was saved.
Result<std::vector<StepState>> statesOf(const PlanItem& item);

QJsonObject planToJson(const Plan& plan);
// An item that cannot be read is left out.
Result<Plan> planFromJson(const QJsonObject& json, Damage& damage);
Result<Plan> readPlan(const File& file, Damage& damage);

// In the order of the course.
const std::vector<Plan>& builtInPlans();
// "falling", or "1-falling" as its file is called. A problem names them all.
Result<Plan> builtInPlan(const QString& id);

} // namespace motionlab
