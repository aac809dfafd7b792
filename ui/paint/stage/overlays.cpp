#include "ui/paint/stage/overlays.h"

#include "core/text/numbers.h"
#include "ui/paint/canvas/grid.h"
#include "ui/paint/shapes/figures.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <algorithm>
#include <limits>

namespace motionlab {
namespace {

struct Overlays {
    Q_DECLARE_TR_FUNCTIONS(Overlays)
};

constexpr int secondsOfTrail = 4;
constexpr int secondsAhead = 2;
constexpr int mostStrobeDots = 30;

Track bodyTrack(const Run& run, int frames) {
    constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
    Track track{std::max(run.firstFrame(), run.frame() - frames)};
    for (int frame = track.firstFrame; frame <= run.frame(); ++frame) {
        const std::optional<BodyState>& body = run.moment(frame).body;
        track.points.push_back(body ? body->at : Vec2{unknown, unknown});
    }
    return track;
}

// A heavy rule gets a shorter path, or none, rather than a slower picture.
std::vector<Vec2> pathAhead(const Stage& stage, const rule::Machine& start) {
    constexpr std::size_t largestCopied = std::size_t{64} << 10;
    const Run& run = stage.activity.run();
    std::vector<Vec2> points;
    if (start.bytes() > largestCopied)
        return points;
    rule::Machine machine = start;
    rule::Input input = stage.input;
    input.mousePressed = false;
    const QDeadlineTimer deadline(20);
    for (int i = 0; i <= secondsAhead * stage.lesson().framesPerSecond && !deadline.hasExpired(); ++i) {
        const std::optional<BodyState> body = run.bodyOf(machine);
        if (!body || machine.step(input))
            break;
        points.push_back(body->at);
    }
    return points;
}

// The last frame's change of velocity, or the next one's at the start. A bounce would dwarf it, so the
// frame before stands in for one.
std::optional<Vec2> accelerationOf(const Run& run) {
    if (run.frame() == run.firstFrame()) {
        rule::Machine next = run.machine();
        const std::optional<BodyState> now = run.bodyOf(next);
        const std::optional<BodyState> then = next.step(next.input()) ? std::nullopt : run.bodyOf(next);
        return now && then ? std::optional(then->velocity - now->velocity) : std::nullopt;
    }
    for (int frame = run.frame(); frame > std::max(run.firstFrame(), run.frame() - 3); --frame) {
        const Moment& after = run.moment(frame);
        const Moment& before = run.moment(frame - 1);
        if (after.body && before.body && !after.bounced && !after.changed)
            return after.body->velocity - before.body->velocity;
    }
    return std::nullopt;
}

QString glance(double value) {
    return QString::fromStdString(roundedDecimal(value, std::abs(value) < 1 ? 2 : 1));
}

void paintMotionArrow(Canvas& canvas, Vec2 at, Vec2 value, double scale, Tint tint, const QString& symbol,
                      bool inParts) {
    const Vec2 by = value * scale;
    const QColor& colour = canvas.tint(tint);
    const bool slanted = std::min(std::abs(by.x), std::abs(by.y)) > canvas.onStage(2);
    const auto part = [&](const char* axis, double number) { return symbol + axis + " = " + glance(number); };
    if (inParts && slanted)
        paintComponents(canvas, at, by, colour, part("x", value.x), part("y", value.y));
    canvas.arrow(at, at + by, {colour});
    const std::optional<QLineF> shown = canvas.viewport().clip(at, at + by);
    if (!shown || shown->length() < 2)
        return;
    const QString text = !inParts || slanted               ? symbol + " = " + glance(length(value))
                         : std::abs(by.x) > std::abs(by.y) ? part("x", value.x)
                                                           : part("y", value.y);
    canvas.label({text, canvas.viewport().toStage(shown->p2()), colour, by, 3 * canvas.unit()});
}

void pointToBodyOutOfView(Canvas& canvas, const BodyState& body) {

    const Box box = canvas.viewport().visible();
    const Vec2 inset = Vec2{1, 1} * std::min(canvas.onStage(8), std::min(box.size.x, box.size.y) / 4);
    const Vec2 low = box.corner + inset;
    const Vec2 high = box.corner + box.size - inset;
    const Vec2 edge{std::clamp(body.at.x, low.x, high.x), std::clamp(body.at.y, low.y, high.y)};
    const Vec2 outward = normalize(body.at - edge);
    const Vec2 tail = edge - outward * canvas.onStage(34);
    canvas.arrow(tail, edge, {canvas.tint(Tint::Position)});
    canvas.label({Overlays::tr("out of view"), tail, canvas.tint(Tint::Position), -outward, 0, 0.9, false});
}

} // namespace

void paintTracks(Canvas& canvas, const Stage& stage) {
    const std::set<Overlay>& overlays = stage.view.overlays;
    if (overlays.contains(Overlay::Grid) && stage.lesson().scene != SceneKind::Lines)
        paintGrid(canvas);
    const std::optional<Body>& body = stage.lesson().body;
    if (!body)
        return;
    const int trailFrames = secondsOfTrail * stage.lesson().framesPerSecond;
    const auto paintPast = [&](const Run& run, const Ink& ink, bool withTrail) {
        if (withTrail)
            paintTrail(canvas, bodyTrack(run, trailFrames), ink);
        if (overlays.contains(Overlay::Strobe))
            paintStrobe(canvas, bodyTrack(run, mostStrobeDots * body->strobeInterval), ink.colour,
                        {std::max(body->strobeInterval, 1)});
    };
    if (const std::optional<Run>& ghost = stage.activity.ghost())
        paintPast(*ghost, {canvas.tint(Tint::Muted), 0.9, true}, true);
    paintPast(stage.activity.run(), {canvas.tint(Tint::Position), 1.1}, overlays.contains(Overlay::Trail));

    // The path ahead would give a prediction's answer away.
    if (stage.step().prediction && !stage.view.guess.revealed)
        return;
    const std::optional<rule::Machine> drafted = stage.activity.preview();
    if (drafted || overlays.contains(Overlay::Path))
        canvas.polyline(withGapsAtJumps(pathAhead(stage, drafted ? *drafted : stage.activity.machine()),
                                        canvas.viewport()),
                        {withAlpha(canvas.tint(Tint::Position), drafted ? 0.45 : 0.7), 1, true});
}

void paintBodyArrows(Canvas& canvas, const Stage& stage) {
    const Run& run = stage.activity.run();
    const std::optional<Body>& described = stage.lesson().body;
    const std::optional<BodyState> body = run.bodyOf(stage.machine);
    if (!described || !body)
        return;
    const std::set<Overlay>& overlays = stage.view.overlays;
    const bool inParts = overlays.contains(Overlay::Components);
    const bool accelerates = overlays.contains(Overlay::Acceleration);
    if (overlays.contains(Overlay::Grid))
        canvas.label({QStringLiteral("(%1, %2)").arg(glance(body->at.x), glance(body->at.y)),
                      body->at,
                      canvas.tint(Tint::Position),
                      {-1, -1},
                      body->radius * canvas.viewport().scale,
                      0.9,
                      false});
    if (const std::optional<Vec2> change = accelerates ? accelerationOf(run) : std::nullopt)
        paintMotionArrow(canvas, body->at, *change, described->accelerationScale, Tint::Acceleration, "a",
                         inParts);
    if (overlays.contains(Overlay::Velocity) || (inParts && !accelerates))
        paintMotionArrow(canvas, body->at, body->velocity, described->velocityScale, Tint::Velocity, "v",
                         inParts);
    if (hasLeft(stage, *body))
        pointToBodyOutOfView(canvas, *body);
}

bool hasLeft(const Stage& stage, const BodyState& body) {
    const auto isOutside = [&body](const Box& box) {
        const Vec2 far = box.corner + box.size;
        return body.at.x + body.radius < box.corner.x || body.at.y + body.radius < box.corner.y ||
               body.at.x - body.radius > far.x || body.at.y - body.radius > far.y;
    };
    // A step that looks closely at one part of the stage expects the body to pass through.
    return isOutside(framingOf(stage)) && isOutside({{}, stage.machine.size()});
}

void paintGuess(Canvas& canvas, const Stage& stage) {
    const Guess& guess = stage.view.guess;
    const std::optional<Prediction>& prediction = stage.step().prediction;
    if (!prediction)
        return;
    for (const Guess& hand : stage.view.hands ? std::span(*stage.view.hands) : std::span<const Guess>()) {
        if (hand.marker)
            canvas.dot(*hand.marker, withAlpha(canvas.tint(Tint::Target), 0.55), 6);
    }
    const double clearance = 14 * canvas.unit();
    std::optional<Vec2> truth = guess.revealed ? guess.truth : std::nullopt;
    // A question about one direction is answered by a line across the stage.
    const Vec2 across = Vec2{1, 1} - prediction->axes;
    const bool isLine = across != Vec2{};
    if (truth && guess.marker)
        truth = *truth + across * dot(across, *guess.marker - *truth);
    const Vec2 apart =
        truth && guess.marker && *truth != *guess.marker ? *guess.marker - *truth : Vec2{0, -1};
    if (truth) {
        const QColor& colour = canvas.palette().good;
        if (isLine)
            canvas.line(*truth, *truth + across, {colour, 1}, LineKind::Line);
        else
            canvas.circle(*truth, prediction->tolerance, {colour, 0.7, true, 0.12});
        if (guess.marker)
            canvas.line(*guess.marker, *truth, {canvas.tint(Tint::Muted), 0.7, true});
        canvas.dot(*truth, colour, 6.5);
        canvas.label({Overlays::tr("The answer"), *truth, colour, -apart,
                      std::max(clearance, isLine ? 0 : prediction->tolerance * canvas.viewport().scale), 1,
                      true, 5});
    }
    if (guess.marker) {
        const QColor& colour = canvas.tint(Tint::Target);
        if (isLine)
            canvas.line(*guess.marker, *guess.marker + across, {colour, 0.7, true}, LineKind::Line);
        canvas.cross(*guess.marker, colour, 11);
        canvas.label({Overlays::tr("Guess"), *guess.marker, colour, apart, clearance, 1, true, 5});
    }
}

void paintDrawing(Canvas& canvas, const std::vector<Stroke>& strokes) {
    for (const Stroke& stroke : strokes) {
        if (stroke.surface != Stroke::Surface::Stage)
            continue;
        if (stroke.points.size() == 1)
            canvas.dot(stroke.points.front(), canvas.tint(stroke.tint), 3);
        else
            canvas.polyline(stroke.points, {canvas.tint(stroke.tint), 1.8});
    }
}

} // namespace motionlab
