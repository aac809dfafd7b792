#include "ui/widgets/sketch/sketch_editor.h"

#include "ui/paint/sketch/colour_literals.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"

#include <QMouseEvent>
#include <QPainter>

namespace motionlab {
namespace {

constexpr double pixelsPerStep = 2;

// From nothing to a round number of at least twice as much.
SliderRange rangeFor(const sketch::Literal& number) {
    const double value = number.values.front();
    const double least = std::max(2 * std::abs(value), 10 * number.step);
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double high = power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    return {value > 0 ? 0 : -high, high, std::max(number.step, high / 1e6)};
}

} // namespace

SketchEditor::SketchEditor(SketchPlayer& player) : player_(player) {
    // Longer lines wrap, since one of them must not make all the type small.
    constexpr int usualLine = 46;
    fitTo(QString(usualLine, ' '));
    onLanguageChange(this, [this] { setAccessibleName(tr("The sketch's code")); });
}

void SketchEditor::readLiterals() {
    if (text_ == player_.text())
        return;
    text_ = player_.text();
    literals_ = sketch::literalsIn(text_, player_.work().source.dialect);
    colourMode_ = colourModeOf(player_.work().source);
    stretches_.clear();
    const auto unitsIn = [this](std::size_t begin, std::size_t end) {
        return static_cast<int>(toQString(std::string_view(text_).substr(begin, end - begin)).size());
    };
    std::size_t byte = 0;
    int position = 0;
    for (const sketch::Literal& literal : literals_) {
        position += unitsIn(std::exchange(byte, literal.begin), literal.begin);
        stretches_.push_back({position, position + unitsIn(literal.begin, literal.end)});
    }
}

QRect SketchEditor::boxOf(Stretch stretch) const {
    const auto caretAt = [this](int position) {
        QTextCursor cursor(document());
        cursor.setPosition(std::min(position, document()->characterCount() - 1));
        return cursorRect(cursor);
    };
    const QRect begin = caretAt(stretch.begin);
    const QRect end = caretAt(stretch.end);
    return {begin.topLeft(),
            end.top() == begin.top() ? end.bottomLeft() : begin.bottomLeft() + QPoint(begin.height(), 0)};
}

const sketch::Literal* SketchEditor::literalAt(int position, bool onlyNumbers) {
    readLiterals();
    for (std::size_t i = 0; i < literals_.size(); ++i)
        if (stretches_[i].begin <= position && position <= stretches_[i].end &&
            !(onlyNumbers && literals_[i].isColour()))
            return &literals_[i];
    return nullptr;
}

const sketch::Literal* SketchEditor::numberUnder(QPoint point) {
    const sketch::Literal* number = literalAt(cursorForPosition(point).position(), true);
    return number && boxOf(stretches_[number - literals_.data()]).contains(point) ? number : nullptr;
}

std::optional<Pin> SketchEditor::literalAtCaret() {
    const sketch::Literal* literal = literalAt(textCursor().position(), false);
    if (!literal || (literal->isColour() && !colourOf(*literal, text_, colourMode_).isValid()))
        return std::nullopt;
    return Pin{player_.file(), sketch::placeOf(literals_, *literal),
               literal->isColour() ? SliderRange() : rangeFor(*literal)};
}

void SketchEditor::nudge(int steps) {
    if (const sketch::Literal* number = literalAt(textCursor().position(), true))
        setNumber(sketch::placeOf(literals_, *number), number->values.front() + steps * number->step,
                  number->step);
}

void SketchEditor::setNumber(sketch::LiteralPlace place, double value, double step) {
    readLiterals();
    if (const sketch::Literal* number = sketch::literalAt(literals_, place))
        player_.adjust(player_.file(), sketch::withNumber(text_, *number, value, step));
}

void SketchEditor::paintEvent(QPaintEvent* event) {
    RuleEditor::paintEvent(event);
    readLiterals();
    const int first = cursorForPosition({}).position();
    const int last = cursorForPosition(viewport()->rect().bottomRight()).position();
    QPainter painter(viewport());
    painter.setPen(colours().outline);
    for (std::size_t i = 0; i < literals_.size(); ++i) {
        if (!literals_[i].isColour() || stretches_[i].end < first || stretches_[i].begin > last)
            continue;
        const QRect box = boxOf(stretches_[i]);
        if (const QColor colour = colourOf(literals_[i], text_, colourMode_); colour.isValid()) {
            painter.setBrush(colour);
            painter.drawRect(box.left(), box.bottom() - 2, box.width() - 1, 4);
        }
    }
}

void SketchEditor::mousePressEvent(QMouseEvent* event) {
    const sketch::Literal* number = numberUnder(event->position().toPoint());
    if (number && event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier)
        drag_ = {sketch::placeOf(literals_, *number), number->values.front(), number->step,
                 event->position()};
    RuleEditor::mousePressEvent(event);
}

void SketchEditor::mouseMoveEvent(QMouseEvent* event) {
    constexpr double wobble = 4;
    const QPointF moved = drag_ ? event->position() - drag_->start : QPointF();
    // A drag that sets out up or down selects text, as anywhere else.
    if (drag_ && !drag_->hasBegun && moved.manhattanLength() > wobble)
        drag_ = std::abs(moved.x()) > std::abs(moved.y())
                    ? std::optional(Drag{drag_->place, drag_->from, drag_->step, drag_->start, true})
                    : std::nullopt;
    if (drag_) {
        if (drag_->hasBegun)
            setNumber(drag_->place, drag_->from + std::round(moved.x() / pixelsPerStep) * drag_->step,
                      drag_->step);
        return;
    }
    RuleEditor::mouseMoveEvent(event);
    if (numberUnder(event->position().toPoint()))
        viewport()->setCursor(Qt::SizeHorCursor);
    const int row = lineAt(event->position().y());
    emit rowHovered(lineRect(row).contains(event->position()) ? row : -1);
}

void SketchEditor::mouseReleaseEvent(QMouseEvent* event) {
    drag_.reset();
    RuleEditor::mouseReleaseEvent(event);
}

void SketchEditor::leaveEvent(QEvent* /*event*/) {
    emit rowHovered(-1);
}

} // namespace motionlab
