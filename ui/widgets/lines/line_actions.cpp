#include "ui/widgets/lines/line_actions.h"

#include "ui/paint/theme/icons.h"
#include "ui/session/tables/line_table.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/lines/line_tools.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>

namespace motionlab {
namespace {

constexpr double zoomPerClick = 1.5;

// Saved work, plans and lesson folders are for the window to open.
QString droppedTable(const QMimeData& data) {
    const QFileInfo file(data.urls().value(0).toLocalFile());
    return file.isFile() && !file.suffix().startsWith("motion") ? file.filePath() : QString();
}

} // namespace

LineActions::LineActions(LineTools& tools) : QObject(&tools), tools_(tools) {
    undo = command(
        "undoLines", [this] { tools_.undo(); }, "undo");
    redo = command(
        "redoLines", [this] { tools_.redo(); }, "redo");
    cut = command("cutLines", [this] {
        copySelection();
        tools_.deleteSelection();
    });
    copy = command("copyLines", [this] { copySelection(); });
    paste = command("pasteLines", [this] {
        const QMimeData* data = QApplication::clipboard()->mimeData();
        if (data && canTake(*data))
            take(*data);
        else
            emit tools_.told(tr("There is no table to paste. Copy cells with x1, y1, x2 and y2 first."),
                             true);
    });
    duplicate = command("duplicateLines", [this] { tools_.duplicateSelection(); });
    remove = command(
        "deleteLines", [this] { tools_.deleteSelection(); }, "delete");
    selectAll = command("selectAllLines", [this] { tools_.selectAll(); });
    add = command(
        "addLine", [this] { tools_.addInView(); }, "line-add");
    restore = command("restoreLines", [this] { tools_.restoreLines(); });
    importTable = command("importLines", [this] { askImport(); });
    exportTable = command("exportLines", [this] { askExport(); });
    zoomIn = command(
        "zoomIn", [this] { tools_.zoom(zoomPerClick); }, "zoom-in");
    zoomOut = command(
        "zoomOut", [this] { tools_.zoom(1 / zoomPerClick); }, "zoom-out");
    showAll = command(
        "showAllLines", [this] { tools_.showAll(); }, "zoom-fit");

    snap = option("snap", "magnet");
    snapToGrid = option("snapToGrid");
    snapToEnds = option("snapToEnds");
    snapToLines = option("snapToLines");
    pens = {option("drawSegments", "line-segment"), option("drawRays", "line-ray"),
            option("drawLines", "line-endless"), option("moveView", "pan")};
    auto* onePen = new QActionGroup(this);
    for (QAction* action : pens) {
        action->setChecked(action == pens.front());
        onePen->addAction(action);
    }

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
    onLanguageChange(this, [this] { retranslate(); });
}

QAction* LineActions::command(const QString& name, const std::function<void()>& triggered,
                              const QString& iconName) {
    auto* action = new QAction(this);
    action->setObjectName(name);
    action->setIconVisibleInMenu(false);
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    if (triggered)
        connect(action, &QAction::triggered, this, triggered);
    return action;
}

QAction* LineActions::option(const QString& name, const QString& iconName) {
    QAction* action = command(name, {}, iconName);
    action->setCheckable(true);
    action->setChecked(true);
    return action;
}

void LineActions::retranslate() {
    undo->setText(tr("Undo"));
    redo->setText(tr("Redo"));
    cut->setText(tr("Cut lines"));
    copy->setText(tr("Copy lines"));
    paste->setText(tr("Paste lines"));
    duplicate->setText(tr("Duplicate lines"));
    remove->setText(tr("Delete lines"));
    selectAll->setText(tr("Select all lines"));
    add->setText(tr("Add a line"));
    restore->setText(tr("Restore the lesson's lines"));
    importTable->setText(tr("Import lines…"));
    exportTable->setText(tr("Export lines as CSV…"));
    zoomIn->setText(tr("Zoom in"));
    zoomOut->setText(tr("Zoom out"));
    showAll->setText(tr("Show all lines"));
    snap->setText(tr("Snap"));
    snap->setToolTip(tr("Snap to the grid, to ends and onto lines. Hold Alt to drag freely."));
    snapToGrid->setText(tr("Snap to the grid"));
    snapToEnds->setText(tr("Snap to ends"));
    snapToLines->setText(tr("Snap onto lines"));
    pens[0]->setText(tr("Segment"));
    pens[0]->setToolTip(tr("Draw segments, which have two ends"));
    pens[1]->setText(tr("Ray"));
    pens[1]->setToolTip(tr("Draw rays, which go on for ever one way"));
    pens[2]->setText(tr("Line"));
    pens[2]->setToolTip(tr("Draw lines, which go on for ever both ways"));
    pens[3]->setText(tr("Move the view"));
}

void LineActions::enable() {
    const bool active = tools_.isActive();
    undo->setEnabled(active && tools_.history().canUndo());
    redo->setEnabled(active && tools_.history().canRedo());
    for (QAction* action : {cut, copy, duplicate, remove})
        action->setEnabled(active && !tools_.selection().lines.empty());
    for (QAction* action : {selectAll, exportTable})
        action->setEnabled(active && !tools_.lines().empty());
    for (QAction* action : {paste, add, restore, importTable})
        action->setEnabled(active);
    for (QAction* action : {snapToGrid, snapToEnds, snapToLines})
        action->setEnabled(snap->isChecked());
    for (QAction* action : {zoomIn, zoomOut, showAll})
        action->setEnabled(tools_.isEditor());
}

QList<QAction*> LineActions::editing() const {
    return {undo, redo, cut, copy, paste, duplicate, remove, selectAll, add, restore};
}

void LineActions::fill(QMenu& menu) const {
    menu.addActions({add, duplicate, remove, selectAll});
    menu.addSeparator();
    menu.addActions({cut, copy, paste});
    menu.addSeparator();
    menu.addActions({snapToGrid, snapToEnds, snapToLines});
    menu.addSeparator();
    menu.addActions({importTable, exportTable, restore});
}

std::optional<LineKind> LineActions::pen() const {
    for (const LineKind kind : {LineKind::Segment, LineKind::Ray, LineKind::Line}) {
        if (pens[static_cast<std::size_t>(kind)]->isChecked())
            return kind;
    }
    return std::nullopt;
}

SnapOptions LineActions::snapping() const {
    const bool on = snap->isChecked();
    return {on && snapToGrid->isChecked(), on && snapToEnds->isChecked(), on && snapToLines->isChecked()};
}

void LineActions::copySelection() {
    QApplication::clipboard()->setText(
        QString::fromUtf8(writeLineTable(tools_.selectedLines(), CsvWriter::Target::Clipboard)));
}

bool LineActions::canTake(const QMimeData& data) {
    return data.hasUrls() ? !droppedTable(data).isEmpty() : !data.text().isEmpty();
}

void LineActions::take(const QMimeData& data) {
    if (data.hasUrls()) {
        importFrom(readFile(droppedTable(data), maxTableBytes));
        return;
    }
    Result<LineTable> table = readLineTable({{}, data.text().toUtf8()});
    if (!table) {
        emit tools_.told(translated(table.problem().message), true);
        return;
    }
    const Box window = tools_.window();
    const QRectF shown(window.corner.x, window.corner.y, window.size.x, window.size.y);
    const bool inView = std::all_of(table->lines.begin(), table->lines.end(), [&](const Line& line) {
        return shown.contains(line.a.x, line.a.y) && shown.contains(line.b.x, line.b.y);
    });
    if (tools_.add(std::move(table->lines)) && !inView)
        tools_.showAll();
    for (const Problem& note : table->notes)
        emit tools_.told(translated(note.message), false);
}

void LineActions::importFrom(const Result<File>& file) {
    if (const std::optional<Problem> problem = file ? tools_.importFile(*file) : file.problem())
        emit tools_.told(describe(*problem), true);
}

QWidget* LineActions::window() const {
    return QApplication::activeWindow() ? QApplication::activeWindow()
                                        : qobject_cast<QWidget*>(tools_.parent());
}

void LineActions::askImport() {
    askOpen(window(), tr("Import lines"), {tr("Tables (*.csv *.tsv *.txt)")}, maxTableBytes,
            [this](const Result<File>& file) { importFrom(file); });
}

void LineActions::askExport() {
    const auto done = [this](const Result<QString>& path) {
        emit tools_.told(path ? tr("The lines were saved as %1.").arg(QDir::toNativeSeparators(*path))
                              : describe(path.problem()),
                         !path);
    };
    askSave(window(), {tr("Export lines"),
                       "lines.csv",
                       {tr("CSV tables (*.csv)")},
                       [this](const QString&) {
                           return writeLineTable(tools_.lines(), CsvWriter::Target::Spreadsheet);
                       },
                       done});
}

} // namespace motionlab
