#pragma once

#include "core/sketch/library/native.h"

// Drawing on the canvas or an image, and reading its pixels.
namespace motionlab::sketch::library {

using drawing::Bitmap;
using drawing::Colour;
using drawing::Command;
using drawing::Figure;
using drawing::PathStep;

// The cells of a PImage.
enum ImageCell : std::uint8_t { imageNumber, imagePixels, imageWidth, imageHeight, imageCells };

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

// With a width and a height of at least 0.
Box anchored(Anchor anchor, double x, double y, double width, double height);

// Null unless it is an image or a graphics buffer.
Surface* surfaceIn(const Call& c, Value value);
Surface& surfaceArgument(const Call& c, int index);
// That of `this`, or else the canvas.
Surface& target(const Call& c);
Value newSurface(const Call& c, int width, int height, bool isGraphics);
// Also clears it.
void resize(const Call& c, Value owner, int width, int height);

// The style's paint, without what is switched off.
drawing::Paint paintOf(const Surface& surface);
// With the surface's transform. A path's, text's or image's own data must have been added.
void draw(const Call& c, Surface& surface, Command command);
void drawFigure(const Call& c, Figure figure, const Box& box);
void drawPath(const Call& c, Surface& surface, std::span<const PathStep> steps, const drawing::Paint& paint);
// Without the transform.
void drawImage(const Call& c, Surface& surface, drawing::Cutting cutting, const Box& box,
               const drawing::Paint& paint);
// Forgets all that was drawn.
void restart(Surface& surface, std::shared_ptr<const Bitmap> base);
// Paints the commands onto the pixels.
void flatten(World& world, Surface& surface);

// The owner is a value for which surfaceIn() is not null, or anything else for the canvas.
Value pixelArray(const Call& c, Value owner);
void loadPixels(const Call& c, Value owner);
void updatePixels(const Call& c, Value owner);
// As it now looks. With `exactly`, also where the pixels of a PImage have changed unannounced.
std::shared_ptr<const Bitmap> bitmapOf(const Call& c, Value owner, bool exactly = true);
void setBitmap(const Call& c, Value owner, Bitmap bitmap);

// colours_*.cpp. Nothing for a colour that p5 takes and does not use.
Colour javaColour(const Call& c, const Surface& surface);
std::optional<Colour> scriptColour(const Call& c, const Surface& surface);

inline std::optional<Colour> colourOf(const Call& c, const Surface& surface) {
    return worldOf(c).isJava() ? javaColour(c, surface) : scriptColour(c, surface);
}

const Choices& blendModes();

} // namespace motionlab::sketch::library
