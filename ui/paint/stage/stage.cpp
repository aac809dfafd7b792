#include "ui/paint/stage/stage.h"

#include "ui/paint/canvas/grid.h"
#include "ui/paint/shapes/paint_shapes.h"
#include "ui/paint/stage/overlays.h"
#include "ui/session/lines/crossing_finder.h"

#include <algorithm>

namespace motionlab {

Box windowOf(const Stage& stage) {
    const Box own = stage.step().view.value_or(Box{{}, stage.machine.size()});
    return stage.lesson().scene == SceneKind::Lines ? stage.view.window.value_or(own) : own;
}

Box framingOf(const Stage& stage) {
    if (const std::optional<Box>& view = stage.step().view)
        return *view;
    const Vec2 size = stage.machine.size();
    const bool walled = std::ranges::any_of(stage.lesson().shapes, [&](const Section& shape) {
        return shape.kind == "room" && stage.step().shown.contains(shape.id);
    });
    const double wall = walled ? std::max(size.x, size.y) * 0.032 : 0;
    return {{-wall, -wall}, size + Vec2{wall, wall} * 2.0};
}

Viewport viewportOf(const Stage& stage, const QRectF& target) {
    if (stage.lesson().scene == SceneKind::Lines)
        return Viewport::fill(windowOf(stage), target,
                              stage.lesson().constructs && !stage.lesson().hasScreenAxes &&
                                  stage.view.board.mathsAxes);
    Viewport fitted = Viewport::fit(framingOf(stage), target);
    // Whole pixels keep the stage's edge crisp.
    fitted.screen.moveTopLeft(QPointF(std::floor(fitted.screen.left()), std::floor(fitted.screen.top())));
    return fitted;
}

void paintStage(QPainter& painter, const QRectF& target, const StepState& state, const Look& look) {
    const rule::Machine& machine = state.activity.machine();
    const Stage stage{state.activity, state.view, machine, {machine.input().mouse}};
    const Lines& lines = state.activity.lines() ? *state.activity.lines() : *machine.lines();
    LineSelection selection;
    selection.mendPair(lines);
    Crossings crossings;
    if (stage.lesson().scene == SceneKind::Lines)
        crossings = findCrossings(lines, {CrossingFinder::mostShown});
    if (crossings.outcome != SearchOutcome::Complete)
        crossings.found.clear();
    StillLines still;
    paintStage(painter, viewportOf(stage, target), stage, look,
               {LineEditing{lines, selection, crossings.found, still}});
}

void paintStage(QPainter& painter, const Viewport& viewport, const Stage& stage, const Look& look,
                const StageAids& aids) {
    painter.save();
    Canvas canvas(painter, viewport, look);
    const QRectF pane = aids.pane.value_or(viewport.screen);
    painter.fillRect(pane, look.palette->stage);
    painter.save();
    painter.setClipRect(viewport.screen, Qt::IntersectClip);
    const SceneKind kind = aids.lines ? stage.lesson().scene : SceneKind::Stage;
    std::vector<int> detailedLines;
    std::optional<LineEditing> editing = aids.lines;
    if (editing && kind == SceneKind::Lines) {
        editing->manner = mannerOf(stage.activity, stage.view);
        editing->window = windowOf(stage);
        if (stage.view.board.showsGrid)
            paintGrid(canvas);
        detailedLines = paintEditorLines(canvas, *editing);
    }

    // The tracks go over the scenery but under the ball, which is taken to be where the scenery ends.
    const std::span<const Section> shapes = stage.lesson().shapes;
    const auto ball = std::ranges::find_if(shapes, [&](const Section& shape) {
        return shape.kind == "ball" && stage.step().shown.contains(shape.id);
    });
    paintShapes(canvas, stage.subject(), {shapes.begin(), ball});
    paintTracks(canvas, stage);
    paintShapes(canvas, stage.subject(), {ball, shapes.end()});
    paintBodyArrows(canvas, stage);

    if (editing && kind == SceneKind::Lines)
        paintLineDetails(canvas, *editing, detailedLines);
    else if (editing && kind == SceneKind::Walls)
        paintWalls(canvas, *stage.machine.lines(), *editing);
    paintGuess(canvas, stage);
    if (aids.underLabels)
        aids.underLabels(canvas);
    canvas.paintLabels();
    paintDrawing(canvas, stage.view.drawing);
    if (aids.onTop)
        aids.onTop(canvas);

    painter.restore();

    const auto frame = [&painter](const QRectF& area, const QColor& colour, double width) {
        painter.setPen(QPen(colour, width));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(area.adjusted(width / 2, width / 2, -width / 2, -width / 2));
    };
    // Where the picture ends is worth seeing only if the stage ends there too.
    if (!stage.step().view && pane != viewport.screen)
        frame(viewport.screen, look.palette->border, 1);
    if (look.interactive || !stage.lesson().isBoard)
        frame(pane, aids.focused ? look.palette->accent : look.palette->border, aids.focused ? 3 : 1);
    painter.restore();
}

std::optional<PlacedHandle> placedHandle(const Stage& stage, int index) {
    const std::vector<Handle>& handles = stage.lesson().handles;
    if (index >= std::ssize(handles))
        return std::nullopt;
    const Handle& handle = handles[index];
    const Formulas& formulas = stage.activity.formulas();
    if (!stage.subject().shows(handle.id) ||
        (!handle.when.value.empty() && !formulas.holds(stage.machine, handle.when.value)))
        return std::nullopt;
    const std::optional<Vec2> at = formulas.as<Vec2>(stage.machine, handle.at.value);
    return at ? std::optional(PlacedHandle{index, &handle, *at}) : std::nullopt;
}

std::vector<PlacedHandle> placedHandles(const Stage& stage) {
    std::vector<PlacedHandle> placed;
    for (int index = 0; index < std::ssize(stage.lesson().handles); ++index)
        if (const std::optional<PlacedHandle> handle = placedHandle(stage, index))
            placed.push_back(*handle);
    return placed;
}

std::optional<PlacedHandle> handleNear(const Stage& stage, Vec2 point, double reach) {
    std::optional<PlacedHandle> nearest;
    // Of two in one place, the later is painted on top and so is the one taken.
    for (const PlacedHandle& handle : placedHandles(stage))
        if (length(handle.at - point) <= (nearest ? length(nearest->at - point) : reach))
            nearest = handle;
    return nearest;
}

} // namespace motionlab
