#include "core/physics/sweep.h"

#include "core/physics/contact.h"

#include <algorithm>

namespace motionlab {
namespace {

constexpr double smallestRadius = 1e-3;
// After this many legs in one frame the ball waits where it is for the next frame.
constexpr int mostLegs = 256;
constexpr int mostPushes = 32;
// A ball wedged between two walls would otherwise bounce from one to the other for ever.
constexpr int mostBouncesOnTheSpot = 8;
// Sliding slower than this, in pixels a frame, is rest.
constexpr double restingSpeed = 1e-3;

class SweptBall {
public:
    SweptBall(const Ball& ball, const Lines& lines, const SweepSettings& settings)
        : walls_(stageWalls(lines, settings.stage)), settings_(settings),
          radius_(std::max(ball.radius, smallestRadius)), result_{ball.pos, ball.vel} {}

    SweepResult run() {
        enterStage();
        pushOutOfWalls();
        for (int leg = 0; leg < mostLegs; ++leg) {
            bounceOffContacts();
            slideAlongContacts();
            if (!advance())
                break;
            findContacts();
        }
        if (!slidAlong_.empty())
            result_.vel = result_.vel * settings_.friction;
        return result_;
    }

private:
    void enterStage() {
        const auto enter = [this](double& position, double size) {
            const double margin = std::min(radius_, size / 2);
            if (position <= 0 || position >= size)
                position = position <= 0 ? margin : size - margin;
        };
        enter(result_.pos.x, settings_.stage.x);
        enter(result_.pos.y, settings_.stage.y);
    }

    void findContacts() {
        contacts_.clear();
        clear_.clear();
        for (const Wall& wall : walls_) {
            if (const auto contact = contactWith(result_.pos, radius_, wall))
                contacts_.push_back(*contact);
            else
                clear_.push_back(&wall);
        }
        result_.tests += walls_.size();
    }

    // By the mean of the pushes, so that a ball with too little room settles in the middle of it.
    void pushOutOfWalls() {
        findContacts();
        for (int round = 0; round < mostPushes; ++round) {
            Vec2 push;
            int count = 0;
            for (const Contact& contact : contacts_) {
                if (contact.depth > touchingGap) {
                    push += contact.normal * contact.depth;
                    ++count;
                }
            }
            if (length(push) <= touchingGap)
                return;
            push = push / count;
            // Leaving one wall must not carry the centre through another.
            if (const auto hit = castRay(result_.pos, push, walls_); hit && hit->distance < 2 * length(push))
                push = normalize(push) * (hit->distance / 2);
            result_.pos += push;
            findContacts();
        }
    }

    void bounceOffContacts() {
        for (int i = 0; i < mostBouncesOnTheSpot && !contacts_.empty(); ++i) {
            const Vec2 normal =
                std::min_element(contacts_.begin(), contacts_.end(), [this](auto& a, auto& b) {
                    return dot(result_.vel, a.normal) < dot(result_.vel, b.normal);
                })->normal;
            const double approach = -dot(result_.vel, normal);
            // A frame's velocity is the true one halfway through it. Ignoring the difference at the moment
            // of the hit would feed the ball energy, and it would shake on the floor for ever.
            const double gained = -settings_.gravity * normal.y * (time_ - 0.5);
            const double rebound = settings_.bounce * (approach + gained);
            if (approach <= 0 || rebound <= std::abs(settings_.gravity))
                return;
            result_.vel += normal * (approach + rebound + gained);
            result_.normal = normal;
            ++result_.bounces;
        }
    }

    void slideAlongContacts() {
        const Vec2 allowed = slideAlongAll(result_.vel, contacts_);
        if (allowed == result_.vel)
            return;
        result_.normal = normalize(allowed - result_.vel);
        slidAlong_.insert(slidAlong_.end(), contacts_.begin(), contacts_.end());
        // At the bottom of a V, or on two ends, a slow ball would rock from side to side a frame at a time.
        const Vec2 pull{0, settings_.gravity};
        const bool cradled = dot(allowed, pull) < 0 && length(allowed) < 2 * length(pull) &&
                             slideAlongAll(pull, slidAlong_) == Vec2{};
        result_.vel = cradled || length(allowed) < restingSpeed ? Vec2{} : allowed;
    }

    // Goes to the next wall, and tells whether there was one. The walls that it touches now need no
    // test: a straight path that starts along or away from a wall never comes nearer to it.
    bool advance() {
        const Vec2 move = result_.vel * (1 - time_);
        double share = 1;
        for (const Wall* wall : clear_)
            share = std::min(share, timeOfImpact(result_.pos, radius_, move, *wall).value_or(1));
        result_.pos += move * share;
        time_ += (1 - time_) * share;
        return share < 1;
    }

    Walls walls_;
    SweepSettings settings_;
    double radius_;
    SweepResult result_;
    std::vector<Contact> contacts_;
    // So far in this frame.
    std::vector<Contact> slidAlong_;
    // The walls that it does not touch.
    std::vector<const Wall*> clear_;
    // How much of the frame has passed.
    double time_ = 0;
};

} // namespace

SweepResult sweep(const Ball& ball, const Lines& lines, const SweepSettings& settings) {
    return SweptBall(ball, lines, settings).run();
}

} // namespace motionlab
