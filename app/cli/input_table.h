#pragma once

#include "core/rule/value.h"
#include "core/sketch/input.h"
#include "core/text/problem.h"

#include <QString>

#include <map>

namespace motionlab {

// The pointer and keys by frame, for a rule or for a sketch. A row holds from its own frame until the next
// row's.
template <typename Input>
struct InputRows {
    std::map<int, Input> rows;

    [[nodiscard]] const Input& at(int frame, const Input& beforeFirstRow) const {
        const auto next = rows.upper_bound(frame);
        return next == rows.begin() ? beforeFirstRow : std::prev(next)->second;
    }
};
using InputTable = InputRows<rule::Input>;

// Columns frame, mouseX, mouseY, mousePressed and keys. An empty position keeps the one before, which is
// `pointer` at first.
template <typename Input>
Result<InputRows<Input>> readInputTable(const QString& text, Vec2 pointer);

} // namespace motionlab
