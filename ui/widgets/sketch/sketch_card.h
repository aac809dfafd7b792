#pragma once

#include "core/sim/sketch_work.h"

#include <QAbstractButton>

class QMenu;

namespace motionlab {

// A sketch's thumbnail, name and dialect, as one button.
class SketchCard : public QAbstractButton {
    Q_OBJECT
public:
    // A `menu` gets a button in the corner.
    SketchCard(const SketchWork& work, QMenu* menu);

    // The most that a thumbnail needs.
    static constexpr QSize pictureSize{480, 360};
    void setPicture(const QImage& picture);
    [[nodiscard]] const QImage& picture() const { return picture_; }

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString title_;
    Dialect dialect_;
    QImage picture_;
    QWidget* menuButton_ = nullptr;
};

} // namespace motionlab
