#include "ui/widgets/scenes/scene.h"

#include "ui/paint/canvas/hint.h"
#include "ui/paint/shapes/paint_shapes.h"
#include "ui/paint/stage/arrow_pad.h"
#include "ui/paint/stage/overlays.h"
#include "ui/paint/stage/stage_parts.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/scenes/scene_access.h"

#include <algorithm>

namespace motionlab {

Scene::Scene(Player& player, QWidget* parent) : QWidget(parent), player_(player), pointer_(player) {
    installSceneAccessibility();
    setObjectName(QStringLiteral("scene"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    connect(&player, &Player::opened, this, &Scene::startAfresh);
    for (const auto signal :
         {&Player::stateChanged, &Player::viewChanged, &Player::playbackChanged, &Player::linesChanged})
        connect(&player, signal, this, [this] { update(); });
    // The ball may move away from a pointer that keeps still.
    connect(&player, &Player::stateChanged, this, [this] {
        if (hoverPosition_ && drag_ == Drag::None && player_.lesson().scene == SceneKind::Stage)
            hoverAt(hoverPosition_);
    });
    onThemeChange(this, [this] { update(); });
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Stage"));
        update();
    });
}

void Scene::startAfresh() {
    drag_ = Drag::None;
    activeHandle_.reset();
    hoverHint_.clear();
    stop_ = {};
    pointer_.cancel();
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
    Viewport fitted = Viewport::fit(framingOf(player_), target);
    // Whole pixels keep the stage's edge crisp.
    fitted.screen.moveTopLeft(QPointF(std::floor(fitted.screen.left()), std::floor(fitted.screen.top())));
    return fitted;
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
    return player_.step().prediction && !player_.view().guess.revealed;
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

void Scene::placeMarker(Vec2 at) {
    player_.changeView([&](StepView& view) { view.guess.marker = keptInView(at); });
}

void Scene::moveHandle(int index, Vec2 to) {
    player_.edit(
        [&](Activity& activity) { activity.dragHandle(activity.lesson().handles[index], keptInView(to)); });
}

std::vector<StageObject> Scene::objects() const {
    const auto shown = [](Vec2 value) { return toQString(rule::displayText(value)); };
    const Stop stop = currentStop();
    std::vector<StageObject> found;
    if (const std::optional<BodyState> body = player_.activity().run().bodyOf(player_.machine()))
        found.push_back({tr("Moving body"),
                         tr("position %1, velocity %2").arg(shown(body->at), shown(body->velocity)),
                         body->at});
    for (const PlacedHandle& placed : placedHandles(player_)) {
        QStringList values;
        for (const Entry& set : placed.handle->sets)
            if (const std::optional<rule::Value> value = player_.machine().get(set.key))
                values << toQString(set.key + " = " + rule::displayText(*value));
        found.push_back({toQString(textOf(player_.lesson()).label(placed.handle->id)), values.join(", "),
                         placed.at, stop == Stop{Stop::Handle, placed.index}});
    }
    if (const std::optional<Vec2>& marker = player_.view().guess.marker)
        found.push_back(
            {tr("Your guess"), shown(*marker), *marker, stop.kind == Stop::Pointer && awaitsMarker()});
    if (stop.kind == Stop::Pointer && !awaitsMarker())
        found.push_back({tr("Pointer"), shown(pointer_.position()), pointer_.position(), true});
    return found;
}

void Scene::announceFocus() {
    setAccessibleDescription(keyHint());
    announceFocusIn(*this);
}

void Scene::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintStage(painter, rect(), {&colours(), emphasis_, true});
}

void Scene::paintStage(QPainter& painter, const QRectF& target, const Look& look) const {
    painter.save();
    Canvas canvas(painter, viewportIn(target), look);
    const QRectF& screen = canvas.viewport().screen;
    painter.fillRect(screen, look.palette->stage);
    QPainterPath edge;
    edge.addRect(screen);
    canvas.clipTo(edge);
    paintUnder(canvas);

    // The tracks go over the scenery but under the ball, which is taken to be where the scenery ends.
    const std::span<const Section> shapes = player_.lesson().shapes;
    const auto ball = std::ranges::find_if(shapes, [&](const Section& shape) {
        return shape.kind == "ball" && player_.step().shown.contains(shape.id);
    });
    paintShapes(canvas, subjectOf(player_), {shapes.begin(), ball});
    paintTracks(canvas, player_);
    paintShapes(canvas, subjectOf(player_), {ball, shapes.end()});
    paintBodyArrows(canvas, player_);

    paintOver(canvas);
    paintGuess(canvas, player_);
    paintHandles(canvas);
    if (look.interactive && showsPad())
        ArrowPad(canvas.viewport(), canvas.unit()).paint(canvas, player_.liveInput());
    canvas.paintLabels();
    paintDrawing(canvas, player_.view().drawing);
    if (look.interactive)
        paintAids(canvas);

    const bool focused = look.interactive && usesKeyboard_ && hasFocus();
    const double width = focused ? 3 : 1;
    painter.setPen(QPen(focused ? look.palette->accent : look.palette->border, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(screen.adjusted(width / 2, width / 2, -width / 2, -width / 2));
    painter.restore();
}

void Scene::paintHandles(Canvas& canvas) const {
    if (!canvas.look().interactive)
        return;
    for (const PlacedHandle& placed : placedHandles(player_)) {
        const GripState state = activeHandle_ != placed.index ? GripState::Idle
                                : drag_ == Drag::Handle       ? GripState::Held
                                                              : GripState::Hovered;
        canvas.grip(placed.at, canvas.tint(placed.handle->tint), state);
        if (usesKeyboard_ && hasFocus() && currentStop() == Stop{Stop::Handle, placed.index})
            canvas.focusRing(placed.at);
    }
}

void Scene::paintAids(Canvas& canvas) const {
    const QRectF& screen = canvas.viewport().screen;
    const QPointF foot(screen.center().x(), screen.bottom());
    const double footRoom = 30 * canvas.unit();
    if (usesKeyboard_ && hasFocus()) {
        if (currentStop().kind == Stop::Pointer) {
            const Vec2 at = awaitsMarker() ? player_.view().guess.marker.value_or(pointer_.position())
                                           : pointer_.position();
            const std::optional<Body>& body = player_.lesson().body;
            canvas.arrow(at, at + pointer_.aim() * (body ? body->velocityScale : 5),
                         {canvas.tint(Tint::Velocity)});
            canvas.dot(at, canvas.palette().text, pointer_.isPressed() ? 8 : 3);
            canvas.focusRing(at, 15);
        }
        paintHint(canvas, keyHint(), foot, {0, -1}, footRoom);
        return;
    }
    const Run& run = player_.activity().run();
    if (awaitsMarker() && !player_.view().guess.marker)
        paintHint(canvas, tr("Click to place your guess"), {foot.x(), screen.top()}, {0, 1}, footRoom, true);
    else if (startsOnClick() && run.frame() == 0 && !player_.instant() &&
             player_.lesson().scene == SceneKind::Stage)
        paintHint(canvas, tr("▶ Click to start"), foot, {0, -1}, footRoom, true);
    if (hoverPosition_ && drag_ == Drag::None)
        paintHint(canvas, hoverHint_, *hoverPosition_, {1, 1}, 20 * canvas.unit());
}

} // namespace motionlab
