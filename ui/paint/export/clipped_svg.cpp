#include "ui/paint/export/clipped_svg.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

#include <optional>

namespace motionlab {
namespace {

// What lies wholly inside the clip is passed on as it is, so circles stay circles and text stays text.
class ClippingEngine : public QPaintEngine {
public:
    explicit ClippingEngine(QPaintDevice& target) : QPaintEngine(AllFeatures), target_(target) {}

    [[nodiscard]] Type type() const override { return SVG; }
    bool begin(QPaintDevice* /*device*/) override { return out_.begin(&target_); }
    bool end() override { return out_.end(); }

    void updateState(const QPaintEngineState& now) override {
        if (out_.transform() != now.transform())
            out_.setTransform(now.transform());
        if (out_.font() != now.font())
            out_.setFont(now.font());
        out_.setPen(now.pen());
        out_.setBrush(now.brush());
        out_.setOpacity(now.opacity());
        if (now.state() & (DirtyTransform | DirtyClipPath | DirtyClipRegion | DirtyClipEnabled))
            clip_.reset();
    }

    void drawPath(const QPainterPath& path) override {
        if (!paintedInPart(path, out_.brush()))
            out_.drawPath(path);
    }

    void drawEllipse(const QRectF& bounds) override {
        QPainterPath path;
        path.addEllipse(bounds);
        if (!paintedInPart(path, out_.brush()))
            out_.drawEllipse(bounds);
    }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) {
            path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
            path.closeSubpath();
            drawPath(path);
        } else if (!paintedInPart(path, {})) {
            out_.drawPolyline(points, count);
        }
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QRectF ink = QFontMetricsF(item.font(), &target_).tightBoundingRect(item.text());
        if (clip().contains(ink.translated(start).adjusted(1, 1, -1, -1)))
            out_.drawTextItem(start, item);
        else // It comes back as outlines.
            QPaintEngine::drawTextItem(start, item);
    }

    void drawPixmap(const QRectF& area, const QPixmap& pixmap, const QRectF& source) override {
        const QRectF shown = area & clip().boundingRect();
        if (shown.isEmpty())
            return;
        QTransform toSource;
        QTransform::quadToQuad(QPolygonF(area).first(4), QPolygonF(source).first(4), toSource);
        const QPixmap part = pixmap.copy(toSource.mapRect(shown).toRect());
        out_.drawPixmap(shown, part, part.rect());
    }

    using QPaintEngine::drawEllipse;
    using QPaintEngine::drawPolygon;

private:
    // In the painter's coordinates. A widget that is rendered is held to the system's clip.
    const QPainterPath& clip() {
        if (std::exchange(systemClip_, systemClip()) != systemClip() || !clip_) {
            QPainterPath area;
            area.addRegion(systemClip().isEmpty() ? QRegion(0, 0, target_.width(), target_.height())
                                                  : systemClip());
            area = out_.transform().inverted().map(area);
            clip_ = painter()->hasClipping() ? painter()->clipPath() & area : area;
        }
        return *clip_;
    }

    // False, with nothing painted, if the clip holds all of it.
    bool paintedInPart(const QPainterPath& path, const QBrush& brush) {
        const QPen pen = out_.pen();
        const bool stroked = pen.style() != Qt::NoPen;
        constexpr double hair = 0.01;
        const double reach = stroked ? std::max(pen.widthF(), 1.0) / 2 : 0;
        if (clip().contains(path.boundingRect() + (QMarginsF() + (reach - hair))))
            return false;
        const auto fillPart = [&](const QPainterPath& whole, const QBrush& with) {
            if (const QPainterPath part = whole & clip(); !part.isEmpty())
                out_.fillPath(part, with);
        };
        if (brush.style() != Qt::NoBrush)
            fillPart(path, brush);
        if (stroked)
            fillPart(QPainterPathStroker(pen).createStroke(path), pen.brush());
        return true;
    }

    QPaintDevice& target_;
    QPainter out_;
    std::optional<QPainterPath> clip_;
    QRegion systemClip_;
};

} // namespace

ClippedSvg::ClippedSvg(QSvgGenerator& drawing) : engine_(std::make_unique<ClippingEngine>(drawing)) {
    setSize(drawing.size());
    setResolution(drawing.resolution());
}

} // namespace motionlab
