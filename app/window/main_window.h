#pragma once

#include "app/window/route.h"
#include "ui/session/player/player.h"

#include <QMainWindow>

namespace motionlab {

class LineTools;
class SceneStack;
class Workbench;

// Lays out the panels around one player. Whatever else the program does (files, presenting, printing,
// marking) is a feature in app/features that adds itself through the calls below.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    enum class Menu { File, Edit, Run, View, Teach, Help };

    MainWindow(Clock& clock, StepState first);
    ~MainWindow() override;

    [[nodiscard]] Player& player() { return player_; }
    [[nodiscard]] LineTools& lineTools() { return *lineTools_; }
    [[nodiscard]] SceneStack& stage();
    [[nodiscard]] Workbench& bench() const { return *bench_; }
    [[nodiscard]] QMenu* menu(Menu which) { return menus_.at(which); }

    // Opens a lesson, or tells the user why not.
    void openLesson(const SharedLesson& lesson, int step = 0);
    [[nodiscard]] Route& route() { return *route_; }
    // Null is the course, in its own order.
    void setRoute(std::shared_ptr<Route> route);
    // Plain text over the stage that stays until it is closed or the step changes.
    void tell(const QString& text, bool isProblem = false);
    void tellWithRemedy(const QString& text, QAction& remedy, bool isProblem = true);
    // Under the step's text. The widget shows and hides itself.
    void addBelowStep(QWidget* widget);

signals:
    void told(const QString& text);

protected:
    bool event(QEvent* event) override;

private:
    void buildMenus();
    void showRoute();

    Player player_;
    std::shared_ptr<Route> route_;
    std::map<Menu, QMenu*> menus_;
    LineTools* lineTools_;
    Workbench* bench_;
};

} // namespace motionlab
