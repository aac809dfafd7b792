#pragma once

#include "core/sim/exercise/judge.h"

#include <QString>

// A judgement in the user's language.
namespace motionlab {

// "pass", "fail", "error" or "untried", as tables for scripts have it.
QString outcomeCode(Outcome outcome);
QString outcomeWord(Outcome outcome);

// Why it did not pass, as Markdown. What comes from the answer itself is escaped.
QString reasonMarkdown(const Judgement& judgement, const Lesson& lesson);
// The same as one line of plain text.
QString reasonLine(const Judgement& judgement, const Lesson& lesson);

// The values that a case starts from, as Markdown.
QString caseMarkdown(const rule::Setup& setup);

} // namespace motionlab
