#pragma once

#include "ui/paint/sketch/sketch_overlays.h"
#include "ui/session/sketches/sketch_player.h"

#include <QWidget>

namespace motionlab {

// Shows the sketch's canvas as large as it fits, and passes the pointer and the keys on to it.
class SketchCanvas : public QWidget {
    Q_OBJECT
public:
    explicit SketchCanvas(SketchPlayer& player);

    void setEmphasis(double emphasis);
    // From the canvas to this widget.
    [[nodiscard]] QTransform view() const;

    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 120}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { takePointer(*event); }
    void mouseMoveEvent(QMouseEvent* event) override { takePointer(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override { takePointer(*event); }
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Drawings drawings() const;
    [[nodiscard]] std::optional<sketch::Key> keyFor(const QKeyEvent& event) const;
    [[nodiscard]] bool isAtRest() const;
    void takePointer(const QMouseEvent& event);
    void pointAgain();

    SketchPlayer& player_;
    double emphasis_ = 1;
    drawing::Bitmap picture_;
    // The scale that it was painted at, or 0 if it is out of date.
    double paintedAt_ = 0;
    std::optional<QPointF> hover_;
    // By Qt's code: with Shift, a key may be let go as another letter than it was pressed as.
    std::map<int, sketch::Key> held_;
    int wheelTurned_ = 0;
};

} // namespace motionlab
