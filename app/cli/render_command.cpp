#include "app/cli/command.h"
#include "app/cli/lesson_options.h"
#include "app/features/features.h"
#include "ui/paint/export/picture.h"
#include "ui/paint/stage/stage.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace motionlab {
namespace {

constexpr int mostRenderFrames = 10'000'000;
constexpr int smallestPictureSide = 16;

class RenderCommand {
    Q_DECLARE_TR_FUNCTIONS(RenderCommand)

public:
    static Command description() {
        const QList own{
            QCommandLineOption({"o", "output"}, tr("The picture to write: .png, .svg or .pdf."), "OUT"),
            QCommandLineOption("frame", tr("The frame to show."), "N"),
            QCommandLineOption("size", tr("The picture's size in pixels."), "WxH"),
            QCommandLineOption("window", tr("Show the whole main window, not only the stage.")),
            QCommandLineOption("theme", tr("light, dark or high-contrast."), "NAME")};
        return {.name = "render",
                .arguments = "LESSON -o OUT [--frame N] [--size WxH] [--window]",
                .summary = tr("Save a picture of a lesson."),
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
        const QString path = call.value("output");
        const std::optional<Problem> problem =
            writeFile(path, picture(std::move(prepared->state), path, *size));
        return problem ? fail(*problem) : ExitStatus::Done;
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
        return pictureBytes(path, size, titleOf(state.activity.lesson()), [&](QPainter& painter) {
            painter.fillRect(QRect({}, size), colours().stage);
            paintStage(painter, QRect({}, size), state);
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
