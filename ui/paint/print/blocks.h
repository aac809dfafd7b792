#pragma once

#include "core/lesson/lesson.h"
#include "ui/paint/theme/theme.h"

#include <QPainter>

#include <vector>

// Pieces of a page, and ways to put them together. Sizes are in 96ths of an inch.
namespace motionlab {

// It is never cut in two.
struct Block {
    // What a page break may do after it.
    enum class Joint : std::uint8_t {
        Tight, // only as a last resort
        Loose, // only within a step that is taller than a page
        Free,
    };

    double height = 0;
    // From the painter's origin. A block without it is a gap, which is dropped at the top of a page.
    std::function<void(QPainter&)> paint;
    Joint joint = Joint::Tight;
};

using Blocks = std::vector<Block>;

// On white, with the main tints far enough apart in lightness to differ in grey.
const Palette& printPalette();
QFont printFont(int pixels, bool bold = false);
inline constexpr int printBodySize = 13;

Blocks& operator+=(Blocks& blocks, const Blocks& more);
double heightOf(const Blocks& blocks);

Blocks gap(double height, Block::Joint joint = Block::Joint::Tight);
// A block for each line, so that even a very long text finds its pages.
Blocks richText(const QString& html, const QFont& font, double width);
// With its names in their colours.
Blocks passageBlocks(std::string_view markdown, const Lesson& lesson, double width);
Blocks plainText(const QString& text, const QFont& font, const QColor& colour, double width);
Blocks writingLines(int count, double width);

Block stacked(const Blocks& blocks);
Block scaled(const Block& block, double by);
Blocks indented(Blocks blocks, double by);
Block beside(const Blocks& left, const Blocks& right, double rightStart);

inline constexpr double boxPadding = 10;
// The contents are 2 * boxPadding narrower than `width`. If they are too tall for one box, they go without.
Blocks boxed(const Blocks& contents, double width, const QPen& outline, const QBrush& fill);

// Anything taller than this is left in pieces.
inline constexpr double tallestBlock = 620;

// One block for each page.
Blocks paginate(const Blocks& blocks, double pageHeight);

} // namespace motionlab
