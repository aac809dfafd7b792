#pragma once

#include "ui/widgets/sketch/sketch_notes.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QSlider;
class QToolButton;

namespace motionlab {

class FileTabs;
class FindBar;
class NameHelp;
class SketchEditor;

// A sketch's code: its tabs, the editor, and under that whatever belongs to the caret or the moment.
class CodePanel : public QFrame {
    Q_OBJECT
public:
    explicit CodePanel(SketchPlayer& player);

    void setEmphasis(double emphasis);
    [[nodiscard]] SketchEditor& editor() const { return *editor_; }
    // Or a layout would take the whole text's height as its least, and leave none for a step's words.
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
    // For the menus.
    [[nodiscard]] const QList<QAction*>& editingActions() const { return editing_; }
    [[nodiscard]] const QList<QAction*>& runningActions() const { return running_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeActions();
    void makeLayout();
    void followText();
    void followState();
    void followPointing();
    void takeNotes();
    void showTrouble();
    void showMessage();
    void showCaretTools();
    void showLiteral(const std::optional<Pin>& literal);
    void toggleBreakpoint(int row);
    void tidy();

    SketchPlayer& player_;
    FileTabs* tabs_;
    SketchEditor* editor_;
    FindBar* find_;
    QSlider* steps_;
    QLabel* message_;
    QBoxLayout* literalPlace_;
    NameHelp* help_;
    QList<QAction*> editing_;
    QList<QAction*> running_;
    QToolButton* runButton_ = nullptr;
    QToolButton* backButton_ = nullptr;
    QAction* showsHelp_ = nullptr;
    double emphasis_ = 1;
    // Which text the editor shows.
    std::string page_;
    LineMap map_;
    std::optional<Problem> trouble_;
    QWidget* literalRow_ = nullptr;
    std::optional<Pin> literal_;
};

} // namespace motionlab
