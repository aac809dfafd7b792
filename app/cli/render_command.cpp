#include "app/cli/command.h"
#include "app/cli/lesson_options.h"
#include "app/cli/sketch_options.h"
#include "app/features/features.h"
#include "ui/paint/export/gif.h"
#include "ui/paint/export/picture.h"
#include "ui/paint/sketch/drawing_painter.h"
#include "ui/paint/stage/stage.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QPainter>
#include <QRegularExpression>

namespace motionlab {
namespace {

constexpr int mostRenderFrames = 10'000'000;
constexpr int mostGifFrames = 3600;
constexpr int smallestPictureSide = 16;

Result<QByteArray> gifOf(int frames, double framesPerSecond, const std::function<Result<QImage>()>& next) {
    GifWriter gif(framesPerSecond);
    for (int i = 0; i < frames; ++i) {
        const Result<QImage> frame = next();
        if (!frame)
            return frame.problem();
        gif.add(*frame);
    }
    return gif.finish();
}

class RenderCommand {
    Q_DECLARE_TR_FUNCTIONS(RenderCommand)

public:
    static Command description() {
        const QList own{
            QCommandLineOption({"o", "output"}, tr("The picture to write: .png, .svg, .pdf or .gif."), "OUT"),
            QCommandLineOption("frame", tr("The frame to show."), "N"),
            QCommandLineOption("frames", tr("How many frames a .gif holds from there on; 60 unless given."),
                               "N"),
            clockOption(),
            QCommandLineOption("size", tr("The picture's size in pixels."), "WxH"),
            QCommandLineOption("window", tr("Show the whole main window, not only the stage.")),
            QCommandLineOption("theme", tr("light, dark or high-contrast."), "NAME")};
        return {.name = "render",
                .arguments = "LESSON|SKETCH -o OUT [--frame N] [--frames N] [--size WxH] [--window]",
                .summary = tr("Save a picture of a lesson or a sketch."),
                .options = own + runOptions(),
                .leastArguments = 1,
                .mostArguments = 1,
                .paints = true,
                .run = run};
    }

private:
    static ExitStatus run(const QCommandLineParser& call) {
        if (!call.isSet("output"))
            return fail(tr("Name the picture to write, as in “-o picture.png”."));
        const QString path = call.value("output");
        const bool animates = path.endsWith(".gif", Qt::CaseInsensitive);
        if (!animates && !QStringList{"png", "svg", "pdf"}.contains(QFileInfo(path).suffix().toLower()))
            return fail(
                problemFromText(tr("A picture's name must end in .png, .svg, .pdf or .gif."), {}, path));
        const Result<qint64> frames = wholeOption(call, "frames", 60, 1, mostGifFrames);
        if (!frames || (call.isSet("frames") && !animates))
            return frames ? fail(tr("--frames is for a .gif. For one picture, write --frame."))
                          : fail(frames.problem());
        const int gifFrames = animates ? static_cast<int>(*frames) : 0;
        return callsSketch(call) ? renderSketch(call, path, gifFrames) : renderLesson(call, path, gifFrames);
    }

    static ExitStatus write(const QString& path, const Result<QByteArray>& bytes) {
        const std::optional<Problem> problem =
            bytes || bytes.problem().file.empty() ? writeFile(path, bytes) : bytes.problem();
        return problem ? fail(*problem) : ExitStatus::Done;
    }

    // A sketch has often drawn nothing until its first frame.
    static ExitStatus renderSketch(const QCommandLineParser& call, const QString& path, int gifFrames) {
        const Result<qint64> frame = wholeOption(call, "frame", 1, 0, mostRenderFrames);
        Result<SketchRun> run = frame ? SketchRun::start(call, true) : frame.problem();
        if (!run)
            return fail(run.problem());
        for (sketch::Machine& machine = run->machine(); machine.frame() < *frame;) {
            showProgress(machine.frame() / static_cast<double>(*frame));
            if (const std::optional<Problem> fault = run->step())
                return fail(*fault);
        }
        const drawing::Drawing& canvas = run->machine().canvas();
        const auto paint = [&](QPainter& painter) {
            painter.fillRect(0, 0, canvas.width, canvas.height, Qt::white);
            paintDrawing(painter, canvas);
        };
        const auto next = [&, first = true]() mutable -> Result<QImage> {
            if (const std::optional<Problem> fault = std::exchange(first, false) ? std::nullopt : run->step())
                return *fault;
            run->machine().flatten();
            return opaqueImageOf(canvas);
        };
        if (path.endsWith(".png", Qt::CaseInsensitive))
            run->machine().flatten();
        const QString title = QFileInfo(call.positionalArguments().constFirst()).completeBaseName();
        const ExitStatus status =
            write(path, gifFrames > 0 ? gifOf(gifFrames, run->machine().frameRate(), next)
                                      : pictureBytes(path, {canvas.width, canvas.height}, title, paint));
        if (status == ExitStatus::Done)
            run->finish();
        return status;
    }

    static ExitStatus renderLesson(const QCommandLineParser& call, const QString& path, int gifFrames) {
        if (gifFrames > 0 && call.isSet("window"))
            return fail(tr("A .gif shows only the stage. Leave out --window."));
        const std::vector<std::string> themes(themeNames.begin(), themeNames.end());
        const auto kind = call.isSet("theme") ? std::ranges::find(themes, call.value("theme").toStdString())
                                              : themes.begin();
        if (kind == themes.end())
            return fail(unknownWord(call.value("theme").toStdString(), themes, 0));
        Result<PreparedRun> prepared = prepareRun(call, false);
        if (!prepared)
            return fail(prepared.problem());
        const Result<QSize> size = readSize(call, prepared->state.activity);
        if (!size)
            return fail(size.problem());
        if (const ExitStatus status = goToFrame(call, *prepared); status != ExitStatus::Done)
            return status;

        setTheme({static_cast<ThemeKind>(kind - themes.begin())});
        prepared->state.playing = false;
        const auto picture = call.isSet("window") ? windowPicture : stagePicture;
        return write(path, gifFrames > 0 ? stageAnimation(*prepared, gifFrames, *size)
                                         : picture(std::move(prepared->state), path, *size));
    }

    static Result<QSize> readSize(const QCommandLineParser& call, const Activity& activity) {
        if (!call.isSet("size")) {
            const Vec2 stage = activity.step().view ? activity.step().view->size : activity.machine().size();
            const QSize fitted = QSizeF(stage.x, stage.y).scaled(1280, 960, Qt::KeepAspectRatio).toSize();
            return call.isSet("window") ? QSize(1280, 800)
                                        : fitted.expandedTo({smallestPictureSide, smallestPictureSide});
        }
        static const QRegularExpression form(R"(^\s*(\d+)\s*[xX×]\s*(\d+)\s*$)");
        const QRegularExpressionMatch match =
            form.match(call.value("size").normalized(QString::NormalizationForm_KC));
        const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
        if (std::min(size.width(), size.height()) >= smallestPictureSide &&
            std::max(size.width(), size.height()) <= largestPictureSide)
            return size;
        return problemFromText(
            tr("--size needs a width and a height from %1 to %2, such as 1280x720, not “%3”.")
                .arg(smallestPictureSide)
                .arg(largestPictureSide)
                .arg(call.value("size")));
    }

    static ExitStatus goToFrame(const QCommandLineParser& call, PreparedRun& prepared) {
        Activity& activity = prepared.state.activity;
        const Result<qint64> frame = wholeOption(call, "frame", activity.run().frame(), 0, mostRenderFrames);
        if (!frame)
            return fail(frame.problem());
        if (*frame != activity.run().frame())
            activity.seek(static_cast<int>(*frame));
        while (activity.run().frame() < *frame) {
            showProgress(activity.run().frame() / static_cast<double>(*frame));
            if (activity.advance(prepared.inputAt(activity.run().frame() + 1)))
                continue;
            // A step that breaks on purpose is shown stopped, as in the window.
            if (activity.step().mistake)
                break;
            return fail(prepared.describeFault(*activity.fault(), activity.run().frame() + 1));
        }
        return ExitStatus::Done;
    }

    static Result<QByteArray> stagePicture(StepState state, const QString& path, QSize size) {
        return pictureBytes(path, size, titleOf(state.activity.lesson()), stagePainting(state, size));
    }

    static std::function<void(QPainter&)> stagePainting(StepState& state, QSize size) {
        return [&state, size](QPainter& painter) {
            painter.fillRect(QRect({}, size), colours().stage);
            paintStage(painter, QRect({}, size), state);
        };
    }

    static Result<QByteArray> stageAnimation(PreparedRun& prepared, int frames, QSize size) {
        Activity& activity = prepared.state.activity;
        return gifOf(frames, activity.lesson().framesPerSecond,
                     [&, first = true]() mutable -> Result<QImage> {
                         const int frame = activity.run().frame() + 1;
                         if (!std::exchange(first, false) && !activity.advance(prepared.inputAt(frame)) &&
                             !activity.step().mistake)
                             return problemFromText(prepared.describeFault(*activity.fault(), frame));
                         return imageOf(size, stagePainting(prepared.state, size));
                     });
    }

    static Result<QByteArray> windowPicture(StepState state, const QString& path, QSize size) {
        Clock clock;
        const std::unique_ptr<MainWindow> window = makeWindow(clock, std::move(state));
        window->setFixedSize(size);
        window->setAttribute(Qt::WA_DontShowOnScreen);
        window->show();
        // Text that wraps settles over a few rounds of layout.
        for (int round = 0; round < 8; ++round)
            QCoreApplication::sendPostedEvents();
        return pictureBytes(path, size, titleOf(window->player().lesson()),
                            [&](QPainter& painter) { window->render(&painter); });
    }
};

} // namespace

Command renderCommand() {
    return RenderCommand::description();
}

} // namespace motionlab
