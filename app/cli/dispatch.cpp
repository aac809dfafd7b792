#include "app/cli/dispatch.h"

#include "app/cli/command.h"
#include "app/features/appearance.h"
#include "core/lesson/sections.h"
#include "core/text/strings.h"
#include "ui/session/jobs/job.h"
#include "ui/session/player/library.h"

#include <QApplication>
#include <QFileInfo>
#include <QLibrary>
#include <QScopeGuard>
#include <QStringDecoder>

#include <algorithm>
#include <cstdio>

namespace motionlab {
namespace {

// The window's comes first.
std::vector<Command> allCommands() {
    return {launchCommand(),    listCommand(),  traceCommand(), renderCommand(),
            intersectCommand(), checkCommand(), marksCommand(), worksheetCommand(),
            verifyCommand(),    linkCommand(),  exportCommand()};
}

std::unique_ptr<QCoreApplication> application;
// The arguments are ours alone, so Qt's widgets get only the program's name.
int nameOnly = 1;
char** programArguments = nullptr;

// Where no display answers, Qt prints a page about plugins and aborts.
std::unique_ptr<QApplication> startOnDisplay(const QString& noDisplay) {
    static QString sentence;
    sentence = noDisplay;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString&) {
            if (type == QtFatalMsg)
                std::_Exit(static_cast<int>(fail(sentence)));
        });
    auto started = std::make_unique<QApplication>(nameOnly, programArguments);
    qInstallMessageHandler(usual);
    return started;
}

class Dispatcher {
    Q_DECLARE_TR_FUNCTIONS(Dispatcher)

public:
    // Returns a status if there is nothing left to run.
    std::optional<ExitStatus> read(QStringList arguments) {
        setLanguage(systemLanguage());
        const qsizetype word = scanToCommand(arguments);
        if (!languageCode_.isNull() && !languageFromCode(languageCode_))
            return fail(tr("--lang needs en or ja, not “%1”.").arg(languageCode_));
        setLanguage(languageFromCode(languageCode_).value_or(language()));

        const std::vector<Command> commands = allCommands();
        const auto named = std::ranges::find(commands, arguments.value(word), &Command::name);
        command_ = named == commands.end() ? commands.front() : *named;
        if (!opensWindow())
            arguments.removeAt(word);
        else if (const auto meant = commandMeantBy(arguments.value(word), commands))
            return fail(tr("There is no command or file “%1”. Did you mean “%2”?")
                            .arg(arguments[word], toQString(*meant)));
        else if (languageCode_.isNull())
            setLanguage(preferredLanguage());
        return parse(arguments, commands);
    }

    [[nodiscard]] bool opensWindow() const { return command_.name.isEmpty(); }
    [[nodiscard]] bool paints() const { return command_.paints; }
    [[nodiscard]] ExitStatus run() const { return command_.run(parser_); }

    static QString noDisplay() {
        return tr(
            "Motion Lab cannot open its window because there is no display; “motionlab --help” lists what works without one.");
    }

private:
    // Notes --lang, and returns the place of the first argument that is neither an option nor its value.
    qsizetype scanToCommand(const QStringList& arguments) {
        qsizetype word = arguments.size();
        for (qsizetype i = 1; i < arguments.size() && arguments[i] != "--"; ++i) {
            if (arguments[i].startsWith("--lang="))
                languageCode_ = arguments[i].section('=', 1);
            else if (arguments[i] == "--lang")
                languageCode_ = arguments.value(++i, "");
            else if (arguments[i] == "--lesson" || arguments[i] == "--step")
                ++i;
            else if (!arguments[i].startsWith('-'))
                word = std::min(word, i);
        }
        return word;
    }

    static std::optional<std::string> commandMeantBy(const QString& word,
                                                     const std::vector<Command>& commands) {
        std::vector<std::string> names;
        for (auto command = commands.begin() + 1; command != commands.end(); ++command)
            names.push_back(command->name.toStdString());
        return QFileInfo::exists(word) ? std::nullopt : nearestName(word.toStdString(), names);
    }

    std::optional<ExitStatus> parse(const QStringList& arguments, const std::vector<Command>& commands) {
        command_.options += {QCommandLineOption("lang", tr("The language: en or ja."), "CODE"),
                             QCommandLineOption({"h", "help"}, tr("Show this help.")),
                             QCommandLineOption("version", tr("Show the version."))};
        parser_.addOptions(command_.options);
        const bool understood = parser_.parse(arguments);
        if (parser_.isSet("help") || parser_.isSet("version")) {
            printOutput(
                (parser_.isSet("help") ? help(commands) : "Motion Lab " MOTIONLAB_VERSION "\n").toUtf8());
            return ExitStatus::Done;
        }
        if (!parser_.unknownOptionNames().isEmpty()) {
            std::vector<std::string> known;
            for (const QCommandLineOption& option : std::as_const(command_.options))
                known.push_back("--" + option.names().constLast().toStdString());
            const std::string unknown = parser_.unknownOptionNames().constFirst().toStdString();
            return fail(unknownWord((unknown.size() > 1 ? "--" : "-") + unknown, known, 0));
        }
        if (!understood)
            return fail(parser_.errorText());
        if (parser_.optionNames().contains("encoding") &&
            !QStringDecoder(parser_.value("encoding").toLatin1().constData()).isValid())
            return fail(tr("--encoding needs a name such as UTF-8, Shift_JIS or Windows-1252, not “%1”.")
                            .arg(parser_.value("encoding")));
        const QStringList given = parser_.positionalArguments();
        if (given.size() < command_.leastArguments)
            return fail(tr("Something is missing. Usage: %1").arg(usage(command_)));
        if (given.size() > command_.mostArguments)
            return fail(tr("“%1” is one argument too many. Usage: %2")
                            .arg(given[command_.mostArguments], usage(command_)));
        return std::nullopt;
    }

    static QString usage(const Command& command) {
        return ("motionlab " + command.name + ' ' + command.arguments).simplified();
    }

    [[nodiscard]] QString help(const std::vector<Command>& commands) const {
        QString text;
        for (const Command& command : commands) {
            if (opensWindow() || command.name == command_.name)
                text += usage(command) + "\n    " + command.summary + '\n';
        }
        text +=
            '\n' +
            tr("LESSON is an id from “motionlab list”, a lesson's folder or a saved file. SKETCH is a .pde or .js file, or a folder of them. A FILE of “-” is standard input.") +
            "\n\n";
        for (const QCommandLineOption& option : command_.options) {
            const QStringList names = option.names();
            const QString form = (names.size() > 1 ? '-' + names.first() + ", --" : "--") + names.last() +
                                 ' ' + option.valueName();
            text += "  " + form.leftJustified(20) + option.description() + '\n';
        }
        return text;
    }

    QString languageCode_;
    Command command_;
    QCommandLineParser parser_;
};

// `meanwhile` is called just before Qt connects to the display.
void startWidgets(bool offScreen, const std::function<void()>& meanwhile) {
    const QString noDisplay = Dispatcher::noDisplay();
    const Language chosen = language();
    setLanguage(Language::English);
    application.reset();
    if (offScreen)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    meanwhile();
    application = startOnDisplay(noDisplay);
    QGuiApplication::setApplicationDisplayName("Motion Lab");
    QGuiApplication::setDesktopFileName("motionlab");
    setLanguage(chosen);
}

} // namespace

void needFonts() {
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        startWidgets(true, [] {});
}

int dispatch(int argc, char** argv) {
    QCoreApplication::setOrganizationName("motionlab");
    QCoreApplication::setApplicationName("motionlab");
    QCoreApplication::setApplicationVersion(MOTIONLAB_VERSION);
    programArguments = argv;
    application = std::make_unique<QCoreApplication>(argc, argv);
    const auto ending = qScopeGuard([] { application.reset(); });
    Dispatcher dispatcher;
    if (const std::optional<ExitStatus> status = dispatcher.read(QCoreApplication::arguments()))
        return static_cast<int>(*status);

    std::optional<Job> readingAhead;
    // Where Qt uses fontconfig, it waits a tenth of the start for that to read its settings. Now they are
    // read, with the course's contents, while Qt connects to the display.
    const auto readAhead = [&] {
        readingAhead.emplace([] {
            if (const QFunctionPointer startFontconfig = QLibrary::resolve("fontconfig", 1, "FcInit"))
                startFontconfig();
            courseContents();
            return Job::Step();
        });
    };
    if (dispatcher.opensWindow() || dispatcher.paints())
        startWidgets(dispatcher.paints(), readAhead);
    ExitStatus status = dispatcher.run();
    wipeProgress();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        status = fail(
            QCoreApplication::translate("Dispatcher", "The output could not be written. Is the disk full?"));
    return static_cast<int>(status);
}

} // namespace motionlab
