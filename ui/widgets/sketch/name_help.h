#pragma once

#include "core/sketch/machine.h"
#include "ui/session/sketches/reference.h"

#include <QBasicTimer>
#include <QWidget>

class QLabel;

namespace motionlab {

// A small sketch that runs by itself, worked by a wandering hand.
class RunningExample : public QWidget {
    Q_OBJECT
public:
    RunningExample();

    void run(const sketch::Source& source);
    [[nodiscard]] const std::optional<sketch::Machine>& machine() const { return machine_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    std::optional<sketch::Machine> machine_;
    bool showsHand_ = false;
    // The player's clock stops with the sketch, and this goes on.
    QBasicTimer frames_;
};

// What a name of the library means, with an example.
class NameHelp : public QWidget {
    Q_OBJECT
public:
    NameHelp();

    // It hides itself for null.
    void explain(const ReferenceEntry* entry);
    void setEmphasis(double emphasis);

private:
    const ReferenceEntry* entry_ = nullptr;
    QLabel* usage_;
    QLabel* meaning_;
    QLabel* code_;
    RunningExample* example_;
};

} // namespace motionlab
