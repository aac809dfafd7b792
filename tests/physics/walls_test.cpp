#include "core/math/random.h"
#include "core/physics/response.h"
#include "core/physics/walls.h"
#include "tests/support/test.h"

namespace motionlab {

class WallsTest : public QObject {
    Q_OBJECT
private slots:
    void reflectsAndSlides() {
        QVERIFY((reflect(Vec2{3, 4}, Vec2{0, -5}) == Vec2{3, -4}));
        QVERIFY((slide(Vec2{2, 0}, Vec2{-1, -1}) == Vec2{1, -1}));
        QVERIFY((reflect(Vec3{1, 2, 3}, Vec3{0, 0, 2}) == Vec3{1, 2, -3}));
        QVERIFY((reflect(Vec2{3, 4}, Vec2{}) == Vec2{3, 4}));
    }

    void nearestPointIsOnTheSideOrAnEnd() {
        QVERIFY((nearestOnSegment({0, 10}, {0, 0}, {10, 10}) == Vec2{5, 5}));
        QVERIFY((nearestOnSegment({-3, 1}, {0, 0}, {10, 10}) == Vec2{0, 0}));
        QVERIFY((nearestOnSegment({30, 1}, {0, 0}, {10, 10}) == Vec2{10, 10}));
        QVERIFY((nearestOnSegment({30, 1}, {2, 2}, {2, 2}) == Vec2{2, 2}));
    }

    void raysAndLinesGoOn() {
        QVERIFY((nearestPoint({30, 1}, makeWall({0, 0}, {10, 0}, LineKind::Ray)) == Vec2{30, 0}));
        QVERIFY((nearestPoint({-30, 1}, makeWall({0, 0}, {10, 0}, LineKind::Ray)) == Vec2{0, 0}));
        QVERIFY((nearestPoint({-30, 1}, makeWall({0, 0}, {10, 0}, LineKind::Line)) == Vec2{-30, 0}));
    }

    void rayHitsTheNearestWallAhead() {
        const Walls walls{makeWall({90, 0}, {90, 200}), makeWall({-10, 0}, {-10, 200}),
                          makeWall({30, 99}, {30, 0}), makeWall({15, 0}, {15, 5})};
        const RayHit hit = castRay({0, 0}, {6, 8}, walls).value_or(RayHit{});
        QCOMPARE(hit.wall, 2U);
        QCOMPARE(hit.distance, 50.0);
        QCOMPARE(hit.point.y, 40.0);
        QVERIFY((hit.normal == Vec2{-1, 0}));
        QVERIFY((castRay({40, 9}, {-1, 0}, walls).value_or(RayHit{}).normal == Vec2{1, 0}));
        QVERIFY(!castRay({0, 0}, {0, 1}, walls));
        QVERIFY(!castRay({0, 0}, {0, 0}, walls));
    }

    void rayAimedAtAJointHitsIt() {
        Random random(3);
        for (int i = 0; i < 2000; ++i) {
            const Vec2 joint{random.between(200, 400), random.between(100, 300)};
            const Walls walls{
                makeWall({joint.x - random.between(1, 90), joint.y + random.between(-9, 9) - 400}, joint),
                makeWall(joint, {joint.x + random.between(1, 90), joint.y + 400})};
            const Vec2 from{0, random.between(100, 300)};
            const RayHit hit = castRay(from, joint - from, walls).value_or(RayHit{});
            QVERIFY(length(hit.point - joint) < 1e-6);
        }
    }

    void aFlatJointIsAPlainMirror() {
        const Line stem{{50, 0}, {50, -30}};
        for (const Lines& lines :
             {Lines{stem, {{0, 0}, {100, 0}}}, Lines{stem, {{0, 0}, {50, 0}}, {{100, 0}, {50, 0}}}}) {
            Walls walls;
            for (const Line& line : lines)
                walls.push_back(makeWall(line.a, line.b));
            QVERIFY((castRay({20, 40}, {3, -4}, walls).value_or(RayHit{}).normal == Vec2{0, 1}));
            QVERIFY((castRay({20, -40}, {3, 4}, walls).value_or(RayHit{}).normal == Vec2{-0.6, -0.8}));
        }
    }
};

MOTIONLAB_TEST(WallsTest)

} // namespace motionlab

#include "walls_test.moc"
