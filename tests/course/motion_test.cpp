#include "core/sim/perform.h"
#include "tests/support/test.h"
#include "ui/session/player/library.h"

#include <cmath>
#include <numbers>
#include <stdexcept>

namespace motionlab {
namespace {

// A lesson's main rule, driven by scripts.
class MotionTrial {
public:
    explicit MotionTrial(const char* id, std::vector<rule::NamedValue> values = {})
        : activity_(
              *Activity::open(*builtInLesson(QString::fromLatin1(id)), 0, {.values = std::move(values)})) {}

    MotionTrial& act(const std::string& text) {
        const Result<Script> script = parseScript({{"do", text, 1}});
        if (!script || perform(*script, activity_) || activity_.fault() || activity_.textProblem())
            throw std::runtime_error("Could not do: " + text);
        return *this;
    }

    double operator[](std::string_view name) const {
        return std::get<double>(activity_.machine().get(name).value_or(std::nan("")));
    }

    [[nodiscard]] const std::string& text() const { return activity_.text(); }

private:
    Activity activity_;
};

bool matchesClosedForm(double actual, double expected) {
    return std::abs(actual - expected) < 1e-8;
}

} // namespace

class MotionTest : public QObject {
    Q_OBJECT
private slots:
    void constantVelocityGoesThereAndBack() {
        MotionTrial ball("constant-velocity");
        for (int frame = 1; frame <= 495; ++frame)
            QCOMPARE(ball.act("run 1")["x"], 250.0 - std::abs(frame - 245));
    }

    void anAngleKeepsItsSpeedThroughEveryBounce() {
        for (int angle = 0; angle < 360; angle += 37) {
            MotionTrial ball("angle-speed", {{"angle", static_cast<double>(angle)}});
            const double turn = angle * std::numbers::pi / 180;
            ball.act("run 5");
            QVERIFY(matchesClosedForm(ball["x"], 320 + 100 * std::cos(turn)));
            QVERIFY(matchesClosedForm(ball["y"], 240 + 100 * std::sin(turn)));
            ball.act("run 200");
            QVERIFY(matchesClosedForm(std::hypot(ball["vx"], ball["vy"]), 20));
        }
    }

    void accelerationSumsAnArithmeticSeries() {
        MotionTrial ball("acceleration");
        for (int n = 1; n <= 60; ++n)
            QVERIFY(matchesClosedForm(ball.act("run 1")["x"], 5 + n + 0.1 * n * (n + 1) / 2));
        QCOMPARE(ball.act("run 1")["x"], 5.0);
    }

    void aRocketKeepsWhatItsEnginesGaveIt() {
        MotionTrial ship("rocket");
        ship.act("keys right up; run 10; keys; run 500");
        QVERIFY(matchesClosedForm(ship["vx"], 1 + 10 * 0.2));
        QVERIFY(matchesClosedForm(ship["vy"], -10 * 0.2));
        ship.act("keys left down; run 10");
        QVERIFY(matchesClosedForm(ship["vx"], 1) && matchesClosedForm(ship["vy"], 0));
    }

    void aCornerTurnsBothVelocitiesAtOnce() {
        for (const double across : {-1.0, 1.0}) {
            for (const double down : {-1.0, 1.0}) {
                MotionTrial ball("wall-bounce", {{"vx", 1000 * across}, {"vy", 1000 * down}});
                ball.act("run 1");
                QCOMPARE(ball["x"], 320 + 280 * across);
                QCOMPARE(ball["y"], 240 + 200 * down);
                QCOMPARE(ball["vx"], -700 * across);
                QCOMPARE(ball["vy"], -700 * down);
            }
        }
    }

    void aDampedDropStartsAgainWhateverItsDamping() {
        for (const double damping : {0.3, 0.6, 0.8, 0.95}) {
            MotionTrial ball("damped-drop", {{"damping", damping}});
            int frames = 1;
            while (frames < 2000 && ball.act("run 1")["y"] != 0)
                ++frames;
            QVERIFY(frames > 16 && frames < 2000);
            QCOMPARE(ball["vy"], 0.0);
        }
    }

    void frictionSumsAGeometricSeries() {
        MotionTrial ball("friction", {{"angle", 0.0}, {"speed", 5.0}});
        for (int n = 1; n <= 200; ++n)
            QVERIFY(matchesClosedForm(ball.act("run 1")["x"], 320 + 5 * 49 * (1 - std::pow(0.98, n))));
    }

    void theCueStrikesOnlyWhenLetGo() {
        MotionTrial ball("friction", {{"speed", 0.0}});
        QCOMPARE(ball.act("press 220 290; run 5")["x"], 320.0);
        ball.act("release; run 1");
        QVERIFY(matchesClosedForm(ball["vx"], 10 * 0.98) && matchesClosedForm(ball["vy"], -5 * 0.98));
    }

    void aThrowFollowsAParabola() {
        MotionTrial ball("drag-throw");
        ball.act("press 320 240; run 1; move 332 225; run 1; release; run 10");
        QCOMPARE(ball["x"], 332.0 + 12 * 10);
        QCOMPARE(ball["y"], 225.0 - 15 * 10 + 10 * 9);
    }

    void aBallLetGoOutsideComesBack() {
        MotionTrial ball("drag-throw");
        ball.act("press 320 240; run 1; move 900 240; run 3; release; run 1");
        QCOMPARE(ball["x"], 590.0);
    }

    void aPressBesideTheBallMissesIt() {
        QCOMPARE(MotionTrial("drag-throw").act("press 371 240; run 1")["x"], 320.0);
        QCOMPARE(MotionTrial("hanging-spring").act("press 62.5 64; run 1")["y"], 64.0);
        QVERIFY(MotionTrial("hanging-spring").act("press 62.5 66; run 1")["y"] < 51);
    }

    void aHangingSpringSettlesWhereItsForceIsTheWeight() {
        for (const double mass : {1.0, 5.0, 20.0}) {
            MotionTrial ball("hanging-spring", {{"mass", mass}});
            QVERIFY(matchesClosedForm(ball.act("run 3000")["y"], 50 + 0.9 * mass / 0.15));
        }
    }

    void playgroundSwitchesComeBackInAnyOrder() {
        MotionTrial world("playground");
        const std::string whole = world.text();
        world.act("button space");
        for (const char* line : {"  walls();", "+= gravity", "* stiffness", "*= friction"})
            QVERIFY(world.text().find(line) == std::string::npos);
        world.act("switch Spring on; switch Walls on; switch Friction on; switch Gravity on");
        QCOMPARE(world.text(), whole);
    }

    void theEndlessSpringKeepsItsSwing() {
        MotionTrial world("playground");
        world.act("button endless");
        // What moving first and then pulling keeps exactly, in place of energy.
        const auto invariant = [&] {
            const double offset = world["x"] - 320;
            return world["vx"] * world["vx"] + 0.02 * offset * (offset + world["vx"]);
        };
        const double atFirst = invariant();
        world.act("run 2000");
        QVERIFY(atFirst > 900 && matchesClosedForm(invariant(), atFirst));
    }
};

MOTIONLAB_TEST(MotionTest)

} // namespace motionlab

#include "motion_test.moc"
