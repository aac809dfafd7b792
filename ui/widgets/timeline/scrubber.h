#pragma once

#include "ui/session/player/playback.h"

#include <QSlider>

namespace motionlab {

// The nearest frame with a bounce or an edit after the present one (`direction` 1) or before it (-1).
std::optional<int> neighbouringMark(const Playback& player, int direction);

// The kept frames as a track, with a triangle under each bounce and a diamond over each edit.
class Scrubber : public QSlider {
    Q_OBJECT
public:
    explicit Scrubber(Playback& player, QWidget* parent = nullptr);

    [[nodiscard]] double positionOf(int frame) const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void follow();
    void gatherMarks();
    [[nodiscard]] double pixelsPerFrame() const;
    [[nodiscard]] int frameAt(double x) const;
    [[nodiscard]] int markOrFrameAt(double x) const;
    void paintMarks(QPainter& painter) const;

    Playback& player_;
    // The marked frames in order, as far as `gatheredTo_` of the run at `revision_`.
    std::vector<int> bounces_;
    std::vector<int> edits_;
    int gatheredTo_ = -1;
    int revision_ = 0;
    double pressedAt_ = 0;
    bool dragging_ = false;
};

} // namespace motionlab
