#include "ui/session/files/plan_draft.h"

namespace motionlab {

void PlanDraft::change(const std::function<void(Plan&)>& apply, const void* field, int item) {
    if (std::exchange(lastChanged_, {field, item}) != std::pair(field, item) || !field)
        history_.push_back(now_);
    apply(now_.plan);
    now_.plan.given.reset();
}

void PlanDraft::replace(const Plan& plan, const QString& path, bool isModified) {
    if (now_.plan != Plan())
        history_.push_back(now_);
    now_ = {plan, isModified ? Plan() : plan, path, now_.number + 1};
    lastChanged_ = {};
}

void PlanDraft::markSaved(const QString& path) {
    // Undo takes back edits, and not the saving.
    for (auto earlier = history_.rbegin(); earlier != history_.rend() && earlier->number == now_.number;
         ++earlier)
        *earlier = {earlier->plan, now_.plan, path, now_.number};
    now_ = {now_.plan, now_.plan, path, now_.number};
}

void PlanDraft::undo() {
    now_ = std::move(history_.back());
    history_.pop_back();
    lastChanged_ = {};
}

} // namespace motionlab
