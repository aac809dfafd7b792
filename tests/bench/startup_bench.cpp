#include "tests/bench/comparison.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>

namespace motionlab::bench {
namespace {

// As a first start, and on the real display if there is one.
QProcessEnvironment probedEnvironment(const QTemporaryDir& home) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (environment.contains("DISPLAY") || environment.contains("WAYLAND_DISPLAY"))
        environment.remove("QT_QPA_PLATFORM");
    environment.insert("XDG_CONFIG_HOME", home.path());
    environment.insert("XDG_DATA_HOME", home.path());
    environment.insert("QT_PLUGIN_PATH", QString::fromUtf8(MOTIONLAB_PROBE_PLUGINS));
    environment.insert("QT_QPA_GENERIC_PLUGINS", "probe");
    return environment;
}

// 0 on a system without /proc.
double residentMebibytes(const QProcess& process) {
    QFile status(QString("/proc/%1/status").arg(process.processId()));
    if (!status.open(QIODevice::ReadOnly))
        return 0;
    return QRegularExpression(R"(VmRSS:\s*(\d+))")
               .match(QString::fromLatin1(status.readAll()))
               .captured(1)
               .toDouble() /
           1024;
}

void startWindow(benchmark::State& state, const char* program) {
    for ([[maybe_unused]] auto iteration : state) {
        const QTemporaryDir home;
        QProcess process;
        process.setProcessEnvironment(probedEnvironment(home));
        QElapsedTimer clock;
        clock.start();
        process.start(QString::fromUtf8(program), {});
        if (!process.waitForReadyRead()) {
            state.SkipWithError("No window appeared.");
            break;
        }
        state.counters["wall ms"] = static_cast<double>(clock.nsecsElapsed()) / 1e6;
        state.counters["CPU ms"] = process.readLine().trimmed().toDouble() * 1000;
        QThread::sleep(1);
        state.counters["MiB"] = residentMebibytes(process);
        process.kill();
        process.waitForFinished();
    }
}

void ourWindow(benchmark::State& state) {
    startWindow(state, MOTIONLAB_PROGRAM);
}

void emptyWindow(benchmark::State& state) {
    startWindow(state, MOTIONLAB_EMPTY_WINDOW);
}

BENCHMARK(ourWindow)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(emptyWindow)->Iterations(1)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool startupRows =
    compare({"start to a visible window", "ourWindow", "emptyWindow", 3, Goal::WithinTimes, "wall ms"}) &&
    compare({"idle memory", "ourWindow", "emptyWindow", 2, Goal::WithinTimes, "MiB"});

} // namespace
} // namespace motionlab::bench
