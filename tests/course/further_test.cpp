#include "core/sim/perform.h"
#include "tests/support/test.h"
#include "ui/session/player/library.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace motionlab {
namespace {

// One step of a lesson (0 is its main rule), driven by scripts and read through formulas.
class FurtherTrial {
public:
    FurtherTrial(const char* id, int step, std::vector<rule::NamedValue> values = {})
        : activity_(*Activity::open(*builtInLesson(QString::fromLatin1(id)), step,
                                    {.values = std::move(values)})) {}

    FurtherTrial& act(const std::string& text) {
        const Result<Script> script = parseScript({{"do", text, 1}});
        if (!script || perform(*script, activity_) || activity_.fault() || activity_.textProblem())
            throw std::runtime_error("Could not do: " + text);
        return *this;
    }

    double operator[](const std::string& formula) const {
        return activity_.formulas().as<double>(activity_.machine(), formula).value_or(std::nan(""));
    }

    [[nodiscard]] bool gives(const std::string& formula, double expected) const {
        return std::abs((*this)[formula] - expected) < 1e-6;
    }

private:
    Activity activity_;
};

} // namespace

class FurtherTest : public QObject {
    Q_OBJECT
private slots:
    void theHandReachesThePointerOrGetsAsNearAsItCan() {
        for (const double side : {1.0, -1.0}) {
            FurtherTrial robot("kinematics", 0, {{"side", side}});
            for (int i = 0; i < 60; ++i) {
                const int x = i * 97 % 640;
                const int y = i * 61 % 480;
                robot.act("move " + std::to_string(x) + " " + std::to_string(y) + "; run 1");
                const double away = std::hypot(x - robot["shoulder.x"], y - robot["shoulder.y"]);
                QVERIFY(robot.gives("dist(hand, mouse)", std::max(0.0, away - 160)));
                QVERIFY(robot.gives("dist(shoulder, elbow)", 80));
                QVERIFY(robot.gives("dist(elbow, hand)", 80));
            }
        }
    }

    void theWalkerAlwaysHasAFootOnTheGround() {
        FurtherTrial robot("kinematics", 0);
        for (int frame = 0; frame < 60; ++frame)
            QVERIFY(robot.act("run 1").gives("max(foot1.y, foot2.y)", 440));
    }

    void sizeIsInverselyProportionalToDepth() {
        FurtherTrial road("perspective", 1);
        for (int z = 310; z <= 1400; z += 10) {
            QVERIFY(road.act("run 1").gives("size", 12000.0 / z));
            QVERIFY(road.gives("spot.x", 320 + 72000.0 / z));
        }
    }

    void theCarouselIsSortedFarFirstAndLosesNoBall() {
        FurtherTrial carousel("perspective", 4);
        carousel.act("rule sorted.js");
        for (int turn = 0; turn < 20; ++turn) {
            carousel.act("run 19");
            double ids = carousel["2 ** balls[0].id"];
            for (int i = 1; i < 8; ++i) {
                const std::string ball = "balls[" + std::to_string(i) + "]";
                QVERIFY(carousel[ball + ".pos.z"] <= carousel["balls[" + std::to_string(i - 1) + "].pos.z"]);
                ids += carousel["2 ** " + ball + ".id"];
            }
            QCOMPARE(ids, 255.0);
        }
    }

    void aWeightlessBallKeepsItsSpeedInsideTheBox() {
        FurtherTrial box("perspective", 0, {{"gravity", 0.0}});
        for (int frame = 0; frame < 300; ++frame) {
            QVERIFY(box.act("run 1").gives("length(vel)", 7));
            QVERIFY(box["max(abs(pos.x), abs(pos.y), abs(pos.z))"] < 122.000001);
        }
    }

    void aFaceIsAsBrightAsTheCosineToTheSun() {
        // With four sides, the first face cuts the axes at 130, -110 and -130.
        const FurtherTrial gem("lighting", 0, {{"sides", 4.0}, {"sunX", 0.0}, {"sunZ", 0.0}});
        const double cosine = 1.0 / 110 / std::hypot(1.0 / 130, 1.0 / 110, 1.0 / 130);
        QVERIFY(gem.gives("faces[0].n.y", -cosine));
        QVERIFY(gem.gives("faces[0].bright", 0.3 + 0.7 * cosine));
        QVERIFY(gem.gives("faces[1].bright", 0.3));
    }

    void aSunAt45DegreesCastsAShadowAsLongAsTheHeight() {
        const FurtherTrial gem("lighting", 0, {{"sunX", -100.0}, {"sunY", -100.0}, {"sunZ", 0.0}});
        QVERIFY(gem.gives("dist(shadow(top), vec(230, 120, 0))", 0));
    }

    void aHeadOnHitFollowsTheTextbookFormula() {
        for (const double mass : {1.0, 2.5, 10.0}) {
            for (const double bounce : {0.0, 0.6, 1.0}) {
                FurtherTrial pair("collisions", 4, {{"massA", 3.0}, {"massB", mass}, {"bounce", bounce}});
                pair.act("run 60");
                QVERIFY(pair.gives("velA.x", 4 * (3 - bounce * mass) / (3 + mass)));
                QVERIFY(pair.gives("velB.x", 4 * 3 * (1 + bounce) / (3 + mass)));
            }
        }
    }

    void theGasKeepsItsEnergy() {
        for (const double count : {2.0, 300.0, 10000.0}) {
            FurtherTrial gas("collisions", 0, {{"count", count}});
            gas.act(count > 1000 ? "run 3" : "run 100");
            QCOMPARE(gas["balls.length"], count);
            QVERIFY(gas.gives("energy", count / 2 * 4.5));
        }
    }

    void movingFirstMultipliesASpringsEnergyInEveryStep() {
        for (const double fps : {30.0, 60.0, 144.0}) {
            FurtherTrial springs("time-step", 0, {{"fps", fps}});
            springs.act("run 120");
            QVERIFY(springs.gives("eMove", 4.5 * std::pow(1 + 9 / (fps * fps), 2 * fps)));
            // Verlet traces a true cosine, whose frequency is a little too high.
            QVERIFY(springs.gives("balls[2].pos.y", std::cos(2 * fps * 2 * std::asin(1.5 / fps))));
        }
    }

    void aThrowsErrorIsHalfOfGravityTimesTimeTimesTheStep() {
        FurtherTrial thrown("time-step", 4);
        thrown.act("run 120");
        QVERIFY(thrown.gives("balls[0].pos.y", -4.9 - 0.98));
        QVERIFY(thrown.gives("balls[1].pos.y", -4.9 + 0.98));
        QVERIFY(thrown.gives("balls[2].pos.y", -4.9));
    }
};

MOTIONLAB_TEST(FurtherTest)

} // namespace motionlab

#include "further_test.moc"
