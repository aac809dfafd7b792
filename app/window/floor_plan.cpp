#include "app/window/floor_plan.h"

#include "ui/paint/theme/theme.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace motionlab {
namespace {

constexpr int gutter = spacing::normal;
constexpr double stageShape = 4.0 / 3;
// At 100% text: two rows of sliders, and the narrowest column in which a step's words and lines are in view.
constexpr int leastUnderBar = 112;
constexpr int leastSide = 384;

int sumOf(const std::vector<Wish>& wishes, int Wish::*part) {
    return std::accumulate(wishes.begin(), wishes.end(), 0,
                           [part](int sum, const Wish& wish) { return sum + wish.*part; });
}

void planUpright(FloorPlan& plan, const QRect& floor, int bar) {
    plan.navigation = QRect(floor.left() + bar + gutter, floor.top(), floor.width() - bar - gutter, bar);
    const int height = qRound(std::min(floor.width() / stageShape, floor.height() * 0.39));
    plan.stage = QRect(floor.left(), floor.top() + bar + spacing::tight, floor.width(), height);
}

void planWide(FloorPlan& plan, const QRect& floor, int bar, double growth, int windowWidth) {
    const int side =
        qRound(std::min(std::max<double>(leastSide, 0.305 * windowWidth) * growth, 0.5 * floor.width()));
    const int tallest =
        std::max(floor.height() - bar - qRound(leastUnderBar * growth * plan.emphasis), floor.height() / 2);
    const int height = std::min(tallest, qRound((floor.width() - side - gutter) / stageShape));
    // Width that the picture cannot use goes to the words, until their lines would be too long to read.
    const int width = std::max(qRound(height * stageShape), floor.width() - gutter - side * 5 / 4);
    plan.stage = QRect(floor.topLeft(), QSize(width, height));
    plan.side = floor.adjusted(width + gutter, 0, 0, -bar - spacing::tight);
    plan.navigation = QRect(plan.side.left(), floor.bottom() + 1 - bar, plan.side.width(), bar);
}

} // namespace

bool isUpright(QSize window) {
    return window.width() < window.height();
}

bool needsDrawer(QSize window, double textScale) {
    return isUpright(window) || window.width() < 1200 * (1 + textScale) / 2;
}

FloorPlan planFloor(QSize window, bool upright, double textScale, int bar, bool sidebarIsOpen) {
    // Large text widens a column only half as much, which leaves room for the stage.
    const double growth = (1 + textScale) / 2;
    const bool drawer = needsDrawer(window, textScale);
    QRect floor = QRect({}, window).adjusted(gutter, spacing::tight, -gutter, -spacing::tight - 2);
    FloorPlan plan;
    plan.emphasis = window.width() >= 1800 * textScale && window.height() >= 900 * textScale ? 1.25 : 1;
    plan.sidebarButton = QRect(spacing::tight, floor.top(), bar, bar);
    plan.sidebar =
        QRect(0, 0, qRound((drawer ? 300 : std::clamp(0.155 * window.width(), 200.0, 270.0)) * growth),
              window.height());
    if (upright) {
        planUpright(plan, floor, bar);
    } else {
        floor.setLeft((sidebarIsOpen && !drawer ? plan.sidebar : plan.sidebarButton).right() + 1 +
                      spacing::tight);
        planWide(plan, floor, bar, growth, window.width());
    }
    const bool isRoomy = plan.side.width() >= 410 * textScale && plan.side.height() >= 680 * textScale;
    plan.wordsEmphasis = plan.emphasis * (isRoomy ? 1.07 : 1);
    plan.underStage = QRect(QPoint(plan.stage.left(), plan.stage.bottom() + 1 + spacing::tight),
                            QPoint(plan.stage.right(), floor.bottom()));
    return plan;
}

BoardPlan planBoard(const FloorPlan& plan, double textScale) {
    QRect floor = plan.stage | plan.underStage | plan.side;
    BoardPlan board{floor, {}, {}, plan.navigation};
    board.tools.setHeight(plan.navigation.height());
    floor.setTop(board.tools.bottom() + 1 + spacing::tight);
    board.stage = board.panels = floor;
    if (plan.side.isEmpty()) {
        board.stage.setHeight(floor.height() * 13 / 25);
        board.panels.setTop(board.stage.bottom() + 1 + gutter);
    } else {
        const int side = std::min(plan.side.width(), qRound(400 * textScale * plan.emphasis));
        board.stage.setRight(floor.right() - side - gutter);
        board.panels.setLeft(floor.right() + 1 - side);
        board.panels.setBottom(plan.side.bottom());
        board.navigation.setLeft(board.panels.left());
    }
    return board;
}

int spareIn(const QRect& column, const std::vector<Wish>& wishes) {
    return column.height() - gutter * (static_cast<int>(wishes.size()) - 1) - sumOf(wishes, &Wish::least);
}

std::vector<QRect> stackIn(const QRect& column, const std::vector<Wish>& wishes) {
    if (wishes.empty())
        return {};
    std::vector<Wish> given = wishes;
    for (Wish& wish : given)
        wish.wanted = std::max(wish.wanted, wish.least);
    Wish& first = given.front();
    first.least = first.wanted = std::clamp(first.least + spareIn(column, given),
                                            std::min(first.least, column.height() * 2 / 5), first.wanted);

    const int spare = spareIn(column, given);
    const int least = sumOf(given, &Wish::least);
    const int unmet = sumOf(given, &Wish::wanted) - least;
    int left = std::max(0, spare - unmet);
    std::vector<QRect> places;
    int top = column.top();
    for (const Wish& wish : given) {
        const int height = spare < 0       ? wish.least + spare * wish.least / std::max(1, least)
                           : spare < unmet ? wish.least + spare * (wish.wanted - wish.least) / unmet
                                           : wish.wanted + (wish.takesSpare ? std::exchange(left, 0) : 0);
        places.emplace_back(column.left(), top, column.width(), height);
        top += height + gutter;
    }
    return places;
}

} // namespace motionlab
