#pragma once

#include "core/text/problem.h"

#include <QString>

#include <functional>
#include <vector>

class QTextDocument;

namespace motionlab {

// CommonMark with tables and struck-out words. HTML stays text. It departs from
// CommonMark where an author surely meant something else: in maths, and in Japanese.
void readMarkdown(const QString& markdown, QTextDocument& document);

// What readMarkdown() cannot show as other readers do, by line.
std::vector<Problem> checkMarkdown(const QString& markdown,
                                   const std::function<bool(const QString& name)>& hasPicture);

} // namespace motionlab
