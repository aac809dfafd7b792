#include "ui/widgets/present/ink_layer.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/stage/scene_stack.h"

#include <QActionGroup>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace motionlab {

InkLayer::InkLayer(Player& player, const SceneStack& stage, QWidget* parent)
    : QWidget(parent), player_(player), stage_(stage) {
    setObjectName("inkLayer");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    hide();
    makeActions();
    connect(&player, &Player::opened, this, [this] { drawing_ = false; });
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Pen and spot"));
        setAccessibleDescription(tr("The arrow keys move it. Enter puts the pen down and lifts it."));
    });
}

void InkLayer::makeActions() {
    auto* tools = new QActionGroup(this);
    tools->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    QAction* pen = makeAction(
        parentWidget(), "pen", [] { return tr("Pen"); }, {}, Qt::Key_P, "present-pen");
    QAction* spot = makeAction(
        parentWidget(), "spot", [] { return tr("Spot"); }, {}, Qt::Key_S, "present-spot");
    for (QAction* tool : {pen, spot})
        tools->addAction(tool)->setCheckable(true);
    connect(tools, &QActionGroup::triggered, this, [this, pen, spot] {
        setTool(pen->isChecked() ? Tool::Pen : spot->isChecked() ? Tool::Spot : Tool::None);
    });
    QAction* erase = makeAction(
        parentWidget(), "clear", [] { return tr("Clear"); }, [this] { clear(); }, Qt::Key_C, "present-clear");
    const auto enableClear = [this, erase] { erase->setEnabled(!player_.view().drawing.empty()); };
    connect(&player_, &Player::viewChanged, erase, enableClear);
    enableClear();
}

void InkLayer::addChoicesTo(QMenu& menu) {
    menu.addAction(makeAction(
        parentWidget(), "undoStroke", [] { return tr("Undo the last stroke"); }, [this] { undoStroke(); },
        Qt::Key_U));
    QMenu* pens = menu.addMenu(QString());
    auto* tints = new QActionGroup(pens);
    const auto addPen = [&](Tint tint, const std::function<QString()>& text) {
        QAction* action = makeAction(pens, "pen:" + toQString(tintNames[static_cast<std::size_t>(tint)]),
                                     text, [this, tint] { tint_ = tint; });
        tints->addAction(action)->setCheckable(true);
        action->setChecked(tint == tint_);
    };
    addPen(Tint::Warning, [] { return tr("For attention"); });
    addPen(Tint::Ink, [] { return tr("As text"); });
    addPen(Tint::Position, [] { return tr("As position"); });
    addPen(Tint::Velocity, [] { return tr("As velocity"); });
    addPen(Tint::Acceleration, [] { return tr("As acceleration"); });
    onLanguageChange(pens, [pens] { pens->setTitle(tr("Pen colour")); });
}

void InkLayer::setTool(Tool tool) {
    tool_ = tool;
    drawing_ = false;
    setVisible(tool != Tool::None);
    if (tool == Tool::None)
        emit putAway();
    else
        setFocus();
    update();
}

void InkLayer::clear() {
    drawing_ = false;
    player_.changeView([](StepView& view) { view.drawing.clear(); });
}

void InkLayer::undoStroke() {
    drawing_ = false;
    if (!player_.view().drawing.empty())
        player_.changeView([](StepView& view) { view.drawing.pop_back(); });
}

QRectF InkLayer::stageRect() const {
    return stage_.scene().viewport().screen;
}

QPointF InkLayer::tip() const {
    const QRectF stage = stageRect();
    return stage.topLeft() + QPointF(tip_.x() * stage.width(), tip_.y() * stage.height());
}

// Rounded to less than a pixel, which keeps a saved drawing short.
Vec2 InkLayer::tipOnStage() const {
    const Viewport viewport = stage_.scene().viewport();
    const double parts = std::pow(10.0, std::ceil(std::log10(viewport.scale * 2)));
    const Vec2 at = viewport.toStage(tip());
    return {std::round(at.x * parts) / parts, std::round(at.y * parts) / parts};
}

void InkLayer::moveTip(QPointF position) {
    const QRectF stage = stageRect();
    tip_ = {std::clamp((position.x() - stage.left()) / stage.width(), 0.0, 1.0),
            std::clamp((position.y() - stage.top()) / stage.height(), 0.0, 1.0)};
    const std::vector<Stroke>& strokes = player_.view().drawing;
    if (drawing_ && !strokes.empty() && strokes.back().points.back() != tipOnStage())
        player_.changeView([this](StepView& view) { view.drawing.back().points.push_back(tipOnStage()); });
    update();
}

void InkLayer::beginStroke() {
    drawing_ = tool_ == Tool::Pen;
    if (drawing_)
        player_.changeView([this](StepView& view) { view.drawing.push_back({{tipOnStage()}, tint_}); });
}

void InkLayer::mousePressEvent(QMouseEvent* event) {
    usesKeyboard_ = false;
    drawing_ = false;
    moveTip(event->position());
    if (event->button() == Qt::LeftButton && stageRect().contains(event->position()))
        beginStroke();
}

void InkLayer::mouseMoveEvent(QMouseEvent* event) {
    if (std::exchange(usesKeyboard_, false))
        drawing_ = false;
    if (drawing_ || tool_ == Tool::Spot)
        moveTip(event->position());
}

void InkLayer::mouseReleaseEvent(QMouseEvent* event) {
    moveTip(event->position());
    drawing_ = false;
}

void InkLayer::keyPressEvent(QKeyEvent* event) {
    const double step = stageRect().height() / (event->modifiers().testFlag(Qt::ShiftModifier) ? 200 : 40);
    QPointF shift;
    switch (event->key()) {
    case Qt::Key_Left: shift = {-step, 0}; break;
    case Qt::Key_Right: shift = {step, 0}; break;
    case Qt::Key_Up: shift = {0, -step}; break;
    case Qt::Key_Down: shift = {0, step}; break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!std::exchange(drawing_, false))
            beginStroke();
        break;
    default: QWidget::keyPressEvent(event); return;
    }
    usesKeyboard_ = true;
    moveTip(tip() + shift);
}

void InkLayer::focusOutEvent(QFocusEvent* event) {
    drawing_ = false;
    QWidget::focusOutEvent(event);
}

void InkLayer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF stage = stageRect();
    const double size = std::sqrt(stage.width() * stage.height());
    painter.setClipRect(stage);
    if (tool_ == Tool::Spot) {
        // Wide enough to show round a finger.
        const double radius = size / 9;
        QPainterPath shade;
        shade.addRect(stage);
        shade.addEllipse(tip(), radius, radius);
        painter.fillPath(shade, withAlpha(Qt::black, 0.3));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours().tint(tint_), size / 110));
        painter.drawEllipse(tip(), radius, radius);
    } else if (usesKeyboard_ && hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours().tint(tint_), size / 200));
        painter.setBrush(drawing_ ? QBrush(colours().tint(tint_)) : QBrush());
        painter.drawEllipse(tip(), size / 60, size / 60);
    }
}

} // namespace motionlab
