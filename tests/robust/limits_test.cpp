#include "tests/support/test.h"
#include "ui/session/files/saved_work.h"
#include "ui/session/text/language.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace motionlab::test {

// The limits of docs/limits.md, as the command line meets them.
class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage(Language::English); }

    void pastALimitTheRefusalNamesIt_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* call, const QByteArray& input,
                            const char* message) {
            QTest::newRow(name) << QString(call) << input << QString(message);
        };
        const char* rule = "trace gravity --rule -";
        row("rule size", rule, "//" + QByteArray(100'000, 'a'), "100000 bytes");
        row("rule file", rule, QByteArray((4 << 20) + 1, ' '), "4 MiB");
        row("nesting", rule, "x = " + QByteArray(5000, '(') + '1' + QByteArray(5000, ')'), "60 deep");
        row("expression", rule, "x = 1" + QByteArray("+1").repeated(5000), "200 steps");
        row("work", rule, "while (true) x++;", "too much to do for one frame");
        row("list", rule,
            "let all = []; function frame() { for (let i = 0; i < 90000; i++) all.push({a: 1}); }",
            "250000 records");
        row("columns", "intersect -", "0,0,1,1" + QByteArray(20'000, ','), "16384 columns");
        row("cell", "intersect -", "x1,y1,x2,y2,name\n0,0,1,1," + QByteArray(100'001, 'a'),
            "100,000 characters");
        row("coordinate", "intersect -", "0,0,1e101,1", "1e+100");
        row("input rows", "trace gravity --input -", "frame,keys\n" + QByteArray("1,\n").repeated(3'000'000),
            "3,000,000 rows");
        row("saved items", "trace -", "{\"done\": [" + QByteArray("0,").repeated(5'000'000) + "0]}",
            "5,000,000 items");
        row("saved nesting", "trace -", "{\"a\": " + QByteArray(100'000, '['), "damaged");
        row("trace frames", "trace gravity --frames 100000001", {}, "100000000");
        row("render frames", "render gravity -o no/such/folder.png --frame 10000001", {}, "10000000");
        row("picture", "render gravity -o no/such/folder.png --size 8193x100", {}, "8192");
    }

    void pastALimitTheRefusalNamesIt() {
        QFETCH(QString, call);
        QFETCH(QByteArray, input);
        QFETCH(QString, message);
        const ProgramRun run = runProgram(call.split(' '), input);
        QCOMPARE(run.status, 2);
        // Whether the C locale groups thousands depends on the version of Qt.
        QVERIFY2(QString(run.errors).remove(u',').contains(message.remove(u',')), qUtf8Printable(run.errors));
    }

    void aStageThatIsTooLargeNamesTheLimit() {
        const Result<SharedLesson> lesson = readLesson(
            "large", "large",
            {{"lesson.ini", "[lesson]\nsize = 100001 5\n[step a]"}, {"rule.js", ""}, {"en.md", "# Large"}});
        QVERIFY(!lesson);
        QCOMPARE(describe(lesson.problem()), "large/lesson.ini:2: “size” must be a number from 1 to 100000.");
    }

    void workTooLargeToOpenDoesNotReplaceAGoodFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("work.motion");
        // Signs inside a string are not items, even after an escaped quotation mark.
        QVERIFY(!writeFile(
            path,
            documentBytes({{"format", "a"}, {"version", 1}, {"b", '"' + QString(mostSavedItems, ',')}})));

        const QJsonArray thousand = QJsonArray::fromStringList(QStringList(1000, QString()));
        QJsonArray tooMany;
        while (tooMany.size() * thousand.size() <= mostSavedItems)
            tooMany.append(QJsonValue(thousand));
        const std::optional<Problem> problem = writeFile(path, documentBytes({{"done", tooMany}}));
        QVERIFY(problem && describe(*problem).contains("too much for one file"));
        Damage damage;
        QVERIFY(parseDocument(*readFile(path, largestSavedFile), {{"a", 1}}, damage));
    }

    void aTableOf200000LinesIsSearched() {
        // 100,000 separate crosses in rows of 400; the last one is centred on (3991, 2491).
        QByteArray table;
        for (int i = 0; i < 100'000; ++i) {
            const int x = i % 400 * 10;
            const int y = i / 400 * 10;
            table += QString::asprintf("%d,%d,%d,%d\n%d,%d,%d,%d\n", x, y, x + 2, y + 2, x, y + 2, x + 2, y)
                         .toUtf8();
        }
        const ProgramRun run = runProgram({"intersect", "-"}, table);
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output.count('\n'), 100'001);
        QVERIFY(run.output.endsWith("\n199999,200000,cross,3991,2491,,\n"));
    }

    void aMillionFramesAreTraced() {
        const ProgramRun run = runProgram({"trace", "gravity", "--frames", "1000000", "--rule", "-"},
                                          "let x = 1; function frame() { x += 3; }");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output.count('\n'), 1'000'002);
        QVERIFY(run.output.endsWith(",3000001\n"));
    }

    void anInputTableWithOtherHeadingsIsReadInOrder() {
        const QTemporaryDir folder;
        const QString rule = folder.filePath("rule.js");
        QVERIFY(
            !writeFile(rule, QByteArray("let a = 0, b = 0; function frame() { a = mouseX; b = mouseY; }")));
        const QStringList call{"trace", "gravity", "--frames", "1", "--rule", rule, "--input", "-"};
        QCOMPARE(runProgram(call, "frame,x,y\n1,20,30\n").output, "frame,a,b\n0,0,0\n1,20,30\n");
        QCOMPARE(runProgram(call, "Mouse Y,note,Frame\n30,a,1\n").output, "frame,a,b\n0,0,0\n1,320,30\n");
    }
};

MOTIONLAB_TEST(LimitsTest)

} // namespace motionlab::test

#include "limits_test.moc"
