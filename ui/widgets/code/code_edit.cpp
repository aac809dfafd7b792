#include "ui/widgets/code/code_edit.h"

#include "ui/paint/text/highlighter.h"
#include "ui/paint/text/text_changes.h"
#include "ui/paint/theme/theme.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace motionlab {
namespace {

constexpr int indentWidth = 2;
// A wrapped line carries on this far in, so that it is not taken for a new one.
constexpr int hangingIndent = 48;

// toPlainText() would turn a no-break space into a plain one, and hide it from the rule's checks.
QString codeOf(const QTextDocument& document) {
    return document.toRawText().replace(QChar::ParagraphSeparator, '\n');
}

QTextDocument* makeDocument(QObject* parent, const QString& text) {
    auto* document = new QTextDocument(parent);
    document->setDocumentMargin(spacing::tight);
    QTextBlockFormat format;
    format.setLeftMargin(hangingIndent);
    format.setTextIndent(-hangingIndent);
    format.setTopMargin(CodeEdit::lineGap);
    QTextCursor cursor(document);
    cursor.setBlockFormat(format);
    cursor.insertText(text);
    document->clearUndoRedoStacks();
    return document;
}

bool differInNumbersOnly(QString one, QString other) {
    static const QRegularExpression number(R"(#[[:xdigit:]]{6}|-?\b\d+(\.\d+)?(e[-+]?\d+)?)");
    return one.remove(number) == other.remove(number);
}

int indentOf(const QString& line) {
    int indent = 0;
    while (indent < line.size() && line[indent].isSpace())
        ++indent;
    return indent;
}

// The last word or sign before the position, leaving out comments.
std::string lastTokenBefore(const QTextCursor& cursor) {
    std::string last;
    for (const rule::HighlightSpan& span : spansOf(cursor.block())) {
        if (span.start < cursor.positionInBlock() && span.kind != rule::Highlight::Comment)
            last = span.text;
    }
    return last;
}

} // namespace

CodeEdit::CodeEdit(QWidget* parent) : QTextEdit(parent) {
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setInputMethodHints(Qt::ImhMultiLine | Qt::ImhPreferLatin | Qt::ImhNoAutoUppercase);
    connect(this, &QTextEdit::textChanged, this, &CodeEdit::report);
    onThemeChange(this, [this] {
        if (highlighter_)
            highlighter_->rehighlight();
    });
}

QString CodeEdit::code() const {
    return codeOf(*document());
}

void CodeEdit::open(const std::string& key, const SharedLesson& lesson, const QString& first,
                    Dialect dialect) {
    const QScopedValueRollback silence(quiet_, true);
    waiting_.reset();
    setAdjusting(false);
    if (composing_) {
        QGuiApplication::inputMethod()->reset();
        QInputMethodEvent cancel;
        inputMethodEvent(&cancel);
    }
    for (auto& entry : pages_) {
        if (entry.second.document == document())
            entry.second.cursor = textCursor();
    }
    Page& page = pages_[key];
    if (!page.document) {
        page.document = makeDocument(this, first);
        page.cursor = QTextCursor(page.document);
    }
    delete highlighter_;
    highlighter_ = new Highlighter(page.document, lesson, dialect);
    page.document->setDefaultFont(document()->defaultFont());
    setDocument(page.document);
    setTextCursor(page.cursor);
    reported_ = code();
    highlighter_->rehighlight();
    emit undoAvailable(document()->isUndoAvailable());
    emit redoAvailable(document()->isRedoAvailable());
}

void CodeEdit::forgetAll() {
    for (const auto& entry : std::exchange(pages_, {}))
        entry.second.document->deleteLater();
}

CodeEdit::Replacement CodeEdit::replacementFor(const QString& text) const {
    const TextEdit edit = smallestEdit(code(), text);
    QTextCursor stretch(document());
    stretch.setPosition(edit.start);
    stretch.setPosition(edit.start + edit.removed, QTextCursor::KeepAnchor);
    return {stretch, edit.inserted};
}

void CodeEdit::replace(Replacement change, bool joinsLast) {
    // Qt merges insertions that touch into one step, unless the document counts as saved between them.
    document()->setModified(false);
    joinsLast ? change.stretch.joinPreviousEditBlock() : change.stretch.beginEditBlock();
    change.stretch.insertText(change.text);
    change.stretch.endEditBlock();
    document()->setModified(false);
}

void CodeEdit::takeIn(const QString& text) {
    waiting_.reset();
    if (text == reported_)
        return;
    Replacement change = replacementFor(text);
    if (composing_) {
        waiting_ = std::move(change);
        return;
    }
    const QScopedValueRollback silence(quiet_, true);
    const bool adjusts = differInNumbersOnly(reported_, text);
    replace(std::move(change), adjusts && adjusting_);
    setAdjusting(adjusts);
    reported_ = code();
}

void CodeEdit::setAdjusting(bool adjusting) {
    if (std::exchange(adjusting_, adjusting) != adjusting)
        adjusting ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
}

// A press anywhere in the program begins another gesture.
bool CodeEdit::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress ||
        (type == QEvent::ShortcutOverride && !static_cast<QKeyEvent*>(event)->isAutoRepeat()))
        setAdjusting(false);
    return QTextEdit::eventFilter(watched, event);
}

void CodeEdit::replaceCode(const QString& text) {
    QGuiApplication::inputMethod()->commit();
    replace(replacementFor(text));
}

void CodeEdit::report() {
    if (quiet_ || composing_ || code() == reported_)
        return;
    setAdjusting(false);
    const QString after = code();
    emit edited(std::exchange(reported_, after), after);
}

void CodeEdit::inputMethodEvent(QInputMethodEvent* event) {
    {
        const QScopedValueRollback silence(quiet_, true);
        composing_ = !event->preeditString().isEmpty();
        QTextEdit::inputMethodEvent(event);
        if (std::optional<Replacement> change =
                composing_ ? std::nullopt : std::exchange(waiting_, std::nullopt)) {
            replace(std::move(*change));
            reported_.clear();
        }
    }
    report();
    emit typed();
}

void CodeEdit::insertFromMimeData(const QMimeData* source) {
    // A tab would be eight spaces wide in a narrow panel.
    insertPlainText(
        source->text().replace('\t', QString(indentWidth, ' ')).replace(QChar::LineSeparator, '\n'));
    ensureCursorVisible();
}

// A press on selected text starts a new selection. Dragging the text would run a nested event loop.
void CodeEdit::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier) &&
        textCursor().hasSelection())
        setTextCursor(cursorForPosition(event->position().toPoint()));
    QTextEdit::mousePressEvent(event);
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        breakLine();
    } else if (key == Qt::Key_Escape) {
        // Hands Space and the other keys back to the timeline.
        clearFocus();
    } else if (key != Qt::Key_Backspace || event->modifiers() != Qt::NoModifier || !unindent()) {
        QTextEdit::keyPressEvent(event);
        if (event->text() == "}")
            alignClosingBrace();
    }
    if (!event->text().isEmpty())
        emit typed();
}

void CodeEdit::breakLine() {
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString line = cursor.block().text();
    const QString indent = line.left(std::min(indentOf(line), cursor.positionInBlock()));
    const QString rest = line.mid(cursor.positionInBlock());
    const bool opens = lastTokenBefore(cursor) == "{";
    cursor.setPosition(cursor.position() + indentOf(rest), QTextCursor::KeepAnchor);
    cursor.insertText('\n' + indent + QString(opens ? indentWidth : 0, ' '));
    const int position = cursor.position();
    if (opens && rest.trimmed().startsWith('}'))
        cursor.insertText('\n' + indent);
    cursor.endEditBlock();
    cursor.setPosition(position);
    setTextCursor(cursor);
}

void CodeEdit::alignClosingBrace() {
    QTextCursor cursor = textCursor();
    const QString line = cursor.block().text();
    if (line.trimmed() != "}")
        return;
    int depth = 1;
    for (QTextBlock block = cursor.block().previous(); block.isValid(); block = block.previous()) {
        const std::vector<rule::HighlightSpan> spans = spansOf(block);
        for (auto span = spans.rbegin(); span != spans.rend() && depth > 0; ++span)
            depth += span->text == "}" ? 1 : span->text == "{" ? -1 : 0;
        if (depth > 0)
            continue;
        cursor.joinPreviousEditBlock();
        cursor.movePosition(QTextCursor::StartOfBlock);
        cursor.setPosition(cursor.position() + indentOf(line), QTextCursor::KeepAnchor);
        cursor.insertText(block.text().left(indentOf(block.text())));
        cursor.endEditBlock();
        return;
    }
}

bool CodeEdit::unindent() {
    QTextCursor cursor = textCursor();
    const int column = cursor.positionInBlock();
    if (cursor.hasSelection() || column == 0 || column % indentWidth != 0 ||
        column > indentOf(cursor.block().text()))
        return false;
    cursor.setPosition(cursor.position() - indentWidth, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    return true;
}

} // namespace motionlab
