#include "ui/paint/discs/disc_band.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <array>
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
            return static_cast<std::uint16_t>(from * 256 + (to - from) * weights[i] + 128);
        };
        const std::uint16_t low = mix(lanes[i] & 0xff, colour[i] & 0xff);
        const std::uint16_t high = mix(lanes[i] >> 8, colour[i] >> 8);
        lanes[i] = static_cast<std::uint16_t>((low >> 8) | (high & 0xff00));
    }
    std::memcpy(pixels, lanes.data(), sizeof lanes);
}

const QImage* copyablePicture(const QPainter& painter) {
    const auto* image = dynamic_cast<const QImage*>(painter.paintEngine()->paintDevice());
    const QImage::Format format = image ? image->format() : QImage::Format_Invalid;
    return format == QImage::Format_RGB32 || format == QImage::Format_ARGB32_Premultiplied ? image : nullptr;
}

} // namespace

// The spare columns let a row's last block run past the right edge.
DiscBand::DiscBand(QPainter& painter, const QRect& area)
    : painter_(painter), area_(area), picture_(copyablePicture(painter)), stride_(area.width() + blockPixels),
      pixels_(static_cast<std::size_t>(stride_) * rows) {
    // Copying a strip out and back takes half as long as laying a transparent one over the picture.
    if (picture_)
        painter.setCompositionMode(QPainter::CompositionMode_Source);
}

void DiscBand::paint(int strip, std::span<const PixelDisc> discs) {
    const QRect place = QRect(area_.left(), area_.top() + strip * rows, area_.width(), rows) & area_;
    // Not QImage::fill(), which writes past the cache.
    if (!picture_)
        std::fill(pixels_.begin(), pixels_.end(), 0);
    for (qsizetype row = 0; picture_ && row < place.height(); ++row) {
        const auto* line =
            reinterpret_cast<const QRgb*>(picture_->constScanLine(place.top() + static_cast<int>(row)));
        std::copy_n(line + place.left(), place.width(), &pixels_[row * stride_]);
    }
    for (const PixelDisc& disc : discs)
        blend(disc, strip * rows);
    painter_.drawImage(place.topLeft(),
                       QImage(reinterpret_cast<const uchar*>(pixels_.data()), place.width(), place.height(),
                              stride_ * qsizetype{sizeof(QRgb)},
                              picture_ ? picture_->format() : QImage::Format_ARGB32_Premultiplied));
}

void DiscBand::blend(const PixelDisc& disc, int firstRow) {
    const int left = std::max(static_cast<int>(disc.x - disc.radius), 0);
    const int right = std::min(static_cast<int>(disc.x + disc.radius), area_.width() - 1);
    const int top = std::max(static_cast<int>(disc.y - disc.radius), firstRow);
    const int bottom = std::min(static_cast<int>(disc.y + disc.radius), firstRow + rows - 1);
    const int blocks = (right - left + blockPixels) / blockPixels;
    BlockWords opaque;
    opaque.fill(disc.colour | 0xff000000U);
    const BlockLanes colour = lanesAt(opaque.data());

    // A pixel at distance d is covered by about r - d + 1/2. Near the edge, r - d is close to
    // (r * r - d * d) / 2r, which needs no square root, gives the disc its exact area, and is the column's
    // share less the row's.
    const float full = 256 * disc.alpha;
    const float slope = full / (2 * disc.radius);
    const float peak = full * (disc.radius + 1) / 2;
    const auto most = static_cast<std::int16_t>(qRound(full));
    std::array<BlockWords, 2 * largestRadius / blockPixels + 1> columns;
    for (int block = 0; block < blocks; ++block) {
        for (int i = 0; i < blockPixels; ++i) {
            const float dx = static_cast<float>(left + block * blockPixels + i) + (0.5F - disc.x);
            columns[block][i] =
                static_cast<std::uint16_t>(static_cast<int>(peak - slope * dx * dx)) * 0x10001U;
        }
    }
    const float offsetY = 0.5F - disc.y;
    const std::ptrdiff_t stride = stride_;
    QRgb* const corner = pixels_.data() + left;
    for (int y = top; y <= bottom; ++y) {
        const float dy = static_cast<float>(y) + offsetY;
        const auto drop = static_cast<std::int16_t>(slope * dy * dy);
        for (std::ptrdiff_t block = 0; block < blocks; ++block) {
            BlockLanes weights = lanesAt(columns[block].data());
            for (std::uint16_t& weight : weights)
                weight = std::min(std::max(static_cast<std::int16_t>(weight - drop), std::int16_t{0}), most);
            blendBlock(corner + (y - firstRow) * stride + block * blockPixels, colour, weights);
        }
    }
}

} // namespace motionlab
