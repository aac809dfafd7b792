#include "app/features/work_files.h"
#include "core/math/random.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/session/files/migration.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/lines/line_tools.h"

#include <QAbstractButton>
#include <QAction>
#include <QDropEvent>
#include <QJsonDocument>
#include <QMessageBox>
#include <QTemporaryDir>

namespace motionlab::test {
namespace {

// "/lessons/0/id" and so on, for every value at every depth.
QStringList pathsIn(const QJsonValue& json, const QString& here = {}) {
    QStringList paths = here.isEmpty() ? QStringList() : QStringList(here);
    for (const QString& key : json.toObject().keys())
        paths += pathsIn(json[key], here + '/' + key);
    for (int i = 0; i < json.toArray().size(); ++i)
        paths += pathsIn(json[i], here + '/' + QString::number(i));
    return paths;
}

// With a value that fits nowhere at that path.
QJsonValue spoiled(const QJsonValue& json, const QStringList& path) {
    if (path.isEmpty())
        return -0.5;
    if (json.isArray()) {
        QJsonArray array = json.toArray();
        array[path[0].toInt()] = spoiled(json[path[0].toInt()], path.mid(1));
        return array;
    }
    QJsonObject object = json.toObject();
    object[path[0]] = spoiled(json[path[0]], path.mid(1));
    return object;
}

} // namespace

class SavedWorkTest : public QObject {
    Q_OBJECT
private slots:
    void everyStepOfEveryLessonComesBackAndRunsOnTheSame() {
        Random random(3);
        FakeClock clock;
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
                const QByteArray file = fileOf(player.workspace());
                Result<Workspace> read = wholeWorkIn(file);
                QVERIFY2(read, where + (read ? QByteArray() : describe(read.problem()).toUtf8()));
                QVERIFY2(fileOf(*read) == file, where);
                Activity& opened = read->currentStep().activity;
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
        Result<Workspace> work = wholeWorkIn(contentsOf(sourcePath("tests/data/version-1.motion")));
        QVERIFY(work);
        const StepState& state = work->currentStep();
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
        QCOMPARE(work->lessons.at("unstick").steps.at(1).activity.text(), "// my answer");
    }

    // So must tests/data/version-2.motion.
    void aVersionTwoFileOpens() {
        Result<Workspace> work = wholeWorkIn(contentsOf(sourcePath("tests/data/version-2.motion")));
        QVERIFY(work);
        QVERIFY(work->currentStep().activity.machine().get("y") == rule::Value(140.0));
        QCOMPARE(work->currentStep().view.drawing.front().points.size(), 2U);
        const LessonState& editor = work->lessons.at("intersections");
        QCOMPARE(editor.steps.at(editor.step).activity.lines()->back().name, "=光, \"ray\"");
        QCOMPARE(work->lessons.at("spring").step, 2);
    }

    void whatWasOnlyLookedAtIsNotStored() {
        FakeClock clock;
        Player player(clock, *openStep(builtInLessons().front(), 1));
        for (const SharedLesson& lesson : builtInLessons()) {
            for (int step = 1; step <= lesson->stepCount(); ++step) {
                QVERIFY(!player.open(lesson, step));
                player.stepFrame();
            }
        }
        const QByteArray file = fileOf(player.workspace());
        QVERIFY(!file.contains("\"rule\"") && !file.contains("\"lines\""));
        // The moment on show.
        QCOMPARE(file.count("\"run\":"), 1);
    }

    void aCorrectionReachesWhatWasNotChanged() {
        WindowFixture app(makeLesson("[step seen]\n[step typed]\n[step drawn]", "let x = 111;"), 2);
        app.player().edit([](Activity& activity) { activity.setText("let x = 5;"); });
        app.window->openLesson(app.player().activity().sharedLesson(), 3);
        app.player().changeView([](StepView& view) { view.drawing = {{{{1, 2}, {3, 4}}}}; });
        app.window->openLesson(app.player().activity().sharedLesson(), 1);
        // The lesson's own file is all that is corrected, and not the saved values.
        Result<Workspace> work =
            wholeWorkIn(fileOf(app.player().workspace()).replace("let x = 111;", "let x = 222;"));
        QVERIFY(work);
        const std::map<int, StepState>& steps = work->lessons.at("test").steps;
        for (const auto& [step, x] : {std::pair(1, 222.0), {2, 5.0}, {3, 222.0}})
            QVERIFY(steps.at(step).activity.machine().get("x") == rule::Value(x));
        QCOMPARE(steps.at(3).view.drawing.size(), 1U);
    }

    // The rules and lines in this file are as the release of version 1 gave them, whatever they are now.
    void untouchedRulesOfVersionOneAreDropped() {
        QByteArray file = contentsOf(sourcePath("tests/data/version-1-untouched.motion"));
        const auto migrated = [&] {
            return QJsonDocument(migratedWork(QJsonDocument::fromJson(file).object())).toJson();
        };
        QVERIFY(file.contains("\"rule\"") && file.contains("\"lines\""));
        QVERIFY(!migrated().contains("\"rule\"") && !migrated().contains("\"lines\""));
        Result<Workspace> work = wholeWorkIn(file);
        QVERIFY(work);
        QCOMPARE(work->currentStep().activity.text(), work->currentStep().activity.originalText());
        file.replace("y += vy;", "y += vy; ");
        QVERIFY(migrated().contains("y += vy; "));
    }

    void aBadPartCostsOnlyItself() {
        const QJsonObject good =
            QJsonDocument::fromJson(contentsOf(sourcePath("tests/data/version-1.motion"))).object();
        const QStringList paths = pathsIn(good);
        QVERIFY(paths.size() > 100);
        for (const QString& path : paths) {
            if (path == "/format" || path == "/version" || path == "/lessons")
                continue;
            Damage damage;
            const QJsonDocument bad(spoiled(good, path.split('/', Qt::SkipEmptyParts)).toObject());
            const Result<Workspace> work = readWork({{}, bad.toJson()}, damage);
            QVERIFY2(work && damage.count > 0, qPrintable(path));
            const QByteArray kept = fileOf(*work);
            // Each of these goes only with itself, or with the step or lesson that it is in.
            for (const auto& [place, text] : {std::pair("/lessons/0/steps/0/rule/0", "const gravity = 2;"),
                                              {"/lessons/0/steps/0/view/drawing/0/points/1", "140 160.5"},
                                              {"/lessons/1/steps/0/lines/2", "=光"},
                                              {"/lessons/2/steps/0/rule/0", "// my answer"},
                                              {"/done/0", "gravity/fall\""}}) {
                const QString part = path.endsWith("/id") ? path.chopped(3) : path;
                QVERIFY2(kept.contains(text) || QString(place).startsWith(part),
                         qPrintable(path + " cost " + place));
            }
        }
    }

    void aDamagedFileSaysSoAndIsNotWrittenOver() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("bad.motion");
        QVERIFY(!writeFile(
            path, contentsOf(sourcePath("tests/data/version-1.motion")).replace("0,0,0.9", "0,zero,0.9")));
        const WindowFixture app("spring");
        dropFile(*app.window, path);
        QVERIFY2(told(app).contains("intersections/free: “lines”"), qPrintable(told(app)));
        QCOMPARE(app.number("y"), 140);
        chooseFile(app, "save", folder.filePath("mended"));
        QVERIFY(contentsOf(path).contains("zero") &&
                wholeWorkIn(contentsOf(folder.filePath("mended.motion"))));
    }

    void anyNameThatALineHasComesBack() {
        const WindowFixture app("intersections");
        Lines lines;
        for (const std::string& name :
             {std::string(1200, 'a'), std::string("a\r\nb\r"), std::string(" \"x\" "), std::string("'=1")})
            lines.push_back({{0, 1e100}, {5e-324, 1.234}, LineKind::Ray, name});
        lines.insert(lines.end(), 300, {{}, {}, LineKind::Line, "a x1 y1 x2 y2"});
        app.player().edit(
            [&](Activity& activity) { activity.setLines(std::make_shared<const Lines>(lines)); });
        Result<Workspace> work = wholeWorkIn(fileOf(app.player().workspace()));
        QVERIFY(work && *work->currentStep().activity.lines() == lines);
    }

    void theWindowRefusesLinesThatWouldNotFitInAFile() {
        const WindowFixture app("intersections");
        const Lines before = app.window->lineTools().lines();
        QVERIFY(!app.window->lineTools().setLines(
            Lines(6000, {{}, {}, LineKind::Segment, std::string(1000, '\n')})));
        QVERIFY(told(app).contains("too large to save"));
        QVERIFY(app.window->lineTools().lines() == before);
    }

    void workOnAFolderOutlastsOpeningItAgain() {
        const QTemporaryDir folder;
        const auto write = [&](const char* name, const QByteArray& text) {
            QVERIFY(!writeFile(folder.filePath(name), text));
        };
        write("en.md", "# Mine");
        write("lesson.ini", "[step one]\n[step two]");
        write("rule.js", "let x = 1;");
        const WindowFixture app("spring");
        dropFile(*app.window, folder.path());
        app.click("next");
        app.player().edit([](Activity& activity) { activity.setText("let x = 5; let y ="); });
        write("lesson.ini", "[step new]\n[step one]\n[step two]");
        write("rule.js", "let x = 2;");
        dropFile(*app.window, folder.path());
        QCOMPARE(app.player().activity().stepNumber(), 3);
        QCOMPARE(app.player().activity().text(), "let x = 5; let y =");
        app.click("back");
        QCOMPARE(app.number("x"), 2);

        // Nothing is the same but the folder's name and a step's id.
        write("en.md", "# Next week");
        write("lesson.ini", "[step two]");
        write("rule.js", "let x = 3;");
        dropFile(*app.window, folder.path());
        QCOMPARE(app.number("x"), 3);
        QCOMPARE(app.player().workspace().lessons.size(), 3U);
    }

    void anAddedEndingDoesNotReplaceAFileUnasked() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("v1.2.motion");
        QVERIFY(!writeFile(path, QByteArray("old")));
        const WindowFixture app("spring");
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            QCOMPARE(contentsOf(path), "old");
            chooseFile(app, "saveAs", folder.filePath("v1.2"));
            QTest::mouseClick(app.window->findChild<QMessageBox*>()->button(answer), Qt::LeftButton);
            settle();
        }
        QVERIFY(wholeWorkIn(contentsOf(path)));
    }

    void aLessonOfOnesOwnTravelsInTheFile() {
        WindowFixture app(makeLesson("[step one]", "let x = 0;\nfunction frame() { x += 2; }"));
        app.runFrames(4);
        Result<Workspace> read = wholeWorkIn(fileOf(app.player().workspace()));
        QVERIFY(read && read->currentStep().activity.machine().get("x") == rule::Value(8.0));
    }

    void aBadFileChangesNothing_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const QString good = contentsOf(sourcePath("tests/data/version-1.motion"));
        QTest::newRow("cut off") << good.left(good.size() / 2) << "cut off";
        QTest::newRow("foreign") << R"({"name": "other"})"
                                 << "not a file of this kind";
        QTest::newRow("empty") << ""
                               << "not a file of this kind";
        QTest::newRow("newer") << QString(good).replace("\"version\": 1", "\"version\": 4") << "newer";
    }

    void aBadFileChangesNothing() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const QTemporaryDir folder;
        QVERIFY(!writeFile(folder.filePath("bad.motion"), text.toUtf8()));
        WindowFixture app("spring");
        const QByteArray before = fileOf(app.player().workspace());
        dropFile(*app.window, folder.filePath("bad.motion"));
        QVERIFY2(told(app).contains("bad.motion") && told(app).contains(expected), qUtf8Printable(told(app)));
        QCOMPARE(fileOf(app.player().workspace()), before);
    }

    void aSavedAnswerIsMarked() {
        const QString file = sourcePath("tests/data/version-1.motion");
        QVERIFY(runProgram({"check", "unstick", file}).output.contains(",fail,"));
        QVERIFY(runProgram({"check", "add-gravity", file}).output.contains("holds no work on"));
    }

    void theCommandLineRunsASavedRule() {
        const ProgramRun run =
            runProgram({"trace", sourcePath("tests/data/version-1.motion"), "--frames", "10"});
        QVERIFY2(run.output.endsWith("10,140,20\n"), qPrintable(run.output + run.errors));
    }
};

MOTIONLAB_TEST(SavedWorkTest)

} // namespace motionlab::test

#include "saved_work_test.moc"
