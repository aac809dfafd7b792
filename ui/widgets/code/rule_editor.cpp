#include "ui/widgets/code/rule_editor.h"

#include "ui/paint/text/highlighter.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/code/fitted_numbers.h"
#include "ui/widgets/code/rule_margin.h"

#include <QAbstractTextDocumentLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace motionlab {
namespace {

// In characters. A value may take more wherever its line leaves room.
constexpr double valueWidth = 5.5;
// Type shrinks to fit as far as both of these allow: a share of the size asked for, and of body text at 100%.
constexpr double leastOfAsked = 0.7;
constexpr double leastOfBody = 0.85;

QTextCursor stretchOf(const QTextBlock& block, int start, int end) {
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + start);
    cursor.setPosition(block.position() + end, QTextCursor::KeepAnchor);
    return cursor;
}

} // namespace

RuleEditor::RuleEditor(QWidget* parent) : CodeEdit(parent), margin_(new RuleMargin(*this)) {
    setObjectName("ruleEditor");
    setLineWrapMode(QTextEdit::FixedPixelWidth);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    connect(margin_, &RuleMargin::clicked, this, &RuleEditor::marginClicked);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, margin_, qOverload<>(&QWidget::update));
    connect(this, &QTextEdit::cursorPositionChanged, this, [this] {
        if (hasFocus() && !textCursor().block().isVisible())
            unfold();
    });
    // What is selected is about to be deleted or copied, and so has to be seen.
    connect(this, &QTextEdit::selectionChanged, this, [this] {
        const QTextCursor cursor = textCursor();
        for (QTextBlock line = document()->findBlock(cursor.selectionStart());
             folded_ && cursor.hasSelection() && line.isValid() && line.position() <= cursor.selectionEnd();
             line = line.next()) {
            if (!line.isVisible())
                unfold();
        }
    });
    onThemeChange(this, [this] {
        layOut();
        markText();
    });
    onLanguageChange(this, [this] { setAccessibleName(tr("Rule")); });
}

void RuleEditor::setEmphasis(double emphasis) {
    emphasis_ = emphasis;
    layOut();
}

void RuleEditor::fitTo(const QString& text) {
    longestLine_ = 0;
    for (const QString& line : text.split('\n'))
        longestLine_ = std::max(longestLine_, static_cast<int>(line.size()));
    layOut();
}

void RuleEditor::layOut() {
    const double marginWidth =
        std::max(2, static_cast<int>(QString::number(document()->blockCount()).size())) + 1.8;
    const auto characterOf = [](const QFont& font) { return QFontMetricsF(font).horizontalAdvance('0'); };
    // The scroll bar's room is always counted, lest its coming and going change the type.
    const double room = contentsRect().width() - verticalScrollBar()->sizeHint().width() - 2 * spacing::tight;
    QFont type = codeFont(emphasis_);
    const QFont smallest = codeFont(std::max(leastOfAsked * emphasis_, leastOfBody / theme().textScale));
    // Each size tried is a font to load, so none is until the width is the real one.
    while (testAttribute(Qt::WA_Resized) && type.pixelSize() > smallest.pixelSize() &&
           (marginWidth + longestLine_ + valueWidth) * characterOf(type) > room)
        type.setPixelSize(type.pixelSize() - 1);
    if (document()->defaultFont() != type)
        document()->setDefaultFont(type);
    valueFont_ = textFont();
    valueFont_.setPixelSize(type.pixelSize());

    const int left = qRound(marginWidth * characterOf(type));
    if (viewportMargins().left() != left)
        setViewportMargins(left, 0, 0, 0);
    margin_->setGeometry(viewport()->x() - left, viewport()->y(), left, viewport()->height());
    const int wrapWidth = std::max(1, viewport()->width() - qRound(valueWidth * characterOf(type)));
    if (lineWrapColumnOrWidth() != wrapWidth || document()->textWidth() != wrapWidth)
        setLineWrapColumnOrWidth(wrapWidth);
    updateGeometry();
    margin_->update();
}

void RuleEditor::resizeEvent(QResizeEvent* event) {
    CodeEdit::resizeEvent(event);
    layOut();
    // Lines must not vanish around one that is being typed.
    if (!hasFocus())
        refold();
    // A message that appears below must not cover the line that it is about.
    if (event->size().height() >= event->oldSize().height() || !isVisible())
        return;
    if (const std::optional<int> line = currentLine())
        scrollToLine(*line);
    else if (hasFocus())
        ensureCursorVisible();
    else if (trouble_ && trouble_->line > 0)
        scrollToLine(trouble_->line - 1);
}

// QTextEdit gives the document its own font whenever that changes.
void RuleEditor::changeEvent(QEvent* event) {
    CodeEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        layOut();
}

QSize RuleEditor::sizeHint() const {
    const int rows = std::clamp(document()->blockCount() + 1, 6, 24);
    return {320, qRound(rows * lineHeight())};
}

double RuleEditor::lineHeight() const {
    return std::ceil(QFontMetricsF(document()->defaultFont()).height()) + lineGap;
}

int RuleEditor::heightFor(Relevance least) const {
    const auto rows =
        std::ranges::count_if(notes_, [least](const LineNote& note) { return note.relevance <= least; });
    return qCeil(static_cast<double>(rows) * lineHeight() +
                 2 * (document()->documentMargin() + frameWidth()));
}

bool RuleEditor::isShown(int line) const {
    return document()->findBlockByNumber(line).isVisible();
}

void RuleEditor::foldToFit() {
    folds_ = true;
    refold();
}

void RuleEditor::unfold() {
    folds_ = false;
    const auto shown = std::ranges::find(notes_, Relevance::Discussed, &LineNote::relevance);
    const int anchor = hasFocus() && textCursor().block().isVisible()
                           ? textCursor().blockNumber()
                           : static_cast<int>(shown - notes_.begin());
    const double top = lineRect(anchor).top();
    showLines(Relevance::Other);
    scrollToLine(anchor);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(lineRect(anchor).top() - top));
}

void RuleEditor::refold() {
    if (!folds_)
        return;
    using enum Relevance;
    Relevance least = Discussed;
    for (const Relevance each : {Enclosing, Nearby, Other}) {
        if (heightFor(each) <= height())
            least = each;
    }
    // A rule that the step says nothing about only scrolls.
    showLines(std::ranges::count(notes_, Discussed, &LineNote::relevance) == 0 ? Other : least,
              static_cast<int>((height() - heightFor(least)) / lineHeight()) - 1);
    verticalScrollBar()->setValue(0);
    if (heightFor(Discussed) <= height())
        return;
    std::set<int> foremost;
    for (int line = 0; line < std::ssize(notes_); ++line) {
        if (notes_[line].added && isShown(line))
            foremost.insert(line);
    }
    if (foremost.empty())
        foremost = frameFunctionIn(code().split('\n'));
    std::erase_if(foremost, [this](int line) { return !isShown(line); });
    if (!foremost.empty()) {
        scrollToLine(*foremost.rbegin());
        scrollToLine(*foremost.begin());
    }
}

void RuleEditor::showLines(Relevance least, int spareRows) {
    std::vector<Relevance> relevance(notes_.size());
    std::ranges::transform(notes_, relevance.begin(), &LineNote::relevance);
    const std::vector<bool> wanted = linesToShow(relevance, least, spareRows);
    bool changed = false;
    bool folded = false;
    for (QTextBlock line = document()->begin(); line.isValid(); line = line.next()) {
        const bool shown = line.blockNumber() >= std::ssize(notes_) || wanted[line.blockNumber()];
        changed = changed || shown != line.isVisible();
        folded = folded || (!shown && line.length() > 1);
        line.setVisible(shown);
    }
    if (changed)
        document()->markContentsDirty(0, document()->characterCount());
    if (std::exchange(folded_, folded) != folded)
        emit foldingChanged();
    margin_->update();
}

QSize RuleEditor::minimumSizeHint() const {
    return {200, 3 * QFontMetrics(codeFont(emphasis_)).lineSpacing() + spacing::wide};
}

void RuleEditor::setNotes(std::vector<LineNote> notes) {
    if (notes == notes_)
        return;
    const bool resized = notes.size() != notes_.size();
    const bool sameSkipped =
        std::equal(notes.begin(), notes.end(), notes_.begin(), notes_.end(),
                   [](const LineNote& one, const LineNote& other) { return one.skipped == other.skipped; });
    notes_ = std::move(notes);
    if (resized)
        layOut();
    if (!sameSkipped)
        markText();
    if (const std::optional<int> line = currentLine())
        scrollToLine(*line);
    viewport()->update();
    margin_->update();
}

std::optional<int> RuleEditor::currentLine() const {
    const auto found =
        std::find_if(notes_.begin(), notes_.end(), [](const LineNote& note) { return note.current; });
    return found == notes_.end() ? std::nullopt : std::optional(static_cast<int>(found - notes_.begin()));
}

void RuleEditor::setTrouble(const std::optional<Place>& place) {
    trouble_ = place;
    markText();
    viewport()->update();
    margin_->update();
}

// Selections only tint the painting. They leave the document, and so an input method's word, alone.
void RuleEditor::markText() {
    QList<ExtraSelection> marks;
    QTextCharFormat dimmed;
    dimmed.setForeground(withAlpha(colours().mutedText, 0.9));
    for (int line = 0; line < std::ssize(notes_); ++line) {
        const QTextBlock block = notes_[line].skipped ? document()->findBlockByNumber(line) : QTextBlock();
        if (block.isValid())
            marks.append({stretchOf(block, 0, block.length() - 1), dimmed});
    }
    if (const QTextBlock block = document()->findBlockByNumber(trouble_ ? trouble_->line - 1 : -1);
        trouble_ && block.isValid()) {
        const QString text = block.text();
        const int last = static_cast<int>(text.size());
        int start = positionOfCharacter(text, trouble_->column - 1);
        const int end = trouble_->column > 0
                            ? positionOfCharacter(text, trouble_->column - 1 + std::max(1, trouble_->length))
                            : last;
        // Something missing at the end is shown on the last character.
        start = std::max(0, std::min(start, end - 1));
        QTextCharFormat wrong;
        wrong.setForeground(colours().bad);
        wrong.setUnderlineColor(colours().bad);
        wrong.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        marks.append({stretchOf(block, start, end), wrong});
    }
    setExtraSelections(marks);
}

void RuleEditor::scrollToLine(int line) {
    if (document()->findBlockByNumber(line).isValid() && !isShown(line)) {
        folds_ = false;
        showLines(Relevance::Other);
    }
    // Asking for the size lays the text out, which the scroll bar's range has to follow first.
    const int height = qRound(document()->size().height());
    verticalScrollBar()->setMaximum(std::max(0, height - viewport()->height()));
    const QRectF area = lineRect(line);
    const double air = std::min(area.height() / 2, viewport()->height() / 4.0);
    const double above = area.top() - air;
    const double below = area.bottom() + air - viewport()->height();
    verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                  qRound(above < 0 ? above : std::max(0.0, below)));
}

QRectF RuleEditor::lineRect(int line) const {
    if (!isShown(line))
        return {};
    const QRectF block = document()->documentLayout()->blockBoundingRect(document()->findBlockByNumber(line));
    return {0, block.top() - 1 - verticalScrollBar()->value(), static_cast<double>(viewport()->width()),
            block.height() + 2};
}

int RuleEditor::lineAt(double y) const {
    return cursorForPosition(QPoint(0, qRound(y))).blockNumber();
}

std::pair<int, int> RuleEditor::visibleNotes() const {
    const auto count = static_cast<int>(notes_.size());
    return folded_ ? std::pair(0, count)
                   : std::pair(std::max(0, lineAt(0) - 1), std::min(lineAt(viewport()->height()) + 1, count));
}

QRectF RuleEditor::roomForValue(int line) const {
    const QTextBlock block = document()->findBlockByNumber(line);
    const double bottom = lineRect(line).bottom() - 1;
    if (!block.isValid() || !block.isVisible() || block.layout()->lineCount() == 0)
        return {};
    const QTextLine row = block.layout()->lineAt(block.layout()->lineCount() - 1);
    const double left = block.layout()->position().x() + row.naturalTextRect().right() + spacing::tight;
    return {QPointF(left, bottom - row.height()), QPointF(viewport()->width() - 1, bottom)};
}

QString RuleEditor::fittedValue(int line) const {
    return fittedNumbers(notes_[line].value, QFontMetricsF(valueFont_),
                         roomForValue(line).width() - spacing::normal);
}

QRectF RuleEditor::valueRect(int line) const {
    if (line >= std::ssize(notes_) || notes_[line].value.isEmpty() || !isShown(line))
        return {};
    QRectF area = roomForValue(line);
    area.setLeft(area.right() - QFontMetricsF(valueFont_).horizontalAdvance(fittedValue(line)) -
                 spacing::normal);
    return area;
}

std::optional<int> RuleEditor::valueAt(QPointF position) const {
    const int line = lineAt(position.y());
    const QRectF value = valueRect(line);
    // A one-digit value is still a target for a finger.
    const QRectF target = value.adjusted(-spacing::loose, 0, 0, 0).intersected(roomForValue(line));
    return !value.isEmpty() && target.contains(position) ? std::optional(line) : std::nullopt;
}

QColor RuleEditor::bandColour(int line) const {
    if (isTroubled(line))
        return withAlpha(colours().bad, 0.08);
    if (notes_[line].lit)
        return withAlpha(pointingColour, 0.27);
    if (notes_[line].current)
        return colours().selection;
    return notes_[line].added ? withAlpha(colours().good, 0.08) : QColor(Qt::transparent);
}

void RuleEditor::paintEvent(QPaintEvent* event) {
    const auto [first, end] = visibleNotes();
    {
        QPainter painter(viewport());
        for (int line = first; line < end; ++line)
            painter.fillRect(lineRect(line).toRect(), bandColour(line));
        painter.setPen(QPen(colours().outline, 2, Qt::DashLine, Qt::FlatCap));
        bool followsAFold = false;
        for (int line = first; line < end; ++line) {
            if (!isShown(line))
                followsAFold = followsAFold || document()->findBlockByNumber(line).length() > 1;
            else if (const QRect row = lineRect(line).toRect();
                     std::exchange(followsAFold, false) && row.top() > row.height() / 2)
                painter.drawLine(row.topLeft(), row.topRight());
        }
    }
    CodeEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(valueFont_);
    for (int line = first; line < end; ++line) {
        if (notes_[line].isGap && isShown(line) && !(hasFocus() && textCursor().blockNumber() == line)) {
            const QRectF gap = lineRect(line).adjusted(spacing::loose, 1.5, -3 * spacing::loose, -1.5);
            painter.setPen(QPen(colours().accent, 1, Qt::DashLine));
            painter.setBrush(colours().selection);
            painter.drawRoundedRect(gap, spacing::tight, spacing::tight);
            painter.drawText(gap.translated(spacing::normal, 0), Qt::AlignVCenter | Qt::TextDontClip,
                             tr("Type here"));
        }
        const QRectF area = valueRect(line);
        if (area.isEmpty())
            continue;
        const bool current = notes_[line].current;
        painter.setPen(Qt::NoPen);
        painter.setBrush(current ? colours().accent : colours().window);
        painter.drawRoundedRect(area, spacing::tight, spacing::tight);
        painter.setPen(current                        ? colours().onAccent
                       : notes_[line].columns.empty() ? colours().mutedText
                                                      : colours().text);
        painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, fittedValue(line));
    }
}

void RuleEditor::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> line = valueAt(event->position());
    if (line && event->button() == Qt::LeftButton && !notes_[*line].columns.empty())
        emit valueClicked(*line);
    else
        CodeEdit::mousePressEvent(event);
}

void RuleEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!valueAt(event->position()))
        CodeEdit::mouseDoubleClickEvent(event);
}

void RuleEditor::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<int> line = valueAt(event->position());
    viewport()->setCursor(line && !notes_[*line].columns.empty() ? Qt::PointingHandCursor : Qt::IBeamCursor);
    CodeEdit::mouseMoveEvent(event);
}

} // namespace motionlab
