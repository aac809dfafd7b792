#pragma once

#include <QImage>

#include <span>
#include <vector>

namespace motionlab {

// A disc in pixels, counted from the corner of the area that is being painted.
struct PixelDisc {
    float x = 0;
    float y = 0;
    float radius = 0;
    // 0..1
    float alpha = 0;
    QRgb colour = 0;
};

// A strip of the picture that discs are blended into. Painting strip by strip keeps the pixels in the
// processor's cache, and the memory small at any size of screen.
class DiscBand {
public:
    static constexpr int rows = 32;
    // Beyond this, the weights in blend() would not fit 16 bits.
    static constexpr int largestRadius = 100;

    // The area and the painter's coordinates must be in device pixels.
    DiscBand(QPainter& painter, const QRect& area);

    // Paints the part of the discs that is in the strip with that number.
    void paint(int strip, std::span<const PixelDisc> discs);

private:
    void blend(const PixelDisc& disc, int firstRow);

    QPainter& painter_;
    QRect area_;
    // What the painter paints on, if the strip can start as a copy of it. Otherwise it starts transparent.
    const QImage* picture_ = nullptr;
    int stride_;
    std::vector<QRgb> pixels_;
};

} // namespace motionlab
