#pragma once

#include "core/rule/value.h"
#include "core/text/problem.h"

#include <QString>

#include <map>

namespace motionlab {

// The pointer and keys by frame. A row holds from its own frame until the next row's.
struct InputTable {
    std::map<int, rule::Input> rows;

    [[nodiscard]] rule::Input at(int frame, const rule::Input& beforeFirstRow) const;
};

// Columns frame, mouseX, mouseY, mousePressed and keys. An empty position keeps the one before, which is
// `pointer` at first.
Result<InputTable> readInputTable(const QString& text, Vec2 pointer);

} // namespace motionlab
