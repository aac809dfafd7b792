#include "tests/support/test.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QDir>
#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace motionlab {

// Listens to the real program as a screen reader does, on a display and buses of its own.
class AnnouncementsTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 30'000;

    QTemporaryDir home_;
    QProcessEnvironment environment_;
    QProcess display_;
    QProcess session_;
    QProcess program_;
    QDBusConnection bus_{QString()};
    QStringList spoken_;
    QStringList focused_;
    int propertyChanges_ = 0;

    static QVariant call(const QDBusConnection& bus, const QString& service, const QString& path,
                         const QString& interface, const QString& method,
                         const QVariantList& arguments = {}) {
        QDBusMessage message = QDBusMessage::createMethodCall(service, path, interface, method);
        message.setArguments(arguments);
        const QDBusMessage reply = bus.call(message);
        return reply.type() == QDBusMessage::ReplyMessage ? reply.arguments().value(0, true) : QVariant();
    }

    QString start(QProcess& process, const QString& program, const QStringList& arguments) {
        process.setProcessEnvironment(environment_);
        process.start(program, arguments);
        process.waitForReadyRead(patience);
        return QString::fromUtf8(process.readLine()).trimmed();
    }

    void xdotool(const QStringList& arguments) {
        QProcess tool;
        start(tool, "xdotool", arguments);
        tool.waitForFinished(patience);
    }

    void open(const QStringList& arguments) {
        program_.setProcessEnvironment(environment_);
        program_.start(QString::fromUtf8(MOTIONLAB_PROGRAM), arguments + QStringList{"--lang", "en"});
        xdotool({"search", "--sync", "--onlyvisible", "--class", "motionlab", "windowfocus", "--sync"});
        // The bridge connects in its own time, and passes nothing on until it has.
        QVERIFY(QTest::qWaitFor(
            [this] {
                xdotool({"key", "ctrl+f", "F6"});
                return !focused_.isEmpty();
            },
            patience));
    }

    void openLesson(const QByteArray& description, const QByteArray& rule) {
        const QString folder = home_.filePath(QTest::currentTestFunction());
        QVERIFY(QDir().mkpath(folder));
        for (const auto& [name, text] :
             {std::pair("lesson.ini", description), std::pair("rule.js", rule),
              std::pair("en.md", QByteArray("# Test\n## only: Only\nWords.\n### try\nGo.\n"))}) {
            QFile file(folder + '/' + name);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) == text.size());
        }
        open({folder});
    }

    bool hears(const QString& words) {
        const bool heard = QTest::qWaitFor([&] { return spoken_.join('\n').contains(words); }, patience);
        if (!heard)
            qInfo() << "Heard only" << spoken_;
        return heard;
    }

public slots:
    // The two kinds of event that Orca speaks wherever the focus is, and the moves of the focus.
    void listen(const QDBusMessage& event) {
        const QVariantList details = event.arguments();
        const QString accessible = "org.a11y.atspi.Accessible";
        const auto name = [&] {
            return call(bus_, event.service(), event.path(), "org.freedesktop.DBus.Properties", "Get",
                        {accessible, "Name"})
                .value<QDBusVariant>()
                .variant()
                .toString();
        };
        if (event.member() == "PropertyChange")
            ++propertyChanges_;
        else if (event.member() == "Announcement")
            spoken_ << details.value(3).value<QDBusVariant>().variant().toString();
        else if (details.value(0) == "focused" && details.value(1) == 1)
            focused_ << name();
        else if (details.value(0) == "showing" && details.value(1) == 1 &&
                 call(bus_, event.service(), event.path(), accessible, "GetRoleName") == "notification")
            spoken_ << name();
    }

private slots:
    void initTestCase() {
        for (const char* tool : {"Xvfb", "xdotool", "dbus-run-session"}) {
            if (QStandardPaths::findExecutable(tool).isEmpty())
                QSKIP(qPrintable(QString("%1 is not installed.").arg(tool)));
        }
        if (QStandardPaths::locate(QStandardPaths::GenericDataLocation,
                                   "dbus-1/services/org.a11y.Bus.service")
                .isEmpty())
            QSKIP("at-spi2-core is not installed.");
        // Nothing of the user's own desktop is inherited.
        environment_.insert("PATH", qEnvironmentVariable("PATH"));
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR"})
            environment_.insert(name, home_.path());
        environment_.insert("LC_ALL", "C.UTF-8");
        environment_.insert("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        const QString number =
            start(display_, "Xvfb",
                  {"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1400x900x24"});
        QVERIFY2(!number.isEmpty(), display_.readAllStandardError());
        environment_.insert("DISPLAY", ':' + number);
        const QString address =
            start(session_, "dbus-run-session", {"--", "sh", "-c", "echo $DBUS_SESSION_BUS_ADDRESS; cat"});
        QVERIFY2(!address.isEmpty(), session_.readAllStandardError());
        environment_.insert("DBUS_SESSION_BUS_ADDRESS", address);

        const QVariant own = call(QDBusConnection::connectToBus(address, "session"), "org.a11y.Bus",
                                  "/org/a11y/bus", "org.a11y.Bus", "GetAddress");
        QVERIFY(own.isValid());
        bus_ = QDBusConnection::connectToBus(own.toString(), "accessibility");
        for (const char* signal : {"StateChanged", "Announcement", "PropertyChange"})
            QVERIFY(bus_.connect({}, {}, "org.a11y.atspi.Event.Object", signal, this,
                                 SLOT(listen(QDBusMessage))));
        for (const char* event : {"object:state-changed", "object:announcement", "object:property-change"})
            QVERIFY(call(bus_, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                         "org.a11y.atspi.Registry", "RegisterEvent", {event})
                        .isValid());
    }

    void cleanup() {
        program_.kill();
        program_.waitForFinished();
        QDir(home_.filePath(".local")).removeRecursively();
        QCoreApplication::processEvents();
        spoken_.clear();
        focused_.clear();
    }

    void cleanupTestCase() {
        for (const char* name : {"accessibility", "session"})
            QDBusConnection::disconnectFromBus(name);
        session_.closeWriteChannel();
        session_.waitForFinished();
        display_.terminate();
        display_.waitForFinished();
    }

    void aHandleItsValueAndAGoalAreSpoken() {
        openLesson(
            "[handle spot]\nat = vec(x, 100)\nset = x pointer.x\nsnap = 50\n[step only]\ngoal = x == 200\n",
            "const x = 100;\n");
        xdotool({"key", "Right"});
        QTRY_VERIFY_WITH_TIMEOUT(focused_.contains("spot"), patience);
        xdotool({"key", "Right"});
        QVERIFY(hears("x = 200"));
        QVERIFY(hears("You did it"));
    }

    void aRunDoesNotFloodTheScreenReader() {
        openLesson("[step only]\nstart = paused\ngoal = x == 60\n",
                   "let x = 0;\nfunction frame() {\n  x += 1;\n}\n");
        propertyChanges_ = 0;
        xdotool({"key", "space"});
        QVERIFY(hears("You did it"));
        QVERIFY2(propertyChanges_ < 60, qPrintable(QString::number(propertyChanges_)));
    }

    void aFaultInTheRuleIsSpoken() {
        openLesson("[step only]\nstart = paused\n",
                   "let x = 0;\nfunction frame() {\n  while (true) x = 1;\n}\n");
        xdotool({"key", "space"});
        QVERIFY(hears("Line 3"));
    }

    void anExercisesResultIsSpoken() {
        open({"--lesson", "add-gravity"});
        xdotool({"key", "ctrl+Return"});
        QVERIFY(hears("Fail"));
    }

    void aVerdictOnLinesAndAMessageAreSpoken() {
        open({"--lesson", "intersections"});
        xdotool({"key", "ctrl+v"});
        QVERIFY(hears("no table to paste"));
        xdotool({"key", "bracketright", "Delete", "bracketright", "ctrl+d"});
        QVERIFY(hears("parallel"));
    }
};

MOTIONLAB_TEST(AnnouncementsTest)

} // namespace motionlab

#include "announcements_test.moc"
