#include "ui/widgets/present/ink_layer.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/code/rule_editor.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/stage/scene_stack.h"

#include <QActionGroup>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace motionlab {

InkLayer::InkLayer(Slate slate, QWidget* parent) : QWidget(parent), slate_(std::move(slate)) {
    setObjectName("inkLayer");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    makeActions();
    refresh();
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
        parentWidget(), "clear", [] { return tr("Clear"); },
        [this] {
            drawing_ = false;
            slate_.change([](Strokes& strokes) { strokes.clear(); });
        },
        Qt::Key_C, "present-clear");
    tools_ = {pen, spot, erase};
}

void InkLayer::addChoicesTo(QMenu& menu) {
    menu.addAction(makeAction(
        parentWidget(), "undoStroke", [] { return tr("Undo the last stroke"); },
        [this] {
            drawing_ = false;
            slate_.change(
                [](Strokes& strokes) { strokes.resize(strokes.size() - (strokes.empty() ? 0 : 1)); });
        },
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
    refresh();
    if (isInUse())
        setFocus();
    else
        emit putAway();
}

void InkLayer::putToolAway() {
    for (QAction* tool : std::as_const(tools_))
        tool->setChecked(false);
    setTool(Tool::None);
}

void InkLayer::refresh() {
    const Strokes& strokes = slate_.strokes();
    tools_.last()->setEnabled(!strokes.empty());
    setAttribute(Qt::WA_TransparentForMouseEvents, !isInUse());
    setFocusPolicy(isInUse() ? Qt::StrongFocus : Qt::NoFocus);
    setVisible(isInUse() ||
               std::ranges::count(strokes, Stroke::Surface::Stage, &Stroke::surface) < std::ssize(strokes));
    // The editor repaints only its own area, and a stroke may reach beyond it.
    const RuleEditor& code = slate_.code();
    connect(code.verticalScrollBar(), &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update),
            Qt::UniqueConnection);
    connect(&code, &RuleEditor::foldingChanged, this, qOverload<>(&QWidget::update), Qt::UniqueConnection);
    update();
}

const QWidget* InkLayer::partOf(Stroke::Surface surface) const {
    return std::array<const QWidget*, 4>{slate_.stage, slate_.panels, slate_.text, slate_.code().viewport()}
        .at(static_cast<std::size_t>(surface));
}

// Empty if that part is not on show.
QRectF InkLayer::areaOf(Stroke::Surface surface) const {
    const QWidget* part = partOf(surface);
    if (!part || !part->isVisibleTo(parentWidget()))
        return {};
    return (surface == Stroke::Surface::Stage ? slate_.stage->scene().viewport().screen
                                              : QRectF(part->rect()))
        .translated(part->mapTo(parentWidget(), QPoint()) - pos());
}

// With no points yet.
std::optional<Stroke> InkLayer::strokeAt(QPointF position) const {
    using enum Stroke::Surface;
    for (const auto surface : {Stage, Code, Panels, Text}) {
        if (const QRectF area = areaOf(surface); area.contains(position))
            return Stroke{{},
                          tint_,
                          surface,
                          surface == Code ? slate_.code().lineAt(position.y() - area.top()) + 1 : 0};
    }
    return std::nullopt;
}

// None for the stage's, and for one whose part or line is out of sight.
std::optional<InkLayer::Frame> InkLayer::frameOf(const Stroke& stroke) const {
    const QRectF area = areaOf(stroke.surface);
    if (stroke.surface == Stroke::Surface::Stage || area.isEmpty())
        return std::nullopt;
    if (stroke.surface != Stroke::Surface::Code)
        return Frame{area.topLeft(), area.width()};
    const RuleEditor& code = slate_.code();
    if (stroke.line < 1 || stroke.line > code.document()->blockCount())
        return std::nullopt;
    const QRectF line = code.lineRect(stroke.line - 1).translated(area.topLeft());
    return line.intersects(area) ? std::optional(Frame{line.topLeft(), QFontMetricsF(code.font()).height()})
                                 : std::nullopt;
}

QPointF InkLayer::tip() const {
    return tip_ ? QPointF(tip_->x() * width(), tip_->y() * height())
                : areaOf(slate_.stage ? Stroke::Surface::Stage : Stroke::Surface::Panels).center();
}

// Rounded to less than a pixel, which keeps a saved drawing short.
Vec2 InkLayer::placeOn(const Stroke& stroke, QPointF position) const {
    const bool isStage = stroke.surface == Stroke::Surface::Stage;
    const Frame frame = isStage ? Frame{slate_.stage->pos() - pos()} : frameOf(stroke).value_or(Frame());
    const QPointF inPart = (position - frame.corner) / frame.unit;
    const double scale = isStage ? slate_.stage->scene().viewport().scale : frame.unit;
    const Vec2 at = isStage ? slate_.stage->scene().viewport().toStage(inPart) : Vec2{inPart.x(), inPart.y()};
    const double parts = std::pow(10.0, std::ceil(std::log10(scale * 2)));
    return {std::round(at.x * parts) / parts, std::round(at.y * parts) / parts};
}

void InkLayer::moveTip(QPointF position) {
    const QPointF from = tip();
    tip_ = {std::clamp(position.x() / width(), 0.0, 1.0), std::clamp(position.y() / height(), 0.0, 1.0)};
    update();
    if (!drawing_ || slate_.strokes().empty())
        return;
    // The stage cuts off what leaves it, so a line that goes on to the code or the words is carried on by
    // those.
    const Stroke& last = slate_.strokes().back();
    if (std::optional<Stroke> next = strokeAt(tip());
        next && last.surface == Stroke::Surface::Stage && next->surface != last.surface) {
        next->points = {placeOn(*next, leftStageAt_), placeOn(*next, from), placeOn(*next, tip())};
        slate_.change([&](Strokes& strokes) { strokes.push_back(*next); });
    } else if (last.surface != Stroke::Surface::Stage && !frameOf(last)) {
        drawing_ = false;
    } else if (const Vec2 place = placeOn(last, tip()); last.points.back() != place) {
        slate_.change([&](Strokes& strokes) { strokes.back().points.push_back(place); });
    }
    if (areaOf(Stroke::Surface::Stage).contains(tip()))
        leftStageAt_ = tip();
}

void InkLayer::beginStroke() {
    std::optional<Stroke> stroke = tool_ == Tool::Pen ? strokeAt(tip()) : std::nullopt;
    drawing_ = stroke.has_value();
    leftStageAt_ = tip();
    if (!stroke)
        return;
    stroke->points = {placeOn(*stroke, tip())};
    slate_.change([&](Strokes& strokes) { strokes.push_back(*stroke); });
}

void InkLayer::mousePressEvent(QMouseEvent* event) {
    usesKeyboard_ = false;
    drawing_ = false;
    moveTip(event->position());
    if (event->button() == Qt::LeftButton)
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
    const double step = height() / (event->modifiers().testFlag(Qt::ShiftModifier) ? 200.0 : 40.0);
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

void InkLayer::paintStrokes(QPainter& painter, double size) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Stroke& stroke : slate_.strokes()) {
        const std::optional<Frame> frame = frameOf(stroke);
        if (!frame)
            continue;
        QPolygonF line;
        for (const Vec2 point : stroke.points)
            line += frame->corner + QPointF(point.x, point.y) * frame->unit;
        painter.setPen(
            QPen(colours().tint(stroke.tint), size / 140, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        line.size() == 1 ? painter.drawPoints(line) : painter.drawPolyline(line);
    }
}

void InkLayer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double size = 0.7 * std::sqrt(width() * height());
    paintStrokes(painter, size);
    if (tool_ == Tool::Spot) {
        // Wide enough to show round a finger.
        const double radius = size / 9;
        QPainterPath shade;
        shade.addRect(rect());
        shade.addEllipse(tip(), radius, radius);
        painter.fillPath(shade, withAlpha(Qt::black, 0.3));
        painter.setPen(QPen(colours().tint(tint_), size / 110));
        painter.drawEllipse(tip(), radius, radius);
    } else if (usesKeyboard_ && hasFocus()) {
        painter.setPen(QPen(colours().tint(tint_), size / 200));
        painter.setBrush(drawing_ ? QBrush(colours().tint(tint_)) : QBrush());
        painter.drawEllipse(tip(), size / 60, size / 60);
    }
}

} // namespace motionlab
