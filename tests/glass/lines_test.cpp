#include "core/math/random.h"
#include "tests/glass/desk.h"
#include "ui/paint/text/text_changes.h"
#include "ui/widgets/code/variable_chips.h"

#include <QTextBlock>

#include <cmath>

namespace motionlab {

class LinesTest : public QObject {
    Q_OBJECT

    static QStringList values(const test::Desk& desk) {
        QStringList found;
        for (const LineNote& note : desk.editor->notes())
            found << note.value;
        return found;
    }

    // From 1.
    static QList<int> linesWith(const test::Desk& desk, bool LineNote::*mark) {
        QList<int> lines;
        for (int line = 0; line < std::ssize(desk.editor->notes()); ++line) {
            if (desk.editor->notes()[line].*mark)
                lines << line + 1;
        }
        return lines;
    }

    static void clickMargin(const test::Desk& desk, int line) {
        QTest::mouseClick(desk.find<QWidget>("ruleMargin"), Qt::LeftButton, {},
                          QPoint(10, qRound(desk.editor->lineRect(line - 1).center().y())));
    }

private slots:
    void eachLineShowsWhatItProduced() {
        test::Desk desk;
        desk.run(4);
        QCOMPARE(values(desk), QStringList({"1", "10", "4", "", "4", "10", "false", "", "", "", "", ""}));
        QCOMPARE(linesWith(desk, &LineNote::skipped), QList({8, 9}));
        desk.run(10);
        QCOMPARE(values(desk),
                 QStringList({"1", "100", "-14", "", "14", "105", "true", "100", "-14", "", "", ""}));
        QVERIFY(linesWith(desk, &LineNote::skipped).isEmpty());
        desk.type(",");
        QCOMPARE(values(desk)[5], "91");
    }

    void aValueStandsOnlyBesideTheLineThatRan() {
        test::Desk desk;
        desk.run(4);
        desk.goAfter("vy += gravity");
        desk.type(" * \n");
        QCOMPARE(values(desk).mid(4, 4), QStringList({"", "", "10", "false"}));
    }

    void steppingShowsTheBallInsideTheFloor() {
        test::Desk desk;
        desk.run(13);
        desk.press(Qt::Key_F10);
        desk.click("lineForward");
        QCOMPARE(linesWith(desk, &LineNote::current), QList({6}));
        QCOMPARE(desk.message(), "y = 91 + 14 → 105");
        QCOMPARE(desk.number("y"), 105);
        QCOMPARE(linesWith(desk, &LineNote::skipped), QList({7, 8, 9}));
        desk.press(Qt::Key_F10, Qt::ShiftModifier);
        QCOMPARE(linesWith(desk, &LineNote::current), QList({5}));
        QCOMPARE(desk.number("y"), 91);
        desk.type(".");
        QCOMPARE(desk.number("y"), 100);
        QCOMPARE(desk.message(), "");
    }

    void aClickInTheMarginPausesAtThatLine() {
        test::Desk desk;
        clickMargin(desk, 9);
        desk.click("play");
        desk.clock.runFrames(30);
        QVERIFY(!desk.player.isPlaying());
        QCOMPARE(desk.number("vy"), -14);
        QCOMPARE(linesWith(desk, &LineNote::current), QList({9}));
        clickMargin(desk, 9);
        QVERIFY(desk.player.view().breakpoints.empty());
        // A line that holds no statement passes it on to the next that does.
        clickMargin(desk, 4);
        QCOMPARE(linesWith(desk, &LineNote::breakpoint), QList({5}));
    }

    void aBreakpointMovesWithItsLine() {
        test::Desk desk;
        desk.goAfter("y = 100");
        desk.press(Qt::Key_F9);
        desk.type("-1");
        desk.goAfter("let vy = 0;");
        desk.type("\n\n");
        QCOMPARE(linesWith(desk, &LineNote::breakpoint), QList({10}));
        QVERIFY(movedLines({2, 3}, "a\nb\nc", "a\nc") == std::set({2}));
    }

    void linesNewInThisStepAreMarkedAndInView() {
        test::Desk desk;
        desk.player.open(test::droppingLesson(), 1);
        QVERIFY(linesWith(desk, &LineNote::added).isEmpty());
        desk.editor->setFixedHeight(130);
        desk.player.open(test::droppingLesson(), 2);
        QCoreApplication::processEvents();
        // The first line has another number, but is not new.
        QCOMPARE(linesWith(desk, &LineNote::added), QList({7, 8, 9, 10}));
        QVERIFY(desk.editor->lineRect(6).top() >= 0);
        QVERIFY(desk.editor->lineRect(9).bottom() <= desk.editor->viewport()->height());
    }

    void aLongRuleOpensAtItsFrameFunction() {
        test::Desk desk;
        desk.player.open(test::droppingLesson(), 1);
        desk.editor->replaceCode(QString("// ...\n").repeated(60) + test::droppingRule +
                                 QString("// ...\n").repeated(60));
        desk.player.open(test::droppingLesson(), 3);
        desk.player.open(test::droppingLesson(), 1);
        QCoreApplication::processEvents();
        QVERIFY(desk.editor->lineRect(63).top() >= 0);
        QVERIFY(desk.editor->lineRect(66).bottom() <= desk.editor->viewport()->height());
    }

    void linesThatDidNotRunStayLegible() {
        const auto luminance = [](const QColor& over, const QColor& under) {
            const auto linear = [&](double top, double bottom) {
                const double mixed = bottom + (top - bottom) * over.alphaF();
                return mixed <= 0.04045 ? mixed / 12.92 : std::pow((mixed + 0.055) / 1.055, 2.4);
            };
            return 0.05 + 0.2126 * linear(over.redF(), under.redF()) +
                   0.7152 * linear(over.greenF(), under.greenF()) +
                   0.0722 * linear(over.blueF(), under.blueF());
        };
        test::Desk desk;
        desk.run(1);
        for (const ThemeKind kind : {ThemeKind::Dark, ThemeKind::HighContrast, ThemeKind::Light}) {
            setTheme({kind});
            const QColor dimmed = desk.editor->extraSelections().value(0).format.foreground().color();
            // These lines are also new in this step, which tints what is behind them.
            const QColor behind = desk.editor->viewport()->grab().toImage().pixelColor(
                desk.editor->viewport()->width() - 5, qRound(desk.editor->lineRect(7).center().y()));
            const double ratio = luminance(dimmed, behind) / luminance(behind, behind);
            QVERIFY2(std::max(ratio, 1 / ratio) >= 4.5, qPrintable(QString::number(ratio)));
        }
    }

    void oneClickPlotsAVariable() {
        test::Desk desk;
        desk.run(4);
        QCOMPARE(desk.find<VariableChip>("chip-y")->value(), "10");
        desk.click("chip-y");
        QTest::mouseClick(desk.editor->viewport(), Qt::LeftButton, {},
                          desk.editor->valueRect(4).center().toPoint());
        QVERIFY(desk.player.view().plot == (Plot{{"y", "vy"}, ""}));
        QVERIFY(desk.find<VariableChip>("chip-vy")->isChecked());
        desk.click("chip-y");
        QVERIFY(desk.player.view().plot == (Plot{{"vy"}, ""}));
    }

    void textNeverRunsUnderAValue() {
        test::Desk desk;
        for (int terms = 0; terms < 24; ++terms) {
            desk.editor->replaceCode(QString(test::droppingRule)
                                         .replace("y += vy", "y += vy" + QString(" + 0.01").repeated(terms)));
            desk.run(1);
            QTextCursor end(desk.editor->document()->findBlockByNumber(5));
            end.movePosition(QTextCursor::EndOfBlock);
            const QRectF value = desk.editor->valueRect(5);
            QVERIFY(value.width() > 10 && value.right() <= desk.editor->viewport()->width());
            QVERIFY(value.left() > desk.editor->cursorRect(end).left());
            QVERIFY(std::abs(value.top() - desk.editor->cursorRect(end).top()) <= 2);
        }
    }

    void editsAndMatchesHoldForAnyTexts() {
        Random random(3);
        const QStringList pieces{"a", "b", "\n", "\n", "😀", "😁"};
        const auto anyText = [&] {
            QString text;
            for (int count = random.below(14); count > 0; --count)
                text += pieces[random.below(6)];
            return text;
        };
        for (int round = 0; round < 500; ++round) {
            const QString before = anyText();
            const QString after = anyText();
            const TextEdit edit = smallestEdit(before, after);
            QCOMPARE(QString(before).replace(edit.start, edit.removed, edit.inserted), after);
            QVERIFY(edit.inserted.isValidUtf16());
            const std::vector<std::optional<int>> matches = matchLines(before, after);
            int last = -1;
            for (int line = 0; line < std::ssize(matches); ++line) {
                if (const std::optional<int> match = matches[line]) {
                    QVERIFY(*match > std::exchange(last, *match));
                    QCOMPARE(after.split('\n')[line], before.split('\n')[*match]);
                }
            }
        }
    }
};

MOTIONLAB_TEST(LinesTest)

} // namespace motionlab

#include "lines_test.moc"
