#include "app/features/features.h"

#include "app/features/appearance.h"
#include "app/features/exercises.h"
#include "app/features/work_files.h"
#include "ui/lines/line_tools.h"
#include "ui/theme/actions.h"

#include <QCoreApplication>
#include <QMenu>

namespace motionlab {

std::unique_ptr<MainWindow> makeWindow(Clock& clock, StepState first) {
    setTheme(theme());
    auto window = std::make_unique<MainWindow>(clock, std::move(first));
    QMenu* file = window->menu(MainWindow::Menu::File);
    new WorkFiles(*window);
    file->addActions(window->lineTools().fileActions());
    installAppearance(*window);
    installExercises(*window);

    file->addSeparator();
    file->addAction(makeAction(
        window.get(), "quit", [] { return QCoreApplication::translate("Features", "&Quit"); },
        [target = window.get()] { target->close(); }, Qt::CTRL | Qt::Key_Q));
    return window;
}

} // namespace motionlab
