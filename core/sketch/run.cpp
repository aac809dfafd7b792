#include "core/sketch/run.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace motionlab::sketch {

namespace {

constexpr std::size_t mostPrintedBytes = std::size_t{1} << 20;
constexpr std::size_t mostFlattenedCommands = 10'000;
constexpr double workOfAnyFrame = 2000;
constexpr double mostWorkToRecall = 1e8;
constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

std::size_t bytesOf(const Printed& printed) {
    return sizeof printed + printed.text.size();
}

} // namespace

Result<SharedVersion> Version::of(Source source, const Setup& setup) {
    const Result<SharedProgram> program = compile(std::move(source), true);
    if (!program)
        return program.problem();
    Version version{{*program, setup}, {*program, setup}};
    if (std::optional<Problem> problem = version.start.start())
        return *problem;
    version.unstarted.setWorkShare(1);
    version.start.setWorkShare(1);
    return std::make_shared<const Version>(std::move(version));
}

// Shapes stay shapes, and so sharp at any size, for as long as each frame covers the last.
std::optional<Problem> Run::Point::step(const Input& input) {
    const std::size_t before = machine.canvas().commands.size();
    if (std::optional<Problem> problem = machine.step(input))
        return problem;
    const drawing::Drawing& canvas = machine.canvas();
    if (machine.coveredCanvas()) {
        flattened.clear();
        flattenedCommands = 0;
    } else if (canvas.commands.size() != before) {
        flattened.push_back(
            {canvas.width, canvas.height, false, nullptr, canvas.commands, canvas.steps, canvas.letterings});
        flattenedCommands += canvas.commands.size();
        for (; flattenedCommands > mostFlattenedCommands && flattened.size() > 1; flattened.pop_front())
            flattenedCommands -= flattened.front().commands.size();
        machine.flatten();
    }
    return std::nullopt;
}

Run::Run(SharedVersion version) : now_{version->start, std::move(version)} {
    keep(now_.machine, now_.version);
    record({});
}

const Run::Moment& Run::momentOf(int frame) const {
    return moments_[std::clamp(frame, origin(), lastFrame()) - origin()];
}

std::size_t Run::keyframeBefore(int frame) const {
    const auto frameOf = [](const Keyframe& keyframe) { return keyframe.machine.frame(); };
    const auto after = std::ranges::lower_bound(keyframes_, frame, {}, frameOf) - keyframes_.begin();
    return std::max<std::size_t>(after, 1) - 1;
}

// These frames ran once with these inputs, so they cannot fail.
Run::Point Run::pointBefore(int frame, bool mayUsePresent) const {
    const Keyframe& kept = keyframes_[keyframeBefore(frame)];
    const bool presentIsNearer = mayUsePresent && this->frame() < frame &&
                                 this->frame() >= kept.machine.frame() && now_.version == kept.version;
    Point point = presentIsNearer ? now_ : Point{kept.machine, kept.version};
    if (!presentIsNearer && kept.pixels)
        point.machine.setPixels(kept.pixels->unpacked());
    while (point.machine.frame() + 1 < frame)
        point.step(inputOf(point.machine.frame() + 1));
    return point;
}

const Machine& Run::previous() const {
    if (frame() == 0)
        return now_.version->unstarted;
    if (!previous_)
        previous_ = pointBefore(frame(), false).machine;
    return *previous_;
}

void Run::seek(int frame) {
    frame = std::clamp(frame, firstFrame(), lastFrame());
    if (frame == this->frame())
        return;
    now_ = pointBefore(frame, true);
    previous_ = now_.machine;
    if (frame > 0)
        now_.step(inputOf(frame));
    observe(machine());
}

std::optional<Problem> Run::advance(const Input& input, bool keepsPrevious) {
    const int from = frame();
    dropAfter(from);
    // That one holds an edit of the frame that is now replaced.
    if (keyframes_.back().version != now_.version)
        remove(keyframes_.size() - 1);
    if (momentOf(from).work - momentOf(keyframes_.back().machine.frame()).work >= spacing_)
        keep(now_.machine, now_.version);
    previous_ = keepsPrevious ? std::optional(now_.machine) : std::nullopt;
    printedInVain_.clear();
    if (std::optional<Problem> problem = now_.step(input)) {
        printedInVain_ = machine().printed().substr(0, mostPrintedBytes / 16);
        now_ = from == 0 ? Point{now_.version->start, now_.version} : pointBefore(from, false);
        previous_ = now_.machine;
        if (from > 0)
            now_.step(inputOf(from));
        return problem;
    }
    record(input);
    shrink();
    return std::nullopt;
}

std::optional<int> Run::editedFrame() const {
    return beforeEditing_ ? std::optional(beforeEditing_->machine.frame() + 1) : std::nullopt;
}

Result<bool> Run::edit(const SharedVersion& version, double workShare) {
    const int edited = frame();
    const Input input = inputOf(edited);
    if (editedFrame() != edited)
        beforeEditing_ = Keyframe{previous(), now_.version};

    // One that stands still would draw nothing again, so it goes through all that was done to it instead.
    const bool replays = machine().isStill();
    const bool hasState = edited > 1 && !replays;
    std::optional<Machine> carried =
        hasState ? beforeEditing_->machine.carriedOn(beforeEditing_->version->start, version->start)
                 : std::nullopt;
    const auto tried = [workShare](Point& point, const Input& given) {
        point.machine.setWorkShare(workShare);
        std::optional<Problem> problem = point.step(given);
        point.machine.setWorkShare(1);
        return problem;
    };
    if (carried) {
        Point next{*carried, version};
        const std::optional<Problem> problem = tried(next, input);
        if (!problem) {
            dropAfter(edited - 1);
            const bool replacesOne = keyframes_.back().machine.frame() == edited - 1;
            keep(*carried, version);
            if (replacesOne)
                remove(keyframes_.size() - 2);
            now_ = std::move(next);
            previous_ = std::move(carried);
            record(input);
            moments_.back().edited = true;
            shrink();
            return true;
        }
        // A slip in the text must not cost the run, so it starts afresh only if that gets as far.
        Point trial{version->start, version};
        for (double work = 0; trial.machine.frame() < edited && work < mostWorkToRecall;) {
            if (tried(trial, inputOf(trial.machine.frame() + 1)))
                return *problem;
            work += workOfAnyFrame + static_cast<double>(trial.machine.workDone());
        }
    }
    Run fresh(version);
    fresh.watch(watched_);
    fresh.revision_ = revision_ + 1;
    for (int next = replays ? firstFrame() : edited;
         next <= edited && fresh.moments_.back().work < mostWorkToRecall; ++next) {
        if (next == 0)
            continue;
        if (std::optional<Problem> problem = tried(fresh.now_, inputOf(next)))
            return *problem;
        fresh.record(inputOf(next));
    }
    *this = std::move(fresh);
    return !hasState;
}

void Run::record(const Input& input) {
    const double before = moments_.empty() ? 0 : moments_.back().work;
    moments_.push_back({input, before + workOfAnyFrame + static_cast<double>(machine().workDone())});
    observe(machine());
    const auto add = [this](Printed printed) {
        printedBytes_ += bytesOf(printed);
        printed_.push_back(std::move(printed));
        for (; printedBytes_ > mostPrintedBytes && printed_.size() > 1; printed_.pop_front())
            printedBytes_ -= bytesOf(printed_.front());
    };
    for (const Problem& note : machine().notes())
        add({frame(), {}, note});
    if (const std::string& text = machine().printed(); !text.empty())
        add({frame(), text.substr(text.size() - std::min(text.size(), mostPrintedBytes / 16))});
}

void Run::observe(const Machine& machine) {
    std::vector<double>& numbers = moments_[machine.frame() - origin()].watched;
    numbers.clear();
    for (const std::string& path : watched_) {
        const std::optional<Part> part = machine.part(path);
        numbers.push_back(part && (part->kind == Part::Kind::Number || part->kind == Part::Kind::List)
                              ? part->numbers.x
                              : unknown);
    }
}

void Run::watch(const std::vector<std::string>& paths) {
    const std::vector<std::string> before = std::exchange(watched_, paths);
    if (before == paths)
        return;
    const bool isKnown =
        std::ranges::all_of(paths, [&](const auto& path) { return std::ranges::count(before, path) > 0; });
    for (Moment& moment : moments_) {
        std::vector<double> kept;
        for (std::size_t i = 0; isKnown && !moment.watched.empty() && i < paths.size(); ++i)
            kept.push_back(moment.watched[std::ranges::find(before, paths[i]) - before.begin()]);
        moment.watched = std::move(kept);
    }
    observe(machine());
}

void Run::recall(int from, int to) {
    const double present = momentOf(frame()).work;
    const auto isToSkip = [&](int each) {
        return !momentOf(each).watched.empty() || std::abs(momentOf(each).work - present) > mostWorkToRecall;
    };
    for (from = std::max(from, firstFrame()); from <= to && isToSkip(from);)
        ++from;
    for (to = std::min(to, lastFrame()); from <= to && isToSkip(to);)
        --to;
    if (watched_.empty() || from > to)
        return;
    Point point = pointBefore(from, true);
    for (int next = from; next <= to; ++next) {
        if (wasEditedAt(next))
            point = pointBefore(next, false);
        if (next > 0)
            point.step(inputOf(next));
        observe(point.machine);
    }
}

std::vector<double> Run::series(const std::string& path, int from, int to) const {
    const auto place = static_cast<std::size_t>(std::ranges::find(watched_, path) - watched_.begin());
    std::vector<double> numbers;
    for (int each = from; each <= to; ++each) {
        const std::vector<double>& known = momentOf(each).watched;
        numbers.push_back(each >= firstFrame() && each <= lastFrame() && place < known.size() ? known[place]
                                                                                              : unknown);
    }
    return numbers;
}

std::size_t Run::bytes() const {
    constexpr std::size_t bytesOfMoment = sizeof(Moment) + 64;
    return keyframeBytes_ + printedBytes_ + moments_.size() * bytesOfMoment;
}

void Run::keep(const Machine& machine, const SharedVersion& version) {
    Machine tidied = machine;
    if (machine.frame() > 0)
        tidied.compact();
    // A second copy, since the first has kept the room that its garbage took.
    Keyframe& kept = keyframes_.emplace_back(Keyframe{tidied, version});
    if (const auto& pixels = machine.canvas().base; pixels && (kept.pixels = PackedPixels::of(*pixels)))
        kept.machine.setPixels(nullptr);
    weigh(keyframes_.size() - 1);
}

// What is shared counts where it first appears.
void Run::weigh(std::size_t index) {
    Keyframe& keyframe = keyframes_[index];
    const Keyframe* before = index == 0 ? nullptr : &keyframes_[index - 1];
    const Version& version = *keyframe.version;
    std::size_t bytes =
        keyframe.machine.bytes() + keyframe.machine.pixelBytes(before ? &before->machine : nullptr);
    bytes += keyframe.pixels ? keyframe.pixels->bytes() : 0;
    if (!before || before->version != keyframe.version)
        bytes += version.program().bytes + version.unstarted.bytes() + version.start.bytes() +
                 version.start.pixelBytes(&keyframe.machine);
    keyframeBytes_ += bytes - std::exchange(keyframe.bytes, bytes);
}

void Run::remove(std::size_t index) {
    keyframeBytes_ -= keyframes_[index].bytes;
    keyframes_.erase(keyframes_.begin() + static_cast<std::ptrdiff_t>(index));
    if (index < keyframes_.size())
        weigh(index);
}

void Run::dropAfter(int frame) {
    if (lastFrame() <= frame)
        return;
    ++revision_;
    moments_.resize(frame - origin() + 1);
    for (; !printed_.empty() && printed_.back().frame > frame; printed_.pop_back())
        printedBytes_ -= bytesOf(printed_.back());
    while (keyframes_.back().machine.frame() > frame)
        remove(keyframes_.size() - 1);
}

void Run::shrink() {
    const auto workAt = [this](std::size_t index) {
        return momentOf(keyframes_[index].machine.frame()).work;
    };
    while (keyframes_.size() > 1 &&
           (bytes() > mostBytes || keyframes_[1].machine.frame() <= lastFrame() - mostFrames)) {
        // The copy that would be missed least. One that holds an edit cannot be made again.
        std::size_t spare = 0;
        std::size_t bytesOfEdits = 0;
        for (std::size_t i = 1; i + 1 < keyframes_.size(); ++i) {
            if (keyframes_[i].version != keyframes_[i - 1].version)
                bytesOfEdits += keyframes_[i].bytes;
            else if (spare == 0 || workAt(i + 1) - workAt(i - 1) < workAt(spare + 1) - workAt(spare - 1))
                spare = i;
        }
        if (bytes() > mostBytes && spare > 0 && bytesOfEdits < mostBytes / 2) {
            spacing_ = std::max(spacing_, (workAt(spare + 1) - workAt(spare - 1)) / 2);
            remove(spare);
        } else if (const int next = keyframes_[1].machine.frame(); next < frame()) {
            moments_.erase(moments_.begin(), moments_.begin() + (next - origin()));
            remove(0);
        } else {
            break;
        }
    }
}

} // namespace motionlab::sketch
