#include "ui/paint/sketch/quick_shapes.h"

#include "core/math/vec.h"

#include <algorithm>
#include <numbers>
#include <span>

namespace motionlab {
namespace {

using drawing::Colour;

// Moves a premultiplied pixel towards an opaque colour by a weight out of 256.
Colour towards(Colour pixel, Colour colour, std::uint32_t weight) {
    constexpr Colour mask = 0x00FF'00FF;
    const auto mix = [&](Colour from, Colour to) {
        return (from & mask) * (256 - weight) + (to & mask) * weight + 0x0080'0080;
    };
    return (mix(pixel, colour) >> 8 & mask) | (mix(pixel >> 8, colour >> 8) & ~mask);
}

// As Chromium rounds, which decides how far a trail fades under a translucent rectangle.
void coverAsBrowser(std::span<Colour> pixels, Colour colour) {
    constexpr Colour mask = 0x00FF'00FF;
    const Colour source = drawing::premultiplied(colour);
    const Colour kept = 256 - (colour >> 24);
    for (Colour& pixel : pixels)
        pixel = source + (((pixel & mask) * kept >> 8 & mask) | ((pixel >> 8 & mask) * kept & ~mask));
}

// The nearest, and 0 for what is less. std::lround would be a call for every pixel.
std::uint32_t wholeWeight(float weight) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings)
    return static_cast<std::uint32_t>(static_cast<int>(std::max(weight, 0.0F) + 0.5F));
}

float fullWeight(Colour colour) {
    return static_cast<float>(colour >> 24) * (256.0F / 255);
}

// The pixels from `first` up to `end` are those that the stretch touches.
struct Pixels {
    Pixels(double from, double to, int size)
        : first(static_cast<int>(std::clamp(from, 0.0, 1.0 * size))),
          end(static_cast<int>(std::ceil(std::clamp(to, 0.0, 1.0 * size)))) {}

    int first;
    int end;
};

// How much of a pixel's width lies in the stretch.
float overlap(int pixel, double from, double to) {
    return static_cast<float>(std::clamp(std::min(to, pixel + 1.0) - std::max(from, 1.0 * pixel), 0.0, 1.0));
}

} // namespace

bool QuickShapes::paint(const drawing::Command& command) {
    using drawing::Figure;
    const drawing::Matrix& m = command.transform;
    const drawing::Paint& paint = command.paint;
    const bool isRound =
        command.figure == Figure::Point
            ? paint.cap == drawing::Cap::Round || !snaps_
            : command.figure == Figure::Ellipse && std::abs(command.width - command.height) < 1e-9;
    const bool isUpright = command.figure == Figure::Rect && m.b == 0 && m.c == 0 &&
                           (paint.join == drawing::Join::Mitre || paint.stroke >> 24 == 0);
    const bool keepsCircles = std::abs(m.a - m.d) + std::abs(m.b + m.c) < 1e-9;
    if (paint.blend != drawing::Blend::Over || (!paint.smooth && snaps_))
        return false;
    if (command.figure == Figure::Line)
        return keepsCircles && paint.cap == drawing::Cap::Round && line(command);
    if (!isUpright && !(isRound && keepsCircles))
        return false;
    const auto snap = [&](double place) { return snaps_ ? pixelMiddle(place) : place; };
    const bool strokes = paint.stroke >> 24 > 0 && paint.weight > 0;
    if (isUpright) {
        const auto [left, right] =
            std::minmax({m.a * command.x + m.e, m.a * (command.x + command.width) + m.e});
        const auto [top, bottom] =
            std::minmax({m.d * command.y + m.f, m.d * (command.y + command.height) + m.f});
        const double across = std::abs(m.a) * paint.weight / 2;
        const double down = std::abs(m.d) * paint.weight / 2;
        if (!std::isfinite(left + right + top + bottom + across + down))
            return true;
        frame({left, top, right, bottom}, {}, paint.fill);
        if (strokes && (right > left || bottom > top || snaps_))
            frame({snap(left) - across, snap(top) - down, snap(right) + across, snap(bottom) + down},
                  {snap(left) + across, snap(top) + down, snap(right) - across, snap(bottom) - down},
                  paint.stroke);
        return true;
    }
    const double scale = m.b == 0 ? std::abs(m.a) : std::hypot(m.a, m.b);
    const double localX = command.x + command.width / 2;
    const double localY = command.y + command.height / 2;
    const double x = m.a * localX + m.c * localY + m.e;
    const double y = m.b * localX + m.d * localY + m.f;
    const double radius = scale * command.width / 2;
    constexpr double meanBreadth = 2 * std::numbers::sqrt2 / std::numbers::pi;
    const double half =
        scale * paint.weight / 2 * (radius > 0 && isHairline(scale * paint.weight / 2) ? meanBreadth : 1);
    constexpr double largest = 300;
    if (!(radius + half < largest) || !std::isfinite(x + y))
        return false;
    ring(x, y, radius, 0, paint.fill);
    if (strokes && (radius > 0 || snaps_ || command.figure == Figure::Point)) {
        const double middle = (snap(x + radius) - snap(x - radius) + snap(y + radius) - snap(y - radius)) / 4;
        ring((snap(x - radius) + snap(x + radius)) / 2, (snap(y - radius) + snap(y + radius)) / 2,
             middle + half, middle - half, paint.stroke);
    }
    return true;
}

// A pixel is covered as far as the line's width overlaps its own, at its distance from the line.
bool QuickShapes::line(const drawing::Command& command) {
    const auto end = [&](double share) {
        const drawing::Matrix at =
            command.transform *
            drawing::Matrix{.e = command.x + share * command.width, .f = command.y + share * command.height};
        return snaps_ ? Vec2{pixelMiddle(at.e), pixelMiddle(at.f)} : Vec2{at.e, at.f};
    };
    const Vec2 from = end(0);
    const Vec2 to = end(1);
    const double extent = length(to - from);
    double half = std::hypot(command.transform.a, command.transform.b) * command.paint.weight / 2;
    if (!(extent > 1e-6 && extent + half < 1e6))
        return false;
    const Vec2 along = (to - from) / extent;
    // Of a pixel, as seen along the line.
    const double breadth = std::max(std::abs(along.x), std::abs(along.y));
    half *= isHairline(half) ? breadth : 1;
    const double reach = half + breadth / 2;
    const double full = fullWeight(command.paint.stroke);
    const Pixels down(std::min(from.y, to.y) - reach, std::max(from.y, to.y) + reach, bitmap_.height);
    for (int y = down.first; y < down.end && full > 0; ++y) {
        const double dy = y + 0.5 - from.y;
        const double slope = std::max(std::abs(along.y), 1e-9);
        const double middle = from.x + dy * along.x / std::copysign(slope, along.y);
        const Pixels across(std::max(middle - reach / slope, std::min(from.x, to.x) - reach),
                            std::min(middle + reach / slope, std::max(from.x, to.x) + reach), bitmap_.width);
        Colour* const row = &bitmap_.pixels[static_cast<std::size_t>(y) * bitmap_.width];
        for (int x = across.first; x < across.end; ++x) {
            const Vec2 offset{x + 0.5 - from.x, dy};
            const double beyond = std::max({-dot(offset, along), dot(offset, along) - extent, 0.0});
            const double aside = cross(along, offset);
            const double distance = std::sqrt(aside * aside + beyond * beyond);
            const double cover =
                std::min((distance + half) / breadth, 0.5) - std::max((distance - half) / breadth, -0.5);
            row[x] = towards(row[x], command.paint.stroke | drawing::opaque,
                             wholeWeight(static_cast<float>(cover * full)));
        }
    }
    return true;
}

void QuickShapes::frame(const Edges& outer, const Edges& inner, Colour colour) {
    const Pixels across(outer.left, outer.right, bitmap_.width);
    const Pixels down(outer.top, outer.bottom, bitmap_.height);
    const float full = fullWeight(colour);
    for (int y = down.first; y < down.end && full > 0; ++y) {
        Colour* const row = &bitmap_.pixels[static_cast<std::size_t>(y) * bitmap_.width];
        const float outside = full * overlap(y, outer.top, outer.bottom);
        const float inside = full * overlap(y, inner.top, inner.bottom);
        for (int x = across.first; x < across.end;) {
            // Between two edges, all pixels have one weight.
            double next = across.end;
            for (const double edge : {outer.left, inner.left, inner.right, outer.right})
                next = edge > x ? std::min(next, edge) : next;
            const int end = std::max(static_cast<int>(next), x + 1);
            const std::uint32_t weight = wholeWeight(outside * overlap(x, outer.left, outer.right) -
                                                     inside * overlap(x, inner.left, inner.right));
            if (weight == 256)
                std::fill(row + x, row + end, colour);
            else if (!snaps_ && weight == wholeWeight(full))
                coverAsBrowser({row + x, row + end}, colour);
            else
                for (; x < end && weight != 0; ++x)
                    row[x] = towards(row[x], colour | drawing::opaque, weight);
            x = end;
        }
    }
}

// A pixel at distance d is covered by about r - d + 1/2. Near the edge, r - d is close to (r r - d d) / 2r,
// which needs no square root and gives the disc its exact area. A disc smaller than a pixel is shared among
// the four nearest.
void QuickShapes::ring(double x, double y, double outer, double inner, Colour colour) {
    const float full = fullWeight(colour);
    if (full == 0 || outer <= 0)
        return;
    if (outer < 0.6) {
        // Java draws one so small as an octagon.
        const double area = (snaps_ ? 2 * std::numbers::sqrt2 : std::numbers::pi) *
                            (outer * outer - (inner > 0 ? inner * inner : 0));
        const auto alpha = wholeWeight(static_cast<float>(std::min(area, 1.0) * (colour >> 24)));
        return frame({x - 0.5, y - 0.5, x + 0.5, y + 0.5}, {}, alpha << 24 | (colour & ~drawing::opaque));
    }
    const Pixels across(x - outer, x + outer, bitmap_.width);
    const Pixels down(y - outer, y + outer, bitmap_.height);
    const int width = across.end - across.first;
    if (width <= 0)
        return;
    columns_.resize(std::max<std::size_t>(columns_.size(), width));
    float* const squares = columns_.data();
    for (int i = 0; i < width; ++i) {
        const auto dx = static_cast<float>(across.first + i + 0.5 - x);
        squares[i] = dx * dx;
    }
    const auto outerSlope = static_cast<float>(0.5 / outer);
    const auto innerSlope = static_cast<float>(0.5 / std::max(inner, 0.5));
    const auto outerPeak = static_cast<float>((outer + 1) / 2);
    const auto innerPeak = static_cast<float>(inner > 0.5 ? (inner + 1) / 2 : inner > 0 ? 1.5 * inner : 0);
    colour |= drawing::opaque;
    for (int row = down.first; row < down.end; ++row) {
        Colour* const pixels = &bitmap_.pixels[static_cast<std::size_t>(row) * bitmap_.width + across.first];
        const auto dy = static_cast<float>(row + 0.5 - y);
        const float outerRow = outerPeak - outerSlope * dy * dy;
        const float innerRow = innerPeak - innerSlope * dy * dy;
        for (int i = 0; i < width; ++i) {
            const float cover = std::min(std::max(outerRow - outerSlope * squares[i], 0.0F), 1.0F) -
                                std::min(std::max(innerRow - innerSlope * squares[i], 0.0F), 1.0F);
            pixels[i] = towards(pixels[i], colour, wholeWeight(cover * full));
        }
    }
}

} // namespace motionlab
