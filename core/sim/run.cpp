#include "core/sim/run.h"

#include <algorithm>
#include <limits>

namespace motionlab {
namespace {

constexpr int keyframeInterval = 32;

std::size_t bytesOf(const Moment& moment) {
    constexpr std::size_t allocationOverhead = 16;
    return sizeof moment + moment.columns.size() * sizeof(double) + allocationOverhead;
}

// A bounce is a sudden, large change of velocity. A steady pull, even at the top of a throw, is not.
bool isBounce(const Moment& earlier, const Moment& before, const Moment& now) {
    if (!earlier.body || !before.body || !now.body || before.changed || now.input.mousePressed ||
        before.input.mousePressed)
        return false;
    const Vec2 was = before.body->velocity;
    const Vec2 is = now.body->velocity;
    const Vec2 steady = earlier.changed || before.bounced ? Vec2{} : was - earlier.body->velocity;
    const auto turned = [](double from, double to, double pull) {
        return from * to < 0 && std::abs(to - from) > 3 * std::abs(pull) && std::abs(to - from) > 1;
    };
    const double jolt = length(is - was);
    return turned(was.x, is.x, steady.x) || turned(was.y, is.y, steady.y) ||
           (jolt > 3 * length(steady) && length(was) > 2 && length(is) > 1 &&
            dot(normalize(was), normalize(is)) < 0.8);
}

} // namespace

Run::Run(rule::Machine start, SharedLesson lesson)
    : lesson_(std::move(lesson)), formulas_(lesson_->definitions), machine_(std::move(start)) {
    keep();
    record();
}

std::optional<Problem> Run::advance(const rule::Input& input) {
    rule::Machine before = machine_;
    if (auto problem = machine_.step(input))
        return problem;
    previous_ = std::move(before);
    dropAfter(frame() - 1);
    record();
    if (frame() % keyframeInterval == 0)
        keep();
    shrinkTo(mostBytes);
    return std::nullopt;
}

std::optional<Problem> Run::change(const std::function<std::optional<Problem>(rule::Machine&)>& apply) {
    rule::Machine changed = machine_;
    if (auto problem = apply(changed))
        return problem;
    machine_ = std::move(changed);
    dropAfter(frame());
    if (keyframes_.back().machine.frame() == frame()) {
        bytes_ -= keyframes_.back().bytes;
        keyframes_.pop_back();
    }
    keep();

    Moment now = observe();
    now.bounced = moments_.back().bounced;
    now.changed = true;
    bytes_ += bytesOf(now) - bytesOf(moments_.back());
    moments_.back() = std::move(now);
    ++revision_;
    shrinkTo(mostBytes);
    return std::nullopt;
}

void Run::seek(int frame) {
    frame = std::clamp(frame, firstFrame(), lastFrame());
    if (frame == this->frame())
        return;
    if (frame == firstFrame())
        previous_.reset();
    else
        previous_ = machineAt(frame - 1);
    if (const rule::Machine& kept = keyframeFor(frame).machine; kept.frame() == frame || !previous_) {
        machine_ = kept;
    } else {
        machine_ = *previous_;
        machine_.step(moment(frame).input);
    }
}

rule::Machine Run::machineAt(int frame) const {
    frame = std::clamp(frame, firstFrame(), lastFrame());
    const rule::Machine& kept = keyframeFor(frame).machine;
    const bool presentIsNearer = machine_.frame() >= kept.frame() && machine_.frame() <= frame;
    rule::Machine replay = presentIsNearer ? machine_ : kept;
    // These frames ran once with these inputs, so they cannot fail.
    for (int next = replay.frame() + 1; next <= frame; ++next)
        replay.step(moment(next).input);
    return replay;
}

const Moment& Run::moment(int frame) const {
    return moments_[std::clamp(frame, firstFrame(), lastFrame()) - firstFrame()];
}

std::vector<double> Run::series(std::string_view column, int from, int to) const {
    from = std::max(from, firstFrame());
    to = std::min(to, lastFrame());
    std::vector<double> values;
    if (to < from)
        return values;
    values.reserve(to - from + 1);
    const rule::Program* program = nullptr;
    std::size_t index = 0;
    for (auto each = moments_.begin() + (from - firstFrame()); from <= to; ++from, ++each) {
        if (each->program.get() != program) {
            program = each->program.get();
            index =
                std::ranges::find(program->columns, column, &rule::Column::name) - program->columns.begin();
        }
        values.push_back(index < each->columns.size() ? each->columns[index]
                                                      : std::numeric_limits<double>::quiet_NaN());
    }
    return values;
}

std::optional<BodyState> Run::bodyOf(const rule::Machine& machine) const {
    const std::optional<Body>& body = lesson_->body;
    const std::optional<Vec2> at = body ? formulas_.as<Vec2>(machine, body->at.value) : std::nullopt;
    if (!at)
        return std::nullopt;
    return BodyState{*at, formulas_.as<Vec2>(machine, body->velocity.value).value_or(Vec2{}),
                     formulas_.as<double>(machine, body->radius.value).value_or(0)};
}

void Run::shrinkTo(std::size_t limit) {
    const auto canDrop = [&] { return keyframes_.size() > 1 && keyframes_[1].machine.frame() <= frame(); };
    while ((bytes_ > limit || lastFrame() - firstFrame() > mostFrames) && canDrop()) {
        for (int old = firstFrame(); old < keyframes_[1].machine.frame(); ++old) {
            bytes_ -= bytesOf(moments_.front());
            moments_.pop_front();
        }
        bytes_ -= keyframes_.front().bytes;
        keyframes_.pop_front();
    }
}

Moment Run::observe() const {
    Moment now{.input = machine_.input(), .body = bodyOf(machine_), .program = machine_.program()};
    now.columns.resize(now.program->columns.size());
    machine_.readColumns(now.columns);
    return now;
}

void Run::record() {
    Moment now = observe();
    if (moments_.size() >= 2)
        now.bounced = isBounce(moments_[moments_.size() - 2], moments_.back(), now);
    bytes_ += bytesOf(now);
    moments_.push_back(std::move(now));
}

void Run::keep() {
    // A rule or lines are shared between copies, and count only where they first appear.
    constexpr std::size_t compiledBytesPerCharacter = 40;
    const rule::Machine* last = keyframes_.empty() ? nullptr : &keyframes_.back().machine;
    std::size_t bytes = sizeof(Keyframe) + machine_.bytes();
    if (!last || last->program() != machine_.program())
        bytes += machine_.program()->source.size() * compiledBytesPerCharacter;
    if (last && last->lines() != machine_.lines())
        bytes += machine_.lines()->size() * sizeof(Line);
    keyframes_.push_back({machine_, bytes});
    bytes_ += bytes;
}

void Run::dropAfter(int frame) {
    if (lastFrame() > frame)
        ++revision_;
    for (; lastFrame() > frame; moments_.pop_back())
        bytes_ -= bytesOf(moments_.back());
    for (; keyframes_.back().machine.frame() > frame; keyframes_.pop_back())
        bytes_ -= keyframes_.back().bytes;
}

const Run::Keyframe& Run::keyframeFor(int frame) const {
    const auto frameOf = [](const Keyframe& keyframe) { return keyframe.machine.frame(); };
    return *std::prev(std::ranges::upper_bound(keyframes_, frame, {}, frameOf));
}

} // namespace motionlab
