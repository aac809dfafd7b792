#include "tests/homework/school.h"
#include "ui/session/storage/zip.h"

#include <QJsonArray>
#include <QProcess>

namespace motionlab::test {

class MarksCommandTest : public QObject {
    Q_OBJECT

    HandedIn desk_;
    HandedIn class_;
    QString plan_;

    // Without the details.
    static QStringList resultsOf(const ProgramRun& run) {
        QStringList rows;
        for (const QString& row : run.output.trimmed().split('\n').mid(1))
            rows += row.section(',', 0, 2);
        return rows;
    }

    static QStringList rowsFor(const QString& student, const QString& results) {
        const QStringList items{"gravity/bounce", "gravity/guess", "gravity/curve", "unstick"};
        QStringList rows;
        for (const QString& result : results.split(' '))
            rows += QStringList{student, items[rows.size()], result}.join(',');
        return rows;
    }

    QByteArray zipOfClass() const {
        std::vector<File> files{{"__MACOSX/2B/._a.motion", "junk"}, {"2B/grades.csv", "a,b"}};
        for (const QFileInfo& file : QDir(class_.path()).entryInfoList(QDir::Files))
            files.push_back({"2B/" + file.fileName(), contentsOf(file.filePath())});
        return *zipped(files);
    }

private slots:
    void initTestCase() {
        plan_ = desk_.add("falling.motionplan", fileOf(fallingHomework()));
        handInAClass(class_);
    }

    void marksAClass() {
        const ProgramRun run = runProgram({"marks", plan_, class_.path()});
        QCOMPARE(run.status, 0);
        QVERIFY(run.output.startsWith("student,item,result,detail\n"));
        const QString wrong = "fail fail fail fail";
        QCOMPARE(resultsOf(run), rowsFor("Aiko", "pass pass pass pass") + rowsFor("Ben", wrong) +
                                     rowsFor("Chen", wrong) +
                                     rowsFor("Dan", "untried untried untried untried") +
                                     rowsFor("Eve", "pass pass pass pass") + rowsFor("山田 花子", wrong) +
                                     QStringList("cut,,error"));
        QVERIFY(run.output.contains("Another 45 down would be right"));
        QVERIFY(run.output.contains("The ball falls upward!"));
        QVERIFY(run.output.contains("cut.motion: The file is cut off"));
        for (const QString& told : {run.output, run.errors})
            QVERIFY(told.contains("the later counts: eve (1).motion, not eve.motion"));
    }

    void aZipGivesWhatItsFolderDoes() {
        QCOMPARE(resultsOf(runProgram({"marks", plan_, desk_.add("2B.zip", zipOfClass())})),
                 resultsOf(runProgram({"marks", plan_, class_.path()})));
    }

    void aBadZipIsOneErrorAndStopsNothing_data() {
        QTest::addColumn<QByteArray>("zip");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut off") << zipOfClass().chopped(40) << "cut off or damaged";
        QTest::newRow("empty") << QByteArray() << "cut off or damaged";
        QTest::newRow("no answers") << *zipped({{"grades.csv", "a,b"}}) << "no answers";
        const QByteArray one = *zipped({{"x.motion", Pupil("X").handIn()}});
        QTest::newRow("a byte changed")
            << QByteArray(one).replace(60, 1, QByteArray(1, static_cast<char>(~one[60])))
            << "cannot be unpacked";
        // In the list at its end, an entry's flags are at 8 and its size at 24.
        const auto claiming = [](QByteArray zip, int offset, const QByteArray& bytes) {
            return zip.replace(zip.indexOf("PK\x01\x02") + offset, bytes.size(), bytes);
        };
        QTest::newRow("locked") << claiming(one, 8, "\x01") << "password";
        QTest::newRow("too large") << claiming(one, 24, "\xFF\xFF\xFF\x7F") << "too large";
        QTest::newRow("larger than it says")
            << claiming(one, 24, QByteArray("\x09\0\0\0", 4)) << "cannot be unpacked";
        QTest::newRow("too many") << *zipped(std::vector<File>(10'001, {"x", {}})) << "more than 10,000";
    }

    void aBadZipIsOneErrorAndStopsNothing() {
        QFETCH(QByteArray, zip);
        QFETCH(QString, cause);
        const ProgramRun run =
            runProgram({"marks", plan_, desk_.add("x.zip", zip), class_.filePath("a.motion")});
        QCOMPARE(run.status, 0);
        QCOMPARE(resultsOf(run), rowsFor("Aiko", "pass pass pass pass") + QStringList("x,,error"));
        QVERIFY2(run.output.contains(cause), qPrintable(run.output));
    }

    void theFirstGuessCountsAndExercisesAreJudgedAgain() {
        Pupil pupil("Gus");
        pupil.guess({1}).guess({2}).answer(stickingRule()).player().markDone();
        QJsonObject claims = pupil.json();
        QVERIFY(claims["done"].toArray().contains("unstick/task"));
        QCOMPARE(resultsOf(runProgram({"marks", plan_, desk_.add("g.motion", *documentBytes(claims))})),
                 rowsFor("Gus", "fail untried untried fail"));
        const QByteArray peeked =
            Pupil("Hal").guess({}).guess({2}).addLine("vy += ;").answer("let x = ;").handIn();
        QCOMPARE(resultsOf(runProgram({"marks", plan_, desk_.add("h.motion", peeked)})),
                 rowsFor("Hal", "untried untried error error"));
    }

    void savedWorkAndBareCodeGoByTheirFilesNames() {
        Pupil pupil({});
        Workspace work = pupil.guess({2}).addLine("vy += gravity;").player().workspace();
        // As a release without homework saved it.
        work.efforts.clear();
        const ProgramRun run =
            runProgram({"marks", plan_, desk_.add("2-15.motion", fileOf(work)),
                        desk_.add("=ivy.js", QByteArray::fromStdString(unstuckRule())),
                        desk_.add("essay.txt", "Dear teacher"), desk_.filePath("absent.motion")});
        QCOMPARE(resultsOf(run), rowsFor("2-15", "pass untried pass untried") +
                                     rowsFor("'=ivy", "untried untried untried pass") +
                                     QStringList({"absent,,error", "essay,,error"}));
        QCOMPARE(runProgram({"marks", plan_, desk_.filePath("2-15.motion"), "-o", desk_.filePath("out.csv")})
                     .status,
                 0);
        QVERIFY(contentsOf(desk_.filePath("out.csv"))
                    .startsWith("\xEF\xBB\xBFstudent,item,result,detail\r\n'2-15,gravity/bounce,pass,"));
    }

    void filesOfOneNameInAFolderEachAreAStudentEach() {
        HandedIn platform;
        for (const char* student : {"Ann_11", "Bob_12", "Cy_13"})
            platform.add(student + QString("/gravity.motion"), fileOf(Pupil({}).player().workspace()));
        const QStringList rows = resultsOf(runProgram({"marks", plan_, platform.path()}));
        QCOMPARE(rows.size(), 12);
        QCOMPARE(rows[4], "Bob_12/gravity,gravity/bounce,untried");
    }

    void aReadyMadePlanGoesByItsId() {
        const QStringList rows = resultsOf(runProgram({"marks", "falling", class_.filePath("a.motion")}));
        QVERIFY(rows.contains("Aiko,gravity/curve,pass") && rows.endsWith("Aiko,add-gravity,untried"));
        QCOMPARE(resultsOf(runProgram({"marks", "1-falling", class_.filePath("a.motion")})), rows);
        const ProgramRun unknown = runProgram({"marks", "flying", class_.path()});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.errors.contains("falling, chasing, crossing"));
    }

    void thePdfHasASlipForEachStudentApartFromTheSheet() {
        const QString pdf = desk_.filePath("marks.pdf");
        QCOMPARE(runProgram({"marks", plan_, class_.path(), "-o", pdf}).status, 0);
        QProcess reader;
        reader.start("pdftotext", {pdf, "-"});
        QVERIFY(reader.waitForFinished());
        const QString text = reader.readAllStandardOutput();
        QVERIFY(text.section('\f', 0, 0).contains("3 of 6 never put the ball back"));
        const QString slips = text.section('\f', 1).simplified();
        QVERIFY(slips.contains("Aiko Falling: 4 of 4 right") && slips.contains("Falling: 0 of 4 right") &&
                slips.contains("花子"));
        QCOMPARE(slips.count("Falling:"), 6);
        QVERIFY(!slips.contains(" of 6"));
    }

    void aHandInOfTheFirstReleaseIsMarked() {
        QCOMPARE(resultsOf(runProgram({"marks", sourcePath("tests/data/version-3.motionplan"),
                                       sourcePath("tests/data/hand-in.motion")})),
                 rowsFor("Ben", "fail fail fail fail"));
    }
};

MOTIONLAB_TEST(MarksCommandTest)

} // namespace motionlab::test

#include "marks_command_test.moc"
