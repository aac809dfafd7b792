#include "ui/export/picture.h"

#include "ui/text/language.h"
#include "ui/text/text_file.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace motionlab {

std::optional<Problem> savePicture(const QString& path, QSize size, const QString& title,
                                   const std::function<void(QPainter&)>& paint) {
    constexpr int dotsPerInch = 96;
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
    };
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == "png") {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::white);
        paintOn(image);
        image.save(&bytes, "PNG");
    } else if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setResolution(dotsPerInch);
        svg.setDescription({});
        paintOn(svg);
    } else if (format == "pdf") {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(dotsPerInch);
        pdf.setPageSize(QPageSize(QSizeF(size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setTitle(title);
        paintOn(pdf);
    } else {
        return problemFromText(
            QCoreApplication::translate("Picture", "A picture's name must end in .png, .svg or .pdf."), {},
            path);
    }
    return writeFile(path, bytes.data());
}

} // namespace motionlab
