#pragma once

#include "ui/paint/canvas/typeset.h"

#include <QLabel>

namespace motionlab {

// Shows maths text, wrapped. Its text() is the plain form, for screen readers.
class MathsLabel : public QLabel {
public:
    MathsLabel(const char* name, QWidget* parent);

    void setMaths(const QString& marked);
    // Times the size of its font.
    void setScale(double scale);

    [[nodiscard]] int heightAt(int width, double scale) const;
    [[nodiscard]] int heightForWidth(int width) const override { return heightAt(width, scale_); }
    [[nodiscard]] QSize sizeHint() const override { return {1, heightForWidth(width())}; }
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
