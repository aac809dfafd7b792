#include "app/features/work_files.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QMenu>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace motionlab::test {
namespace {

void setGravity(const WindowFixture& app, double gravity) {
    app.player().edit([=](Activity& activity) { activity.adjust({"gravity", gravity}); });
}

QList<QAction*> earlierWork(const WindowFixture& app) {
    auto* menu = app.find<QMenu>("recovered");
    emit menu->aboutToShow();
    return menu->actions();
}

QString example() {
    return sourcePath("tests/data/version-1.motion");
}

} // namespace

class AutosaveTest : public QObject {
    Q_OBJECT

private slots:
    void workComesBackAfterAKill() {
        const QTemporaryDir home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home.path());
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(QString::fromUtf8(MOTIONLAB_PROGRAM), {example()});
        const QString folder = home.filePath("motionlab/motionlab/autosave");
        // One file is what the opened one took the place of.
        QTRY_COMPARE_WITH_TIMEOUT(QDir(folder).entryList({"*.motion"}).size(), 2, 120'000);
        program.kill();
        program.waitForFinished();

        const WindowFixture app("spring");
        app.window->files().startAutosave(folder);
        QCOMPARE(app.player().lesson().id, "gravity");
        QCOMPARE(app.number("y"), 140);
    }

    void twoWindowsKeepTheirOwnWork() {
        const QTemporaryDir folder;
        std::set<double> recovered;
        for (const bool secondSitting : {false, true}) {
            const std::array apps{WindowFixture("gravity"), WindowFixture("gravity")};
            double gravity = 2;
            for (const WindowFixture& app : apps) {
                app.window->files().startAutosave(folder.path());
                if (secondSitting)
                    recovered.insert(app.number("gravity"));
                else
                    setGravity(app, gravity++);
            }
        }
        QCOMPARE(recovered, (std::set{2.0, 3.0}));
    }

    void startingAfreshLeavesNothingBehind_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another computer's")
            << QByteArray("1\nmotionlab\nroom-2-seat-14\n0123456789abcdef\n\n");
        QTest::newRow("a number that is in use again")
            << QByteArray::number(QCoreApplication::applicationPid()) + "\ntest_files\n\n";
    }

    void startingAfreshLeavesNothingBehind() {
        QFETCH(QByteArray, lock);
        const QTemporaryDir folder;
        for (const QString name : {"a.motion", "b.motion"}) {
            QVERIFY(QFile::copy(example(), folder.filePath(name)) &&
                    QFile::copy(example(), folder.filePath(name + ".Xy12Zw")));
            QVERIFY(!writeFile(folder.filePath(name + ".lock"), lock));
        }
        {
            const WindowFixture app("spring");
            app.window->files().startAutosave(folder.path());
            QCOMPARE(app.number("y"), 140);
            const QSignalSpy erased(&app.window->files(), &WorkFiles::erased);
            app.find<QAction>("startAfresh")->trigger();
            app.click("erase");
            QCOMPARE(erased.size(), 1);
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList());
    }

    void aDamagedAutosaveCostsOnlyItsBadPart() {
        const QTemporaryDir folder;
        const QByteArray damaged = contentsOf(example()).replace("\"unstick\"", "\"unstuck\"");
        QVERIFY(!writeFile(folder.filePath("a.motion"), damaged));
        {
            const WindowFixture app("spring");
            app.window->files().startAutosave(folder.path());
            QCOMPARE(app.number("y"), 140);
            QVERIFY(told(app).contains("unstuck"));
        }
        QCOMPARE(contentsOf(folder.filePath("a.motion")), damaged);
    }

    void ownWorkOutlastsLookingThroughManyFiles() {
        const QTemporaryDir folder;
        const WindowFixture app("gravity");
        app.window->files().startAutosave(folder.path());
        setGravity(app, 2.5);
        for (int i = 0; i < 120; ++i)
            QVERIFY(!app.window->files().open(example()));
        earlierWork(app).constFirst()->trigger();
        QCOMPARE(app.number("gravity"), 2.5);
    }

    void workOnAStepThatIsGoneCanBeRecovered() {
        const QTemporaryDir folder;
        const WindowFixture app(makeLesson("[step old]", "let x = 1;"));
        app.window->files().startAutosave(folder.path());
        app.player().edit([](Activity& activity) { activity.setText("let x = 5;"); });
        app.window->openLesson(makeLesson("[step renamed]", "let x = 1;"));
        settle();
        QVERIFY(told(app).contains("Recover"));
        QCOMPARE(app.number("x"), 1);
        earlierWork(app).constFirst()->trigger();
        QCOMPARE(app.number("x"), 5);
    }

#ifdef Q_OS_UNIX
    // A limit on file size fails a write partway, as a full disk does.
    void aFullDiskIsNamedAndLosesNothing() {
        const QTemporaryDir folder;
        const QTemporaryDir shelf;
        const QString path = folder.filePath("work.motion");
        const WindowFixture app("gravity");
        app.window->files().startAutosave(shelf.path());
        chooseFile(app, "save", path);
        const QByteArray saved = contentsOf(path);
        setGravity(app, 2.5);

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{200, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const bool heard = QTest::qWaitFor([&] { return told(app).contains("automatically"); }, 60'000);
        const QString ofAutosave = told(app);
        app.click("next");
        const bool heardAgain = QTest::qWaitFor([&] { return told(app).contains("automatically"); }, 60'000);
        app.click("back");
        app.find<QAction>("save")->trigger();
        const QString ofSave = told(app);
        const std::optional<Problem> notOpened = app.window->files().open(example());
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY2(heard && heardAgain && ofAutosave.contains("The disk is full") &&
                     !ofAutosave.contains(shelf.path()),
                 qPrintable(ofAutosave));
        QVERIFY2(ofSave.startsWith("Not saved") && ofSave.contains("The disk is full"), qPrintable(ofSave));
        QCOMPARE(contentsOf(path), saved);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
        QVERIFY(!notOpened);
        earlierWork(app).constFirst()->trigger();
        QCOMPARE(app.number("gravity"), 2.5);
    }
#endif
};

MOTIONLAB_TEST(AutosaveTest)

} // namespace motionlab::test

#include "autosave_test.moc"
