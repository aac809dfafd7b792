#include "ui/widgets/lines/maths_label.h"

#include "ui/session/lines/maths_text.h"

#include <QPainter>
#include <QtMath>

namespace motionlab {

MathsLabel::MathsLabel(const char* name, QWidget* parent) : QLabel(parent) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
}

void MathsLabel::setMaths(const QString& marked) {
    marked_ = marked;
    setText(maths::plain(marked));
}

void MathsLabel::fit(int width, double scale) {
    scale_ = scale;
    setFixedHeight(heightAt(width, scale));
    update();
}

const Typeset& MathsLabel::typeset(int width, double scale) const {
    QFont type = font();
    type.setPixelSize(qRound(fontInfo().pixelSize() * scale));
    const std::tuple key(marked_, width, type, &colours());
    if (std::exchange(setFor_, key) != key)
        typeset_ = std::make_unique<Typeset>(marked_, type, colours(), colours().text, width);
    return *typeset_;
}

int MathsLabel::heightAt(int width, double scale) const {
    return qCeil(typeset(width, scale).size().height());
}

void MathsLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    typeset(width(), scale_).paint(painter, {});
}

} // namespace motionlab
