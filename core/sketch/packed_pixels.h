#pragma once

#include "core/drawing/drawing.h"

#include <optional>

namespace motionlab::sketch {

// A bitmap with only the pixels that differ from the one before. A zlib would save a little more, and take a
// whole frame's time.
class PackedPixels {
public:
    // Nothing unless it saves half.
    static std::optional<PackedPixels> of(const drawing::Bitmap& bitmap);

    [[nodiscard]] std::shared_ptr<const drawing::Bitmap> unpacked() const;
    [[nodiscard]] std::size_t bytes() const {
        return differs_.size() / 8 + colours_.size() * sizeof(drawing::Colour);
    }

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<bool> differs_;
    std::vector<drawing::Colour> colours_;
};

} // namespace motionlab::sketch
