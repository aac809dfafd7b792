#pragma once

#include "core/math/line.h"

namespace motionlab {

// The difference between two sets of lines. It is small when few lines differ, however many there are.
struct LinePatch {
    struct Row {
        int index = 0;
        Line line;
    };

    // Both in ascending order: by their places before the change, and after it.
    std::vector<Row> removed;
    std::vector<Row> inserted;

    static LinePatch between(const Lines& before, const Lines& after);

    [[nodiscard]] bool isEmpty() const { return removed.empty() && inserted.empty(); }
    // Whether every line is still there under its old number: some changed, or were added at the end.
    [[nodiscard]] bool keepsNumbers(std::size_t countBefore) const;
    [[nodiscard]] Lines applied(const Lines& before) const;
    [[nodiscard]] Lines reverted(const Lines& after) const;
};

} // namespace motionlab
