#pragma once

#include <QImage>

namespace motionlab {

// A disc in device pixels.
struct PixelDisc {
    float x = 0;
    float y = 0;
    float radius = 0;
    // 0..1
    float alpha = 0;
    QRgb colour = 0;
    // The pixels that it can touch, within the area being painted.
    QRect box;
};

// A transparent strip of the picture that discs are blended into. Painting strip by strip keeps the
// pixels in the processor's cache, and the memory small at any size of screen.
class DiscBand {
public:
    static constexpr int rows = 32;
    // Beyond this, the weights in blend() would not fit 16 bits.
    static constexpr double largestRadius = 100;

    explicit DiscBand(int width);

    // Clears the strip and puts its top left corner at that pixel.
    void moveTo(QPoint corner);
    void blend(const PixelDisc& disc);
    // The painter's coordinates must be device pixels.
    void paint(QPainter& painter) const;

private:
    QImage image_;
    QPoint corner_;
    QRect touched_;
};

} // namespace motionlab
