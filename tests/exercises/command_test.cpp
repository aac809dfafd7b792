#include "tests/exercises/handed_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "ui/session/player/library.h"

#include <QStringEncoder>

namespace motionlab {

class CommandTest : public QObject {
    Q_OBJECT
private slots:
    void passesAnswersInAnyEncoding() {
        test::HandedIn folder;
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const QStringList files{
            folder.add("plain.js", test::rightFriction),
            folder.add("wide.txt", utf16(QString("// 摩擦\r\nｖｘ ＊＝ １;" + test::rightFriction))),
            folder.add("sjis.js", "// \x96\x80\x8e\x43\r" + test::rightFriction), "-"};
        const test::ProgramRun run =
            test::runProgram(QStringList{"check", "slow-down"} + files, test::rightFriction);
        QCOMPARE(run.output,
                 "file,result,detail\n" + files.join(",pass,\n").replace("\n-", "\n'-") + ",pass,\n");
        QCOMPARE(run.status, 0);
    }

    void aBrokenFileCostsOneRow() {
        test::HandedIn folder;
        const test::ProgramRun run = test::runProgram(
            {"check", "slow-down", folder.add("a.js", "x += vx;\nwhile (true) { y += 0; }"),
             folder.filePath("absent.js"), folder.add("c.js", "\nx += vz;"), folder.add("d.motion", "{\"cut"),
             folder.add("e.js", test::halfFriction), folder.add("f.js", test::rightFriction)});
        const QStringList rows = run.output.split('\n', Qt::SkipEmptyParts);
        QStringList results;
        for (const QString& row : rows)
            results += row.section(',', 1, 1);
        QCOMPARE(results.join(' '), "result error error error error fail pass");
        QVERIFY2(rows[1].contains("Line 2, frame 1:"), qPrintable(rows[1]));
        QVERIFY2(rows[3].contains("Line 2:"), qPrintable(rows[3]));
        QVERIFY2(rows[5].contains("At frame 1 vy goes from"), qPrintable(rows[5]));
        QCOMPARE(run.status, 1);
    }

    void marksAFolderIntoATableForExcel() {
        test::HandedIn folder;
        folder.add("2組/青木.js", test::rightFriction);
        folder.add("2組/late/blank.js", " \n");
        folder.add("2組/Thumbs.db", "\xD0\xCF");
        folder.add("2組/seat 10.motion", test::contentsOf(test::sourcePath("tests/data/version-1.motion")));
        folder.add("2組/seat 9.js", "/* seat 9 */" + test::contentsOf(test::sourcePath(
                                                         "resources/exercises/slow-down/rule.js")));
        const test::ProgramRun run = test::runProgram(
            {"check", "slow-down", folder.filePath("2組"), "-o", folder.filePath("marks.csv")});
        QCOMPARE(run.output + run.errors, "");
        QCOMPARE(run.status, 1);
        const QByteArray untried = ",untried,This file holds no work on “slow-down”.\r\n";
        QCOMPARE(test::contentsOf(folder.filePath("marks.csv")).replace(folder.filePath("2組/").toUtf8(), ""),
                 "\xEF\xBB\xBF"
                 "file,result,detail\r\nlate/blank.js" +
                     untried + "seat 9.js" + untried + "seat 10.motion" + untried + "青木.js,pass,\r\n");
    }

    void aSavedFileIsMarkedByWhatTheStudentWrote() {
        test::HandedIn folder;
        const SharedLesson racket = *builtInLesson("build-racket");
        const test::WindowFixture app(racket, 4);
        const auto result = [&] {
            const QString file = folder.add("a.motion", test::fileOf(app.player().workspace()));
            return test::runProgram({"check", "build-racket", file, "--step", "2"}).output.section(',', 3, 3);
        };
        // Part 4 starts from the worked answers to the others.
        app.player().edit([&](Activity& activity) { activity.setText(activity.text() + "let mine = 1;"); });
        QCOMPARE(result(), "untried");
        app.window->openLesson(racket, 2);
        app.player().edit(
            [&](Activity& activity) { activity.setText(racket->files.at("hit.js") + "// mine"); });
        app.window->openLesson(racket, 1);
        app.player().edit([&](Activity& activity) { activity.setText(activity.text() + "// a note"); });
        QCOMPARE(result(), "pass");
    }

    void givesTheReasonInJapanese() {
        const test::ProgramRun run =
            test::runProgram({"check", "slow-down", "-", "--lang", "ja"}, test::halfFriction);
        QVERIFY2(run.output.contains(",fail,フレーム 1 で、vy が"), qPrintable(run.output));
    }

    void checksAllPartsUnlessToldOtherwise() {
        const QString second = test::sourcePath("resources/exercises/build-racket/hit.js");
        QCOMPARE(test::runProgram({"check", "build-racket", second, "--step", "2"}).status, 0);
        QCOMPARE(test::runProgram({"check", "build-racket", second}).status, 1);
    }

    void refusesABadCall() {
        for (const auto& [call, words] :
             {std::pair(QStringList{"check", "unstik", "-"}, "unstick"),
              std::pair(QStringList{"check", "gravity", "-"}, "add-gravity"),
              std::pair(QStringList{"check", "unstick", "-", "--step", "2"}, "--step"),
              std::pair(QStringList{"check", "unstick"}, "FILE")}) {
            const test::ProgramRun run = test::runProgram(call);
            QCOMPARE(run.status, 2);
            QCOMPARE(run.output, "");
            QVERIFY2(run.errors.contains(words), qPrintable(run.errors));
        }
    }
};

MOTIONLAB_TEST(CommandTest)

} // namespace motionlab

#include "command_test.moc"
