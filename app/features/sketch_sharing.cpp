#include "app/features/sketch_sharing.h"

#include "app/features/links.h"
#include "app/window/main_window.h"
#include "ui/paint/export/picture.h"
#include "ui/paint/sketch/drawing_painter.h"
#include "ui/paint/sketch/sketch_pictures.h"
#include "ui/session/sketches/sketch_files.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/present/qr_screen.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>

namespace motionlab {
namespace {

constexpr double secondsFilmed = 5;

void askSaveAndTell(MainWindow& window, SaveRequest request) {
    request.done = [&window](const Result<QString>& path) {
        window.tell(path ? SketchSharing::tr("Saved as %1.").arg(QDir::toNativeSeparators(*path))
                         : describe(path.problem()),
                    !path);
    };
    askSave(&window, request);
}

} // namespace

SketchSharing::SketchSharing(MainWindow& window, Links& links, SketchPlayer& player, QMenu& menu)
    : QObject(&menu), window_(window), player_(player), cancel_(makeAction(
                                                            &menu, "cancelGif", [] { return tr("Cancel"); },
                                                            [this] {
                                                                filming_.reset();
                                                                window_.tell({});
                                                            })) {
    menu.removeAction(cancel_);
    makeAction(
        &menu, "copySketchLink", [] { return tr("Copy a &link"); },
        [&links] { links.copy(links.toStage()); });
    makeAction(
        &menu, "showSketchCode", [] { return tr("Show a &QR code"); },
        [&links, &window] {
            if (const std::optional<Problem> problem = links.showCode(links.toStage(), window))
                window.tell(describe(*problem), true);
        })
        ->setVisible(canShowQrCodes());
    makeAction(
        &menu, "saveGif", [] { return tr("Save an animated &GIF…"); }, [this] { film(); });
    makeAction(
        &menu, "saveSketchPicture", [] { return tr("Save a &picture…"); }, [this] { askSavePicture(); });
    makeAction(
        &menu, "copySketchPicture", [] { return tr("Copy the p&icture"); },
        [this] { QGuiApplication::clipboard()->setImage(opaqueImageOf(player_.machine().canvas())); });
    makeAction(
        &menu, "saveCode", [] { return tr("Save the &code…"); },
        [this] { askSaveOwnCode(filterOf(player_.work().source.dialect)); });
    QAction* page = makeAction(
        &menu, "savePage", [] { return tr("Save a &web page…"); }, [this] { askSaveOwnCode(pageFilter()); });
    connect(&player, &Playback::ruleChanged, page,
            [this, page] { page->setVisible(player_.work().source.dialect == Dialect::P5); });
    connect(&player, &Playback::opened, this, [this] { filming_.reset(); });
    onLanguageChange(&menu, [&menu] { menu.setTitle(tr("Share") + " ▾"); });
}

QString SketchSharing::filterOf(Dialect dialect) {
    return dialect == Dialect::Processing ? tr("Processing sketch (*.pde)") : tr("p5.js sketch (*.js)");
}

QString SketchSharing::pageFilter() {
    return tr("Web page (*.html)");
}

void SketchSharing::askSaveCode(MainWindow& window, const QString& stem, const QStringList& filters,
                                const std::function<Result<SketchWork>(Dialect)>& make) {
    askSaveAndTell(window, {tr("Save the code"), stem, filters, [make](const QString& name) {
                                const Result<SketchWork> work =
                                    make(name.endsWith(".pde", Qt::CaseInsensitive) ? Dialect::Processing
                                                                                    : Dialect::P5);
                                return work ? codeBytes(name, *work) : work.problem();
                            }});
}

void SketchSharing::askSaveOwnCode(const QString& filter) {
    askSaveCode(window_, player_.stem(), {filter}, [work = player_.work()](Dialect) { return work; });
}

void SketchSharing::askSavePicture() {
    player_.pause();
    const auto bytes = [canvas = player_.machine().canvas(),
                        title = toQString(player_.work().title)](const QString& name) {
        return pictureBytes(name, {canvas.width, canvas.height}, title, [&](QPainter& painter) {
            if (name.endsWith(".png", Qt::CaseInsensitive))
                painter.drawImage(0, 0, opaqueImageOf(canvas));
            else
                paintDrawing(painter, canvas);
        });
    };
    askSaveAndTell(window_,
                   {tr("Save a picture"),
                    player_.stem(),
                    {tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF drawing (*.pdf)")},
                    bytes});
}

// It holds what was played, from the frame on show, or from earlier if little follows that.
void SketchSharing::film() {
    player_.pause();
    const sketch::Run& run = player_.run();
    const int shown = run.frame();
    const int count = std::max(1, qRound(secondsFilmed * player_.frames().perSecond));
    int first = std::max(run.firstFrame(), std::min(shown, run.lastFrame() - count));
    for (int frame = first; frame <= std::min(run.lastFrame(), first + count); ++frame)
        first = run.wasEditedAt(frame) ? frame : first;
    std::vector<sketch::Input> inputs;
    for (int frame = first + 1; frame <= first + count; ++frame)
        inputs.push_back(frame <= run.lastFrame() ? run.inputOf(frame)
                                                  : sketch::Input{run.inputOf(frame).mouse});
    player_.seek(first);
    sketch::Machine start = run.machine();
    player_.seek(shown);
    const auto progressed = [this, told = -1](double share) mutable {
        if (const int tenths = static_cast<int>(10 * share); std::exchange(told, tenths) != tenths)
            window_.tellWithRemedy(tr("Making the GIF: %1%").arg(10 * tenths), *cancel_, false);
    };
    const auto done = [this](const Result<QByteArray>& gif) {
        window_.tell(gif ? QString() : describe(gif.problem()), true);
        if (gif)
            askSaveAndTell(window_, {tr("Save an animated GIF"),
                                     player_.stem(),
                                     {tr("Animated GIF (*.gif)")},
                                     [gif](const QString&) { return gif; }});
    };
    filming_ = std::make_unique<Job>(filming(std::move(start), std::move(inputs), progressed, done));
}

} // namespace motionlab
