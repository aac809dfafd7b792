#include "ui/widgets/lines/line_tools.h"

#include "core/math/construction.h"
#include "core/math/decimal.h"
#include "core/math/figure_edits.h"
#include "ui/paint/stage/stage.h"
#include "ui/session/files/saved_work.h"
#include "ui/session/tables/line_table.h"
#include "ui/widgets/lines/board_commands.h"
#include "ui/widgets/lines/line_actions.h"

#include <QApplication>
#include <QLocale>
#include <QWidget>

#include <algorithm>

namespace motionlab {
namespace {

SharedLines orNoLines(const SharedLines& lines) {
    static const SharedLines none = std::make_shared<const Lines>();
    return lines ? lines : none;
}

// The first of the letters that no line has yet. After those, lines go by their numbers.
std::string freeLetter(const Lines& lines, std::string_view letters) {
    constexpr std::size_t mostLines = 100;
    for (const char letter : lines.size() <= mostLines ? letters : "") {
        std::string name(1, letter);
        if (std::ranges::count(lines, name, &Line::name) == 0)
            return name;
    }
    return {};
}

} // namespace

LineTools::LineTools(Player& player, QObject* parent) : QObject(parent), player_(player) {
    enterStep();
    actions_ = new LineActions(*this);
    connect(&player, &Player::opened, this, &LineTools::enterStep);
    connect(&player, &Player::linesChanged, this, &LineTools::followPlayer);
    connect(&player, &Player::viewChanged, this, [this] {
        if (const Manner now = manner(); std::exchange(manner_, now) != now)
            emit changed();
    });
}

std::optional<Problem> LineTools::importFile(const File& file) {
    return import_.start(dialogParent(), file,
                         [this](LineTable table) { return takeTable(std::move(table)); });
}

// While presenting, the main window may be hidden.
QWidget* LineTools::dialogParent() const {
    auto* own = qobject_cast<QWidget*>(parent());
    return QApplication::activeWindow() && !(own && own->isVisible()) ? QApplication::activeWindow() : own;
}

std::optional<Problem> LineTools::takeTable(LineTable table) {
    if (table.lines.empty())
        return problemFromText(tr("The table holds no lines."));
    if (const auto reason = isActive() ? refusal(table.lines) : std::nullopt)
        return problemFromText(*reason);
    if (isActive()) {
        select(std::vector<int>());
        setLines(std::move(table.lines));
        choosePair(0, 1);
    } else if (!openBoard(*this, {std::move(table.lines), screenView})) {
        return std::nullopt;
    }
    showAll();
    QString report = tr("Lines imported: %L1. Undo brings back the earlier ones.").arg(lines().size());
    for (const Problem& note : table.notes)
        report += '\n' + translated(note.message);
    emit told(report, false);
    return std::nullopt;
}

void LineTools::enterStep() {
    lines_ = orNoLines(player_.activity().lines());
    auto& history = histories_[progressKey(player_.lesson(), player_.activity().stepNumber())];
    // Other lines than it left here come from a set-up, which can be undone, or from another piece of work.
    if (!history || history->lines() != lines_) {
        const std::shared_ptr<const StepState>& replaced = player_.state().replaced;
        const SharedLines before = replaced ? replaced->activity.lines() : lines_;
        if (!history || history->lines() != before)
            history = std::make_unique<LineHistory>(before);
        history->record(lines_);
    }
    history_ = history.get();
    selection_ = {.stillRevision = selection_.stillRevision + 1};
    selection_.mendPair(*lines_);
    finder_.search(isEditor() ? lines_ : orNoLines({}));
    emit changed();
}

void LineTools::followPlayer() {
    const SharedLines now = orNoLines(player_.activity().lines());
    if (now == lines_)
        return;
    if (now != history_->lines())
        history_->record(now);
    const SharedLines before = std::exchange(lines_, now);
    const LinePatch patch = LinePatch::between(*before, *now);
    selection_.follow(patch, before->size());
    selection_.mendPair(*now);
    if (isEditor())
        finder_.follow(lines_, patch);
    emit changed();
}

void LineTools::publish() {
    player_.edit([&](Activity& activity) { activity.setLines(history_->lines()); });
}

std::optional<QString> LineTools::refusal(const Lines& lines) const {
    const int most = isEditor() ? maxTableLines : mostWalls;
    if (std::ssize(lines) > most && lines.size() > lines_->size())
        return tr("This lesson takes at most %L1 lines.").arg(most);
    const auto fits = [](Vec2 point) {
        return std::abs(point.x) <= maxCoordinate && std::abs(point.y) <= maxCoordinate;
    };
    if (!std::all_of(lines.begin(), lines.end(),
                     [&](const Line& line) { return fits(line.a) && fits(line.b); }))
        return tr("A coordinate must be between -%1 and %1.").arg(maxCoordinate);
    if (const std::optional<Problem> problem = lackOfRoom(player_.workspace(), player_.state(), lines))
        return describe(*problem);
    return std::nullopt;
}

bool LineTools::setLines(Lines lines, EditGroup group) {
    std::optional<QString> reason = refusal(lines);
    if (const std::optional<Problem> tangle = reason ? std::nullopt : settle(lines))
        reason = describe(*tangle);
    if (reason) {
        emit told(*reason, true);
        return false;
    }
    if (lines != *lines_) {
        history_->record(std::make_shared<const Lines>(std::move(lines)), group);
        publish();
    }
    return true;
}

bool LineTools::edit(const std::function<void(Lines&)>& change, EditGroup group) {
    Lines all = lines();
    change(all);
    return setLines(std::move(all), group);
}

bool LineTools::add(Lines added, EditGroup group, const std::function<void(Lines&)>& attach) {
    constexpr std::size_t mostNamedAtOnce = 26;
    Lines all = lines();
    const std::size_t first = all.size();
    const std::size_t count = added.size();
    // A table that goes by numbers carries on with numbers.
    const bool lettered = isEditor() && (all.empty() || !all.back().name.empty());
    appendFigure(all, std::move(added));
    for (std::size_t index = first; index < all.size(); ++index) {
        Line& line = all[index];
        const bool taken = all.size() <= mostWalls &&
                           std::ranges::count(std::span(all).first(index), line.name, &Line::name) > 0;
        // On a board, capitals are for points, and a segment goes by those.
        if (taken || line.name.empty())
            line.name = !isBoard() ? freeLetter(all, lettered ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ" : "")
                                   : freeLetter(all, line.kind == LineKind::Segment ? "" : "mnkghijabcfruv");
    }
    if (attach)
        attach(all);
    if (isBoard() && count <= mostNamedAtOnce)
        nameEnds(all, first);
    if (count == 0 || !setLines(std::move(all), group))
        return false;
    if (count == 1)
        select(LinePart{static_cast<int>(first)});
    else
        selectFrom(first);
    return true;
}

double LineTools::handyStep() const {
    return roundStep(std::max(window().size.x, window().size.y) / 25);
}

void LineTools::addInView() {
    const Box box = window();
    const double step = handyStep();
    const auto at = [&](double x, double y) {
        return Vec2{nearestMultiple(box.corner.x + box.size.x * x, step),
                    nearestMultiple(box.corner.y + box.size.y * y, step)};
    };
    Lines added{{at(0.3, 0.35), pen() == LinePen::Point ? at(0.3, 0.35) : at(0.7, 0.55),
                 kindDrawnBy(pen()).value_or(LineKind::Segment)}};
    while (std::ranges::any_of(
        lines(), [&](const Line& other) { return other.a == added[0].a && other.b == added[0].b; }))
        moveLines(added, std::array{0}, ExactPoint::of({0, step}));
    add(std::move(added));
}

void LineTools::addBeside(Lines copies) {
    if (copies.empty())
        return;
    // Across the line, so that the copy does not hide on top of it.
    const Vec2 along = copies.front().b - copies.front().a;
    const Vec2 offset = std::abs(along.x) >= std::abs(along.y) ? Vec2{0, handyStep()} : Vec2{handyStep(), 0};
    moveLines(copies, indicesUpTo(copies.size()), ExactPoint::of(offset));
    for (Line& line : copies)
        line.name.clear();
    add(std::move(copies));
}

void LineTools::deleteSelection() {
    std::vector<int> kept = indicesUpTo(lines().size());
    std::erase_if(kept, [this](int index) { return selection_.contains(index); });
    setLines(linesApart(lines(), kept));
}

void LineTools::restoreLines() {
    setLines(*orNoLines(player_.step().lines));
    choosePair(0, 1);
    player_.changeView([](StepView& view) { view.window.reset(); });
}

void LineTools::remember(std::function<void()> undo, std::function<void()> redo) {
    history_->record(std::move(undo), std::move(redo));
    emit changed();
}

void LineTools::undo() {
    history_->undo();
    publish();
    emit changed();
}

void LineTools::redo() {
    history_->redo();
    publish();
    emit changed();
}

Lines LineTools::selectedLines() const {
    return linesApart(lines(), selection_.lines);
}

void LineTools::select(std::vector<int> chosen) {
    selection_.select(std::move(chosen), lines());
    emit changed();
}

void LineTools::select(LinePart part, bool keepOthers) {
    selection_.select(part, keepOthers, lines());
    emit changed();
}

void LineTools::selectFrom(std::size_t first) {
    select(indicesUpTo(lines().size(), first));
}

void LineTools::choosePair(int first, int second) {
    selection_.pair = {first, second};
    selection_.mendPair(lines());
    ++selection_.stillRevision;
    emit changed();
}

LinePen LineTools::pen() const {
    return !canDraw() ? LinePen::Move : isEditor() ? actions_->pen() : LinePen::Segment;
}

SnapOptions LineTools::snapping() const {
    SnapOptions options = actions_->snapping();
    options.ties = isBoard();
    return options;
}

Box LineTools::window() const {
    return windowOf(stageOf(player_));
}

void LineTools::setWindow(const Box& box) {
    if (!isEditor() || !(length(box.corner) < 100 * maxCoordinate))
        return;
    const Box allowed = zoomedBox(box, 1, box.corner + box.size / 2);
    const bool zooms = std::abs(allowed.size.x / window().size.x - 1) > 1e-9;
    player_.changeView([&](StepView& view) { view.window = allowed; });
    // What passes for one point depends on the scale.
    if (zooms && isBoard())
        emit changed();
}

void LineTools::pan(Vec2 by) {
    setWindow({window().corner - by, window().size});
}

void LineTools::zoom(double factor) {
    const Box box = window();
    setWindow(zoomedBox(box, factor, box.corner + box.size / 2));
}

void LineTools::showAll() {
    if (lines().empty())
        player_.changeView([](StepView& view) { view.window.reset(); });
    else
        setWindow(boxAround(lines()));
}

void LineTools::bringIntoView(std::size_t first) {
    const Viewport view = Viewport::fit(window(), QRectF(0, 0, 1000, 1000));
    const auto isSeen = [&](const Line& line) {
        return line.kind == LineKind::Line ? view.clip(line.a, line.b, line.kind).has_value()
                                           : view.screen.contains(view.toScreen(line.a)) &&
                                                 view.screen.contains(view.toScreen(line.b));
    };
    if (!std::ranges::all_of(std::span(lines()).subspan(first), isSeen))
        showAll();
}

} // namespace motionlab
