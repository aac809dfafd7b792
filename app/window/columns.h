#pragma once

#include <QSplitter>

class QGridLayout;

namespace motionlab {

// Shares the window out between the sidebar, the stage with the step's text, and the side panels.
class Columns : public QSplitter {
public:
    Columns(QWidget* sidebar, QWidget* stage, QWidget* stepText, QWidget* side);

protected:
    bool event(QEvent* event) override;

private:
    void shareOut();

    QWidget* sidebar_;
    QWidget* stepText_;
    QGridLayout* grid_;
    bool textRunsUnderSidebar_ = false;
    bool movedByUser_ = false;
};

} // namespace motionlab
