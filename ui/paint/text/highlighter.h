#pragma once

#include "core/lesson/lesson.h"
#include "core/rule/vocabulary.h"

#include <QSyntaxHighlighter>

namespace motionlab {

// The core counts Unicode characters, and Qt counts UTF-16 units.
int positionOfCharacter(const QString& line, int character);

// A line's words and signs, with their starts and lengths in Qt's units.
std::vector<rule::HighlightSpan> spansOf(const QString& line, bool& inComment);
std::vector<rule::HighlightSpan> spansOf(const QTextBlock& block);

// The name's colour in the lesson, or plain text's.
QColor colourOfName(const Lesson& lesson, std::string_view name);

class Highlighter : public QSyntaxHighlighter {
public:
    Highlighter(QTextDocument* document, SharedLesson lesson);

protected:
    void highlightBlock(const QString& text) override;

private:
    SharedLesson lesson_;
};

} // namespace motionlab
