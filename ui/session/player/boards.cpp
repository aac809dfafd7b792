#include "ui/session/player/boards.h"

#include "ui/session/player/library.h"
#include "ui/session/tables/figure_table.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QResource>

#include <algorithm>

namespace motionlab {
namespace {

int numberOf(const SharedLesson& board) {
    return boardNumber(toQString(board->id));
}

BoardView viewOf(const LessonState& state) {
    return state.steps.empty() ? BoardView() : state.steps.begin()->second.view.board;
}

struct ReadyMade {
    const char* file;
    const char* title;
    BoardView view;
    std::optional<Box> window;
};

} // namespace

std::vector<SharedLesson> boardsIn(const Workspace& workspace) {
    std::vector<SharedLesson> boards;
    for (const auto& [id, state] : workspace.lessons) {
        if (state.lesson->isBoard && !state.isGuest && !isDeletedBoard(state))
            boards.push_back(state.lesson);
    }
    std::ranges::sort(boards, {}, numberOf);
    return boards;
}

SharedLesson lastBoard(const Workspace& workspace) {
    const std::vector<SharedLesson> boards = boardsIn(workspace);
    const auto last = std::ranges::find(boards, workspace.lastBoard, &Lesson::id);
    return last != boards.end() ? *last : boards.empty() ? unusedBoard(workspace) : boards.back();
}

SharedLesson unusedBoard(const Workspace& workspace) {
    int last = 0;
    for (const auto& [id, state] : workspace.lessons)
        last = std::max(last, numberOf(state.lesson));
    return boardLesson(last + 1);
}

SharedLesson boardBeside(const Workspace& workspace, const Lesson& board, int direction) {
    const std::vector<SharedLesson> boards = boardsIn(workspace);
    const auto there = std::ranges::find(boards, board.id, &Lesson::id) - boards.begin() + direction;
    return there >= 0 && there < std::ssize(boards) ? boards[there] : nullptr;
}

bool isDeletedBoard(const LessonState& state) {
    return viewOf(state).isDeleted;
}

QString boardTitle(const Workspace& workspace, const Lesson& board) {
    const std::string title = viewOf(workspace.lessons.at(board.id)).title;
    return title.empty()
               ? QCoreApplication::translate("Boards", "Board %1").arg(boardNumber(toQString(board.id)))
               : toQString(title);
}

QString fileStem(const Workspace& workspace, const Lesson& lesson) {
    return lesson.isBoard ? fileStem(boardTitle(workspace, lesson)) : toQString(lesson.id);
}

QString fileStem(QString title) {
    static const QRegularExpression notForFiles(R"([\\/:*?"<>|.])");
    return title.remove(notForFiles);
}

std::vector<Board> readyMadeBoards() {
    const BoardView plain{.showsGrid = false};

    const std::initializer_list<ReadyMade> all{
        {"verdicts", QT_TRANSLATE_NOOP("Boards", "The five verdicts"), plain, Box{{-9, -7}, {18, 14}}},
        {"equations", QT_TRANSLATE_NOOP("Boards", "Two equations")},
        {"medians", QT_TRANSLATE_NOOP("Boards", "The medians of a triangle")},
        {"altitudes", QT_TRANSLATE_NOOP("Boards", "The altitudes of a triangle")},
        {"bisectors", QT_TRANSLATE_NOOP("Boards", "The perpendicular bisectors")},
        {"centres", QT_TRANSLATE_NOOP("Boards", "The three centres of a triangle"), plain},
        {"near-miss", QT_TRANSLATE_NOOP("Boards", "Do these three meet?")},
        {"walls", QT_TRANSLATE_NOOP("Boards", "A ray among walls"), screenView, Box{{-50, -40}, {720, 560}}}};
    std::vector<Board> boards;
    for (const ReadyMade& each : all) {
        const QByteArray table = QResource(QString(":/boards/%1.csv").arg(each.file)).uncompressedData();
        boards.push_back({readFigure(QString::fromUtf8(table)).lines, each.view, each.window});
        boards.back().view.title = QCoreApplication::translate("Boards", each.title).toStdString();
    }
    return boards;
}

} // namespace motionlab
