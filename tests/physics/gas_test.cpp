#include "tests/physics/gas_samples.h"
#include "tests/support/test.h"

namespace motionlab {

class GasTest : public QObject {
    Q_OBJECT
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

    void theGridFindsWhatTestingEveryPairFinds() {
        Random random(4);
        for (int scene = 0; scene < 40; ++scene) {
            // No ball overlaps two others, so the order of the pairs cannot matter. Some are off the stage.
            std::vector<Ball> balls;
            std::vector<bool> paired;
            for (int attempt = 0; attempt < 250; ++attempt) {
                const Ball ball{{random.between(-30, 330), random.between(-30, 230)},
                                {random.between(-1, 1), random.between(-1, 1)},
                                attempt < 6 ? random.between(10, 50) : random.between(3, 7),
                                random.between(1, 5)};
                std::vector<std::size_t> touched;
                for (std::size_t i = 0; i < balls.size(); ++i) {
                    if (length(balls[i].pos - ball.pos) < balls[i].radius + ball.radius)
                        touched.push_back(i);
                }
                if (touched.size() > 1 || (touched.size() == 1 && paired[touched[0]]))
                    continue;
                for (const std::size_t i : touched)
                    paired[i] = true;
                balls.push_back(ball);
                paired.push_back(!touched.empty());
            }
            std::vector<Ball> expected = balls;
            int bounces = 0;
            for (std::size_t i = 0; i < balls.size(); ++i) {
                for (std::size_t j = 0; j < i; ++j) {
                    if (length(balls[i].pos - balls[j].pos) < balls[i].radius + balls[j].radius)
                        bounces += collide(expected[i], expected[j], 0.8) ? 1 : 0;
                }
            }
            QVERIFY(bounces > 0);
            QCOMPARE(collideAll(balls, {300, 200}, 0.8).bounces, bounces);
            QVERIFY(balls == expected);
        }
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
