#include "tests/sketchbook/sketch_rig.h"
#include "ui/paint/theme/theme.h"
#include "ui/widgets/graph/graph_view.h"
#include "ui/widgets/sketch/name_help.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace motionlab::test {
namespace {

const QString twoShapes = R"(let x = 0;
let speed = 2;
let ball;

function setup() {
  createCanvas(400, 200);
  ball = { pos: createVector(300, 100), vel: createVector(0, 4) };
}

function draw() {
  x += speed;
  background(255);
  noStroke();
  fill(255, 0, 0);
  rect(x, 20, 40, 40);
  fill(0, 0, 255);
  circle(ball.pos.x, ball.pos.y, 60);
}
)";

QTreeWidgetItem& rowCalled(const SketchRig& app, const QString& name) {
    return *app.shown<QTreeWidget>("inspector")->findItems(name, Qt::MatchRecursive).constFirst();
}

void clickRow(const SketchRig& app, const QString& name, int column) {
    auto* tree = app.shown<QTreeWidget>("inspector");
    tree->scrollToItem(&rowCalled(app, name));
    const int y = tree->visualItemRect(&rowCalled(app, name)).center().y();
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                      {tree->columnViewportPosition(column) + tree->columnWidth(column) / 2, y});
    settle();
}

QString shownValue(const SketchRig& app, const QString& name) {
    return rowCalled(app, name).text(1);
}

} // namespace

class DeskTest : public QObject {
    Q_OBJECT

private slots:
    void rewindingTakesThePictureTheValuesAndTheConsoleBack() {
        SketchRig app;
        app.paste("void setup() { size(200, 100); background(255); noStroke(); fill(0); }\n"
                  "void draw() { rect(frameCount * 4, 0, 4, 100); println(\"<b>\" + frameCount * 10); }");
        app.run(40);
        app.scrubTo(10);
        QCOMPARE(app.colourAt({38, 50}), QColor(Qt::black));
        QCOMPARE(app.colourAt({50, 50}), QColor(Qt::white));
        QVERIFY(app.shown<QPlainTextEdit>("console")->toPlainText().endsWith("   9 │ <b>90\n  10 │ <b>100"));
        app.press("play");
        app.run(5);
        QCOMPARE(app.colourAt({58, 50}), QColor(Qt::black));
        QCOMPARE(app.player().activity().run().frame(), 0);
    }

    void shapesAppearLineByLine() {
        SketchRig app;
        app.paste(twoShapes);
        app.run(10);
        app.key(Qt::Key_F10);
        QCOMPARE(app.message(), "x = 20 + 2 → 22");
        QVERIFY(app.noteOn("x +=").current && app.noteOn("x +=").value == "22");
        for (int line = 0; line < 4; ++line)
            app.key(Qt::Key_F10);
        QCOMPARE(app.message(), "rect(22, 20, 40, 40)");
        QCOMPARE(app.colourAt({40, 40}), QColor(Qt::red));
        QCOMPARE(app.colourAt({300, 100}), QColor(Qt::white));
        app.key(Qt::Key_F10, Qt::ShiftModifier);
        QCOMPARE(app.colourAt({40, 40}), QColor(Qt::white));
        app.press("frameForward");
        QCOMPARE(app.frame(), 11);
        QCOMPARE(app.colourAt({300, 100}), QColor(Qt::blue));

        app.clickCode("circle(");
        app.key(Qt::Key_F9);
        app.press("play");
        app.run(5);
        QVERIFY(app.frame() == 12 && app.noteOn("circle(").current);
    }

    void aShapeAndItsLineLightEachOther() {
        SketchRig app;
        app.paste(twoShapes);
        app.run(1);
        app.press("play");
        SketchRig::hover(&app.canvas(), app.onCanvas({300, 100}));
        QVERIFY(app.noteOn("circle(").lit && !app.noteOn("rect(").lit);
        // Inside the circle's box, and outside the circle.
        SketchRig::hover(&app.canvas(), app.onCanvas({272, 72}));
        QVERIFY(app.noteOn("background(").lit);
        SketchRig::hover(app.editor().viewport(), app.inCode("rect("));
        QCOMPARE(app.colourAt({20, 20}), pointingColour);
        QVERIFY(app.colourAt({300, 70}) != pointingColour);
    }

    void aNumberIsDraggedAndPinned() {
        SketchRig app;
        app.paste(twoShapes);
        app.run(10);
        app.press("play");
        const QPoint start = app.inCode("20, 40");
        QTest::mousePress(app.editor().viewport(), Qt::LeftButton, {}, start);
        for (const int moved : {10, 60, 200})
            SketchRig::hover(app.editor().viewport(), start + QPoint(moved, 0), Qt::LeftButton);
        QTest::mouseRelease(app.editor().viewport(), Qt::LeftButton, {}, start + QPoint(200, 0));
        QVERIFY(app.editor().code().contains("rect(x, 120, 40, 40)"));
        QCOMPARE(app.colourAt({40, 140}), QColor(Qt::red));
        QCOMPARE(shownValue(app, "x"), "20");
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.editor().code(), twoShapes);

        app.clickCode("= 2;", 3);
        app.press("pin");
        // The pin follows its number past one that is typed above it.
        app.clickCode("let x", 0);
        QTest::keyClicks(&app.editor(), "let more = 5; ");
        settle();
        auto* field = app.shown<QLineEdit>("value:speed");
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, "7.25\r");
        QVERIFY(app.editor().code().contains("more = 5; let x = 0;\nlet speed = 7.25;"));
        app.press("play");
        app.run(2);
        app.press("play");
        QCOMPARE(app.noteOn("x +=").value, "39.75");
        app.press("unpin");
        QVERIFY(app.work().pins.empty());
    }

    void aColourIsPicked() {
        SketchRig app;
        app.paste(twoShapes);
        app.run(1);
        app.press("play");
        app.clickCode("255, 0, 0");
        auto* hue = app.shown<QSlider>("colour0");
        hue->setFocus();
        for (int degrees = 0; degrees < 120; ++degrees)
            QTest::keyClick(hue, Qt::Key_Right);
        QVERIFY(app.editor().code().contains("fill(0, 255, 0);\n  rect"));
        QCOMPARE(app.colourAt({20, 40}), QColor(Qt::green));
    }

    void theInspectorGraphsNumbersAndShowsArrows() {
        SketchRig app;
        app.paste(twoShapes);
        app.run(30);
        app.press("play");
        clickRow(app, "x", 2);
        const GraphData graph = app.shown<GraphView>("graph")->graph().data;
        // Also for the frames from before it was asked for.
        for (int frame = 0; frame <= 30; ++frame)
            QCOMPARE(graph.lanes.at(0).at(0).values.at(frame), 2.0 * frame);
        clickRow(app, "ball", 1);
        QCOMPARE(shownValue(app, "vel"), "(0, 4)");
        clickRow(app, "vel", 2);
        QCOMPARE(app.work().arrows.at(0).scale, 10.0);
        QCOMPARE(app.colourAt({300, 115}), paletteOf(ThemeKind::Light).tint(Tint::Velocity));
        clickRow(app, "vel", 1);
        clickRow(app, "y", 2);
        QCOMPARE(app.work().plot.names.back(), "ball.vel.y");
    }

    void typingEndsAsPastingWould() {
        SketchRig app;
        app.paste(twoShapes);
        app.run(10);
        app.clickCode("x += speed;", 11);
        app.key(Qt::Key_Return);
        // On the way, this is whole code that sends x to 1, and then a loop with no end.
        for (const char* keys : {"x = 1;", "\b\b", "x + 100; while (x > 0) { }"}) {
            QTest::keyClicks(&app.editor(), keys);
            app.run(60);
        }
        QVERIFY(app.message().contains("This loop does not end"));
        for (int key = 0; key < 18; ++key)
            app.key(Qt::Key_Backspace);
        app.press("play");
        app.press("play");
        QCOMPARE(app.frame(), 10);
        QCOMPARE(shownValue(app, "x"), "120");
        QCOMPARE(app.message(), "");
    }

    void aSlipKeepsTheLastCodeRunningAndAFaultWaitsToBeMended() {
        SketchRig app;
        app.paste("int[] a = new int[3];\nvoid draw() {\n  a[frameCount] = 1;\n}");
        app.run(9);
        QCOMPARE(app.frame(), 2);
        QVERIFY2(app.message().startsWith("Line 3: “a[frameCount]” asks for item 3"),
                 qPrintable(app.message()));
        app.clickCode("] = 1", 0);
        QTest::keyClicks(&app.editor(), " % 3");
        app.run(80);
        QVERIFY(app.frame() > 20 && app.message().isEmpty());
        QTest::keyClicks(&app.editor(), " +");
        app.canvas().setFocus();
        const int frame = app.frame();
        app.run(5);
        QVERIFY(app.message().endsWith("The last code that worked is still in use.") &&
                app.frame() == frame + 5);
    }

    void thePointerTheKeysAndItsOwnControlsReachTheSketch() {
        SketchRig app;
        app.paste(
            "let keys = '', at, s;\nfunction setup() { createCanvas(200, 100); s = createSlider(0, 10, 4); noLoop(); }\n"
            "function draw() {}\nfunction keyPressed() { keys += key; }\nfunction mousePressed() { at = createVector(mouseX, mouseY + s.value()); }");
        app.run(3);
        QVERIFY(!app.clock.isRunning());
        auto* slider = app.shown<QSlider>("slider:s");
        QTest::mouseClick(slider, Qt::LeftButton, {}, {slider->width() - 2, slider->height() - 10});
        app.run(1);
        QTest::mouseClick(&app.canvas(), Qt::LeftButton, {}, app.onCanvas({50.5, 20.5}));
        app.run(2);
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_Space, Qt::Key_Period}) {
            app.key(key);
            app.run(2);
        }
        app.press("showVariables");
        QCOMPARE(shownValue(app, "keys"), "\"a .\"");
        QCOMPARE(shownValue(app, "at"), "(50, 30)");
    }

    void theEditorCompletesExplainsTidiesAndReplaces() {
        SketchRig app;
        app.paste("float x=1, xs=2;\nvoid draw(){\nx+=xs;\n}");
        app.clickCode("xs;", 3);
        QTest::keyClicks(&app.editor(), " strokeWe");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        settle();
        QCOMPARE(app.shown<QLabel>("meaning")->text(),
                 "Sets how thick the lines and outlines that follow are.");
        QTRY_VERIFY(app.shown<RunningExample>("example")->machine()->frame() > 3);
        QTest::keyClicks(&app.editor(), "(x);");
        app.key(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(app.editor().code(),
                 "float x = 1, xs = 2;\nvoid draw() {\n  x += xs; strokeWeight(x);\n}\n");

        app.key(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(app.shown("sought"), "x");
        QVERIFY(app.shown<QLabel>("matchCount")->text().endsWith("of 5"));
        QTest::mouseClick(app.shown("wholeWords"), Qt::LeftButton, {}, {10, 10});
        QTest::keyClicks(app.shown("replacement"), "thick");
        app.press("replaceAll");
        QCOMPARE(app.editor().code(),
                 "float thick = 1, xs = 2;\nvoid draw() {\n  thick += xs; strokeWeight(thick);\n}\n");
    }

    void tabsAreAddedFollowedAndRemovedWithUndo() {
        SketchRig app;
        app.paste("function draw() {\n  background(255);\n}");
        app.press("addFile");
        QTest::keyClicks(QApplication::activeModalWidget()->focusWidget(), "shapes\r");
        settle();
        QApplication::setActiveWindow(app.window.get());
        app.editor().replaceCode("\nfunction spot() { circle(50, 50, 40); }");
        app.press("tab:sketch.js");
        app.editor().replaceCode("function draw() {\n  background(255);\n  spot();\n}");
        app.run(2);
        app.press("play");
        SketchRig::hover(&app.canvas(), app.onCanvas({50, 50}));
        QVERIFY(app.noteOn("circle(").lit);
        app.choose("codeTools", "Remove the tab");
        QCOMPARE(app.work().source.files.size(), 1U);
        app.press("remedy");
        QCOMPARE(app.work().source.files.at(1).name, "shapes.js");
        QCOMPARE(app.message(), "");
    }

    void codeOfTheOtherDialectChangesTheSketch() {
        SketchRig app;
        app.press("sketches");
        app.press("newp5.js");
        app.run(20);
        QGuiApplication::clipboard()->setText(
            "int n = 7 / 2;\nvoid setup() { size(50, 50); }\nvoid draw() { }");
        app.editor().setFocus();
        app.key(Qt::Key_A, Qt::ControlModifier);
        app.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.shown<QLabel>("dialect")->text(), "Processing");
        QVERIFY(app.isShown("tab:sketch.pde") && app.frame() == 0 && shownValue(app, "n") == "3");
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.shown<QLabel>("dialect")->text(), "p5.js");
    }
};

MOTIONLAB_TEST(DeskTest)

} // namespace motionlab::test

#include "desk_test.moc"
