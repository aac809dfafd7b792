#pragma once

#include <QRect>

#include <vector>

namespace motionlab {

// The window's areas. They depend on no step, so the stage keeps its place and size through the course.
struct FloorPlan {
    QRect sidebarButton;
    QRect sidebar;
    QRect stage;
    // For the bars of buttons, and the controls or graph under them.
    QRect underStage;
    // For the words and the rule. It is empty on an upright screen, where all is under the stage.
    QRect side;
    QRect navigation;
    // A large window is most likely on a projector, and has larger type.
    double emphasis = 1;
    double wordsEmphasis = 1;
};

bool isUpright(QSize window);
// Whether the sidebar slides over the rest, for want of room beside it.
bool needsDrawer(QSize window, double textScale);
// `upright` stacks the areas, whatever the shape. `bar` is the height of a row of buttons.
FloorPlan planFloor(QSize window, bool upright, double textScale, int bar, bool sidebarIsOpen);

// A line board has no words or rule, and takes their room.
struct BoardPlan {
    QRect tools;
    // For the stage, and the form under it.
    QRect stage;
    // For the rest: one column, or on an upright screen two.
    QRect panels;
    QRect navigation;
};

BoardPlan planBoard(const FloorPlan& plan, double textScale);

struct Wish {
    int least = 0;
    int wanted = 0;
    bool takesSpare = false;
};

// The height that is left over once each has its least.
int spareIn(const QRect& column, const std::vector<Wish>& wishes);
// From the top down. The first is the first to get what it wants, and the first to do with less.
std::vector<QRect> stackIn(const QRect& column, const std::vector<Wish>& wishes);

} // namespace motionlab
