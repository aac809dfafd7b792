#pragma once

#include "ui/session/lines/crossing_finder.h"
#include "ui/session/lines/snapping.h"
#include "ui/session/player/player.h"
#include "ui/widgets/lines/line_history.h"

#include <QAction>

namespace motionlab {

class LineActions;

// One line, or one of its two given points.
struct LinePart {
    enum class Which : std::uint8_t { Start, End, Whole };

    int line = 0;
    Which which = Which::Whole;

    bool operator==(const LinePart&) const = default;
};

// What the line scene, tool bar and inspector share. The lines themselves belong to the player.
class LineTools : public QObject {
    Q_OBJECT
public:
    // Every frame of a rule tests the walls, and the timeline keeps each version of them.
    static constexpr int mostWalls = 2'000;

    LineTools(Player& player, QObject* parent = nullptr);

    // Undo, redo, cut, copy, paste, duplicate, delete, select all, add and restore.
    [[nodiscard]] QList<QAction*> editActions() const;
    // Import and export.
    [[nodiscard]] QList<QAction*> fileActions() const;
    [[nodiscard]] LineActions& actions() const { return *actions_; }
    // The file's lines take the place of the present ones. After a problem, nothing has changed.
    std::optional<Problem> importFile(const QString& path);

    [[nodiscard]] bool isActive() const { return player_.lesson().scene != SceneKind::Stage; }
    [[nodiscard]] bool isEditor() const { return player_.lesson().scene == SceneKind::Lines; }
    [[nodiscard]] const Lines& lines() const { return *lines_; }
    [[nodiscard]] const SharedLines& sharedLines() const { return lines_; }
    [[nodiscard]] CrossingFinder& finder() { return finder_; }
    [[nodiscard]] const LineHistory& history() const { return *history_; }

    // Each of these can be undone. They refuse, with told(), to go past a limit.
    bool setLines(Lines lines, EditGroup group = EditGroup::None);
    bool setLine(int index, const Line& line, EditGroup group = EditGroup::None);
    // These two select what they add.
    bool add(Lines added, EditGroup group = EditGroup::None);
    void addInView();
    void moveSelection(Vec2 offset, EditGroup group = EditGroup::None);
    void duplicateSelection();
    void deleteSelection();
    void restoreLines();
    void undo();
    void redo();
    [[nodiscard]] EditGroup newGroup() { return static_cast<EditGroup>(++groups_); }

    // In ascending order.
    [[nodiscard]] const std::vector<int>& selection() const { return selection_; }
    [[nodiscard]] bool isSelected(int line) const;
    [[nodiscard]] Lines selectedLines() const;
    // What the arrow keys move: a part of a selected line.
    [[nodiscard]] const std::optional<LinePart>& current() const { return current_; }
    void select(std::vector<int> lines);
    // Also brings its line into the pair. With `keepOthers`, it joins the selection.
    void select(LinePart part, bool keepOthers = false);
    void selectAll() { selectFrom(0); }

    // The two lines that the inspector works through; -1 where there are not that many.
    [[nodiscard]] const std::array<int, 2>& pair() const { return pair_; }
    [[nodiscard]] bool hasPair() const { return pair_[1] >= 0; }
    void choosePair(int first, int second);

    // What a drag on empty stage draws. With no kind, it moves the view.
    [[nodiscard]] std::optional<LineKind> pen() const;
    [[nodiscard]] SnapOptions snapping() const;

    // The part of the plane that is shown.
    [[nodiscard]] Box window() const;
    void setWindow(const Box& box);
    void zoom(double factor);
    void showAll();

    // Goes up whenever anything but the selected lines and the pair would be painted differently.
    [[nodiscard]] int stillRevision() const { return stillRevision_; }

signals:
    // The lines, the selection or the pair.
    void changed();
    void told(const QString& text, bool isProblem);

private:
    void enterStep();
    void followPlayer();
    void publish();
    void selectFrom(std::size_t first);
    void bringIntoPair(int line);
    void mendPair();
    [[nodiscard]] std::optional<QString> refusal(const Lines& lines) const;
    [[nodiscard]] double handyStep() const;

    Player& player_;
    SharedLines lines_;
    std::map<std::string, std::unique_ptr<LineHistory>, std::less<>> histories_;
    LineHistory* history_ = nullptr;
    CrossingFinder finder_;
    LineActions* actions_ = nullptr;
    std::vector<int> selection_;
    std::optional<LinePart> current_;
    std::array<int, 2> pair_{-1, -1};
    // The place in the pair of the line that was touched last, which stays when another comes in.
    int latestInPair_ = 0;
    int groups_ = 0;
    int stillRevision_ = 0;
};

Line movedBy(Line line, Vec2 offset);

} // namespace motionlab
