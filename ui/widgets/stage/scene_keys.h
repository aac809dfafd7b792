#pragma once

#include "ui/paint/canvas/canvas.h"
#include "ui/session/player/player.h"

#include <QCoreApplication>

class QKeyEvent;

namespace motionlab {

class Scene;

// What a scene makes of the keyboard.
class SceneKeys {
    Q_DECLARE_TR_FUNCTIONS(SceneKeys)
public:
    // Where Tab can stop: the stage as a whole, the keyboard's pointer, a handle, or a part of a line.
    struct Stop {
        enum Kind : std::uint8_t { Whole, Pointer, Handle, Line };
        Kind kind = Whole;
        int index = 0;

        bool operator==(const Stop&) const = default;
    };

    SceneKeys(Scene& scene, Player& player) : scene_(scene), player_(player) {}

    // True if the event was for these keys alone.
    bool take(QEvent& event);
    // False if there is no stop left in that direction.
    bool tab(bool forward);
    void releaseArrows();
    // Lets go of what the keyboard holds.
    void restAt(Stop stop);
    void yieldToMouse(Stop stop);

    [[nodiscard]] Stop currentStop() const;
    // The keys' stand-in for the mouse. Until it is moved it rests on the ball, so that Enter picks that up.
    [[nodiscard]] Vec2 pointer() const;
    [[nodiscard]] bool isPressing() const { return pressing_; }
    // Focus shows only once the keyboard has been used, not after every click.
    [[nodiscard]] bool showsFocus() const;
    void paintFocus(Canvas& canvas) const;
    // Tells a screen reader that the focus has moved among the objects, or that its value has changed.
    void announceFocus();

    // The lines' stops follow the handles. On one of them, the keys are left to LineKeys.
    std::function<int()> lineStopCount = [] { return 0; };
    std::function<void(int)> enterLineStop;
    [[nodiscard]] bool isOnLine() const { return stop_.kind == Stop::Line && stop_.index < lineStopCount(); }
    void followLine(int stop) { stop_ = {Stop::Line, stop}; }

private:
    [[nodiscard]] std::vector<Stop> stops() const;
    void goToStop(Stop stop);
    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const;
    void press(const QKeyEvent& event);
    [[nodiscard]] double keyStep(bool fine) const;
    void nudgeHandle(int index, Vec2 direction, bool fine);
    void nudgePointer(Vec2 direction, bool shifted);
    void pressEnter();
    void movePointer(Vec2 to);
    void letGo(bool throwing);
    [[nodiscard]] QString keyHint() const;

    Scene& scene_;
    Player& player_;
    Stop stop_;
    bool inUse_ = false;
    std::optional<Vec2> pointer_;
    Vec2 aim_;
    bool pressing_ = false;
};

} // namespace motionlab
