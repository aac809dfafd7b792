#include "ui/paint/sketch/colour_literals.h"

#include "core/text/numbers.h"
#include "ui/session/text/language.h"

namespace motionlab {

using Space = sketch::ColourMode::Space;
using Spelling = sketch::Literal::Kind;

sketch::ColourMode colourModeOf(const sketch::Source& source) {
    for (const sketch::SourceFile& file : source.files)
        if (file.text.find("colorMode") != std::string::npos)
            return sketch::colourModeIn(file.text, source.dialect);
    return {};
}

QColor colourOf(const sketch::Literal& literal, std::string_view text, const sketch::ColourMode& mode) {
    const QString spelt = toQString(text.substr(literal.begin, literal.end - literal.begin));
    const auto share = [&](std::size_t value, std::size_t range) {
        return static_cast<float>(std::clamp(literal.values[value] / mode.ranges[range], 0.0, 1.0));
    };
    if (literal.kind == Spelling::Grey)
        return QColor::fromRgbF(share(0, 2), share(0, 2), share(0, 2));
    if (literal.kind != Spelling::Channels)
        return QColor::fromString(literal.kind == Spelling::Hex ? spelt : spelt.mid(1).chopped(1));
    const auto make = mode.space == Space::Rgb   ? QColor::fromRgbF
                      : mode.space == Space::Hsb ? QColor::fromHsvF
                                                 : QColor::fromHslF;
    return make(share(0, 0), share(1, 1), share(2, 2), 1);
}

std::string withColour(std::string text, const sketch::Literal& literal, const QColor& colour,
                       const sketch::ColourMode& mode) {
    const auto number = [&](float share, std::size_t range) {
        return roundedDecimal(std::max(share, 0.0F) * mode.ranges[range], mode.ranges[range] < 20 ? 2 : 0);
    };
    const std::array shares =
        mode.space == Space::Rgb ? std::array{colour.redF(), colour.greenF(), colour.blueF()}
        : mode.space == Space::Hsb
            ? std::array{colour.hsvHueF(), colour.hsvSaturationF(), colour.valueF()}
            : std::array{colour.hslHueF(), colour.hslSaturationF(), colour.lightnessF()};
    std::string spelt = number(shares[0], 0) + ", " + number(shares[1], 1) + ", " + number(shares[2], 2);
    if (literal.kind == Spelling::Hex)
        spelt = colour.name().toUpper().toStdString();
    else if (literal.kind == Spelling::Text)
        spelt = text[literal.begin] + colour.name().toStdString() + text[literal.begin];
    else if (literal.kind == Spelling::Grey && colour.hsvSaturation() == 0)
        spelt = number(colour.valueF(), 2);
    return text.replace(literal.begin, literal.end - literal.begin, spelt);
}

} // namespace motionlab
