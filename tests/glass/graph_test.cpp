#include "core/math/random.h"
#include "tests/glass/desk.h"
#include "tests/support/files.h"
#include "ui/paint/graph/graph_painting.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QPainter>
#include <QTemporaryDir>

#include <cmath>

namespace motionlab {

class GraphTest : public QObject {
    Q_OBJECT

    static void plot(test::Desk& desk, const Plot& plot) {
        desk.player.changeView([&](StepView& view) { view.plot = plot; });
        QCoreApplication::processEvents();
    }

    static GraphData gathered(const test::Desk& desk) {
        return gatherGraph(recordingOf(desk.player.activity()), desk.player.view().plot,
                           recordingOf(desk.player.activity()).kept);
    }

    // The box around all the pixels of just that colour.
    static QRect inkOf(const QImage& image, const QRect& area, const QColor& colour) {
        QRect ink;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                if (image.pixel(x, y) == colour.rgb())
                    ink |= QRect(x, y, 1, 1);
            }
        }
        return ink;
    }

private slots:
    void ticksAreRoundNumbers() {
        const Axis axis = Axis::around({0.12, 0.58}, 5);
        QStringList labels;
        for (const double tick : axis.ticks())
            labels << axis.label(tick);
        QCOMPARE(labels, QStringList({"0.1", "0.2", "0.3", "0.4", "0.5", "0.6"}));
    }

    void anyNumbersGetAnAxisThatHoldsThem() {
        Random random(5);
        for (int round = 0; round < 2000; ++round) {
            const double low = random.between(-1, 1) * std::pow(10, random.between(-12, round % 2 ? 8 : 299));
            const double high = low + (round % 7 ? std::abs(low) * std::pow(10, random.between(-9, 1)) : 0);
            const Axis axis = Axis::around({low, high}, random.between(1, 10));
            QVERIFY(axis.fraction(low) > -1e-6 && axis.fraction(high) < 1 + 1e-6);
            QSet<QString> labels;
            for (const double tick : axis.ticks())
                labels << axis.label(tick);
            QVERIFY(labels.size() >= 2 && labels.size() <= 12);
            QCOMPARE(labels.size(), std::ssize(axis.ticks()));
        }
    }

    void aBounceIsAJumpInVelocityButNotInHeight() {
        test::Desk desk;
        desk.run(60);
        plot(desk, {{"y", "vy"}, ""});
        const auto jumpsOf = [](const Series& series) {
            QList<int> frames;
            for (int frame = 0; frame <= 60; ++frame) {
                if (jumpsAt(series.values, frame, series.extent))
                    frames << frame;
            }
            return frames;
        };
        const GraphData data = gathered(desk);
        QCOMPARE(data.lanes.size(), 2U);
        QCOMPARE(jumpsOf(data.lanes[0][0]), QList<int>());
        QCOMPARE(jumpsOf(data.lanes[1][0]), QList({14, 42}));
    }

    void onlySeriesOfLikeSizeShareAnAxis() {
        test::Desk desk;
        desk.editor->replaceCode(
            "let a = 0, b = 0, c = 0;\nfunction frame() { a += 100; b += 0.01; c += 60; }");
        desk.run(10);
        plot(desk, {{"a", "b", "c"}, ""});
        const GraphData data = gathered(desk);
        QCOMPARE(data.lanes.size(), 2U);
        QCOMPARE(data.lanes[0].back().name, "c");
        QCOMPARE(data.lanes[1].front().name, "b");
    }

    void aDownwardQuantityFallsOnTheGraph() {
        test::Desk desk;
        desk.run(13);
        for (const auto& [name, tint] : {std::pair("y", Tint::Position), std::pair("vy", Tint::Velocity)}) {
            QImage image(400, 300, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            const Activity& activity = desk.player.activity();
            paintGraph(painter,
                       {gatherGraph(recordingOf(activity), {{name}, ""}, recordingOf(activity).kept),
                        image.rect(), 1},
                       colours());
            const QRect end = inkOf(image, {370, 20, 30, 260}, colours().tint(tint));
            QVERIFY(!end.isEmpty());
            QCOMPARE(end.center().y() > 150, tint == Tint::Position);
        }
    }

    void aClickOrDragSeeks() {
        test::Desk desk;
        desk.run(100);
        plot(desk, {{"y"}, ""});
        const QRectF area = desk.view->graph().lanes[0].area;
        const auto at = [&](int frame) {
            return QPointF(area.left() + area.width() * frame / desk.view->length(), area.center().y())
                .toPoint();
        };
        QTest::mousePress(desk.view, Qt::LeftButton, {}, at(30));
        QCOMPARE(desk.frame(), 30);
        QTest::mouseMove(desk.view, at(75));
        QTest::mouseRelease(desk.view, Qt::LeftButton);
        QCOMPARE(desk.frame(), 75);
        desk.view->setFocus();
        desk.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(desk.frame(), 65);
    }

    void itPlotsOneVariableAgainstAnother() {
        test::Desk desk;
        desk.run(13);
        plot(desk, {{"y", "vy"}, ""});
        desk.click("graphOptions");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right})
            QTest::keyClick(QApplication::activePopupWidget(), key);
        auto* menu = desk.find<QMenu>("graphAcross");
        QVERIFY(menu->isVisible());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[3]).center());
        QVERIFY(desk.player.view().plot == (Plot{{"vy"}, "y"}));
        // Both were least at the start.
        QTest::mouseClick(desk.view, Qt::LeftButton, {},
                          desk.view->graph().lanes[0].area.bottomLeft().toPoint());
        QCOMPARE(desk.frame(), 0);
        desk.click("closeGraph");
        QVERIFY(desk.player.view().plot == Plot());
    }

    void aLongRunScrollsOrShowsWhole() {
        test::Desk desk;
        desk.player.edit([](Activity& activity) {
            for (int frame = 0; frame < 5000; ++frame)
                activity.advance({});
        });
        plot(desk, {{"y"}, ""});
        QCOMPARE(desk.view->graph().frameAt(desk.view->graph().lanes[0].area.topRight()), 5000);
        QCOMPARE(desk.view->graph().frameAt(desk.view->graph().lanes[0].area.topLeft()),
                 5000 - desk.view->length());
        desk.view->setLength(GraphView::wholeRun);
        const QRect area = desk.view->graph().lanes[0].area.toRect();
        const QRect ink = inkOf(desk.view->grab().toImage(), area, colours().tint(Tint::Position));
        QVERIFY(ink.width() > 0.95 * area.width() && ink.height() > 0.8 * area.height());
    }

    void dataGoesOutWithUnitsAndTheGhost() {
        test::Desk desk;
        desk.choose("overlays", "ghost");
        desk.slide("gravity", 0.5);
        desk.run(2);
        desk.click("chip-y");
        desk.find<QAction>("copyGraphData")->trigger();
        QCOMPARE(QApplication::clipboard()->text().remove('\r'),
                 "frame\ty (px)\ty (px) of the ghost\n0\t0\t0\n1\t0.5\t1\n2\t1.5\t3\n");
        const QTemporaryDir folder;
        desk.find<QAction>("saveGraphData")->trigger();
        test::chooseFile(folder.filePath("g = 0.5"));
        QCOMPARE(test::contentsOf(folder.filePath("g = 0.5.csv")),
                 "\xEF\xBB\xBF"
                 "frame,y (px),y (px) of the ghost\r\n0,0,0\r\n1,0.5,1\r\n2,1.5,3\r\n");
    }

    void aNameThatCameLateHasBlanksBefore() {
        test::Desk desk;
        desk.run(1);
        desk.editor->replaceCode("let z = 7;\n" + test::droppingRule);
        QCOMPARE(graphTable(recordingOf(desk.player.activity()), {{"z"}, ""}, CsvWriter::Target::Script),
                 "frame,z\n0,\n1,7\n");
    }

    void picturesHoldTheCurve() {
        test::Desk desk;
        desk.run(140);
        desk.click("chip-vy");
        const QTemporaryDir folder;
        desk.find<QAction>("saveGraphPicture")->trigger();
        test::chooseFile(folder.filePath("vy.png"));
        const QImage image(folder.filePath("vy.png"));
        QVERIFY(inkOf(image, image.rect(), colours().tint(Tint::Velocity)).width() > image.width() / 2);
        desk.find<QAction>("copyGraphPicture")->trigger();
        QCOMPARE(QApplication::clipboard()->image().size(), image.size());
        desk.find<QAction>("saveGraphPicture")->trigger();
        test::chooseFile(folder.filePath("vy.svg"));
        const QByteArray drawing = test::contentsOf(folder.filePath("vy.svg"));
        QVERIFY(drawing.contains("<polyline") && drawing.contains("px/frame") && !drawing.contains("<image"));
    }
};

MOTIONLAB_TEST(GraphTest)

} // namespace motionlab

#include "graph_test.moc"
