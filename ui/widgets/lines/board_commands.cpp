#include "ui/widgets/lines/board_commands.h"

#include "core/math/figure_edits.h"
#include "core/text/strings.h"
#include "ui/session/files/saved_work.h"
#include "ui/widgets/lines/line_tools.h"

namespace motionlab {

bool openBoard(LineTools& tools, Board board) {
    Player& player = tools.player();
    Result<StepState> state = openStep(unusedBoard(player.workspace()), 1);
    const std::optional<Problem> problem =
        state ? lackOfRoom(player.workspace(), *state, board.lines) : state.problem();
    if (problem) {
        emit tools.told(describe(*problem), true);
        return false;
    }
    state->activity.setLines(std::make_shared<const Lines>(std::move(board.lines)));
    state->view.board = board.view;
    state->view.window = board.window;
    player.open(std::move(*state));
    return true;
}

void changeBoard(LineTools& tools, const std::function<void(StepView&)>& change) {
    Player& player = tools.player();
    const auto restorer = [&player] {
        return [&player, board = player.view().board, window = player.view().window] {
            player.changeView([&](StepView& view) {
                // Only a change of axes moves the view.
                if (view.board.mathsAxes != board.mathsAxes)
                    view.window = window;
                view.board = board;
            });
        };
    };
    const BoardView before = player.view().board;
    const auto undo = restorer();
    player.changeView(change);
    if (player.view().board != before)
        tools.remember(undo, restorer());
}

void deleteBoard(LineTools& tools) {
    Player& player = tools.player();
    const SharedLesson board = player.activity().sharedLesson();
    const QString title = boardTitle(player.workspace(), *board);
    SharedLesson next = boardBeside(player.workspace(), *board, -1);
    next = next ? next : boardBeside(player.workspace(), *board, 1);
    player.changeView([](StepView& view) { view.board.isDeleted = true; });
    player.open(next ? next : unusedBoard(player.workspace()));
    // Opening a deleted board brings it back, with its own history.
    tools.remember([&player, board] { player.open(board); }, [] {});
    emit tools.told(QCoreApplication::translate("Boards", "“%1” is deleted. Undo brings it back.").arg(title),
                    false);
}

bool addTyped(LineTools& tools, const QString& text) {
    const std::string typed = foldWidth(text.trimmed().toStdString());
    const std::size_t first = tools.lines().size();
    if (const std::vector<EndOf> corners = pointsSpelledBy(tools.lines(), typed); corners.size() > 1) {
        return tools.add(Lines(corners.size() == 2 ? 1 : corners.size()), EditGroup::None, [&](Lines& all) {
            for (std::size_t side = 0; first + side < all.size(); ++side) {
                for (const int end : {0, 1})
                    joinPoints(all, {static_cast<int>(first + side), end},
                               corners[(side + end) % corners.size()]);
            }
        });
    }
    const Result<Line> line = parseTypedLine(typed);
    if (!line) {
        emit tools.told(describe(line.problem()), true);
        return false;
    }
    // A line or point that is there already is changed.
    if (const auto known = std::ranges::find(tools.lines(), line->name, &Line::name);
        !line->name.empty() && known != tools.lines().end())
        return tools.edit([&, index = known - tools.lines().begin()](Lines& all) { all[index] = *line; });
    if (const std::optional<EndOf> known = pointNamed(tools.lines(), detailOf(*line).ends[0].name)) {
        return tools.edit([&](Lines& all) {
            tiePoint(all, *known, {});
            movePoint(all, *known, exactEnd(*line, 0), 0);
        });
    }
    if (!tools.add({*line}))
        return false;
    tools.bringIntoView(first);
    return true;
}

} // namespace motionlab
