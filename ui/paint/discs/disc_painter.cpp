#include "ui/paint/discs/disc_painter.h"

#include "ui/paint/discs/disc_band.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <vector>

namespace motionlab {
namespace {

// For fewer discs, clearing and copying the strips costs more than it saves.
constexpr std::size_t fewestForBands = 200;

int colourByte(double share) {
    return share > 0 ? qRound(std::min(share, 1.0) * 255) : 0;
}

bool shows(const Disc& disc) {
    return disc.radius > 0 && qAlpha(disc.colour) > 0 &&
           std::isfinite(disc.centre.x + disc.centre.y + disc.radius);
}

void paintEllipses(QPainter& painter, std::span<const Disc> discs) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Disc& disc : discs) {
        if (shows(disc)) {
            painter.setBrush(QColor::fromRgba(disc.colour));
            painter.drawEllipse(QPointF(disc.centre.x, disc.centre.y), disc.radius, disc.radius);
        }
    }
    painter.restore();
}

// How many pixels a unit is, or 0 unless circles become circles of pixels, blended in the usual way.
double pixelScale(const QPainter& painter) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster ||
        painter.compositionMode() != QPainter::CompositionMode_SourceOver)
        return 0;
    const QTransform transform = painter.deviceTransform();
    const Vec2 across{transform.m11(), transform.m12()};
    const Vec2 down{transform.m21(), transform.m22()};
    const double skew = std::min(length(down - perpendicular(across)), length(down + perpendicular(across)));
    return transform.isAffine() && skew < 1e-3 * length(across) ? length(across) : 0;
}

QRect paintablePixels(const QPainter& painter) {
    const QPaintDevice* device = painter.paintEngine()->paintDevice();
    QRectF area(0, 0, device->width(), device->height());
    if (painter.hasClipping())
        area &= painter.deviceTransform().mapRect(painter.clipBoundingRect()).adjusted(-1, -1, 1, 1);
    return area.toAlignedRect();
}

// The discs that touch each strip of the area, in order.
std::vector<std::vector<PixelDisc>> sortIntoBands(const QPainter& painter, std::span<const Disc> discs,
                                                  double scale, const QRect& area) {
    std::vector<std::vector<PixelDisc>> bands((area.height() + DiscBand::rows - 1) / DiscBand::rows);
    for (std::vector<PixelDisc>& band : bands)
        band.reserve(3 * discs.size() / (2 * bands.size()));
    const QTransform transform =
        painter.deviceTransform() * QTransform::fromTranslate(-area.left(), -area.top());
    const double opacity = painter.opacity() / 255;
    for (const Disc& disc : discs) {
        const QPointF centre = transform.map(QPointF(disc.centre.x, disc.centre.y));
        // A disc smaller than a pixel is painted fainter instead.
        const double radius = std::max(disc.radius * scale, 1.0);
        const double share = std::min(disc.radius * scale, 1.0);
        const double top = std::max(centre.y() - radius, 0.0);
        const double bottom = std::min(centre.y() + radius, area.height() - 0.5);
        if (!(shows(disc) && top <= bottom && centre.x() > -radius && centre.x() < area.width() + radius))
            continue;
        const double alpha = qAlpha(disc.colour) * opacity * share * share;
        const int last = static_cast<int>(bottom) / DiscBand::rows;
        for (int band = static_cast<int>(top) / DiscBand::rows; band <= last; ++band)
            bands[band].push_back({static_cast<float>(centre.x()), static_cast<float>(centre.y()),
                                   static_cast<float>(radius), static_cast<float>(alpha), disc.colour});
    }
    return bands;
}

void paintSmallDiscs(QPainter& painter, std::span<const Disc> discs, double scale) {
    if (discs.size() < fewestForBands) {
        paintEllipses(painter, discs);
        return;
    }
    const QRect area = paintablePixels(painter);
    if (area.isEmpty())
        return;
    const auto bands = sortIntoBands(painter, discs, scale, area);

    painter.save();
    painter.setOpacity(1);
    // What is left after a reset is the widget's offset and the device pixel ratio.
    painter.resetTransform();
    painter.setWorldTransform(painter.deviceTransform().inverted());
    DiscBand band(painter, area);
    for (int strip = 0; strip < std::ssize(bands); ++strip) {
        if (!bands[strip].empty())
            band.paint(strip, bands[strip]);
    }
    painter.restore();
}

} // namespace

QRgb discColour(QRgb colour, double alpha) {
    return qRgba(qRed(colour), qGreen(colour), qBlue(colour), colourByte(alpha));
}

QRgb discColourOfHue(double hue, double alpha, double saturation, double value) {
    const double sixths = 6 * (hue / 360 - std::floor(hue / 360));
    const auto channel = [&](double ownSixth) {
        const double away = 3 - std::abs(std::abs(sixths - ownSixth) - 3);
        return colourByte(value * (1 - saturation * std::clamp(away - 1, 0.0, 1.0)));
    };
    return qRgba(channel(0), channel(2), channel(4), colourByte(alpha));
}

void paintDiscs(QPainter& painter, std::span<const Disc> discs) {
    if (!painter.isActive())
        return;
    const double scale = pixelScale(painter);
    if (scale == 0) {
        paintEllipses(painter, discs);
        return;
    }
    // Qt is quick enough at large discs. They go between the runs of small ones, to keep the order.
    const auto large = [scale](const Disc& disc) { return disc.radius * scale > DiscBand::largestRadius; };
    for (auto first = discs.begin(); first != discs.end();) {
        const auto middle = std::find_if(first, discs.end(), large);
        const auto last = std::find_if_not(middle, discs.end(), large);
        paintSmallDiscs(painter, {first, middle}, scale);
        paintEllipses(painter, {middle, last});
        first = last;
    }
}

} // namespace motionlab
