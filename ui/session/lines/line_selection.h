#pragma once

#include "core/math/line_detail.h"
#include "ui/session/lines/line_patch.h"

#include <array>
#include <optional>

namespace motionlab {

// One line, or one of its two given points.
struct LinePart {
    enum class Which : std::uint8_t { Start, End, Whole };

    int line = 0;
    Which which = Which::Whole;

    [[nodiscard]] EndOf end() const { return {line, which == Which::End ? 1 : 0}; }
    bool operator==(const LinePart&) const = default;
};

// Which lines are being worked on, by their numbers.
struct LineSelection {
    // In ascending order.
    std::vector<int> lines;
    // What the arrow keys move: a part of a selected line.
    std::optional<LinePart> current;
    // The two lines that the inspector works through; -1 where there are not that many.
    std::array<int, 2> pair{-1, -1};
    // The place in the pair of the line that was touched last, which stays when another comes in.
    int latestInPair = 0;
    // Goes up whenever anything but the selected lines and the pair would be painted differently.
    int stillRevision = 0;

    [[nodiscard]] bool contains(int line) const;
    [[nodiscard]] bool isInPair(int line) const { return line == pair[0] || line == pair[1]; }
    [[nodiscard]] bool hasPair() const { return pair[1] >= 0; }

    void select(std::vector<int> chosen, const Lines& all);
    // Also brings its line into the pair, unless it is a corner that several share. With `keepOthers`, it
    // joins the selection.
    void select(LinePart part, bool keepOthers, const Lines& all);
    // Fills the pair with two different lines, as far as there are any. A board's lone points do not count.
    void mendPair(const Lines& all);
    void follow(const LinePatch& patch, std::size_t countBefore);

private:
    void bringIntoPair(int line, const Lines& all);
};

} // namespace motionlab
