#include "tests/sketch/sketch_support.h"

namespace motionlab::sketch {

class SlipsTest : public QObject {
    Q_OBJECT

    // What is told must start so, and have these words.
    static void row(const Source& source, const char* start, const char* words) {
        QTest::newRow((source.files[0].name + ": " + source.files[0].text).c_str())
            << (source.dialect == Dialect::P5) << QString::fromStdString(source.files[0].text) << start
            << words;
    }

    static void slips() {
        row(processing("void setUp() {}"), "1 note", "Did you mean “setup”?");
        row(p5("function draw() {}\nfunction mousepressed() {}"), "2 note", "Did you mean “mousePressed”?");
        row(processing("float f = 1;\nint n = f * 2;"), "2 stop", "“f * 2” is a float");
        row(processing("int[] a = new int[3];\nfor (int i = 0; i <= 3; i++)\n a[i] = 1;"), "3 stop",
            "item 3, but the list's length is 3");
        row(processing("ArrayList<PVector> l = new ArrayList<PVector>();\nl.get(0).x = 1;"), "2 stop",
            "item 0, but the list's length is 0");
        row(p5("let a = [{x: 1}];\nfunction draw() { a[1].x = 2; }"), "2 stop",
            "item 1, but the list's length is 1");
        row(processing("PVector v;\nvoid draw() {\n v.add(1, 1); }"), "3 stop", "“v” is null");
        row(p5("let ball;\nfunction draw() { ball.show(); }"), "2 stop", "“ball” is undefined");
        row(p5("class B { constructor() { this.x = 1; }\n show() { point(x, 1); } }\nfunction draw() { new B().show(); }"),
            "2 stop", "this.x");
        row(processing("int x;\nvoid setup() { int x = 5; }\nvoid draw() { point(x, 1); }"), "2 note",
            "second “x”");
        row(p5("let x;\nfunction setup() { let x = 5; }\nfunction draw() { point(x, 1); }"), "2 note",
            "second “x”");
        row(processing("elipse(1, 1, 1, 1);"), "1 stop", "Did you mean “ellipse”?");
        row(processing("rect(1, 1, 1);"), "1 stop", "rect(float x, float y, float w, float h)");
        row(processing("int a = 1\nint b = 2;"), "1 stop", "“;”");
        row(processing("int n = 0;\nif (n = 1) n++;"), "2 stop", "To compare, write “==”");
        row(processing("int n = 0;\nn = 1 / n;"), "2 stop", "divides by zero");
        row(processing("a -> a + 1;"), "1 stop", "never used");
        row(processing("void draw() {}\na -> a + 1;"), "2 stop", "must stand inside one");
        row(processing("function setup() {}"), "1 stop", "the ending .js");
        row(p5("void setup() {}"), "1 stop", "the ending .pde");
        row(p5("function setup() { size(9, 9); }"), "1 stop", "Write “createCanvas”");
        row(p5("let x = random(9);"), "1 stop", "give it its value in setup()");
        row(p5("function setup() { createVector().normalise(); }"), "1 stop", "Did you mean “normalize”?");
        row(p5("function setup() { fill('rde'); }"), "1 note", "not a colour");
        row(processing("loadTable(\"planets.csv\", \"header\").getInt(0, \"moon\");"), "1 stop",
            "name, moons, g");
        row(processing("parseJSONObject(\"{\\n1\");"), "1 stop", "JSON has a mistake in its line 2");
    }

    static void lacks() {
        row(processing("void setup() {\n size(9, 9, P3D); }"), "2 stop", "does not have P3D");
        row(processing("translate(1, 2, 3);"), "1 stop", "does not have translate(1, 2, 3)");
        row(processing("\nimport processing.sound.*;"), "2 stop", "does not have processing.sound");
        row(processing("saveStrings(\"a.txt\", new String[0]);"), "1 stop", "does not have saveStrings()");
        row(processing("saveFrame();"), "1 note", "does not have saveFrame()");
        row(p5("function setup() {\n createCanvas(9, 9, WEBGL); }"), "2 stop", "does not have WEBGL");
        row(p5("function setup() { createCapture(VIDEO); }"), "1 stop", "does not have createCapture");
        row(p5("function setup() { createDiv('a'); }"), "1 stop", "does not have createDiv");
        row(p5("function setup() { new p5.Oscillator(); }"), "1 stop", "does not have p5.Oscillator");
        row(p5("function setup() { loadImage('https://example.org/a.png'); }"), "1 stop",
            "does not have the network");
    }

    static void limits() {
        row(processing("int n;\nvoid draw() {\n while (true)\n  for (int i = 0; i < 9; i++) n++; }"),
            "3 stop", "does not end");
        row(p5("function draw() {\n for (;;) try { rect(0, 0, 9, 9); } catch {} }"), "2 stop",
            "does not end");
        row(p5("function f() {\n f(); }\nfunction draw() { f(); }"), "2 stop", "too deep");
        row(p5("const a = {get x() { return this.x; }};\na.x;"), "1 stop", "too deep");
        row(processing("\nint[][] a = new int[1][2000000000];"), "2 stop", "more than 128 MB");
        row(processing("size(99999, 9);"), "1 stop", "from 1 to 8192");
        row(p5("x = " + std::string(400, '(')), "1 stop", "300");
        row(processing("loadStrings(\"../../CMakeLists.txt\");"), "1 stop", "its own folder");
        row(p5("function setup() { loadStrings('" MOTIONLAB_SOURCE_DIR "/README.md'); }"), "1 stop",
            "its own folder");
    }

private slots:
    void cleanup() { setLanguage(Language::English); }

    void areToldWithTheirLine_data() {
        QTest::addColumn<bool>("isScript");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("words");
        slips();
        lacks();
        limits();
    }

    void areToldWithTheirLine() {
        QFETCH(const bool, isScript);
        QFETCH(const QString, text);
        QFETCH(const QString, start);
        QFETCH(const QString, words);
        const Source source = (isScript ? p5 : processing)(text.toStdString());
        const QString english = toldOf(source);
        QVERIFY2(english.startsWith(start) && english.contains(words), qPrintable(english));
        setLanguage(Language::Japanese);
        const QString japanese = toldOf(source);
        QVERIFY2(japanese.startsWith(start) && japanese.contains("。"), qPrintable(japanese));
    }

    void validCodeIsLeftAlone() {
        QCOMPARE(
            toldOf(p5(
                "let x = 1; function setup() { let y = x; x = y; } function mouse() {} function draw() { mouse(); }")),
            "");
        QCOMPARE(toldOf(processing("void draw() { if (mousePressed) box(9); }")), "");
    }

    void growthStopsAtTheLimit() {
        const QString told = toldOf(
            p5("const all = [];\nfunction draw() {\n while (true) all.push(new Float64Array(99999)); }"), 1);
        QVERIFY2(told.startsWith("3 stop") && told.contains("more than 128 MB"), qPrintable(told));
    }

    void garbageDoesNotPileUp() {
        Machine machine = after(p5(R"(
            let sparks = [];
            function draw() {
              background(0);
              sparks.push({at: createVector(), life: 20, name: "spark " + frameCount, picture: createImage(9, 9)});
              for (const spark of sparks) circle(spark.at.add(p5.Vector.random2D()).x, spark.life--, 3);
              sparks = sparks.filter(spark => spark.life > 0);
            })"));
        std::array<std::size_t, 2> most{};
        for (int frame = 0; frame < 6000; ++frame) {
            expectNone(machine.step({}));
            most[frame / 3000] = std::max(most[frame / 3000], machine.bytes());
        }
        QVERIFY2(most[1] <= most[0] + most[0] / 20 && most[1] < 2'000'000,
                 qPrintable(QString::number(most[1])));
    }
};

MOTIONLAB_TEST(SlipsTest)

} // namespace motionlab::sketch

#include "slips_test.moc"
