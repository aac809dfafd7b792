#include "tests/physics/gas_samples.h"
#include "tests/support/test.h"

namespace motionlab {

class GasTest : public QObject {
    Q_OBJECT

    static int stepInTheOpen(std::span<Ball> balls, double bounce = 1) {
        return collideAfter(moveAll(balls, {1e6, 1e6}, 1), balls, bounce).bounces;
    }

private slots:
    void headOnFollowsTheTextbook() {
        for (const double bounce : {0.0, 0.5, 1.0}) {
            Ball a{{0, 0}, {4, 1}, 5, 3};
            Ball b{{9, 0}, {-2, 7}, 5, 1};
            QVERIFY(collide(a, b, bounce));
            // The centre of mass moves at 2.5, and they close at 6.
            QVERIFY((a.vel == Vec2{2.5 - bounce * 1.5, 1}));
            QVERIFY((b.vel == Vec2{2.5 + bounce * 4.5, 7}));
            QCOMPARE(a.pos.x, -0.25);
            QCOMPARE(b.pos.x, 9.75);
        }
    }

    void equalBallsPartAtARightAngle() {
        Ball a{{0, 0}, {5, 0}, 3};
        Ball b{{3, 4}, {}, 3};
        QVERIFY(collide(a, b, 1));
        QVERIFY(length(b.vel - Vec2{1.8, 2.4}) < 1e-12);
        QVERIFY(std::abs(dot(a.vel, b.vel)) < 1e-12);
    }

    // The expected values are worked out from the moment of touch, which each scene is built around.
    void bouncesAtTheMomentOfTouch() {
        Random random(6);
        for (int scene = 0; scene < 500; ++scene) {
            const double angle = random.between(0, 7);
            const Vec2 n{std::cos(angle), std::sin(angle)};
            const double speed = std::pow(10, random.between(-1, 4));
            const double closing = speed * random.between(0.1, 1);
            const double bounce = scene % 3 / 2.0;
            const Vec2 drift = Vec2{random.between(-1, 1), random.between(-1, 1)} * speed;
            const Ball a{{5e5, 5e5}, drift + n * closing + perpendicular(n) * speed, 3, random.between(1, 9)};
            const Ball b{a.pos + n * 10, drift, 7, 2};
            // Every fourth scene touches just as a frame ends.
            const double time = scene % 4 == 0 ? 1 : random.between(0, 2);
            std::vector<Ball> balls{a, b};
            for (Ball& ball : balls)
                ball.pos -= ball.vel * time;
            QCOMPARE(stepInTheOpen(balls, bounce) + stepInTheOpen(balls, bounce), 1);
            const Vec2 struck = drift + n * (closing * (1 + bounce) * a.mass / (a.mass + b.mass));
            QVERIFY(length(balls[1].vel - struck) < 1e-7 * speed);
            QVERIFY(length(balls[1].pos - (b.pos + struck * (2 - time))) < 1e-6 * speed);
        }
    }

    void aBlowGoesDownARowWithinAFrame() {
        // The blow covers 4 gaps of 10, and the last ball goes the other 60.
        std::vector<Ball> balls;
        for (const double x : {180, 140, 100, 160, 120})
            balls.push_back({{x, 50}, {x == 100 ? 100.0 : 0.0, 0}, 5});
        QCOMPARE(stepInTheOpen(balls), 4);
        QVERIFY(length(balls[0].pos - Vec2{240, 50}) < 1e-9);
        QVERIFY(length(balls[2].pos - Vec2{110, 50}) < 1e-9);
    }

    void pathsThatCrossAtDifferentTimesAreNoHit() {
        std::vector<Ball> balls{{{100, 200}, {200, 0}, 5}, {{150, 50}, {0, 200}, 5}};
        QCOMPARE(stepInTheOpen(balls), 0);
    }

    void aCrowdTooFastToFollowStillCollides() {
        test::Gas gas = test::quarterFullGas(30, 2);
        for (Ball& ball : gas.balls)
            ball.vel = ball.vel * 100;
        const GasResult result = collideAfter(moveAll(gas.balls, gas.box, 1), gas.balls, 1, 20'000);
        QVERIFY(result.bounces > 0 && result.tests <= 20'000);
    }

    void partingBallsKeepTheirVelocities() {
        Ball a{{0, 0}, {-1, 0}, 5};
        Ball b{{9, 0}, {1, 0}, 5};
        QVERIFY(!collide(a, b, 1));
        QVERIFY(a.vel.x == -1 && b.vel.x == 1);
    }

    void twoAtOneSpotComeApart() {
        std::vector<Ball> balls(2, Ball{{50, 50}, {}, 5});
        collideAll(balls, {100, 100}, 1);
        QCOMPARE(length(balls[0].pos - balls[1].pos), 10.0);
        QCOMPARE(test::kineticEnergy(balls), 0.0);
    }

    void aSideSendsABallBack() {
        Ball ball{{92, 8}, {6, -4}, 5};
        moveInBox(ball, {100, 100}, 0.5);
        QVERIFY((ball == Ball{{95, 5}, {-3, 2}, 5}));
    }

    void keepsItsEnergy() {
        test::Gas gas = test::quarterFullGas(20, 2);
        for (std::size_t i = 0; i < gas.balls.size(); i += 3)
            gas.balls[i].mass = 2.7;
        const double before = test::kineticEnergy(gas.balls);
        const Vec2 firstVelocity = gas.balls[0].vel;
        for (int step = 0; step < 1000; ++step)
            gas.step();
        QVERIFY(length(gas.balls[0].vel) != length(firstVelocity));
        QVERIFY(std::abs(test::kineticEnergy(gas.balls) / before - 1) < 1e-12);
    }

    void workGrowsWithTheNumberOfBalls() {
        test::Gas gas = test::quarterFullGas(100, 2);
        gas.balls.push_back({gas.box / 2, {}, 60, 100});
        gas.balls.push_back({{1e12, -1e12}, {}, 2});
        QVERIFY(collideAll(gas.balls, gas.box, 1).tests < 3 * gas.balls.size());
    }

    void givesUpOnAHeap() {
        std::vector<Ball> balls(10'000, Ball{{50, 50}, {}, 5});
        const std::size_t tests = collideAll(balls, {100, 100}, 1, 30'000).tests;
        QVERIFY(tests > 30'000 && tests <= 40'000);
    }
};

MOTIONLAB_TEST(GasTest)

} // namespace motionlab

#include "gas_test.moc"
