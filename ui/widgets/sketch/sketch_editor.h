#pragma once

#include "ui/session/sketches/sketch_player.h"
#include "ui/widgets/code/rule_editor.h"

namespace motionlab {

// A sketch's text, in which a number can be dragged and a colour is underlined with itself.
class SketchEditor : public RuleEditor {
    Q_OBJECT
public:
    explicit SketchEditor(SketchPlayer& player);

    // With a range that suits it. In a colour's three numbers, it is the colour.
    [[nodiscard]] std::optional<Pin> literalAtCaret();
    // Changes the number at the caret.
    void nudge(int steps);

signals:
    // From 0, or -1 when the pointer is over none.
    void rowHovered(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    // In the document's positions.
    struct Stretch {
        int begin = 0;
        int end = 0;
    };
    struct Drag {
        sketch::LiteralPlace place;
        double from = 0;
        double step = 1;
        QPointF start;
        bool hasBegun = false;
    };

    void readLiterals();
    [[nodiscard]] QRect boxOf(Stretch stretch) const;
    [[nodiscard]] const sketch::Literal* literalAt(int position, bool onlyNumbers);
    [[nodiscard]] const sketch::Literal* numberUnder(QPoint point);
    void setNumber(sketch::LiteralPlace place, double value, double step);

    SketchPlayer& player_;
    // These two are of `text_`, and in the same order.
    std::string text_;
    std::vector<sketch::Literal> literals_;
    std::vector<Stretch> stretches_;
    sketch::ColourMode colourMode_;
    std::optional<Drag> drag_;
};

} // namespace motionlab
