#include "core/math/random.h"
#include "core/text/numbers.h"
#include "core/text/problem.h"
#include "core/text/strings.h"
#include "tests/support/test.h"

#include <cmath>

namespace motionlab {

class TextTest : public QObject {
    Q_OBJECT
private slots:
    void writesShortestDecimals() {
        QCOMPARE(shortestDecimal(0.1 + 0.2), "0.30000000000000004");
        QCOMPARE(shortestDecimal(100000), "100000");
        QCOMPARE(shortestDecimal(-0.0), "0");
        QCOMPARE(roundedDecimal(-0.001), "0");
        QCOMPARE(roundedDecimal(100.499), "100.5");
        QCOMPARE(roundedDecimal(100, 0), "100");
    }

    void everyNumberReadsBack() {
        Random random(7);
        for (int i = 0; i < 2000; ++i) {
            const double number = random.between(-1, 1) * std::pow(10, random.between(-40, 40));
            QVERIFY(parseNumber(shortestDecimal(number)) == number);
        }
    }

    void readsNumbersAsTyped() {
        QVERIFY(parseNumber("　－１２．５ ") == -12.5);
        QVERIFY(parseNumber("+.5") == 0.5);
        for (const char* bad : {"", "nan", "inf", "1e999", "1 2", "+-1", "0x10"})
            QVERIFY2(!parseNumber(bad), bad);
    }

    void suggestsOnlyCloseNames() {
        QVERIFY(nearestName("gravtiy", {"bounce", "gravity"}) == "gravity");
        QVERIFY(nearestName("mousex", {"mouseY", "mouseX"}) == "mouseX");
        QVERIFY(!nearestName("colour", {"bounce", "gravity"}));
    }

    void argumentsStayText() { QCOMPARE(fillIn("%2 of %1", {"%2", "50%"}), "50% of %2"); }
};

MOTIONLAB_TEST(TextTest)

} // namespace motionlab

#include "text_test.moc"
