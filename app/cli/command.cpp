#include "app/cli/command.h"

#include "ui/session/text/language.h"

#include <cstdio>

namespace motionlab {

void printOutput(const QByteArray& bytes) {
    std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
}

void printWarning(const QString& text) {
    std::fflush(stdout);
    std::fputs((text + '\n').toUtf8().constData(), stderr);
}

ExitStatus fail(const QString& text) {
    printWarning(text);
    return ExitStatus::BadInput;
}

ExitStatus fail(const Problem& problem) {
    return fail(describe(problem));
}

} // namespace motionlab
