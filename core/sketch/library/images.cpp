#include "core/sketch/library/surface.h"

namespace motionlab::sketch::library {
namespace {

using drawing::Cutting;

Box numbersFrom(const Call& c, int first) {
    return {c.number(first), c.number(first + 1), c.number(first + 2), c.number(first + 3)};
}

Cutting cut(std::shared_ptr<const Bitmap> bitmap, const Box& box) {
    return {std::move(bitmap), box.x, box.y, box.width, box.height};
}

Box wholeOf(const Surface& surface) {
    return {0, 0, static_cast<double>(surface.drawing.width), static_cast<double>(surface.drawing.height)};
}

Value newImage(const Call& c, Bitmap bitmap) {
    const Value image = newSurface(c, bitmap.width, bitmap.height, false);
    setBitmap(c, image, std::move(bitmap));
    return image;
}

// Draws on `this` with no transform, also if it is an image.
void paste(const Call& c, Cutting cutting, const Box& box, drawing::Blend blend) {
    Surface& surface = target(c);
    const bool keeps = std::exchange(worldOf(c).keepsPictures, true);
    if (surface.isPlain)
        bitmapOf(c, c.self);
    const drawing::Matrix matrix = std::exchange(surface.matrix, {});
    drawImage(c, surface, std::move(cutting), box, {.blend = blend});
    surface.matrix = matrix;
    worldOf(c).keepsPictures = keeps;
    if (surface.isPlain) {
        flatten(worldOf(c), surface);
        setBitmap(c, c.self, *surface.drawing.base);
    }
}

void copyPart(const Call& c, drawing::Blend blend) {
    const int first = c[0].isNumber() ? 0 : 1;
    if (first == 1)
        surfaceArgument(c, 0);
    paste(c, cut(bitmapOf(c, first == 1 ? c[0] : c.self), numbersFrom(c, first)), numbersFrom(c, first + 4),
          blend);
}

void image(const Call& c) {
    Surface& surface = target(c);
    const bool java = worldOf(c).isJava();
    const Box whole = wholeOf(surfaceArgument(c, 0));
    if (c.has(9))
        lack("image(…, CONTAIN), image(…, COVER)");
    const Anchor anchor =
        !c.has(3) && surface.style.imageMode == Anchor::Corners ? Anchor::Corner : surface.style.imageMode;
    Box box =
        anchored(anchor, c.number(1, 0), c.number(2, 0), c.number(3, whole.width), c.number(4, whole.height));
    Box part{c.number(5, 0), c.number(6, 0), c.number(7, whole.width), c.number(8, whole.height)};
    if (java) {
        part = anchored(Anchor::Corners, part.x, part.y, part.width, part.height);
        if (!c.has(3) && anchor == Anchor::Centre)
            box = {c.number(1) - std::floor(whole.width / 2), c.number(2) - std::floor(whole.height / 2),
                   whole.width, whole.height};
        box = anchored(Anchor::Corners, std::trunc(box.x), std::trunc(box.y), std::trunc(box.x + box.width),
                       std::trunc(box.y + box.height));
    }
    drawing::Paint paint = paintOf(surface);
    paint.fill = surface.style.tint;
    drawImage(c, surface, cut(worldOf(c).keepsPictures ? bitmapOf(c, c[0], false) : nullptr, part), box,
              paint);
}

// Where a pixel is in the rows, or -1.
int placeOf(const Surface& surface, double x, double y) {
    const drawing::Drawing& drawn = surface.drawing;
    return x >= 0 && y >= 0 && x < drawn.width && y < drawn.height
               ? static_cast<int>(y) * drawn.width + static_cast<int>(x)
               : -1;
}

// Null unless the pixels of a PImage are the image itself.
Value* ownPixel(const Call& c, int place) {
    const Value array = target(c).isPlain ? pixelArray(c, c.self) : undefined;
    return array.is(Kind::List) && static_cast<std::uint32_t>(place) < vm::list::length(c.vm.heap, array)
               ? &vm::list::at(c.vm.heap, array, place)
               : nullptr;
}

Value getPixel(const Call& c) {
    const int place = placeOf(target(c), c.number(0), c.number(1));
    const Value* own = ownPixel(c, place);
    const Colour colour = place < 0 ? 0
                          : own     ? vm::lowBits(own->number()) | (target(c).opaque ? drawing::opaque : 0)
                                    : drawing::unpremultiplied(bitmapOf(c, c.self, false)->pixels[place]);
    if (worldOf(c).isJava())
        return Value::whole(static_cast<std::int32_t>(colour));
    const auto part = [&](int shift) { return Value::whole(drawing::channel(colour, shift)); };
    return vm::list::of(c.vm.heap, std::array{part(16), part(8), part(0), part(24)});
}

Value getPart(const Call& c) {
    const std::shared_ptr<const Bitmap> source = bitmapOf(c, c.self);
    const Box box = c.count() == 0 ? wholeOf(target(c)) : numbersFrom(c, 0);
    const Value image = newSurface(c, vm::saturated<int>(box.width), vm::saturated<int>(box.height), false);
    const drawing::Drawing& size = surfaceIn(c, image)->drawing;
    Bitmap part{size.width, size.height};
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x) {
            const int place = placeOf(target(c), std::floor(box.x) + x, std::floor(box.y) + y);
            part.pixels.push_back(place < 0 ? 0 : source->pixels[place]);
        }
    }
    setBitmap(c, image, std::move(part));
    return image;
}

void setJavaPixel(const Call& c, Surface& surface, int place) {
    const Colour colour = vm::lowBits(c.number(2)) | (surface.opaque ? drawing::opaque : 0);
    drawing::Drawing& drawn = surface.drawing;
    if (Value* own = ownPixel(c, place)) {
        *own = c.number(2);
        surface.stale = true;
    } else if (surface.isPlain || drawn.commands.empty()) {
        if (drawn.base.use_count() != 1)
            setBitmap(c, c.self, *bitmapOf(c, c.self));
        std::const_pointer_cast<Bitmap>(drawn.base)->pixels[place] = drawing::premultiplied(colour);
    } else {
        const drawing::Matrix matrix = std::exchange(surface.matrix, {});
        draw(c, surface,
             {Figure::Rect,
              c.number(0),
              c.number(1),
              1,
              1,
              0,
              0,
              {.fill = colour,
               .stroke = 0,
               .blend = colour >= drawing::opaque ? drawing::Blend::Over : drawing::Blend::Replace}});
        surface.matrix = matrix;
    }
}

// p5's changes only `pixels`, and its numbers are levels whatever the colour mode.
void setScriptPixel(const Call& c, int place) {
    static const Surface plain;
    if (!pixelArray(c, c.self).is(Kind::Bytes))
        loadPixels(c, c.self);
    const Colour colour = scriptColour({c.vm, c.self, c.arguments.subspan(2, 1)}, plain).value_or(0);
    const std::span<std::uint8_t> bytes =
        vm::bytes::view(c.vm.heap, expect(pixelArray(c, c.self), Kind::Bytes));
    std::size_t at = 4 * static_cast<std::size_t>(place);
    for (const int shift : {16, 8, 0, 24})
        if (at < bytes.size())
            bytes[at++] = static_cast<std::uint8_t>(colour >> shift);
}

void set(const Call& c) {
    Surface& surface = target(c);
    if (const Surface* source = surfaceIn(c, c[2])) {
        const Box whole = wholeOf(*source);
        return paste(c, cut(bitmapOf(c, c[2]), whole),
                     {std::floor(c.number(0)), std::floor(c.number(1)), whole.width, whole.height},
                     surface.opaque ? drawing::Blend::Over : drawing::Blend::Replace);
    }
    if (const int place = placeOf(surface, c.number(0), c.number(1)); place >= 0 && c.has(2))
        worldOf(c).isJava() ? setJavaPixel(c, surface, place) : setScriptPixel(c, place);
}

Bitmap scaled(const Call& c, Value image, int width, int height) {
    const Value scratch = newSurface(c, width, height, true);
    paste({c.vm, scratch, {}}, cut(bitmapOf(c, image), wholeOf(*surfaceIn(c, image))),
          wholeOf(*surfaceIn(c, scratch)), drawing::Blend::Over);
    return *bitmapOf(c, scratch);
}

// A side of 0 keeps the proportions.
void resizeImage(const Call& c) {
    if (!surfaceIn(c, c.self))
        refuseValue(c.self);
    const Box old = wholeOf(target(c));
    const double width = c.number(0) > 0   ? c.number(0)
                         : c.number(1) > 0 ? old.width * c.number(1) / old.height
                                           : old.width;
    const double height = c.number(1) > 0 ? c.number(1) : old.height * width / old.width;
    setBitmap(c, c.self, scaled(c, c.self, vm::saturated<int>(width), vm::saturated<int>(height)));
}

// Processing takes the mask's blue for the alpha, and p5 keeps as much as the mask's alpha.
void mask(const Call& c) {
    Bitmap bitmap = *bitmapOf(c, c.self);
    std::vector<Colour> shades;
    if (c[0].is(Kind::List))
        for (const Value shade : vm::list::items(c.vm.heap, c[0]))
            shades.push_back(vm::lowBits(shade.number()) | drawing::opaque);
    else
        shades = (surfaceArgument(c, 0), scaled(c, c[0], bitmap.width, bitmap.height).pixels);
    shades.resize(bitmap.pixels.size());
    for (std::size_t i = 0; i < shades.size(); ++i) {
        const Colour colour = drawing::unpremultiplied(bitmap.pixels[i]);
        const Colour alpha = worldOf(c).isJava() ? drawing::unpremultiplied(shades[i]) & 0xFF
                                                 : (shades[i] >> 24) * (colour >> 24) / 255;
        bitmap.pixels[i] = drawing::premultiplied(alpha << 24 | (colour & 0xFF'FFFF));
    }
    target(c).opaque = false;
    setBitmap(c, c.self, std::move(bitmap));
}

} // namespace

Entries imageNatives() {
    return {
        {"image", [](const Call& c) { image(c); }},
        {"$loadImage",
         [](const Call& c) {
             return c.vm.charge(1'000'000),
                    newImage(c, orSlip(worldOf(c).platform->loadImage(vm::text::toUtf8(c.text(0)),
                                                                      !worldOf(c).isJava())));
         }},
        {"createImage",
         [](const Call& c) {
             static const Choices withoutAlpha("RGB");
             const Value image = newSurface(c, c.whole(0), c.whole(1), false);
             surfaceIn(c, image)->opaque = worldOf(c).isJava() && withoutAlpha.find(c, 2);
             surfaceIn(c, image)->stale = true;
             return image;
         }},
        {"createGraphics", [](const Call& c) { return newSurface(c, c.whole(0), c.whole(1), true); }},
        {"loadPixels", [](const Call& c) { target(c), loadPixels(c, c.self); }},
        {"updatePixels", [](const Call& c) { target(c), updatePixels(c, c.self); }},
        {"get", [](const Call& c) { return c.count() == 2 ? getPixel(c) : getPart(c); }},
        {"set", [](const Call& c) { set(c); }},
        {"copy",
         [](const Call& c) {
             return c.count() == 0
                        ? getPart(c)
                        : (copyPart(c, target(c).isPlain ? drawing::Blend::Replace : drawing::Blend::Over),
                           c.self);
         }},
        {"blend",
         [](const Call& c) {
             copyPart(
                 c, static_cast<drawing::Blend>(std::max(blendModes().of(c, std::max(c.count() - 1, 0)), 0)));
         }},
        {"$Image#resize", [](const Call& c) { resizeImage(c); }},
        {"$Image#mask", [](const Call& c) { mask(c); }},
    };
}

} // namespace motionlab::sketch::library
