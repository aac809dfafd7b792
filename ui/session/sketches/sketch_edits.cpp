#include "core/sketch/editing/recognise.h"
#include "ui/session/sketches/sketch_player.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/session/text/language.h"

// How the sketch player takes in a change of the text.
namespace motionlab {
namespace {

// Half-typed loops often have no end, and this gives up on them in a fraction of a second.
constexpr double shareOfAnEdit = 0.05;

// Whether most of it is new, so that it is another sketch and not a change to this one.
bool isAnotherText(const std::string& before, const std::string& after) {
    const auto linesOf = [](const std::string& text) {
        QStringList lines = toQString(text).remove(' ').remove('\t').split('\n');
        lines.removeIf([](const QString& line) { return line.size() < 4; });
        return QSet<QString>(lines.begin(), lines.end());
    };
    const QSet<QString> old = linesOf(before);
    return old.size() > 3 && 2 * (old & linesOf(after)).size() < old.size();
}

std::vector<Pin> movedPins(const SketchWork& work, const sketch::Source& source) {
    std::vector<Pin> pins;
    for (const Pin& pin : work.pins) {
        const sketch::SourceFile& old = work.source.files[pin.file];
        auto file = std::ranges::find(source.files, old.name, &sketch::SourceFile::name);
        if (file == source.files.end())
            file = std::ranges::find(source.files, old.text, &sketch::SourceFile::text);
        if (const auto place = file == source.files.end()
                                   ? std::nullopt
                                   : sketch::movedPlace(pin.place, old.text, file->text, source.dialect))
            pins.push_back({static_cast<int>(file - source.files.begin()), *place, pin.range});
    }
    return pins;
}

// The dialect follows the code. While typing, only code that really is the other's changes it.
sketch::Source recognised(const SketchWork& work, sketch::Source source, bool isTyped) {
    std::string whole;
    for (const sketch::SourceFile& file : source.files)
        whole += file.text + '\n';
    const Dialect dialect = sketch::dialectOf(whole).value_or(source.dialect);
    if (dialect == source.dialect || !work.path.empty())
        return source;
    const sketch::Source other = inDialect(source, dialect);
    return !sketch::compile(source) && (!isTyped || sketch::compile(other)) ? other : source;
}

} // namespace

int SketchPlayer::file() const {
    const std::vector<sketch::SourceFile>& files = work().source.files;
    const auto found = std::ranges::find(files, fileName_, &sketch::SourceFile::name);
    return found == files.end() ? 0 : static_cast<int>(found - files.begin());
}

void SketchPlayer::showFile(int file) {
    if (file == this->file())
        return;
    finishTyping();
    fileName_ = work().source.files.at(file).name;
    emit ruleChanged();
}

void SketchPlayer::store(sketch::Source source) {
    cancelDraftSoon();
    draft_.reset();
    instant_.reset();
    startedAfresh_ = false;
    ++textsStored_;
    changeSketch(keeper_, id_, [&](SketchWork& work) {
        work.pins = movedPins(work, source);
        work.source = std::move(source);
    });
}

Result<sketch::SharedVersion> SketchPlayer::versionOfText(double workShare) {
    triedInFull_ = workShare >= 1;
    if (draft_)
        return std::exchange(draft_, nullptr);
    sketch::Setup setup = setup_;
    setup.workShare = workShare;
    return sketch::Version::of(work().source, setup);
}

void SketchPlayer::take(double workShare) {
    hasDraft_ = isAdjusted_ = false;
    if (!latest_ || latest_->program().source.dialect != work().source.dialect) {
        start(workShare);
    } else {
        const Result<sketch::SharedVersion> version = versionOfText(workShare);
        const Result<bool> kept = version ? run_.edit(*version, workShare) : version.problem();
        textProblem_ = kept ? std::nullopt : std::optional(kept.problem());
        latest_ = kept ? *version : latest_;
        startedAfresh_ = kept && !*kept;
    }
    if (textProblem_)
        return;
    fault_.reset();
    tracedAt_ = std::numeric_limits<int>::min() / 2;
    if (pausedByFault_)
        setPlaying(true);
}

void SketchPlayer::setSource(sketch::Source source) {
    notifying([&] {
        isTyping_ = false;
        run_.endEditing();
        store(std::move(source));
        take(shareOfAnEdit);
    });
}

void SketchPlayer::setText(const std::string& text) {
    sketch::Source source = work().source;
    const bool isAnother = isAnotherText(std::exchange(source.files[file()].text, text), text);
    source = recognised(work(), std::move(source), false);
    if (!isAnother || !sketch::compile(source))
        return setSource(std::move(source));
    notifying([&] {
        isTyping_ = hasDraft_ = isAdjusted_ = false;
        store(std::move(source));
        start(shareOfAnEdit);
    });
    if (pausedByFault_)
        setPlaying(true);
}

void SketchPlayer::type(const std::string& text) {
    sketch::Source source = work().source;
    source.files[file()].text = text;
    notifying([&] {
        // Whatever half-typed forms have run since the first key, they are taken back.
        if (!std::exchange(isTyping_, true))
            run_.endEditing();
        if (const std::optional<int> frame = run_.editedFrame())
            run_.seek(*frame);
        store(std::move(source));
        hasDraft_ = true;
    });
}

void SketchPlayer::adjust(int file, const std::string& text) {
    if (isTyping_)
        finishTyping();
    sketch::Source source = work().source;
    if (std::exchange(source.files.at(file).text, text) == text)
        return;
    notifying([&] {
        store(std::move(source));
        isAdjusted_ = true;
        if (!playing_ || !latest_)
            take(shareOfAnEdit);
    });
}

bool SketchPlayer::draftWorks() {
    const Result<sketch::SharedVersion> version = versionOfText(shareOfAnEdit);
    draft_ = version ? *version : nullptr;
    return draft_ != nullptr;
}

void SketchPlayer::runDraft() {
    cancelDraftSoon();
    if (!hasDraft_ && !isAdjusted_)
        return;
    if (hasDraft_)
        pacer().stop();
    notifying([this] {
        if (sketch::Source source = hasDraft_ ? recognised(work(), work().source, true) : work().source;
            source != work().source)
            store(std::move(source));
        take(shareOfAnEdit);
    });
}

void SketchPlayer::runInFull() {
    cancelDraftSoon();
    notifying([this] { take(1); });
}

void SketchPlayer::finishTyping() {
    runDraft();
    isTyping_ = false;
    run_.endEditing();
}

} // namespace motionlab
