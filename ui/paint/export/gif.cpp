#include "ui/paint/export/gif.h"

#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QHash>

#if MOTIONLAB_HAS_GIF
#include <gif_lib.h>
#endif

namespace motionlab {

#if MOTIONLAB_HAS_GIF
namespace {

constexpr int gifColours = 256;

// The commonest colours as they are, so that flat ones stay exact, and a coarse cube for the rest.
QList<QRgb> paletteFor(const QImage& image) {
    QHash<QRgb, int> counts;
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    for (qsizetype i = 0, run = 0, area = qsizetype{image.width()} * image.height(); i < area; i += run) {
        for (run = 1; i + run < area && pixels[i + run] == pixels[i];)
            ++run;
        counts[pixels[i]] += static_cast<int>(run);
    }
    QList<QRgb> palette = counts.keys();
    if (palette.size() > gifColours) {
        constexpr int levels = 5;
        constexpr int cube = levels * levels * levels;
        std::ranges::sort(palette, {}, [&](QRgb colour) { return std::pair(-counts[colour], colour); });
        palette.resize(gifColours - cube);
        for (int i = 0; i < cube; ++i)
            palette += qRgb(i % levels * 255 / (levels - 1), i / levels % levels * 255 / (levels - 1),
                            i / levels / levels * 255 / (levels - 1));
    }
    std::ranges::sort(palette);
    return palette;
}

void putFrame(GifFileType* file, const QImage& frame, int hundredths) {
    const QList<QRgb> palette = paletteFor(frame);
    QImage indexed = frame.convertToFormat(QImage::Format_Indexed8, palette);
    std::array<GifColorType, gifColours> colours{};
    std::ranges::transform(palette, colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{gifColours, 8, false, colours.data()};
    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, hundredths, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> block{};
    EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE,
                     static_cast<int>(EGifGCBToExtension(&timing, block.data())), block.data());
    EGifPutImageDesc(file, 0, 0, frame.width(), frame.height(), false, &map);
    for (int y = 0; y < frame.height(); ++y)
        EGifPutLine(file, indexed.scanLine(y), frame.width());
}

void putHeader(GifFileType* file, QSize size) {
    EGifSetGifVersion(file, true);
    EGifPutScreenDesc(file, size.width(), size.height(), 8, 0, nullptr);
    // The block that makes it repeat.
    EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(file, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(file, 3, "\1\0\0");
    EGifPutExtensionTrailer(file);
}

} // namespace

void GifWriter::add(const QImage& frame) {
    if (!file_) {
        const auto append = [](GifFileType* file, const GifByteType* data, int count) {
            static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(data), count);
            return count;
        };
        file_ = EGifOpen(&bytes_, append, nullptr);
        putHeader(file_, frame.size());
    }
    putFrame(file_, frame.copy(0, 0, file_->SWidth, file_->SHeight), hundredths_);
}

Result<QByteArray> GifWriter::finish() {
    EGifCloseFile(std::exchange(file_, nullptr), nullptr);
    return bytes_;
}

#else
void GifWriter::add(const QImage& /*frame*/) {}

Result<QByteArray> GifWriter::finish() {
    return problemFromText(QCoreApplication::translate(
        "Picture", "This Motion Lab was built without giflib, so it cannot write a GIF."));
}
#endif

// Browsers slow a frame of under two hundredths down to ten.
GifWriter::GifWriter(double framesPerSecond)
    : hundredths_(qRound(std::clamp(100 / framesPerSecond, 2.0, 6000.0))) {}

GifWriter::~GifWriter() {
    if (file_)
        (void)finish();
}

} // namespace motionlab
