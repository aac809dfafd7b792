#include "tests/homework/school.h"
#include "ui/session/jobs/job.h"
#include "ui/session/storage/zip.h"

#include <QComboBox>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace motionlab::test {

class ClassSheetTest : public QObject {
    Q_OBJECT

    HandedIn class_;
    const QStringList rows_{"Aiko ✓✓✓✓",      "Ben ××××", "Chen ××××", "Dan ––––", "Eve (later of 2) ✓✓✓✓",
                            "山田 花子 ××××", "cut "};

    static QString status(const WindowFixture& app) { return app.find<QLabel>("markingStatus")->text(); }

private slots:
    void initTestCase() { handInAClass(class_); }

    void filesAFolderOrAZipGiveOneSheet() {
        QStringList paths;
        std::vector<File> files;
        for (const QFileInfo& file : QDir(class_.path()).entryInfoList(QDir::Files)) {
            paths += file.filePath();
            files.push_back({file.fileName(), contentsOf(file.filePath())});
        }
        HandedIn desk;
        const WindowFixture app("spring");
        const QByteArray before = fileOf(app.player().workspace());
        for (const QStringList& dropped : {paths, {class_.path()}, {desk.add("2B.zip", *zipped(files))}}) {
            const QScopedValueRollback threads(Job::usesThreads, dropped.size() == 1);
            dropFiles(*app.window, dropped);
            QVERIFY(finishMarking(app));
            QCOMPARE(sheetRows(app), rows_);
        }
        QVERIFY(status(app).startsWith(
            "Students: 6. Handed in more than once: 1. The later file counts. Files that cannot be read: 1."));
        QCOMPARE(fileOf(app.player().workspace()), before);

        dropFile(*app.find<QWidget>("classSheet"),
                 desk.add("late.motion", Pupil("Dan").guess({2}).handIn(50)));
        QVERIFY(finishMarking(app));
        QCOMPARE(sheetRows(app)[3], "Dan (later of 2) ✓–––");

        app.click("saveMarks");
        chooseFile(desk.filePath("marks"));
        const QList<QByteArray> table = contentsOf(desk.filePath("marks.csv")).split('\n');
        QVERIFY(table[0].startsWith("\xEF\xBB\xBFStudent,Score out of 4,"));
        QCOMPARE(table[2], "Ben,0,Wrong,Wrong,Not reached,Fail,1,0,0,Ben.motion,\r");
    }

    void mistakesAreGroupedAndShownWithoutAName() {
        const Classroom room("spring");
        dropFile(*room.window, class_.path());
        QVERIFY(finishMarking(room));
        const QWidget& sheet = *room.find<QWidget>("classSheet");
        QCOMPARE(textsOf(sheet, "mistake").size(), 4);
        clickCell(room, 1, 1);
        QCOMPARE(textsOf(sheet, "votes"),
                 QStringList({"2 of 6 chose A: Up to the line again ✓", "3 of 6 chose B: Lower than the line",
                              "0 of 6 chose C: Higher than the line"}));
        QCOMPARE(textsOf(sheet, "tally"), QStringList("The class: 2 right, 3 wrong, 1 untried"));
        clickOn(sheet, "showVotes");
        activate(presentation());
        QVERIFY(!sheet.isVisible());
        QCOMPARE(room.shown<QSpinBox>("hands1")->value(), 3);
        QVERIFY(!room.player().view().guess.revealed);
        press(Qt::Key_Escape);

        // The projector may still be on.
        clickOn(*room.window, "remedy");
        QCOMPARE(sheetRows(room), QStringList("Class of 6 ✓ 2✓ 2✓ 2✓ 2"));
        clickCell(room, 0, 4);
        QVERIFY(!visible(sheet, "openWork") && !visible(sheet, "cellDetail"));
        QCOMPARE(textsOf(sheet, "mistake"), QStringList("3 of 6 never put the ball back"));
        clickOn(sheet, "showExample");
        activate(presentation());
        QVERIFY(room.shown<QWidget>("ruleEditor"));
        QCOMPARE(room.player().text(), stickingRule("\n"));
        QVERIFY(!told(room).contains("Ben"));
        press(Qt::Key_Escape);
        clickOn(*room.window, "remedy");
        clickOn(sheet, "hideStudents");
        QCOMPARE(sheetRows(room).at(1), "Ben ××××");
    }

    void aCellOpensThatWorkWithoutTouchingTheTeachers() {
        WindowFixture app("unstick");
        app.player().setText("// the teacher's\n" + app.player().text());
        const std::string own = app.player().text();
        const QByteArray before = fileOf(app.player().workspace());
        dropFile(*app.window, class_.path());
        QVERIFY(finishMarking(app));
        const auto open = [&](int row, int column) {
            clickCell(app, row, column);
            clickOn(*app.window, "openWork");
            QVERIFY(app.player().showsGuest());
        };
        open(0, 4);
        QVERIFY(told(app).contains("Aiko") && app.find<QLabel>("exerciseResult")->text().contains("Passed."));
        app.click("checkExercise");
        clickOn(*app.window, "remedy");
        open(1, 3);
        // It is running, with gravity upward.
        const double vy = app.number("vy");
        app.runFrames(3);
        QCOMPARE(app.number("vy"), vy - 3);
        clickOn(*app.window, "remedy");
        open(2, 2);
        QCOMPARE(app.player().view().guess.marker, std::optional(Vec2{320, 195}));
        QCOMPARE(fileOf(app.player().workspace()), before);
        app.window->openLesson(*builtInLesson("unstick"));
        QCOMPARE(app.player().text(), own);
    }

    void bareAnswersAreMarkedAgainstTheExerciseOnShow() {
        HandedIn folder;
        folder.add("seat 10.js", rightFriction);
        folder.add("seat 2.js", halfFriction);
        folder.add("late/seat 3.txt", "while (true) { x += 0; }");
        folder.add("seat 4.js", "");
        const WindowFixture app("slow-down");
        app.find<QAction>("markFolder")->trigger();
        dropFile(*app.find<QWidget>("classSheet"), folder.path());
        QVERIFY(finishMarking(app));
        QCOMPARE(sheetRows(app), QStringList({"seat 2 ×", "seat 3 !", "seat 4 –", "seat 10 ✓"}));
        // The marks stay with their exercise.
        app.window->openLesson(*builtInLesson("chase"));
        app.find<QAction>("markFolder")->trigger();
        QVERIFY(
            app.find<QComboBox>("markedPlan")->currentText().contains(titleOf(**builtInLesson("slow-down"))));
        QCOMPARE(sheetRows(app).size(), 4);
    }

    void saysWhenThereIsNothingToMarkOrToMarkAgainst() {
        HandedIn folder;
        const WindowFixture app("spring");
        app.find<QAction>("markFolder")->trigger();
        dropFile(*app.find<QWidget>("classSheet"), folder.path());
        QVERIFY(status(app).endsWith("There are no answers in this folder."));
        dropFile(*app.find<QWidget>("classSheet"), folder.add("a.js", rightFriction));
        QVERIFY(status(app).endsWith("Choose a plan or an exercise above."));
    }

    void canBeCancelledAndClosedWhileItWorks() {
        HandedIn folder;
        for (int i = 0; i < 500; ++i)
            folder.add(QString("%1.js").arg(i), "while (true) { x += 0; }");
        WindowFixture app("slow-down");
        app.find<QAction>("markFolder")->trigger();
        dropFile(*app.find<QWidget>("classSheet"), folder.path());
        QCOMPARE(app.find<QProgressBar>("markingProgress")->maximum(), 500);
        app.click("cancelMarking");
        QCOMPARE(status(app), "Marking was stopped.");
        dropFile(*app.find<QWidget>("classSheet"), folder.path());
        app.window.reset();
    }
};

MOTIONLAB_TEST(ClassSheetTest)

} // namespace motionlab::test

#include "class_sheet_test.moc"
