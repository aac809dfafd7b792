#include "ui/widgets/lines/line_actions.h"

#include "core/math/figure_edits.h"
#include "ui/paint/theme/icons.h"
#include "ui/session/tables/figure_table.h"
#include "ui/session/tables/line_table.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/common/host.h"
#include "ui/widgets/lines/board_commands.h"
#include "ui/widgets/lines/figure_menus.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QUrl>

namespace motionlab {
namespace {

constexpr double zoomPerClick = 1.5;
// Beside the table for spreadsheets, which has no points or ties.
const QString figureType = "application/x-motionlab-figure";

// Saved work, plans and lesson folders are for the window to open.
QString droppedTable(const QMimeData& data) {
    const QFileInfo file(data.urls().value(0).toLocalFile());
    return file.isFile() && !file.suffix().startsWith("motion") ? file.filePath() : QString();
}

} // namespace

LineActions::LineActions(LineTools& tools) : QObject(&tools), tools_(tools) {
    undo = command(
        "undoLines", QT_TR_NOOP("Undo"), [this] { tools_.undo(); }, "undo");
    redo = command(
        "redoLines", QT_TR_NOOP("Redo"), [this] { tools_.redo(); }, "redo");
    cut = command("cutLines", QT_TR_NOOP("Cut lines"), [this] {
        copySelection();
        tools_.deleteSelection();
    });
    copy = command("copyLines", QT_TR_NOOP("Copy lines"), [this] { copySelection(); });
    paste = command("pasteLines", QT_TR_NOOP("Paste lines"), [this] {
        host().withClipboard([this] {
            const QMimeData* data = QApplication::clipboard()->mimeData();
            if (data && canTake(*data))
                take(*data);
            else
                emit tools_.told(tr("There is no table to paste. Copy cells with x1, y1, x2 and y2 first."),
                                 true);
        });
    });
    duplicate =
        command("duplicateLines", QT_TR_NOOP("Duplicate lines"), [this] { tools_.duplicateSelection(); });
    remove = command(
        "deleteLines", QT_TR_NOOP("Delete lines"), [this] { removeSelection(); }, "delete");
    selectAll = command("selectAllLines", QT_TR_NOOP("Select all lines"), [this] { tools_.selectAll(); });
    add = command(
        "addLine", QT_TR_NOOP("Add a line"), [this] { tools_.addInView(); }, "line-add");
    restore =
        command("restoreLines", QT_TR_NOOP("Restore the lesson's lines"), [this] { tools_.restoreLines(); });
    toBoard = command("copyToBoard", QT_TR_NOOP("Copy to a new line board"), [this] {
        openBoard(tools_, {tools_.lines(), screenView, tools_.window()});
    });
    importTable = command("importLines", QT_TR_NOOP("Import lines…"), [this] { askImport(); });
    exportTable = command("exportLines", QT_TR_NOOP("Export lines as CSV…"), [this] { askExport(); });
    zoomIn = command(
        "zoomIn", QT_TR_NOOP("Zoom in"), [this] { tools_.zoom(zoomPerClick); }, "zoom-in");
    zoomOut = command(
        "zoomOut", QT_TR_NOOP("Zoom out"), [this] { tools_.zoom(1 / zoomPerClick); }, "zoom-out");
    showAll = command(
        "showAllLines", QT_TR_NOOP("Show all lines"), [this] { tools_.showAll(); }, "zoom-fit");

    snap = option("snap", QT_TR_NOOP("Snap"), "magnet");
    snapToGrid = option("snapToGrid", QT_TR_NOOP("Snap to the grid"));
    snapToEnds = option("snapToEnds", QT_TR_NOOP("Snap to ends"));
    snapToLines = option("snapToLines", QT_TR_NOOP("Snap onto lines"));
    makePens();

    // Text fields claim these keys for themselves while they have the focus.
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    cut->setShortcuts(QKeySequence::Cut);
    copy->setShortcuts(QKeySequence::Copy);
    paste->setShortcuts(QKeySequence::Paste);
    remove->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    selectAll->setShortcuts(QKeySequence::SelectAll);
    // They use this one too, on some systems, but do not claim it.
    const auto offerDuplicate = [this] {
        const QWidget* focus = QApplication::focusWidget();
        const bool typing = focus && focus->testAttribute(Qt::WA_InputMethodEnabled);
        duplicate->setShortcut(typing ? QKeySequence() : QKeySequence(Qt::CTRL | Qt::Key_D));
    };
    offerDuplicate();
    connect(qApp, &QApplication::focusChanged, this, offerDuplicate);

    connect(&tools, &LineTools::changed, this, &LineActions::enable);
    connect(snap, &QAction::toggled, this, &LineActions::enable);
    enable();
    onLanguageChange(this, [this] {
        snap->setToolTip(tr("Snap to the grid, to ends and onto lines. Hold Alt to drag freely."));
    });
}

void LineActions::makePens() {
    pens_ = {option("drawSegments", QT_TR_NOOP("Segment"), "line-segment"),
             option("drawRays", QT_TR_NOOP("Ray"), "line-ray"),
             option("drawLines", QT_TR_NOOP("Line"), "line-endless"),
             option("moveView", QT_TR_NOOP("Move"), "pan"),
             option("drawPoints", QT_TR_NOOP("Point"), "line-point"),
             option("drawParallel", QT_TR_NOOP("Parallel"), "line-parallel"),
             option("drawPerpendicular", QT_TR_NOOP("Perpendicular"), "line-perpendicular")};
    auto* onePen = new QActionGroup(this);
    for (QAction* action : pens_) {
        action->setChecked(action == pens_.front());
        onePen->addAction(action);
    }
    // These two go by the line that is chosen next. Choosing any pen shows its hint.
    connect(onePen, &QActionGroup::triggered, this, [this] {
        tools_.select(pen() >= LinePen::Parallel ? std::vector<int>() : tools_.selection().lines);
    });
    onLanguageChange(this, [this] {
        const std::array tips{tr("Draw segments, which have two ends"),
                              tr("Draw rays, which go on for ever one way"),
                              tr("Draw lines, which go on for ever both ways"),
                              tr("Move points, lines and the view"),
                              tr("Put a point anywhere, or on a crossing, a midpoint or a line"),
                              tr("Make a line that stays parallel to another"),
                              tr("Make a line that stays perpendicular to another")};
        for (std::size_t i = 0; i < tips.size(); ++i)
            pens_[i]->setToolTip(tips[i]);
    });
}

QAction* LineActions::command(const QString& name, const char* text, const std::function<void()>& triggered,
                              const QString& iconName) {
    auto* action = new QAction(this);
    action->setObjectName(name);
    action->setIconVisibleInMenu(false);
    onLanguageChange(action, [action, text] { action->setText(tr(text)); });
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    if (triggered)
        connect(action, &QAction::triggered, this, triggered);
    return action;
}

QAction* LineActions::option(const QString& name, const char* text, const QString& iconName) {
    QAction* action = command(name, text, {}, iconName);
    action->setCheckable(true);
    action->setChecked(true);
    return action;
}

void LineActions::enable() {
    const bool active = tools_.isActive();
    undo->setEnabled(active && tools_.history().canUndo());
    redo->setEnabled(active && tools_.history().canRedo());
    for (QAction* action : {cut, copy, duplicate, remove})
        action->setEnabled(active && !tools_.selection().lines.empty());
    for (QAction* action : {selectAll, exportTable, toBoard})
        action->setEnabled(active && !tools_.lines().empty());
    for (QAction* action : {paste, importTable})
        action->setEnabled(active);
    add->setEnabled(tools_.canDraw());
    restore->setEnabled(active && !tools_.player().lesson().isBoard);
    // On a board nothing is drawn until a pen is chosen.
    if (std::exchange(wasOnBoard_, tools_.isBoard()) != tools_.isBoard())
        actionOf(tools_.isBoard() ? LinePen::Move : LinePen::Segment)->setChecked(true);
    for (QAction* action : {snapToGrid, snapToEnds, snapToLines})
        action->setEnabled(snap->isChecked());
    for (QAction* action : {zoomIn, zoomOut, showAll})
        action->setEnabled(tools_.isEditor());
}

QList<QAction*> LineActions::editing() const {
    return {undo, redo, cut, copy, paste, duplicate, remove, selectAll, add, restore};
}

void LineActions::fill(QMenu& menu) const {
    if (tools_.isBoard()) {
        menu.addMenu(makeTieMenu(tools_, &menu));
        menu.addMenu(makeLabelMenu(tools_, &menu));
        menu.addSeparator();
    }
    menu.addActions({add, duplicate, remove, selectAll});
    menu.addSeparator();
    menu.addActions({cut, copy, paste});
    menu.addSeparator();
    menu.addActions({snapToGrid, snapToEnds, snapToLines});
    if (tools_.isEditor())
        menu.addActions({zoomIn, zoomOut});
    menu.addSeparator();
    menu.addActions({importTable, exportTable});
    menu.addActions(tools_.isBoard() ? pictures : QList{toBoard, restore});
}

LinePen LineActions::pen() const {
    return static_cast<LinePen>(std::ranges::find_if(pens_, &QAction::isChecked) - pens_.begin());
}

SnapOptions LineActions::snapping() const {
    const bool on = snap->isChecked();
    return {on && snapToGrid->isChecked(), on && snapToEnds->isChecked(), on && snapToLines->isChecked()};
}

// A point takes the lines that end there with it.
void LineActions::removeSelection() {
    const std::optional<LinePart> part = tools_.current();
    if (part && tools_.selection().lines.size() == 1 &&
        (part->which != LinePart::Which::Whole || isLonePoint(tools_.lines()[part->line]))) {
        std::vector<int> ending;
        for (const EndOf end : joinedTo(tools_.lines(), part->end()))
            ending.push_back(end.line);
        tools_.select(std::move(ending));
    }
    tools_.deleteSelection();
}

void LineActions::copySelection() {
    const Lines lines = tools_.selectedLines();
    auto* data = new QMimeData;
    data->setText(QString::fromUtf8(writeLineTable(lines, CsvWriter::Target::Clipboard)));
    if (hasDetails(lines))
        data->setData(figureType, writeFigure(lines));
    QApplication::clipboard()->setMimeData(data);
}

bool LineActions::canTake(const QMimeData& data) {
    return data.hasUrls() ? !droppedTable(data).isEmpty() : !data.text().isEmpty();
}

void LineActions::take(const QMimeData& data) {
    if (data.hasUrls()) {
        importFrom(readFile(droppedTable(data), maxTableBytes));
        return;
    }
    Result<LineTable> table = tools_.isBoard() && data.hasFormat(figureType)
                                  ? LineTable{readFigure(QString::fromUtf8(data.data(figureType))).lines}
                                  : readLineTable({{}, data.text().toUtf8()});
    if (!table) {
        emit tools_.told(translated(table.problem().message), true);
        return;
    }
    const std::size_t first = tools_.lines().size();
    const auto isUnder = [&](const Line& line) {
        return line.a == table->lines[0].a && line.b == table->lines[0].b;
    };
    if (tools_.isBoard() && !table->lines.empty() && std::ranges::any_of(tools_.lines(), isUnder))
        tools_.addBeside(std::move(table->lines));
    else if (tools_.add(std::move(table->lines)))
        tools_.bringIntoView(first);
    for (const Problem& note : table->notes)
        emit tools_.told(translated(note.message), false);
}

void LineActions::importFrom(const Result<File>& file) {
    if (const std::optional<Problem> problem = file ? tools_.importFile(*file) : file.problem())
        emit tools_.told(describe(*problem), true);
}

void LineActions::askImport() {
    askOpen(tools_.dialogParent(), tr("Import lines"), {tr("Tables (*.csv *.tsv *.txt)")}, maxTableBytes,
            [this](const Result<File>& file) { importFrom(file); });
}

void LineActions::askExport() {
    const auto done = [this](const Result<QString>& path) {
        emit tools_.told(path ? tr("The lines were saved as %1.").arg(QDir::toNativeSeparators(*path))
                              : describe(path.problem()),
                         !path);
    };
    askSave(tools_.dialogParent(), {tr("Export lines"),
                                    "lines.csv",
                                    {tr("CSV tables (*.csv)")},
                                    [this](const QString&) {
                                        return writeLineTable(tools_.lines(), CsvWriter::Target::Spreadsheet);
                                    },
                                    done});
}

} // namespace motionlab
