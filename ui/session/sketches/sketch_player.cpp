#include "ui/session/sketches/sketch_player.h"

#include "ui/session/player/boards.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/session/text/language.h"

#include <QDateTime>

// Running and rewinding. The edits are in sketch_edits.cpp.
namespace motionlab {
namespace {

// About two milliseconds.
constexpr std::int64_t heavyWork = 1'000'000;

// Something endless must not hold up the window each time that it is opened.
constexpr double shareToOpen = 0.25;

const SketchWork& blankWork() {
    static const SketchWork blank{.source = {Dialect::P5, {{"sketch.js", ""}}}};
    return blank;
}

sketch::SharedVersion blankVersion() {
    static const sketch::SharedVersion blank = *sketch::Version::of(blankWork().source, {});
    return blank;
}

} // namespace

SketchPlayer::SketchPlayer(Clock& clock, Player& keeper, MakePlatform makePlatform)
    : Playback(clock), keeper_(keeper), makePlatform_(std::move(makePlatform)), run_(blankVersion()) {
    connect(&keeper, &Player::sketchesChanged, this, &SketchPlayer::followBook);
    connect(&keeper, &Player::workspaceReplaced, this, [this] { id_ = -1; });
    connect(&keeper, &Playback::suspensionChanged, this, [this] { setSuspended(keeper_.isSuspended()); });
    setSuspended(keeper.isSuspended());
}

const SketchWork& SketchPlayer::work() const {
    const SketchWork* found = keeper_.workspace().sketchbook.find(id_);
    return found ? *found : blankWork();
}

void SketchPlayer::followBook() {
    const Sketchbook& book = keeper_.workspace().sketchbook;
    const int wanted = book.isOpen ? book.current : 0;
    if (std::exchange(id_, wanted) == wanted)
        return;
    setup_ = {makePlatform_(filesOf(work()))};
    run_ = sketch::Run(blankVersion());
    fileName_.clear();
    latest_ = draft_ = nullptr;
    pointing_ = {};
    breakpoints_.clear();
    hasDraft_ = isTyping_ = isAdjusted_ = pausedByFault_ = false;
    playing_ = true;
    start(shareToOpen);
    syncClock();
    emit opened();
    emit ruleChanged();
    emit viewChanged();
    emit playbackChanged();
    emit stateChanged();
    emit valuesChanged();
}

void SketchPlayer::start(double workShare) {
    const QDateTime now = QDateTime::currentDateTime();
    setup_.clock = static_cast<double>(now.toMSecsSinceEpoch()) + 1000.0 * now.offsetFromUtc();
    draft_.reset();
    instant_.reset();
    fault_.reset();
    startedAfresh_ = false;
    const Result<sketch::SharedVersion> version = versionOfText(workShare);
    textProblem_ = version ? std::nullopt : std::optional(version.problem());
    latest_ = version ? *version : latest_;
    run_ = sketch::Run(latest_ ? latest_ : blankVersion());
    run_.watch(plot().columns());
    const drawing::Drawing& canvas = run_.machine().canvas();
    input_ = SketchInput({std::floor(canvas.width / 2.0), std::floor(canvas.height / 2.0)});
    lastInput_ = input_.next();
    tracedAt_ = std::numeric_limits<int>::min() / 2;
}

void SketchPlayer::reset() {
    finishTyping();
    notifying([this] {
        // With a text that does not work, the last good one starts again as it was.
        setup_.seed += textProblem_ ? 0 : 1;
        start(textProblem_ ? shareToOpen : 1);
    });
    if (pausedByFault_)
        setPlaying(true);
}

void SketchPlayer::startOver() {
    setup_.seed = sketch::Setup().seed - 1;
    reset();
}

void SketchPlayer::changeWork(const std::function<void(SketchWork&)>& change) {
    changeSketch(keeper_, id_, change);
    run_.watch(plot().columns());
    emit viewChanged();
}

Playback::Frames SketchPlayer::frames() const {
    const double rate = run_.machine().frameRate();
    return {run_.firstFrame(),
            run_.frame(),
            run_.lastFrame(),
            run_.revision(),
            rate > 0 ? std::clamp(rate, 0.1, 240.0) : 60,
            run_.machine().workDone() > heavyWork};
}

void SketchPlayer::play() {
    runDraft();
    setPlaying(true);
}

void SketchPlayer::pause() {
    finishTyping();
    setPlaying(false);
}

void SketchPlayer::setPlaying(bool playing) {
    pausedByFault_ = false;
    if (std::exchange(playing_, playing) == playing)
        return;
    // Playing on finishes the frame that was being stepped through.
    notifying([&] { instant_ = playing ? std::nullopt : std::move(instant_); });
    emit playbackChanged();
}

void SketchPlayer::seek(int frame) {
    pause();
    notifying([&] {
        instant_.reset();
        fault_.reset();
        run_.seek(frame);
    });
}

void SketchPlayer::stepFrame() {
    pause();
    notifying([this] {
        if (!std::exchange(instant_, std::nullopt))
            runFrame();
    });
}

void SketchPlayer::stepLine() {
    pause();
    if (instant_ && instant_->steps < std::ssize(instant_->trace.steps))
        return showStep(instant_->steps + 1);
    notifying([this] {
        if ((instant_ || run_.frame() > 0) && !(run_.machine().isStill() && run_.frame() == run_.lastFrame()))
            runFrame();
        enterFrame(false);
    });
}

void SketchPlayer::stepLineBack() {
    pause();
    if (instant_ && instant_->steps > 1)
        return showStep(instant_->steps - 1);
    notifying([this] {
        if (instant_ && !std::exchange(fault_, std::nullopt))
            run_.seek(run_.frame() - 1);
        enterFrame(true);
    });
}

// A frame that failed can be followed as far as it got.
void SketchPlayer::enterFrame(bool atItsEnd) {
    const sketch::Machine& before = fault_ ? run_.machine() : run_.previous();
    const sketch::Input input = fault_ ? input_.next() : run_.inputOf(run_.frame());
    sketch::FrameTrace trace = before.trace(input);
    const int steps = atItsEnd ? static_cast<int>(trace.steps.size()) : 1;
    instant_.reset();
    if (!trace.steps.empty())
        instant_ = {before, input, std::move(trace), steps, before.partway(input, steps)};
}

void SketchPlayer::showStep(int steps) {
    if (!instant_)
        return;
    notifying([&] {
        instant_->steps = std::clamp(steps, 1, static_cast<int>(instant_->trace.steps.size()));
        instant_->machine = instant_->before.partway(instant_->input, instant_->steps);
    });
}

int SketchPlayer::traceInterval() const {
    return static_cast<int>(
        std::max<std::int64_t>(glanceInterval(), 30 * run_.machine().workDone() / heavyWork));
}

bool SketchPlayer::isTraceDue() const {
    return !playing_ || !hasFramesToRun() || std::abs(run_.frame() - tracedAt_) >= traceInterval();
}

sketch::FrameTrace SketchPlayer::trace() {
    tracedAt_ = run_.frame();
    const std::int64_t most = playing_ ? 2 * heavyWork : 100 * heavyWork;
    return run_.machine().workDone() > most ? sketch::FrameTrace()
                                            : run_.previous().trace(run_.inputOf(run_.frame()));
}

void SketchPlayer::point(Pointing pointing) {
    if (std::exchange(pointing_, pointing) != pointing)
        emit pointed();
}

void SketchPlayer::steer(const std::function<void(SketchInput&)>& change) {
    change(input_);
    syncClock();
}

bool SketchPlayer::hasFramesToRun() const {
    // A sketch that stands still waits for the user to do something.
    return latest_ && (!run_.machine().isStill() || isAdjusted_ || run_.frame() < run_.lastFrame() ||
                       input_.next() != lastInput_);
}

void SketchPlayer::playFrames(int count) {
    // However slow a frame is, the window gets its turn after it.
    const auto end = pacer().now() + std::chrono::milliseconds(20);
    notifying([&] {
        runDraft();
        for (; count > 0 && playing_ && hasFramesToRun() && pacer().now() < end; --count) {
            if (!runFrame()) {
                setPlaying(false);
                pausedByFault_ = true;
            } else {
                emit ranFrame();
                stopAtBreakpoint();
            }
        }
    });
}

void SketchPlayer::stopAtBreakpoint() {
    const sketch::Program& program = *run_.machine().program();
    std::set<int> reached;
    for (std::size_t file = 0; file < program.source.files.size(); ++file)
        for (const int row : breakpoints_[program.source.files[file].name])
            if (const int line = program.firstLines[file] + row - 1;
                line < program.firstLines[file + 1] && run_.machine().ranLine(line))
                reached.insert(line);
    if (reached.empty())
        return;
    setPlaying(false);
    enterFrame(false);
    const auto isReached = [&](const sketch::TraceStep& step) { return reached.contains(step.line); };
    if (instant_)
        showStep(1 + static_cast<int>(std::ranges::find_if(instant_->trace.steps, isReached) -
                                      instant_->trace.steps.begin()));
}

// A press or key in the past starts a new future; a pointer that merely hovers does not.
bool SketchPlayer::runFrame() {
    instant_.reset();
    fault_.reset();
    if (run_.frame() < run_.lastFrame() && !input_.isSteering()) {
        run_.seek(run_.frame() + 1);
        return true;
    }
    if (latest_ && run_.version() != latest_) {
        run_.endEditing();
        if (const Result<bool> kept = run_.edit(latest_); !kept)
            fault_ = kept.problem();
    }
    if (!fault_)
        fault_ = run_.advance(input_.next(), run_.frame() + 1 - tracedAt_ >= traceInterval());
    if (!fault_) {
        lastInput_ = input_.next();
        input_.frameDone();
    }
    return !fault_;
}

void SketchPlayer::notifying(const std::function<void()>& action) {
    const auto textNow = [this] {
        return std::tuple(textsStored_, textProblem_, fault_, hasDraft_, startedAfresh_);
    };
    const auto before = textNow();
    action();
    syncClock();
    if (textNow() != before)
        emit ruleChanged();
    emit stateChanged();
    if (!pacer().isRunning() || std::abs(run_.frame() - valuesShownAt_) >= glanceInterval()) {
        valuesShownAt_ = run_.frame();
        emit valuesChanged();
    }
}

void SketchPlayer::setPlot(const Plot& plot) {
    changeWork([&](SketchWork& work) { work.plot = plot; });
}

std::vector<std::string> SketchPlayer::columns() const {
    std::vector<std::string> names = plot().columns();
    const auto add = [&names](const std::string& name) {
        if (std::ranges::count(names, name) == 0)
            names.push_back(name);
    };
    for (const sketch::Part& part : machine().parts({}, 0)) {
        if (part.kind == sketch::Part::Kind::Number || part.kind == sketch::Part::Kind::List)
            add(part.name);
        for (const char* component : {".x", ".y"})
            if (part.kind == sketch::Part::Kind::Vector)
                add(part.name + component);
    }
    return names;
}

Recording SketchPlayer::recording() {
    const auto readings = [this](const std::string& name, FrameSpan span) {
        constexpr std::array tints{Tint::Position, Tint::Velocity, Tint::Force, Tint::Acceleration};
        run_.recall(span.from, span.to);
        return Readings{
            .tint = tints[(std::ranges::find(plot().names, name) - plot().names.begin()) % tints.size()],
            .downward = name == "y" || name.ends_with(".y"),
            .values = run_.series(name, span.from, span.to)};
    };
    return {{run_.firstFrame(), run_.lastFrame()}, run_.frame(), readings};
}

QString SketchPlayer::stem() const {
    return fileStem(toQString(work().title));
}

} // namespace motionlab
