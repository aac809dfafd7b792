#pragma once

#include "ui/session/sketches/sketch_player.h"

#include <QFrame>

class QScrollArea;
class QStackedWidget;

namespace motionlab {

class GraphPanel;
class SketchControls;

// Under the canvas: the variables, the sliders or the console, and beside them the graph. A page comes to the
// front when it first has something to show.
class WatchPanel : public QFrame {
    Q_OBJECT
public:
    explicit WatchPanel(SketchPlayer& player);

    void setEmphasis(double emphasis);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Page : std::uint8_t { Variables, Sliders, Printed };

    void show(Page page);
    void followControls();

    SketchPlayer& player_;
    QStackedWidget* pages_;
    SketchControls* controls_;
    GraphPanel* graph_;
    QList<QAction*> tabs_;
    QWidget* slidersTab_ = nullptr;
    double emphasis_ = 1;
    bool hasPrinted_ = false;
};

} // namespace motionlab
