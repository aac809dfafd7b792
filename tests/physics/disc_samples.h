#pragma once

#include "core/math/random.h"
#include "ui/paint/discs/disc_painter.h"

#include <QImage>
#include <QPainter>

#include <algorithm>
#include <cstdlib>
#include <vector>

// Shared by the disc painter's test and its benchmark.
namespace motionlab::test {

inline std::vector<Disc> randomDiscs(int count, Vec2 size) {
    Random random(5);
    std::vector<Disc> discs(count);
    for (Disc& disc : discs)
        disc = {{random.between(0, size.x), random.between(0, size.y)},
                random.between(2, 8),
                QColor::fromHsv(random.below(360), 200, 240, 25 + random.below(205)).rgba()};
    return discs;
}

inline void drawEachEllipse(QPainter& painter, std::span<const Disc> discs) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Disc& disc : discs) {
        painter.setBrush(QColor::fromRgba(disc.colour));
        painter.drawEllipse(QPointF(disc.centre.x, disc.centre.y), disc.radius, disc.radius);
    }
}

// Over every channel of every pixel, out of 255.
struct ImageDifference {
    double mean = 0;
    int most = 0;
};

inline ImageDifference imageDifference(const QImage& a, const QImage& b) {
    ImageDifference difference;
    const uchar* first = a.constBits();
    const uchar* second = b.constBits();
    const qsizetype size = a.sizeInBytes();
    for (qsizetype i = 0; i < size; ++i) {
        const int gap = std::abs(first[i] - second[i]);
        difference.mean += gap / static_cast<double>(size);
        difference.most = std::max(difference.most, gap);
    }
    return difference;
}

} // namespace motionlab::test
