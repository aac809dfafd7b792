#include "app/features/printing.h"

#include "app/window/main_window.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/print/print_dialog.h"
#include "ui/widgets/stage/scene_stack.h"
#include "ui/widgets/stage/stage_picture.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

namespace motionlab {
namespace {

class Printing {
    Q_DECLARE_TR_FUNCTIONS(Printing)

public:
    static void install(MainWindow& window) {
        QMenu* file = window.menu(MainWindow::Menu::File);
        file->addSeparator();
        file->addAction(makeAction(
            &window, "exportStage", [] { return tr("Export the sta&ge as a picture…"); },
            [&window] { askExport(window); }));
        file->addAction(makeAction(
            &window, "copyStage", [] { return tr("&Copy the stage as a picture"); },
            [&window] {
                QGuiApplication::clipboard()->setImage(stageImage(window.stage().scene()));
                window.tell(tr("The stage is copied, ready to paste."));
            },
            Qt::CTRL | Qt::SHIFT | Qt::Key_C));
        file->addAction(makeAction(
            &window, "printWorksheet", [] { return tr("&Print a worksheet…"); },
            [&window] { askPrintWorksheet(&window, window.player().workspace()); }, Qt::CTRL | Qt::Key_P));
    }

private:
    static void askExport(MainWindow& window) {
        // The picture is of the moment when it was asked for.
        window.player().pause();
        auto* dialog = new QFileDialog(&window, tr("Export the stage"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setNameFilters(
            {tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF drawing (*.pdf)")});
        dialog->setDefaultSuffix("png");
        dialog->selectFile(toQString(window.player().lesson().id));
        QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
            dialog->setDefaultSuffix(filter.section('.', -1).left(3));
        });
        QObject::connect(dialog, &QFileDialog::fileSelected, &window, [&window](const QString& path) {
            if (const auto problem =
                    saveStagePicture(window.stage().scene(), path, titleOf(window.player().lesson())))
                window.tell(describe(*problem), true);
            else
                window.tell(tr("The stage is saved as %1.").arg(QDir::toNativeSeparators(path)));
        });
        dialog->open();
    }
};

} // namespace

void installPrinting(MainWindow& window) {
    Printing::install(window);
}

} // namespace motionlab
