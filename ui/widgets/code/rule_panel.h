#pragma once

#include "ui/widgets/code/line_notes.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace motionlab {

class RuleEditor;
class SketchListing;

// The running rule: edit it, watch each line's value, and step through a frame.
class RulePanel : public QWidget {
    Q_OBJECT
public:
    explicit RulePanel(Player& player, QWidget* parent = nullptr);

    void setEmphasis(double emphasis);
    [[nodiscard]] const RuleEditor& shownEditor() const;

    // For an Edit menu. They have no shortcuts, and are not among actions().
    [[nodiscard]] QAction* undoAction() const { return undo_; }
    [[nodiscard]] QAction* redoAction() const { return redo_; }

    // A message takes its room from the editor, and leaves the panels around this one where they are.
    [[nodiscard]] QSize sizeHint() const override;
    // With room for the lines that are at least so relevant.
    [[nodiscard]] int heightFor(Relevance least) const;
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeActions();
    void makeSketchActions();
    void makeLayout();
    void showListing();
    void startHistories();
    void openStep();
    void moveBreakpoints(const QString& before, const QString& after);
    void followRule();
    void followState();
    void takeNotes();
    void showTools();
    void showTrouble();
    void showMessage();
    [[nodiscard]] QString differenceText(bool onlyAtCursor) const;

    void toggleBreakpoint(int line);
    [[nodiscard]] QString hoverText(QPoint position) const;
    void showTip(const QString& text, QPoint position);

    Player& player_;
    LineNotes notes_;
    RuleEditor* editor_;

    // It takes the editor's place in a step that shows its rule as a sketch.
    SketchListing* listing_ = nullptr;
    QLabel* heading_ = nullptr;
    QLabel* message_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* run_ = nullptr;
    QAction* unfold_ = nullptr;
    QAction* restore_ = nullptr;
    QAction* openSketch_ = nullptr;
    QAction* lineBack_ = nullptr;
    QAction* lineForward_ = nullptr;
    double emphasis_ = 1;
    // Where Undo ends for each step that came with the workspace, even if it is replaced before it is shown.
    std::map<std::string, std::string> firstTexts_;
    // Each is on show only while it has a use.
    std::vector<std::pair<QToolButton*, std::function<bool()>>> tools_;
    std::optional<Problem> trouble_;
    // The note that a screen reader was last given.
    QString spoken_;
};

} // namespace motionlab
