#include "ui/paint/text/highlighter.h"

#include "ui/paint/theme/theme.h"

namespace motionlab {
namespace {

constexpr int endsInComment = 1;

} // namespace

int positionOfCharacter(const QString& line, int character) {
    int position = 0;
    for (; character > 0 && position < line.size(); --character)
        position += line[position].isHighSurrogate() ? 2 : 1;
    return position;
}

std::vector<rule::HighlightSpan> spansOf(const QString& line, bool& inComment) {
    const std::string utf8 = line.toStdString();
    std::vector<rule::HighlightSpan> spans = rule::highlightLine(utf8, inComment);
    if (std::any_of(line.begin(), line.end(), [](QChar unit) { return unit.isSurrogate(); })) {
        for (rule::HighlightSpan& span : spans) {
            const int end = positionOfCharacter(line, span.start + span.length);
            span.start = positionOfCharacter(line, span.start);
            span.length = end - span.start;
        }
    }
    return spans;
}

std::vector<rule::HighlightSpan> spansOf(const QTextBlock& block) {
    bool inComment = block.previous().userState() == endsInComment;
    return spansOf(block.text(), inComment);
}

QColor colourOfName(const Lesson& lesson, std::string_view name) {
    const Quantity* quantity = lesson.quantity(name);
    const bool readable = quantity && quantity->tint != Tint::Faint && quantity->tint != Tint::Paper;
    return readable ? colours().tint(quantity->tint) : colours().text;
}

Highlighter::Highlighter(QTextDocument* document, SharedLesson lesson)
    : QSyntaxHighlighter(document), lesson_(std::move(lesson)) {}

// Colour is kept for the lesson's quantities, so the language's own words differ by weight and slant.
void Highlighter::highlightBlock(const QString& text) {
    bool inComment = previousBlockState() == endsInComment;
    for (const rule::HighlightSpan& span : spansOf(text, inComment)) {
        QTextCharFormat look;
        look.setForeground(colours().text);
        switch (span.kind) {
        case rule::Highlight::Keyword:
            look.setForeground(colours().mutedText);
            look.setFontWeight(QFont::Bold);
            break;
        case rule::Highlight::Given:
        case rule::Highlight::BuiltIn:
            look.setForeground(colourOfName(*lesson_, span.text));
            look.setFontItalic(true);
            break;
        case rule::Highlight::Name:
            look.setForeground(colourOfName(*lesson_, span.text));
            if (lesson_->quantity(span.text))
                look.setFontWeight(QFont::Bold);
            break;
        case rule::Highlight::Comment:
            look.setForeground(colours().mutedText);
            look.setFontItalic(true);
            break;
        case rule::Highlight::Invalid: look.setBackground(withAlpha(colours().bad, 0.25)); break;
        case rule::Highlight::Number:
        case rule::Highlight::Sign: break;
        }
        setFormat(span.start, span.length, look);
    }
    setCurrentBlockState(inComment ? endsInComment : 0);
}

} // namespace motionlab
