#include "app/cli/command.h"

#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>

#include <utility>
#endif

namespace motionlab {
namespace {

bool progressIsShown = false;

} // namespace

void showProgress(double share) {
    static const bool isTerminal = isatty(fileno(stderr)) != 0;
    // A command that is soon over shows nothing.
    static QDeadlineTimer next(500);
    if (!isTerminal || !next.hasExpired())
        return;
    next.setRemainingTime(100);
    std::fflush(stdout);
    const QByteArray bar = QByteArray(qRound(share * 30), '#').leftJustified(30, '.');
    std::fprintf(stderr, "\r[%s] %3d%%", bar.constData(), static_cast<int>(share * 100));
    progressIsShown = true;
}

void wipeProgress() {
    if (std::exchange(progressIsShown, false))
        std::fprintf(stderr, "\r%37s\r", "");
}

void printOutput(const QByteArray& bytes) {
    static const bool isTerminal = isatty(fileno(stdout)) != 0;
    if (isTerminal)
        wipeProgress();
    std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
}

void printWarning(const QString& text) {
    printAside((text + '\n').toStdString());
}

void printNote(const Problem& note) {
    printWarning(describe(
        problemFromText(QCoreApplication::translate("Command", "Note: %1").arg(translated(note.message)),
                        note.place, toQString(note.file))));
}

void printAside(const std::string& bytes) {
    wipeProgress();
    std::fflush(stdout);
    std::fwrite(bytes.data(), 1, bytes.size(), stderr);
}

ExitStatus fail(const QString& text) {
    printWarning(text);
    return ExitStatus::BadInput;
}

ExitStatus fail(const Problem& problem) {
    return fail(describe(problem));
}

} // namespace motionlab
