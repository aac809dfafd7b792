#include "app/web/bridge.h"
#include "app/web/parts.h"

#include <QBackingStore>
#include <QScopedValueRollback>
#include <QWindow>
#include <qpa/qplatformbackingstore.h>
#include <qpa/qplatformintegration.h>

#include <private/qguiapplication_p.h>

namespace motionlab::web {
namespace {

// Qt's own keeps a window's pixels in the canvas's order, in which Qt paints many times slower, and hands the
// whole window to the canvas at every change.
class CanvasStore : public QPlatformBackingStore {
public:
    using QPlatformBackingStore::QPlatformBackingStore;

    QPaintDevice* paintDevice() override { return &picture_; }
    [[nodiscard]] QImage toImage() const override { return picture_; }

    void resize(const QSize& size, const QRegion& /*kept*/) override {
        picture_ = QImage(size * window()->devicePixelRatio(), QImage::Format_RGB32);
        picture_.setDevicePixelRatio(window()->devicePixelRatio());
    }

    void beginPaint(const QRegion& /*region*/) override {
        if (picture_.devicePixelRatio() != window()->devicePixelRatio())
            resize(backingStore()->size(), {});
    }

    void flush(QWindow* window, const QRegion& region, const QPoint& /*offset*/) override {
        const double ratio = picture_.devicePixelRatio();
        for (const QRect& rect : region.rectCount() > 12 ? QRegion(region.boundingRect()) : region)
            show(*window,
                 QRectF(QPointF(rect.topLeft()) * ratio, QSizeF(rect.size()) * ratio).toAlignedRect() &
                     picture_.rect());
    }

private:
    void show(const QWindow& window, const QRect& area) {
        if (area.isEmpty())
            return;
        const auto width = static_cast<std::size_t>(area.width());
        const std::size_t count = width * area.height();
        turned_.resize(std::max(turned_.size(), count));
        for (int row = 0; row < area.height(); ++row) {
            const QRgb* line =
                reinterpret_cast<const QRgb*>(picture_.constScanLine(area.top() + row)) + area.left();
            std::transform(line, line + width, &turned_[row * width],
                           [](QRgb pixel) { return qRgb(qBlue(pixel), qGreen(pixel), qRed(pixel)); });
        }
        const Js canvas =
            Js::module_property("specialHTMLTargets")["!qtwindow" + std::to_string(window.winId())];
        script("windows").call<void>("putPixels", canvas,
                                     emscripten::typed_memory_view(count, turned_.data()), toJs(area));
    }

    QImage picture_;
    std::vector<QRgb> turned_;
};

// A QBackingStore takes what the platform makes, so this stands in for the platform just then.
class StoreMaker : public QPlatformIntegration {
public:
    QPlatformBackingStore* createPlatformBackingStore(QWindow* window) const override {
        return new CanvasStore(window);
    }
    QPlatformWindow* createPlatformWindow(QWindow* /*window*/) const override { return nullptr; }
    [[nodiscard]] QAbstractEventDispatcher* createEventDispatcher() const override { return nullptr; }
};

} // namespace

void paintToCanvas(QWidget& window) {
    QBackingStore* store = window.backingStore();
    if (dynamic_cast<CanvasStore*>(store->handle()))
        return;
    // In the same place, since a widget cannot be given another.
    std::destroy_at(store);
    StoreMaker maker;
    const QScopedValueRollback<QPlatformIntegration*> standingIn(QGuiApplicationPrivate::platform_integration,
                                                                 &maker);
    std::construct_at(store, window.windowHandle());
}

} // namespace motionlab::web
