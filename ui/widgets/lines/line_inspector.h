#pragma once

#include <QWidget>

#include <array>

class QLabel;
class QProgressBar;
class QPushButton;
class QTextEdit;

namespace motionlab {

class LineForm;
class LineNames;
class LineTools;

// The chosen pair's verdict, coordinates and working, and the count of all meetings.
class LineInspector : public QWidget {
    Q_OBJECT
public:
    LineInspector(LineTools& tools, QWidget* parent = nullptr);

private:
    void refresh();
    void showVerdict();
    void showSearch();
    void announce(const QString& verdict);

    LineTools& tools_;
    LineNames* names_;
    QLabel* verdict_;
    QLabel* reason_;
    std::array<LineForm*, 2> forms_{};
    QTextEdit* working_;
    QLabel* count_;
    QProgressBar* progress_;
    QPushButton* searchButton_;
    QString announced_;
};

} // namespace motionlab
