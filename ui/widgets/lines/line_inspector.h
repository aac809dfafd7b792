#pragma once

#include "ui/session/lines/pair_reading.h"

#include <QScrollArea>

class QProgressBar;
class QPushButton;

namespace motionlab {

class LineHistory;
class LineTools;
class MathsLabel;

// The chosen pair's verdict and working, and the count of all meetings. Its text is as large as fits, and it
// scrolls if it must.
class LineInspector : public QScrollArea {
    Q_OBJECT
public:
    static constexpr int smallestText = 16;
    static constexpr int usualText = 20;

    explicit LineInspector(LineTools& tools, QWidget* parent = nullptr);

    // Room for the verdict and its reason.
    [[nodiscard]] QSize minimumSizeHint() const override;
    // To show all without scrolling, with its text that many twentieths of the usual size.
    [[nodiscard]] int heightNeeded(int width, int textSize) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showVerdict();
    void showSearch();
    void fitText(bool mayGrow);
    [[nodiscard]] bool shows(const MathsLabel* label, int textSize) const;
    [[nodiscard]] double scaleOf(const MathsLabel* label, int textSize) const;
    void showConcurrences();

    LineTools& tools_;
    int textSize_ = usualText;
    // What the size was chosen for.
    std::tuple<const LineHistory*, Manner, std::array<int, 2>, std::size_t> fittedFor_;

    MathsLabel* verdict_;
    MathsLabel* reason_;
    MathsLabel* working_;
    MathsLabel* concurrence_;
    MathsLabel* count_;
    QProgressBar* progress_;
    QPushButton* searchButton_;
};

} // namespace motionlab
