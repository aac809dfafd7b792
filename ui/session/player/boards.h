#pragma once

#include "core/sim/workspace.h"

#include <QString>

// The user's line boards, and those that come ready-made.
namespace motionlab {

// In the order in which they were made.
std::vector<SharedLesson> boardsIn(const Workspace& workspace);
// The one that was open last, or else a new one.
SharedLesson lastBoard(const Workspace& workspace);
SharedLesson unusedBoard(const Workspace& workspace);
// The one before (-1) or after (1) this board, or null.
SharedLesson boardBeside(const Workspace& workspace, const Lesson& board, int direction);
bool isDeletedBoard(const LessonState& state);
// The user's, or "Board 2".
QString boardTitle(const Workspace& workspace, const Lesson& board);
// What a file made from the lesson or board is called, without its ending.
QString fileStem(const Workspace& workspace, const Lesson& lesson);
QString fileStem(QString title);

struct Board {
    Lines lines;
    BoardView view;
    std::optional<Box> window;
};

// For lines in the stage's coordinates, as lessons and tables have them.
inline const BoardView screenView{.mathsAxes = false, .algebra = false};

// In the user's language.
std::vector<Board> readyMadeBoards();

} // namespace motionlab
