#pragma once

#include "core/rule/limits.h"
#include "core/text/problem.h"

namespace motionlab::rule {

// Bounds all the work that this thread does with rules while it lives: compiling, frames, top levels and
// formulas, however deep in other calls. It stops nothing itself: a long loop asks passed(). Work is
// counted and not timed, so the same input is refused everywhere.
class WorkLimit {
public:
    // One inside another also ends where that does.
    explicit WorkLimit(std::int64_t units = limits::scriptWork);
    WorkLimit(const WorkLimit&) = delete;
    WorkLimit& operator=(const WorkLimit&) = delete;
    ~WorkLimit();

    // In units of about one addition.
    static void charge(std::int64_t units);
    [[nodiscard]] static bool passed();
    [[nodiscard]] static Problem refusal(int line);

private:
    std::int64_t outerEnd_;
};

} // namespace motionlab::rule
