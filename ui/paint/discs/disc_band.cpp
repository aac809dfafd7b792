#include "ui/paint/discs/disc_band.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace motionlab {
namespace {

// Pixels are blended four at a time, in loops of a fixed length that compilers turn into SIMD.
constexpr int blockPixels = 4;
// A block as 16-bit lanes: each holds two 8-bit channels.
using BlockLanes = std::array<std::uint16_t, 2 * blockPixels>;
using BlockWords = std::array<std::uint32_t, blockPixels>;

BlockLanes lanesAt(const void* pixels) {
    BlockLanes lanes;
    std::memcpy(lanes.data(), pixels, sizeof lanes);
    return lanes;
}

// Moves each premultiplied pixel towards an opaque colour by its weight, out of 256.
void blendBlock(QRgb* pixels, const BlockLanes& colour, const BlockLanes& weights) {
    BlockLanes lanes = lanesAt(pixels);
    for (std::size_t i = 0; i < lanes.size(); ++i) {
        const auto mix = [&](int from, int to) {
            return static_cast<std::uint16_t>(from * (256 - weights[i]) + to * weights[i] + 128);
        };
        const std::uint16_t low = mix(lanes[i] & 0xff, colour[i] & 0xff);
        const std::uint16_t high = mix(lanes[i] >> 8, colour[i] >> 8);
        lanes[i] = static_cast<std::uint16_t>((low >> 8) | (high & 0xff00));
    }
    std::memcpy(pixels, lanes.data(), sizeof lanes);
}

} // namespace

// The spare columns let a row's last block run past the right edge.
DiscBand::DiscBand(int width) : image_(width + blockPixels, rows, QImage::Format_ARGB32_Premultiplied) {}

void DiscBand::moveTo(QPoint corner) {
    image_.fill(0U);
    corner_ = corner;
    touched_ = {};
}

void DiscBand::blend(const PixelDisc& disc) {
    const QRect box = disc.box.translated(-corner_) & image_.rect();
    touched_ |= box;
    BlockWords opaque;
    opaque.fill(disc.colour | 0xff000000U);
    const BlockLanes colour = lanesAt(opaque.data());

    // A pixel at distance d is covered by about r - d + 1/2. Near the edge, r - d is close to
    // (r * r - d * d) / 2r, which needs no square root and gives the disc its exact area.
    const float full = 256 * disc.alpha;
    const float slope = full / (2 * disc.radius);
    const float peak = full * (disc.radius + 1) / 2 + 0.5F;
    const float centreX = disc.x - static_cast<float>(corner_.x()) - 0.5F;
    const float centreY = disc.y - static_cast<float>(corner_.y()) - 0.5F;
    const auto most = static_cast<std::int16_t>(std::lrint(full));
    auto* const pixels = reinterpret_cast<QRgb*>(image_.bits());
    const int stride = image_.width();
    const int top = box.top();
    const int bottom = box.bottom();

    for (int x = box.left(); x <= box.right(); x += blockPixels) {
        std::array<float, blockPixels> columnPeaks{};
        for (int i = 0; i < blockPixels; ++i) {
            const float dx = static_cast<float>(x + i) - centreX;
            columnPeaks[i] = peak - slope * dx * dx;
        }
        for (int y = top; y <= bottom; ++y) {
            const float dy = static_cast<float>(y) - centreY;
            BlockWords words;
            for (int i = 0; i < blockPixels; ++i) {
                const auto weight =
                    static_cast<std::uint16_t>(static_cast<int>(columnPeaks[i] - slope * dy * dy));
                words[i] = weight * 0x10001U;
            }
            BlockLanes weights = lanesAt(words.data());
            for (std::uint16_t& weight : weights)
                weight = std::min(std::max(static_cast<std::int16_t>(weight), std::int16_t{0}), most);
            blendBlock(pixels + y * stride + x, colour, weights);
        }
    }
}

void DiscBand::paint(QPainter& painter) const {
    if (!touched_.isEmpty())
        painter.drawImage(corner_ + touched_.topLeft(), image_, touched_);
}

} // namespace motionlab
