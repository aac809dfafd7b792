#include "app/features/links.h"
#include "app/features/work_files.h"
#include "core/sim/exercise/exercise.h"
#include "tests/sketch/sketch_support.h"
#include "tests/sketchbook/sketch_rig.h"
#include "ui/session/player/library.h"
#include "ui/session/sketches/sketch_files.h"
#include "ui/widgets/sketch/sketch_card.h"

#include <QBuffer>
#include <QImageReader>
#include <QJsonDocument>
#include <QListWidget>
#include <QTemporaryDir>

namespace motionlab::test {
namespace {

QStringList titlesIn(const Sketchbook& book) {
    QStringList titles;
    for (const SketchWork& work : book.sketches)
        titles += toQString(work.title);
    return titles;
}

QByteArray greenDot() {
    QImage image(1, 1, QImage::Format_RGB32);
    image.fill(Qt::green);
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return bytes.data();
}

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void aNewSketchMovesAndTheShelfKeepsIt() {
        SketchRig app;
        app.press("sketches");
        app.press("newProcessing");
        app.run(100);
        QCOMPARE(app.colourAt({100 + 3 * 100, 240}), QColor(255, 180, 40));
        app.shown("sketchTitle")->setFocus();
        app.key(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(app.shown("sketchTitle"), "<i>Sun\r");
        app.press("allSketches");
        const QImage& thumbnail = app.shown<SketchCard>("card:<i>Sun")->picture();
        QTRY_VERIFY(!thumbnail.isNull());
        QCOMPARE(thumbnail.pixelColor(2, 2), QColor(25, 35, 70));
        app.choose("menu:<i>Sun", "Duplicate");
        app.choose("menu:<i>Sun", "Delete");
        QCOMPARE(titlesIn(app.book()), QStringList("<i>Sun 2"));
        app.press("remedy");
        QCOMPARE(titlesIn(app.book()), QStringList({"<i>Sun 2", "<i>Sun"}));
        QVERIFY(!app.clock.isRunning());
    }

    void aGallerySketchIsKeptOnlyOnceItIsChanged() {
        SketchRig app;
        app.press("sketches");
        app.press("card:gallery:02-flock.js");
        app.press("allSketches");
        QVERIFY(app.book().sketches.empty());
        app.press("card:gallery:02-flock.js");
        app.clickCode("= 55", 3);
        app.key(Qt::Key_Up, Qt::AltModifier);
        app.press("allSketches");
        QVERIFY(toQString(app.book().sketches.at(0).source.files[0].text).contains("sight = 56;"));
    }

    void theLessonWaitsAndItsKeysAreGivenUp() {
        SketchRig app;
        app.runFrames(3);
        app.paste("function draw() {}");
        app.run(7);
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_Period})
            app.key(key);
        QVERIFY(app.frame() == 8 && app.player().activity().stepNumber() == 1 && !app.scene()->isVisible());
        app.window->openLesson(app.player().activity().sharedLesson());
        app.runFrames(2);
        app.key(Qt::Key_Period);
        QVERIFY(app.scene()->isVisible() && !app.isShown("sketchCanvas"));
        QCOMPARE(app.player().activity().run().frame(), 6);
    }

    void theMenusKeysActOnTheSketchbook() {
        SketchRig app;
        app.press("sketches");
        QGuiApplication::clipboard()->setText("let n = 1;");
        app.key(Qt::Key_V, Qt::ControlModifier);
        app.editor().replaceCode("let n = 2;");
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.editor().code(), "let n = 1;");
        const int size = app.editor().document()->defaultFont().pixelSize();
        app.key(Qt::Key_F5);
        QVERIFY(app.window->isFullScreen() && !app.isShown("lessons") &&
                app.editor().document()->defaultFont().pixelSize() > size);
        app.key(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(!app.isShown("ruleEditor") && !app.player().state().isTouched());
        app.key(Qt::Key_Escape);
        QVERIFY(!app.window->isFullScreen() && app.isShown("lessons"));
        app.press("allSketches");
        app.choose("menu:My sketch", "Delete");
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(titlesIn(app.book()), QStringList("My sketch"));
    }

    void aWindowCanStartAtASketch() {
        FakeClock clock;
        const std::unique_ptr<FullWindow> window = makeWindow(clock, *openStep(*builtInLesson("gravity"), 1));
        QVERIFY(!window->files().open(sourcePath("tests/data/version-3.motion")));
        window->show();
        settle();
        auto* canvas = window->findChild<SketchCanvas*>();
        QCOMPARE(window->childAt(canvas->mapTo(window.get(), canvas->rect().center())), canvas);
        QVERIFY(window->focusWidget() == canvas && clock.isRunning());
    }

    void aStepContinuesAsASketchWithWhatWasChanged() {
        SketchRig app("damped-drop", 7);
        app.player().edit([](Activity& activity) { activity.adjust({"gravity", 0.5}); });
        QVERIFY(app.shown<RuleEditor>("ruleEditor")->code().contains("float gravity = 0.5;"));
        app.press("openAsSketch");
        app.run(8);
        app.press("play");
        QCOMPARE(app.noteOn("y += vy").value, "18");
    }

    void anExerciseTakesASketchForAnAnswer() {
        SketchRig app("accelerate-bounce");
        const Task task = *readTask(app.player().activity().sharedLesson(), 1);
        app.choose("ruleTools", "Continue as a sketch in Processing");
        app.press("checkSketch");
        QVERIFY(app.isShown("sketchResult") && app.player().workspace().done.empty());
        const QString answer = listedSketch(*Activity::open(task.lesson, 1, {.program = task.answer}));
        app.editor().replaceCode(answer);
        app.press("checkSketch");
        QVERIFY(app.player().workspace().isDone(*task.lesson, 1));

        const QTemporaryDir folder;
        sketch::writeFileIn(folder.path(), "a.pde", answer.toUtf8());
        sketch::writeFileIn(folder.path(), "a.motion", fileOf(app.player().workspace()));
        for (const char* name : {"a.pde", "a.motion"})
            QCOMPARE(runProgram({"check", "accelerate-bounce", folder.filePath(name), "--step", "1"}).status,
                     0);
    }

    void aSketchInTheRulesPlaceIsCheckedAndOpened() {
        SketchRig app("add-gravity");
        const Task task = *readTask(app.player().activity().sharedLesson(), 1);
        const QString answer = listedSketch(*Activity::open(task.lesson, 1, {.program = task.answer}));
        app.shown<RuleEditor>("ruleEditor")->replaceCode(answer);
        app.press("checkExercise");
        QVERIFY(app.player().workspace().isDone(*task.lesson, 1));
        app.press("openAsSketch");
        QVERIFY(app.editor().code() == answer && app.isShown("checkSketch"));
    }

    void aProjectIsBegunOnceAndComeBackTo() {
        SketchRig app;
        auto* list = app.find<QListWidget>("lessons");
        const auto clickProject = [list] {
            const QListWidgetItem* row = list->findItems("Project: a pet", Qt::MatchExactly).constFirst();
            list->scrollToItem(row);
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(row).center());
            settle();
        };
        clickProject();
        app.choose({}, "Start in p5.js");
        QVERIFY(app.isShown("brief") && app.editor().code().contains("createCanvas("));
        app.press("sketches");
        clickProject();
        QCOMPARE(titlesIn(app.book()), QStringList("Project: a pet"));
        QVERIFY(app.isShown("brief"));
    }

    void aFolderIsKeptInStepWithTheDisk() {
        const QTemporaryDir temporary;
        const QDir folder(temporary.filePath("ボール"));
        sketch::writeFileIn(folder, "ボール.pde", "\xEF\xBB\xBFint n = 10;\r\nvoid draw() { show(); }\r\n");
        sketch::writeFileIn(folder, "a.pde", "void show() { image(loadImage(\"dot.png\"), 0, 0, n, n); }");
        sketch::writeFileIn(folder, "data/dot.png", greenDot());
        SketchRig app;
        dropFile(*app.window, folder.filePath("ボール.pde"));
        app.run(1);
        QCOMPARE(app.colourAt({5, 5}), QColor(Qt::green));
        app.clickCode("10");
        app.key(Qt::Key_Up, Qt::AltModifier);
        QTRY_COMPARE(contentsOf(folder.filePath("ボール.pde")),
                     "\xEF\xBB\xBFint n = 11;\r\nvoid draw() { show(); }\r\n");
        sketch::writeFileIn(folder, "ボール.pde", "int n = 60;\nvoid draw() { show(); }\n");
        QTRY_VERIFY(app.editor().code().contains("n = 60"));
        QCOMPARE(app.colourAt({50, 50}), QColor(Qt::green));

        // Both at once, and neither is lost.
        app.key(Qt::Key_Up, Qt::AltModifier);
        sketch::writeFileIn(folder, "ボール.pde", "int n = 3;\nvoid draw() { show(); }\n");
        QTRY_VERIFY(told(app).contains("Yours is kept as “ボール 2”"));
        QVERIFY(app.editor().code().contains("n = 3;") &&
                app.book().sketches.at(1).source.files[0].text.starts_with("int n = 61;"));

        // Saved work carries the image, and not the path.
        const QByteArray saved = fileOf(app.player().workspace());
        QVERIFY(!saved.contains(temporary.path().toUtf8()));
        QCOMPARE(QByteArray::fromStdString(wholeWorkIn(saved)->sketchbook.sketches.at(0).data.at("dot.png")),
                 greenDot());
        QDir(folder).removeRecursively();
        app.clickCode("3;");
        app.key(Qt::Key_Up, Qt::AltModifier);
        QTRY_VERIFY(told(app).startsWith("Your changes are kept in Motion Lab"));
        QVERIFY(app.work().path.empty() && !folder.exists());
    }

    void itSavesItselfAndOnlyTheAutosaveHasPaths() {
        const QTemporaryDir folder;
        sketch::writeFileIn(folder.path(), "own.js", "let n = 1;\nfunction draw() {}");
        {
            SketchRig first;
            first.window->files().startAutosave(folder.filePath("autosave"));
            dropFile(*first.window, folder.filePath("own.js"));
            first.clickCode("1;");
            first.press("pin");
            QTest::keyClicks(&first.editor(), "2 +");
        }
        QCOMPARE(contentsOf(folder.filePath("own.js")), "let n = 12 +;\nfunction draw() {}");
        SketchRig second;
        second.window->files().startAutosave(folder.filePath("autosave"));
        settle();
        QVERIFY(second.editor().code().contains("12 +;") && second.work().pins.size() == 1 &&
                second.message().startsWith("Line 1"));
        QCOMPARE(toQString(second.work().path), folder.filePath("own.js"));

        const SketchRig stranger;
        dropFile(*stranger.window,
                 QDir(folder.filePath("autosave")).entryInfoList({"*.motion"}).constFirst().filePath());
        QVERIFY(stranger.work().path.empty() && stranger.editor().code().contains("12 +;"));
    }

    void versionThreeOpensWholeAndDamageCostsOnlyItsPart() {
        const QByteArray file = contentsOf(sourcePath("tests/data/version-3.motion"));
        const Workspace work = *wholeWorkIn(file);
        QCOMPARE(titlesIn(work.sketchbook), QStringList({"落ちる玉", "Dot"}));
        const SketchWork& first = work.sketchbook.sketches[0];
        QVERIFY(first.source.dialect == Dialect::Processing && first.source.files.size() == 2 &&
                first.pins.size() == 2);
        QVERIFY(first.arrows.at(0).path == "vel" && first.plot.against == "pos.y" &&
                work.sketchbook.current == first.id);
        QCOMPARE(QJsonDocument::fromJson(fileOf(work))["sketches"],
                 QJsonDocument::fromJson(file)["sketches"]);
        // Without sketches, an older release can still read it.
        QCOMPARE(QJsonDocument::fromJson(fileOf(Workspace{work.lessons, work.current}))["version"], 2);

        Damage damage;
        const Result<Workspace> rest =
            readWork({"a", QByteArray(file).replace(R"("file": 1)", R"("file": 9)")}, damage);
        QVERIFY(damage.count == 1 && rest->sketchbook.sketches.at(0).pins.size() == 1);
    }

    void aLinkCarriesTheSketchAndLeadsBackToTheWorkOnIt() {
        const QTemporaryDir folder;
        sketch::writeFileIn(folder.path(), "花.js", "let n = 5; // 花\nfunction draw() { n++; }");
        const QString link = runProgram({"link", folder.filePath("花.js")}).output.trimmed();
        SketchRig app;
        QVERIFY(!app.window->links().open(link));
        app.run(3);
        QVERIFY(app.work().title == "花" && app.work().path.empty() && app.frame() == 3);
        app.editor().replaceCode("let mine;");
        QVERIFY(!app.window->links().open(link));
        QCOMPARE(app.editor().code(), "let mine;");

        app.window->links().setSite("https://example.org/");
        app.choose("share", "Copy a link");
        const SketchRig other;
        QVERIFY(!other.window->links().open(QGuiApplication::clipboard()->text()));
        QCOMPARE(other.editor().code(), "let mine;");
    }

    void itIsTakenAwayAsPicturesAndCode() {
        const QTemporaryDir folder;
        SketchRig app;
        const QString code =
            "function setup() { createCanvas(60, 40); }\nfunction draw() { background(mouseIsPressed ? 'red' : 'blue'); circle(9, 9, 9); }\n";
        app.paste(code);
        QTest::mousePress(&app.canvas(), Qt::LeftButton);
        app.run(30);
        QTest::mouseRelease(&app.canvas(), Qt::LeftButton);
        app.run(5);
        for (const auto& [choice, name] : {std::pair("Save a picture", "a.png"),
                                           {"Save a picture", "a.svg"},
                                           {"Save a picture", "a.pdf"},
                                           {"Save the code", "a.js"},
                                           {"Save a web page", "a.html"},
                                           {"Save an animated GIF", "a.gif"}}) {
            app.choose("share", choice);
            QTRY_VERIFY(QApplication::activeModalWidget());
            chooseFile(folder.filePath(name));
            QTRY_VERIFY2(QFile::exists(folder.filePath(name)), name);
        }
        QCOMPARE(QImage(folder.filePath("a.png")).pixelColor(59, 39), QColor(Qt::blue));
        QVERIFY(!contentsOf(folder.filePath("a.svg")).contains("<image") &&
                contentsOf(folder.filePath("a.pdf")).startsWith("%PDF"));
        QCOMPARE(contentsOf(folder.filePath("a.js")), code.toUtf8());
        QVERIFY(contentsOf(folder.filePath("a.html")).contains(code.toUtf8()));
        // Five seconds at 30 frames each, with the press that was made.
        QImageReader gif(folder.filePath("a.gif"));
        QCOMPARE(gif.imageCount(), 150);
        for (int frame = 0; frame < 20; ++frame)
            QCOMPARE(gif.read().pixelColor(59, 39), QColor(frame < 15 ? Qt::red : Qt::blue));
    }
};

MOTIONLAB_TEST(KeepingTest)

} // namespace motionlab::test

#include "keeping_test.moc"
