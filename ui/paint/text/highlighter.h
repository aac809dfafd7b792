#pragma once

#include "core/lesson/lesson.h"
#include "core/rule/vocabulary.h"
#include "core/syntax/dialect.h"

#include <QSyntaxHighlighter>

namespace motionlab {

// The core counts Unicode characters, and Qt counts UTF-16 units.
int positionOfCharacter(const QString& line, int character);

// A line's words and signs, with their starts and lengths in Qt's units.
std::vector<rule::HighlightSpan> spansOf(const QString& line, bool& inComment,
                                         Dialect dialect = Dialect::Rule);
std::vector<rule::HighlightSpan> spansOf(const QTextBlock& block);

// That of its highlighter.
Dialect dialectOf(const QTextDocument& document);

// The name's colour in the lesson, or plain text's.
QColor colourOfName(const Lesson& lesson, std::string_view name);

class Highlighter : public QSyntaxHighlighter {
public:
    // A sketch has no lesson.
    Highlighter(QTextDocument* document, SharedLesson lesson, Dialect dialect = Dialect::Rule);

protected:
    void highlightBlock(const QString& text) override;

private:
    SharedLesson lesson_;
};

} // namespace motionlab
