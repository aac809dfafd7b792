#pragma once

#include "core/lesson/lesson.h"
#include "ui/paint/print/blocks.h"

// A rule on paper.
namespace motionlab {

struct ListingRow {
    enum class Kind : std::uint8_t { Same, New, Removed, Skipped };

    Kind kind = Kind::Same;
    // From 1; 0 for a line that is not in the rule.
    int number = 0;
    QString text;

    bool operator==(const ListingRow&) const = default;
};

using Listing = std::vector<ListingRow>;

Listing wholeListing(const QString& rule);
// The lines that differ, and those next to them. It is empty if none do.
Listing changesListing(const QString& before, const QString& after);

// In as many columns as suit its lines and the width.
Blocks listingBlocks(const Listing& listing, const Lesson& lesson, double width);

} // namespace motionlab
