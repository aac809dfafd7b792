#include "app/features/links.h"
#include "app/features/work_files.h"
#include "tests/homework/school.h"
#include "ui/session/files/link.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/sketches/ready_made.h"
#include "ui/session/sketches/sketchbook.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QToolButton>

namespace motionlab::test {

class HomeworkTest : public QObject {
    Q_OBJECT

    static void giveName(const WindowFixture& app, const QString& name) {
        settle();
        QTest::keyClicks(visible(*app.window, "studentName"), name);
        clickOn(*app.window, "goOn");
        activate(app.window.get());
    }

    static void handIn(const WindowFixture& app, const HandedIn& folder) {
        clickOn(*app.window, "handIn");
        clickOn(*app.window, "saveHandIn");
        const QString offered =
            QApplication::activeModalWidget()->findChild<QLineEdit*>("fileNameEdit")->text();
        chooseFile(folder.filePath(offered));
        clickOn(*app.window, "goOn");
    }

    static void moveALine(Player& player, double x) {
        Lines lines = *player.activity().lines();
        lines.push_back({{x, 0}, {x, 1}});
        player.edit([&](Activity& activity) { activity.setLines(std::make_shared<const Lines>(lines)); });
    }

private slots:
    void aStudentGivesANameOnceSeesWhatIsLeftAndHandsIn() {
        HandedIn folder;
        WindowFixture app("spring");
        app.player().setText("// my own affair\n" + app.player().text());
        dropFile(*app.window, folder.add("set.motionplan", fileOf(fallingHomework())));
        giveName(app, "Aiko 2/B");
        QCOMPARE(visible<QToolButton>(*app.window, "handIn")->text(), "Hand in (4 left)");
        for (const char* choice : {"choice1", "choice2"}) {
            app.player().changeView([](StepView& view) { view.guess = {}; });
            app.click(choice);
            app.click("runPrediction");
            app.runFrames(170);
        }
        clickOn(*app.window, "handIn");
        auto* tasks = visible<QListWidget>(*app.window, "homeworkTasks");
        QCOMPARE(textsOf(*app.window, "tasksLeft"), QStringList("3 of 4 left. Choose one to go there."));
        QTest::mouseClick(tasks->viewport(), Qt::LeftButton, {},
                          tasks->visualItemRect(tasks->item(3)).center());
        activate(app.window.get());
        for (const char* button : {"checkExercise", "showHint", "showHint", "showAnswer"})
            app.click(button);
        app.player().setText(unstuckRule());
        app.click("checkExercise");

        clickOn(*app.window, "handIn");
        const QString contents = app.find<QPlainTextEdit>("handInContents")->toPlainText();
        for (const QString& held :
             {QString("Aiko 2/B"), QString("First guess: B: Lower than the line"),
              QString("2 tries, 2 hints, opened the worked answer"), toQString(unstuckRule()).trimmed()})
            QVERIFY2(contents.contains(held), qPrintable(contents));
        clickOn(*app.window, "goOn");
        handIn(app, folder);
        const QString file = folder.filePath("Aiko 2B - Falling.motion");
        QVERIFY(contentsOf(file).size() < 4000 && !contentsOf(file).contains("my own affair"));
        const QString marks = runProgram({"marks", folder.filePath("set.motionplan"), file}).output;
        QVERIFY2(marks.contains("Aiko 2/B,gravity/bounce,fail,") &&
                     marks.contains("unstick,pass,\"(2 tries, 2 hints, opened the worked answer)\""),
                 qPrintable(marks));
        QCOMPARE(runProgram({"check", "unstick", file}).status, 0);

        dropFile(*app.window, folder.filePath("set.motionplan"));
        QVERIFY(!visible(*app.window, "studentName"));
    }

    void helpIsKeptBackUntilThePlanIsLeftAlsoAfterARestart() {
        HandedIn folder;
        const QTemporaryDir shelf;
        {
            const WindowFixture app("spring");
            app.window->files().startAutosave(shelf.path());
            dropFile(*app.window, folder.add("set.motionplan", fileOf(fallingHomework({false, false}))));
            giveName(app, "Ben");
            app.click("choice3");
            app.click("runPrediction");
        }
        const WindowFixture app("spring");
        app.window->files().startAutosave(shelf.path());
        QCOMPARE(app.player().workspace().student, "Ben");
        QCOMPARE(app.player().workspace().efforts.at("gravity/bounce").firstGuess.value_or(Guess()).choice,
                 3);
        const auto offered = [&] {
            QStringList names;
            for (const auto& [lesson, step] : {std::pair("gravity", 2), {"unstick", 1}}) {
                app.window->openLesson(*builtInLesson(lesson), step);
                settle();
                for (const char* name : {"hint", "showHint", "showAnswer"})
                    names += visible<QAbstractButton>(*app.window, name) ? QStringList(name) : QStringList();
            }
            return names +
                   (app.find<QAction>("teacherNotes")->isEnabled() ? QStringList("notes") : QStringList());
        };
        QCOMPARE(offered(), QStringList());
        app.find<QAction>("leavePlan")->trigger();
        QCOMPARE(offered(), QStringList({"hint", "showHint", "showAnswer", "notes"}));
    }

    void boardsAndSketchesGoOutInALinkAndComeBack() {
        HandedIn folder;
        QString link;
        {
            const WindowFixture teacher("spring");
            teacher.find<QAction>("newPlan")->trigger();
            teacher.window->openLesson(boardLesson(1));
            moveALine(teacher.player(), 1);
            teacher.click("addStage");
            openSketch(teacher.player(), newSketch(Dialect::P5));
            teacher.click("addStage");
            clickOn(*teacher.window, "isHomework");
            teacher.click("savePlan");
            chooseFile(folder.filePath("set"));
            const Result<Plan> plan = wholePlanIn(contentsOf(folder.filePath("set.motionplan")));
            QVERIFY(plan && plan->homework == Player::Help({true, false}));
            link = '#' + *packedLink(planToJson(*plan));
        }
        {
            // The student's own first board is in the way.
            WindowFixture student("spring");
            student.window->openLesson(boardLesson(1));
            moveALine(student.player(), 7);
            QVERIFY(!student.window->links().open(link));
            giveName(student, "Chen");
            QCOMPARE(student.player().lesson().id, "lines:2");
            QVERIFY(!student.player().view().board.showsAnswers &&
                    !visible(*student.window, "answers")->isEnabled());
            QCOMPARE(visible<QToolButton>(*student.window, "handIn")->text(), "Hand in (2 left)");
            moveALine(student.player(), 2);
            student.click("next");
            const Sketchbook& book = student.player().workspace().sketchbook;
            QVERIFY(showsStepSketch(book, student.player().activity()));
            QCOMPARE(visible<QToolButton>(*student.window, "handIn")->text(), "Hand in (1 left)");
            changeSketch(student.player(), book.current,
                         [](SketchWork& work) { work.source.files[0].text += "let chens = 1;\n"; });
            handIn(student, folder);
        }
        const WindowFixture teacher("spring");
        const QByteArray before = fileOf(teacher.player().workspace());
        dropFile(*teacher.window, folder.filePath("Chen.motion"));
        QVERIFY(finishMarking(teacher));
        QCOMPARE(sheetRows(teacher), QStringList("Chen ●●"));
        clickCell(teacher, 0, 1);
        clickOn(*teacher.window, "openWork");
        QCOMPARE(teacher.player().activity().lines()->size(), 4U);
        QCOMPARE(teacher.player().activity().lines()->back().a.x, 2);
        clickOn(*teacher.window, "remedy");
        clickCell(teacher, 0, 2);
        clickOn(*teacher.window, "openWork");
        const Sketchbook& book = teacher.player().workspace().sketchbook;
        QVERIFY(book.isOpen && book.find(book.current)->source.files[0].text.ends_with("let chens = 1;\n"));
        QCOMPARE(fileOf(teacher.player().workspace()), before);
    }

    void aSetUpBringsNeitherTheTeachersGuessNorCountsAsWork() {
        HandedIn folder;
        Pupil teacher({});
        Plan plan{.items = {setUpItem(teacher.guess({2}).player().state())}, .homework = Player::Help()};
        plan.items.push_back(setUpItem(teacher.answer(stickingRule()).player().state()));
        const WindowFixture app("spring");
        dropFile(*app.window, folder.add("set.motionplan", fileOf(plan)));
        giveName(app, "Dan");
        QVERIFY(!app.player().view().guess.isMade() && app.player().frames().now == 0);
        app.click("next");
        app.click("next");
        clickOn(*app.window, "goOn");
        handIn(app, folder);
        QCOMPARE(
            runProgram({"marks", folder.filePath("set.motionplan"), folder.filePath("Dan.motion")}).output,
            "student,item,result,detail\nDan,gravity/bounce,untried,\nDan,unstick,untried,\n");
    }

    void everyReasonOfTheCourseCanBeSaidInShort() {
        for (const SharedLesson& lesson : builtInLessons()) {
            for (const auto& [code, text] : lesson->texts)
                QVERIFY2(std::ranges::equal(text.namedItems("reasons"), text.namedItems("mistakes"),
                                            [](const auto& a, const auto& b) { return a.first == b.first; }),
                         lesson->id.c_str());
        }
    }
};

MOTIONLAB_TEST(HomeworkTest)

} // namespace motionlab::test

#include "homework_test.moc"
