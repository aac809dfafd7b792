#pragma once

#include "ui/session/lines/crossing_finder.h"
#include "ui/session/lines/line_selection.h"
#include "ui/session/lines/pair_reading.h"
#include "ui/session/lines/snapping.h"
#include "ui/session/player/player.h"
#include "ui/session/text/language.h"
#include "ui/widgets/lines/line_history.h"
#include "ui/widgets/lines/table_import.h"

#include <QAction>

namespace motionlab {

class LineActions;

// What a press on the stage does. The first three are in the order of LineKind.
enum class LinePen : std::uint8_t { Segment, Ray, Line, Move, Point, Parallel, Perpendicular };

inline std::optional<LineKind> kindDrawnBy(LinePen pen) {
    return pen < LinePen::Move ? std::optional(static_cast<LineKind>(pen)) : std::nullopt;
}

// What the line scene, tool bar and inspector share. The lines themselves belong to the player.
class LineTools : public QObject {
    Q_OBJECT
public:
    // Every frame of a rule tests the walls, and the timeline keeps each version of them.
    static constexpr int mostWalls = 2'000;

    LineTools(Player& player, QObject* parent = nullptr);

    [[nodiscard]] Player& player() const { return player_; }
    [[nodiscard]] LineActions& actions() const { return *actions_; }
    // The file's lines take the place of the present ones, or go to a new board from a lesson that has
    // none. After a problem, nothing has changed.
    std::optional<Problem> importFile(const File& file);

    [[nodiscard]] QWidget* dialogParent() const;

    [[nodiscard]] bool isActive() const { return player_.lesson().scene != SceneKind::Stage; }
    [[nodiscard]] bool isEditor() const { return player_.lesson().scene == SceneKind::Lines; }
    [[nodiscard]] bool isBoard() const { return player_.lesson().constructs; }
    [[nodiscard]] bool canDraw() const { return isActive() && player_.step().drawsLines; }
    [[nodiscard]] Manner manner() const { return mannerOf(player_.activity(), player_.view()); }
    [[nodiscard]] const Lines& lines() const { return *lines_; }
    [[nodiscard]] const SharedLines& sharedLines() const { return lines_; }
    [[nodiscard]] CrossingFinder& finder() { return finder_; }
    [[nodiscard]] const LineHistory& history() const { return *history_; }

    // Each of these can be undone. They refuse, with told(), to go past a limit.
    bool setLines(Lines lines, EditGroup group = EditGroup::None);
    bool edit(const std::function<void(Lines&)>& change, EditGroup group = EditGroup::None);
    // These select what they add. `attach` can tie it to the others before its ends are given names.
    bool add(Lines added, EditGroup group = EditGroup::None, const std::function<void(Lines&)>& attach = {});
    void addInView();

    // Copies, moved a little off their originals.
    void addBeside(Lines copies);
    void duplicateSelection() { addBeside(selectedLines()); }
    void deleteSelection();
    void restoreLines();
    // Puts a change to something else, which has been made, into the history of the lines.
    void remember(std::function<void()> undo, std::function<void()> redo);
    void undo();
    void redo();
    [[nodiscard]] EditGroup newGroup() { return static_cast<EditGroup>(++groups_); }

    [[nodiscard]] const LineSelection& selection() const { return selection_; }
    [[nodiscard]] const std::optional<LinePart>& current() const { return selection_.current; }
    [[nodiscard]] const std::array<int, 2>& pair() const { return selection_.pair; }
    [[nodiscard]] Lines selectedLines() const;
    void select(std::vector<int> chosen);
    void select(LinePart part, bool keepOthers = false);
    void selectAll() { selectFrom(0); }
    void choosePair(int first, int second);

    [[nodiscard]] LinePen pen() const;
    [[nodiscard]] SnapOptions snapping() const;

    // The part of the plane that is shown.
    [[nodiscard]] Box window() const;
    void setWindow(const Box& box);
    void pan(Vec2 by);
    void zoom(double factor);
    void showAll();
    // Shows all, unless the lines from `first` on can be seen already.
    void bringIntoView(std::size_t first);

signals:
    // The lines, the selection, the pair, or the manner in which they are shown.
    void changed();
    // An empty text takes the last one back.
    void told(const QString& text, bool isProblem);

private:
    void enterStep();
    void followPlayer();
    void publish();
    std::optional<Problem> takeTable(LineTable table);
    void selectFrom(std::size_t first);
    [[nodiscard]] std::optional<QString> refusal(const Lines& lines) const;
    [[nodiscard]] double handyStep() const;

    Player& player_;
    SharedLines lines_;
    std::map<std::string, std::unique_ptr<LineHistory>, std::less<>> histories_;
    LineHistory* history_ = nullptr;
    CrossingFinder finder_;
    LineActions* actions_ = nullptr;
    LineSelection selection_;
    Manner manner_;
    // Whether a refusal may still be on show.
    bool hasRefused_ = false;
    int groups_ = 0;
    TableImport import_{[this](const Problem& problem) { emit told(describe(problem), true); }};
};

} // namespace motionlab
