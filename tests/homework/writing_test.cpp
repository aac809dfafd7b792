#include "app/features/work_files.h"
#include "core/lesson/editing.h"
#include "tests/homework/school.h"
#include "ui/paint/shapes/lesson_check.h"
#include "ui/session/authoring/new_lesson.h"
#include "ui/session/lines/maths_text.h"
#include "ui/session/lines/typed_formula.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/lesson_files.h"
#include "ui/session/sketches/ready_made.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/widgets/authoring/lesson_editor.h"
#include "ui/widgets/sketch/code_panel.h"
#include "ui/widgets/sketch/sketch_desk.h"
#include "ui/widgets/sketch/sketch_editor.h"

#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QRandomGenerator>

namespace motionlab::test {

class Author : public WindowFixture {
public:
    using WindowFixture::WindowFixture;

    void begin() const {
        find<QAction>("newLesson")->trigger();
        settle();
    }

    void write(const QString& field, const QString& text) const {
        QWidget* typed = visible(*window, "write:" + field);
        if (!typed)
            qFatal("The form has no %s", qPrintable(field));
        QTest::keyClick(typed, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(typed, text);
        pause();
    }

    void pause() const {
        find<LessonEditor>("lessonEditor")->apply();
        settle();
    }

    void chooseTask(const QString& words) const {
        auto* kinds = visible<QComboBox>(*window, "write:task");
        kinds->setCurrentIndex(kinds->findText(words, Qt::MatchContains));
        settle();
    }

    void addStep(const QString& title, const QString& task) const {
        clickOn(*window, "addStep");
        write("title", title);
        write("text", "Look.");
        chooseTask(task);
    }

    [[nodiscard]] QString finding(const QString& field) const {
        return textsOf(*window, "finding:" + field).join(' ');
    }
    [[nodiscard]] bool isClean() const {
        return find<QLabel>("lessonFindings")->text().contains("No mistakes");
    }
};

class WritingTest : public QObject {
    Q_OBJECT

    static bool hasColour(QWidget& widget, QColor colour) {
        const QImage image = widget.grab().toImage();
        for (int y = 0; y < image.height(); y += 4) {
            if (image.pixelColor(20, y) == colour)
                return true;
        }
        return false;
    }

private slots:
    void aLessonIsWrittenInTheWindowAndKeptInStepWithItsFolder() {
        const QTemporaryDir folder;
        Author author("gravity", 1);
        author.begin();
        QVERIFY(author.isClean());
        author.write("lesson", "Dropping");
        author.write("text", "## not a heading");
        QImage red(1500, 1000, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(folder.filePath("a photo.png")));
        clickOn(*author.window, "addPicture");
        chooseFile(folder.filePath("a photo.png"));
        clickOn(*author.window, "addFormula");
        author.pause();
        QVERIFY(hasColour(*author.find<QWidget>("stepText"), Qt::red));
        QCOMPARE(author.find<QLabel>("stepText")->text().count("<img"), 2);

        author.addStep("Which?", "multiple-choice");
        QCOMPARE(author.finding("question"), "Write the question.");
        author.write("question", "Which grows?");
        author.write("choice1", "The radius");
        author.write("choice3", "The speed");
        clickOn(*author.window, "write:right3");
        author.pause();
        QVERIFY(author.isClean());
        author.click("choice2");
        author.click("runPrediction");
        QVERIFY(author.find<QLabel>("taskHeading")->text().contains("Just as you said"));

        author.addStep("Stop it", "goal");
        author.write("try", "Make it float.");
        author.write("goal", "gravty == 0");
        QVERIFY2(author.finding("goal").contains("gravity"), qPrintable(author.finding("goal")));
        author.write("goal", "gravity = 0");
        QVERIFY(author.finding("goal").startsWith("Now reach the goal once"));
        author.player().edit([](Activity& activity) { activity.adjust({"gravity", 0.0}); });
        author.pause();
        QVERIFY(author.isClean());

        clickOn(*author.window, "saveLesson");
        chooseFile(folder.path());
        const QString saved = folder.filePath("Dropping");
        QVERIFY(!author.player().state().hasOwnRule() && !author.player().activity().goalMet());
        QCOMPARE(runProgram({"verify", saved}).output, "No mistakes found.\n");
        QCOMPARE(QImage(saved + "/picture-1.png").size(), QSize(720, 480));
        author.write("text", "Written here.");
        QByteArray words = contentsOf(saved + "/en.md");
        QVERIFY(words.contains("Written here."));
        QVERIFY(!writeFile(saved + "/en.md", words.replace("Written here.", "Written there.")));
        author.window->files().lessonFolders().look();
        QVERIFY(author.find<QLabel>("stepText")->text().contains("Written there."));
        QCOMPARE(visible(*author.window, "write:text")->property("plainText"), "Written there.");

        const std::optional<Result<SharedLesson>> unzipped =
            readLessonZip({"x.zip", *lessonZip(author.player().lesson().files, "落下")});
        QVERIFY(unzipped && *unzipped && (**unzipped)->files == author.player().lesson().files);
        QCOMPARE(wholeWorkIn(fileOf(author.player().workspace()))->currentStep().activity.lesson().files,
                 author.player().lesson().files);
    }

    void anOlderVersionInAPlanNeverCostsTheNewer() {
        const QTemporaryDir shelf;
        HandedIn folder;
        const Author author("spring", 1);
        author.window->files().startAutosave(shelf.path());
        author.begin();
        clickOn(*author.window, "giveLesson");
        const QString lastWeeks =
            folder.add("old.motionplan", fileOf(author.window->files().plans().openPlans().at(0)));
        author.addStep("Newer", "read");
        author.click("followEdited");
        QCOMPARE(author.player().lesson().stepCount(), 2);
        QVERIFY(told(author).isEmpty());

        dropFile(*author.window, lastWeeks);
        QCOMPARE(author.player().lesson().stepCount(), 1);
        QVERIFY(told(author).contains("Recover earlier work"));
        auto* earlier = author.find<QMenu>("recovered");
        emit earlier->aboutToShow();
        earlier->actions().constFirst()->trigger();
        QCOMPARE(author.player().lesson().stepCount(), 2);
    }

    void stepsAreMovedRemovedAndBroughtBack() {
        const Author author("spring", 1);
        author.begin();
        author.addStep("Second", "read");
        author.addStep("Third", "read");
        const auto after = [&](const char* action) {
            author.find<QAction>(action)->trigger();
            QStringList titles;
            for (const std::string& id : author.player().lesson().stepIds())
                titles += toQString(textOf(author.player().lesson()).passage(id).title);
            return titles.mid(1).join(' ');
        };
        QCOMPARE(after("stepEarlier"), "Third Second");
        QCOMPARE(after("removeStep"), "Second");
        QCOMPARE(after("undoRearranging"), "Third Second");
        QVERIFY(author.isClean());
    }

    void everyStepOfTheCourseMakesASoundLesson() {
        FakeClock clock;
        for (const SharedLesson& lesson : builtInLessons()) {
            for (int step = 1; step <= lesson->stepCount(); ++step) {
                const Player player(clock, *openStep(lesson, step));
                const Result<SharedLesson> made = lessonFromStage(player);
                const QString mistakes = made ? mistakesIn(*made).join('\n') : describe(made.problem());
                QVERIFY2(mistakes.isEmpty(),
                         qPrintable(toQString(progressKey(*lesson, step)) + ": " + mistakes));
                QCOMPARE(openStep(*made, 1)->activity.text(), player.text());
                const Step& copy = (*made)->steps[1];
                QCOMPARE(copy.goal.has_value(), player.step().goal.has_value());
                QCOMPARE(copy.prediction.has_value(), player.step().prediction.has_value());
            }
        }
    }

    void aCopiedPredictionIsListedAsItIsShown() {
        const Author author("gravity", 6);
        author.begin();
        QVERIFY(author.isClean());
        // The right one is written second, and shown first.
        QVERIFY(visible<QAbstractButton>(*author.window, "write:right2")->isChecked());
        QVERIFY(visible(*author.window, "write:choice2")->y() <
                visible(*author.window, "write:choice1")->y());
        QCOMPARE(visible(*author.window, "write:choice2")->accessibleName(), "Choice A");
        visible(*author.window, "write:choice2")->setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QVERIFY(QApplication::focusWidget()->objectName().endsWith('1'));
        author.click("choice2");
        author.click("runPrediction");
        author.player().seek(author.player().frames().last);
        QVERIFY(author.find<QLabel>("taskHeading")->text().contains("Just as you said"));
    }

    void aCopiedTryCanBeGivenAnotherGoal() {
        const Author author("gravity", 1);
        author.begin();
        author.write("goal", "gravity == 1.5");
        QVERIFY(author.finding("goal").startsWith("Now reach the goal once"));
        author.player().edit([](Activity& activity) { activity.adjust({"gravity", 1.5}); });
        author.pause();
        QVERIFY2(author.isClean(), qPrintable(author.find<QLabel>("lessonFindings")->text()));
    }

    void eachOfACopiedTrysGoalsHasAField() {
        const Author author("gravity", 2);
        author.begin();
        author.write("goal2", " ");
        author.write("goal3", "run 100 => y < 900");
        const std::vector<Entry> goals =
            sectionIn(author.player().lesson().files, "step", "step1").all("goal");
        QCOMPARE(goals.size(), 2U);
        QVERIFY(goals[0].value.starts_with("run 10 => abs(vy") && goals[1].value == "run 100 => y < 900");
    }

    void aChangedStageLeavesItsTaskBehind() {
        const Author author("gravity", 3);
        author.player().edit([](Activity& activity) { activity.adjust({"gravity", 2.0}); });
        author.begin();
        QVERIFY(author.isClean() && !author.player().step().prediction);
    }

    void theResultHasRoomBesideTheForm_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("small") << QSize(1024, 700);
        QTest::newRow("upright") << QSize(768, 1024);
    }

    void theResultHasRoomBesideTheForm() {
        QFETCH(QSize, size);
        const Author author("gravity", 1, size);
        const auto area = [&](const QWidget* part) {
            return QRect(part->mapTo(author.window.get(), QPoint()), part->size());
        };
        author.begin();
        const QWidget* bar = visible(*author.window, "play")->parentWidget();
        QVERIFY(bar->width() >= bar->minimumSizeHint().width());

        openSketch(author.player(), gallery().at(3));
        author.begin();
        author.chooseTask("Predict, then");
        author.write("question", "How far?");
        const QWidget* code = author.find<SketchDesk>("sketchDesk")->code().editor().parentWidget();
        QVERIFY(code->height() >= code->minimumSizeHint().height());
        QVERIFY(!area(code).intersects(area(&author.find<SketchDesk>("sketchDesk")->wordsPlace())));

        // And as a student has it.
        clickOn(*author.window, "closeLessonEditor");
        settle();
        const QWidget* question = visible(*author.window, "question");
        QVERIFY(question && question->visibleRegion() == QRegion(question->rect()));
        QVERIFY(area(question).bottom() < area(code).top());
    }

    void aBoardKeepsItsTies() {
        const Author author("lines:1");
        const Lines medians = readyMadeBoards().at(2).lines;
        author.player().edit(
            [&](Activity& activity) { activity.setLines(std::make_shared<const Lines>(medians)); });
        author.begin();
        QVERIFY(author.isClean() && !author.player().lesson().isBoard && author.player().lesson().constructs);
        QCOMPARE(*author.player().step().lines, medians);
        QCOMPARE(*wholeWorkIn(fileOf(author.player().workspace()))->currentStep().activity.lines(), medians);

        author.chooseTask("goal");
        author.write("try", "Lift A.");
        author.write("goal", "A.y > 4 && dist(B, C) = 11");
        QVERIFY2(author.finding("goal").startsWith("Now reach"), qPrintable(author.finding("goal")));
        QTest::mousePress(author.scene(), Qt::LeftButton, {}, author.onStage({2, 4}));
        QTest::mouseMove(author.scene(), author.onStage({2, 5}));
        QTest::mouseRelease(author.scene(), Qt::LeftButton, {}, author.onStage({2, 5}));
        QVERIFY(author.player().activity().goalMet());
        author.pause();
        QVERIFY2(author.isClean(), qPrintable(author.finding("goal")));
    }

    void aSketchGetsAPredictionAndAGoal() {
        Author author("spring");
        openSketch(
            author.player(),
            {.title = "Slide",
             .source = {Dialect::Processing,
                        {{"s.pde", "int x = 0;\nint v = 0;\nvoid draw() { x += v + 1; point(x, 5); }\n"}}}});
        author.begin();
        author.chooseTask("Predict, then");
        author.write("question", "How far?");
        author.write("choice1", "30");
        author.write("choice2", "60");
        QVERIFY(author.isClean());
        author.click("choice1");
        author.click("runPrediction");
        author.clock.runFrames(20, 60);
        QVERIFY(!author.player().view().guess.revealed);
        author.clock.runFrames(20, 60);
        QVERIFY(author.player().view().guess.revealed && !author.clock.isRunning());

        author.addStep("Back", "goal");
        author.write("try", "Send it left.");
        author.write("goal", "x > 100");
        QCOMPARE(author.finding("goal"), "This goal is met without doing anything.");
        author.write("goal", "x < -10");
        QWidget* code = visible(*author.window, "ruleEditor");
        QTest::keyClick(code, Qt::Key_End, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText("void setup() { v = -3; }");
        QTest::keyClick(code, Qt::Key_V, Qt::ControlModifier);
        author.find<QWidget>("sketchDesk")->findChild<QAction*>("reset")->trigger();
        author.clock.runFrames(30, 60);
        QVERIFY(author.find<QLabel>("taskHeading")->text().contains("You did it"));
        author.pause();
        QVERIFY2(author.isClean(), qPrintable(author.finding("goal")));
        clickOn(*author.window, "closeLessonEditor");
        QVERIFY(!visible(*author.window, "ruleEditor")->property("plainText").toString().contains("-3"));
        QCOMPARE(author.find<QLabel>("taskHeading")->text(), "Try it");
    }

    void anEditLeavesTheRestOfTheFilesAsTheyWere() {
        LessonFiles files{
            {"lesson.ini",
             "# mine\n[step a]  # first\n  goal = x > 1\n      && y > 2\n  seed = 4 # lucky\n\n[step b]\ngoal = y > 0"}};
        setEntries(files, {"step", "a"}, "goal", {"x > 5"});
        setEntries(files, {"step", "b"}, "hold", {"3"});
        QCOMPARE(
            files["lesson.ini"],
            "# mine\n[step a]  # first\n  goal = x > 5\n  seed = 4 # lucky\n\n[step b]\ngoal = y > 0\nhold = 3\n");
    }

    void noTextThatIsTypedBreaksTheOtherSteps() {
        const QStringList pieces{"## b: x", "### try", "# T",   "```", "````",  "~~~",  "```js", "a ``` b",
                                 "```a`",   "##b",     "  ```", "",    "- one", "word", "＃＃ b"};
        QRandomGenerator random(5);
        for (int round = 0; round < 2000; ++round) {
            QStringList typed;
            while (random.bounded(5) > 0)
                typed += pieces[random.bounded(static_cast<int>(pieces.size()))];
            std::string markdown = "# T\n\n## a: A\nold\n### try\nKept.\n\n## b: B\nAlso kept.\n";
            setPassage(markdown, "a", "A", typed.join('\n').toStdString());
            const Result<LessonText> text = parseLessonText(markdown, {"a", "b"});
            QVERIFY2(text && text->passages.size() == 3 && text->passage("a/try").markdown == "Kept." &&
                         text->passage("b").markdown == "Also kept.",
                     markdown.c_str());
        }
    }

    void aFormulaIsSetAsAtSchool() {
        using namespace maths;
        const auto root = [](const QString& under) { return QChar(OpenRoot) + under + QChar(Close); };
        const auto squared = [](const char* letter) {
            return variable(letter) + QChar(OpenRaised) + '2' + QChar(Close);
        };
        QCOMPARE(typedFormula("1/2 g t^2"), fraction("1", "2") + ' ' + variable("g") + ' ' + squared("t"));
        QCOMPARE(typedFormula("(-b +- sqrt(D)) / 2a"),
                 fraction("−" + variable("b") + " ± " + root("D"), "2" + variable("a")));
        QCOMPARE(typedFormula("sqrt(x^2) <= pi"), root(squared("x")) + " ≤ π");
        QCOMPARE(plain(typedFormula(QString(500, '('))).count('('), 200);
    }
};

MOTIONLAB_TEST(WritingTest)

} // namespace motionlab::test

#include "writing_test.moc"
