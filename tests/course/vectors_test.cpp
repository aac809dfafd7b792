#include "core/sim/perform.h"
#include "tests/support/test.h"
#include "ui/session/player/library.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>
#include <stdexcept>

namespace motionlab {
namespace {

// A lesson's main rule, or one of its steps, driven by scripts.
class VectorTrial {
public:
    explicit VectorTrial(const char* id, std::vector<rule::NamedValue> values = {}, int step = 0)
        : activity_(*Activity::open(*builtInLesson(QString::fromLatin1(id)), step,
                                    {.values = std::move(values)})) {}

    VectorTrial& act(const std::string& text) {
        const Result<Script> script = parseScript({{"do", text, 1}});
        if (!script || perform(*script, activity_) || activity_.fault())
            throw std::runtime_error("Could not do: " + text);
        return *this;
    }

    [[nodiscard]] double number(std::string_view name) const {
        return std::get<double>(activity_.machine().get(name).value_or(std::nan("")));
    }

    [[nodiscard]] Vec2 operator[](std::string_view name) const {
        return std::get<Vec2>(activity_.machine().get(name).value_or(Vec2{std::nan(""), 0}));
    }

    [[nodiscard]] const Lines& walls() const { return *activity_.lines(); }

private:
    Activity activity_;
};

bool samePlace(Vec2 actual, Vec2 expected) {
    return length(actual - expected) < 1e-8;
}

Vec2 arrowAt(double turnInDegrees, double size) {
    const double turn = turnInDegrees * std::numbers::pi / 180;
    return {size * std::cos(turn), size * std::sin(turn)};
}

} // namespace

class VectorsTest : public QObject {
    Q_OBJECT
private slots:
    void componentsGiveLengthAndAngle() {
        QCOMPARE(VectorTrial("vector-basics").number("len"), std::sqrt(5.0));
        for (int angle = -170; angle < 180; angle += 40) {
            const VectorTrial arrow("vector-basics", {{"v", arrowAt(angle, 3)}});
            QCOMPARE(arrow.number("len"), 3.0);
            QCOMPARE(arrow.number("angle"), static_cast<double>(angle));
        }
    }

    void repeatedAddingIsMultiplying() {
        QVERIFY(samePlace(VectorTrial("vector-add").act("run 700")["pos"], {700, 700}));
        QVERIFY(samePlace(VectorTrial("vector-add", {{"vel", Vec2{2, -3}}}).act("run 9")["pos"], {18, -27}));
    }

    void arrivingTakesTheGivenFramesAndStops() {
        for (const double frames : {1.0, 2.5, 5.0, 7.0, 19.0}) {
            VectorTrial ball("arrive", {{"frames", frames}});
            for (int frame = 1; frame <= 22; ++frame) {
                const double share = std::min(frame / frames, 1.0);
                QVERIFY(samePlace(ball.act("run 1")["pos"], {100 - 90 * share, 20 + 80 * share}));
            }
            QVERIFY(ball["pos"] == ball["target"] && ball["vel"] == Vec2{});
        }
    }

    void aMovedTargetIsReachedFromWhereTheBallIs() {
        // After two frames the ball is at (64, 52).
        for (const std::string gesture : {"drag target-place 160 120", "press 160 120"}) {
            VectorTrial ball("arrive");
            QVERIFY(samePlace(ball.act("run 2;" + gesture + "; run 4")["vel"], {19.2, 13.6}));
            QVERIFY(samePlace(ball.act("run 1")["pos"], {160, 120}));
        }
    }

    void seekingKeepsItsSpeedThenStaysOnTheTarget() {
        VectorTrial ball("seek");
        for (int frame = 1; frame <= 70; ++frame) {
            const double share = std::min(2 * frame / std::hypot(90, 80), 1.0);
            QVERIFY(samePlace(ball.act("run 1")["pos"], {100 - 90 * share, 20 + 80 * share}));
        }
    }

    void steeringSumsAGeometricSeriesInEveryDirection() {
        for (const auto& [keys, angle] : {std::pair{"right", 0}, {"right down", 45}, {"left up", 225}}) {
            for (const int frames : {1, 10, 200}) {
                VectorTrial ball("steering");
                ball.act(std::string("keys ") + keys + "; run " + std::to_string(frames));
                QVERIFY(samePlace(ball["vel"], arrowAt(angle, 4.5 * (1 - std::pow(0.9, frames)))));
            }
        }
    }

    void steeringIsCappedAndWraps() {
        // Ten frames of speeding up cover 27.5, and each later one 5.
        VectorTrial ball("steering", {{"friction", 1.0}});
        QVERIFY(samePlace(ball.act("keys right; run 50")["pos"], {200 + 227.5 - 400, 150}));
        VectorTrial upward("steering", {{"friction", 1.0}});
        QVERIFY(samePlace(upward.act("keys up; run 50")["pos"], {200, 150 - 227.5 + 300}));
    }

    void aNormalIsAQuarterTurnClockwise() {
        for (int angle = 0; angle < 360; angle += 25) {
            const Vec2 a{1, -2};
            const Vec2 b = a + arrowAt(angle, 4);
            QVERIFY(samePlace(VectorTrial("normal", {{"a", a}, {"b", b}})["n"], arrowAt(angle + 90, 1)));
            QVERIFY(samePlace(VectorTrial("normal", {{"a", b}, {"b", a}})["n"], arrowAt(angle - 90, 1)));
        }
    }

    void reflectingMirrorsAndSlidingKeepsThePartAlongTheWall() {
        for (int wall = 0; wall < 360; wall += 70) {
            for (int approach = 10; approach < 180; approach += 40) {
                const std::vector<rule::NamedValue> values{{"v", arrowAt(wall + approach, 3)},
                                                           {"n", arrowAt(wall - 90, 2.5)}};
                QVERIFY(samePlace(VectorTrial("reflect", values)["out"], arrowAt(wall - approach, 3)));
                QVERIFY(
                    samePlace(VectorTrial("slide", values)["out"], arrowAt(wall, arrowAt(approach, 3).x)));
            }
        }
    }

    void nothingIsReflectedFromBehindAlongOrAtRest() {
        for (const Vec2 v : {Vec2{3, -2}, Vec2{3, 0}, Vec2{}})
            QVERIFY(VectorTrial("reflect", {{"v", v}})["out"] == v);
    }

    void aGlidingCharacterNeverEntersAWall() {
        const std::vector<std::string> keys{"right", "right down", "down", "left down",
                                            "left",  "left up",    "up",   "right up"};
        VectorTrial character("slide", {{"speed", 12.0}}, 6);
        std::seed_seq seed{7};
        std::mt19937 random(seed);
        int touches = 0;
        for (int turn = 0; turn < 80; ++turn) {
            const std::string script = "keys " + keys[random() % keys.size()] + "; run 1";
            for (int frame = 0; frame < 15; ++frame) {
                const Vec2 pos = character.act(script)["pos"];
                for (const Line& wall : character.walls()) {
                    const Vec2 along = wall.b - wall.a;
                    const double share = std::clamp(dot(pos - wall.a, along) / dot(along, along), 0.0, 1.0);
                    const double gap = length(pos - wall.a - along * share) - character.number("r");
                    QVERIFY(gap > -1e-6);
                    touches += gap < 1e-3 ? 1 : 0;
                }
            }
        }
        QVERIFY(touches > 20);
    }
};

MOTIONLAB_TEST(VectorsTest)

} // namespace motionlab

#include "vectors_test.moc"
