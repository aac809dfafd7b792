#include "core/math/random.h"
#include "core/physics/contact.h"
#include "core/physics/response.h"
#include "core/physics/sweep.h"
#include "tests/support/test.h"

#include <algorithm>

namespace motionlab {
namespace {

constexpr Vec2 penStage{640, 480};
constexpr Vec2 penCentre = penStage / 2;

Vec2 heading(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

// A closed polygon around the stage's centre, with acute, obtuse and reflex corners.
struct Pen {
    Lines sides;
    // The sides, and stubs that start on them.
    Lines lines;
    Walls walls;

    explicit Pen(Random& random) {
        const int count = 4 + random.below(10);
        const bool onGrid = random.below(2) == 0;
        std::vector<Vec2> corners;
        for (int i = 0; i < count; ++i) {
            const Vec2 out =
                heading(radians(360 * (i + random.between(0, 0.4)) / count)) * random.between(70, 230);
            corners.push_back(penCentre +
                              (onGrid ? Vec2{std::round(out.x / 5), std::round(out.y / 5)} * 5 : out));
        }
        for (int i = 0; i < count; ++i) {
            const int flip = random.below(2);
            sides.push_back({corners[(i + flip) % count], corners[(i + 1 - flip) % count]});
        }
        lines = sides;
        for (int stubs = random.below(4); stubs > 0; --stubs) {
            const Line& side = sides[random.below(count)];
            const Vec2 foot = side.a + (side.b - side.a) * (random.below(2) / 2.0);
            lines.push_back({foot, foot + heading(random.between(0, 7)) * 15});
        }
        walls = stageWalls(lines, penStage);
    }

    // A joint, or a point that misses it by anything from a rounding error up.
    [[nodiscard]] Vec2 target(Random& random) const {
        const double miss = random.below(2) == 0 ? 0 : std::pow(10, random.between(-13, -3));
        const Vec2 joint = lines[random.below(static_cast<int>(lines.size()))].a;
        return joint + heading(random.between(0, 7)) * miss;
    }

    // The distance to the nearest side, negative outside.
    [[nodiscard]] double depthOf(Vec2 point) const {
        bool inside = false;
        double least = 1e9;
        for (const Line& side : sides) {
            const Vec2 d = side.b - side.a;
            if ((side.a.y > point.y) != (side.b.y > point.y) &&
                point.x < side.a.x + (point.y - side.a.y) * d.x / d.y)
                inside = !inside;
            least = std::min(least, length(point - nearestOnSegment(point, side.a, side.b)));
        }
        return inside ? least : -least;
    }
};

} // namespace

// Nothing leaves a closed polygon, however exactly it is aimed at a joint.
class PenTest : public QObject {
    Q_OBJECT
private slots:
    void holdsAMirroredRay() {
        Random random(1);
        for (int scene = 0; scene < 2000; ++scene) {
            const Pen pen(random);
            Vec2 point = penCentre;
            Vec2 direction = pen.target(random) - point;
            for (int leg = 0; leg < 20; ++leg) {
                const RayHit hit = castRay(point, direction, pen.walls).value_or(RayHit{});
                QVERIFY2(pen.depthOf(hit.point) > -1e-6 && pen.depthOf((point + hit.point) / 2) > -1e-6,
                         qPrintable(QString::number(scene)));
                point = hit.point;
                direction = reflect(direction, hit.normal);
            }
        }
    }

    void holdsABallThatARuleBouncesOrSlides() {
        Random random(2);
        for (int scene = 0; scene < 600; ++scene) {
            const Pen pen(random);
            const double radius = scene % 4 < 2 ? 0 : random.between(0, 20);
            Vec2 pos = penCentre;
            Vec2 vel = normalize(pen.target(random) - pos) * random.between(5, 900);
            for (int frame = 0; frame < 40; ++frame) {
                const double part = timeToFirstWall(pos, radius, vel, pen.walls);
                pos += vel * part;
                const Vec2 normal = part < 1 ? awayFromNearest(pos, pen.walls) : Vec2{};
                if (scene % 2 == 0) {
                    vel = reflect(vel, normal);
                } else {
                    const Vec2 rest = slide(vel, normal) * (1 - part);
                    pos += rest * timeToFirstWall(pos, radius, rest, pen.walls);
                }
                QVERIFY2(pen.depthOf(pos) > std::max(radius - 1e-5, 0.0), qPrintable(QString::number(scene)));
            }
        }
    }

    void aBouncedBallComesOutOfACornerAgain() {
        const Walls walls = stageWalls({}, penStage);
        Vec2 pos{130, 90};
        Vec2 vel{-300, -200};
        for (int hit = 0; hit < 2; ++hit) {
            pos += vel * timeToFirstWall(pos, 10, vel, walls);
            vel = reflect(vel, awayFromNearest(pos, walls));
        }
        QVERIFY((vel == Vec2{300, 200}));
    }

    void holdsASweptBallInOrOut() {
        Random random(3);
        for (int scene = 0; scene < 200; ++scene) {
            const Pen pen(random);
            const double side = scene % 2 == 0 ? 1 : -1;
            Ball ball{side > 0 ? penCentre : Vec2{30, 30}, {}, scene % 8 < 2 ? 0 : random.between(0, 20)};
            const SweepSettings settings{penStage, std::clamp(random.between(-0.3, 1.3), 0.0, 1.0),
                                         1.0 * (scene % 3)};
            for (int frame = 0; frame < 40; ++frame) {
                if (frame % 4 == 0)
                    ball.vel = normalize(pen.target(random) - ball.pos) * random.between(0, 5000);
                ball.vel.y += settings.gravity;
                const SweepResult end = sweep(ball, pen.lines, settings);
                ball = {end.pos, end.vel, ball.radius};
                QVERIFY2(pen.depthOf(ball.pos) * side > std::max(ball.radius - 1e-5, 0.0),
                         qPrintable(QString::number(scene)));
            }
        }
    }
};

MOTIONLAB_TEST(PenTest)

} // namespace motionlab

#include "pen_test.moc"
