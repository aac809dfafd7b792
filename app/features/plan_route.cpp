#include "app/features/plan_route.h"

#include "app/window/main_window.h"
#include "ui/session/files/saved_step.h"
#include "ui/session/text/language.h"

#include <algorithm>

namespace motionlab {

PlanRoute::PlanRoute(MainWindow& window, Plan plan)
    : window_(window), plan_(std::move(plan)), step_(plan_.items.front().firstStep()) {
    connect(&window.player(), &Player::revised, this, [this](const SharedLesson& lesson) {
        plan_ = withRevised(plan_, lesson);
        step_ = std::clamp(step_, plan_.items[item_].firstStep(), plan_.items[item_].lastStep());
    });
    connect(&window.player(), &Player::opened, this, [this] {
        if (const std::optional<int> item = itemShown()) {
            item_ = *item;
            step_ = window_.player().activity().stepNumber();
        }
    });
}

int PlanRoute::ownerOf(const std::string& stepKey) const {
    const auto found = owners_.find(stepKey);
    return found == owners_.end() ? noSetUp : found->second;
}

bool PlanRoute::shows(int item) const {
    const PlanItem& planned = plan_.items[item];
    const Activity& activity = window_.player().activity();
    const int step = activity.stepNumber();
    return planned.lesson->id == activity.lesson().id && step >= planned.firstStep() &&
           step <= planned.lastStep() &&
           (!planned.isSetUp() || ownerOf(progressKey(activity.lesson(), step)) == item);
}

std::optional<int> PlanRoute::itemShown() const {
    const auto count = static_cast<int>(plan_.items.size());
    for (int ahead = 0; ahead < count; ++ahead) {
        if (const int item = (item_ + ahead) % count; shows(item))
            return item;
    }
    return std::nullopt;
}

bool PlanRoute::staysInItem(int item, int direction) const {
    const int step = window_.player().activity().stepNumber() + direction;
    return step >= plan_.items[item].firstStep() && step <= plan_.items[item].lastStep();
}

bool PlanRoute::canGo(int direction) const {
    const std::optional<int> item = itemShown();
    return !item || staysInItem(*item, direction) || (direction > 0 && plan_.homework) ||
           (*item + direction >= 0 && *item + direction < std::ssize(plan_.items));
}

void PlanRoute::go(int direction) {
    const std::optional<int> item = itemShown();
    if (!item)
        open(item_, step_);
    else if (staysInItem(*item, direction))
        open(*item, window_.player().activity().stepNumber() + direction);
    else if (const int next = *item + direction; next >= 0 && next < std::ssize(plan_.items))
        open(next, direction > 0 ? plan_.items[next].firstStep() : plan_.items[next].lastStep());
    else if (canGo(direction))
        emit homeworkEnded();
}

QString PlanRoute::nextText() const {
    const std::optional<int> item = itemShown();
    if (!item)
        return tr("Return to the plan");
    if (staysInItem(*item, 1) || !canGo(1))
        return {};
    return *item + 1 < std::ssize(plan_.items) ? tr("Next in the plan") : tr("Hand in");
}

QString PlanRoute::openingNote() const {
    const std::optional<int> item = itemShown();
    return item && !staysInItem(*item, -1) ? plan_.items[*item].note.text() : QString();
}

void PlanRoute::openItem(int item) {
    open(item, plan_.items[item].firstStep());
}

void PlanRoute::open(int item, int step) {
    const PlanItem& planned = plan_.items[item];
    Player& player = window_.player();
    const SharedLesson& lesson = planned.lesson;
    const std::string key = progressKey(*lesson, step);
    const int owner = planned.isSetUp() ? item : noSetUp;
    item_ = item;
    step_ = step;
    if (owner == ownerOf(key)) {
        window_.openLesson(lesson, step);
        return;
    }

    std::optional<StepState> state;
    if (auto kept = setAside_.extract({key, owner})) {
        state = std::move(kept.mapped());
    } else if (Result<std::vector<StepState>> made =
                   statesOf(planned.isSetUp() ? planned : lessonItem(lesson, step))) {
        state = std::move(made->front());
        // The guess is to be the student's own.
        if (plan_.homework && std::exchange(state->view.guess, {}).revealed)
            state->activity.restart();
        if (plan_.homework && !plan_.homework->answers && lesson->isBoard)
            state->view.board.showsAnswers = false;
    } else {
        window_.tell(describe(made.problem()), true);
        return;
    }
    // Work from outside the plan may never be shown again, and Undo ends with the sitting.
    const int before = ownerOf(key);
    const auto known = player.workspace().lessons.find(lesson->id);
    const auto isOwnWork = [&](const auto& each) {
        return each.second.activity.step().id == lesson->steps[step].id && each.second.isTouched();
    };
    if (before == noSetUp && known != player.workspace().lessons.end() &&
        std::ranges::any_of(known->second.steps, isOwnWork))
        emit losingWork();
    owners_[key] = owner;
    player.open(std::move(*state));
    if (const auto& displaced = player.state().replaced)
        setAside_.insert_or_assign({key, before}, *displaced);
}

const StepState* PlanRoute::workOn(int item, int step) const {
    const PlanItem& planned = plan_.items[item];
    const std::string key = progressKey(*planned.lesson, step);
    const int owner = planned.isSetUp() ? item : noSetUp;
    if (owner != ownerOf(key)) {
        const auto aside = setAside_.find({key, owner});
        return aside == setAside_.end() ? nullptr : &aside->second;
    }
    const auto& lessons = window_.player().workspace().lessons;
    const auto known = lessons.find(planned.lesson->id);
    if (known == lessons.end() || known->second.lesson->files != planned.lesson->files ||
        !known->second.steps.contains(step))
        return nullptr;
    return &known->second.steps.at(step);
}

bool PlanRoute::hidesWork() const {
    return std::ranges::any_of(setAside_, [this](const auto& aside) {
        const int item = aside.first.second;
        if (item == noSetUp || item >= std::ssize(plan_.items))
            return aside.second.isTouched();
        const Result<std::vector<StepState>> given = statesOf(plan_.items[item]);
        return !given || stepToJson(given->front(), false) != stepToJson(aside.second, false);
    });
}

QJsonObject PlanRoute::toJson() const {
    QJsonArray steps;
    // Items count from 1 here, and 0 is no set-up.
    for (const auto& [key, owner] : owners_)
        steps += QJsonObject{{"step", toQString(key)}, {"item", owner + 1}};
    for (const auto& [place, state] : setAside_)
        steps += QJsonObject{
            {"step", toQString(place.first)}, {"item", place.second + 1}, {"aside", setUpToJson(state)}};
    return {{"item", item_ + 1}, {"step", step_}, {"steps", steps}};
}

void PlanRoute::restore(JsonFields& fields) {
    item_ = std::clamp(fields.whole("item"), 1, static_cast<int>(plan_.items.size())) - 1;
    step_ = std::clamp(fields.whole("step"), plan_.items[item_].firstStep(), plan_.items[item_].lastStep());
    for (JsonFields& saved : fields.objects("steps")) {
        const std::pair place(saved.string("step"), saved.whole("item") - 1);
        if (!saved.has("aside"))
            owners_.insert(place);
        else if (Result<Workspace> work = workFromJson(saved.object("aside").json(), saved.damage()))
            setAside_.insert_or_assign(place, std::move(work->currentStep()));
    }
}

} // namespace motionlab
