#pragma once

#include "app/window/floor_plan.h"

#include <QWidget>

namespace motionlab {

class Banner;
class ControlsPanel;
class Drawer;
class GraphPanel;
class LineInspector;
class LinePairForms;
class LineTools;
class OverlayMenu;
class Player;
class RulePanel;
class SceneStack;
class StepBar;
class StepCard;
class TimelineBar;
class VariableChips;

// The window's panels. It shows those that the step needs, and fits them into the floor plan.
class Workbench : public QWidget {
    Q_OBJECT

public:
    Workbench(Player& player, LineTools& lineTools);

    [[nodiscard]] Drawer& drawer() const { return *drawer_; }
    [[nodiscard]] SceneStack& stage() const { return *stage_; }
    [[nodiscard]] OverlayMenu& overlays() const { return *overlays_; }
    [[nodiscard]] TimelineBar& timeline() const { return *timeline_; }
    [[nodiscard]] GraphPanel& graph() const { return *graph_; }
    [[nodiscard]] StepCard& words() const { return *words_; }
    [[nodiscard]] RulePanel& rule() const { return *rule_; }
    [[nodiscard]] StepBar& steps() const { return *steps_; }
    [[nodiscard]] Banner& banner() const { return *banner_; }
    // It takes the place of all the lesson's panels while the sketchbook is open.
    // For a step with a sketch, the words and the steps lie over those two of its widgets.
    void setCover(QWidget* cover, QWidget* wordsPlace = nullptr, QWidget* stepsPlace = nullptr);
    // The widget shows and hides itself.
    void addAboveBoard(QWidget* widget);
    // Puts the sidebar away, and enlarges the type.
    void setPresenting(bool presenting);
    [[nodiscard]] bool isPresenting() const { return isPresenting_; }

    [[nodiscard]] QSize minimumSizeHint() const override { return {600, 480}; }

signals:
    // `corner` is how much of the cover's first row the sidebar's button lies over.
    void laidOut(double emphasis, int corner);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // Panels that are to stand one above another.
    struct Column {
        QRect room;
        QWidgetList panels;
        std::vector<Wish> wishes;
    };

    void layOut();
    void showCover(bool shown);
    void placeCover(const FloorPlan& plan);
    void choosePanels();
    void makeLinePanels();
    void setEmphasis(const FloorPlan& plan);
    void enlargePanels();
    void placeLesson(const FloorPlan& plan, int bar);
    void placeBoard(const FloorPlan& plan);
    QRect placeBars(QRect room, int height);
    void placeBeside(const QRect& side, const QRect& dock);
    void placeUnder(QRect room);
    QRect placeForms(QRect room, Qt::Edge edge);
    [[nodiscard]] QWidget* values() const;
    [[nodiscard]] Wish wishOf(const QWidget& panel, int width) const;
    void add(Column& column, QWidget* panel) const;
    void place(const Column& column);

    Player& player_;
    LineTools& lineTools_;
    Drawer* drawer_;
    SceneStack* stage_;
    OverlayMenu* overlays_;
    TimelineBar* timeline_;
    ControlsPanel* controls_;
    VariableChips* chips_;
    GraphPanel* graph_;
    QWidget* graphCard_;
    StepCard* words_;
    RulePanel* rule_;
    QWidget* ruleCard_;
    QWidget* ruleButton_;
    QWidget* workingButton_;
    StepBar* steps_;
    Banner* banner_;
    // Most sittings never need these.
    QWidget* cover_ = nullptr;
    QWidget* wordsPlace_ = nullptr;
    QWidget* stepsPlace_ = nullptr;
    QWidget* lineBar_ = nullptr;
    QWidget* lineForms_ = nullptr;
    QWidget* working_ = nullptr;
    QWidget* boardCard_ = nullptr;
    QWidget* aboveBoard_ = nullptr;
    LinePairForms* forms_ = nullptr;
    LineInspector* inspector_ = nullptr;
    // The words keep a height that they have had in this step, so that the rule under them keeps still.
    int wordsHeight_ = 0;
    bool workingIsAskedFor_ = false;
    double emphasis_ = 1;
    bool isPresenting_ = false;
    bool isLayingOut_ = false;
};

} // namespace motionlab
