#pragma once

#include <algorithm>
#include <array>

// All parts run from 0 to 1. Processing works in floats and p5.js in doubles, and the last digit can decide
// a colour's level.
namespace motionlab::sketch::library {

template <typename T>
std::array<T, 3> rgbOfHsb(T hue, T saturation, T brightness) {
    const T sixths = hue >= 0 && hue < 1 ? hue * 6 : 0;
    const auto sector = static_cast<int>(sixths) % 6;
    const T part = sixths - static_cast<T>(static_cast<int>(sixths));
    const T least = brightness * (1 - saturation);
    const T between = brightness * (1 - saturation * (sector % 2 == 0 ? 1 - part : part));
    const std::array round{brightness, between, least, least, between, brightness};
    return {round[sector], round[(sector + 4) % 6], round[(sector + 2) % 6]};
}

template <typename T>
std::array<T, 3> hsbOfRgb(T red, T green, T blue) {
    const T most = std::max({red, green, blue});
    const T range = most - std::min({red, green, blue});
    if (!(range > 0))
        return {0, 0, most};
    const auto below = [&](T part) { return (most - part) / range; };
    const T sixths = red == most     ? below(blue) - below(green)
                     : green == most ? 2 + below(red) - below(blue)
                                     : 4 + below(green) - below(red);
    return {sixths < 0 ? sixths / 6 + 1 : sixths / 6, range / most, most};
}

} // namespace motionlab::sketch::library
