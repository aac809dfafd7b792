#pragma once

#include "ui/paint/theme/theme.h"
#include "ui/widgets/common/badge.h"

#include <QWidget>

namespace motionlab {

// A tick or a cross, one line of text high.
class OutcomeBadge : public QWidget {
public:
    explicit OutcomeBadge(QWidget* parent) : QWidget(parent) {
        onThemeChange(this, [this] {
            const int side = QFontMetrics(textFont()).height();
            setFixedSize(side, side);
        });
    }

    void setPassed(bool passed) {
        passed_ = passed;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintVerdictBadge(painter, QRectF(rect()).adjusted(1, 1, -1, -1),
                          passed_ ? Judged::Right : Judged::Wrong);
    }

private:
    bool passed_ = false;
};

} // namespace motionlab
