#include "tests/support/test.h"

#include <QApplication>
#include <QFileInfo>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

#include <map>

namespace motionlab::test {
namespace {

std::map<QString, Factory>& registeredTests() {
    static std::map<QString, Factory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, Factory factory) {
    return registeredTests().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), factory).second;
}

QString sourcePath(const QString& relative) {
    return QString::fromUtf8(MOTIONLAB_SOURCE_DIR "/") + relative;
}

ProgramRun runProgram(const QStringList& arguments, const QByteArray& input) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QString::fromUtf8(MOTIONLAB_PROGRAM), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace motionlab::test

int main(int argc, char** argv) {
    // Tests need no display, and never touch the user's own settings or saved work.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("motionlab");
    QApplication::setApplicationName("motionlab-test");

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int failures = 0;
    bool found = false;
    for (const auto& [name, factory] : motionlab::test::registeredTests()) {
        if (wanted.isEmpty() || name == wanted) {
            found = true;
            failures += QTest::qExec(factory().get(), arguments);
        }
    }
    if (!found)
        qCritical("No test is called %s.", qPrintable(wanted));
    return found && failures == 0 ? 0 : 1;
}
