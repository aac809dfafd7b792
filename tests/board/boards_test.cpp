#include "tests/board/board_desk.h"
#include "ui/session/tables/figure_table.h"

#include <QClipboard>
#include <QDir>
#include <QMimeData>
#include <QResource>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace motionlab {

class BoardsTest : public QObject {
    Q_OBJECT

    static QByteArray copiedSvg() {
        test::press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        return QApplication::clipboard()->mimeData()->data("image/svg+xml");
    }

    static QString textIn(const QByteArray& svg) {
        QString text;
        for (QXmlStreamReader xml(svg); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                text += xml.readElementText();
        }
        return text;
    }

private slots:
    void oneClickFromTheStartShowsTwoCrossingSegments() {
        const test::WindowFixture app("constant-velocity", 1, {1366, 768});
        app.click("lineBoard");
        QCOMPARE(app.find<QLabel>("verdict")->text(), "They cross at (2, 1)");
        QVERIFY(app.scene()->height() > 600 && app.scene()->width() > 700);
        QVERIFY((app.onStage({0, 0}) - app.scene()->rect().center()).manhattanLength() <= 2);
        QVERIFY(app.onStage({0, 1}).y() < app.onStage({0, 0}).y());
        QCOMPARE(test::runProgram({"verify", "lines"}).status, 0);
    }

    void typedEquationsAreSolvedAsAtSchool() {
        const test::BoardDesk desk;
        desk.openEmpty();
        desk.enter({"y = 2x - 3", "3x + 2y = 6"});
        QCOMPARE(desk.text("verdict"), "They cross at (12/7, 3/7)");
        const QString working = desk.text("working");
        for (const char* step : {"3x + 2y = 6, so y = -(3/2)x + 3", "2x - 3 = -(3/2)x + 3",
                                 "(7/2)x = 6, so x = 12/7", "y = 2 × 12/7 - 3 = 3/7"})
            QVERIFY2(working.contains(step), qPrintable(working));
        desk.enter({"x = 4"});
        QCOMPARE(desk.text("verdict"), "They cross at (4, -3)");
        desk.enter({"2x = 9"});
        QVERIFY(desk.text("working").endsWith("there is no solution."));

        desk.enter({"y = x²"});
        QVERIFY(test::told(desk).contains("not a straight line"));
        QCOMPARE(desk.find<QLineEdit>("equation")->text(), "y = x²");
        QCOMPARE(desk.lines().size(), 4U);
    }

    void anEquationStaysAsItWasTypedUntilItsLineMoves() {
        const test::BoardDesk desk;
        desk.openEmpty();
        desk.enter({"P(1, 2)", "Q(3, 1)"});
        QCOMPARE(desk.text("verdict"), "No lines yet");
        desk.enter({"2x+4y=6", "x/2+y/3=1"});
        QVERIFY2(desk.text("working").contains("2x + 4y = 6, so") &&
                     desk.text("working").contains("x/2 + y/3 = 1, so"),
                 qPrintable(desk.text("working")));
        desk.enter({"m: y - 1 = -2(x + 3)"});
        QCOMPARE(desk.lines().size(), 4U);
        QVERIFY(desk.text("working").contains("y - 1 = -2(x + 3), so y = -2x - 5"));
        desk.drag({-4, 3}, {-3, 3});
        QVERIFY2(desk.text("working").contains("Line m\n\ty = -2x - 3"), qPrintable(desk.text("working")));
    }

    void undoAfterAnEntryIsForTheBoard() {
        const test::BoardDesk desk;
        for (QLineEdit* field : {desk.find<QLineEdit>("equation"), desk.field("x1")}) {
            test::BoardDesk::type(field, field == desk.field("x1") ? "3" : "y = 3");
            QVERIFY(desk.player().state().hasOwnLines());
            test::press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(!desk.player().state().hasOwnLines());
        }
    }

    void aDecimalThatIsCutShortKeepsItsDigits() {
        const std::map<std::string, QString> shown{
            {"3/7", "0.4285…"},       {"-8/7", "−1.142…"},
            {"1/3000", "0.0003333…"}, {"3000001/3000000", "1.0000003…"},
            {"100000/3", "33333.3…"}, {"2999999/3000000", "0.9999…"}};
        for (const auto& [fraction, digits] : shown)
            QCOMPARE(maths::decimal(Fraction::parse(fraction).value_or(Fraction()).written()), digits);
    }

    void theTwoViewsShowOneFigure() {
        const test::BoardDesk desk;
        desk.click("vectors");
        QVERIFY(desk.text("working").contains("d × e = 7·(-5) - 7·10 = -105"));
        desk.choose("figure", {"Screen axes (y down)"});
        QVERIFY(desk.onStage({0, 1}).y() > desk.onStage({0, 0}).y());
        desk.drag({5, 4}, {5, 2});
        QCOMPARE(desk.point("B"), "5 2");
        for (int i = 0; i < 3; ++i)
            desk.undo();
        QVERIFY(desk.player().view().board == BoardView() && !desk.player().state().hasOwnLines());
    }

    void aLessonShowsOnlyTheWorkingThatItHasTaught() {
        const std::map<int, QStringList> untaught{{1, {"e =", "×"}}, {2, {"w =", "s ="}}, {3, {"passes"}}};
        for (const auto& [step, parts] : untaught) {
            const test::WindowFixture app("intersections", step);
            const QString working = app.find<QLabel>("working")->text();
            QVERIFY(working.contains("d = "));
            for (const QString& part : parts)
                QVERIFY2(!working.contains(part), qPrintable(working));
        }
    }

    void boardsAreNamedKeptAndBroughtBack() {
        const test::BoardDesk desk;
        test::BoardDesk::type(desk.find<QLineEdit>("boardTitle"), "R&D <b>2年</b>");
        desk.drag({5, 4}, {4, 4});
        desk.openReadyMade("The three centres of a triangle");
        desk.drag({-4, 5}, {-3.3, 4.4});
        desk.choose("boards", {"R&&D <b>2年</b>"});
        desk.choose("boards", {"Delete this board"});
        QCOMPARE(desk.title(), "The three centres of a triangle");
        QCOMPARE(boardsIn(*test::wholeWorkIn(test::fileOf(desk.player().workspace()))).size(), 1U);
        desk.undo();
        QCOMPARE(desk.title(), "R&D <b>2年</b>");
        QCOMPARE(desk.point("B"), "4 4");
        desk.click("next");
        const SharedLines centres = desk.player().activity().lines();

        desk.window->openLesson(*builtInLesson("gravity"));
        const test::WindowFixture later("gravity");
        later.player().replaceWorkspace(*test::wholeWorkIn(test::fileOf(desk.player().workspace())));
        later.click("lineBoard");
        QVERIFY(*later.player().activity().lines() == *centres);
        later.click("back");
        QCOMPARE(later.find<QLineEdit>("boardTitle")->text(), "R&D <b>2年</b>");
    }

    // tests/data/version-2-boards.motion must open in every later release.
    void savedBoardsOpenWithTheirTies() {
        const test::BoardDesk desk;
        desk.player().replaceWorkspace(
            *test::wholeWorkIn(test::contentsOf(test::sourcePath("tests/data/version-2-boards.motion"))));
        QCOMPARE(boardsIn(desk.player().workspace()).size(), 2U);
        QCOMPARE(desk.title(), "The altitudes of a triangle");
        QCOMPARE(desk.point("P"), "1/3 -2");
        QCOMPARE(typedEquation(desk.lines().at(6)), "2x+4y=6");
        desk.drag({2, 4}, {1, 4});
        QCOMPARE(desk.point("D"), "1 -3");
    }

    void theReadyMadeBoardsShowWhatTheyAreFor() {
        const test::BoardDesk desk;
        desk.openReadyMade("Do these three meet?");
        QCOMPARE(desk.text("concurrence"), "k misses the crossing of m and n by 1/3000 in y.");
        desk.openReadyMade("The three centres of a triangle");
        QCOMPARE(desk.point("G"), "-4/3 -1");
        QCOMPARE(desk.text("concurrence").count("exactly one point"), 3);
        desk.openReadyMade("The five verdicts");
        const QString verdicts = textIn(copiedSvg());
        for (const char* verdict : {"cross", "touch", "overlap", "parallel", "miss"})
            QVERIFY2(verdicts.contains(verdict), verdict);
        desk.openReadyMade("A ray among walls");
        QVERIFY(textIn(copiedSvg()).contains("first hit"));
        for (const QFileInfo& file : QDir(":/boards").entryInfoList(QDir::Files))
            QVERIFY(!readFigure(QResource(file.filePath()).uncompressedData()).isDamaged);
    }

    void aFigureHasNoSelectionAndCanHideItsAnswers() {
        const test::BoardDesk desk;
        desk.enter({"y = -2"});
        desk.scene()->setFocus();
        test::press(Qt::Key_Escape);
        desk.choose("line-label", {"Lengths"});
        const QByteArray plain = copiedSvg();
        desk.clickAt({4, 3});
        QCOMPARE(copiedSvg(), plain);
        for (const char* shown : {"(2,\u00A01)", "(−1,\u00A0−2)", "≈ 9.899"})
            QVERIFY2(textIn(plain).contains(shown), shown);

        desk.click("answers");
        QVERIFY(!textIn(copiedSvg()).contains("(2,") && !desk.text("verdict").contains("(2,"));
        QVERIFY(!desk.find<QLabel>("working")->isVisible());
        const QTemporaryDir folder;
        for (const auto& [name, start] :
             {std::pair("a.png", "\x89PNG"), {"a.svg", "<?xml"}, {"a.pdf", "%PDF"}}) {
            test::chooseFile(desk, "exportStage", folder.filePath(name));
            QVERIFY(test::contentsOf(folder.filePath(name)).startsWith(start));
        }
    }

    void anglesAreExactWhereTheyCanBe() {
        const test::BoardDesk desk;
        desk.openEmpty();
        desk.enter({"A(0, 0)", "B(4, 0)", "C(1, 1)", "ABC"});
        test::press(Qt::Key_Escape);
        desk.choose("line-label", {"Angles"});
        const QString text = textIn(copiedSvg());
        // atan(1/3), and what is left of 180.
        for (const char* angle : {"45°", "≈18.4°", "≈116.6°"})
            QVERIFY2(text.contains(angle), angle);
    }

    void aClickerRevealsTheAnswerAndThenGoesOn() {
        const test::BoardDesk desk;
        desk.openReadyMade("Two equations");
        desk.click("back");
        desk.click("answers");
        desk.present();
        test::press(Qt::Key_PageDown);
        QCOMPARE(test::Classroom::shown<QLabel>("verdict")->text(), "They cross at (2, 1)");
        test::press(Qt::Key_PageDown);
        // This one's answers were on show while it was prepared.
        QCOMPARE(test::Classroom::shown<QLabel>("verdict")->text(), "Where do the lines meet?");
        test::press(Qt::Key_PageDown);
        QCOMPARE(test::Classroom::shown<QLabel>("verdict")->text(), "They cross at (12/7, 3/7)");
        test::press(Qt::Key_Escape);
        desk.present();
        test::press(Qt::Key_Escape);
        QVERIFY(desk.player().view().board.showsAnswers);
    }

    void aDamagedFigureKeepsItsPoints() {
        const ReadFigure circle = readFigure(
            "x1,y1,x2,y2,kind,name\n0,0,1/3,1,segment,,A,midpoint 2,B\n5,5,6,6,segment,,C,midpoint 1\n");
        QVERIFY(circle.isDamaged);
        QCOMPARE(exactEnd(circle.lines.at(0), 1).x.text(), "1/3");
        QVERIFY(pointNamed(circle.lines, "C"));
        for (const char* tie : {"midpoint 9", "midpoint", "crossing 1", "on 1 0 0 x", "parallel 1", "what"})
            QVERIFY2(readFigure(QString("x1\n0,0,1,1,segment\n0,0,2,2,segment,,A,") + tie).isDamaged, tie);
    }
};

MOTIONLAB_TEST(BoardsTest)

} // namespace motionlab

#include "boards_test.moc"
