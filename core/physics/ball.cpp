#include "core/physics/ball.h"

namespace motionlab {

void moveInBox(Ball& ball, Vec2 stage, double bounce) {
    const auto move = [&](double& position, double& velocity, double size) {
        position += velocity;
        // Another ball may have pushed this one into the side while it was already leaving.
        if (position < ball.radius) {
            position = ball.radius;
            velocity *= velocity < 0 ? -bounce : 1;
        } else if (position > size - ball.radius) {
            position = size - ball.radius;
            velocity *= velocity > 0 ? -bounce : 1;
        }
    };
    move(ball.pos.x, ball.vel.x, stage.x);
    move(ball.pos.y, ball.vel.y, stage.y);
}

bool collide(Ball& a, Ball& b, double bounce) {
    const Vec2 between = b.pos - a.pos;
    const double reach = a.radius + b.radius;
    const double distance = length(between);
    if (distance >= reach)
        return false;
    // Two balls at one spot have no line of centres. A slanted one also frees them from a side or corner.
    const Vec2 normal = distance > 1e-100 ? between / distance : Vec2{0.8, 0.6};
    const double shareOfA = b.mass / (a.mass + b.mass);
    const double shareOfB = a.mass / (a.mass + b.mass);
    a.pos -= normal * ((reach - distance) * shareOfA);
    b.pos += normal * ((reach - distance) * shareOfB);

    const double closing = dot(a.vel - b.vel, normal);
    if (closing <= 0)
        return false;
    const Vec2 change = normal * ((1 + bounce) * closing);
    a.vel -= change * shareOfA;
    b.vel += change * shareOfB;
    return true;
}

} // namespace motionlab
