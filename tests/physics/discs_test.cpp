#include "tests/physics/disc_samples.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QSvgGenerator>
#include <QWidget>

#include <functional>
#include <limits>

namespace motionlab {
namespace {

using DiscPainting = void (*)(QPainter&, std::span<const Disc>);

QImage paintedDiscs(DiscPainting paint, std::span<const Disc> discs, double pixelRatio,
                    const std::function<void(QPainter&)>& prepare) {
    QImage image(QSize(301, 203) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::white);
    QPainter painter(&image);
    prepare(painter);
    paint(painter, discs);
    return image;
}

bool looksAlike(const QImage& a, const QImage& b) {
    const test::ImageDifference difference = test::imageDifference(a, b);
    return difference.mean < 1 && difference.most <= 64;
}

class DiscWidget : public QWidget {
public:
    DiscWidget(DiscPainting paint, QWidget* parent) : QWidget(parent), paint_(paint) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.scale(1.3, 1.3);
        paint_(painter, test::randomDiscs(300, {300, 200}));
    }

private:
    DiscPainting paint_;
};

} // namespace

class DiscsTest : public QObject {
    Q_OBJECT
private slots:
    void looksLikeEllipsesUnderAnyPainter() {
        std::vector<Disc> discs = test::randomDiscs(450, {320, 220});
        discs[225].radius = 150;
        discs[100].radius = 45;
        const std::vector<std::function<void(QPainter&)>> painters{
            [](QPainter&) {},
            [](QPainter& painter) {
                painter.setTransform({1.7, 0, 0, 1.7, -40.3, -20.6});
            },
            [](QPainter& painter) {
                painter.setTransform({1, 0, 0, -1, 0, 200});
            },
            [](QPainter& painter) { painter.rotate(20); },
            [](QPainter& painter) { painter.scale(2, 1); },
            [](QPainter& painter) { painter.setWindow(0, 0, 602, 406); },
            [](QPainter& painter) { painter.setOpacity(0.4); },
            [](QPainter& painter) { painter.setClipRect(0, 0, 0, 0); },
            [](QPainter& painter) {
                painter.scale(1.5, 1.5);
                painter.setClipRegion(QRegion(21, 33, 120, 80, QRegion::Ellipse));
            }};
        for (const double ratio : {1.0, 1.5, 2.0}) {
            for (std::size_t i = 0; i < painters.size(); ++i) {
                const QImage ours = paintedDiscs(paintDiscs, discs, ratio, painters[i]);
                const QImage theirs = paintedDiscs(test::drawEachEllipse, discs, ratio, painters[i]);
                QVERIFY2(looksAlike(ours, theirs), qPrintable(QString("painter %1 at %2").arg(i).arg(ratio)));
            }
        }
    }

    void looksLikeEllipsesInAChildWidget() {
        const auto shown = [](DiscPainting paint) {
            QWidget window;
            window.resize(400, 300);
            DiscWidget child(paint, &window);
            child.setGeometry(70, 50, 300, 200);
            return window.grab().toImage();
        };
        QVERIFY(looksAlike(shown(paintDiscs), shown(test::drawEachEllipse)));
    }

    void leavesTheRestOfThePictureAlone() {
        Random random(7);
        for (const QImage::Format format :
             {QImage::Format_RGB32, QImage::Format_ARGB32_Premultiplied, QImage::Format_ARGB32}) {
            QImage before(400, 150, format);
            for (int i = 0; i < 400 * 150; ++i)
                before.setPixelColor(i % 400, i / 400, QColor::fromHsv(random.below(360), 255, 255));
            before.setDevicePixelRatio(1.25);
            const auto painted = [&](DiscPainting paint) {
                QImage image = before;
                QPainter painter(&image);
                painter.setClipRect(7, 9, 300, 100);
                paint(painter, test::randomDiscs(300, {140, 120}));
                return image;
            };
            const QImage after = painted(paintDiscs);
            QCOMPARE(after.copy(200, 0, 200, 150), before.copy(200, 0, 200, 150));
            QVERIFY(looksAlike(after, painted(test::drawEachEllipse)));
        }
    }

    void aDiscHasItsArea() {
        for (const double radius : {0.5, 2.0, 4.5}) {
            std::vector<Disc> discs;
            for (int row = 0; row < 15; ++row) {
                for (int column = 0; column < 20; ++column)
                    discs.push_back({{10 + column * 12.37, 10 + row * 12.13}, radius, qRgb(0, 0, 0)});
            }
            const QImage blank = paintedDiscs(paintDiscs, {}, 1, [](QPainter&) {});
            const QImage image = paintedDiscs(paintDiscs, discs, 1, [](QPainter&) {});
            // Black on white changes three channels of the four.
            const double area = test::imageDifference(blank, image).mean / 255 * 4 / 3 * 301 * 203 / 300;
            QVERIFY(std::abs(area / (std::numbers::pi * radius * radius) - 1) < 0.03);
        }
    }

    void leavesOutWhatCannotShow() {
        const std::vector<Disc> good = test::randomDiscs(300, {300, 200});
        std::vector<Disc> all = good;
        const QRgb red = qRgb(255, 0, 0);
        all.insert(all.end(), {{{std::numeric_limits<double>::quiet_NaN(), 5}, 5, red},
                               {{5, 5}, std::numeric_limits<double>::infinity(), red},
                               {{1e300, -1e300}, 5, red},
                               {{50, 50}, -5, red}});
        QCOMPARE(paintedDiscs(paintDiscs, all, 1, [](QPainter&) {}),
                 paintedDiscs(paintDiscs, good, 1, [](QPainter&) {}));
    }

    void svgGetsShapes() {
        QBuffer buffer;
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        QPainter painter(&svg);
        paintDiscs(painter, test::randomDiscs(300, {300, 200}));
        painter.end();
        QCOMPARE(buffer.data().count("<circle") + buffer.data().count("<ellipse"), 300);
    }

    void huesAreQts() {
        for (int hue = 0; hue < 360; hue += 7) {
            const QColor expected = QColor::fromHsvF(static_cast<float>(hue) / 360, 0.75F, 0.95F);
            const QRgb colour = discColourOfHue(hue - 720, 2);
            QVERIFY(std::abs(qRed(colour) - expected.red()) <= 1);
            QVERIFY(std::abs(qGreen(colour) - expected.green()) <= 1);
            QVERIFY(std::abs(qBlue(colour) - expected.blue()) <= 1);
            QCOMPARE(qAlpha(colour), 255);
        }
        QCOMPARE(discColour(qRgb(1, 2, 3), -1), qRgba(1, 2, 3, 0));
    }
};

MOTIONLAB_TEST(DiscsTest)

} // namespace motionlab

#include "discs_test.moc"
