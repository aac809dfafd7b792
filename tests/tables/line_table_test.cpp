#include "core/math/random.h"
#include "tests/support/test.h"
#include "ui/session/tables/line_table.h"
#include "ui/session/text/language.h"

namespace motionlab {

class LineTableTest : public QObject {
    Q_OBJECT

    static QString outcome(const QString& text) {
        const Result<LineTable> read = readLineTable({{}, text.toUtf8()});
        if (!read)
            return describe(read.problem());
        const QString table = QString::fromUtf8(writeLineTable(read->lines, CsvWriter::Target::Script));
        return table.section('\n', 1).trimmed();
    }

private slots:
    void readsAsPeopleSave_data() {
        QTest::addColumn<QString>("text");
        const auto add = [](const char* name, const char* text) { QTest::newRow(name) << text; };
        add("plain", "0,1.5,-2,3,ray,A");
        add("semicolons", "x1;y1;x2;y2;kind;name\r\n0;1,5;-2;3;ray;A\r\n");
        add("tabs", "0\t1,5\t-2\t3\tRAY\tA\r");
        add("spaces", "  0   1.5  -2  3 ray A");
        add("quoted decimal comma", R"("0", "1,5" ,-2,3,"ray","A")");
        add("full width", "０，１．５，－２，３，ｒａｙ，A");
        add("mixed widths", "0,1.5，-2，3,ray，A");
        add("typed in kana mode", "０、１。５、ー２、３、半直線、A");
        add("title",
            "Walls, class 3, room 4, 2025\nYear,2025,Class,3\n,,,\n\nx1,y1,x2,y2,kind,name\n\n0,1.5,-2,3,ray,A\n,,\n");
        add("title and no header", "My lines\n\n0,1.5,-2,3,ray,A");
        add("order and case", "id,NAME,Y2,X2, Kind ,y_1,X 1 (px),note\n7,A,3,-2,Ray,1.5,0,\"two\nlines\"");
        add("Japanese", "名前,種類,始点x,始点のy座標,終点Ｘ,終点Ｙ\nA,半直線,0,1.5,-2,3");
        add("sep line", "sep=:\n0:1,5:-2:3:ray:A");
        add("name first", "A,0,1.5,-2,3,ray");
        add("empty first column", ",0,1.5,-2,3,ray,A,note");
        add("spreadsheet formats", "0.00,+1.50E+00,(2),'3,ray,A");
        add("units and comments", "x1,y1,x2,y2,kind,name\npx,px,px,px\n# walls\n0,1.5,-2,3,ray,A");
        add("Markdown",
            "```\n| x1 | y1 | x2 | y2 | kind | name |\n|---|---|---|---|---|---|\n| 0 | 1.5 | -2 | 3 | ray | A |\n```");
    }

    void readsAsPeopleSave() {
        QFETCH(QString, text);
        QCOMPARE(outcome(text), "0,1.5,-2,3,ray,A");
    }

    void tellsThousandsFromDecimalsByTheOtherNumbers() {
        QCOMPARE(outcome("1,234\t0.5\t0\t0"), "1234,0.5,0,0,segment,");
        QCOMPARE(outcome("1,234\t0,5\t0\t0"), "1.234,0.5,0,0,segment,");
        QCOMPARE(outcome("1,234;0;0;0"), "1.234,0,0,0,segment,");
        QCOMPARE(outcome("1.234;0;0;0"), "1.234,0,0,0,segment,");
        QCOMPARE(outcome("1.234;2.000,5;1 000;0"), "1234,2000.5,1000,0,segment,");
    }

    void namesTheBadCell_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* text, const char* message) {
            QTest::newRow(message) << text << message;
        };
        add("Title\n\n0,0,1,1\n0,abc,1,1", "Row 4, column 2: y1 must be a number, not “abc”.");
        add("o,0,1,1\n0,0,1,1", "Row 1, column 1: x1 must be a number");
        add("0,0,1,1\n#REF!,#REF!,#REF!,#REF!", "Row 2, column 1: x1 must be a number, not “#REF!”");
        add("0,0,NaN,1", "Row 1, column 3: x2 must be a number");
        add("0,0,1,1\n0,0,1", "Row 2, column 4: y2 is missing.");
        add("0,0,1,1e101", "Row 1, column 4: “1e101” is too large.");
        add("0,0,1,1,segmnet", "Did you mean “segment”?");
        add("x1,y1,x2,y2,kind\n0,0,1,1,circle", "Row 2, column 5: “circle” is not a kind of line.");
        add("1,0,0,5,5", "add a header row");
        add("x1,y1,x2,y2\n1,5,2,5,3,4", "decimal commas");
        add("x1,y1,x2,y2\n0,0,1,1,ray", "Add the heading “kind”.");
        add("0\t0\t1,234\t5", "Row 1, column 3: “1,234” could have a decimal mark or a thousands separator.");
        add("0,5;0;1.234;5", "Row 1, column 3: “1.234” could have");
        add("x1,y1,x2,yy\n0,0,1,1", "The header has no column y2.");
        add("x1,y1,x2,y2,X1\n0,0,1,1,2", "Row 1, column 5: “X1” repeats");
        add("left,right,top,bottom\n0,0,1,1", "These headings do not say");
        add("0,0,1,1\n0,0,1,1,ray,\"A\n", "Row 2, column 6: this quotation mark");
        add("Dear class,\nsee you on Monday.", "There is no table of lines here.");
    }

    void namesTheBadCell() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QVERIFY2(outcome(text).contains(message), qPrintable(outcome(text)));
    }

    void refusesWhatIsPastALimit() {
        QVERIFY(outcome("0,0,1,1,ray," + QString(1001, 'a')).contains("longer than 1000"));
        QVERIFY(outcome("0,0,1,1" + QString(20'000, ',')).contains("more than 16384 columns"));
        QVERIFY(outcome("0,0,1,1," + QString(200'000, 'a')).contains("Row 1, column 5: this cell has more"));
    }

    void keepsEachLinesRow() {
        const QByteArray joined = "x1,y1,x2,y2,name\n\n0,0,1,1,\"a\nb\"\n0,0,2,2\ny1,x1,y2,x2\n1,2,3,4";
        const Result<LineTable> table = readLineTable({{}, joined});
        QVERIFY(table);
        QCOMPARE(table->rows, (std::vector{3, 5, 7}));
        QVERIFY((table->lines.back() == Line{{2, 1}, {4, 3}}));
    }

    void readsTwoLinesInARow() {
        QCOMPARE(outcome("X3;Y3;X4;Y4;x1;y1;x2;y2\n5;6;7;8;1;2;3;4,5\n;;;;0;0;1;1"),
                 "1,2,3,4.5,segment,\n5,6,7,8,segment,\n0,0,1,1,segment,");
        QVERIFY(outcome("x1,y1,x2,y2,x3,y3,x4,y4\n1,2,3,4,5,6,7").contains("y4 is missing"));
    }

    void saysWhenNumbersThatMayBePointsAreLeftOut() {
        const auto notes = [](const char* table) { return readLineTable({{}, table})->notes.size(); };
        for (const char* table :
             {"ax,ay,bx,by,cx,cy,dx,dy\n1,2,3,4,5,6,7,8", "x1,y1,x2,y2,x3,y3\n1,2,3,4,5,6",
              "x0,y0,x1,y1,x2,y2\n1,2,3,4,5,6", "x1,y1,z1,x2,y2,z2\n1,2,3,4,5,6",
              "x1;y1;x2;y2\n1;2;3;4;5;6;7;8", "x1,y1,x2,y2,p,q,r,s\n1,2,3,4,5,6,7,8"})
            QVERIFY2(notes(table) == 1, table);
        QCOMPARE(notes("id,x1,y1,x2,y2,length,note\n1,0,0,3,4,5,long"), 0U);
    }

    void guardsFormulasAndQuotesSeparators() {
        CsvWriter table(CsvWriter::Target::Spreadsheet);
        table.text("=1+1").text("a,\"b\"").number(-0.1).blank().text("it's").endRow();
        QCOMPARE(table.take(), "\xEF\xBB\xBF'=1+1,\"a,\"\"b\"\"\",-0.1,,it's\r\n");
    }

    void whatIsWrittenReadsBack() {
        Random random(1);
        const auto number = [&] { return random.between(-1, 1) * std::pow(10, random.between(-30, 30)); };
        Lines lines{{{1.234, 0}, {0, 0}}};
        for (const char* name :
             {"", "=A1", "'=A1", "'a", "-1", " @x ", "a;b\tc", "\"", "a\nb", "壁", "x1", "#1"})
            lines.push_back(
                {{number(), number()}, {number(), number()}, static_cast<LineKind>(random.below(3)), name});
        using Target = CsvWriter::Target;
        for (const Target target : {Target::Script, Target::Spreadsheet, Target::Clipboard}) {
            for (const Lines& written : {lines, Lines{}}) {
                const Result<LineTable> read = readLineTable({{}, writeLineTable(written, target)});
                QVERIFY(read && read->lines == written);
            }
        }
    }
};

MOTIONLAB_TEST(LineTableTest)

} // namespace motionlab

#include "line_table_test.moc"
