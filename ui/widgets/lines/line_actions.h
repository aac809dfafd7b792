#pragma once

#include "ui/session/storage/storage.h"
#include "ui/widgets/lines/line_tools.h"

#include <QAction>

class QMenu;
class QMimeData;

namespace motionlab {

// The editor's commands, for menus, buttons and keys.
class LineActions : public QObject {
    Q_OBJECT
public:
    explicit LineActions(LineTools& tools);

    [[nodiscard]] QList<QAction*> editing() const;
    [[nodiscard]] LinePen pen() const;
    [[nodiscard]] QAction* actionOf(LinePen pen) const { return pens_[static_cast<std::size_t>(pen)]; }
    [[nodiscard]] SnapOptions snapping() const;
    // Everything, for a menu that stands alone.
    void fill(QMenu& menu) const;

    // A file takes the place of the lines; text adds to them.
    [[nodiscard]] static bool canTake(const QMimeData& data);
    void take(const QMimeData& data);

    QAction* undo;
    QAction* redo;
    QAction* cut;
    QAction* copy;
    QAction* paste;
    QAction* duplicate;
    QAction* remove;
    QAction* selectAll;
    QAction* add;
    QAction* restore;
    QAction* importTable;
    QAction* exportTable;
    QAction* toBoard;
    // The window adds those that copy and export the stage as a picture.
    QList<QAction*> pictures;
    QAction* snap;
    QAction* snapToGrid;
    QAction* snapToEnds;
    QAction* snapToLines;
    QAction* zoomIn;
    QAction* zoomOut;
    QAction* showAll;

private:
    QAction* command(const QString& name, const char* text, const std::function<void()>& triggered,
                     const QString& iconName = {});
    QAction* option(const QString& name, const char* text, const QString& iconName = {});

    void makePens();
    void enable();
    void removeSelection();
    void copySelection();
    void importFrom(const Result<File>& file);
    void askImport();
    void askExport();

    LineTools& tools_;
    std::array<QAction*, 7> pens_{};
    bool wasOnBoard_ = false;
};

} // namespace motionlab
