#pragma once

#include "ui/session/sketches/sketch_player.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;
class QSplitter;

namespace motionlab {

class BriefCard;
class CodePanel;
class SketchCanvas;
class TimelineBar;
class WatchPanel;

// One sketch with all of the glass box around it.
class SketchDesk : public QWidget {
    Q_OBJECT
public:
    // `share` gets a button.
    SketchDesk(SketchPlayer& player, QMenu* share);

    // Empty widgets above and below the code, over which a lesson's words and steps can be laid.
    [[nodiscard]] QWidget& wordsPlace() const { return *wordsPlace_; }
    [[nodiscard]] QWidget& stepsPlace() const { return *stepsPlace_; }
    void setEmphasis(double emphasis);
    [[nodiscard]] SketchCanvas& canvas() const { return *canvas_; }
    [[nodiscard]] CodePanel& code() const { return *code_; }
    // The header keeps clear of a button that lies over so much of its left.
    void leaveCorner(int width);
    // For the menus.
    [[nodiscard]] QList<QAction*> runningActions() const;
    [[nodiscard]] QList<QAction*> viewActions() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeHeader(QMenu* share);
    void fillShowMenu();
    void showHeader();
    void rename();
    void divide();

    SketchPlayer& player_;
    QLineEdit* title_;
    QLabel* dialect_;
    QMenu* show_;
    SketchCanvas* canvas_;
    TimelineBar* timeline_;
    WatchPanel* watch_;
    BriefCard* brief_;
    CodePanel* code_;
    QWidget* wordsPlace_ = new QWidget;
    QWidget* stepsPlace_ = new QWidget;
    QWidget* wordsAndCode_;
    QSplitter* down_;
    QSplitter* across_;
    double emphasis_ = 0;
};

} // namespace motionlab
