#pragma once

#include "core/rule/vocabulary.h"
#include "ui/session/player/player.h"

#include <QTextCursor>

namespace motionlab {

// The name or word that the cursor is in or touches. Not one in a comment, nor in a rule a field after a dot.
std::optional<rule::HighlightSpan> wordAt(const QTextCursor& cursor);
bool followsDot(const QTextBlock& line, int column);

// As plain text: how a word of the language is used, or what a variable is now. Empty if neither.
QString helpFor(const std::string& word, const Player& player);

} // namespace motionlab
