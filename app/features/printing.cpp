#include "app/features/features.h"
#include "ui/paint/export/picture.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/print/print_dialog.h"
#include "ui/widgets/stage/scene.h"
#include "ui/widgets/stage/scene_stack.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>

namespace motionlab {
namespace {

// Large enough for a slide.
QSize stagePictureSize(const Scene& scene) {
    return scene.viewport()
        .screen.size()
        .scaled(1600, 1200, Qt::KeepAspectRatio)
        .toSize()
        .expandedTo({16, 16});
}

std::function<void(QPainter&)> stagePainting(const Scene& scene) {
    return [&scene](QPainter& painter) {
        const QRect area({}, stagePictureSize(scene));
        painter.fillRect(area, colours().stage);
        scene.paintStage(painter, area, {});
    };
}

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
                const Scene& scene = window.stage().scene();
                QGuiApplication::clipboard()->setImage(
                    imageOf(stagePictureSize(scene), stagePainting(scene)));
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
        const auto bytes = [&window](const QString& name) {
            const Scene& scene = window.stage().scene();
            return pictureBytes(name, stagePictureSize(scene), titleOf(window.player().lesson()),
                                stagePainting(scene));
        };
        const auto done = [&window](const Result<QString>& path) {
            window.tell(path ? tr("The stage is saved as %1.").arg(QDir::toNativeSeparators(*path))
                             : describe(path.problem()),
                        !path);
        };
        askSave(&window, {tr("Export the stage"),
                          toQString(window.player().lesson().id),
                          {tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF drawing (*.pdf)")},
                          bytes,
                          done});
    }
};

} // namespace

void installPrinting(MainWindow& window) {
    Printing::install(window);
}

} // namespace motionlab
