#include "core/math/random.h"
#include "core/sim/perform.h"
#include "tests/support/test.h"
#include "ui/session/player/library.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace motionlab {
namespace {

// A lesson's main rule, driven by scripts and read by formulas.
class GameTrial {
public:
    explicit GameTrial(const char* id, const StartOptions& options = {})
        : activity_(*Activity::open(*builtInLesson(QString::fromLatin1(id)), 0, options)) {}

    GameTrial& act(const std::string& text) {
        const Result<Script> script = parseScript({{"do", text, 1}});
        if (!script || perform(*script, activity_) || activity_.fault() || activity_.textProblem())
            throw std::runtime_error("Could not do: " + text);
        return *this;
    }

    double operator[](const std::string& formula) const { return read<double>(formula); }
    [[nodiscard]] Vec2 vec(const std::string& formula) const { return read<Vec2>(formula); }
    [[nodiscard]] bool holds(const std::string& formula) const { return read<bool>(formula); }

private:
    template <typename T>
    [[nodiscard]] T read(const std::string& formula) const {
        const std::optional<T> value = activity_.formulas().as<T>(activity_.machine(), formula);
        if (!value)
            throw std::runtime_error("No value for: " + formula);
        return *value;
    }

    Activity activity_;
};

SharedLines wallsThrough(const std::vector<Vec2>& corners) {
    Lines walls;
    walls.reserve(corners.size());
    for (std::size_t i = 1; i < corners.size(); ++i)
        walls.push_back({corners[i - 1], corners[i]});
    return std::make_shared<const Lines>(std::move(walls));
}

Vec2 headingOf(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

// A closed, spiky ring of walls with at least 50 pixels of room round its middle.
std::vector<Vec2> randomCage(Random& random, Vec2 middle) {
    const int count = 7 + random.below(12);
    std::vector<Vec2> corners;
    corners.reserve(count + 1);
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * (i + random.between(0, 0.5)) / count;
        corners.push_back(middle + headingOf(angle) * random.between(70, 200));
    }
    corners.push_back(corners.front());
    return corners;
}

bool cageHolds(const std::vector<Vec2>& corners, Vec2 point) {
    double turned = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Vec2 from = corners[i - 1] - point;
        const Vec2 to = corners[i] - point;
        turned += std::atan2(cross(from, to), dot(from, to));
    }
    return std::abs(turned) > std::numbers::pi;
}

double clearanceFrom(const std::vector<Vec2>& corners, Vec2 point) {
    double least = length(point - corners.front());
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Vec2 along = corners[i] - corners[i - 1];
        const double share = std::clamp(dot(point - corners[i - 1], along) / dot(along, along), 0.0, 1.0);
        least = std::min(least, length(point - corners[i - 1] - along * share));
    }
    return least;
}

} // namespace

class GamesTest : public QObject {
    Q_OBJECT
private slots:
    void theBallNeverLeavesARandomCage() {
        constexpr Vec2 middle{320, 240};
        constexpr std::array speeds{5.0, 60.0, 700.0, 5000.0};
        constexpr std::array bounces{1.0, 0.6, 0.0};
        Random random(11);
        for (std::size_t trial = 0; trial < 60; ++trial) {
            const std::vector<Vec2> cage = randomCage(random, middle);
            const double radius = random.between(2, 30);
            const Vec2 velocity = headingOf(random.between(0, 7)) * speeds[trial % speeds.size()];
            GameTrial ball("slopes", {.values = {{"pos", middle},
                                                 {"vel", velocity},
                                                 {"r", radius},
                                                 {"bounce", bounces[trial % bounces.size()]}},
                                      .lines = wallsThrough(cage)});
            QVERIFY(ball.vec("vel") == velocity);
            for (int frame = 0; frame < 40; ++frame) {
                const Vec2 at = ball.act("run 1").vec("pos");
                QVERIFY2(cageHolds(cage, at) && clearanceFrom(cage, at) > radius - 1e-6,
                         qPrintable(QStringLiteral("trial %1, frame %2").arg(trial).arg(frame)));
            }
        }
    }

    void theBallComesToRestInAV() {
        constexpr Vec2 joint{320, 440};
        for (const double opening : {20.0, 45.0, 70.0}) {
            for (const double bounce : {0.0, 0.6, 0.9}) {
                const Vec2 arm{std::sin(radians(opening)) * 330, -std::cos(radians(opening)) * 330};
                GameTrial ball("slopes",
                               {.values = {{"pos", joint + arm * 0.3 - Vec2{0, 80}}, {"bounce", bounce}},
                                .lines = wallsThrough({joint + arm, joint, joint + Vec2{-arm.x, arm.y}})});
                const Vec2 resting = ball.act("run 900").vec("pos");
                QVERIFY(length(resting - joint + Vec2{0, 16 / std::sin(radians(opening))}) < 0.01);
                for (int frame = 0; frame < 20; ++frame)
                    QVERIFY(ball.act("run 1").vec("pos") == resting && ball.vec("vel") == Vec2{});
            }
        }
    }

    void aShadowIsASimilarTriangle() {
        // The wall is a quarter of the way to the right side, so its shadow there is 4 times as tall.
        GameTrial lamp("ray-cast", {.values = {{"pos", Vec2{240, 240}}, {"count", 360.0}},
                                    .lines = wallsThrough({{340, 210}, {340, 270}})});
        QVERIFY(lamp.holds("lit(vec(639, 119)) && !lit(vec(639, 121))"));
        QVERIFY(lamp.holds("lit(vec(639, 361)) && !lit(vec(639, 359))"));
        for (int angle = 0; angle < 30; ++angle) {
            const double slope = std::tan(radians(angle));
            const double across = slope < 0.3 ? 100 : 400;
            const Vec2 end = lamp.vec("rays[" + std::to_string(angle) + "].end");
            QVERIFY(length(end - Vec2{240 + across, 240 + across * slope}) < 1e-9);
        }
    }

    void aBallIsHeldOffAWallAndSlidesAlongIt() {
        GameTrial ball(
            "circle-segment",
            {.values = {{"a", Vec2{100, 300}}, {"b", Vec2{500, 300}}, {"target", Vec2{400, 420}}}});
        QVERIFY(length(ball.act("run 500").vec("pos") - Vec2{400, 250}) < 1e-3);
    }

    void aBallIsHeldOffAnEnd() {
        GameTrial ball("circle-segment", {.values = {{"a", Vec2{100, 300}},
                                                     {"b", Vec2{500, 300}},
                                                     {"pos", Vec2{600, 100}},
                                                     {"target", Vec2{506, 292}}}});
        QVERIFY(length(ball.act("run 900").vec("pos") - Vec2{530, 260}) < 1e-3);
    }

    void particlesComeOnlyFromAMovingPointerOrTheFountain() {
        GameTrial sparks("particles");
        QCOMPARE(sparks.act("run 10")["count"], 0.0);
        QCOMPARE(sparks.act("move 100 100; run 3")["count"], 4.0);
        QCOMPARE(sparks.act("run 50")["count"], 0.0);
        QCOMPARE(sparks.act("set fountain true; run 3")["count"], 12.0);
    }

    void aParticleFallsAndSlowsByItsClosedForm() {
        GameTrial sparks("particles");
        const Vec2 velocity = sparks.act("move 300 50; run 1").vec("vec(particles[0].vx, particles[0].vy)");
        const Vec2 from = sparks.vec("vec(particles[0].x, particles[0].y)");
        const Vec2 moved = sparks.act("run 8").vec("vec(particles[0].x, particles[0].y)") - from;
        QVERIFY(std::abs(moved.x - velocity.x * (1 - std::pow(0.98, 8)) / 0.02) < 1e-9);
        QVERIFY(std::abs(moved.y - (velocity.y * 8 + 8 * 7)) < 1e-9);
    }

    void theSliderReachesTenThousandParticles() {
        const double most = (*builtInLesson("particles"))->quantity("rate")->slider->high;
        GameTrial sparks("particles", {.values = {{"fountain", true}, {"rate", most}}});
        QVERIFY(sparks.act("run 20")["count"] >= 10'000);
    }

    void aSpriteGoesRoundItsSheetAtItsOwnRate() {
        GameTrial flock("sprites", {.values = {{"cellRate", 10.0}}});
        flock.act("run 2");
        for (int age = 1; age < 60; ++age)
            QCOMPARE(flock.act("run 1")["particles[0].cell"], static_cast<double>(age / 3 % 8));
    }

    void aCourtSpeedChangesOnlyAtItsOwnWalls() {
        GameTrial ball("court");
        int bounces = 0;
        for (int frame = 0; frame < 1500; ++frame) {
            const Vec2 before = ball.vec("vec(speedX, directionX)");
            const double heading = ball["x"] + before.x * before.y;
            const Vec2 after = ball.act("run 1").vec("vec(speedX, directionX)");
            QCOMPARE(ball["x"], std::clamp(heading, 5.0, 245.0));
            if (heading >= 5 && heading <= 245) {
                QVERIFY(after == before);
                continue;
            }
            ++bounces;
            QVERIFY(after.y == -before.y && after.x != before.x && after.x >= 2 && after.x < 5);
        }
        QVERIFY(bounces >= 12);
    }

    void aSeedDecidesTheWholeCourt() {
        const auto endOf = [](std::uint64_t seed) {
            return GameTrial("court", {.seed = seed}).act("run 400").vec("pos");
        };
        QVERIFY(endOf(5) == endOf(5));
        QVERIFY(endOf(5) != endOf(6));
    }

    void theRacketStaysOnTheCourt() {
        GameTrial game("racket", {.values = {{"racketWidth", 80.0}}});
        QCOMPARE(game.act("move -50 0; run 1")["racketX"], 40.0);
        QCOMPARE(game.act("keys right; run 4")["racketX"], 60.0);
        QCOMPARE(game.act("keys right; run 60")["racketX"], 210.0);
        QCOMPARE(game.act("move 100 0; run 1")["racketX"], 100.0);
    }

    void aMissStopsTheBallUntilTheButtonIsReleased() {
        GameTrial game("racket", {.values = {{"score", 3.0}}});
        const Vec2 stopped = game.act("move 0 0; run 200").vec("pos");
        QVERIFY(game.holds("gameOver"));
        QVERIFY(game.act("press 0 0; run 30").vec("pos") == stopped);
        QVERIFY(game.act("release; run 1").holds("!gameOver && y == r && directionY == 1 && score == 0"));
        QCOMPARE(game.act("press 0 0; run 2; release; run 2")["y"], 13.0);
    }

    void aPlayerWhoFollowsTheBallScoresOnlyInTheGoal() {
        GameTrial game("racket");
        double goals = 0;
        for (int frame = 0; frame < 3000; ++frame) {
            const bool rising = game["directionY"] < 0;
            game.act("move " + std::to_string(std::lround(game["x"])) + " 200; run 1");
            goals += rising && game["directionY"] > 0 && std::abs(game["x"] - 125) < 35 ? 1 : 0;
            QCOMPARE(game["score"], goals);
        }
        QVERIFY(goals > 0 && !game.holds("gameOver"));
    }
};

MOTIONLAB_TEST(GamesTest)

} // namespace motionlab

#include "games_test.moc"
