#pragma once

#include "ui/paint/graph/graph.h"
#include "ui/session/player/playback.h"

#include <QWidget>

namespace motionlab {

// The live graph. Its cursor is the timeline's: a click, a drag or an arrow key seeks.
class GraphView : public QWidget {
    Q_OBJECT
public:
    static constexpr int wholeRun = 0;

    explicit GraphView(Playback& player, QWidget* parent = nullptr);

    void setEmphasis(double emphasis);
    // How many frames it shows at once, or wholeRun.
    [[nodiscard]] int length() const { return length_; }
    void setLength(int frames);
    // What it shows now, laid out anew.
    [[nodiscard]] Graph graphIn(const QRectF& bounds, double emphasis) const;
    [[nodiscard]] Graph graph() const { return graphIn(QRectF(rect()).adjusted(2, 2, -2, 0), emphasis_); }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow();
    void describePlot();

    Playback& player_;
    double emphasis_ = 1;
    int length_ = 150;
    FrameSpan span_;
};

} // namespace motionlab
