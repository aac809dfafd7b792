#include "core/sketch/library/surface.h"

#include "core/sketch/parse/limits.h"

namespace motionlab::sketch::library {
namespace {

// In JavaScript, an image has its number in a cell that its shape knows nothing of.
constexpr int hiddenCell = vm::Shapes::firstProperty;

std::size_t areaOf(const Surface& surface) {
    return static_cast<std::size_t>(surface.drawing.width) * surface.drawing.height;
}

Surface& surfaceOrCanvas(const Call& c, Value owner) {
    Surface* own = surfaceIn(c, owner);
    return own ? *own : worldOf(c).surfaces.front();
}

void setProperty(const Call& c, Value owner, int canvasSlot, ImageCell cell, int property, Value value) {
    if (!surfaceIn(c, owner))
        c.vm.slots[canvasSlot] = value;
    else if (owner.is(Kind::Record))
        c.vm.heap[owner][cell] = value;
    else
        vm::defineField(c.vm, owner, property, value);
}

// Painting is counted by the pixels that it may touch, also when nobody will look.
void chargeFor(const Call& c, const Surface& surface, const Command& command) {
    const drawing::Matrix& m = command.transform;
    const double scale = std::abs(m.a * m.d - m.b * m.c);
    const double across = std::abs(command.width) + command.paint.weight;
    const double down = std::abs(command.height) + command.paint.weight;
    const double touched =
        scale *
        (command.figure == Figure::Line ? (across + down) * (8 + command.paint.weight) : across * down);
    const auto most = static_cast<double>(areaOf(surface));
    c.vm.charge(300 * (1 + command.count) + static_cast<std::size_t>(touched < most ? touched : most) /
                                                (command.figure == Figure::Rect ? 8 : 2));
}

void add(const Call& c, Surface& surface, Command& command) {
    constexpr std::size_t mostBulk = 24 << 20;
    chargeFor(c, surface, command);
    const drawing::Matrix& m = command.transform;
    if (!worldOf(c).keepsPictures || !std::isfinite(command.x + command.y + command.width + command.height +
                                                    m.a + m.b + m.c + m.d + m.e + m.f))
        return;
    const vm::Instruction* site = c.vm.site();
    command.line = site ? site->line : 0;
    // In a browser, what is drawn so takes the place of the whole canvas.
    if (!worldOf(c).isJava() && surface.style.paint.blend == drawing::Blend::Replace)
        surface.drawing.commands.push_back({Figure::Rect,
                                            0,
                                            0,
                                            limits::canvasSide,
                                            limits::canvasSide,
                                            0,
                                            0,
                                            {.fill = 0, .stroke = 0, .blend = drawing::Blend::Replace},
                                            {},
                                            command.line});
    surface.drawing.commands.push_back(command);
    if ((surface.bulk += sizeof(Command) + command.count * sizeof(PathStep)) > mostBulk)
        flatten(worldOf(c), surface);
}

} // namespace

Box anchored(Anchor anchor, double x, double y, double width, double height) {
    const Box box = anchor == Anchor::Corners  ? Box{x, y, width - x, height - y}
                    : anchor == Anchor::Radius ? Box{x - width, y - height, 2 * width, 2 * height}
                    : anchor == Anchor::Centre ? Box{x - width / 2, y - height / 2, width, height}
                                               : Box{x, y, width, height};
    return {box.x + std::min(box.width, 0.0), box.y + std::min(box.height, 0.0), std::abs(box.width),
            std::abs(box.height)};
}

Surface* surfaceIn(const Call& c, Value value) {
    const std::uint32_t cell = value.is(Kind::Record) ? imageNumber : hiddenCell;
    if ((!value.is(Kind::Record) && !value.is(Kind::Object)) || c.vm.heap.sizeOf(value) <= cell)
        return nullptr;
    World& world = worldOf(c);
    const std::uint32_t number = vm::lowBits(c.vm.heap[value][cell].number());
    return number < world.owners.size() && world.owners[number] == value ? &world.surfaces[number] : nullptr;
}

Surface& surfaceArgument(const Call& c, int index) {
    Surface* surface = surfaceIn(c, c[index]);
    if (!surface)
        slip(TRANSLATABLE("core",
                          "An image is needed here. Load one with loadImage() before this line runs."));
    return *surface;
}

Surface& target(const Call& c) {
    if (c.self == vm::null)
        refuseValue(c.self);
    return surfaceOrCanvas(c, c.self);
}

Value newSurface(const Call& c, int width, int height, bool isGraphics) {
    World& world = worldOf(c);
    const auto number = std::ranges::find(world.owners, vm::null) - world.owners.begin();
    Value owner;
    if (world.isJava()) {
        // One that the library makes for its own use may be of a class that the sketch never names.
        const auto& classes = *hostOf(c).classes;
        const auto known = classes.find(isGraphics ? "PGraphics" : "PImage");
        owner = c.vm.heap.make(Kind::Record, {Value::whole(number), vm::null, {}, {}},
                               known == classes.end() ? 0 : known->second);
    } else {
        owner = c.vm.heap.make(Kind::Object,
                               {c.vm.slots[isGraphics ? slot::graphicsPrototype : slot::imagePrototype],
                                {},
                                Value::whole(number)});
    }
    if (number == std::ssize(world.owners)) {
        world.owners.emplace_back();
        world.surfaces.emplace_back();
    }
    world.owners[number] = owner;
    Surface& surface = world.surfaces[number] = {};
    surface.isPlain = world.isJava() && !isGraphics;
    if (world.isJava())
        surface.style.font = {.isJavas = true};
    resize(c, owner, width, height);
    return owner;
}

void resize(const Call& c, Value owner, int width, int height) {
    World& world = worldOf(c);
    Surface& surface = surfaceOrCanvas(c, owner);
    if (std::min(width, height) < 0 || std::max(width, height) > limits::canvasSide)
        slip(TRANSLATABLE("core",
                          "A canvas or an image can be from 1 to %1 pixels wide and high, not %2 by %3."),
             {std::to_string(limits::canvasSide), std::to_string(width), std::to_string(height)});
    surface.drawing = {std::max(width, 1), std::max(height, 1), world.isJava()};
    surface.bulk = 0;
    std::size_t bytes = 0;
    for (const Surface& each : world.surfaces)
        bytes += each.drawing.width == 0 ? 0 : sizeof(Surface) + areaOf(each) * sizeof(Colour) + each.bulk;
    if (bytes > limits::imageMemory << 20)
        throw vm::Fault{
            vm::Cause::Stopped,
            {TRANSLATABLE(
                 "core",
                 "The images take more than %1 MB. Make them once, in setup(), or make them smaller."),
             {std::to_string(limits::imageMemory)}}};
    c.vm.charge(1000 + 10 * world.surfaces.size() + areaOf(surface) / 4);
    c.vm.heap.addOutside(8 * sizeof(Surface) + areaOf(surface) * sizeof(Colour));
    setProperty(c, owner, slot::width, imageWidth, name::width, Value::whole(width));
    setProperty(c, owner, slot::height, imageHeight, name::height, Value::whole(height));
    setProperty(c, owner, slot::pixels, imagePixels, name::pixels,
                world.isJava() ? vm::null : vm::list::make(c.vm.heap));
    if (surface.isPlain && world.usesPixels)
        setProperty(c, owner, slot::pixels, imagePixels, name::pixels,
                    newJavaArray(c.vm.heap, areaOf(surface), {Kind::Int, 0}));
}

drawing::Paint paintOf(const Surface& surface) {
    const Style& style = surface.style;
    drawing::Paint paint = style.paint;
    if (style.eraser)
        paint = {(*style.eraser)[0], (*style.eraser)[1], paint.weight,
                 paint.cap,          paint.join,         drawing::Blend::Remove};
    paint.fill = style.fills ? paint.fill : 0;
    paint.stroke = style.strokes ? paint.stroke : 0;
    return paint;
}

void draw(const Call& c, Surface& surface, Command command) {
    command.transform = surface.matrix;
    add(c, surface, command);
}

void drawFigure(const Call& c, Figure figure, const Box& box) {
    Surface& surface = target(c);
    Command command{figure, box.x, box.y, box.width, box.height, 0, 0, surface.style.paint, surface.matrix};
    // Most calls need no more, and this is the most used of all.
    if (surface.style.eraser)
        command.paint = paintOf(surface);
    command.paint.fill *= surface.style.fills ? 1 : 0;
    command.paint.stroke *= surface.style.strokes ? 1 : 0;
    add(c, surface, command);
}

void drawPath(const Call& c, Surface& surface, std::span<const PathStep> steps, const drawing::Paint& paint) {
    std::vector<PathStep>& all = surface.drawing.steps;
    const std::size_t first = all.size();
    Box box{vm::infinity, vm::infinity, -vm::infinity, -vm::infinity};
    for (const PathStep& step : steps) {
        if (!std::isfinite(step.x + step.y))
            continue;
        all.push_back(step);
        if (step.kind != PathStep::Kind::Close)
            box = {std::min(box.x, step.x), std::min(box.y, step.y), std::max(box.width, step.x),
                   std::max(box.height, step.y)};
    }
    const std::size_t commands = surface.drawing.commands.size();
    draw(c, surface,
         {Figure::Path, box.x, box.y, box.width - box.x, box.height - box.y, static_cast<int>(first),
          static_cast<int>(all.size() - first), paint});
    if (surface.drawing.commands.size() == commands)
        all.resize(std::min(first, all.size()));
}

void drawImage(const Call& c, Surface& surface, drawing::Cutting cutting, const Box& box,
               const drawing::Paint& paint) {
    std::vector<drawing::Cutting>& all = surface.drawing.cuttings;
    Command command{
        Figure::Image, box.x,         box.y, box.width, box.height, static_cast<int>(all.size()), 0,
        paint,         surface.matrix};
    if (worldOf(c).keepsPictures) {
        // Only the surface that it came from has it so far.
        surface.bulk +=
            sizeof cutting +
            (cutting.bitmap.use_count() <= 2 ? cutting.bitmap->pixels.size() * sizeof(Colour) : 0);
        all.push_back(std::move(cutting));
    }
    add(c, surface, command);
}

void restart(Surface& surface, std::shared_ptr<const Bitmap> base) {
    drawing::Drawing& drawn = surface.drawing;
    drawn.base = std::move(base);
    drawn.commands.clear();
    drawn.steps.clear();
    drawn.letterings.clear();
    drawn.cuttings.clear();
    surface.bulk = 0;
    if (surface.clip)
        drawn.commands.push_back(*surface.clip);
}

void flatten(World& world, Surface& surface) {
    drawing::Drawing& drawn = surface.drawing;
    if (drawn.base && drawn.commands.size() <= (surface.clip ? 1 : 0))
        return;
    // Every bitmap is made changeable, and one that nothing else holds can be painted in place.
    const std::shared_ptr<Bitmap> bitmap =
        drawn.base.use_count() == 1 ? std::const_pointer_cast<Bitmap>(drawn.base)
        : drawn.base                ? std::make_shared<Bitmap>(*drawn.base)
                                    : std::make_shared<Bitmap>(Bitmap{
                           drawn.width, drawn.height,
                           std::vector<Colour>(areaOf(surface), surface.opaque ? drawing::opaque : 0)});
    if (!drawn.commands.empty())
        world.platform->paint(drawn, *bitmap);
    restart(surface, bitmap);
}

Value pixelArray(const Call& c, Value owner) {
    return !surfaceIn(c, owner)     ? c.vm.slots[slot::pixels]
           : owner.is(Kind::Record) ? c.vm.heap[owner][imagePixels]
                                    : vm::getField(c.vm, owner, name::pixels);
}

namespace {

void copyToArray(const Call& c, Value owner, const Bitmap& bitmap) {
    vm::Heap& heap = c.vm.heap;
    const std::size_t area = bitmap.pixels.size();
    const bool java = worldOf(c).isJava();
    c.vm.charge(2 * area);
    Value array = pixelArray(c, owner);
    if (!array.is(java ? Kind::List : Kind::Bytes) || vm::lengthOf(heap, array) != (java ? area : 4 * area))
        array = java ? newJavaArray(heap, area, {Kind::Int, 0}) : vm::bytes::make(heap, 4 * area);
    setProperty(c, owner, slot::pixels, imagePixels, name::pixels, array);
    if (java) {
        std::ranges::transform(bitmap.pixels, vm::list::items(heap, array).begin(), [](Colour pixel) {
            return Value::whole(static_cast<std::int32_t>(drawing::unpremultiplied(pixel)));
        });
        return;
    }
    std::uint8_t* out = vm::bytes::view(heap, array).data();
    for (const Colour pixel : bitmap.pixels) {
        const Colour colour = drawing::unpremultiplied(pixel);
        for (const int shift : {16, 8, 0, 24})
            *out++ = static_cast<std::uint8_t>(colour >> shift);
    }
}

void copyFromArray(const Call& c, Value owner) {
    Surface& surface = surfaceOrCanvas(c, owner);
    const Value array = pixelArray(c, owner);
    const std::size_t area = areaOf(surface);
    const bool java = worldOf(c).isJava();
    surface.stale = false;
    if (!array.is(java ? Kind::List : Kind::Bytes) ||
        vm::lengthOf(c.vm.heap, array) != (java ? area : 4 * area))
        return;
    c.vm.charge(2 * area);
    auto bitmap = std::make_shared<Bitmap>(
        Bitmap{surface.drawing.width, surface.drawing.height, std::vector<Colour>(area)});
    if (java) {
        std::ranges::transform(vm::list::items(c.vm.heap, array), bitmap->pixels.begin(), [&](Value pixel) {
            return drawing::premultiplied(vm::lowBits(pixel.number()) |
                                          (surface.opaque ? drawing::opaque : 0));
        });
    } else {
        const std::uint8_t* in = vm::bytes::view(c.vm.heap, array).data();
        for (Colour& pixel : bitmap->pixels) {
            pixel = drawing::premultiplied(Colour{in[3]} << 24 | Colour{in[0]} << 16 | Colour{in[1]} << 8 |
                                           in[2]);
            in += 4;
        }
    }
    restart(surface, std::move(bitmap));
}

} // namespace

void loadPixels(const Call& c, Value owner) {
    if (!surfaceOrCanvas(c, owner).isPlain)
        copyToArray(c, owner, *bitmapOf(c, owner));
}

void updatePixels(const Call& c, Value owner) {
    if (Surface& surface = surfaceOrCanvas(c, owner); surface.isPlain)
        surface.stale = true;
    else
        copyFromArray(c, owner);
}

std::shared_ptr<const Bitmap> bitmapOf(const Call& c, Value owner, bool exactly) {
    Surface& surface = surfaceOrCanvas(c, owner);
    if (surface.isPlain && (exactly || surface.stale))
        copyFromArray(c, owner);
    c.vm.charge(surface.drawing.commands.empty() ? 0 : 5000);
    flatten(worldOf(c), surface);
    return surface.drawing.base;
}

void setBitmap(const Call& c, Value owner, Bitmap bitmap) {
    Surface& surface = surfaceOrCanvas(c, owner);
    c.vm.charge(bitmap.pixels.size());
    if (bitmap.width != surface.drawing.width || bitmap.height != surface.drawing.height)
        resize(c, owner, bitmap.width, bitmap.height);
    if (surface.isPlain && worldOf(c).usesPixels)
        copyToArray(c, owner, bitmap);
    // Until it is first drawn, Processing sees changes to an image's pixels without updatePixels().
    surface.stale = true;
    restart(surface, std::make_shared<Bitmap>(std::move(bitmap)));
}

} // namespace motionlab::sketch::library
