#include "core/physics/ball.h"

#include <algorithm>

namespace motionlab {
namespace {

// Bounces them along a normal of any length, as of `ago` frames back.
void pushApart(Ball& a, Ball& b, Vec2 normal, double bounce, double ago) {
    const Vec2 change = normal * ((1 + bounce) * dot(a.vel - b.vel, normal) / dot(normal, normal));
    const Vec2 lostByA = change * (b.mass / (a.mass + b.mass));
    const Vec2 gainedByB = change * (a.mass / (a.mass + b.mass));
    a.vel -= lostByA;
    a.pos -= lostByA * ago;
    b.vel += gainedByB;
    b.pos += gainedByB * ago;
}

} // namespace

void keepInBox(Ball& ball, Vec2 stage, double bounce) {
    const auto keep = [&](double& position, double& velocity, double size) {
        // Another ball may have pushed this one into the side while it was already leaving.
        if (position < ball.radius) {
            position = ball.radius;
            velocity *= velocity < 0 ? -bounce : 1;
        } else if (position > size - ball.radius) {
            position = size - ball.radius;
            velocity *= velocity > 0 ? -bounce : 1;
        }
    };
    keep(ball.pos.x, ball.vel.x, stage.x);
    keep(ball.pos.y, ball.vel.y, stage.y);
}

void moveInBox(Ball& ball, Vec2 stage, double bounce) {
    ball.pos += ball.vel;
    keepInBox(ball, stage, bounce);
}

bool collide(Ball& a, Ball& b, double bounce) {
    const Vec2 between = b.pos - a.pos;
    const double reach = a.radius + b.radius;
    const double distance = length(between);
    if (distance >= reach)
        return false;
    // Two balls at one spot have no line of centres. A slanted one also frees them from a side or corner.
    const Vec2 normal = distance > 1e-100 ? between / distance : Vec2{0.8, 0.6};
    a.pos -= normal * ((reach - distance) * (b.mass / (a.mass + b.mass)));
    b.pos += normal * ((reach - distance) * (a.mass / (a.mass + b.mass)));
    if (dot(a.vel - b.vel, normal) <= 0)
        return false;
    pushApart(a, b, normal, bounce, 0);
    return true;
}

std::optional<double> timeSinceTouch(const Ball& a, const Ball& b, double longest) {
    const Vec2 between = b.pos - a.pos;
    const Vec2 velocity = b.vel - a.vel;
    const double reach = a.radius + b.radius;
    const double aside = cross(between, velocity);
    const double discriminant = reach * reach * dot(velocity, velocity) - aside * aside;
    // Two that stuck together are left closing by a rounding error.
    const bool wereClosing =
        dot(between - velocity * longest, velocity) < -1e-10 * (reach * reach + dot(velocity, velocity));
    if (!(discriminant > 0 && wereClosing))
        return std::nullopt;
    const double ago = (dot(between, velocity) + std::sqrt(discriminant)) / dot(velocity, velocity);
    return ago > 0 ? std::optional(std::min(ago, longest)) : std::nullopt;
}

void bounceEarlier(Ball& a, Ball& b, double bounce, double ago) {
    pushApart(a, b, b.pos - a.pos - (b.vel - a.vel) * ago, bounce, ago);
}

} // namespace motionlab
