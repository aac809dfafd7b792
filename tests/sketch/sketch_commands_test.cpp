#include "tests/sketch/sketch_support.h"
#include "tests/support/files.h"

#include <QImageReader>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace motionlab::sketch {

class SketchCommandsTest : public QObject {
    Q_OBJECT

    QString put(const QString& name, const QByteArray& bytes) {
        writeFileIn(folder_.path(), name, bytes);
        return folder_.filePath(name);
    }

    QTemporaryDir folder_;

private slots:
    void traceHasAColumnForEachNumberVectorAndList() {
        const test::ProgramRun run = test::runProgram(
            {"trace",
             put("fall.pde",
                 "final float g = 0.1; PVector at = new PVector(); boolean moved; String name = \"a\"; int[] marks = {}; int seen;\n"
                 "void setup() { size(31, 20); seen = mouseX; println(\"始め\"); }\n"
                 "void draw() { at.add(1, g); moved = true; marks = append(marks, 0); seen = mouseX; if (frameCount == 2) noLoop(); }"),
             "--frames", "3"});
        QCOMPARE(
            run.output,
            "frame,g,at.x,at.y,moved,marks,seen\n0,0.1,0,0,0,0,0\n1,0.1,1,0.1,1,1,15\n2,0.1,2,0.2,1,2,15\n3,0.1,2,0.2,1,2,15\n");
        QCOMPARE(run.errors, "始め\n");
    }

    void optionsReachTheSketch() {
        const QString sketch = put(
            "walk.js",
            "let step = 1, twice = 2 * step, x = 0, chance, time, slider;\n"
            "function setup() { chance = random(); time = hour(); slider = createSlider(0, 9, 1); }\n"
            "function draw() { if (keyIsDown(RIGHT_ARROW) && mouseIsPressed) x += mouseX * slider.value(); }");
        const QString input = put("input.csv", "frame,mouseX,mouseY,mousePressed,keys\n2,10,0,1,right\n");
        // The seed 0 gives 1013904223 / 2^32 first.
        QCOMPARE(test::runProgram({"trace", sketch, "--frames", "2", "--set", "step=3", "--set", "slider=4",
                                   "--seed", "0", "--input", input, "--clock", "2030-04-01T09:30:00"})
                     .output.section('\n', 3),
                 "2,3,6,40,0.23606797284446657,9\n");
        const test::ProgramRun wrong = test::runProgram({"trace", sketch, "--set", "stpe=3"});
        QVERIFY2(wrong.status == 2 && wrong.errors.contains("“step”"), qPrintable(wrong.errors));
    }

    void aFaultKeepsTheRowsAndNamesItsTab() {
        put("Game/Game.pde", "int n;\nvoid draw() { n = new Ball().at(frameCount); }");
        const QString tab =
            put("Game/Ball.pde", "class Ball {\n int[] a = {5, 6};\n int at(int i) { return a[i]; } }");
        const test::ProgramRun run = test::runProgram({"trace", folder_.filePath("Game")});
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "frame,n\n0,0\n1,6\n");
        QVERIFY2(run.errors.startsWith(tab + ":3: At frame 2:"), qPrintable(run.errors));
    }

    void aPageNamesItsScriptsInOrder() {
        put("page/z.js", "let n = 2;");
        put("page/js/a b.js", "n *= 5;");
        put("page/unused.js", "?");
        put("page/index.html",
            "<script src='https://example.org/p5.min.js'></script><SCRIPT src=z.js></SCRIPT>"
            "<!-- <script src='unused.js'></script> --><script src=\"js/a%20b.js\"></script>");
        QCOMPARE(test::runProgram({"trace", folder_.filePath("page"), "--frames", "0"}).output,
                 "frame,n\n0,10\n");
        put("loose/a.js", "const first = new Big().n;");
        put("loose/b.js", "class Big { n = 7; }");
        QCOMPARE(test::runProgram({"trace", folder_.filePath("loose"), "--frames", "0"}).output,
                 "frame,first\n0,7\n");
    }

    void aFileAsPeopleSaveItRunsTheSame() {
        const QString text = "// 速さ\r\nint 速さ　＝　２；\r\nint n = \"あい\".length();\r\n";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE})
            QCOMPARE(test::runProgram(
                         {"trace",
                          put("Saved.PDE", QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text)),
                          "--frames", "0"})
                         .output,
                     "frame,速さ,n\n0,2,2\n");
    }

    void aLinkDoesNotLeadOutOfTheFolder() {
        const QString sketch = put("inner/a.pde", "println(loadStrings(\"link.txt\"));");
        QVERIFY(QFile::link(put("secret.txt", "secret words"), folder_.filePath("inner/link.txt")));
        const test::ProgramRun run = test::runProgram({"trace", sketch});
        QVERIFY2(run.status == 2 && run.errors.contains("its own folder") && !run.errors.contains("words"),
                 qPrintable(run.errors));
    }

    void anSvgDoesNotEither() {
        put("drawn/a.svg",
            R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink" width="9" height="9">)"
            R"(<image width="9" height="9" l:href="../outside.png"/></svg>)");
        const test::ProgramRun run =
            test::runProgram({"trace", put("drawn/a.js", "function setup() { loadImage('a.svg'); }")});
        QVERIFY2(run.status == 2 && run.errors.contains("plain SVG"), qPrintable(run.errors));
    }

    void renderGivesTheCanvasAfterAFrame() {
        QImage dot(2, 2, QImage::Format_RGB32);
        dot.fill(Qt::green);
        const QString sketch =
            put("Dot/Dot.pde",
                "PImage dot; void setup() { size(40, 30); dot = loadImage(\"dot.png\"); frameRate(20); }"
                "void draw() { background(0); image(dot, 4 * frameCount, 0); text(\"<b>&\", 0, 25); }");
        put("Dot/data/dot.png", {});
        QVERIFY(dot.save(folder_.filePath("Dot/data/dot.png")));
        for (const char* out : {"a.png", "a.svg", "a.pdf", "a.gif"})
            QCOMPARE(
                test::runProgram(QStringList{"render", sketch, "--frame", "3", "-o", folder_.filePath(out)} +
                                 (QString(out) == "a.gif" ? QStringList{"--frames", "4"} : QStringList()))
                    .status,
                0);
        const QImage picture(folder_.filePath("a.png"));
        QCOMPARE(picture.size(), QSize(40, 30));
        QCOMPARE(picture.pixelColor(12, 1), QColor(Qt::green));
        QCOMPARE(picture.pixelColor(9, 1), QColor(Qt::black));
        QVERIFY(test::contentsOf(folder_.filePath("a.svg")).contains("&lt;b&gt;&amp;"));
        QVERIFY(test::contentsOf(folder_.filePath("a.pdf")).startsWith("%PDF"));
        QImageReader animation(folder_.filePath("a.gif"));
        QCOMPARE(animation.imageCount(), 4);
        for (int frame = 3; frame < 7; ++frame) {
            QCOMPARE(animation.read().pixelColor(4 * frame, 1), QColor(Qt::green));
            QCOMPARE(animation.nextImageDelay(), 50);
        }
    }
};

MOTIONLAB_TEST(SketchCommandsTest)

} // namespace motionlab::sketch

#include "sketch_commands_test.moc"
