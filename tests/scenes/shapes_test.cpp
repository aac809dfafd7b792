#include "tests/scenes/stage_rig.h"
#include "tests/support/test.h"
#include "ui/paint/export/clipped_svg.h"
#include "ui/paint/shapes/check_shapes.h"
#include "ui/paint/shapes/shape_kinds.h"

#include <QBuffer>
#include <QFile>
#include <QSvgGenerator>
#include <QSvgRenderer>

using namespace motionlab;
using test::StageRig;

namespace {

const char* const driftingRule = "let x = 100, y = 200;\nconst vx = 10;\nlet dots = [];\n"
                                 "function frame() { x += vx; dots.push({x: x, big: x > 125}); }";
const char* const driftingBody = "[body]\nat = vec(x, y)\nvelocity = vec(vx, 0)\nradius = 5\n";

QByteArray svgOf(const std::function<void(QPainter&)>& paint) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize({640, 480});
    generator.setViewBox(QRect(0, 0, 640, 480));
    ClippedSvg clipped(generator);
    QPainter painter(&clipped);
    paint(painter);
    painter.end();
    return buffer.data();
}

QByteArray svgOf(const Scene& scene) {
    return svgOf([&](QPainter& painter) { scene.paintStage(painter, {0, 0, 640, 480}, {}); });
}

QImage rasterised(const QByteArray& svg) {
    QImage image(640, 480, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(svg).render(&painter);
    return image;
}

// Blocks of 8 by 8 are compared, because edges are smoothed differently.
int blocksThatDiffer(const QImage& first, const QImage& second) {
    const auto coarse = [](const QImage& image) {
        return image.scaled(image.size() / 8, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage a = coarse(first);
    const QImage b = coarse(second);
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 40 ? 1 : 0;
    }
    return count;
}

bool isPainted(const QImage& picture, int x, int y) {
    return picture.pixelColor(x, y) != colours().stage;
}

} // namespace

class ShapesTest : public QObject {
    Q_OBJECT
private slots:
    void followTheRuleAndVanishWithItsNames() {
        StageRig rig(test::sketch(driftingRule, "[disc]\nat = vec(x, y)\nradius = 8\ncolour = force\n"));
        rig.clock.runFrames(5);
        QCOMPARE(rig.picture().pixelColor(150, 200), colours().tint(Tint::Force));
        QVERIFY(!isPainted(rig.picture(), 100, 200));
        rig.player.edit([](Activity& activity) { activity.setText("let across = 150, y = 200;"); });
        QVERIFY(!isPainted(rig.picture(), 150, 200));
    }

    void repeatAndEach() {
        StageRig rig(test::sketch(
            driftingRule, "[point]\nrepeat = i from 1 to 3\nat = vec(i * 50, 50)\n"
                          "[point]\neach = p of dots\nat = vec(p.x, 100 + 30 * index)\nwhen = p.big\n"
                          "[discs]\neach = p of dots\nat = vec(p.x, 400)\nradius = 3\nwhen = !p.big\n"));
        rig.clock.runFrames(4);
        const QImage picture = rig.picture();
        QVERIFY(isPainted(picture, 50, 50) && isPainted(picture, 150, 50) && !isPainted(picture, 200, 50));
        QVERIFY(!isPainted(picture, 120, 130) && isPainted(picture, 130, 160) &&
                isPainted(picture, 140, 190));
        QVERIFY(isPainted(picture, 110, 400) && isPainted(picture, 120, 400) &&
                !isPainted(picture, 130, 400));
    }

    void svgHoldsShapesAndLiveText() {
        StageRig rig(test::sketch(driftingRule, "[ball]\nat = vec(x, y)\nradius = 30\nlabel = where\n",
                                  "- where: at {x / 3:1} <b>\n"));
        const QByteArray svg = svgOf(rig.scene);
        QVERIFY(svg.contains("at 33.3 &lt;b&gt;"));
        QVERIFY(svg.contains("<path") && !svg.contains("<image"));
    }

    void aMagnifierKeepsInsideItsLensOnEveryDevice() {
        StageRig rig(test::sketch(
            driftingRule, "[rect]\nat = vec(100, 150)\nsize = vec(100, 100)\nfill = 1\ncolour = force\n"
                          "[magnifier]\nat = vec(100, 200)\nlens = vec(450, 240)\nradius = 80\n"));
        for (const QImage& picture : {rig.picture(), rasterised(svgOf(rig.scene))}) {
            QCOMPARE(picture.pixelColor(500, 240), colours().tint(Tint::Force));
            QVERIFY(!isPainted(picture, 420, 240) && !isPainted(picture, 560, 240));
        }
    }

    void svgIsClippedAsPixelsAre_data() {
        QTest::addColumn<QString>("sections");
        QTest::addColumn<QPoint>("inside");
        QTest::addColumn<QPoint>("cutOff");
        // This view takes up x from 160 to 480 of the picture.
        const QString narrow = "view = 0 0 320 480\n";
        const QString sprite = "[sprite]\nat = vec(320, 240)\nradius = 100\ncell = 2.5\n";
        const QString discs = "[discs]\neach = p of dots\nat = vec(p.x, 240)\nradius = 60\n";
        const QString lens = "[magnifier]\nat = vec(10, 240)\nlens = vec(%1, 100)\nradius = 50\n";
        QTest::newRow("sprite") << sprite << QPoint(240, 250) << QPoint(200, 255);
        QTest::newRow("sprite at the edge") << narrow + sprite << QPoint(400, 250) << QPoint(530, 250);
        QTest::newRow("discs") << narrow + discs << QPoint(180, 240) << QPoint(140, 240);
        QTest::newRow("thick line") << narrow + "[line]\nfrom = vec(5, 99)\nto = vec(5, 300)\nthickness = 30"
                                    << QPoint(170, 200) << QPoint(150, 200);
        QTest::newRow("discs in a lens") << discs + lens.arg(300) << QPoint(300, 100) << QPoint(370, 100);
        QTest::newRow("lens at the edge")
            << narrow + discs + lens.arg(310) << QPoint(460, 100) << QPoint(500, 100);
    }

    void svgIsClippedAsPixelsAre() {
        QFETCH(QString, sections);
        QFETCH(QPoint, inside);
        QFETCH(QPoint, cutOff);
        const StageRig rig(test::sketch("let dots = [];\ndots.push({x: 10});", sections.toStdString()));
        const QImage fromSvg = rasterised(svgOf(rig.scene));
        QVERIFY(fromSvg.pixelColor(inside).alpha() == 255 && isPainted(fromSvg, inside.x(), inside.y()));
        QVERIFY(fromSvg.pixelColor(cutOff).alpha() == 0 || !isPainted(fromSvg, cutOff.x(), cutOff.y()));
        QCOMPARE(blocksThatDiffer(fromSvg, rig.picture()), 0);
    }

    void svgCutsTextAtTheClip() {
        const QByteArray svg = svgOf([](QPainter& painter) {
            painter.setFont(textFont(4));
            painter.setClipRect(0, 0, 320, 480);
            painter.drawText(QPointF(10, 100), "whole");
            painter.drawText(QPointF(200, 300), "HHHHHHHH");
        });
        QVERIFY(svg.contains(">whole<"));
        const QImage picture = rasterised(svg);
        const auto isBlank = [&](const QRect& area) {
            return picture.copy(area) == picture.copy(area.translated(0, 140));
        };
        QVERIFY(!isBlank({200, 220, 120, 100}) && isBlank({321, 220, 300, 100}));
    }

    void overlaysShowThePastAndTheFuture() {
        StageRig rig(test::sketch(driftingRule, driftingBody));
        rig.clock.runFrames(20);
        const auto with = [&](Overlay overlay) {
            rig.player.changeView([&](StepView& view) { view.overlays = {overlay}; });
            return rig.picture();
        };
        QVERIFY(isPainted(with(Overlay::Trail), 175, 200) && !isPainted(with(Overlay::Trail), 325, 200));
        QVERIFY(isPainted(with(Overlay::Strobe), 150, 200) && !isPainted(with(Overlay::Strobe), 175, 200));
        QVERIFY(isPainted(with(Overlay::Velocity), 340, 200) &&
                !isPainted(with(Overlay::Velocity), 290, 200));
        const QImage ahead = with(Overlay::Path);
        QVERIFY(isPainted(ahead, 500, 200) || isPainted(ahead, 505, 200));
        QCOMPARE(rig.player.machine().frame(), 20);
    }

    void aGhostIsPaintedWhereItsOwnRunIs() {
        StageRig rig(test::sketch(driftingRule, "[ball]\nat = vec(x, y)\nradius = 20\n"));
        rig.player.edit([](Activity& activity) {
            activity.setGhost(activity.run());
            activity.adjust({"vx", 20.0});
        });
        rig.clock.runFrames(10);
        const QImage picture = rig.picture();
        QVERIFY(isPainted(picture, 200, 200) && isPainted(picture, 300, 200) &&
                !isPainted(picture, 250, 200));
    }

    void anInstantShowsTheBallInsideTheWall() {
        StageRig rig(test::sketch("let x = 610;\nfunction frame() {\nx += 22;\nx = min(x, 620);\n}",
                                  "[room]\n[disc]\nat = vec(x, 240)\nradius = 20\ncolour = force\n"));
        const QPoint inWall = rig.at({647, 240});
        rig.player.stepLine();
        QCOMPARE(rig.picture().pixelColor(inWall), colours().tint(Tint::Force));
        rig.player.stepLine();
        QVERIFY(rig.picture().pixelColor(inWall) != colours().tint(Tint::Force));
    }

    void mistakesAreReportedByLine_data() {
        QTest::addColumn<QString>("sections");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        QTest::newRow("kind") << "[bal]" << 4 << "“ball”";
        QTest::newRow("key") << "[point]\nat = vec(x, y)\ncolor = ink" << 6 << "“colour”";
        QTest::newRow("missing key") << "[ball]\nat = vec(x, y)" << 4 << "radius";
        QTest::newRow("no end") << "[arrow]\nfrom = vec(x, y)" << 4 << "“to = …”";
        QTest::newRow("name") << "[point]\nat = vec(x, yy)" << 5 << "yy";
        QTest::newRow("type") << "[point]\nat = x" << 5 << "must be a vector";
        QTest::newRow("colour") << "[room]\ncolour = velocty" << 5 << "“velocity”";
        QTest::newRow("label") << "[room]\nlabel = no-such-label" << 5 << "en.md";
        QTest::newRow("placeholder") << "[readout]\nline = v = {speed}" << 5 << "speed";
        QTest::newRow("repeat") << "[point]\nrepeat = 3\nat = vec(i, 0)" << 5 << "i from 0 to n";
        QTest::newRow("trail") << "[trail]\nof = x z" << 5 << "“z”";
    }

    void mistakesAreReportedByLine() {
        QFETCH(QString, sections);
        QFETCH(int, line);
        QFETCH(QString, words);
        const std::vector<Problem> problems =
            checkShapes(*Activity::open(test::sketch(driftingRule, sections.toStdString()), 1));
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].place.line, line);
        QVERIFY2(QString::fromStdString(problems[0].message.english()).contains(words),
                 problems[0].message.english().c_str());
    }

    // A learner's rule can put any number into any shape. What comes after it must still be painted.
    void everyKindSurvivesExtremeNumbers() {
        QTest::failOnWarning(QRegularExpression("^QPainter|^QColor|^QFont"));
        for (const ShapeKind& kind : allShapeKinds()) {
            std::string sections = "[" + std::string(kind.name) + "]\n";
            int count = 0;
            for (const ShapeKey& key : kind.keys) {
                const std::string n = ++count % 2 == 0 ? "n" : "m";
                const std::string value = key.name == "each"              ? "p of dots"
                                          : key.type == KeyType::Number   ? n
                                          : key.type == KeyType::Boolean  ? "true"
                                          : key.type == KeyType::Position ? "n m"
                                          : key.choices.empty()           ? "vec(" + n + ", m)"
                                                                          : key.choices.front();
                sections += std::string(key.name) + " = " + value + "\n";
            }
            sections += "[disc]\nat = vec(320, 240)\nradius = 300\ncolour = force\n";
            StageRig rig(test::sketch("let n = 0, m = 0;\nlet dots = [];\ndots.push({x: 1});", sections));
            for (const Vec2 numbers : {Vec2{0, 0}, Vec2{-50, 100}, Vec2{1e9, 100}, Vec2{100, 1e9},
                                       Vec2{1e300, -1e300}, Vec2{1e-300, 100}}) {
                rig.player.edit([&](Activity& activity) {
                    activity.adjust({"n", numbers.x});
                    activity.adjust({"m", numbers.y});
                });
                QVERIFY2(rig.picture().pixelColor(450, 400) == colours().tint(Tint::Force), sections.c_str());
                const QByteArray svg = svgOf(rig.scene);
                QVERIFY2(!svg.contains("nan") && !svg.contains("inf"), sections.c_str());
            }
        }
    }

    void everyKindIsDocumented() {
        QFile page(test::sourcePath("docs/shapes.md"));
        QVERIFY(page.open(QIODevice::ReadOnly));
        const std::string text = page.readAll().toStdString();
        for (const ShapeKind& kind : allShapeKinds())
            QVERIFY2(text.find("`" + std::string(kind.name) + "`") != std::string::npos,
                     std::string(kind.name).c_str());
    }
};

MOTIONLAB_TEST(ShapesTest)
#include "shapes_test.moc"
