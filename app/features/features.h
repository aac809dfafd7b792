#pragma once

#include "app/window/main_window.h"

#include <QAction>

namespace motionlab {

class FullWindow;
class Links;
class Sketches;
class WorkFiles;

// Each of these is in the file of its name, and adds itself to the window's menus.
void installExercises(FullWindow& window);
void installHelp(MainWindow& window);
void installPlans(MainWindow& window, WorkFiles& files, Links& links, QAction& present);
// Returns the action that starts presenting.
QAction* installPresenting(FullWindow& window);
void installPrinting(MainWindow& window);
void installWriting(MainWindow& window, WorkFiles& files);

// The main window with every feature, in the menus' order.
class FullWindow : public MainWindow {
public:
    FullWindow(Clock& clock, StepState first);
    ~FullWindow() override;

    [[nodiscard]] WorkFiles& files() { return *files_; }
    [[nodiscard]] Links& links() { return *links_; }
    void present();

private:
    WorkFiles* files_;
    Links* links_;
    Sketches* sketches_;
    QAction* present_;
};

// It has not been shown, and has read no saved work.
std::unique_ptr<FullWindow> makeWindow(Clock& clock, StepState first);

} // namespace motionlab
