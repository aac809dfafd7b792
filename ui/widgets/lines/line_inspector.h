#pragma once

#include <QScrollArea>

class QLabel;
class QProgressBar;
class QPushButton;
class QTextEdit;

namespace motionlab {

class LineTools;

// The chosen pair's verdict and working, and the count of all meetings. It scrolls if it must.
class LineInspector : public QScrollArea {
    Q_OBJECT
public:
    explicit LineInspector(LineTools& tools, QWidget* parent = nullptr);

    // Room for the verdict and its reason, and room for the working too.
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override;

private:
    void refresh();
    void showVerdict();
    void showSearch();

    LineTools& tools_;

    QLabel* verdict_;
    QLabel* reason_;

    QTextEdit* working_;
    QLabel* count_;
    QProgressBar* progress_;
    QPushButton* searchButton_;
};

} // namespace motionlab
