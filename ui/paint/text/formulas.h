#pragma once

class QTextCharFormat;
class QTextDocument;

namespace motionlab {

// In a document made from lessonHtml().
bool isCode(const QTextCharFormat& format);

// Starts a new line before each piece of code, sum or pair of coordinates that would be broken at the
// document's present width. One that is longer than a whole line still wraps.
void keepFormulasWhole(QTextDocument& document);

} // namespace motionlab
