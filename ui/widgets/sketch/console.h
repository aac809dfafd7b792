#pragma once

#include "ui/session/sketches/sketch_player.h"

#include <QPlainTextEdit>

namespace motionlab {

// The last of what the sketch has printed by the moment that is on show, each line after its frame's number.
class Console : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit Console(SketchPlayer& player);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();

    SketchPlayer& player_;
    QString shown_;
};

} // namespace motionlab
