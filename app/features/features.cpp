#include "app/features/features.h"

#include "app/features/appearance.h"
#include "app/features/links.h"
#include "app/features/sketches.h"
#include "app/features/work_files.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/style.h"
#include "ui/widgets/lines/line_actions.h"
#include "ui/widgets/lines/line_tools.h"

#include <QApplication>
#include <QMenu>

namespace motionlab {

FullWindow::FullWindow(Clock& clock, StepState first)
    : MainWindow(clock, std::move(first)), files_(new WorkFiles(*this)), links_(new Links(*this, *files_)) {
    QMenu* file = menu(Menu::File);
    file->addActions({lineTools().actions().importTable, lineTools().actions().exportTable});
    sketches_ = new Sketches(*this, clock, *files_, *links_);
    installPrinting(*this);
    installHelp(*this);
    installAppearance(*this);
    present_ = installPresenting(*this);
    installPlans(*this, *files_, *links_, *present_);
    installExercises(*this);
    installWriting(*this, *files_);
    connect(sketches_, &Sketches::presentedStepLeft, this, &FullWindow::present, Qt::QueuedConnection);

    file->addSeparator();
    file->addAction(makeAction(
        this, "quit", [] { return QCoreApplication::translate("Features", "&Quit"); }, [this] { close(); },
        Qt::CTRL | Qt::Key_Q));
}

FullWindow::~FullWindow() {
    sketches_->saveToDisk();
    files_->stopAutosave();
}

void FullWindow::present() {
    const Sketchbook& book = player().workspace().sketchbook;
    book.isOpen&& book.current != 0 ? sketches_->setPresenting(true) : present_->trigger();
}

std::unique_ptr<FullWindow> makeWindow(Clock& clock, StepState first) {
    styleWidgets();
    // Under a style sheet, Qt restyles a widget and all its children each time it is given a parent.
    const QString styleSheet = qApp->styleSheet();
    qApp->setStyleSheet({});
    auto window = std::make_unique<FullWindow>(clock, std::move(first));
    qApp->setStyleSheet(styleSheet);
    return window;
}

} // namespace motionlab
