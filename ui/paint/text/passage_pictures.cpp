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

LessonFiles::const_iterator pictureFile(const Lesson& lesson, const QString& name) {
    return lesson.files.find(QUrl::fromPercentEncoding(name.toUtf8()).toStdString());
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

// How many of a picture's pixels go to one of the page's. A painter shrinks smoothly only by half, and only a
// font for paper has no hinting.
int finenessFor(const QFont& font) {
    return font.hintingPreference() == QFont::PreferNoHinting ? 4 : 2;
}

// `paint` is given the most pixels that there is room for.
std::optional<QTextImageFormat> placedPicture(const QString& name, const QFont& font,
                                              const std::function<QImage(QSize room)>& paint) {
    const int fineness = finenessFor(font);
    const QString key = QString("picture:%1-%2-%3").arg(name).arg(font.pixelSize()).arg(fineness);
    const auto [picture, isNew] = shownPictures().try_emplace(key);
    if (isNew)
        picture->second = paint((pictureRoom * font.pixelSize() * fineness).toSize());
    if (picture->second.isNull())
        return std::nullopt;
    QTextImageFormat format;
    format.setName(key);
    format.setWidth(std::max(1, picture->second.width() / fineness));
    format.setHeight(std::max(1, picture->second.height() / fineness));
    return format;
}

} // namespace

bool hasPicture(const Lesson& lesson, const QString& name) {
    const auto file = pictureFile(lesson, name);
    QBuffer bytes;
    bytes.setData(file == lesson.files.end() ? QByteArray() : bytesOf(*file));
    // The browser's Qt reads no others. An SVG is text, and to read it takes fonts.
    return bytes.data().startsWith("\x89PNG") ? QImageReader(&bytes).size().isValid()
                                              : bytes.data().contains("<svg");
}

std::optional<QTextImageFormat> lessonPicture(const Lesson& lesson, const QString& name, const QFont& font) {
    const auto file = pictureFile(lesson, name);
    if (file == lesson.files.end())
        return std::nullopt;
    return placedPicture(QString::number(std::hash<std::string>()(file->second)), font, [&](QSize room) {
        const QImage image = decoded(bytesOf(*file), room);
        // A small one keeps its size beside text of the usual size.
        const QSize size = image.size() * finenessFor(font) * (font.pixelSize() / 15.0);
        return image.isNull()
                   ? image
                   : image.scaled(size.boundedTo(room), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    });
}

std::optional<QTextImageFormat> formulaPicture(const QString& typed, const QFont& font,
                                               const Palette& palette) {
    return placedPicture(QString::number(qHashMulti(0, typed, palette.text.rgb())), font, [&](QSize room) {
        QFont large = font;
        large.setPixelSize(qRound(font.pixelSize() * 1.15 * finenessFor(font)));
        const Typeset formula(maths::typedFormula(typed), large, palette, palette.text, room.width());
        // In whole pixels of the page, with room for a slanting letter.
        QImage image((formula.size().toSize() / 4 + QSize(2, 1)) * 4, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        formula.paint(painter, {2, 0});
        painter.end();
        return image;
    });
}

QByteArray pictureForLesson(const QByteArray& file) {
    QBuffer png;
    decoded(file, {720, 480}).save(&png, "PNG");
    return png.data();
}

} // namespace motionlab
