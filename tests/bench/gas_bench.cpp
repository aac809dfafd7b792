#include "tests/bench/comparison.h"
#include "tests/physics/gas_samples.h"

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

#include <array>

// The same 10,000 elastic discs in three engines. They are a metre wide and a step is a sixtieth of a
// second, which is what the peers are tuned for.
namespace motionlab::bench {
namespace {

constexpr double stepsPerSecond = 60;

struct Side {
    Vec2 a;
    Vec2 b;
};

// Clockwise on screen, and `out` beyond the box.
std::array<Side, 4> sidesOf(Vec2 box, double out) {
    const Vec2 low{-out, -out};
    const Vec2 high = box - low;
    return {
        {{low, {high.x, low.y}}, {{high.x, low.y}, high}, {high, {low.x, high.y}}, {{low.x, high.y}, low}}};
}

class OurEngine {
public:
    explicit OurEngine(test::Gas gas) : gas_(std::move(gas)) {}

    void step() { gas_.step(); }
    [[nodiscard]] std::vector<Ball> balls() const { return gas_.balls; }

private:
    test::Gas gas_;
};

class Box2dEngine {
public:
    explicit Box2dEngine(const test::Gas& gas) {
        world_.SetAllowSleeping(false);
        world_.SetContinuousPhysics(false);
        const b2BodyDef groundDefinition;
        b2Body* ground = world_.CreateBody(&groundDefinition);
        for (const Side& side : sidesOf(gas.box, 0)) {
            b2EdgeShape edge;
            edge.SetTwoSided(narrow(side.a), narrow(side.b));
            attach(ground, edge);
        }
        for (const Ball& ball : gas.balls) {
            b2BodyDef definition;
            definition.type = b2_dynamicBody;
            definition.fixedRotation = true;
            definition.position = narrow(ball.pos);
            definition.linearVelocity = narrow(ball.vel * stepsPerSecond);
            b2CircleShape circle;
            circle.m_radius = static_cast<float>(ball.radius);
            bodies_.push_back(world_.CreateBody(&definition));
            attach(bodies_.back(), circle);
        }
    }

    void step() { world_.Step(static_cast<float>(1 / stepsPerSecond), 8, 3); }

    [[nodiscard]] std::vector<Ball> balls() const {
        std::vector<Ball> balls;
        for (const b2Body* body : bodies_)
            balls.push_back({widen(body->GetPosition()), widen(body->GetLinearVelocity()) / stepsPerSecond});
        return balls;
    }

private:
    static b2Vec2 narrow(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
    static Vec2 widen(b2Vec2 v) { return {v.x, v.y}; }

    static void attach(b2Body* body, const b2Shape& shape) {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.restitution = 1;
        fixture.restitutionThreshold = 0;
        body->CreateFixture(&fixture);
    }

    b2World world_{b2Vec2(0, 0)};
    std::vector<b2Body*> bodies_;
};

class ChipmunkEngine {
public:
    explicit ChipmunkEngine(const test::Gas& gas) {
        // Chipmunk's slack is meant for pixels.
        cpSpaceSetCollisionSlop(space_, 0.005);
        for (const Side& side : sidesOf(gas.box, 1))
            attach(cpSegmentShapeNew(cpSpaceGetStaticBody(space_), vect(side.a), vect(side.b), 1));
        for (const Ball& ball : gas.balls) {
            cpBody* body = cpSpaceAddBody(space_, cpBodyNew(ball.mass, INFINITY));
            cpBodySetPosition(body, vect(ball.pos));
            cpBodySetVelocity(body, vect(ball.vel * stepsPerSecond));
            bodies_.push_back(body);
            attach(cpCircleShapeNew(body, ball.radius, cpvzero));
        }
        // For many equal shapes this is quicker than its default tree.
        cpSpaceUseSpatialHash(space_, 4 * gas.balls[0].radius, 100'000);
    }
    ChipmunkEngine(const ChipmunkEngine&) = delete;
    ChipmunkEngine& operator=(const ChipmunkEngine&) = delete;

    ~ChipmunkEngine() {
        cpSpaceFree(space_);
        for (cpShape* shape : shapes_)
            cpShapeFree(shape);
        for (cpBody* body : bodies_)
            cpBodyFree(body);
    }

    void step() { cpSpaceStep(space_, 1 / stepsPerSecond); }

    [[nodiscard]] std::vector<Ball> balls() const {
        std::vector<Ball> balls;
        for (const cpBody* body : bodies_) {
            const cpVect pos = cpBodyGetPosition(body);
            const cpVect vel = cpBodyGetVelocity(body);
            balls.push_back({{pos.x, pos.y}, Vec2{vel.x, vel.y} / stepsPerSecond});
        }
        return balls;
    }

private:
    static cpVect vect(Vec2 v) { return cpv(v.x, v.y); }

    void attach(cpShape* shape) {
        cpShapeSetElasticity(shape, 1);
        shapes_.push_back(cpSpaceAddShape(space_, shape));
    }

    cpSpace* space_ = cpSpaceNew();
    std::vector<cpBody*> bodies_;
    std::vector<cpShape*> shapes_;
};

// A gas is chaotic, so the engines cannot agree ball by ball. They must agree on the physics: the balls stay
// in the box, keep their energy, and reach Maxwell's speeds, under which 1/e of them have over the mean
// energy.
template <typename Engine>
void stepGas(benchmark::State& state) {
    const test::Gas start = test::quarterFullGas(100, 0.5);
    Engine engine(start);
    for ([[maybe_unused]] auto iteration : state)
        engine.step();

    const std::vector<Ball> balls = engine.balls();
    const double energy = test::kineticEnergy(balls);
    const auto count = static_cast<double>(balls.size());
    double fastShare = 0;
    for (const Ball& ball : balls) {
        fastShare += test::kineticEnergy({&ball, 1}) > energy / count ? 1 / count : 0;
        if (ball.pos.x < 0 || ball.pos.y < 0 || ball.pos.x > start.box.x || ball.pos.y > start.box.y)
            return state.SkipWithError("A ball left the box.");
    }
    const double drift = std::abs(energy / test::kineticEnergy(start.balls) - 1);
    state.counters["drift"] = drift;
    state.counters["fastShare"] = fastShare;
    if (drift > 0.05 || std::abs(fastShare - 1 / std::numbers::e) > 0.02)
        state.SkipWithError("The gas did not keep its energy and reach Maxwell's speeds.");
}

BENCHMARK(stepGas<OurEngine>)->Name("ourGas")->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(stepGas<Box2dEngine>)->Name("box2dGas")->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(stepGas<ChipmunkEngine>)->Name("chipmunkGas")->Iterations(1000)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool gasRows =
    compare({"a step of 10,000 elastic discs", "ourGas", "box2dGas", 20}) &&
    compare({"a step of 10,000 elastic discs", "ourGas", "chipmunkGas", 8}) &&
    compare({"energy drift after 1,000 steps", "ourGas", "box2dGas", 1e-12, Goal::AtMost, "drift"}) &&
    compare({"energy drift after 1,000 steps", "ourGas", "chipmunkGas", 1e-12, Goal::AtMost, "drift"});

} // namespace
} // namespace motionlab::bench
