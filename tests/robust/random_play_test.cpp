#include "tests/robust/random_user.h"
#include "tests/support/test.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/files/saved_work.h"
#include "ui/session/text/language.h"

#include <QApplication>
#include <QJsonDocument>
#include <QMutex>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace motionlab::test {
namespace {

QMutex warningsLock;
QStringList heardWarnings;

void hearWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    if (type == QtFatalMsg || type == QtInfoMsg)
        fprintf(stderr, "%s\n", qUtf8Printable(text));
    const QMutexLocker lock(&warningsLock);
    // The offscreen platform cannot raise a window or grab the keyboard.
    if (type != QtInfoMsg && !text.startsWith("This plugin does not support"))
        heardWarnings += text;
}

QString takeWarnings() {
    const QMutexLocker lock(&warningsLock);
    return std::exchange(heardWarnings, {}).join('\n');
}

int fromEnvironment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

// Why the work would not come back from a saved file as it is, or nothing.
QString lossInSaving(const Player& player) {
    Result<Workspace> work =
        parseWork(QString::fromUtf8(QJsonDocument(workToJson(player.workspace())).toJson()));
    if (!work)
        return describe(work.problem());
    const Activity& saved = currentStep(*work).activity;
    const Activity& shown = player.activity();
    const bool same = saved.text() == shown.text() && *saved.lines() == *shown.lines() &&
                      saved.machine().snapshot() == shown.machine().snapshot();
    return same ? QString() : "The saved work differs from what is shown.";
}

} // namespace

class RandomPlayTest : public QObject {
    Q_OBJECT

private slots:
    // docs/limits.md tells how to play other seeds, and for longer.
    void thousandsOfRandomMovesBreakNothing() {
        const int seed = fromEnvironment("MOTIONLAB_PLAY_SEED", 1);
        const int moves = fromEnvironment("MOTIONLAB_PLAY_MOVES", 2000);
        const bool logs = qEnvironmentVariableIsSet("MOTIONLAB_PLAY_LOG");

        // File dialogs start in the home folder or the current one.
        const QTemporaryDir folder;
        const auto restore = qScopeGuard([current = QDir::currentPath(), home = qgetenv("HOME"),
                                          handler = qInstallMessageHandler(hearWarning)] {
            QDir::setCurrent(current);
            qputenv("HOME", home);
            qInstallMessageHandler(handler);
        });
        QVERIFY(QDir::setCurrent(folder.path()));
        qputenv("HOME", QFile::encodeName(folder.path()));

        WindowFixture fixture("gravity", 1, {1024, 700});
        RandomUser user(fixture, static_cast<quint32>(seed));
        for (int move = 1; move <= moves; ++move) {
            const QString done = QString("Seed %1, move %2, in %3/%4: ")
                                     .arg(seed)
                                     .arg(move)
                                     .arg(toQString(fixture.player().lesson().id))
                                     .arg(fixture.player().activity().stepNumber());
            const QString report = done + user.move();
            if (logs)
                qInfo("%s", qUtf8Printable(report.simplified()));
            const QString trouble = takeWarnings() + (move % 500 == 0 ? lossInSaving(fixture.player()) : "");
            QVERIFY2(trouble.isEmpty(), qUtf8Printable(report + '\n' + trouble));
        }
        // It got around, and no key or click left it stuck in one place.
        QVERIFY(std::ssize(fixture.player().workspace().lessons) > std::min(moves / 200, 10));
        fixture.window.reset();
        settle();
        QCOMPARE(takeWarnings(), QString());
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    // Qt restyles from a list of all widgets that it made beforehand, and crashes on one that has gone.
    void noWidgetIsDeletedWhileQtRestyles() {
        int deletedInRestyling = 0;
        int deletedLater = 0;
        QObject listener;
        const WindowFixture fixture("wall-bounce", 1, {2000, 1000});
        for (QWidget* widget : fixture.window->findChildren<QWidget*>()) {
            connect(widget, &QObject::destroyed, &listener,
                    [&] { ++(qApp->styleSheet().isEmpty() ? deletedInRestyling : deletedLater); });
        }
        setTheme({ThemeKind::Light, 2});
        settle();
        QCOMPARE(deletedInRestyling, 0);
        QVERIFY(deletedLater > 0);
    }
};

MOTIONLAB_TEST(RandomPlayTest)

} // namespace motionlab::test

#include "random_play_test.moc"
