#include "ui/widgets/stage/scene.h"

#include "ui/paint/shapes/paint_shapes.h"
#include "ui/paint/stage/arrow_pad.h"
#include "ui/paint/stage/overlays.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/stage/scene_access.h"

#include <QMouseEvent>
#include <QPushButton>

#include <algorithm>

namespace motionlab {

Scene::Scene(Player& player, QWidget* parent)
    : QWidget(parent), player_(player), bringBack_(new QPushButton(this)), keys_(*this, player) {
    installSceneAccessibility();
    setObjectName(QStringLiteral("scene"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    connect(&player, &Player::opened, this, &Scene::startAfresh);
    const auto follow = [this] {
        offerWayBack();
        update();
    };
    for (const auto signal : {&Player::stateChanged, &Player::viewChanged, &Player::playbackChanged})
        connect(&player, signal, this, follow);
    connect(&player, &Player::linesChanged, this, follow);
    bringBack_->setObjectName("bringBack");
    bringBack_->setProperty("role", "primary");
    bringBack_->setFocusPolicy(Qt::TabFocus);
    bringBack_->setCursor(Qt::PointingHandCursor);
    bringBack_->hide();
    connect(bringBack_, &QPushButton::clicked, &player, &Player::reset);
    // The ball may move away from a pointer that keeps still.
    connect(&player, &Player::stateChanged, this, [this] {
        if (hoverPosition_ && drag_ == Drag::None && player_.lesson().scene == SceneKind::Stage)
            hoverAt(hoverPosition_);
    });
    onThemeChange(this, [this] { update(); });
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Stage"));
        bringBack_->setText(tr("Bring it back"));
        offerWayBack();
        update();
    });
}

void Scene::startAfresh() {
    drag_ = Drag::None;
    activeHandle_.reset();
    hoverHint_.clear();
    keys_.restAt({});
}

void Scene::offerWayBack() {
    const Run& run = player_.activity().run();
    const auto wasAwayIn = [&](int frame) {
        const std::optional<BodyState>& body = run.moment(std::max(frame, run.firstFrame())).body;
        return body && hasLeft(stageOf(player_), *body);
    };
    // A ball that is thrown high comes down by itself.
    const bool isLost = !awaitsGuess() && !player_.activity().hasDraft() && wasAwayIn(run.frame()) &&
                        (!player_.isPlaying() || wasAwayIn(run.frame() - player_.lesson().framesPerSecond));
    if (isLost) {
        bringBack_->setFont(textFont(emphasis_, true));
        const QSize size = bringBack_->sizeHint().expandedTo({0, 44});
        const QRect screen = viewport().screen.toRect();
        bringBack_->setGeometry(
            QRect({screen.center().x() - size.width() / 2, screen.top() + screen.height() * 2 / 3}, size));
    }
    bringBack_->setVisible(isLost);
}

void Scene::setEmphasis(double emphasis) {
    emphasis_ = emphasis;
    update();
}

QSize Scene::sizeHint() const {
    return {640, 480};
}

QSize Scene::minimumSizeHint() const {
    return {240, 160};
}

Viewport Scene::viewportIn(const QRectF& target) const {
    return viewportOf(stageOf(player_), target);
}

Viewport Scene::viewport() const {
    return viewportIn(rect());
}

double Scene::unit() const {
    return Canvas::unitFor(viewport(), emphasis_);
}

double Scene::reach() const {
    constexpr double halfFinger = 22;
    return std::max(halfFinger, 17 * unit());
}

bool Scene::awaitsGuess() const {
    return player_.step().prediction && !player_.step().prediction->isQuestion() &&
           !player_.view().guess.revealed;
}

bool Scene::awaitsMarker() const {
    const std::optional<Prediction>& prediction = player_.step().prediction;
    return prediction && !prediction->marker.value.empty() && awaitsGuess() && !player_.isPlaying();
}

bool Scene::startsOnClick() const {
    return player_.moves() && !player_.isPlaying() && !awaitsGuess();
}

Vec2 Scene::keptInView(Vec2 point) const {
    const Box box = viewport().visible();
    return {std::clamp(point.x, box.corner.x, box.corner.x + box.size.x),
            std::clamp(point.y, box.corner.y, box.corner.y + box.size.y)};
}

void Scene::countHand() {
    player_.changeView([](StepView& view) {
        if (view.hands && view.guess.marker)
            view.hands->push_back(std::exchange(view.guess, {}));
    });
}

void Scene::placeMarker(Vec2 at) {
    player_.changeView([&](StepView& view) { view.guess.marker = keptInView(at); });
}

void Scene::moveHandle(int index, Vec2 to) {
    player_.edit(
        [&](Activity& activity) { activity.dragHandle(activity.lesson().handles[index], keptInView(to)); });
}

std::vector<StageObject> Scene::objects() const {
    const auto shown = [](Vec2 value) { return toQString(rule::displayText(value)); };
    const Stop stop = keys_.currentStop();
    std::vector<StageObject> found;
    if (const std::optional<BodyState> body = player_.activity().run().bodyOf(player_.machine()))
        found.push_back({tr("Moving body"),
                         tr("position %1, velocity %2").arg(shown(body->at), shown(body->velocity)),
                         body->at});
    for (const PlacedHandle& placed : placedHandles(stageOf(player_))) {
        QStringList values;
        for (const Entry& set : placed.handle->sets)
            if (const std::optional<rule::Value> value = player_.machine().get(set.key))
                values << toQString(set.key + " = " + rule::displayText(*value));
        found.push_back({toQString(textOf(player_.lesson()).label(placed.handle->id)), values.join(", "),
                         placed.at, stop == Stop{Stop::Handle, placed.index}});
    }
    if (const std::optional<Vec2>& marker = player_.view().guess.marker)
        found.push_back({tr("Guess"), shown(*marker), *marker, stop.kind == Stop::Pointer && awaitsMarker()});
    if (stop.kind == Stop::Pointer && !awaitsMarker())
        found.push_back({tr("Pointer"), shown(keys_.pointer()), keys_.pointer(), true});
    return found;
}

void Scene::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Palette palette = withStageIn(colours(), chapterTint(player_.lesson().chapter));
    paintStage(painter, rect(), {&palette, emphasis_, true});
}

void Scene::paintStage(QPainter& painter, const QRectF& target, const Look& look) const {
    StageAids aids{lineEditing(look)};
    if (look.interactive) {
        aids.underLabels = [this](Canvas& canvas) { paintControls(canvas); };
        aids.onTop = [this](Canvas& canvas) { paintHints(canvas); };
        aids.focused = keys_.showsFocus();
        aids.pane = target;
    }
    motionlab::paintStage(painter, viewportIn(target), stageOf(player_), look, aids);
}

void Scene::paintControls(Canvas& canvas) const {
    for (const PlacedHandle& placed : placedHandles(stageOf(player_))) {
        const GripState state = activeHandle_ != placed.index ? GripState::Idle
                                : drag_ == Drag::Handle       ? GripState::Held
                                                              : GripState::Hovered;
        canvas.grip(placed.at, canvas.tint(placed.handle->tint), state);
        if (keys_.showsFocus() && keys_.currentStop() == Stop{Stop::Handle, placed.index})
            canvas.focusRing(placed.at);
    }
    if (showsPad())
        ArrowPad(canvas.viewport(), canvas.unit()).paint(canvas, player_.liveInput());
}

void Scene::paintHints(Canvas& canvas) const {
    if (keys_.showsFocus()) {
        keys_.paintFocus(canvas);
        return;
    }
    const QRectF& screen = canvas.viewport().screen;
    const QPointF foot(screen.center().x(), screen.bottom());
    const double footRoom = 30 * canvas.unit();
    const Run& run = player_.activity().run();
    if (player_.activity().hasDraft())
        canvas.hint(tr("Waiting until you finish the line"), foot, {0, -1}, footRoom);
    else if (awaitsMarker() && !player_.view().guess.marker && !player_.view().hands)
        canvas.hint(tr("Click to place your guess"), {foot.x(), screen.top()}, {0, 1}, footRoom, true);
    else if (startsOnClick() && run.frame() == 0 && !player_.instant() &&
             player_.lesson().scene == SceneKind::Stage)
        canvas.hint(tr("▶ Click to start"), foot, {0, -1}, footRoom, true);
    if (hoverPosition_ && drag_ == Drag::None)
        canvas.hint(hoverHint_, *hoverPosition_, {1, 1}, 20 * canvas.unit());
}

bool Scene::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        offerWayBack();
    // The release will go to another widget.
    if (event->type() == QEvent::FocusOut && drag_ == Drag::Rule) {
        drag_ = Drag::None;
        player_.setPressed(false);
    }
    return keys_.take(*event) || QWidget::event(event);
}

bool Scene::focusNextPrevChild(bool next) {
    return (hasFocus() && keys_.tab(next)) || QWidget::focusNextPrevChild(next);
}

bool Scene::showsPad() const {
    return player_.activity().program()->readsKeys && !awaitsGuess();
}

bool Scene::isOnPad(QPointF position) const {
    return showsPad() && ArrowPad(viewport(), unit()).contains(position);
}

void Scene::pressPad(QPointF position) {
    const rule::Input keys = ArrowPad(viewport(), unit()).keysAt(position);
    for (const ArrowKey& arrow : arrowKeys)
        player_.setKey(arrow.input, keys.*arrow.input);
}

// Qt turns a finger's touches into mouse events too.
void Scene::mousePressEvent(QMouseEvent* event) {
    // The same button again means that its release went astray, as when a dialog opened.
    if (drag_ != Drag::None && event->button() != dragButton_)
        return;
    const Vec2 point = toStage(event->position());
    const bool left = event->button() == Qt::LeftButton;
    const std::optional<PlacedHandle> handle =
        handleNear(stageOf(player_), point, reach() / viewport().scale);
    keys_.yieldToMouse(left && handle ? Stop{Stop::Handle, handle->index} : Stop{});
    dragButton_ = event->button();
    drag_ = Drag::None;

    if (left && !handle && isOnPad(event->position())) {
        drag_ = Drag::Pad;
        pressPad(event->position());
    } else if (left && handle) {
        drag_ = Drag::Handle;
        activeHandle_ = handle->index;
        dragOffset_ = handle->at - point;
        setCursor(Qt::ClosedHandCursor);
    } else if (left && awaitsMarker()) {
        drag_ = Drag::Marker;
        placeMarker(point);
    } else if (pressStage(*event)) {
        drag_ = Drag::Own;
    } else if (left && !awaitsGuess()) {
        drag_ = Drag::Rule;
        player_.movePointer(point);
        player_.setPressed(true);
        if (const std::optional<Hover> hover = hoverOfRule(point);
            hover && hover->cursor == Qt::OpenHandCursor)
            setCursor(Qt::ClosedHandCursor);
    }
    if ((drag_ == Drag::Pad || drag_ == Drag::Rule) && startsOnClick())
        player_.play();
    update();
}

void Scene::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 point = toStage(event->position());
    switch (drag_) {
    case Drag::Handle:
        if (activeHandle_)
            moveHandle(*activeHandle_, point + dragOffset_);
        break;
    case Drag::Marker: placeMarker(point); break;
    case Drag::Pad:
        pressPad(event->position());
        update();
        break;
    case Drag::Own: dragStage(*event); break;
    case Drag::Rule: player_.movePointer(point); break;
    case Drag::None:
        // Neither a ball held by the keyboard nor a racket should follow a hand on its way to the pad.
        if (!keys_.isPressing() && !isOnPad(event->position()))
            player_.movePointer(point);
        hoverAt(event->position());
        break;
    }
}

void Scene::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != dragButton_)
        return;
    const Drag ended = std::exchange(drag_, Drag::None);
    if (ended == Drag::Own)
        releaseStage(*event);
    else if (ended == Drag::Pad)
        keys_.releaseArrows();
    else if (ended == Drag::Marker)
        countHand();
    else if (ended == Drag::Rule)
        player_.setPressed(false);
    // A finger that has lifted hovers nowhere.
    const bool hovers = rect().contains(event->position().toPoint()) &&
                        event->deviceType() != QInputDevice::DeviceType::TouchScreen;
    hoverAt(hovers ? std::optional(event->position()) : std::nullopt);
    update();
}

void Scene::leaveEvent(QEvent* /*event*/) {
    if (drag_ == Drag::None)
        hoverAt(std::nullopt);
}

std::optional<Scene::Hover> Scene::hoverOfRule(Vec2 point) const {
    if (awaitsGuess())
        return std::nullopt;
    for (const GrabArea& area : grabAreas(stageOf(player_).subject()))
        if (length(point - area.centre) <= area.radius)
            return Hover{Qt::OpenHandCursor, tr("Pick it up")};
    return startsOnClick() ? std::optional(Hover{Qt::PointingHandCursor}) : std::nullopt;
}

void Scene::hoverAt(std::optional<QPointF> position) {
    const std::optional<PlacedHandle> handle =
        position ? handleNear(stageOf(player_), toStage(*position), reach() / viewport().scale)
                 : std::nullopt;
    const bool onPad = position && !handle && isOnPad(*position);
    std::optional<Hover> hover = hoverStage(handle || onPad || awaitsMarker() ? std::nullopt : position);
    if (onPad) {
        hover = Hover{Qt::PointingHandCursor};
    } else if (handle) {
        const LessonText& words = textOf(player_.lesson());
        hover = Hover{Qt::OpenHandCursor, words.labels.contains(handle->handle->id)
                                              ? tr("Drag: %1").arg(toQString(words.label(handle->handle->id)))
                                              : tr("Drag this")};
    } else if (position && awaitsMarker()) {
        hover = Hover{Qt::CrossCursor};
    } else if (position && !hover) {
        hover = hoverOfRule(toStage(*position));
    }
    const Hover shown = hover.value_or(Hover{});
    const std::optional<int> hovered = handle ? std::optional(handle->index) : std::nullopt;
    if (!shown.hint.isEmpty() || !hoverHint_.isEmpty() || hovered != activeHandle_)
        update();
    if (cursor().shape() != shown.cursor)
        setCursor(shown.cursor);
    activeHandle_ = hovered;
    hoverHint_ = shown.hint;
    hoverPosition_ = position;
}

} // namespace motionlab
