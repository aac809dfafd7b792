#include "ui/paint/export/picture.h"

#include "ui/paint/export/clipped_svg.h"
#include "ui/paint/export/pdf.h"
#include "ui/session/text/language.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QPageSize>
#include <QPainter>
#include <QSvgGenerator>

#include <algorithm>

namespace motionlab {
namespace {

using Painting = std::function<void(QPainter&)>;

void paintSmoothly(QPaintDevice& device, const Painting& paint) {
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
}

QByteArray pngOf(QSize size, const Painting& paint) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    imageOf(size, paint).save(&bytes, "PNG");
    return bytes.data();
}

QByteArray svgOf(QSize size, const QString& title, const Painting& paint) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QSvgGenerator generator;
    generator.setOutputDevice(&bytes);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    generator.setResolution(pictureDotsPerInch);
    generator.setDescription({});
    // Some versions of Qt escape the title and some do not, so it is put in afterwards.
    generator.setTitle("-");
    ClippedSvg clipped(generator);
    paintSmoothly(clipped, paint);
    QByteArray svg = bytes.data();
    svg.replace("<title>-</title>", "<title>" + title.toHtmlEscaped().toUtf8() + "</title>");
    // XML has no way to write a control character, and a line's name may hold one.
    std::replace_if(
        svg.begin(), svg.end(), [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, ' ');
    return svg;
}

} // namespace

QImage imageOf(QSize size, const Painting& paint) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    paintSmoothly(image, paint);
    return image;
}

Result<QByteArray> pictureBytes(const QString& name, QSize size, const QString& title,
                                const Painting& paint) {
    if (name.endsWith(".png", Qt::CaseInsensitive))
        return pngOf(size, paint);
    if (name.endsWith(".svg", Qt::CaseInsensitive))
        return svgOf(size, title, paint);
    if (name.endsWith(".pdf", Qt::CaseInsensitive)) {
        const QPageSize page(QSizeF(size) / pictureDotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch);
        return pdfOf(page, title, 1, [&](QPainter& painter, int) { paint(painter); });
    }
    return problemFromText(
        QCoreApplication::translate("Picture", "A picture's name must end in .png, .svg or .pdf."));
}

} // namespace motionlab
