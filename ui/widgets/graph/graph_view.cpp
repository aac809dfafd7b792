#include "ui/widgets/graph/graph_view.h"

#include "ui/paint/graph/graph_painting.h"
#include "ui/session/text/language.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace motionlab {

GraphView::GraphView(Playback& player, QWidget* parent) : QWidget(parent), player_(player) {
    setObjectName("graph");
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&player_, &Playback::opened, this, [this] { span_ = {}; });
    connect(&player_, &Playback::stateChanged, this, [this] {
        // Beside thousands of particles the stage needs the time more, so the graph takes every third frame.
        const Playback::Frames frames = player_.frames();
        if (!player_.isPlaying() || !frames.areHeavy || frames.now % 3 == 0)
            follow();
    });
    connect(&player_, &Playback::playbackChanged, this, &GraphView::follow);
    connect(&player_, &Playback::viewChanged, this, &GraphView::describePlot);
    onLanguageChange(this, [this] { describePlot(); });
    onThemeChange(this, [this] { describePlot(); });
    follow();
}

void GraphView::setEmphasis(double emphasis) {
    emphasis_ = emphasis;
    describePlot();
}

void GraphView::setLength(int frames) {
    length_ = frames;
    follow();
}

// The span moves only when the cursor would leave it, so it holds still under a drag.
void GraphView::follow() {
    const FrameSpan kept = player_.recording().kept;
    if (length_ == wholeRun) {
        span_ = {kept.from, std::max(kept.to, kept.from + 10)};
    } else {
        const int frame = player_.frames().now;
        const int latestStart = std::min(frame, std::max(kept.from, kept.to - length_));
        const int from = std::max({kept.from, frame - length_, std::min(span_.from, latestStart)});
        span_ = {from, from + length_};
    }
    update();
}

void GraphView::describePlot() {
    QStringList names;
    for (const std::string& name : player_.plot().names)
        names << toQString(name);
    setAccessibleName(tr("Graph of %1").arg(names.join(", ")));
    updateGeometry();
    update();
}

Graph GraphView::graphIn(const QRectF& bounds, double emphasis) const {
    return {gatherGraph(player_.recording(), player_.plot(), span_), bounds, emphasis};
}

QSize GraphView::sizeHint() const {
    const int count = std::clamp(static_cast<int>(player_.plot().names.size()), 1, 3);
    return {300, textFont(emphasis_).pixelSize() * (6 + 4 * count)};
}

QSize GraphView::minimumSizeHint() const {
    const int count = std::clamp(static_cast<int>(player_.plot().names.size()), 1, 2);
    return {160, textFont(emphasis_).pixelSize() * (2 + 2 * count) + 24 * count};
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintGraph(painter, graph(), colours());
    if (hasFocus()) {
        painter.setPen(QPen(colours().accent, 2));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        player_.seek(graph().frameAt(event->position()));
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        QWidget::keyPressEvent(event);
        return;
    }
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    player_.seek(player_.frames().now + (event->key() == Qt::Key_Left ? -stride : stride));
}

} // namespace motionlab
