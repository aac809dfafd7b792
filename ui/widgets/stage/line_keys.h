#pragma once

#include "ui/widgets/lines/line_tools.h"
#include "ui/widgets/stage/scene.h"

class QMenu;

namespace motionlab {

// Moves and chooses lines, and moves the view, from the keyboard.
class LineKeys {
public:
    LineKeys(Scene& scene, SceneKeys& sceneKeys, LineTools& tools);

    // Whether the window's shortcuts must leave it alone.
    [[nodiscard]] bool claims(const QKeyEvent& event) const;
    // False if it means nothing here.
    bool press(const QKeyEvent& event);
    // Keeps Tab's place on the current part.
    void followCurrent();

    [[nodiscard]] bool isOnLine() const { return tools_.current() && sceneKeys_.isOnLine(); }
    // The focus ring shows only while the keyboard is in use.
    bool inUse = false;

private:
    [[nodiscard]] bool tabVisitsEveryLine() const;
    void goTo(LinePart part);
    void nudge(Vec2 direction, const QKeyEvent& event);
    void openAtCurrent(QMenu& menu);
    void changeKind();
    void stepThroughLines(int by);
    void keepCurrentInView();

    Scene& scene_;
    SceneKeys& sceneKeys_;
    LineTools& tools_;
    EditGroup nudges_ = EditGroup::None;
};

} // namespace motionlab
