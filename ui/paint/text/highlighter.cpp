#include "ui/paint/text/highlighter.h"

#include "core/syntax/lexer.h"
#include "core/text/strings.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/sketches/reference.h"
#include "ui/session/text/language.h"

namespace motionlab {
namespace {

constexpr int endsInComment = 1;

std::vector<rule::HighlightSpan> sketchSpans(std::string_view line, bool& inComment, Dialect dialect) {
    using enum rule::Highlight;
    const std::string_view declarers =
        dialect == Dialect::Processing ? "void int float double long boolean char byte color" : "let of";
    const std::vector<syntax::Token> tokens = syntax::splitTokens(line, inComment, dialect);
    std::vector<rule::HighlightSpan> spans;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const syntax::Token& token = tokens[i];
        // In the order of TokenKind. A text that runs over several lines would seem invalid in each.
        constexpr std::array kinds{Name, Number, Text, Text, Sign, Comment, Text};
        rule::Highlight kind = kinds[static_cast<std::size_t>(token.kind)];
        const bool isCalled = tokens[i + 1].is("(");
        if (kind == Name && (i == 0 || !tokens[i - 1].is("."))) {
            if (syntax::isReservedWord(token.text, dialect) || (hasWord(declarers, token.text) && !isCalled))
                kind = Keyword;
            else if (libraryNames(dialect, false).contains(toQString(token.text)))
                kind = isCalled ? BuiltIn : Given;
        }
        spans.push_back({kind, token.place.column - 1, token.place.length, token.text});
    }
    return spans;
}

// A sketch has no quantities to keep the colours for.
QTextCharFormat sketchLook(rule::Highlight kind) {
    using enum Tint;
    // In the order of Highlight.
    constexpr std::array tints{Acceleration, Normal, Position, Ink, Velocity, Ink, Muted, Ink, Force};
    QTextCharFormat look;
    look.setForeground(colours().tint(tints[static_cast<std::size_t>(kind)]));
    look.setFontItalic(kind == rule::Highlight::Comment);
    return look;
}

} // namespace

int positionOfCharacter(const QString& line, int character) {
    int position = 0;
    for (; character > 0 && position < line.size(); --character)
        position += line[position].isHighSurrogate() ? 2 : 1;
    return position;
}

std::vector<rule::HighlightSpan> spansOf(const QString& line, bool& inComment, Dialect dialect) {
    const std::string utf8 = line.toStdString();
    std::vector<rule::HighlightSpan> spans = dialect == Dialect::Rule ? rule::highlightLine(utf8, inComment)
                                                                      : sketchSpans(utf8, inComment, dialect);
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
    return spansOf(block.text(), inComment, block.isValid() ? dialectOf(*block.document()) : Dialect::Rule);
}

Dialect dialectOf(const QTextDocument& document) {
    return static_cast<Dialect>(document.property("dialect").toInt());
}

QColor colourOfName(const Lesson& lesson, std::string_view name) {
    const Quantity* quantity = lesson.quantity(name);
    const bool readable = quantity && quantity->tint != Tint::Faint && quantity->tint != Tint::Paper;
    return readable ? colours().tint(quantity->tint) : colours().text;
}

Highlighter::Highlighter(QTextDocument* document, SharedLesson lesson, Dialect dialect)
    : QSyntaxHighlighter(document), lesson_(std::move(lesson)) {
    document->setProperty("dialect", static_cast<int>(dialect));
}

// Colour is kept for the lesson's quantities, so the language's own words differ by weight and slant.
void Highlighter::highlightBlock(const QString& text) {
    bool inComment = previousBlockState() == endsInComment;
    for (const rule::HighlightSpan& span : spansOf(text, inComment, dialectOf(*document()))) {
        if (!lesson_) {
            setFormat(span.start, span.length, sketchLook(span.kind));
            continue;
        }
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
        case rule::Highlight::Sign:
        case rule::Highlight::Text: break;
        }
        setFormat(span.start, span.length, look);
    }
    setCurrentBlockState(inComment ? endsInComment : 0);
}

} // namespace motionlab
