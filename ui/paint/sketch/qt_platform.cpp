#include "ui/paint/sketch/qt_platform.h"

#include "ui/paint/export/picture.h"
#include "ui/paint/sketch/data_rows.h"
#include "ui/paint/sketch/drawing_painter.h"
#include "ui/session/text/decoding.h"
#include "ui/session/text/language.h"

#include <QBuffer>
#include <QColorSpace>
#include <QCoreApplication>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QImageReader>
#include <QPainter>
#include <QRawFont>
#include <QSvgRenderer>
#include <QXmlStreamReader>
#include <QtEndian>

namespace motionlab {
namespace {

struct SketchFiles {
    Q_DECLARE_TR_FUNCTIONS(SketchFiles)
};

// A fault of a sketch has its own file and line, so this one's file goes into the words.
Problem about(const std::string& name, const Problem& problem) {
    return problemFromText(SketchFiles::tr("“%1” cannot be loaded. %2")
                               .arg(toQString(name).left(200), translated(problem.message)));
}

// Qt would read the pictures and style sheets that an SVG names, wherever they are.
bool namesNoFile(const QByteArray& svg) {
    QXmlStreamReader reader(svg);
    while (!reader.atEnd())
        if (reader.readNext() == QXmlStreamReader::ProcessingInstruction
                ? reader.processingInstructionTarget().contains(u"stylesheet")
                : reader.name().endsWith(u"image", Qt::CaseInsensitive))
            return false;
    return !reader.hasError();
}

// As a share of the size. A browser goes by the typographic measures, of which Qt tells only in the table.
double emTopOf(const QFont& font) {
    constexpr int ascenderAt = 68;
    const QByteArray table = QRawFont::fromFont(font).fontTable("OS/2").leftJustified(ascenderAt + 4, 0);
    const double up = qFromBigEndian<qint16>(table.data() + ascenderAt);
    const double down = -qFromBigEndian<qint16>(table.data() + ascenderAt + 2);
    return up > 0 && down >= 0 ? up / (up + down) : 0.8;
}

} // namespace

void QtPlatform::paint(const drawing::Drawing& drawing, drawing::Bitmap& bitmap) {
    if (!drawing.letterings.empty())
        needFonts_();
    paintCommands(drawing, bitmap);
}

drawing::FontMetrics QtPlatform::metricsOf(const drawing::Font& font) {
    const drawing::Font unit{font.family, 1, font.bold, font.italic, font.isJavas};
    const QMutexLocker lock(&remembering_);
    if (!metrics_.contains(unit)) {
        needFonts_();
        const QFontMetricsF metrics(sketchFont(unit));
        const double scale = sketchFontScale(unit);
        metrics_[unit] = {scale * metrics.ascent(), scale * metrics.descent(),
                          -scale * metrics.tightBoundingRect("d").top(),
                          scale * metrics.tightBoundingRect("p").bottom(), emTopOf(sketchFont(unit))};
    }
    const drawing::FontMetrics& known = metrics_[unit];
    return {font.size * known.ascent, font.size * known.descent, font.size * known.tallest,
            font.size * known.deepest, font.size * known.emTop};
}

double QtPlatform::widthOf(const drawing::Lettering& lettering) {
    needFonts_();
    return sketchFontScale(lettering.font) *
           QFontMetricsF(sketchFont(lettering.font))
               .horizontalAdvance(QString::fromStdU16String(lettering.letters));
}

std::optional<drawing::Colour> QtPlatform::namedColour(const std::string& name) {
    // Qt has the names of SVG, which are CSS's but for one, and also reads them with spaces.
    const QColor colour = QColor::fromString(name == "rebeccapurple" ? "#663399" : toQString(name));
    return colour.isValid() && colour.alpha() > 0 && name.find(' ') == std::string::npos
               ? std::optional(colour.rgba())
               : std::nullopt;
}

Result<drawing::Bitmap> QtPlatform::loadImage(const std::string& name, bool followsProfile) {
    Result<File> file = files_(toQString(name));
    if (!file)
        return about(name, file.problem());
    if (name.ends_with(".svg"))
        needFonts_();
    QBuffer bytes(&file->bytes);
    QImageReader reader(&bytes);
    reader.setAutoTransform(true);
    const auto fits = [](QSize size) { return std::max(size.width(), size.height()) <= largestPictureSide; };
    QImage image;
    if (!name.ends_with(".svg")) {
        image = !reader.format().startsWith("svg") && fits(reader.size()) ? reader.read() : QImage();
    } else if (QSvgRenderer svg;
               namesNoFile(file->bytes) && svg.load(file->bytes) && fits(svg.defaultSize())) {
        image = QImage(svg.defaultSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        svg.render(&painter);
    }
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    if (followsProfile && image.colorSpace().isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    if (image.isNull())
        return about(
            name, problemFromText(
                      SketchFiles::tr("It is no PNG, JPEG, GIF or plain SVG image of up to %1 pixels a side.")
                          .arg(largestPictureSide)));
    const auto* pixels = reinterpret_cast<const drawing::Colour*>(image.constBits());
    return drawing::Bitmap{image.width(),
                           image.height(),
                           {pixels, pixels + static_cast<std::size_t>(image.width()) * image.height()}};
}

Result<std::u16string> QtPlatform::loadText(const std::string& name) {
    const Result<File> file = files_(toQString(name));
    const Result<QString> text = file ? decodeText(file->bytes) : file.problem();
    if (!text)
        return about(name, text.problem());
    return text->toStdU16String();
}

Result<std::string> QtPlatform::loadFont(const std::string& name) {
    const QMutexLocker lock(&remembering_);
    if (families_.contains(name))
        return families_[name];
    const Result<File> file = files_(toQString(name));
    if (!file)
        return about(name, file.problem());
    needFonts_();
    const QStringList families =
        QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFontFromData(file->bytes));
    if (families.isEmpty())
        return about(name, problemFromText(SketchFiles::tr("It is no TrueType or OpenType font.")));
    return families_[name] = families.first().toStdString();
}

Result<std::vector<std::vector<int>>> QtPlatform::match(std::u16string_view pattern,
                                                        std::u16string_view flags, std::u16string_view text,
                                                        int from, int most) {
    // PCRE gives up on a pattern that backtracks for ever, and spells a character's number differently.
    static const QRegularExpression numbered(
        R"((?<!\\)((?:\\\\)*)\\u(?|([0-9a-fA-F]{4})|\{([0-9a-fA-F]+)\}))");
    QString modes = QStringView(flags).toString();
    modes.removeIf([](QChar flag) { return !QStringView(u"ims").contains(flag); });
    QString whole = "(?" + modes + ")" + QStringView(pattern).toString();
    if (whole.contains("\\u"))
        whole.replace(numbered, R"(\1\x{\2})");
    const QMutexLocker lock(&remembering_);
    if (lastPattern_.pattern() != whole)
        lastPattern_.setPattern(whole);
    const QString subject = QStringView(text).toString();
    std::vector<std::vector<int>> found;
    QRegularExpressionMatchIterator walk =
        lastPattern_.isValid() ? lastPattern_.globalMatch(subject, from) : QRegularExpressionMatchIterator();
    while (lastPattern_.isValid() && std::ssize(found) < most && walk.hasNext()) {
        const QRegularExpressionMatch each = walk.next();
        std::vector<int>& ends = found.emplace_back();
        for (int group = 0; group <= lastPattern_.captureCount(); ++group)
            ends.insert(ends.end(), {static_cast<int>(each.capturedStart(group)),
                                     static_cast<int>(each.capturedEnd(group))});
    }
    // Qt also calls it a failure to look on from an empty match at the very end.
    if (!lastPattern_.isValid() || (!walk.isValid() && (found.empty() || found.back()[0] < subject.size())))
        return problemFromText(SketchFiles::tr("“%1” is no regular expression that can be used on this text.")
                                   .arg(QStringView(pattern).left(200)));
    return found;
}

Result<drawing::Rows> QtPlatform::rowsOf(std::u16string_view text, drawing::DataFormat format) {
    return dataRows(QStringView(text).toString(), format);
}

std::u16string QtPlatform::withCase(std::u16string_view text, bool upper) {
    const QString letters = QStringView(text).toString();
    return (upper ? letters.toUpper() : letters.toLower()).toStdU16String();
}

} // namespace motionlab
