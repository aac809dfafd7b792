#include "app/features/work_files.h"
#include "core/math/random.h"
#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/session/files/saved_work.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/session/text/text_file.h"

#include <QAction>
#include <QDropEvent>
#include <QJsonDocument>
#include <QLabel>
#include <QMimeData>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace motionlab {
namespace {

QString asFile(const Workspace& work) {
    return QString::fromUtf8(QJsonDocument(workToJson(work)).toJson());
}

QString contentsOf(const QString& path) {
    const Result<QString> text = readTextFile(path, largestSavedFile);
    return text ? *text : QString();
}

void setGravity(Player& player, double gravity) {
    player.edit([=](Activity& activity) { activity.adjust({"gravity", gravity}); });
}

} // namespace

class SavedWorkTest : public QObject {
    Q_OBJECT
private slots:
    void everyStepOfEveryLessonComesBackAndRunsOnTheSame() {
        Random random(3);
        test::FakeClock clock;
        for (const SharedLesson& lesson : builtInLessons()) {
            for (int step = 1; step <= lesson->stepCount(); ++step) {
                const QByteArray where =
                    QByteArray::fromStdString(lesson->id) + " step " + QByteArray::number(step);
                Player player(clock, *openStep(lesson, step));
                player.edit([&](Activity& activity) {
                    for (int frame = 0; frame < 6; ++frame)
                        activity.advance(
                            {{random.between(0, 200), random.between(0, 200)}, frame > 2, frame == 4});
                    activity.setText(activity.text() + "\nlet 半分 = ");
                    activity.seek(activity.run().frame() - 1);
                });
                player.changeView([](StepView& view) { view.drawing = {{{{0.1, 2}, {3, 4}}, Tint::Force}}; });
                const QString file = asFile(player.workspace());
                Result<Workspace> read = parseWork(file);
                QVERIFY2(read, where + (read ? QByteArray() : describe(read.problem()).toUtf8()));
                QVERIFY2(asFile(*read) == file, where);
                Activity& opened = currentStep(*read).activity;
                Activity kept = player.activity();
                QVERIFY2(opened.text() == kept.text() && opened.textProblem() &&
                             *opened.lines() == *kept.lines(),
                         where);
                for (int frame = 0; frame < 3; ++frame) {
                    QVERIFY2(opened.machine().snapshot() == kept.machine().snapshot(), where);
                    opened.advance({});
                    kept.advance({});
                }
            }
        }
    }

    // tests/data/version-1.motion must open in every later release.
    void aVersionOneFileOpens() {
        Result<Workspace> work = readWork(test::sourcePath("tests/data/version-1.motion"));
        QVERIFY(work);
        const StepState& state = currentStep(*work);
        QCOMPARE(state.activity.lesson().id, "gravity");
        QCOMPARE(state.activity.run().frame(), 10);
        // From y = 50 at rest with gravity 2: 50 + 2 * (0 + 1 + ... + 9).
        QVERIFY(state.activity.machine().get("y") == rule::Value(140.0));
        QCOMPARE(state.activity.run().firstFrame(), 0);
        QCOMPARE(state.view.plot.names, std::vector<std::string>{"y"});
        QCOMPARE(state.view.drawing.size(), 1U);
        const LessonState& editor = work->lessons.at("intersections");
        QCOMPARE(editor.steps.at(editor.step).activity.lines()->back().name, "=光, \"ray\"");
        QVERIFY(work->isDone(state.activity.lesson(), 1));
        QCOMPARE(*savedRule(contentsOf(test::sourcePath("tests/data/version-1.motion")), "unstick"),
                 "// my answer");
    }

    void aLessonOfOnesOwnTravelsInTheFile() {
        test::WindowFixture app(test::makeLesson("[step one]", "let x = 0;\nfunction frame() { x += 2; }"));
        app.runFrames(4);
        Result<Workspace> read = parseWork(asFile(app.player().workspace()));
        QVERIFY(read && currentStep(*read).activity.machine().get("x") == rule::Value(8.0));
    }

    void aBadFileChangesNothing_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const QString good = contentsOf(test::sourcePath("tests/data/version-1.motion"));
        QTest::newRow("cut off") << good.left(good.size() / 2) << "cut off";
        QTest::newRow("foreign") << R"({"name": "other"})"
                                 << "not a file of this kind";
        QTest::newRow("empty") << ""
                               << "not a file of this kind";
        QTest::newRow("newer") << QString(good).replace("\"version\": 1", "\"version\": 2") << "newer";
        QTest::newRow("damaged") << QString(good).replace("\"seed\"", "\"sead\"") << "“seed”";
    }

    void aBadFileChangesNothing() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const QTemporaryDir folder;
        QVERIFY(!writeFile(folder.filePath("bad.motion"), text.toUtf8()));
        test::WindowFixture app("spring");
        const QString before = asFile(app.player().workspace());
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(folder.filePath("bad.motion"))});
        QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window.get(), &enter);
        QCoreApplication::sendEvent(app.window.get(), &drop);
        const QString told = app.find<QLabel>("bannerText")->text();
        QVERIFY2(told.contains("bad.motion") && told.contains(expected), qUtf8Printable(told));
        QCOMPARE(asFile(app.player().workspace()), before);
    }

    void aFailedWriteSaysSoAndKeepsTheWork() {
        test::WindowFixture app("gravity");
        setGravity(app.player(), 2.5);
        const QTemporaryDir folder;
        QVERIFY(!app.window->findChild<WorkFiles*>()->save(folder.filePath("gone/work.motion")));
        QVERIFY(app.find<QLabel>("bannerText")->text().startsWith("Not saved"));
        QCOMPARE(app.number("gravity"), 2.5);
    }

#ifdef Q_OS_UNIX
    // A limit on file size fails a write partway, as a full disk does.
    void aWriteThatFailsPartwayKeepsTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("work.motion");
        QVERIFY(!writeFile(path, "old"));
        test::WindowFixture app("gravity");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const bool saved = app.window->findChild<WorkFiles*>()->save(path);
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(!saved);
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }
#endif

    void workComesBackAfterAKill() {
        const QTemporaryDir home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home.path());
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(QString::fromUtf8(MOTIONLAB_PROGRAM),
                      {test::sourcePath("tests/data/version-1.motion")});
        const QDir folder(home.filePath("motionlab/motionlab/autosave"));
        // One file is what the opened one took the place of.
        QTRY_COMPARE_WITH_TIMEOUT(QDir(folder.path()).entryList({"*.motion"}).size(), 2, 120'000);
        program.kill();
        program.waitForFinished();

        test::WindowFixture app("spring");
        app.window->findChild<WorkFiles*>()->startAutosave(folder.path());
        QCOMPARE(app.player().lesson().id, "gravity");
        QCOMPARE(app.number("y"), 140);
    }

    void twoWindowsKeepTheirOwnWork() {
        const QTemporaryDir folder;
        std::set<double> recovered;
        for (const bool secondSitting : {false, true}) {
            std::array<test::WindowFixture, 2> apps{test::WindowFixture("gravity"),
                                                    test::WindowFixture("gravity")};
            double gravity = 2;
            for (test::WindowFixture& app : apps) {
                app.window->findChild<WorkFiles*>()->startAutosave(folder.path());
                if (secondSitting)
                    recovered.insert(app.number("gravity"));
                else
                    setGravity(app.player(), gravity++);
            }
        }
        QCOMPARE(recovered, (std::set{2.0, 3.0}));
    }

    void startingAfreshLeavesNothingBehind() {
        const QTemporaryDir folder;
        {
            test::WindowFixture app("gravity");
            auto* files = app.window->findChild<WorkFiles*>();
            files->startAutosave(folder.path());
            QVERIFY(!files->open(test::sourcePath("tests/data/version-1.motion")));
            const QSignalSpy erased(files, &WorkFiles::erased);
            QTimer::singleShot(0, files,
                               [&] { QTest::mouseClick(app.find<QWidget>("erase"), Qt::LeftButton); });
            app.find<QAction>("startAfresh")->trigger();
            QCOMPARE(erased.size(), 1);
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList());
    }

    void aSavedAnswerIsMarked() {
        const QString file = test::sourcePath("tests/data/version-1.motion");
        QVERIFY(test::runProgram({"check", "unstick", file}).output.contains(",fail,"));
        QVERIFY(test::runProgram({"check", "add-gravity", file}).output.contains("holds no work on"));
    }

    void theCommandLineRunsASavedRule() {
        const test::ProgramRun run =
            test::runProgram({"trace", test::sourcePath("tests/data/version-1.motion"), "--frames", "10"});
        QVERIFY2(run.output.endsWith("10,140,20\n"), qPrintable(run.output + run.errors));
    }
};

MOTIONLAB_TEST(SavedWorkTest)

} // namespace motionlab

#include "saved_work_test.moc"
