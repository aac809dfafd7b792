#include "core/sketch/library/surface.h"

namespace motionlab::sketch::library {
namespace {

using Step = PathStep::Kind;

Box boxOf(const Call& c, Anchor anchor, int heightAt = 3) {
    const Box box =
        anchored(anchor, c.number(0), c.number(1), c.number(2), c.number(c.has(heightAt) ? heightAt : 2));
    // The last digit can decide which pixel Java puts an outline on.
    return worldOf(c).isJava() ? Box{static_cast<float>(box.x), static_cast<float>(box.y),
                                     static_cast<float>(box.width), static_cast<float>(box.height)}
                               : box;
}

// Around the middle of the box, after a line or a move to its start.
void addArc(std::vector<PathStep>& steps, const Box& box, double start, double stop) {
    const auto add = [&](Step kind, double angle, double along) {
        steps.push_back({kind, box.x + box.width / 2 * (1 + std::cos(angle) - along * std::sin(angle)),
                         box.y + box.height / 2 * (1 + std::sin(angle) + along * std::cos(angle))});
    };
    const int pieces = std::clamp(vm::saturated<int>(std::ceil((stop - start) / (pi / 2) - 1e-6)), 1, 4);
    const double turn = (stop - start) / pieces;
    const double reach = 4.0 / 3 * std::tan(turn / 4);
    add(steps.empty() ? Step::Move : Step::Line, start, 0);
    for (int i = 0; i < pieces; ++i) {
        add(Step::Curve, start + i * turn, reach);
        add(Step::Curve, start + (i + 1) * turn, -reach);
        add(Step::Curve, start + (i + 1) * turn, 0);
    }
}

void arc(const Call& c) {
    static const Choices modes("OPEN CHORD PIE");
    Surface& surface = target(c);
    const Box box = boxOf(c, surface.style.ellipseMode);
    double start = toRadians(c, c.number(4));
    double stop = toRadians(c, c.number(5));
    if (worldOf(c).isJava() ? !(stop > start) : start == stop)
        return;
    stop = worldOf(c).isJava() ? std::min(stop, start + 2 * pi) : stop;
    // p5 goes round to the end, and its angles are true ones also in a squashed ellipse.
    if (!worldOf(c).isJava()) {
        if (std::abs(std::remainder(stop - start, 2 * pi)) < 1e-5)
            return drawFigure(c, Figure::Ellipse, box);
        for (double* angle : {&start, &stop})
            *angle = std::atan2(box.width * std::sin(*angle), box.height * std::cos(*angle));
        stop += stop < start ? 2 * pi : 0;
    }
    const int mode = modes.find(c, 6).value_or(-1);
    std::vector<PathStep> rim;
    addArc(rim, box, start, stop);
    std::vector<PathStep> pie = rim;
    pie.push_back({Step::Line, box.x + box.width / 2, box.y + box.height / 2});
    pie.push_back({Step::Close});
    if (mode == 1)
        rim.push_back({Step::Close});
    drawing::Paint paint = paintOf(surface);
    if (mode < 0) {
        drawing::Paint inside = paint;
        inside.stroke = paint.fill = 0;
        drawPath(c, surface, pie, inside);
    }
    drawPath(c, surface, mode == 2 ? pie : rim, paint);
}

// The radii start at `radiiAt`. One that is left out is like the one before.
void rectangle(const Call& c, int heightAt, int radiiAt) {
    Surface& surface = target(c);
    const Box box = boxOf(c, surface.style.rectMode, heightAt);
    if (!c.has(radiiAt))
        return drawFigure(c, Figure::Rect, box);
    std::vector<PathStep> steps;
    double radius = 0;
    for (int corner = 0; corner < 4; ++corner) {
        radius = c.number(radiiAt + corner, radius);
        const double side = std::clamp(2 * radius, 0.0, std::min(box.width, box.height));
        const double x = corner == 1 || corner == 2 ? box.x + box.width - side : box.x;
        const double y = corner >= 2 ? box.y + box.height - side : box.y;
        addArc(steps, {x, y, side, side}, (corner + 2) * pi / 2, (corner + 3) * pi / 2);
        // Processing's corners are parabolas, which reach a little further out.
        for (int control = 3; worldOf(c).isJava() && control >= 2; --control) {
            const PathStep end = steps.end()[control == 3 ? -4 : -1];
            PathStep& point = steps.end()[-control];
            constexpr double further = 2.0 / 3 / 0.5522847;
            point = {Step::Curve, end.x + (point.x - end.x) * further, end.y + (point.y - end.y) * further};
        }
    }
    steps.push_back({Step::Close});
    drawPath(c, surface, steps, paintOf(surface));
}

template <std::size_t corners>
void polygon(const Call& c) {
    std::array<PathStep, corners + 1> steps{};
    for (int i = 0; i < static_cast<int>(corners); ++i)
        steps[i] = {i == 0 ? Step::Move : Step::Line, c.number(2 * i), c.number(2 * i + 1)};
    steps.back() = {Step::Close};
    drawPath(c, target(c), steps, paintOf(target(c)));
}

void point(const Call& c) {
    const bool isVector = c[0].is(Kind::Object);
    const auto part = [&](int i) {
        return isVector ? vm::toNumber(c.vm, vm::getField(c.vm, c[0], vm::name::x + i)) : c.number(i);
    };
    drawFigure(c, Figure::Point, {part(0), part(1)});
}

void cover(const Call& c, Surface& surface, Colour colour, drawing::Blend blend) {
    const bool hides =
        blend == drawing::Blend::Replace || (blend == drawing::Blend::Over && colour >= drawing::opaque);
    if (hides && !surface.clip) {
        restart(surface, nullptr);
        worldOf(c).coveredCanvas |= &surface == &worldOf(c).surfaces.front();
    }
    const drawing::Matrix matrix = std::exchange(surface.matrix, {});
    draw(c, surface,
         {Figure::Rect,
          0,
          0,
          static_cast<double>(surface.drawing.width),
          static_cast<double>(surface.drawing.height),
          0,
          0,
          {.fill = colour, .stroke = 0, .blend = hides && !surface.clip ? drawing::Blend::Over : blend}});
    surface.matrix = matrix;
}

void background(const Call& c) {
    Surface& surface = target(c);
    const bool java = worldOf(c).isJava();
    if (!surfaceIn(c, c[0]) && c[0] != vm::null) {
        const Colour colour = colourOf(c, surface).value_or(0) | (surface.opaque ? drawing::opaque : 0);
        return cover(c, surface, colour, java ? drawing::Blend::Replace : surface.style.paint.blend);
    }
    const drawing::Drawing& image = surfaceArgument(c, 0).drawing;
    const Box whole{0, 0, static_cast<double>(surface.drawing.width),
                    static_cast<double>(surface.drawing.height)};
    if (java && (image.width != whole.width || image.height != whole.height))
        slip(TRANSLATABLE("core", "The image must be of the same size: %1 by %2 pixels, not %3 by %4."),
             {std::to_string(surface.drawing.width), std::to_string(surface.drawing.height),
              std::to_string(image.width), std::to_string(image.height)});
    drawing::Cutting cutting{bitmapOf(c, c[0], false), 0, 0, static_cast<double>(image.width),
                             static_cast<double>(image.height)};
    if (java)
        return restart(surface, cutting.bitmap);
    const drawing::Matrix matrix = std::exchange(surface.matrix, {});
    drawImage(c, surface, std::move(cutting), whole,
              {.fill = Colour{vm::bytes::clamped(c.number(1, 255))} << 24 | 0xFF'FFFF});
    surface.matrix = matrix;
}

void clip(const Call& c, Figure figure) {
    Surface& surface = target(c);
    const Box box = figure == Figure::Clip ? boxOf(c, surface.style.imageMode) : Box{};
    const Command command{figure, box.x, box.y, box.width, box.height, 0, 0, {}, surface.matrix};
    draw(c, surface, command);
    surface.clip = figure == Figure::Clip ? std::optional(command) : std::nullopt;
}

} // namespace

Entries shapeNatives() {
    return {
        {"ellipse",
         [](const Call& c) { drawFigure(c, Figure::Ellipse, boxOf(c, target(c).style.ellipseMode)); }},
        {"circle",
         [](const Call& c) { drawFigure(c, Figure::Ellipse, boxOf(c, target(c).style.ellipseMode, 2)); }},
        {"rect", [](const Call& c) { rectangle(c, 3, 4); }},
        {"square", [](const Call& c) { rectangle(c, 2, 3); }},
        {"line",
         [](const Call& c) {
             drawFigure(c, Figure::Line,
                        {c.number(0), c.number(1), c.number(2) - c.number(0), c.number(3) - c.number(1)});
         }},
        {"point", [](const Call& c) { point(c); }},
        {"arc", [](const Call& c) { arc(c); }},
        {"triangle", [](const Call& c) { polygon<3>(c); }},
        {"quad", [](const Call& c) { polygon<4>(c); }},
        {"background", [](const Call& c) { background(c); }},
        {"clear",
         [](const Call& c) {
             cover(c, target(c), target(c).opaque ? drawing::opaque : 0, drawing::Blend::Replace);
         }},
        {"PGraphics#clip", [](const Call& c) { clip(c, Figure::Clip); }},
        {"PGraphics#noClip", [](const Call& c) { clip(c, Figure::Unclip); }},
    };
}

} // namespace motionlab::sketch::library
