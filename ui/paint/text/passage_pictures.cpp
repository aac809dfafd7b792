#include "ui/paint/text/passage_pictures.h"

#include "ui/paint/canvas/typeset.h"
#include "ui/session/lines/typed_formula.h"
#include "ui/session/player/lesson_files.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QTextDocument>

namespace motionlab {
namespace {

// In ems: the narrowest column of words is a little wider.
constexpr QSizeF pictureRoom(17, 10);

// A label may ask for its picture again at any time, so none is dropped. Only those that are shown get here.
std::map<QString, QImage>& shownPictures() {
    static std::map<QString, QImage> pictures;
    QTextDocument::setDefaultResourceProvider([](const QUrl& name) {
        const auto found = pictures.find(name.toString());
        return found == pictures.end() ? QVariant() : found->second;
    });
    return pictures;
}

QImage decoded(const QByteArray& file, QSize largest) {
    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    // A drawing has no size of its own to keep to.
    if (reader.format().startsWith("svg"))
        reader.setScaledSize(reader.size().scaled(largest, Qt::KeepAspectRatio));
    const QImage image = reader.read();
    return image.size().boundedTo(largest) == image.size()
               ? image
               : image.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QTextImageFormat formatOf(const QString& name, QSizeF size, const QFont& font) {
    const QSizeF room = pictureRoom * font.pixelSize();
    if (size.boundedTo(room) != size)
        size.scale(room, Qt::KeepAspectRatio);
    QTextImageFormat format;
    format.setName(name);
    format.setWidth(std::max(1, qRound(size.width())));
    format.setHeight(std::max(1, qRound(size.height())));
    return format;
}

} // namespace

std::optional<QTextImageFormat> lessonPicture(const Lesson& lesson, const QString& name, const QFont& font) {
    const auto file = lesson.files.find(QUrl::fromPercentEncoding(name.toUtf8()).toStdString());
    if (file == lesson.files.end())
        return std::nullopt;
    const QString key = QString("picture:%1").arg(std::hash<std::string>()(file->second));
    const auto [picture, isNew] = shownPictures().try_emplace(key);
    if (isNew)
        picture->second = decoded(bytesOf(*file), {1000, 1000});
    if (picture->second.isNull())
        return std::nullopt;
    return formatOf(key, QSizeF(picture->second.size()) * font.pixelSize() / 13.0, font);
}

QTextImageFormat formulaPicture(const QString& typed, const QFont& font, const Palette& palette) {
    // Sharp on a dense screen, and on paper.
    constexpr int finer = 4;
    QFont large = font;
    large.setPixelSize(qRound(font.pixelSize() * 1.15 * finer));
    const Typeset formula(maths::typedFormula(typed), large, palette, palette.text);
    const QSize size = (formula.size() + QSizeF(2, 2) * finer).toSize();
    const QString key = QString("formula:%1").arg(qHashMulti(0, typed, font.pixelSize(), palette.text.rgb()));
    const auto [picture, isNew] = shownPictures().try_emplace(key);
    if (isNew) {
        picture->second = QImage(size, QImage::Format_ARGB32_Premultiplied);
        picture->second.fill(Qt::transparent);
        QPainter painter(&picture->second);
        painter.setRenderHint(QPainter::Antialiasing);
        formula.paint(painter, QPointF(finer, finer));
    }
    return formatOf(key, QSizeF(size) / finer, font);
}

QByteArray pictureForLesson(const QByteArray& file) {
    QBuffer png;
    decoded(file, {720, 480}).save(&png, "PNG");
    return png.data();
}

} // namespace motionlab
