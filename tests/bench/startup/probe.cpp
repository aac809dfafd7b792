#include <QCoreApplication>
#include <QEvent>
#include <QGenericPlugin>
#include <QTimer>

#include <cstdio>
#include <ctime>

// A plugin that Qt loads into any program, so that the real one is measured with no code of its own for it.
namespace motionlab::bench {

// Prints the CPU time used, in seconds, once the main window has been painted and put on the screen.
class FirstPaintProbe : public QObject {
public:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint && watched->inherits("QMainWindow")) {
            QCoreApplication::instance()->removeEventFilter(this);
            QTimer::singleShot(0, this, [] {
                std::printf("%f\n", static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
                std::fflush(stdout);
            });
        }
        return false;
    }
};

class ProbePlugin : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "probe.json")
public:
    QObject* create(const QString& /*name*/, const QString& /*specification*/) override {
        auto* probe = new FirstPaintProbe;
        QCoreApplication::instance()->installEventFilter(probe);
        return probe;
    }
};

} // namespace motionlab::bench

#include "probe.moc"
