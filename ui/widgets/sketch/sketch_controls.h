#pragma once

#include "ui/session/sketches/sketch_player.h"

#include <QWidget>

namespace motionlab {

// The pinned numbers and colours, and the sliders and buttons that a p5.js sketch has made.
class SketchControls : public QWidget {
    Q_OBJECT
public:
    explicit SketchControls(SketchPlayer& player);

    [[nodiscard]] bool isEmpty() const { return shown_.isEmpty(); }

signals:
    void rebuilt();

private:
    void follow();
    QWidget* makeOwnControl(const sketch::PageControl& control);

    SketchPlayer& player_;
    // A description of each, to tell when they need making again.
    QStringList shown_;
    QStringList pins_;
};

} // namespace motionlab
