#include "core/physics/contact.h"

#include "core/physics/response.h"

#include <algorithm>

namespace motionlab {
namespace {

std::optional<double> timeToPost(Vec2 centre, double radius, Vec2 move, Vec2 post) {
    const Vec2 toPost = post - centre;
    const double ahead = dot(toPost, move);
    // From the cross product, which stays accurate when the post is far away and the circle small.
    const double aside = cross(toPost, move);
    const double discriminant = radius * radius * dot(move, move) - aside * aside;
    if (ahead <= 0 || discriminant < 0)
        return std::nullopt;
    const double time = (ahead - std::sqrt(discriminant)) / dot(move, move);
    return time <= 1 ? std::optional(std::max(time, 0.0)) : std::nullopt;
}

// A slide leaves a rounding error towards the wall, in proportion to the speed before it.
bool goesInto(Vec2 velocity, const Contact& contact, double speed) {
    return dot(velocity, contact.normal) < -1e-12 * speed;
}

} // namespace

std::optional<Contact> contactWith(Vec2 centre, double radius, const Wall& wall) {
    const double side = cross(wall.along, centre - wall.start);
    if (std::abs(side) > radius + touchingGap)
        return std::nullopt;
    const double s = dot(centre - wall.start, wall.along);
    if (s < wall.first || s > wall.last || wall.first == wall.last) {
        const Vec2 away = centre - nearestPoint(centre, wall);
        const double distance = length(away);
        if (distance > radius + touchingGap)
            return std::nullopt;
        if (distance > 0)
            return Contact{away / distance, radius - distance};
    }
    const Vec2 normal = perpendicular(wall.along);
    // A centre exactly on the wall belongs to its upper face.
    const bool front = side == 0 ? normal.y <= 0 : side > 0;
    return Contact{front ? normal : -normal, radius - std::abs(side)};
}

std::optional<double> timeOfImpact(Vec2 centre, double radius, Vec2 move, const Wall& wall) {
    const double side = cross(wall.along, centre - wall.start);
    const double gap = std::abs(side) - radius;
    double s = dot(centre - wall.start, wall.along);
    if (gap > 0) {
        const double closing = side > 0 ? cross(move, wall.along) : cross(wall.along, move);
        if (closing < gap)
            return std::nullopt;
        const double time = gap / closing;
        s += time * dot(move, wall.along);
        if (s >= wall.first && s <= wall.last)
            return time;
    }
    // It is level with the wall's line beyond one end, so only that end can be hit first.
    return timeToPost(centre, radius, move, wall.start + wall.along * std::clamp(s, wall.first, wall.last));
}

double timeToFirstWall(Vec2 centre, double radius, Vec2 move, std::span<const Wall> walls) {
    // A point that stopped exactly on a wall would no longer know its side.
    radius = std::max(radius, touchingGap);
    double first = 1;
    std::vector<Contact> ahead;
    double deepestBehind = -touchingGap;
    for (const Wall& wall : walls) {
        const auto contact = contactWith(centre, radius, wall);
        if (!contact)
            first = std::min(first, timeOfImpact(centre, radius, move, wall).value_or(1));
        else if (goesInto(move, *contact, length(move)))
            ahead.push_back(*contact);
        else
            deepestBehind = std::max(deepestBehind, contact->depth + touchingGap / 1000);
    }
    // In a corner it goes on by a hair, so that the wall which stops it is also the nearest one.
    for (const Contact& contact : ahead) {
        const double hair = std::min(deepestBehind, touchingGap / 2) - contact.depth;
        first = std::clamp(hair / -dot(move, contact.normal), 0.0, first);
    }
    return first;
}

// In a plane, the answer is the velocity itself, a slide along one of the contacts, or zero.
Vec2 slideAlongAll(Vec2 velocity, std::span<const Contact> contacts) {
    const auto allowed = [&](Vec2 candidate) {
        return std::none_of(contacts.begin(), contacts.end(), [&](const Contact& contact) {
            return goesInto(candidate, contact, length(velocity));
        });
    };
    if (allowed(velocity))
        return velocity;
    for (const Contact& contact : contacts) {
        const Vec2 candidate = slide(velocity, contact.normal);
        if (dot(velocity, contact.normal) < 0 && allowed(candidate))
            return candidate;
    }
    return {};
}

} // namespace motionlab
