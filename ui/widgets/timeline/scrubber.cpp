#include "ui/widgets/timeline/scrubber.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace motionlab {
namespace {

constexpr double knobRadius = 7;
constexpr double trackInset = knobRadius + 4;
constexpr double markSize = 4;
// A young run fills only part of the track, so that the knob is seen to move.
constexpr int shortestTrackSeconds = 10;

bool isMarked(Playback::Marks marks) {
    return marks.bounced || marks.changed;
}

} // namespace

std::optional<int> neighbouringMark(const Playback& player, int direction) {
    const Playback::Frames run = player.frames();
    for (int frame = run.now + direction; frame >= run.first && frame <= run.last; frame += direction) {
        if (isMarked(player.marksAt(frame)))
            return frame;
    }
    return std::nullopt;
}

Scrubber::Scrubber(Playback& player, QWidget* parent) : QSlider(Qt::Horizontal, parent), player_(player) {
    setObjectName("scrubber");
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Timeline"));
        setToolTip(tr("Drag to rewind. ▲ is a bounce, ◆ is a change that you made."));
    });
    connect(this, &QSlider::actionTriggered, this,
            [this] { player_.seek(player_.frames().now + sliderPosition() - value()); });
    connect(&player_, &Playback::opened, this, [this] { gatheredTo_ = -1; });
    connect(&player_, &Playback::stateChanged, this, &Scrubber::follow);
    connect(&player_, &Playback::playbackChanged, this, &Scrubber::follow);
    follow();
}

void Scrubber::follow() {
    const Playback::Frames run = player_.frames();
    setRange(run.first, run.last);
    // Each new value is an event, and a screen reader that gets one a frame never catches up.
    if (!player_.isPlaying() || hasFocus())
        setValue(run.now);
    gatherMarks();
    update();
}

// A long run is read only where it has grown. A short one may be a restart that its revision can't show.
void Scrubber::gatherMarks() {
    constexpr int shortRun = 1000;
    const Playback::Frames run = player_.frames();
    if (run.revision != revision_ || run.last < gatheredTo_ || gatheredTo_ < shortRun) {
        bounces_.clear();
        edits_.clear();
        gatheredTo_ = -1;
    }
    for (int frame = std::max(gatheredTo_ + 1, minimum()), last = maximum(); frame <= last; ++frame) {
        const Playback::Marks moment = player_.marksAt(frame);
        if (moment.bounced)
            bounces_.push_back(frame);
        if (moment.changed)
            edits_.push_back(frame);
    }
    for (std::vector<int>* marks : {&bounces_, &edits_})
        marks->erase(marks->begin(), std::lower_bound(marks->begin(), marks->end(), minimum()));
    gatheredTo_ = maximum();
    revision_ = run.revision;
}

QSize Scrubber::sizeHint() const {
    return {200, 36};
}

QSize Scrubber::minimumSizeHint() const {
    return {64, 36};
}

double Scrubber::pixelsPerFrame() const {
    const int frames =
        std::max(maximum() - minimum(), qRound(shortestTrackSeconds * player_.frames().perSecond));
    return std::max(1.0, width() - 2 * trackInset) / frames;
}

double Scrubber::positionOf(int frame) const {
    return trackInset + (frame - minimum()) * pixelsPerFrame();
}

int Scrubber::frameAt(double x) const {
    return std::clamp(minimum() + qRound((x - trackInset) / pixelsPerFrame()), minimum(), maximum());
}

// A pixel may be many frames wide, so a press on a mark means that mark's very frame.
int Scrubber::markOrFrameAt(double x) const {
    const int pressed = frameAt(x);
    std::optional<int> nearest;
    for (int frame = frameAt(x - markSize); frame <= frameAt(x + markSize); ++frame) {
        if (isMarked(player_.marksAt(frame)) &&
            (!nearest || std::abs(frame - pressed) < std::abs(*nearest - pressed)))
            nearest = frame;
    }
    return nearest.value_or(pressed);
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    pressedAt_ = event->position().x();
    dragging_ = false;
    player_.seek(markOrFrameAt(pressedAt_));
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    // A finger always wobbles a little, which must not shake it off a mark.
    dragging_ = dragging_ || std::abs(event->position().x() - pressedAt_) > 2;
    if (dragging_ && event->buttons().testFlag(Qt::LeftButton))
        player_.seek(frameAt(event->position().x()));
}

void Scrubber::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double middle = height() / 2.0;
    const double knob = positionOf(player_.frames().now);
    const QColor strong = isEnabled() ? colours().accent : colours().border;
    const auto paintTrack = [&](double end, const QColor& colour, double thickness) {
        painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(trackInset, middle), QPointF(end, middle));
    };
    paintTrack(width() - trackInset, colours().outline, 2);
    paintTrack(positionOf(maximum()), withAlpha(strong, 0.4), 5);
    paintTrack(knob, strong, 5);
    paintMarks(painter);

    painter.setPen(QPen(colours().panel, 2));
    painter.setBrush(strong);
    painter.drawEllipse(QPointF(knob, middle), knobRadius + 1, knobRadius + 1);
    if (hasFocus()) {
        painter.setPen(QPen(colours().accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), spacing::tight, spacing::tight);
    }
}

void Scrubber::paintMarks(QPainter& painter) const {
    const double middle = height() / 2.0;
    const QPolygonF triangle({{0, 7}, {markSize, 14}, {-markSize, 14}});
    const QPolygonF diamond({{0, -7}, {markSize, -11.5}, {0, -16}, {-markSize, -11.5}});
    // Marks that would cover each other are left out.
    const int apart = std::max(1, static_cast<int>(1.5 * markSize / pixelsPerFrame()));
    const auto paintEach = [&](const std::vector<int>& marks, const QPolygonF& shape, const QColor& colour) {
        painter.setBrush(colour);
        for (auto mark = marks.begin(); mark != marks.end();
             mark = std::lower_bound(mark, marks.end(), *mark + apart))
            painter.drawConvexPolygon(shape.translated(positionOf(*mark), middle));
    };
    painter.setPen(Qt::NoPen);
    paintEach(bounces_, triangle, colours().mutedText);
    paintEach(edits_, diamond, colours().tint(Tint::Warning));
}

} // namespace motionlab
