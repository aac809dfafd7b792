#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QFile>
#include <QTemporaryDir>

namespace motionlab {

class IntersectCommandTest : public QObject {
    Q_OBJECT
private slots:
    // The expected results were worked out apart from the product, with exact rationals.
    void matchesTheReferencePairsToTheLastDigit() {
        QFile expected(test::sourcePath("tests/data/line-pairs.expected.csv"));
        QVERIFY(expected.open(QIODevice::ReadOnly | QIODevice::Text));
        const auto run =
            test::runProgram({"intersect", test::sourcePath("tests/data/line-pairs.csv"), "--pairs"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output.split('\n'), QString::fromUtf8(expected.readAll()).split('\n'));
    }

    void printsTheLinesThatMeetAndWarnsOfUndefinedOnes() {
        const auto run = test::runProgram({"intersect", "-"}, "x1,y1,x2,y2,kind,name\n"
                                                              "0,0,4,4,,=A\n"
                                                              "0,4,4,0\n"
                                                              "7,7,7,7,ray\n"
                                                              "9,9,8,8,ray,\"壁, 北\"\n");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output, "a,b,result,x,y,x2,y2\n"
                             "'=A,2,cross,2,2,,\n"
                             "'=A,\"壁, 北\",overlap,0,0,4,4\n"
                             "2,\"壁, 北\",cross,2,2,,\n");
        QVERIFY2(run.errors.startsWith("-:4: Warning: row 4"), qPrintable(run.errors));
    }

    void readsAndPrintsFractions() {
        const QByteArray table = "x1,y1,x2,y2\n0,0,1,1/3\n1/2,1/6,1/2,-22/7\n0,1,1,0\n１／４,1/12,1 1/2,½\n";
        const QString exact =
            "a,b,result,x,y,x2,y2\n1,2,touch,1/2,1/6,,\n1,3,cross,3/4,1/4,,\n1,4,overlap,1/4,1/12,1,1/3\n"
            "2,4,touch,1/2,1/6,,\n3,4,cross,3/4,1/4,,\n";
        QCOMPARE(test::runProgram({"intersect", "-", "--exact"}, table).output, exact);
        QCOMPARE(test::runProgram({"intersect", "-", "--pairs"}, table).output,
                 "a,b,result,x,y,x2,y2\n1,2,touch,0.5,0.16666666666666666,,\n3,4,cross,0.75,0.25,,\n");
        QCOMPARE(test::runProgram({"intersect", "-"}, "0,0,1,1/0\n").errors,
                 "-:1: Row 1, column 4: “1/0” divides by 0.\n");

        // A spreadsheet takes -5/3 for text or a date, and -1 2/3 for the number.
        const QTemporaryDir folder;
        const QByteArray negative = "-5/3,-1,-5/3,9\n-9,7,9,7\n";
        QVERIFY(
            test::runProgram({"intersect", "-", "--exact"}, negative).output.endsWith("cross,-5/3,7,,\n"));
        QCOMPARE(test::runProgram({"intersect", "-", "--exact", "-o", folder.filePath("out.csv")}, negative)
                     .status,
                 0);
        QVERIFY(test::contentsOf(folder.filePath("out.csv")).endsWith("cross,-1 2/3,7,,\r\n"));
    }

    void failsWithOneMessageAndNoTable() {
        const auto bad = test::runProgram({"intersect", "-"}, "0,0,1,1\n0,1,one,0\n");
        QCOMPARE(bad.status, 2);
        QCOMPARE(bad.output, "");
        QCOMPARE(bad.errors, "-:2: Row 2, column 3: x2 must be a number, not “one”.\n");
        const auto odd = test::runProgram({"intersect", "-", "--pairs"}, "0,0,1,1\n");
        QCOMPARE(odd.status, 2);
        QVERIFY(odd.errors.contains("no partner"));
        const auto japanese = test::runProgram({"intersect", "-", "--lang", "ja"}, "0,0,1,\n");
        QCOMPARE(japanese.errors, "-:1: 1 行 4 列: y2 が空です。\n");
    }

    void saysWhichEncodingItTook() {
        const QByteArray table = "0,0,2,2,,Bob\x92s\n0,2,2,0\n";
        QVERIFY(
            test::runProgram({"intersect", "-"}, table).errors.startsWith("-: It was read as Shift_JIS."));
        const auto told = test::runProgram({"intersect", "-", "--encoding", "cp1252"}, table);
        QCOMPARE(told.output + told.errors, "a,b,result,x,y,x2,y2\nBob’s,2,cross,1,1,,\n");
        QCOMPARE(test::runProgram({"intersect", "-", "--encoding", "klingon"}, table).status, 2);
    }

    void writesATableForExcel() {
        const QTemporaryDir folder;
        const auto run = test::runProgram({"intersect", "-", "-o", folder.filePath("out.csv")},
                                          "x1,y1,x2,y2,x3,y3,x4,y4\n0,0,4,4,0,4,4,0\n");
        QCOMPARE(run.output + run.errors, "");
        QCOMPARE(test::contentsOf(folder.filePath("out.csv")), "\xEF\xBB\xBF"
                                                               "a,b,result,x,y,x2,y2\r\n1,2,cross,2,2,,\r\n");
        QCOMPARE(test::runProgram({"intersect", "-", "-o", folder.filePath("no/out.csv")}, "0,0,1,1").status,
                 2);
    }

    void takesTwoHundredThousandLines() {
        QByteArray table;
        for (int i = 0; i < 200'000; ++i)
            table += QByteArray::number(i) + ",0," + QByteArray::number(i) + ",1\n";
        const auto run = test::runProgram({"intersect", "-"}, table + "199998.5,0.5,199999,0.5,ray\n");
        QCOMPARE(run.output, "a,b,result,x,y,x2,y2\n200000,200001,cross,199999,0.5,,\n");
    }
};

MOTIONLAB_TEST(IntersectCommandTest)

} // namespace motionlab

#include "intersect_command_test.moc"
