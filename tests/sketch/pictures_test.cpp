#include "tests/sketch/sketch_support.h"

#include <numbers>

namespace motionlab::sketch {

class PicturesTest : public QObject {
    Q_OBJECT

    // The same calls in each, in black on a white canvas of 100 by 100.
    static std::array<QImage, 2> picturesOf(const std::string& calls) {
        const std::string all = "background(255); fill(0); noStroke();" + calls;
        return {pictureOf(after(processing(all))), pictureOf(after(p5("function setup() {" + all + "}")))};
    }

    static void row(const char* calls, double area, QPointF centre) {
        QTest::newRow(calls) << QString(calls) << area << centre;
    }

private slots:
    void shapesHaveTheirAreaAndPlace_data() {
        constexpr double pi = std::numbers::pi;
        QTest::addColumn<QString>("calls");
        QTest::addColumn<double>("area");
        QTest::addColumn<QPointF>("centre");
        row("rect(10, 20, 30, 40);", 1200, {25, 40});
        row("rectMode(CORNERS); rect(40, 60, 10, 20);", 1200, {25, 40});
        row("rectMode(RADIUS); square(50, 50, 10);", 400, {50, 50});
        row("circle(40, 60, 50);", pi * 625, {40, 60});
        row("ellipseMode(CORNER); ellipse(10, 10, 60, 20);", pi * 300, {40, 20});
        row("triangle(0, 0, 90, 0, 0, 60);", 2700, {30, 20});
        row("quad(50, 10, 90, 50, 50, 90, 10, 50);", 3200, {50, 50});
        row("arc(50, 50, 60, 60, 0, PI);", pi * 450, {50, 50 + 40 / pi});
        row("translate(50, 50); rotate(HALF_PI); scale(2, 1); rect(0, 0, 10, 10);", 200, {45, 60});
        row("push(); translate(70, 0); fill(255); pop(); shearX(QUARTER_PI); rect(0, 0, 20, 40);", 800,
            {30, 20});
        row("stroke(0); strokeWeight(10); strokeCap(SQUARE); line(20, 50, 80, 50);", 600, {50, 50});
        row("stroke(0); strokeWeight(8); line(20, 10, 80, 90);", 800 + pi * 16, {50, 50});
        row("stroke(0); translate(50, 50); rotate(2); scale(2); line(-20, 0, 20, 0);", 160 + pi, {50, 50});
        row("stroke(0); strokeWeight(20); point(30, 30);", pi * 100, {30, 30});
        row("stroke(0); strokeWeight(4); noFill(); circle(50, 50, 60);", pi * 240, {50, 50});
        row("fill(0, 51); rect(0, 0, 50, 100);", 1000, {25, 50});
        // Two thirds of the box round a parabola.
        row("beginShape(); vertex(20, 0); quadraticVertex(50, 100, 80, 0); endShape();", 2000, {50, 20});
        row("beginShape(); vertex(0, 0); vertex(60, 0); vertex(60, 60); vertex(0, 60); beginContour(); vertex(20, 20);"
            "vertex(20, 40); vertex(40, 40); vertex(40, 20); endContour(); endShape(CLOSE);",
            3200, {30, 30});
        row("rect(0, 0, 10, 10); image(get(0, 0, 10, 10), 50, 50, 30, 30);", 1000, {59, 59});
        row("rect(0, 0, 100, 60); filter(INVERT);", 4000, {50, 80});
    }

    void shapesHaveTheirAreaAndPlace() {
        QFETCH(const QString, calls);
        QFETCH(const double, area);
        QFETCH(const QPointF, centre);
        for (const QImage& picture : picturesOf(calls.toStdString())) {
            double ink = 0;
            QPointF moment;
            for (int i = 0; i < 100 * 100; ++i) {
                const QPoint at(i % 100, i / 100);
                const double darkness = 1 - qGray(picture.pixel(at)) / 255.0;
                ink += darkness;
                moment += darkness * (at + QPointF(0.5, 0.5));
            }
            QVERIFY2(std::abs(ink / area - 1) < 0.015, qPrintable(QString::number(ink)));
            // Java moves an outline by half a pixel each way.
            QVERIFY2((moment / ink - centre).manhattanLength() < 1.1,
                     qPrintable(QDebug::toString(moment / ink)));
        }
    }

    void coloursBlend() {
        for (const QImage& picture :
             picturesOf("fill(200, 0, 0); rect(0, 0, 60, 9); blendMode(ADD); fill(0, 100, 0);"
                        "rect(40, 0, 60, 9); blendMode(BLEND); colorMode(HSB, 360, 100, 100);"
                        "fill(240, 100, 100); rect(0, 20, 9, 9);")) {
            QCOMPARE(picture.pixelColor(50, 5), QColor(200, 100, 0));
            QCOMPARE(picture.pixelColor(5, 25), QColor(0, 0, 255));
        }
    }

    void pixelsAreWrittenAndReadBack() {
        const Machine java = after(processing(
            "size(4, 3); loadPixels(); pixels[6] = #102030; updatePixels(); int seen = get(2, 1) & 0xFFFFFF, grey = get(0, 0) & 255;"));
        QCOMPARE(pictureOf(java).pixel(2, 1), 0xFF102030);
        QCOMPARE(numberOf(java, "seen"), 0x102030);
        QCOMPARE(numberOf(java, "grey"), 204);
        const Machine script =
            after(p5("let seen; function setup() { createCanvas(4, 3); background(9); loadPixels();"
                     "pixels[25] = 300; updatePixels(); seen = get(2, 1)[1]; }"));
        QCOMPARE(pictureOf(script).pixelColor(2, 1), QColor(9, 255, 9));
        QCOMPARE(numberOf(script, "seen"), 255);
    }

    void textIsAlignedOnItsPoint() {
        for (const QImage& picture :
             picturesOf("textSize(30); textAlign(RIGHT, TOP); text(\"日\", 50, 50);")) {
            QRect inked;
            for (int i = 0; i < 100 * 100; ++i)
                inked |=
                    qGray(picture.pixel(i % 100, i / 100)) < 128 ? QRect(i % 100, i / 100, 1, 1) : QRect();
            QVERIFY2(QRect(18, 45, 33, 40).contains(inked) && inked.height() > 18,
                     qPrintable(QDebug::toString(inked)));
        }
    }

    void anSvgIsAShapeOrAnImage() {
        for (const Source& source :
             {processing("background(255); shape(loadShape(\"dome.svg\"), 10, 10, 80, 80);"),
              p5("function setup() { background(255); image(loadImage('dome.svg'), 10, 10, 80, 80); }")}) {
            const QImage picture = pictureOf(after(source));
            QCOMPARE(picture.pixelColor(50, 22), QColor(Qt::red));
            QCOMPARE(picture.pixelColor(12, 12), QColor(Qt::white));
            QCOMPARE(picture.pixelColor(50, 70), QColor(Qt::blue));
        }
    }
};

MOTIONLAB_TEST(PicturesTest)

} // namespace motionlab::sketch

#include "pictures_test.moc"
