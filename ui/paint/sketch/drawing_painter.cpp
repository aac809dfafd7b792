#include "ui/paint/sketch/drawing_painter.h"

#include "ui/paint/sketch/quick_shapes.h"

#include <QFontDatabase>
#include <QPainter>
#include <QPainterPath>

namespace motionlab {
namespace {

using namespace drawing;

// Qt takes whole sizes, so letters are set at this one and scaled.
constexpr int fontPixels = 512;

QPainter::CompositionMode modeOf(Blend blend) {
    using P = QPainter;
    constexpr std::array modes{
        P::CompositionMode_SourceOver,    P::CompositionMode_Source,     P::CompositionMode_Plus,
        P::CompositionMode_Plus,          P::CompositionMode_Lighten,    P::CompositionMode_Darken,
        P::CompositionMode_Difference,    P::CompositionMode_Exclusion,  P::CompositionMode_Multiply,
        P::CompositionMode_Screen,        P::CompositionMode_Overlay,    P::CompositionMode_HardLight,
        P::CompositionMode_SoftLight,     P::CompositionMode_ColorDodge, P::CompositionMode_ColorBurn,
        P::CompositionMode_DestinationOut};
    return modes[static_cast<int>(blend)];
}

QPainterPath pathOf(const Drawing& drawing, const Command& command) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    const QRectF box(command.x, command.y, command.width, command.height);
    if (command.figure == Figure::Ellipse) {
        path.addEllipse(box);
    } else if (command.figure == Figure::Rect) {
        path.addPolygon(QPolygonF(box));
        path.closeSubpath();
    } else if (command.figure != Figure::Path) {
        path.moveTo(box.topLeft());
        path.lineTo(box.bottomRight());
    }
    const PathStep* const end = drawing.steps.data() + command.first + command.count;
    for (const PathStep* step = end - command.count; step < end; ++step) {
        if (step->kind == PathStep::Kind::Close) {
            path.closeSubpath();
        } else if (step->kind == PathStep::Kind::Move || path.elementCount() == 0) {
            path.moveTo(step->x, step->y);
        } else if (step->kind == PathStep::Kind::Curve && end - step >= 3) {
            path.cubicTo(step->x, step->y, step[1].x, step[1].y, step[2].x, step[2].y);
            step += 2;
        } else {
            path.lineTo(step->x, step->y);
        }
    }
    return path;
}

// Each point goes to the middle of its pixel, and a curve's control points go with the nearer end.
QPainterPath snapped(const QPainterPath& path, const QTransform& transform) {
    QPainterPath moved = transform.map(path);
    const auto shiftOf = [&](int i) {
        const QPointF point = moved.elementAt(i);
        return QPointF(pixelMiddle(point.x()), pixelMiddle(point.y())) - point;
    };
    QPointF last;
    for (int i = 0; i < moved.elementCount(); ++i) {
        const QPainterPath::Element element = moved.elementAt(i);
        const bool isSecondControl = i > 0 && moved.elementAt(i - 1).isCurveTo();
        if (!element.isCurveTo())
            last = shiftOf(isSecondControl ? i + 1 : i);
        moved.setElementPositionAt(i, element.x + last.x(), element.y + last.y());
    }
    return transform.inverted().map(moved);
}

QPen penOf(const Paint& paint) {
    constexpr std::array caps{Qt::RoundCap, Qt::FlatCap, Qt::SquareCap};
    constexpr std::array joins{Qt::SvgMiterJoin, Qt::BevelJoin, Qt::RoundJoin};
    QPen pen(QColor::fromRgba(paint.stroke), paint.weight, Qt::SolidLine, caps[static_cast<int>(paint.cap)],
             joins[static_cast<int>(paint.join)]);
    pen.setMiterLimit(10);
    return pen;
}

class CommandPainter {
public:
    CommandPainter(QPainter& painter, const Drawing& drawing, bool makesPixels)
        : painter_(painter), drawing_(drawing), makesPixels_(makesPixels), view_(painter.worldTransform()) {}

    void paint(const Command& command) {
        painter_.setWorldTransform(transformOf(command.transform) * view_);
        painter_.setRenderHint(QPainter::Antialiasing, command.paint.smooth || !drawing_.snapsStrokes);
        painter_.setRenderHint(QPainter::SmoothPixmapTransform, command.paint.smooth);
        // To subtract is to add to the negative.
        const bool subtracts = command.paint.blend == Blend::Subtract;
        if (subtracts)
            invert();
        if (makesPixels_)
            painter_.setCompositionMode(modeOf(command.paint.blend));
        switch (command.figure) {
        case Figure::Clip:
            painter_.setClipRect(QRectF(command.x, command.y, command.width, command.height));
            break;
        case Figure::Unclip: painter_.setClipping(false); break;
        case Figure::Image: image(command); break;
        case Figure::Text: text(command); break;
        default: shape(command);
        }
        if (subtracts)
            invert();
    }

private:
    void invert() {
        painter_.save();
        painter_.setWorldTransform(view_);
        painter_.setCompositionMode(QPainter::CompositionMode_Difference);
        painter_.fillRect(0, 0, drawing_.width, drawing_.height, Qt::white);
        painter_.restore();
    }

    void shape(const Command& command) {
        const Paint& paint = command.paint;
        const QTransform transform = transformOf(command.transform);
        // Qt's rasteriser has a limited range, and takes for ever to flatten a curve of astronomical size.
        const QRectF reach =
            transform.mapRect(QRectF(command.x, command.y, command.width, command.height)
                                  .normalized()
                                  .adjusted(-paint.weight, -paint.weight, paint.weight, paint.weight));
        if (!transform.isInvertible() || std::max(reach.width(), reach.height()) > 1e9 ||
            !reach.adjusted(-50, -50, 50, 50).intersects(QRectF(0, 0, drawing_.width, drawing_.height)))
            return;
        const QPainterPath path = pathOf(drawing_, command);
        const bool isOpen = command.figure == Figure::Line || command.figure == Figure::Point;
        if (!isOpen && qAlpha(paint.fill) + (paint.blend == Blend::Replace && qAlpha(paint.stroke) == 0) > 0)
            painter_.fillPath(path, QColor::fromRgba(paint.fill));
        if (qAlpha(paint.stroke) == 0 || paint.weight == 0)
            return;
        const QPainterPath outline = drawing_.snapsStrokes ? snapped(path, transform) : path;
        if (const QRectF bounds = outline.controlPointRect(); bounds.isNull())
            return dot(bounds.topLeft(), command);
        // For a pen this thin, Qt has a quicker way that is darker or lighter than the real ones.
        if (makesPixels_)
            painter_.fillPath(strokeOf(outline, paint, transform), QColor::fromRgba(paint.stroke));
        else
            painter_.strokePath(outline, penOf(paint));
    }

    static QPainterPath strokeOf(const QPainterPath& outline, const Paint& paint,
                                 const QTransform& transform) {
        QPainterPathStroker stroker(penOf(paint));
        stroker.setCurveThreshold(
            std::clamp(0.25 / std::sqrt(std::abs(transform.determinant())), 1e-4, 0.25));
        return stroker.createStroke(outline);
    }

    // Of a line or a shape with no size, only Java shows the ends.
    void dot(QPointF centre, const Command& command) {
        const Paint& paint = command.paint;
        const bool isRound =
            paint.cap == Cap::Round || (command.figure == Figure::Point && !drawing_.snapsStrokes);
        const QRectF box(centre - QPointF(paint.weight, paint.weight) / 2,
                         QSizeF(paint.weight, paint.weight));
        QPainterPath end;
        isRound ? end.addEllipse(box) : end.addRect(box);
        if ((isRound || paint.cap == Cap::Square) &&
            (command.figure == Figure::Point || drawing_.snapsStrokes))
            painter_.fillPath(end, QColor::fromRgba(paint.stroke));
    }

    void text(const Command& command) {
        const Lettering& lettering = drawing_.letterings[command.first];
        const QString letters = QString::fromStdU16String(lettering.letters);
        const double scale = sketchFontScale(lettering.font);
        const QFont font = sketchFont(lettering.font);
        painter_.translate(command.x, command.y);
        painter_.scale(scale, scale);
        Paint paint = command.paint;
        paint.weight /= static_cast<float>(scale);
        QPainterPath outline;
        if (makesPixels_ || qAlpha(paint.stroke) > 0)
            outline.addText(0, 0, font, letters);
        outline.setFillRule(Qt::WindingFill);
        if (qAlpha(paint.stroke) > 0 && paint.weight > 0)
            painter_.strokePath(outline, penOf(paint));
        painter_.setRenderHint(QPainter::Antialiasing);
        if (makesPixels_)
            return painter_.fillPath(outline, QColor::fromRgba(paint.fill));
        painter_.setFont(font);
        painter_.setPen(QColor::fromRgba(paint.fill));
        painter_.drawText(QPointF(), letters);
    }

    void image(const Command& command) {
        const Cutting& cutting = drawing_.cuttings[command.first];
        const Colour tint = command.paint.fill;
        if ((tint | opaque) != white && (cutting.bitmap != tintedFrom_ || (tint | opaque) != tint_)) {
            tinted_ = *(tintedFrom_ = cutting.bitmap);
            tint_ = tint | opaque;
            for (Colour& pixel : tinted_.pixels)
                pixel = qRgba(qRed(pixel) * qRed(tint) / 255, qGreen(pixel) * qGreen(tint) / 255,
                              qBlue(pixel) * qBlue(tint) / 255, qAlpha(pixel));
        }
        const QRectF part(cutting.x, cutting.y, cutting.width, cutting.height);
        const QRectF box(command.x, command.y, command.width, command.height);
        if (part.isEmpty() || box.isEmpty() || !std::isfinite(part.right() + part.bottom()) ||
            std::max({box.width(), box.height(), part.width(), part.height()}) > 1e7)
            return;
        painter_.setOpacity(qAlpha(tint) / 255.0);
        const QImage whole = imageOver((tint | opaque) == white ? *cutting.bitmap : tinted_);
        // A PDF keeps an image until its page is done, and would not know one tint's from the next.
        painter_.drawImage(box, makesPixels_ ? whole : whole.copy(), part);
        painter_.setOpacity(1);
    }

    QPainter& painter_;
    const Drawing& drawing_;
    bool makesPixels_;
    QTransform view_;
    // The last image that was tinted, since the next is often the same.
    std::shared_ptr<const Bitmap> tintedFrom_;
    Colour tint_ = 0;
    Bitmap tinted_;
};

// Without Processing's own, Source Sans, the Japanese font is nearest: its Latin letters are those, enlarged.
bool isEnlarged(const Font& font) {
    static const bool hasOwn =
        QFontDatabase::hasFamily("Source Sans Pro") || QFontDatabase::hasFamily("Source Sans 3");
    return font.family.empty() && !hasOwn;
}

QStringList familiesFor(const QString& family, bool isJavas) {
    // Where these are missing, the system has others of the same measures.
    static const std::map<QString, QString> browsers{
        {"sans-serif", "Arial"},       {"serif", "Times New Roman"},
        {"monospace", "monospace"},    {"arial", "Arial"},
        {"helvetica", "Arial"},        {"courier", "Courier New"},
        {"courier new", "Courier New"}};
    if (family.isEmpty())
        return {"Source Sans Pro", "Source Sans 3", "Noto Sans CJK JP"};
    if (QFontDatabase::families().contains(family, Qt::CaseInsensitive) && !browsers.contains(family) &&
        family != "Serif")
        return {family};
    if (isJavas)
        return {family.startsWith("Serif") || family == "TimesRoman"     ? "serif"
                : family.startsWith("Monospaced") || family == "Courier" ? "monospace"
                                                                         : "sans-serif"};
    return {browsers.contains(family.toLower()) ? browsers.at(family.toLower()) : "Times New Roman"};
}

} // namespace

QImage imageOver(const Bitmap& bitmap) {
    return {reinterpret_cast<const uchar*>(bitmap.pixels.data()), bitmap.width, bitmap.height,
            QImage::Format_ARGB32_Premultiplied};
}

QFont sketchFont(const Font& font) {
    thread_local std::map<Font, QFont> known;
    const Font key{font.family, 1, font.bold, font.italic, font.isJavas};
    if (const auto found = known.find(key); found != known.end())
        return found->second;
    const QString family = QString::fromStdString(font.family);
    QFont chosen(familiesFor(family, font.isJavas));
    chosen.setPixelSize(fontPixels);
    chosen.setHintingPreference(QFont::PreferNoHinting);
    chosen.setKerning(!font.isJavas);
    // Java's own families have their style in the name.
    chosen.setBold(font.bold || family.contains(".bold"));
    chosen.setItalic(font.italic || (family.contains('.') && family.endsWith("italic")));
    return known[key] = chosen;
}

double sketchFontScale(const Font& font) {
    return font.size / fontPixels / (isEnlarged(font) ? 1.1165 : 1);
}

void paintCommands(const Drawing& drawing, Bitmap& bitmap) {
    QImage image(reinterpret_cast<uchar*>(bitmap.pixels.data()), bitmap.width, bitmap.height,
                 QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&image);
    CommandPainter slowly(painter, drawing, true);
    QuickShapes quickly(drawing, bitmap);
    for (const Command& command : drawing.commands)
        if (painter.hasClipping() || !quickly.paint(command))
            slowly.paint(command);
}

Bitmap bitmapOf(const Drawing& drawing) {
    Bitmap bitmap =
        drawing.base ? *drawing.base
                     : Bitmap{drawing.width, drawing.height,
                              std::vector<Colour>(static_cast<std::size_t>(drawing.width) * drawing.height)};
    paintCommands(drawing, bitmap);
    return bitmap;
}

void paintDrawing(QPainter& painter, const Drawing& drawing) {
    if (std::ranges::any_of(drawing.commands,
                            [](const Command& command) { return command.paint.blend != Blend::Over; }))
        return painter.drawImage(0, 0, imageOver(bitmapOf(drawing)).copy());
    painter.save();
    if (drawing.base)
        painter.drawImage(0, 0, imageOver(*drawing.base).copy());
    CommandPainter shapes(painter, drawing, false);
    for (const Command& command : drawing.commands)
        shapes.paint(command);
    painter.restore();
}

void paintEnlarged(const Drawing& drawing, double scale, Bitmap& bitmap) {
    if (drawing.base) {
        bitmap = *drawing.base;
        return paintCommands(drawing, bitmap);
    }
    Drawing enlarged = drawing;
    enlarged.width = bitmap.width = std::max(1, qRound(drawing.width * scale));
    enlarged.height = bitmap.height = std::max(1, qRound(drawing.height * scale));
    const Matrix stretch{.a = 1.0 * enlarged.width / drawing.width,
                         .d = 1.0 * enlarged.height / drawing.height};
    enlarged.snapsStrokes = drawing.snapsStrokes && enlarged.width == drawing.width;
    for (Command& command : enlarged.commands) {
        // A background must reach the very edge, and a circle must stay one.
        const bool isBackground = &command == enlarged.commands.data() && command.figure == Figure::Rect;
        command.transform = (isBackground ? stretch : Matrix{.a = scale, .d = scale}) * command.transform;
    }
    bitmap.pixels.assign(static_cast<std::size_t>(bitmap.width) * bitmap.height, 0);
    paintCommands(enlarged, bitmap);
}

QImage opaqueImageOf(const Drawing& drawing) {
    QImage image(drawing.width, drawing.height, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter(&image).drawImage(0, 0, imageOver(bitmapOf(drawing)));
    return image;
}

QPainterPath outlineOf(const Drawing& drawing, const Command& command) {
    QPainterPath path;
    if (command.figure == Figure::Text) {
        const Lettering& lettering = drawing.letterings[command.first];
        const double scale = sketchFontScale(lettering.font);
        const QRectF box = QFontMetricsF(sketchFont(lettering.font))
                               .tightBoundingRect(QString::fromStdU16String(lettering.letters));
        path.addRect({QPointF(command.x, command.y) + box.topLeft() * scale, box.size() * scale});
    } else if (command.figure == Figure::Image) {
        path.addRect(command.x, command.y, command.width, command.height);
    } else if (command.figure == Figure::Point) {
        path.addEllipse({command.x, command.y}, command.paint.weight / 2 + 0.5,
                        command.paint.weight / 2 + 0.5);
    } else if (command.figure != Figure::Clip && command.figure != Figure::Unclip) {
        path = pathOf(drawing, command);
    }
    path = transformOf(command.transform).map(path);
    const QRectF bounds = path.controlPointRect();
    // As above, Qt would never finish with one of astronomical size.
    return std::abs(bounds.x()) + std::abs(bounds.y()) + bounds.width() + bounds.height() < 1e6
               ? path
               : QPainterPath();
}

QTransform transformOf(const Matrix& matrix) {
    return {matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f};
}

} // namespace motionlab
