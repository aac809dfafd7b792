#include "tests/lines/editor.h"
#include "tests/support/files.h"
#include "ui/session/player/library.h"
#include "ui/session/tables/line_table.h"

#include <QBuffer>
#include <QClipboard>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSvgGenerator>
#include <QTemporaryDir>

using namespace motionlab;
using test::Editor;

class LineToolsTest : public QObject {
    Q_OBJECT

    static void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        Editor::key(Qt::Key_V, Qt::ControlModifier);
    }

    static std::vector<std::pair<int, int>> pairsThatMeet(const Lines& lines) {
        std::vector<std::pair<int, int>> pairs;
        for (int i = 0; i < std::ssize(lines); ++i) {
            for (int j = i + 1; j < std::ssize(lines); ++j) {
                if (meets(intersect(lines[i], lines[j]).verdict))
                    pairs.emplace_back(i, j);
            }
        }
        return pairs;
    }

    static std::vector<std::pair<int, int>> pairsFound(LineTools& tools) {
        std::vector<std::pair<int, int>> pairs;
        for (const Crossing& crossing : tools.finder().crossings())
            pairs.emplace_back(crossing.first, crossing.second);
        return pairs;
    }

private slots:
    void pasteAddsRowsAndCopyGivesThemBack() {
        Editor editor;
        paste("x1\ty1\tx2\ty2\tkind\n0\t0\t40\t0\tray\n20\t-5\t20\t5\t\n");
        QCOMPARE(editor.lines().size(), 4U);
        QCOMPARE(editor.text("verdict"), "They cross at (20, 0)");
        QVERIFY(editor.scene->rect().contains(editor.pixel({40, 0})));
        Editor::key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(editor.lines().size(), 2U);
        Editor::key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.lines()[2] == (Line{{0, 0}, {40, 0}, LineKind::Ray, "C"}));
    }

    void aBadCellIsNamedAndTheSceneStays() {
        Editor editor;
        const Lines before = editor.lines();
        paste("x1,y1,x2,y2\n0,0,1,1\n2,2,oops,3\n");
        QVERIFY2(editor.lastMessage().contains("ow 3") && editor.lastMessage().contains("olumn 3"),
                 qPrintable(editor.lastMessage()));
        QVERIFY(editor.told.last().last().toBool());
        QVERIFY(editor.lines() == before);
    }

    void aDroppedFileReplacesTheLinesUntilUndone() {
        Editor editor;
        const Lines before = editor.lines();
        const QTemporaryDir folder;
        QVERIFY(!writeFile(folder.filePath("bad.csv"), QByteArray("0,0,1,1\n0,x,1,1\n")));
        QVERIFY(!writeFile(folder.filePath("good.csv"), QByteArray("0;0;1,5;1,5\r\n0;1;1;0\r\n")));
        test::dropFile(*editor.scene, folder.filePath("bad.csv"));
        QVERIFY(editor.lastMessage().contains("bad.csv:2"));
        QVERIFY(editor.lines() == before);
        test::dropFile(*editor.scene, folder.filePath("good.csv"));
        QCOMPARE(editor.text("verdict"), "They cross at (0.5, 0.5)");
        editor.undo();
        QVERIFY(editor.lines() == before);
    }

    void eachStepKeepsItsOwnHistory() {
        const SharedLesson lesson = test::lessonWithLines();
        Editor editor(lesson);
        editor.drag({9, 7}, {2, 7});
        editor.player.open(lesson, 2);
        QVERIFY(!editor.tools.actions().undo->isEnabled());
        editor.player.open(*builtInLesson("gravity"));
        for (const QAction* action :
             editor.tools.actions().editing() +
                 QList{editor.tools.actions().importTable, editor.tools.actions().exportTable})
            QVERIFY(!action->isEnabled());
        editor.player.open(lesson, 1);
        editor.undo();
        QVERIFY(editor.lines()[1].b == (Vec2{9, 7}));
    }

    void changesFromElsewhereKeepTheHistorySound() {
        const SharedLesson lesson = test::lessonWithLines();
        Editor editor(lesson);
        editor.drag({9, 7}, {2, 7});
        editor.player.edit([](Activity& activity) { activity.setLines(std::make_shared<const Lines>()); });
        editor.undo();
        QVERIFY(editor.lines()[1].b == (Vec2{2, 7}));
        editor.player.open(std::move(*openStep(lesson, 1, {.lines = std::make_shared<const Lines>(1)})));
        QCOMPARE(editor.lines().size(), 1U);
        editor.undo();
        QVERIFY(editor.lines()[1].b == (Vec2{2, 7}));
        editor.player.replaceWorkspace(*test::wholeWorkIn(test::fileOf(editor.player.workspace())));
        QVERIFY(!editor.tools.actions().undo->isEnabled() && !editor.tools.actions().redo->isEnabled());
    }

    void anyEditsKeepCrossingsRightAndUndoExactly() {
        Editor editor;
        editor.tools.setLines(test::scatteredLines(25));
        Random random(7);
        std::vector<Lines> states{editor.lines()};
        for (int round = 0; round < 60; ++round) {
            const int count = static_cast<int>(editor.lines().size());
            editor.tools.select({random.below(count), random.below(count)});
            const int choice = random.below(4);
            if (choice == 0 && count > 10)
                editor.tools.deleteSelection();
            else if (choice == 1)
                editor.tools.duplicateSelection();
            else
                editor.moveSelection({random.below(9) - 4.5, 0.1 * random.below(30)});
            QVERIFY(pairsFound(editor.tools) == pairsThatMeet(editor.lines()));
            states.push_back(editor.lines());
        }
        for (states.pop_back(); !states.empty(); states.pop_back()) {
            editor.tools.undo();
            QVERIFY(editor.lines() == states.back());
            QVERIFY(pairsFound(editor.tools) == pairsThatMeet(editor.lines()));
        }
    }

    void editsDuringASearchAreNotMissed() {
        Editor editor;
        editor.tools.setLines(test::scatteredLines(600));
        editor.setLine(3, {{0, 0}, {1, 1}, LineKind::Line});
        QTRY_VERIFY_WITH_TIMEOUT(editor.tools.finder().state() == CrossingFinder::State::Complete, 60'000);
        QVERIFY(pairsFound(editor.tools) == pairsThatMeet(editor.lines()));
    }

    void aLongSearchCanBeCancelledAndKeepsTheLines() {
        Editor editor;
        // Millions of crossings, so that the search cannot be over at once.
        Lines lines;
        for (int i = 0; i < 3000; ++i)
            lines.push_back(i % 2 == 0 ? Line{{1.0 * i, -1}, {1.0 * i, 4000}}
                                       : Line{{-1, 1.0 * i}, {4000, 1.0 * i}});
        editor.tools.setLines(lines);
        auto* button = editor.inspector->findChild<QPushButton*>("search");
        if (editor.tools.finder().state() == CrossingFinder::State::Searching) {
            button->click();
            QVERIFY(editor.text("count").contains("cancelled"));
        }
        button->click();
        editor.tools.finder().waitUntilDone();
        QVERIFY(editor.text("count").startsWith("More than"));
        QCOMPARE(editor.text("verdict"), "They cross at (0, 1)");
        QVERIFY(editor.lines() == lines);
    }

    void theKeptPictureMatchesAFreshOne() {
        Editor editor;
        editor.tools.setLines(test::scatteredLines(200));
        editor.tools.showAll();
        editor.tools.select(LinePart{5});
        editor.scene->repaint();
        editor.moveSelection({30, 20});
        editor.setLine(70, {{0, 0}, {150, 150}});
        editor.scene->repaint();
        editor.moveSelection({-10, 20});
        LineScene fresh(editor.player, editor.tools);
        fresh.resize(editor.scene->size());
        editor.scene->clearFocus();
        const auto picture = [](QWidget& scene) {
            return scene.grab({2, 2, 596, 446}).toImage().convertToFormat(QImage::Format_RGB32);
        };
        QCOMPARE(picture(*editor.scene), picture(fresh));
    }

    void aHugeTableLoads_data() {
        QTest::addColumn<bool>("usesThreads");
        QTest::newRow("on a thread") << true;
        QTest::newRow("between events") << false;
    }

    void aHugeTableLoads() {
        QFETCH(bool, usesThreads);
        const QScopedValueRollback threads(Job::usesThreads, usesThreads);
        Editor editor;
        QByteArray table;
        for (int i = 0; i < 200'000; ++i) {
            const QByteArray x = QByteArray::number(i / 2 % 400 * 3);
            const QByteArray y = QByteArray::number(i / 800 * 3);
            table += i % 2 == 0 ? x + ',' + y + ".2," + x + ".9," + y + ".7\n"
                                : x + ',' + y + ".7," + x + ".9," + y + ".2\n";
        }
        QVERIFY(!editor.tools.importFile({"many.csv", table}));
        QTRY_COMPARE_WITH_TIMEOUT(editor.lines().size(), 200'000U, 300'000);
        editor.tools.finder().waitUntilDone();
        QCOMPARE(editor.tools.finder().crossings().size(), 100'000U);
    }

    void extremeAndDegenerateLinesAreSurvived() {
        Editor editor(*builtInLesson("intersections"), 3);
        QTest::failOnWarning(QRegularExpression("Paint|Color|Font|Transform"));
        const std::array numbers{0.0, 1.0, 5.0, -3.0, 0.1, 1e100, -1e100, 1e-300, 5e-324, 1e15 + 0.5};
        Random random(3);
        const auto point = [&] { return Vec2{numbers[random.below(10)], numbers[random.below(10)]}; };
        const auto line = [&] {
            const Vec2 start = point();
            return Line{start, random.below(5) == 0 ? start : point(),
                        static_cast<LineKind>(random.below(3))};
        };
        for (int round = 0; round < 60; ++round) {
            const Lines lines{line(), line()};
            QVERIFY(editor.tools.setLines(lines));
            if (round % 2 == 0)
                editor.tools.showAll();
            editor.tools.zoom(std::pow(10.0, random.below(9) - 4));
            editor.scene->repaint();
            QVERIFY(!editor.text("verdict").isEmpty() &&
                    !editor.working().contains(QRegularExpression("\\b(nan|inf)\\b")));
            editor.drag(editor.scene->toStage({300, 225}), editor.scene->toStage({100, 100}));
            Editor::key(Qt::Key_Left, Qt::ShiftModifier);
            for (const Line& each : editor.lines())
                QVERIFY(std::isfinite(each.a.x + each.a.y + each.b.x + each.b.y));
        }
    }

    void wallsHaveALimit() {
        Editor editor(test::lessonWithLines("walls"));
        QVERIFY(!editor.tools.add(test::scatteredLines(LineTools::mostWalls)));
        QVERIFY(editor.lastMessage().contains("at most"));
        QCOMPARE(editor.lines().size(), 2U);
    }

    void exportsShapesAndText() {
        Editor editor;
        editor.tools.add(test::scatteredLines(100));
        QBuffer svg;
        QSvgGenerator generator;
        generator.setOutputDevice(&svg);
        QPainter painter(&generator);
        editor.scene->paintStage(painter, {0, 0, 640, 480}, {});
        painter.end();
        QVERIFY(svg.data().contains(">(7,\u00A03)<") && svg.data().contains("<polyline"));
        QVERIFY(!svg.data().contains("<image"));
    }
};

MOTIONLAB_TEST(LineToolsTest)
#include "line_tools_test.moc"
