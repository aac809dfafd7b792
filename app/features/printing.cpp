#include "app/features/features.h"
#include "ui/paint/export/picture.h"
#include "ui/paint/theme/print_theme.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/lines/line_actions.h"
#include "ui/widgets/print/print_dialog.h"
#include "ui/widgets/stage/scene.h"
#include "ui/widgets/stage/scene_stack.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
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

std::function<void(QPainter&)> stagePainting(MainWindow& window) {
    return [&scene = window.stage().scene(), isBoard = window.player().lesson().isBoard](QPainter& painter) {
        const QRect area({}, stagePictureSize(scene));
        if (!isBoard) {
            painter.fillRect(area, colours().stage);
            scene.paintStage(painter, area, {});
            return;
        }
        // A figure is for white paper, and is an enlargement, so that its names keep their places and sizes.
        const PrintTheme paper;
        Palette palette = colours();
        palette.stage = palette.panel;
        const double zoom = area.width() / scene.viewport().screen.width();
        painter.scale(zoom, zoom);
        scene.paintStage(painter, QRectF({}, QSizeF(area.size()) / zoom), {&palette});
    };
}

QString pictureTitle(const Player& player) {
    return player.lesson().isBoard ? boardTitle(player.workspace(), player.lesson())
                                   : titleOf(player.lesson());
}

Result<QByteArray> stageBytes(MainWindow& window, const QString& name) {
    return pictureBytes(name, stagePictureSize(window.stage().scene()), pictureTitle(window.player()),
                        stagePainting(window));
}

class Printing {
    Q_DECLARE_TR_FUNCTIONS(Printing)

public:
    static void install(MainWindow& window) {
        QMenu* file = window.menu(MainWindow::Menu::File);
        file->addSeparator();
        QList<QAction*>& pictures = window.lineTools().actions().pictures;
        pictures << makeAction(
                        &window, "exportStage", [] { return tr("Export the sta&ge as a picture…"); },
                        [&window] { askExport(window); })
                 << makeAction(
                        &window, "copyStage", [] { return tr("&Copy the stage as a picture"); },
                        [&window] { copy(window); }, Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        file->addActions(pictures);
        file->addAction(makeAction(
            &window, "printWorksheet", [] { return tr("&Print a worksheet…"); },
            [&window] {
                askPrintWorksheet(&window, window.player().workspace(), window.player().help().answers);
            },
            Qt::CTRL | Qt::Key_P));
    }

private:
    // The program that it is pasted into takes the form that it likes best.
    static void copy(MainWindow& window) {
        auto* data = new QMimeData;
        data->setImageData(imageOf(stagePictureSize(window.stage().scene()), stagePainting(window)));
        if (window.player().lesson().isBoard) {
            data->setData("image/svg+xml", *stageBytes(window, ".svg"));
            data->setData("application/pdf", *stageBytes(window, ".pdf"));
        }
        QGuiApplication::clipboard()->setMimeData(data);
        window.tell(tr("The stage is copied, ready to paste."));
    }

    static void askExport(MainWindow& window) {
        // The picture is of the moment when it was asked for.
        window.player().pause();
        const auto bytes = [&window](const QString& name) { return stageBytes(window, name); };
        const auto done = [&window](const Result<QString>& path) {
            window.tell(path ? tr("The stage is saved as %1.").arg(QDir::toNativeSeparators(*path))
                             : describe(path.problem()),
                        !path);
        };
        askSave(window.lineTools().dialogParent(),
                {tr("Export the stage"),
                 fileStem(window.player().workspace(), window.player().lesson()),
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
