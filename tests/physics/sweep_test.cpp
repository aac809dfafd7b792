#include "core/math/random.h"
#include "core/physics/sweep.h"
#include "core/physics/walls.h"
#include "tests/support/test.h"

#include <algorithm>

namespace motionlab {
namespace {

constexpr Vec2 sweepStage{640, 480};

void sweepFrames(Ball& ball, const Lines& lines, double bounce, double gravity, int frames = 1) {
    for (int i = 0; i < frames; ++i) {
        ball.vel.y += gravity;
        const SweepResult end = sweep(ball, lines, {sweepStage, bounce, gravity});
        ball.pos = end.pos;
        ball.vel = end.vel;
    }
}

Vec2 polar(double size, double angle) {
    return Vec2{std::cos(angle), std::sin(angle)} * size;
}

double clearance(const Ball& ball, const Lines& lines) {
    double least = std::min({ball.pos.x, ball.pos.y, sweepStage.x - ball.pos.x, sweepStage.y - ball.pos.y});
    for (const Line& line : lines)
        least = std::min(least, length(ball.pos - nearestOnSegment(ball.pos, line.a, line.b)));
    return least - ball.radius;
}

// Runs until it has not moved for 20 frames on end.
bool comesToRest(Ball& ball, const Lines& lines, double bounce, double gravity) {
    int still = 0;
    for (int frame = 0; frame < 6000 && still < 20; ++frame) {
        const Vec2 before = ball.pos;
        sweepFrames(ball, lines, bounce, gravity);
        still = ball.pos == before && ball.vel == Vec2{} ? still + 1 : 0;
    }
    return still == 20;
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT
private slots:
    void usesTheRestOfTheFrameAfterABounce() {
        // 40 to the wall, then the last 0.6 of the frame at half the speed.
        for (const double side : {1.0, -1.0}) {
            Ball ball{{300 - 50 * side, 100}, {100 * side, 10}, 10};
            sweepFrames(ball, {{{300, 0}, {300, 400}}}, 0.5, 0);
            QCOMPARE(ball.pos.x, 300 - 40 * side);
            QCOMPARE(ball.pos.y, 110.0);
            QVERIFY((ball.vel == Vec2{-50 * side, 10}));
        }
    }

    void bouncesManyTimesInAFrame() {
        // The centre has 620 of room: 5,000 from its left end is eight crossings and 40 more.
        const SweepResult end = sweep({{10, 100}, {5000, 0}, 10}, {}, {sweepStage});
        QCOMPARE(end.bounces, 8);
        QCOMPARE(end.pos.x, 50.0);
    }

    void glancesOffAnEnd() {
        // It touches at (296, 197), where the normal is (-0.8, -0.6).
        Ball ball{{246, 197}, {100, 0}, 5};
        sweepFrames(ball, {{{300, 200}, {300, 400}}}, 1, 0);
        QVERIFY(length(ball.vel - Vec2{-28, -96}) < 1e-9);
        QVERIFY(length(ball.pos - Vec2{282, 149}) < 1e-9);
    }

    void missesWhatItOnlyPasses() {
        Ball ball{{246, 194.9}, {100, 0}, 5};
        sweepFrames(ball, {{{300, 200}, {300, 400}}}, 1, 0);
        QVERIFY((ball.pos == Vec2{346, 194.9}));
    }

    void raysLinesAndPostsAreSolid() {
        for (const Line& wall : {Line{{300, 0}, {300, 1}, LineKind::Ray},
                                 Line{{300, 1}, {300, 0}, LineKind::Line}, Line{{300, 100}, {300, 100}}})
            QCOMPARE(sweep({{250, 100}, {100, 0}, 10}, {wall}, {sweepStage}).pos.x, 230.0);
    }

    void slidesWithALittleLoss() {
        Ball ball{{100, 460}, {10, 20}, 10};
        sweepFrames(ball, {}, 0, 0);
        QVERIFY((ball.pos == Vec2{110, 470}));
        QCOMPARE(ball.vel.x, 9.8);
        QCOMPARE(ball.vel.y, 0.0);
    }

    void aFlatJointIsNoBump() {
        Ball ball{{290, 290}, {1, 0}, 10};
        sweepFrames(ball, {{{0, 300}, {300, 300}}, {{300, 300}, {640, 300}}, {{280, 300}, {295, 300}}}, 0.5,
                    1, 50);
        QVERIFY(length(ball.pos - Vec2{290 + (1 - std::pow(0.98, 50)) / 0.02, 290}) < 1e-3);
    }

    void aPerfectBounceKeepsItsHeight() {
        Ball ball{{100, 100}, {}, 10};
        sweepFrames(ball, {}, 1, 1, 3000);
        double top = 480;
        for (int frame = 0; frame < 60; ++frame) {
            sweepFrames(ball, {}, 1, 1);
            top = std::min(top, ball.pos.y);
        }
        QVERIFY(std::abs(top - 100) < 0.2);
    }

    void restsOnTheFloor() {
        for (const double gravity : {0.1, 1.0, 20.0}) {
            for (const double bounce : {0.0, 0.5, 0.95}) {
                Ball ball{{100, 100}, {7, 0}, 10};
                QVERIFY(comesToRest(ball, {}, bounce, gravity));
                QVERIFY(std::abs(ball.pos.y - 470) < 1e-5);
            }
        }
    }

    void restsAtTheBottomOfAV() {
        const Vec2 bottom{320, 400};
        for (const double slope : {3, 10, 20, 30, 45, 60, 80}) {
            for (const double bounce : {0.0, 0.6, 0.9}) {
                const Lines v{{bottom + polar(900, radians(180 + slope)), bottom},
                              {bottom, bottom + polar(900, radians(-slope))}};
                Ball ball{{335, 150}, {3, 0}, 12};
                QVERIFY2(comesToRest(ball, v, bounce, 0.5),
                         qPrintable(QString("%1 %2").arg(slope).arg(bounce)));
                QVERIFY(length(ball.pos - Vec2{320, 400 - 12 / std::cos(radians(slope))}) < 1e-4);
            }
        }
    }

    void restsOnTwoEnds() {
        for (int gap = 4; gap < 58; gap += 2) {
            const Lines posts{{{300, 300}, {300, 480}}, {{300.0 + gap, 300}, {300.0 + gap, 480}}};
            Ball ball{{300 + gap * 0.4, 260}, {}, 30};
            QVERIFY2(comesToRest(ball, posts, 0.1, 1.4), qPrintable(QString::number(gap)));
            QVERIFY(length(ball.pos - Vec2{300 + gap / 2.0, 300 - std::sqrt(900 - gap * gap / 4.0)}) < 1e-3);
        }
    }

    void restsAmongAnyWalls() {
        Random random(12);
        for (int scene = 0; scene < 60; ++scene) {
            Lines lines(2 + random.below(10));
            for (Line& line : lines) {
                line.a = {random.between(0, 640), random.between(120, 480)};
                line.b = line.a + polar(random.between(0, 300), random.between(0, 3));
            }
            Ball ball{{random.between(50, 590), 50}, {random.between(-20, 20), 0}, random.between(4, 40)};
            QVERIFY2(comesToRest(ball, lines, random.between(0, 0.9), random.between(0.2, 3)),
                     qPrintable(QString::number(scene)));
            QVERIFY(std::abs(clearance(ball, lines)) < 1e-5);
        }
    }

    void aWallDraggedOntoItPushesItAside() {
        Ball ball{{300, 200}, {}, 20};
        sweepFrames(ball, {{{295, 0}, {295, 400}}}, 0.8, 0);
        QVERIFY((ball == Ball{{315, 200}, {}, 20}));
        sweepFrames(ball, {{{0, 200}, {600, 200}}}, 0.8, 0);
        QVERIFY((ball == Ball{{315, 180}, {}, 20}));
    }

    void aSqueezedBallStaysBetweenItsWalls() {
        const Lines lid{{{0, 470}, {640, 470}}};
        Ball ball{{300, 479}, {}, 20};
        QVERIFY(comesToRest(ball, lid, 1, 1));
        QVERIFY(length(ball.pos - Vec2{300, 475}) < 1e-5);
    }

    void aBallOutsideTheStageComesBack() {
        Ball ball{{-500, 9000}, {}, 20};
        sweepFrames(ball, {}, 1, 0);
        QVERIFY((ball.pos == Vec2{20, 460}));
    }
};

MOTIONLAB_TEST(SweepTest)

} // namespace motionlab

#include "sweep_test.moc"
