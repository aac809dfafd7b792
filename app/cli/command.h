#pragma once

#include "core/text/problem.h"

#include <QByteArray>
#include <QCommandLineParser>

namespace motionlab {

enum class ExitStatus { Done = 0, NotPassed = 1, BadInput = 2 };

// One subcommand. The dispatcher handles --help, --version, --lang and unknown options.
struct Command {
    QString name;
    // What follows the name in the usage line: "FILE [--pairs]".
    QString arguments;
    QString summary;
    QList<QCommandLineOption> options;
    int leastArguments = 0;
    int mostArguments = 0;
    // Whether it needs fonts and widgets, which then work off screen.
    bool paints = false;
    // The parser's positional arguments are those after the name.
    ExitStatus (*run)(const QCommandLineParser& call) = nullptr;
};

// Each is in the file of its name. The first has no subcommand: it opens the window.
Command launchCommand();
Command listCommand();
Command traceCommand();
Command renderCommand();
Command intersectCommand();
Command checkCommand();
Command marksCommand();
Command worksheetCommand();
Command verifyCommand();
Command linkCommand();
Command exportCommand();

void printOutput(const QByteArray& bytes);
void printWarning(const QString& text);
// For what is valid, but may not be meant.
void printNote(const Problem& note);
// To standard error, as it is.
void printAside(const std::string& bytes);
// For a command that `paints` only sometimes: starts Qt's fonts, off screen.
void needFonts();
// Shows how far a long command has come, from 0 to 1, if standard error is a terminal. Other output wipes it.
void showProgress(double share);
void wipeProgress();

// Prints the one message of a failed call.
ExitStatus fail(const QString& text);
ExitStatus fail(const Problem& problem);

} // namespace motionlab
