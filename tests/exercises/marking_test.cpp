#include "tests/exercises/handed_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/session/jobs/job.h"
#include "ui/session/player/library.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QScopedValueRollback>
#include <QTableView>
#include <QTextEdit>

namespace motionlab {
namespace {

void startMarking(const test::WindowFixture& app, const QString& folder) {
    app.find<QAction>("markFolder")->trigger();
    auto* field = app.find<QLineEdit>("markedFolder");
    field->setText(folder);
    QTest::keyClick(field, Qt::Key_Return);
}

bool finishMarking(const test::WindowFixture& app) {
    return QTest::qWaitFor([&] { return !app.find<QProgressBar>("markingProgress")->isVisible(); }, 300'000);
}

QStringList marksColumn(const test::WindowFixture& app, int column) {
    const QAbstractItemModel* model = app.find<QTableView>("marks")->model();
    QStringList cells;
    for (int row = 0; model && row < model->rowCount(); ++row)
        cells += model->index(row, column).data().toString();
    return cells;
}

void openMarkedRow(const test::WindowFixture& app, int row) {
    auto* table = app.find<QTableView>("marks");
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(row, 0)).center());
    app.click("openAnswer");
}

QString markingStatus(const test::WindowFixture& app) {
    return app.find<QLabel>("markingStatus")->text();
}

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT
private slots:
    void marksAFolderAndSavesTheTable() {
        test::HandedIn folder;
        folder.add("seat 10.js", test::rightFriction);
        folder.add("seat 2.js", test::halfFriction);
        folder.add("=late/seat 3.txt", "while (true) { x += 0; }");
        test::WindowFixture app("slow-down");
        startMarking(app, folder.path());
        QVERIFY(finishMarking(app));
        QCOMPARE(marksColumn(app, 0), QStringList({"=late/seat 3.txt", "seat 2.js", "seat 10.js"}));
        QCOMPARE(marksColumn(app, 1), QStringList({"Error", "Fail", "Pass"}));
        QVERIFY(marksColumn(app, 2)[1].startsWith("At frame 1 vy goes from"));
        QCOMPARE(markingStatus(app), "1 passed, 1 failed, 1 could not be run, 0 untried.");

        app.click("saveMarks");
        test::chooseFile("marks");
        const QByteArray table = test::contentsOf(folder.filePath("marks.csv"));
        QVERIFY2(table.startsWith("\xEF\xBB\xBF"
                                  "file,result,detail\r\n'=late/seat 3.txt,error,"),
                 table.constData());
        QVERIFY(table.endsWith("seat 10.js,pass,\r\n"));

        app.click("startMarking");
        QVERIFY(finishMarking(app));
        QCOMPARE(marksColumn(app, 0).size(), 3);
    }

    void opensAnAnswerWithoutTouchingTheTeachersWork() {
        test::HandedIn folder;
        folder.add("a.js", test::rightFriction);
        folder.add("b.js", "x += vz;");
        test::WindowFixture app("slow-down");
        app.player().edit(
            [](Activity& activity) { activity.setText("// the teacher's\n" + activity.text()); });
        const std::string own = app.player().activity().text();
        const QByteArray before = test::fileOf(app.player().workspace());
        startMarking(app, folder.path());
        QVERIFY(finishMarking(app));

        openMarkedRow(app, 0);
        auto* editor = app.find<QTextEdit>("ruleEditor");
        QVERIFY(editor->toPlainText().contains(test::rightFriction));
        QVERIFY(test::told(app).contains("a.js"));
        QVERIFY(app.find<QLabel>("exerciseResult")->text().contains("Passed."));
        app.find<QAction>("checkExercise")->trigger();
        openMarkedRow(app, 1);
        QVERIFY(editor->toPlainText().startsWith("const friction") &&
                editor->toPlainText().contains("x += vz;"));
        QVERIFY(app.find<QLabel>("exerciseResult")->text().contains("vz"));
        QCOMPARE(test::fileOf(app.player().workspace()), before);

        app.window->openLesson(*builtInLesson("slow-down"));
        QCOMPARE(editor->toPlainText().toStdString(), own);
        editor->undo();
        QCOMPARE(app.player().activity().text(), app.player().activity().originalText());
    }

    void marksStayWithTheirExercise() {
        const QScopedValueRollback threads(Job::usesThreads, false);
        test::HandedIn folder;
        folder.add("a.js", test::rightFriction);
        folder.add("b.js", "");
        test::WindowFixture app("slow-down");
        startMarking(app, folder.path());
        QVERIFY(finishMarking(app));
        auto* exercise = app.find<QComboBox>("markedExercise");
        QTest::keyClick(exercise, Qt::Key_Down);
        QCOMPARE(marksColumn(app, 1), QStringList());
        QVERIFY(!app.find<QWidget>("saveMarks")->isEnabled());
        QTest::keyClick(exercise, Qt::Key_Up);
        QCOMPARE(marksColumn(app, 1), QStringList({"Pass", "Untried"}));

        app.window->openLesson(*builtInLesson("chase"));
        app.find<QAction>("markFolder")->trigger();
        QVERIFY(exercise->currentText().contains(titleOf(app.player().lesson())));
        QCOMPARE(marksColumn(app, 1), QStringList());
    }

    void canBeCancelledAndClosedWhileItWorks() {
        test::HandedIn folder;
        constexpr int files = 500;
        for (int i = 0; i < files; ++i)
            folder.add(QString("%1.js").arg(i), "while (true) { x += 0; }");
        test::WindowFixture app("slow-down");
        startMarking(app, folder.path());
        QVERIFY(QTest::qWaitFor([&] { return !marksColumn(app, 0).isEmpty(); }, 300'000));
        QCOMPARE(app.find<QProgressBar>("markingProgress")->maximum(), files);
        app.click("cancelMarking");
        QVERIFY(finishMarking(app));
        QVERIFY(marksColumn(app, 0).size() < files);
        QVERIFY(markingStatus(app).startsWith("Stopped after"));
        app.click("startMarking");
        app.window.reset();
    }

    void saysWhenThereIsNothingToMark() {
        const test::HandedIn folder;
        test::WindowFixture app("slow-down");
        startMarking(app, folder.path());
        QVERIFY(finishMarking(app));
        QVERIFY(markingStatus(app).endsWith("There are no answers in this folder."));
        startMarking(app, folder.filePath("absent"));
        QVERIFY(finishMarking(app));
        QVERIFY(markingStatus(app).endsWith("absent: This is not a folder that can be read."));
    }
};

MOTIONLAB_TEST(MarkingTest)

} // namespace motionlab

#include "marking_test.moc"
