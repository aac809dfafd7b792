#include "ui/session/files/autosave.h"

#include "ui/session/files/saved_work.h"
#include "ui/session/text/language.h"

namespace motionlab {
namespace {

constexpr std::chrono::milliseconds afterAChange{1500};
constexpr std::chrono::milliseconds whileItOnlyRuns{30'000};

} // namespace

Autosave::Autosave(Player& player, std::unique_ptr<Shelf> shelf, std::function<QJsonObject()> more)
    : player_(player), more_(std::move(more)), shelf_(std::move(shelf)) {
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &Autosave::save);
    connect(&player, &Player::workChanged, this, &Autosave::schedule);
    connect(&player, &Player::opened, this, [this] { hasTold_ = false; });
    connect(&player, &Player::losingWork, this, &Autosave::setAside);
    connect(&player, &Player::replacingLesson, this, &Autosave::setAside);
    for (const auto change : {&Playback::ruleChanged, &Playback::viewChanged, &Playback::playbackChanged})
        connect(&player, change, this, &Autosave::saveSoon);
    for (const auto change : {&Player::progressChanged, &Player::sketchesChanged})
        connect(&player, change, this, &Autosave::saveSoon);
}

Autosave::~Autosave() {
    disconnect();
    saveIfDue();
}

void Autosave::saveIfDue() {
    if (due_.isActive())
        save();
    finishWriting();
}

std::optional<Result<File>> Autosave::lastWork() const {
    return shelf_->latest(largestSavedFile);
}

void Autosave::saveSoon() {
    saveWithin(afterAChange);
}

void Autosave::setAside() {
    const File kept{{}, save()};
    finishWriting();
    if (failing_)
        unwritten_.insert(unwritten_.begin(),
                          {QDateTime::currentDateTime(), [kept](qint64) -> Result<File> { return kept; }});
    shelf_->moveOn();
    saveSoon();
}

std::vector<Autosave::Earlier> Autosave::earlierWork() const {
    std::vector<Earlier> all = unwritten_;
    std::ranges::copy(shelf_->earlier(), std::back_inserter(all));
    return all;
}

bool Autosave::erase() {
    due_.stop();
    finishWriting();
    return shelf_->erase();
}

void Autosave::schedule() {
    const std::pair now(&player_.activity(), player_.activity().run().revision());
    const bool onlyRan = std::exchange(lastSeen_, now) == now && player_.isPlaying();
    saveWithin(onlyRan ? whileItOnlyRuns : afterAChange);
}

void Autosave::saveWithin(std::chrono::milliseconds time) {
    if (!due_.isActive() || due_.remainingTimeAsDuration() > time)
        due_.start(time);
}

QByteArray Autosave::save() {
    due_.stop();
    finishWriting();
    const Result<QByteArray> whole = workBytes(player_.workspace(), more_());
    // A plan that is too large must not cost the work.
    const Result<QByteArray> bytes = whole ? whole : workBytes(player_.workspace());
    // Waiting for the disk would drop frames.
    writing_ = std::make_unique<Job>([this, whole, bytes] {
        const std::optional<Problem> problem = bytes ? shelf_->write(*bytes) : bytes.problem();
        return Job::Step{
            .report = [this, problem = problem || whole ? problem : whole.problem()] { report(problem); }};
    });
    return bytes ? *bytes : QByteArray();
}

void Autosave::finishWriting() {
    if (writing_)
        writing_->wait();
}

void Autosave::report(const std::optional<Problem>& problem) {
    failing_ = problem.has_value();
    if (problem)
        saveWithin(whileItOnlyRuns);
    // The file's name would mean nothing to the user.
    if (!std::exchange(hasTold_, failing_) && problem)
        emit failed(translated(problem->message));
}

} // namespace motionlab
