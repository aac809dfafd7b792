#pragma once

#include "ui/widgets/code/code_edit.h"
#include "ui/widgets/code/line_notes.h"

namespace motionlab {

class RuleMargin;

// The text with what it is doing: a value beside each line, and the place of a problem. Lines are counted
// from 0 here.
class RuleEditor : public CodeEdit {
    Q_OBJECT
public:
    explicit RuleEditor(QWidget* parent = nullptr);

    void setEmphasis(double emphasis);
    // The type shrinks a little, where that lets the lines of this text fit without wrapping.
    void fitTo(const QString& text);

    [[nodiscard]] const std::vector<LineNote>& notes() const { return notes_; }
    void setNotes(std::vector<LineNote> notes);
    void setTrouble(const std::optional<Place>& place);
    [[nodiscard]] bool isTroubled(int line) const { return trouble_ && trouble_->line == line + 1; }
    void scrollToLine(int line);

    // Folds the least relevant lines, until the others fit. This goes on as the height changes, until
    // unfold().
    void foldToFit();
    void unfold();
    [[nodiscard]] bool isFolded() const { return folded_; }
    [[nodiscard]] bool isShown(int line) const;
    // With room for the lines that are at least so relevant.
    [[nodiscard]] int heightFor(Relevance least) const;

    // In the viewport. A value stands after its line's last row, and never over the text.
    [[nodiscard]] QRectF lineRect(int line) const;
    [[nodiscard]] QRectF valueRect(int line) const;
    [[nodiscard]] std::optional<int> valueAt(QPointF position) const;
    [[nodiscard]] int lineAt(double y) const;
    [[nodiscard]] std::pair<int, int> visibleNotes() const;
    [[nodiscard]] QColor bandColour(int line) const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void marginClicked(int line);
    void valueClicked(int line);
    void foldingChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void layOut();
    void markText();

    void showLines(Relevance least, int spareRows = 0);
    void refold();
    [[nodiscard]] double lineHeight() const;
    [[nodiscard]] std::optional<int> currentLine() const;
    [[nodiscard]] QRectF roomForValue(int line) const;
    [[nodiscard]] QString fittedValue(int line) const;

    RuleMargin* margin_;
    std::vector<LineNote> notes_;
    std::optional<Place> trouble_;
    double emphasis_ = 1;
    int longestLine_ = 0;
    QFont valueFont_;
    bool folds_ = false;
    bool folded_ = false;
};

} // namespace motionlab
