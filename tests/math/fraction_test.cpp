#include "core/math/equation.h"
#include "core/math/working.h"
#include "tests/math/line_samples.h"
#include "tests/math/rational_intersection.h"
#include "tests/support/test.h"
#include "ui/session/text/language.h"

namespace motionlab {

class FractionTest : public QObject {
    Q_OBJECT

    static QString spelt(const Equation& equation) {
        return QString::fromStdString(equation.a.text() + ' ' + equation.b.text() + ' ' + equation.c.text());
    }

private slots:
    void readsFractionsAsPeopleWriteThem() {
        const std::map<std::string, std::string> meant{{"2/6", "1/3"},
                                                       {"-22/7", "-22/7"},
                                                       {"22/-7", "-22/7"},
                                                       {"-4/-2", "2"},
                                                       {"1 1/3", "4/3"},
                                                       {"-0 1/3", "-1/3"},
                                                       {"-2 1/2", "-5/2"},
                                                       {"1.5/7", "3/14"},
                                                       {" 1 / 3 ", "1/3"},
                                                       {"0/5", "0"},
                                                       {"100000000000000000001/3", "100000000000000000001/3"},
                                                       {"010/3", "10/3"}};
        for (const auto& [text, lowest] : meant)
            QCOMPARE(Fraction::parse(text).value_or(Fraction(99)).text(), lowest);
        for (const char* text : {"1/0", "1/", "/3", "1/2/3", "1 5/3", "1 -1/3", "a/b", ""})
            QVERIFY2(!Fraction::parse(text), text);
    }

    void takesSquaresOutOfARoot() {
        const Surd twenty = squareRoot(Fraction(20));
        QCOMPARE(twenty.factor.text() + ' ' + twenty.radicand.text(), "2 5");
        const Surd half = squareRoot(Fraction(0.5));
        QCOMPARE(half.factor.text() + ' ' + half.radicand.text(), "1/2 2");
    }

    // Dividing every coordinate by 21 changes no verdict, and divides every point by 21.
    void agreesWithPlainRationalsOnAShrunkenLattice() {
        Random random(1);
        for (int i = 0; i < 1500; ++i) {
            const std::array given{test::latticeLine(random, 5), test::latticeLine(random, 5)};
            std::array shrunk = given;
            for (Line& line : shrunk) {
                for (const int end : {0, 1})
                    placeEnd(line, end, exactEnd(line, end) * (Fraction(1) / Fraction(21)));
            }
            const test::RationalAnswer wanted = test::intersectRationally(given[0], given[1]);
            const ExactIntersection found = intersectAsFractions(shrunk[0], shrunk[1]);
            QCOMPARE(found.verdict, wanted.verdict);
            QCOMPARE(intersect(shrunk[0], shrunk[1]).verdict, wanted.verdict);
            for (const auto& [ours, theirs] :
                 {std::pair(found.point, wanted.point), std::pair(found.end, wanted.end)}) {
                QCOMPARE(ours ? ours->x.text() + ' ' + ours->y.text() : "",
                         theirs ? (theirs->x / 21).str() + ' ' + (theirs->y / 21).str() : "");
            }
        }
    }

    void readsEquations_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("abc");
        for (const auto& [typed, abc] :
             std::initializer_list<std::pair<const char*, const char*>>{{"y = 2x - 3", "2 -1 3"},
                                                                        {"3x + 2y = 6", "3 2 6"},
                                                                        {"x = 4", "1 0 4"},
                                                                        {"y=-1.5", "0 2 -3"},
                                                                        {"ｙ＝２ｘ－３", "2 -1 3"},
                                                                        {"y＝ー２ｘ＋１", "2 1 1"},
                                                                        {"y = 1/3x + 1/2", "2 -6 -3"},
                                                                        {"y = x/3", "1 -3 0"},
                                                                        {"y - 1 = −2(x + 3)", "2 1 -5"},
                                                                        {"x/4 + y/3 = 1", "3 4 12"},
                                                                        {"m: Y = 2*X", "2 -1 0"},
                                                                        {"2x + y − 4 = 0", "2 1 4"},
                                                                        {"y = (x + 1)/2", "1 -2 -1"},
                                                                        {"y = .5x", "1 -2 0"}})
            QTest::newRow(typed) << typed << abc;
    }

    void readsEquations() {
        QFETCH(QString, typed);
        QFETCH(QString, abc);
        const Result<Line> line = parseTypedLine(typed.toStdString());
        QVERIFY(line && line->kind == LineKind::Line);
        QCOMPARE(spelt(equationOf(*line)), abc);
    }

    void refusesWhatIsNoLineAndSaysWhy() {
        const std::map<std::string, std::string> why{{"y = x^2", "not a straight line"},
                                                     {"xy = 1", "not a straight line"},
                                                     {"y = 1/x", "not a straight line"},
                                                     {"y = x/0", "divided by 0"},
                                                     {"y = y", "no x or y"},
                                                     {"y = 2x +", "missing"},
                                                     {"2x + 1", "missing"},
                                                     {"y = z", "cannot be read"},
                                                     {"(x, 1)", "two numbers"},
                                                     {std::string(300, '('), "at most"}};
        for (const auto& [typed, cause] : why) {
            const Result<Line> line = parseTypedLine(typed);
            QVERIFY2(!line && describe(line.problem()).contains(cause.c_str()), typed.c_str());
        }
    }
};

MOTIONLAB_TEST(FractionTest)

} // namespace motionlab

#include "fraction_test.moc"
