#include "core/rule/machine.h"
#include "tests/support/test.h"

#include <QFile>
#include <QRegularExpression>

namespace motionlab {
namespace {

// Runs the rule on a 640 x 480 stage that has one upright wall, at x = 300 from y = 100 down.
Result<rule::Machine> runBesideWall(const std::string& source, int frames = 0) {
    const auto program = rule::compile(source);
    if (!program)
        return program.problem();
    auto machine =
        rule::Machine::start(*program, {.lines = std::make_shared<Lines>(Lines{{{300, 100}, {300, 480}}})});
    for (int i = 0; machine && i < frames; ++i) {
        if (const auto problem = machine->step({}))
            return *problem;
    }
    return machine;
}

// The rule's `answer`, or the message that stopped it.
QString answerOf(const std::string& source, int frames = 0) {
    const auto machine = runBesideWall(source, frames);
    return QString::fromStdString(machine ? rule::displayText(machine->get("answer").value_or(false), 4)
                                          : machine.problem().message.english());
}

QString valueOf(const std::string& expression) {
    return answerOf("let answer = " + expression + ";");
}

} // namespace

class PhysicsBuiltInsTest : public QObject {
    Q_OBJECT
private slots:
    void nearestPoint() { QCOMPARE(valueOf("nearest(vec(0, 10), vec(0, 0), vec(10, 10))"), "(5, 5)"); }

    void aRuleMayUseTheseNamesItself() {
        QCOMPARE(answerOf("const nearest = nearest(vec(3, 9), vec(0, 0), vec(8, 0)), sweep = 2;"
                          "let answer = nearest.x * sweep;"),
                 "6");
    }

    void raysHitWallsAndSides() {
        QCOMPARE(valueOf("castRay(vec(270, 200), vec(3, 4)).distance"), "50");
        QCOMPARE(valueOf("castRay(vec(270, 200), vec(3, 4)).point"), "(300, 240)");
        QCOMPARE(valueOf("castRay(vec(270, 200), vec(3, 4)).normal"), "(-1, 0)");
        QCOMPARE(valueOf("castRay(vec(270, 50), vec(1, 0)).point"), "(640, 50)");
        QCOMPARE(valueOf("castRay(vec(270, 50), vec(0, 0)).point"), "(270, 50)");
    }

    void oneHitSpeltOut() {
        QCOMPARE(valueOf("timeToWall(vec(250, 200), vec(100, 0), 10)"), "0.4");
        QCOMPARE(valueOf("timeToWall(vec(290, 200), vec(100, 0), 10)"), "0");
        QCOMPARE(valueOf("timeToWall(vec(290, 200), vec(-100, 0), 10)"), "1");
        QCOMPARE(valueOf("wallNormal(vec(306, 92))"), "(0.6, -0.8)");
    }

    void aWholeFrame() {
        QCOMPARE(valueOf("sweep(vec(250, 200), vec(100, 10), 10, 0.5, 0).pos"), "(260, 210)");
        QCOMPARE(valueOf("sweep(vec(250, 200), vec(100, 10), 10, 0.5, 0).vel"), "(-50, 10)");
        QCOMPARE(valueOf("sweep(vec(250, 200), vec(100, 10), 10, 0.5, 0).bounces"), "1");
        QCOMPARE(valueOf("sweep(vec(250, 200), vec(100, 10), 10, 0, 0).normal"), "(-1, 0)");
    }

    void ballsOfEitherShapeCollide() {
        const std::string frame =
            "function frame() { moveAll(balls, 1); const hits = collideAll(balls, 1); answer = ";
        QCOMPARE(
            answerOf("let answer = vec(0, 0), balls = [{r: 5, mass: 3, pos: vec(96, 50), vel: vec(4, 0)},"
                     "{r: 5, mass: 1, pos: vec(111, 50), vel: vec(-2, 0)}];" +
                         frame + "vec(hits, balls[1].vel.x); }",
                     1),
            "(1, 7)");
        QCOMPARE(answerOf("let answer = vec(0, 0), balls = [{x: 50, vx: 0, y: 96, vy: 4, r: 5},"
                          "{x: 50, vx: 0, y: 111, vy: -2, r: 5}];" +
                              frame + "vec(balls[0].y, balls[0].vy); }",
                          1),
                 "(99, -2)");
    }

    void aRayAimedAtACornerComesBack() {
        const std::string rule =
            "let p = vec(400, 380), d = vec(-1, 1), answer = p; function frame() {"
            "const hit = castRay(p, d); answer = p = hit.point; d = reflect(d, hit.normal); }";
        QCOMPARE(answerOf(rule, 1), "(300, 480)");
        QCOMPARE(answerOf(rule, 2), "(640, 140)");
    }

    // Half a diameter off centre, the line of centres at the touch has a sine of 1/2.
    void aGlancingBlowIsThirtyDegreesAtAnySpeed() {
        const auto angle = [](int speed, const std::string& frame) {
            return answerOf("let answer = 0, balls = [{pos: vec(100, 240), vel: vec(" +
                                std::to_string(speed) +
                                ", 0), r: 8.5}, {pos: vec(200, 248.5), vel: vec(0, 0), r: 8.5}];"
                                "function frame() {" +
                                frame +
                                "const v = balls[1].vel;"
                                "if (answer == 0) answer = degrees(atan2(abs(v.y), abs(v.x))); }",
                            100);
        };
        for (const int speed : {1, 3, 10, 25, 60, 200, 1000, 100'000}) {
            QCOMPARE(angle(speed, "moveAll(balls, 1); collideAll(balls, 1);"), "30");
            QCOMPARE(angle(speed, "moveAll(balls, 1); collideAll(balls, 1); collideAll(balls, 1);"), "30");
        }
        QCOMPARE(angle(10, "for (const b of balls) b.pos += b.vel; collideAll(balls, 1);"), "30");
        QCOMPARE(angle(600, "for (const b of balls) b.pos += b.vel / 60; collideAll(balls, 1);"), "30");
    }

    void ballsThatTheRuleMovesItselfMeetOnlyWhereTheyAre() {
        QCOMPARE(answerOf("let answer = 9, balls = [{x: 50, y: 50, vx: -60, vy: 0, r: 5},"
                          "{x: 70, y: 50, vx: 60, vy: 0, r: 5}];"
                          "function frame() { answer = collideAll(balls, 1); }",
                          1),
                 "0");
    }

    void theLessonsOwnRayStopsAtAJoint() {
        for (const char* name : {"last.js", "nearest.js"}) {
            QFile file(test::sourcePath("resources/lessons/ray-cast/") + name);
            QVERIFY(file.open(QIODevice::ReadOnly));
            const auto program =
                rule::compile(file.readAll().replace("angle = 0", "angle = 45").toStdString());
            QVERIFY(program);
            // The ray starts at (90, 240). Rounding puts this joint just past the end of both walls.
            const Vec2 joint{117, 267};
            for (const Lines& walls : {Lines{{{76, 280}, joint}, {joint, {158, 222}}},
                                       Lines{{{158, 222}, joint}, {joint, {76, 280}}}}) {
                const auto machine =
                    rule::Machine::start(*program, {.lines = std::make_shared<Lines>(walls)});
                QVERIFY(machine);
                QCOMPARE(std::get<double>(machine->get("distance").value_or(0.0)), 27 * std::sqrt(2.0));
            }
        }
    }

    void badBallsAreExplained() {
        const std::string frame = "; function frame() { moveAll(balls, 1e300); collideAll(balls, 1); }";
        QVERIFY(answerOf("let balls = [{x: 1, y: 2}]" + frame, 1).contains("a velocity and a radius"));
        QVERIFY(answerOf("let balls = [{x: 1, y: 2, vx: 0, vy: 0, r: 5, mass: 0}]" + frame, 1)
                    .contains("above 0"));
        QVERIFY(answerOf("let balls = [{x: 1, y: 2, vx: -9, vy: 0, r: 5}]" + frame, 3).contains("too fast"));
    }

    void aHeapOfBallsUsesUpTheBudget() {
        QVERIFY(
            runBesideWall("let balls = [];"
                          "for (let i = 0; i < 100000; i++) balls.push({x: 9, y: 9, vx: 0, vy: 0, r: 5});"));
        QVERIFY(
            !runBesideWall("let balls = [];"
                           "for (let i = 0; i < 100000; i++) balls.push({x: 9, y: 9, vx: 0, vy: 0, r: 5});"
                           "function frame() { collideAll(balls, 1); }",
                           1));
    }

    void theManualsExamplesRun() {
        QFile page(test::sourcePath("docs/physics.md"));
        QVERIFY(page.open(QIODevice::ReadOnly | QIODevice::Text));
        const QRegularExpression example("```js\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        int count = 0;
        for (const auto& match : example.globalMatch(QString::fromUtf8(page.readAll()))) {
            const auto machine = runBesideWall(match.captured(1).toStdString(), 30);
            QVERIFY2(machine, machine ? "" : machine.problem().message.english().c_str());
            ++count;
        }
        QVERIFY(count >= 3);
    }
};

MOTIONLAB_TEST(PhysicsBuiltInsTest)

} // namespace motionlab

#include "built_ins_test.moc"
