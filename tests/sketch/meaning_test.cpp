#include "tests/sketch/sketch_support.h"
#include "tests/support/files.h"

namespace motionlab::sketch {

class MeaningTest : public QObject {
    Q_OBJECT

    static QString printedBy(const Source& source, const std::vector<Input>& inputs) {
        Machine machine = after(source);
        std::string all;
        for (const Input& input : inputs) {
            expectNone(machine.step(input));
            all += machine.printed();
        }
        return QString::fromStdString(all).simplified();
    }

private slots:
    // Beside each sketch is what Processing 4 or p5.js 1.11 printed for it, with the seed 1.
    void printsWhatTheRealOnesPrint_data() {
        QTest::addColumn<QString>("path");
        const QFileInfoList expected = QDir(test::sourcePath("tests/data/sketches")).entryInfoList({"*.txt"});
        QVERIFY(expected.size() >= 7);
        for (const QFileInfo& file : expected)
            QTest::newRow(qPrintable(file.completeBaseName())) << file.filePath().chopped(4);
    }

    void printsWhatTheRealOnesPrint() {
        QFETCH(const QString, path);
        const Machine machine = after(SketchFolder::read(path)->source);
        QCOMPARE(QString::fromStdString(machine.printed()).split('\n'),
                 QString::fromUtf8(test::contentsOf(path + ".txt")).split('\n'));
    }

    // Only as much of the library is compiled as a sketch names, and each part must bring what it needs.
    void eachLineCompilesAlone() {
        QCOMPARE(numberOf(after(p5("let [n, ...others] = [1, 2, 3];")), "others"), 2);
        QCOMPARE(numberOf(after(p5("let {a, ...others} = {a: 1, b: 2}, n = others.b;")), "n"), 2);
        QCOMPARE(numberOf(after(p5("let n = {...{b: 3}}.b;")), "n"), 3);
        QCOMPARE(numberOf(after(processing(
                              "PImage a = createImage(4, 4, RGB); a.resize(2, 0); int n = a.height;")),
                          "n"),
                 2);
    }

    void eventsFollowFromTheInput() {
        const std::vector<Input> inputs{{.mouse = {5, 5}},
                                        {.mouse = {6, 5}},
                                        {.mouse = {6, 5}, .button = Input::Button::Left},
                                        {.mouse = {9, 5}, .button = Input::Button::Left},
                                        {.mouse = {9, 5}, .keys = {"a"}},
                                        {.mouse = {9, 5}, .keys = {"ArrowUp"}}};
        QCOMPARE(printedBy(processing(R"(
            void draw() {}
            void mouseMoved() { println("moved", pmouseX, mouseX); }
            void mousePressed() { println("pressed", mousePressed, mouseButton == LEFT); }
            void mouseDragged() { println("dragged", mouseX - pmouseX); }
            void mouseReleased() { println("released"); }
            void mouseClicked() { println("clicked"); }
            void keyPressed() { println(key == CODED ? "up " + (keyCode == UP) : "key " + key); })"),
                           inputs),
                 "moved 5 6 pressed true true dragged 3 released key a up true");
        QCOMPARE(printedBy(p5(R"(
            function mousePressed() { print("pressed", mouseIsPressed); }
            function mouseClicked() { print("clicked"); }
            function keyPressed() { print(key, keyCode, keyIsDown(UP_ARROW)); }
            function keyReleased() { print("released", key); })"),
                           inputs),
                 "pressed true clicked a 65 false released a ArrowUp 38 true");
    }

    void thePointerComesAndGoesAndClicksTwice() {
        const Input down{.button = Input::Button::Left};
        QCOMPARE(printedBy(p5(R"(
            function setup() { createCanvas(9, 9).mouseOut(() => print("out")).mouseOver(() => print("over")); }
            function doubleClicked() { print("twice", frameCount); })"),
                           {{}, {.mouse = {9, 0}}, down, {}, down, {}, down, {}}),
                 "out over twice 5");
    }

    void controlsAndTimersCallBack() {
        QCOMPARE(printedBy(p5(R"(
            function setup() {
              frameRate(10);
              const slider = createSlider(0, 10, 4, 2).input(() => print("slid", slider.value()));
              createButton("Go").mousePressed(() => print("go"));
              setTimeout(() => print("late", frameCount), 250);
            })"),
                           {{.controls = {{0, 7.5}}}, {.controls = {{1}}}, {}, {}}),
                 "slid 8 go late 2");
    }

    void timeFollowsTheFramesAndNoLoopEndsThem() {
        const Machine machine = after(
            processing(
                "int calls, time; void setup() { frameRate(20); } void draw() { calls++; time = millis(); if (frameCount == 3) noLoop(); }"),
            9);
        QCOMPARE(numberOf(machine, "calls"), 3);
        QCOMPARE(numberOf(machine, "time"), 150);
    }

    void aCopyIsAnExactSnapshot() {
        const Source source = SketchFolder::read(test::sourcePath("tests/data/sketches/drawing.js"))->source;
        Machine ahead = after(source, 5);
        Machine copy = ahead;
        const QImage atTheCopy = pictureOf(ahead);
        for (int frame = 0; frame < 5; ++frame)
            expectNone(ahead.step({}));
        QCOMPARE(pictureOf(copy), atTheCopy);
        for (int frame = 0; frame < 5; ++frame)
            expectNone(copy.step({}));
        QVERIFY(pictureOf(copy) != atTheCopy);
        QCOMPARE(pictureOf(copy), pictureOf(ahead));
        QCOMPARE(numberOf(copy, "sparks"), 10);
    }

    void eachShapeKnowsItsLine() {
        const Machine machine = after(
            p5("function dot() {\n point(1, 1); }\nfunction draw() {\n rect(0, 0, 5, 5);\n dot();\n if (false)\n dot(); }"),
            1);
        QCOMPARE(machine.canvas().commands.size(), 2U);
        QCOMPARE(machine.canvas().commands[0].line, 4);
        QCOMPARE(machine.canvas().commands[1].line, 2);
        QVERIFY(machine.ranLine(5) && !machine.ranLine(7));
    }

    void whatIsInUseOutlivesCollections() {
        const Machine machine = after(p5(R"(
            let chain = null, byName = new Map(), sum = 0, found = 0;
            function draw() {
              for (let i = 0; i < 1000; i++) {
                const garbage = [i, {text: "n" + i}], n = 1000 * (frameCount - 1) + i;
                if (i % 10 == 0) { chain = {next: chain, get: () => n}; byName.set("n" + n, chain); }
              }
              sum = found = 0;
              for (let link = chain; link; link = link.next) { sum += link.get(); found += byName.get("n" + link.get()) === link; }
            })"),
                                      30);
        QCOMPARE(numberOf(machine, "sum"), 10 * 2999 * 3000 / 2);
        QCOMPARE(numberOf(machine, "found"), 3000);
    }
};

MOTIONLAB_TEST(MeaningTest)

} // namespace motionlab::sketch

#include "meaning_test.moc"
