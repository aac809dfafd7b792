#pragma once

#include <QPaintEngine>
#include <QSvgGenerator>

#include <memory>

namespace motionlab {

// Qt's SVG generator ignores clipping, and SVG Tiny has none. This device cuts each shape to the
// painter's clip on its way to `drawing`, whose measures it shares.
class ClippedSvg : public QSvgGenerator {
public:
    explicit ClippedSvg(QSvgGenerator& drawing);

    [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_.get(); }

private:
    std::unique_ptr<QPaintEngine> engine_;
};

} // namespace motionlab
