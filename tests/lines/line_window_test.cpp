#include "tests/support/test.h"
#include "tests/support/window_fixture.h"

#include <QLabel>

using namespace motionlab;

class LineWindowTest : public QObject {
    Q_OBJECT

    static void drag(const test::WindowFixture& app, Vec2 from, Vec2 to) {
        const QPoint start = app.onStage(from);
        const QPoint end = app.onStage(to);
        QTest::mousePress(app.scene(), Qt::LeftButton, {}, start);
        QTest::mouseMove(app.scene(), end);
        QTest::mouseRelease(app.scene(), Qt::LeftButton, {}, end);
        test::settle();
    }

private slots:
    void theFirstDragMovesThePointAndTheRuleFollows() {
        const test::WindowFixture app("intersections", 3);
        drag(app, {9, 7}, {2, 7});
        QCOMPARE(app.find<QLabel>("verdict")->text(), "They cross at (3.5, 4.75)");
        QCOMPARE(app.number("s"), 2.5 / 8);
        QTest::keySequence(app.window.get(), QKeySequence::Undo);
        QCOMPARE(app.find<QLabel>("verdict")->text(), "They cross at (7, 3)");
        QVERIFY(!app.clock.isRunning());
    }

    void eachTryCanBeMetByHand() {
        const std::map<int, std::vector<std::pair<Vec2, Vec2>>> drags{
            {1, {{{3, 5}, {7, 3}}}},
            {2, {{{4, 6}, {4, 1}}}},
            {3, {{{6, 1}, {3, 1}}, {{9, 7}, {7, 7}}}},
            {5, {{{9, 6}, {9, 4}}, {{6, 5.5}, {6, 2.5}}}},
            {7, {{{2, 3}, {3, 3}}}}};
        for (const auto& [step, moves] : drags) {
            const test::WindowFixture app("intersections", step);
            for (const auto& [from, to] : moves) {
                QVERIFY(!app.player().activity().goalMet());
                drag(app, from, to);
            }
            QVERIFY2(app.player().activity().goalMet(), qPrintable(QString::number(step)));
        }
    }
};

MOTIONLAB_TEST(LineWindowTest)
#include "line_window_test.moc"
