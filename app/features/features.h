#pragma once

#include "app/window/main_window.h"

#include <QAction>

namespace motionlab {

class WorkFiles;

// The main window with every feature, in the menus' order.
class FullWindow : public MainWindow {
public:
    FullWindow(Clock& clock, StepState first);
    ~FullWindow() override;

    [[nodiscard]] WorkFiles& files() { return *files_; }
    void present() { present_->trigger(); }

private:
    WorkFiles* files_;
    QAction* present_;
};

// It has not been shown, and has read no saved work.
std::unique_ptr<FullWindow> makeWindow(Clock& clock, StepState first);

} // namespace motionlab
