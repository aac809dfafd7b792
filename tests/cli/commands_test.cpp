#include "tests/support/test.h"

#include <QFile>
#include <QImage>
#include <QTemporaryDir>

namespace motionlab {

class CommandsTest : public QObject {
    Q_OBJECT

    static QString cell(const QString& table, int frame, const QString& column) {
        const QStringList rows = table.split('\n');
        return rows.value(frame + 1).split(',').value(rows[0].split(',').indexOf(column));
    }

private slots:
    void listsInEitherLanguage() {
        QVERIFY(test::runProgram({"list"}).output.startsWith(
            "id,chapter,title,steps\nconstant-velocity,Motion,"));
        QVERIFY(test::runProgram({"--lang", "ja", "list"}).output.contains("gravity,運動,重力,"));
    }

    void settingsReachTheDeclarationsThatUseThem() {
        const QString table = test::runProgram({"trace", "gravity", "--frames", "1", "--set", "angle=0",
                                                "--set", "speed=7", "--set", "width=1000"})
                                  .output;
        QCOMPARE(table.count('\n'), 3);
        QCOMPARE(cell(table, 0, "x"), "500");
        QCOMPARE(cell(table, 1, "x"), "507");
        QVERIFY(!table.contains("gravity"));
    }

    void aSeedRepeatsAndAnotherDiffers() {
        const QString first = test::runProgram({"trace", "wall-bounce"}).output;
        QCOMPARE(test::runProgram({"trace", "wall-bounce", "--seed", "1"}).output, first);
        QVERIFY(test::runProgram({"trace", "wall-bounce", "--seed", "2"}).output != first);
    }

    void aFailingRuleKeepsItsRowsAndNamesLineAndFrame() {
        const test::ProgramRun run =
            test::runProgram({"trace", "constant-velocity", "--rule", "-"}, "x -= 1;\r\nvx = 1 / x;\r\n");
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output.count('\n'), 6);
        QVERIFY2(run.errors.startsWith("-:2: At frame 5: "), qPrintable(run.errors));
    }

    void inputsThrowTheBall_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("plain") << QByteArray(
            "frame,mouseX,mouseY,mousePressed,keys\n1,320,240,1,\n3,330.5,235,1,\n4,330.5,235,0,left up\n");
        QTest::newRow("as saved") << QByteArray(
            "\xEF\xBB\xBFMy throw\r\n\r\nMousePressed;Frame;mouse y;mouse x\r\nTRUE;1;240;320\r\nTRUE;3;235;330,5\r\nFALSE;4;;\r\n");
    }

    void inputsThrowTheBall() {
        QFETCH(QByteArray, table);
        const QString trace =
            test::runProgram({"trace", "drag-throw", "--frames", "4", "--input", "-"}, table).output;
        QCOMPARE(cell(trace, 3, "vx"), "10.5");
        QCOMPARE(cell(trace, 4, "x"), "341");
        QCOMPARE(cell(trace, 4, "vy"), "-3");
    }

    void refusesABadCallWithOneMessage_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* call, const char* expected) {
            QTest::newRow(call) << call << expected;
        };
        row("trace gravty", "Did you mean “gravity”?");
        row("trcae gravity", "Did you mean “trace”?");
        row("trace gravity --set angel=3", "Did you mean “angle”?");
        row("trace gravity --set angle=fast", "angle=fast");
        row("trace gravity --set angle=1,5", "angle=");
        row("trace gravity --frame 3", "Did you mean “--frames”?");
        row("trace gravity --frames -1", "whole number");
        row("trace gravity --step 99", "--step");
        row("trace gravity --rule nowhere.js", "nowhere.js");
        row("trace", "Usage");
        row("list --lang fr", "en or ja");
        row("render gravity", "-o");
        row("render gravity -o a.bmp", ".png");
        row("render gravity -o a.png --size 99999x1", "--size");
        row("--lesson gravity", "no display");
    }

    void refusesABadCallWithOneMessage() {
        QFETCH(QString, call);
        QFETCH(QString, expected);
        const test::ProgramRun run = test::runProgram(call.split(' '));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "");
        QVERIFY2(run.errors.contains(expected) && run.errors.count('\n') == 1, qUtf8Printable(run.errors));
    }

    void helpAndVersionNeedNoDisplay() {
        QVERIFY(test::runProgram({"--help"}).output.contains("motionlab intersect FILE"));
        QVERIFY(test::runProgram({"render", "--help"}).output.contains("--size WxH"));
        QVERIFY(test::runProgram({"trace", "--version"}).output.startsWith("Motion Lab "));
    }

    void rendersPicturesAndShapes() {
        const QTemporaryDir folder;
        const auto render = [&](const QString& name, const QStringList& more) {
            const test::ProgramRun run =
                test::runProgram(QStringList{"render", "gravity", "-o", folder.filePath(name)} + more);
            QFile file(folder.filePath(name));
            return run.status == 0 && run.errors.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll()
                                                                                             : QByteArray();
        };
        const QImage start = QImage::fromData(render("a.png", {"--size", "320x200"}));
        QCOMPARE(start.size(), QSize(320, 200));
        QVERIFY(QImage::fromData(render("b.png", {"--size", "320x200", "--frame", "9"})) != start);
        QCOMPARE(QImage::fromData(render("w.png", {"--window", "--size", "1024x700"})).size(),
                 QSize(1024, 700));
        const QByteArray svg = render("a.svg", {});
        QVERIFY(svg.contains("<path") && !svg.contains("<image"));
        const QByteArray pdf = render("a.pdf", {});
        QVERIFY(pdf.startsWith("%PDF") && !pdf.contains("/Subtype /Image"));
    }
};

MOTIONLAB_TEST(CommandsTest)

} // namespace motionlab

#include "commands_test.moc"
