#include "core/sketch/packed_pixels.h"

#include <functional>
#include <numeric>

namespace motionlab::sketch {

std::optional<PackedPixels> PackedPixels::of(const drawing::Bitmap& bitmap) {
    const std::vector<drawing::Colour>& pixels = bitmap.pixels;
    if (pixels.empty())
        return std::nullopt;
    const std::size_t changes = std::transform_reduce(pixels.begin() + 1, pixels.end(), pixels.begin(),
                                                      std::size_t{1}, std::plus(), std::not_equal_to());
    if (changes > pixels.size() / 2)
        return std::nullopt;
    PackedPixels packed;
    packed.width_ = bitmap.width;
    packed.height_ = bitmap.height;
    packed.differs_.resize(pixels.size());
    packed.colours_.reserve(changes);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (i == 0 || pixels[i] != pixels[i - 1]) {
            packed.differs_[i] = true;
            packed.colours_.push_back(pixels[i]);
        }
    }
    return packed;
}

std::shared_ptr<const drawing::Bitmap> PackedPixels::unpacked() const {
    auto bitmap = std::make_shared<drawing::Bitmap>(
        drawing::Bitmap{width_, height_, std::vector<drawing::Colour>(differs_.size())});
    std::size_t used = 0;
    for (std::size_t i = 0; i < differs_.size(); ++i) {
        used += differs_[i] ? 1 : 0;
        bitmap->pixels[i] = colours_[used - 1];
    }
    return bitmap;
}

} // namespace motionlab::sketch
