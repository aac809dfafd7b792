#include "ui/widgets/code/name_completer.h"

#include "core/text/strings.h"
#include "ui/paint/text/highlighter.h"
#include "ui/session/sketches/reference.h"
#include "ui/session/text/language.h"
#include "ui/widgets/code/code_edit.h"
#include "ui/widgets/code/word_help.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>

namespace motionlab {
namespace {

// After `let`, the name is a new one, and must not be completed to an old one.
bool isBeingDeclared(const QTextBlock& block, const rule::HighlightSpan& word) {
    std::string before;
    for (const rule::HighlightSpan& span : spansOf(block)) {
        if (span.start < word.start)
            before = span.text;
    }
    return hasWord(
        "let const var float int boolean function void class double long char color String PVector", before);
}

} // namespace

NameCompleter::NameCompleter(CodeEdit& editor, std::function<QStringList()> otherTexts)
    : QCompleter(&editor), editor_(editor), otherTexts_(std::move(otherTexts)),
      names_(new QStringListModel(this)) {
    setModel(names_);
    setWidget(&editor_);
    setCaseSensitivity(Qt::CaseInsensitive);
    connect(this, qOverload<const QString&>(&QCompleter::activated), this, &NameCompleter::take);
    connect(&editor_, &CodeEdit::typed, this, [this] { offer(true); });
}

// From the text rather than the program, which lacks local names and may be out of date.
QStringList NameCompleter::namesElsewhere(int position, bool afterDot) const {
    const Dialect dialect = dialectOf(*editor_.document());
    QStringList names;
    for (QTextBlock block = editor_.document()->begin(); block.isValid(); block = block.next()) {
        for (const rule::HighlightSpan& span : spansOf(block)) {
            if (span.kind == rule::Highlight::Name && block.position() + span.start != position)
                names << toQString(span.text);
        }
    }
    for (const QString& text : otherTexts_ ? otherTexts_() : QStringList()) {
        bool inComment = false;
        for (const rule::HighlightSpan& span : spansOf(text, inComment, dialect)) {
            if (span.kind == rule::Highlight::Name)
                names << toQString(span.text);
        }
    }
    if (dialect != Dialect::Rule)
        names += libraryNames(dialect, afterDot);
    for (const rule::Word& word : dialect == Dialect::Rule ? rule::vocabulary() : std::vector<rule::Word>())
        names << toQString(word.name);
    names.removeDuplicates();
    return names;
}

void NameCompleter::offer(bool unasked) {
    const QTextCursor cursor = editor_.textCursor();
    const std::optional<rule::HighlightSpan> word = wordAt(cursor);
    const QString typed = word ? toQString(word->text) : QString();
    bool wanted = editor_.hasFocus() && !editor_.isComposing();
    if (unasked) {
        wanted = wanted && word && typed.size() >= 2 &&
                 word->start + word->length == cursor.positionInBlock() &&
                 !isBeingDeclared(cursor.block(), *word);
    }
    if (wanted) {
        const QStringList names =
            namesElsewhere(word ? cursor.block().position() + word->start : -1,
                           followsDot(cursor.block(), word ? word->start : cursor.positionInBlock()));
        names_->setStringList(names);
        setCompletionPrefix(typed);
        wanted = completionCount() > 0 && !(unasked && names.contains(typed));
    }
    if (!wanted) {
        popup()->hide();
        return;
    }
    popup()->setFont(editor_.document()->defaultFont());
    QRect place = editor_.cursorRect().translated(editor_.viewport()->pos());
    place.setWidth(popup()->sizeHintForColumn(0) + 3 * popup()->verticalScrollBar()->sizeHint().width());
    complete(place);
    popup()->setCurrentIndex(completionModel()->index(0, 0));
}

void NameCompleter::take(const QString& name) {
    QTextCursor cursor = editor_.textCursor();
    if (const std::optional<rule::HighlightSpan> word = wordAt(cursor)) {
        cursor.setPosition(cursor.block().position() + word->start);
        cursor.setPosition(cursor.position() + word->length, QTextCursor::KeepAnchor);
    }
    cursor.insertText(name);
    editor_.setTextCursor(cursor);
}

// QCompleter gives each key to the editor first, which would take Enter as a new line.
bool NameCompleter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && watched == popup()) {
        switch (static_cast<QKeyEvent*>(event)->key()) {
        case Qt::Key_Return:
        case Qt::Key_Enter:
        case Qt::Key_Tab:
            popup()->hide();
            if (popup()->currentIndex().isValid())
                take(popup()->currentIndex().data().toString());
            return true;
        case Qt::Key_Escape: popup()->hide(); return true;
        case Qt::Key_Left:
        case Qt::Key_Right:
        case Qt::Key_Home:
        case Qt::Key_End:
            popup()->hide();
            QCoreApplication::sendEvent(&editor_, event);
            return true;
        default: break;
        }
    }
    return QCompleter::eventFilter(watched, event);
}

} // namespace motionlab
