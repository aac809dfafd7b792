#pragma once

#include "core/drawing/drawing.h"
#include "core/text/problem.h"

namespace motionlab::drawing {

// In pixels, up and down from the baseline.
struct FontMetrics {
    double ascent = 0;
    double descent = 0;
    // The top of a "d" and the bottom of a "p".
    double tallest = 0;
    double deepest = 0;
    // The top of the square that the font was designed in.
    double emTop = 0;
};

enum class DataFormat : std::uint8_t { Commas, Tabs, Json, Xml };
using Rows = std::vector<std::vector<std::u16string>>;

// All that a sketch can reach outside the core. The same question always gets the same answer.
class Platform {
public:
    virtual ~Platform() = default;

    // Only the commands: the bitmap already holds the base.
    virtual void paint(const Drawing& drawing, Bitmap& bitmap) = 0;
    virtual FontMetrics metricsOf(const Font& font) = 0;
    virtual double widthOf(const Lettering& lettering) = 0;
    // By its name in CSS.
    virtual std::optional<Colour> namedColour(const std::string& name) = 0;

    // These read the sketch's own folder, and nothing else. A browser follows an image's colour profile.
    virtual Result<Bitmap> loadImage(const std::string& name, bool followsProfile) = 0;
    virtual Result<std::u16string> loadText(const std::string& name) = 0;
    // Gives its family.
    virtual Result<std::string> loadFont(const std::string& name) = 0;

    // Of up to `most` matches from a place on: for each, the start and end of the whole and of each group.
    // A group that took no part has -1. The flags are JavaScript's.
    virtual Result<std::vector<std::vector<int>>> match(std::u16string_view pattern,
                                                        std::u16string_view flags, std::u16string_view text,
                                                        int from, int most) = 0;
    // A table's rows as they are. JSON has a row for each value: its kind, its key and its text. XML has
    // "<", a name and the attributes' names and values, or "text" and that. In both, ">" ends what is open.
    virtual Result<Rows> rowsOf(std::u16string_view text, DataFormat format) = 0;
    virtual std::u16string withCase(std::u16string_view text, bool upper) = 0;
};

} // namespace motionlab::drawing
