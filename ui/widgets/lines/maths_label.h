#pragma once

#include "ui/paint/canvas/typeset.h"

#include <QLabel>

namespace motionlab {

// Shows maths text, wrapped. Its text() is the plain form, for screen readers.
class MathsLabel : public QLabel {
public:
    MathsLabel(const char* name, QWidget* parent);

    void setMaths(const QString& marked);
    // Takes the height that it needs with its font that many times as large. A layout would ask for several
    // widths, and each costs a setting of the text.
    void fit(int width, double scale);

    [[nodiscard]] int heightAt(int width, double scale) const;

    [[nodiscard]] QSize sizeHint() const override { return {1, 1}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {1, 1}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Typeset& typeset(int width, double scale) const;

    QString marked_;
    double scale_ = 1;
    mutable std::tuple<QString, int, QFont, const Palette*> setFor_;
    mutable std::unique_ptr<Typeset> typeset_;
};

} // namespace motionlab
