#include "ui/widgets/lines/board_panel.h"

#include "ui/paint/theme/theme.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/flow_layout.h"
#include "ui/widgets/lines/board_commands.h"
#include "ui/widgets/lines/line_actions.h"
#include "ui/widgets/lines/line_field.h"

#include <QBoxLayout>
#include <QMenu>

namespace motionlab {
namespace {

constexpr int longestTitle = 80;

QAction* addChoice(QMenu& menu, const QString& text, bool isChosen, const std::function<void()>& choose) {
    QAction* action = menu.addAction(text, &menu, choose);
    action->setCheckable(true);
    action->setChecked(isChosen);
    return action;
}

} // namespace

BoardPanel::BoardPanel(Player& player, LineTools& tools, QWidget* parent)
    : QWidget(parent), player_(player), tools_(tools), title_(new LineField), equation_(new LineField) {
    title_->setObjectName("boardTitle");
    title_->setMaxLength(longestTitle);
    equation_->setObjectName("equation");
    equation_->setInputMethodHints(Qt::ImhPreferLatin | Qt::ImhNoAutoUppercase | Qt::ImhNoPredictiveText);
    const auto toggle = [this](const QString& name, const std::function<QString()>& text,
                               const std::function<void(BoardView&)>& change, const QString& icon = {}) {
        QAction* action = makeAction(
            this, name, text,
            [this, change] { changeBoard(tools_, [&](StepView& view) { change(view.board); }); }, {}, icon);
        action->setCheckable(true);
        return action;
    };
    algebra_ = toggle(
        "algebra", [] { return tr("Equations"); }, [](BoardView& board) { board.algebra = true; });
    vectors_ = toggle(
        "vectors", [] { return tr("Vectors"); }, [](BoardView& board) { board.algebra = false; });
    answers_ = toggle(
        "answers", [] { return tr("Answers"); },
        [](BoardView& board) { board.showsAnswers = !board.showsAnswers; });
    const auto menuButton = [this](const QString& name, const std::function<QString()>& text,
                                   void (BoardPanel::*fill)(QMenu&)) {
        auto* menu = new QMenu(this);
        menu->setObjectName(name);
        onLanguageChange(menu, [menu, text] { menu->setTitle(text() + " ▾"); });
        fillOnOpening(menu, std::bind_front(fill, this));
        return makeMenuButton(menu, name, Qt::ToolButtonTextOnly);
    };

    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(menuButton(
        "boards", [] { return tr("Boards"); }, &BoardPanel::listBoards));
    auto* ways = new QWidget;
    auto* flow = new FlowLayout(ways);
    flow->setContentsMargins({});
    for (QAction* way : {algebra_, vectors_, answers_})
        flow->addWidget(makeButton(way, Qt::ToolButtonTextOnly));
    flow->addWidget(menuButton(
        "figure", [] { return tr("Figure"); }, &BoardPanel::listFigure));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->addLayout(heading);
    column->addWidget(equation_);
    column->addWidget(ways);

    connect(title_, &QLineEdit::editingFinished, this, &BoardPanel::takeTitle);
    connect(equation_, &QLineEdit::returnPressed, this, [this] {
        if (!equation_->text().trimmed().isEmpty() && addTyped(tools_, equation_->text()))
            equation_->setText({});
    });
    // A half-typed title belongs to the board that is being left.
    connect(&player, &Player::opened, this, [this] { title_->setModified(false); });
    connect(&player, &Player::viewChanged, this, &BoardPanel::refresh);
    connect(&player, &Player::progressChanged, this, &BoardPanel::refresh);
    onLanguageChange(this, [this] {
        title_->setAccessibleName(tr("The board's title"));
        title_->setToolTip(tr("Click to rename the board"));
        equation_->setAccessibleName(tr("Equation or point"));
        equation_->setPlaceholderText(tr("Type y = 2x − 3, P(1/3, 2) or AB"));
        refresh();
    });
}

void BoardPanel::refresh() {
    if (!player_.lesson().isBoard)
        return;
    const QString title = boardTitle(player_.workspace(), player_.lesson());
    if (!title_->isModified() && title_->text() != title) {
        title_->setText(title);
        title_->setCursorPosition(0);
    }
    const BoardView& board = player_.view().board;
    algebra_->setChecked(board.algebra);
    vectors_->setChecked(!board.algebra);
    answers_->setChecked(board.showsAnswers);
    answers_->setEnabled(player_.help().answers);
}

void BoardPanel::takeTitle() {
    if (!title_->takeEntry() || !player_.lesson().isBoard)
        return;
    changeBoard(tools_, [title = title_->text().simplified()](StepView& view) {
        view.board.title = title.toStdString();
    });
}

void BoardPanel::listBoards(QMenu& menu) {
    takeTitle();

    const Workspace& work = player_.workspace();
    for (const SharedLesson& board : boardsIn(work))
        addChoice(menu, withoutShortcutSigns(boardTitle(work, *board)), board->id == player_.lesson().id,
                  [this, board] { player_.open(board); });
    menu.addSeparator();
    menu.addAction(tr("New empty board"), this, [this] { openBoard(tools_, {}); });
    QMenu* ready = menu.addMenu(tr("Ready-made boards"));
    for (const Board& board : readyMadeBoards())
        ready->addAction(toQString(board.view.title), this, [this, board] { openBoard(tools_, board); });
    menu.addAction(tr("Duplicate this board"), this, [this] {
        Board copy{tools_.lines(), player_.view().board, player_.view().window};
        copy.view.title = tr("%1 (copy)").arg(title_->text()).left(longestTitle).toStdString();
        openBoard(tools_, std::move(copy));
    });
    menu.addAction(tr("Delete this board"), this, [this] { deleteBoard(tools_); });
}

void BoardPanel::listFigure(QMenu& menu) {
    const BoardView& board = player_.view().board;
    addChoice(menu, tr("Maths axes (y up)"), board.mathsAxes, [this] { setAxes(true); });
    addChoice(menu, tr("Screen axes (y down)"), !board.mathsAxes, [this] { setAxes(false); });
    menu.addSeparator();
    addChoice(menu, tr("Show the axes and grid"), board.showsGrid, [this] {
        changeBoard(tools_, [](StepView& view) { view.board.showsGrid = !view.board.showsGrid; });
    });
    menu.addSeparator();
    menu.addActions(tools_.actions().pictures);
}

// The figure keeps its numbers. Maths has its origin in the middle, and a screen as near the corner as it can
// be.
void BoardPanel::setAxes(bool mathsAxes) {
    const Box around = tools_.lines().empty() ? Box{{}, {5, 4}} : boxAround(tools_.lines(), 0);
    const Vec2 far = around.corner + around.size;
    const Lines framed{{around.corner, far}, mathsAxes ? Line{-around.corner, -far} : Line()};
    changeBoard(tools_, [&](StepView& view) {
        view.board.mathsAxes = mathsAxes;
        view.window = boxAround(framed);
    });
}

} // namespace motionlab
