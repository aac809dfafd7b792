#pragma once

#include "core/math/line.h"

#include <QString>

#include <array>
#include <optional>
#include <vector>

// The words of a table of lines: its columns' headings and the kinds of line.
namespace motionlab {

struct LineColumns {
    enum Role : std::uint8_t { X1, Y1, X2, Y2, Kind, Name };
    static constexpr std::array<Role, 4> coordinates{X1, Y1, X2, Y2};
    static constexpr std::array<const char*, 6> headings{"x1", "y1", "x2", "y2", "kind", "name"};

    // The column, from 0, that has each role.
    std::array<std::optional<std::size_t>, headings.size()> of;
    // A column whose heading an earlier one already has.
    std::optional<std::size_t> repeated;
    // The columns x3, y3, x4 and y4 of a table that has two lines in each row.
    std::optional<std::array<std::size_t, 4>> second;
    // Those whose headings may be a coordinate's, such as "x0" or "cy".
    std::vector<std::size_t> likeCoordinates;

    [[nodiscard]] int coordinateCount() const;
};

// The roles that a row names, if it is read as a header.
LineColumns columnsNamedIn(const std::vector<QString>& cells);

// In English or Japanese, in any case and width.
std::optional<LineKind> lineKindNamed(QStringView cell);
const char* tableNameOf(LineKind kind);

} // namespace motionlab
