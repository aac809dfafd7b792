#include "app/features/features.h"

#include "app/features/appearance.h"
#include "app/features/exercises.h"
#include "app/features/help.h"
#include "app/features/plans.h"
#include "app/features/presenting.h"
#include "app/features/printing.h"
#include "app/features/work_files.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/style.h"
#include "ui/widgets/lines/line_tools.h"

#include <QApplication>
#include <QMenu>

namespace motionlab {

std::unique_ptr<MainWindow> makeWindow(Clock& clock, StepState first) {
    styleWidgets();
    // Under a style sheet, Qt restyles a widget and all its children each time it is given a parent.
    const QString styleSheet = qApp->styleSheet();
    qApp->setStyleSheet({});
    auto window = std::make_unique<MainWindow>(clock, std::move(first));
    QMenu* file = window->menu(MainWindow::Menu::File);
    new WorkFiles(*window);
    file->addActions(window->lineTools().fileActions());
    installPrinting(*window);
    installHelp(*window);
    installAppearance(*window);
    installPresenting(*window);
    installPlans(*window);
    installExercises(*window);

    file->addSeparator();
    file->addAction(makeAction(
        window.get(), "quit", [] { return QCoreApplication::translate("Features", "&Quit"); },
        [target = window.get()] { target->close(); }, Qt::CTRL | Qt::Key_Q));
    qApp->setStyleSheet(styleSheet);
    return window;
}

} // namespace motionlab
