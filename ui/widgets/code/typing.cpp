#include "ui/widgets/code/typing.h"

#include "ui/paint/text/highlighter.h"
#include "ui/paint/text/text_changes.h"
#include "ui/widgets/code/code_edit.h"

#include <QFocusEvent>
#include <QTextBlock>

namespace motionlab {
namespace {

std::vector<rule::HighlightSpan> tokensOf(const QTextBlock& line) {
    std::vector<rule::HighlightSpan> tokens = spansOf(line);
    std::erase_if(tokens,
                  [](const rule::HighlightSpan& span) { return span.kind == rule::Highlight::Comment; });
    return tokens;
}

bool hasOpenBracket(const QTextDocument& document) {
    int open = 0;
    for (QTextBlock line = document.begin(); line.isValid(); line = line.next()) {
        for (const rule::HighlightSpan& token : tokensOf(line)) {
            if (token.text == "(" || token.text == "[" || token.text == "{")
                ++open;
            else if (token.text == ")" || token.text == "]" || token.text == "}")
                --open;
        }
    }
    return open > 0;
}

// As far as can be seen from its end, which a line that is only being changed already has.
bool looksWhole(const QTextBlock& line) {
    const std::vector<rule::HighlightSpan> tokens = tokensOf(line);
    return !tokens.empty() &&
           (tokens.back().text == ";" || tokens.back().text == "}" || tokens.back().text == "{");
}

// As after `if (y > 0)` or `a &&`.
bool goesOnBelow(const QTextBlock& line) {
    const std::vector<rule::HighlightSpan> tokens = tokensOf(line);
    if (tokens.empty() || looksWhole(line))
        return false;
    const rule::HighlightSpan& last = tokens.back();
    if (last.text == ")")
        return std::ranges::any_of(tokens, [](const rule::HighlightSpan& token) {
            return token.text == "if" || token.text == "for" || token.text == "while" ||
                   token.text == "function";
        });
    return last.text == "else" ||
           (last.kind == rule::Highlight::Sign && last.text != "]" && last.text != "++" && last.text != "--");
}

} // namespace

Typing::Typing(CodeEdit& editor, Playback& player) : QObject(&editor), editor_(editor), player_(player) {
    editor.installEventFilter(this);
    connect(&editor, &CodeEdit::edited, this, &Typing::takeEdit);
    connect(&editor, &CodeEdit::cursorPositionChanged, this, &Typing::runIfLineWasLeft);
}

void Typing::takeEdit(const QString& before, const QString& after) {
    const QString inserted = smallestEdit(before, after).inserted;
    const bool hadDraft = player_.hasDraft();
    const bool isPasted = inserted.trimmed().size() > 1;
    if (!editor_.hasFocus() || (isPasted && !hadDraft)) {
        player_.setText(after.toStdString());
        return;
    }
    const QTextCursor cursor = editor_.textCursor();
    if (!hadDraft || !inserted.contains('\n'))
        line_ = cursor.blockNumber();
    player_.type(after.toStdString());
    runIfLineWasLeft();
    if (!player_.hasDraft() || hasOpenBracket(*editor_.document()))
        return;

    const QTextBlock line = cursor.block();
    const bool isEnded = looksWhole(line) && !inserted.trimmed().isEmpty() &&
                         line.text().mid(cursor.positionInBlock()).trimmed().isEmpty();
    const bool isEmptied = inserted.isEmpty() && tokensOf(line).empty();
    const bool works = player_.draftWorks();
    if (isEnded && works)
        player_.runDraft();
    else if (isEnded || (works && (looksWhole(line) || isEmptied)))
        player_.runDraftSoon();
}

void Typing::runIfLineWasLeft() {
    // The cursor moves before an edit is reported.
    if (player_.hasDraft() && editor_.hasFocus() && editor_.textCursor().blockNumber() != line_ &&
        editor_.code().toStdString() == player_.text() && !hasOpenBracket(*editor_.document()) &&
        !goesOnBelow(editor_.document()->findBlockByNumber(line_)))
        player_.runDraft();
}

bool Typing::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FocusOut)
        return false;
    // Choosing from the list of names, or looking something up in another window, is still typing.
    const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
    if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
        player_.finishTyping();
    return false;
}

} // namespace motionlab
