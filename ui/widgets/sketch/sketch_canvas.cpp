#include "ui/widgets/sketch/sketch_canvas.h"

#include "ui/paint/sketch/drawing_painter.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"

#include <QKeyEvent>
#include <QPainter>

namespace motionlab {

SketchCanvas::SketchCanvas(SketchPlayer& player) : player_(player) {
    setObjectName("sketchCanvas");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&player, &Playback::stateChanged, this, [this] {
        paintedAt_ = 0;
        update();
    });
    connect(&player, &SketchPlayer::valuesChanged, this, &SketchCanvas::pointAgain);
    connect(&player, &Playback::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&player, &SketchPlayer::pointed, this, qOverload<>(&QWidget::update));
    onLanguageChange(this, [this] { setAccessibleName(tr("The sketch's canvas")); });
}

void SketchCanvas::setEmphasis(double emphasis) {
    emphasis_ = emphasis;
    update();
}

QTransform SketchCanvas::view() const {
    constexpr int rim = 3;
    const drawing::Drawing& canvas = player_.machine().canvas();
    const double scale =
        std::min((width() - 2.0 * rim) / canvas.width, (height() - 2.0 * rim) / canvas.height);
    return {scale,
            0,
            0,
            scale,
            std::round((width() - scale * canvas.width) / 2),
            std::round((height() - scale * canvas.height) / 2)};
}

Drawings SketchCanvas::drawings() const {
    Drawings all;
    // Partway through a frame, the run's own newest shapes are still to come.
    for (const drawing::Drawing& flattened : player_.run().flattened())
        if (!player_.instant())
            all.push_back(&flattened);
    all.push_back(&player_.machine().canvas());
    return all;
}

bool SketchCanvas::isAtRest() const {
    return !player_.isPlaying() || player_.machine().isStill();
}

void SketchCanvas::paintEvent(QPaintEvent* /*event*/) {
    const drawing::Drawing& canvas = player_.machine().canvas();
    const double scale = view().m11() * devicePixelRatio();
    const bool isPixels = canvas.base && canvas.commands.empty();
    if (!isPixels && std::exchange(paintedAt_, scale) != scale)
        paintEnlarged(canvas, scale, picture_);
    const QRectF area(view().map(QPointF()),
                      QSizeF(qRound(canvas.width * scale), qRound(canvas.height * scale)) /
                          devicePixelRatio());

    QPainter painter(this);
    painter.fillRect(area.adjusted(-1, -1, 1, 1), colours().border);
    if (hasFocus() && player_.machine().program()->readsKeys)
        painter.fillRect(area.adjusted(-2, -2, 2, 2), colours().accent);
    painter.fillRect(area, Qt::white);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, imageOver(isPixels ? *canvas.base : picture_));

    painter.setRenderHint(QPainter::Antialiasing);
    // An outline that followed the pointer about would spoil a game.
    if (const auto [line, isFromStage] = player_.pointing(); line > 0 && (!isFromStage || isAtRest())) {
        painter.setClipRect(area.adjusted(-3, -3, 3, 3));
        paintShapesOf(painter, view(), drawings(), line);
        painter.setClipping(false);
    }
    paintArrows(painter, view(), player_.machine(), player_.work().arrows, emphasis_);
}

void SketchCanvas::takePointer(const QMouseEvent& event) {
    using Button = sketch::Input::Button;
    const QPointF at = view().inverted().map(event.position());
    const Qt::MouseButtons down = player_.isPlaying() ? event.buttons() : Qt::NoButton;
    player_.steer([&](SketchInput& input) {
        input.move({std::floor(at.x()), std::floor(at.y())});
        input.setButton(down & Qt::LeftButton    ? Button::Left
                        : down & Qt::RightButton ? Button::Right
                        : down                   ? Button::Middle
                                                 : Button::None);
    });
    hover_ = at;
    if (isAtRest())
        pointAgain();
}

void SketchCanvas::pointAgain() {
    if (!hover_)
        return;
    const drawing::Drawing& canvas = player_.machine().canvas();
    const bool isOver = QRectF(0, 0, canvas.width, canvas.height).contains(*hover_);
    player_.point({isOver ? lineThatDrew(drawings(), *hover_, 3 / view().m11()) : 0, true});
}

void SketchCanvas::wheelEvent(QWheelEvent* event) {
    wheelTurned_ -= player_.isPlaying() ? event->angleDelta().y() : 0;
    player_.steer(
        [this](SketchInput& input) { input.turnWheel(wheelTurned_ / QWheelEvent::DefaultDeltasPerStep); });
    wheelTurned_ %= QWheelEvent::DefaultDeltasPerStep;
}

// Tab and Esc are left for getting out, and what is pressed with Ctrl for the menus.
std::optional<sketch::Key> SketchCanvas::keyFor(const QKeyEvent& event) const {
    static const std::map<int, std::string_view> named{
        {Qt::Key_Left, "left"},   {Qt::Key_Right, "right"},         {Qt::Key_Up, "up"},
        {Qt::Key_Down, "down"},   {Qt::Key_Shift, "shift"},         {Qt::Key_Return, "enter"},
        {Qt::Key_Enter, "enter"}, {Qt::Key_Backspace, "backspace"}, {Qt::Key_Delete, "delete"}};
    if (!player_.isPlaying() || !player_.machine().program()->readsKeys ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    if (const auto found = named.find(event.key()); found != named.end())
        return sketch::keyCalled(found->second);
    return event.text().size() == 1 && event.text()[0].isPrint()
               ? sketch::keyCalled(event.text().toStdString())
               : std::nullopt;
}

void SketchCanvas::keyPressEvent(QKeyEvent* event) {
    const std::optional<sketch::Key> key = keyFor(*event);
    if (key && held_.emplace(event->key(), *key).second)
        player_.steer([&](SketchInput& input) { input.setKey(*key, true); });
    event->setAccepted(key.has_value());
}

void SketchCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    if (const auto key = held_.extract(event->key()))
        player_.steer([&](SketchInput& input) { input.setKey(key.mapped(), false); });
}

bool SketchCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && keyFor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        held_.clear();
        player_.steer(&SketchInput::releaseKeys);
    } else if (event->type() == QEvent::Leave) {
        hover_.reset();
        player_.point({});
    }
    return QWidget::event(event);
}

} // namespace motionlab
