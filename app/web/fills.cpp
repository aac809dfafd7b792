#include "app/web/parts.h"

#include <private/qpaintengine_raster_p.h>

#include <algorithm>

// Qt has SIMD for filling with one colour on other processors, and for WebAssembly only loops that defeat the
// compiler's. Most of a frame's time goes there.
namespace motionlab::web {
namespace {

ProcessSpans qtsFillSpans = nullptr;

// Each channel times share / 255, two at a time.
QRgb faded(QRgb pixel, unsigned share) {
    const auto pair = [share](QRgb channels) {
        const QRgb product = (channels & 0xff00ffU) * share;
        return (product + (product >> 8 & 0xff00ffU) + 0x800080U) & 0xff00ff00U;
    };
    return pair(pixel) >> 8 | pair(pixel >> 8);
}

QRgb* pixelAt(QRasterBuffer& picture, int x, int y) {
    return reinterpret_cast<QRgb*>(picture.scanLine(y)) + x;
}

void fillSpans(int count, const QT_FT_Span* spans, void* brush) {
    const QSpanData& data = *static_cast<QSpanData*>(brush);
    if (data.rasterBuffer->compositionMode != QPainter::CompositionMode_SourceOver)
        return qtsFillSpans(count, spans, brush);
    const QRgb premultiplied = data.solidColor.rgba();
    for (const QT_FT_Span& span : std::span(spans, count)) {
        QRgb* const first = pixelAt(*data.rasterBuffer, span.x, span.y);
        const QRgb colour = faded(premultiplied, span.coverage);
        if (const unsigned rest = 255 - qAlpha(colour); rest == 0)
            std::fill_n(first, span.len, colour);
        else
            std::transform(first, first + span.len, first,
                           [=](QRgb under) { return colour + faded(under, rest); });
    }
}

void fillRectangle(QRasterBuffer* picture, int x, int y, int width, int height, const QRgba64& colour) {
    for (int row = y; row < y + height; ++row)
        std::fill_n(pixelAt(*picture, x, row), width, colour.toArgb32());
}

} // namespace

void quickenFills() {
    DrawHelper& helper = qDrawHelper[QImage::Format_RGB32];
    qtsFillSpans = std::exchange(helper.blendColor, fillSpans);
    helper.fillRect = fillRectangle;
}

} // namespace motionlab::web
