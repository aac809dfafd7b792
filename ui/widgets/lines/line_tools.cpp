#include "ui/widgets/lines/line_tools.h"

#include "core/math/decimal.h"
#include "ui/paint/stage/stage.h"
#include "ui/session/files/saved_work.h"
#include "ui/session/player/library.h"
#include "ui/session/tables/line_table.h"
#include "ui/widgets/lines/line_actions.h"

#include <QApplication>
#include <QLocale>
#include <QWidget>

#include <algorithm>
#include <numeric>

namespace motionlab {
namespace {

SharedLines orNoLines(const SharedLines& lines) {
    static const SharedLines none = std::make_shared<const Lines>();
    return lines ? lines : none;
}

// The first letter that no line has yet. After Z, lines go by their numbers.
std::string freeLetter(const Lines& lines) {
    constexpr std::size_t letters = 26;
    for (char letter = 'A'; letter <= 'Z' && lines.size() <= letters; ++letter) {
        std::string name(1, letter);
        if (std::none_of(lines.begin(), lines.end(), [&](const Line& line) { return line.name == name; }))
            return name;
    }
    return {};
}

} // namespace

Line movedBy(Line line, Vec2 offset) {
    line.a = addDecimals(line.a, offset);
    line.b = addDecimals(line.b, offset);
    return line;
}

LineTools::LineTools(Player& player, QObject* parent) : QObject(parent), player_(player) {
    enterStep();
    actions_ = new LineActions(*this);
    connect(&player, &Player::opened, this, &LineTools::enterStep);
    connect(&player, &Player::linesChanged, this, &LineTools::followPlayer);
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
    const SharedLesson editor = *builtInLesson("intersections");
    const auto free = std::ranges::find(editor->steps, "free", &Step::id) - editor->steps.begin();
    if (auto problem = isActive() ? std::nullopt : player_.open(editor, static_cast<int>(free)))
        return problem;
    if (const auto reason = refusal(table.lines))
        return problemFromText(*reason);
    select(std::vector<int>());
    setLines(std::move(table.lines));
    choosePair(0, 1);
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
    selection_.mendPair(lines_->size());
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
    selection_.mendPair(now->size());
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
    if (const auto reason = refusal(lines)) {
        emit told(*reason, true);
        return false;
    }
    if (lines != *lines_) {
        history_->record(std::make_shared<const Lines>(std::move(lines)), group);
        publish();
    }
    return true;
}

bool LineTools::setLine(int index, const Line& line, EditGroup group) {
    if (lines()[index] == line)
        return true;
    Lines all = lines();
    all[index] = line;
    return setLines(std::move(all), group);
}

bool LineTools::add(Lines added, EditGroup group) {
    Lines all = lines();
    const std::size_t first = all.size();
    // A table that goes by numbers carries on with numbers.
    const bool lettered = isEditor() && (all.empty() || !all.back().name.empty());
    for (Line& line : added) {
        const bool taken =
            first + added.size() <= mostWalls &&
            std::any_of(all.begin(), all.end(), [&](const Line& other) { return other.name == line.name; });
        if (taken || line.name.empty())
            line.name = lettered ? freeLetter(all) : std::string();
        all.push_back(std::move(line));
    }
    if (added.empty() || !setLines(std::move(all), group))
        return false;
    if (added.size() == 1)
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
    Line line{at(0.3, 0.35), at(0.7, 0.55), pen().value_or(LineKind::Segment)};
    while (std::any_of(lines().begin(), lines().end(),
                       [&](const Line& other) { return other.a == line.a && other.b == line.b; }))
        line = movedBy(line, {0, step});
    add({line});
}

void LineTools::moveSelection(Vec2 offset, EditGroup group) {
    Lines all = lines();
    for (const int index : selection_.lines)
        all[index] = movedBy(all[index], offset);
    setLines(std::move(all), group);
}

void LineTools::duplicateSelection() {
    Lines copies = selectedLines();
    if (copies.empty())
        return;
    // Across the line, so that the copy does not hide on top of it.
    const Vec2 along = copies.front().b - copies.front().a;
    const Vec2 offset = std::abs(along.x) >= std::abs(along.y) ? Vec2{0, handyStep()} : Vec2{handyStep(), 0};
    for (Line& line : copies) {
        line = movedBy(line, offset);
        line.name.clear();
    }
    add(std::move(copies));
}

void LineTools::deleteSelection() {
    Lines kept;
    for (int i = 0; i < std::ssize(lines()); ++i) {
        if (!selection_.contains(i))
            kept.push_back(lines()[i]);
    }
    setLines(std::move(kept));
}

void LineTools::restoreLines() {
    setLines(*orNoLines(player_.step().lines));
    choosePair(0, 1);
    player_.changeView([](StepView& view) { view.window.reset(); });
}

void LineTools::undo() {
    history_->undo();
    publish();
}

void LineTools::redo() {
    history_->redo();
    publish();
}

Lines LineTools::selectedLines() const {
    Lines chosen;
    for (const int index : selection_.lines)
        chosen.push_back(lines()[index]);
    return chosen;
}

void LineTools::select(std::vector<int> lines) {
    selection_.select(std::move(lines));
    emit changed();
}

void LineTools::select(LinePart part, bool keepOthers) {
    selection_.select(part, keepOthers);
    emit changed();
}

void LineTools::selectFrom(std::size_t first) {
    std::vector<int> indices(lines().size() - first);
    std::iota(indices.begin(), indices.end(), static_cast<int>(first));
    select(std::move(indices));
}

void LineTools::choosePair(int first, int second) {
    selection_.pair = {first, second};
    selection_.mendPair(lines().size());
    ++selection_.stillRevision;
    emit changed();
}

std::optional<LineKind> LineTools::pen() const {
    return isEditor() ? actions_->pen() : LineKind::Segment;
}

SnapOptions LineTools::snapping() const {
    return actions_->snapping();
}

Box LineTools::window() const {
    return windowOf(stageOf(player_));
}

void LineTools::setWindow(const Box& box) {
    if (!isEditor() || !(length(box.corner) < 100 * maxCoordinate))
        return;
    const Box allowed = zoomedBox(box, 1, box.corner + box.size / 2);
    player_.changeView([&](StepView& view) { view.window = allowed; });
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

} // namespace motionlab
