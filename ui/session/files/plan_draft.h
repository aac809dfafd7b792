#pragma once

#include "ui/session/files/plan.h"

#include <functional>

namespace motionlab {

// A plan as it is being edited, with its undo history.
class PlanDraft {
public:
    [[nodiscard]] const Plan& plan() const { return now_.plan; }
    // Empty until it has been saved.
    [[nodiscard]] const QString& path() const { return now_.path; }
    [[nodiscard]] bool isModified() const { return now_.plan != now_.saved; }
    [[nodiscard]] bool canUndo() const { return !history_.empty(); }

    // Changes in a row with the same non-null `field` and `item` undo together, as typing does.
    void change(const std::function<void(Plan&)>& apply, const void* field = nullptr, int item = 0);
    // This can be undone too.
    void replace(const Plan& plan, const QString& path, bool isModified = false);
    void markSaved(const QString& path);
    void undo();

private:
    struct Version {
        Plan plan;
        Plan saved;
        QString path;
        // The same for all versions of one plan.
        int number = 0;
    };

    Version now_;
    std::vector<Version> history_;
    std::pair<const void*, int> lastChanged_;
};

} // namespace motionlab
