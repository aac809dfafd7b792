#pragma once

#include "ui/session/sketches/sketch_player.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace motionlab {

// A slider for one number of the code, or three for a colour, with a button that pins or unpins it.
class LiteralRow : public QWidget {
    Q_OBJECT
public:
    LiteralRow(SketchPlayer& player, const Pin& pin, bool isPinned);

    static bool isPinned(const SketchPlayer& player, const Pin& pin);
    static void togglePin(SketchPlayer& player, const Pin& pin);
    // What its caption says. Empty if the code no longer has it.
    static QString labelOf(const SketchPlayer& player, const Pin& pin);

private:
    QWidget* makeNumberSlider();
    QWidget* makeColourSliders();
    [[nodiscard]] const std::string& text() const { return player_.work().source.files[pin_.file].text; }
    [[nodiscard]] QColor chosenColour() const;
    void showColour();

    SketchPlayer& player_;
    Pin pin_;
    // Hue, saturation and brightness.
    std::array<QSlider*, 3> sliders_{};
    QLabel* swatch_ = nullptr;
    bool isChoosing_ = false;
};

} // namespace motionlab
