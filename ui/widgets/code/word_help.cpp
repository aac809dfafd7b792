#include "ui/widgets/code/word_help.h"

#include "ui/paint/text/highlighter.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QTextBlock>

namespace motionlab {

std::optional<rule::HighlightSpan> wordAt(const QTextCursor& cursor) {
    using rule::Highlight;
    const int column = cursor.positionInBlock();
    const std::vector<rule::HighlightSpan> spans = spansOf(cursor.block());
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const rule::HighlightSpan& span = spans[index];
        const bool isWord = span.kind == Highlight::Name || span.kind == Highlight::Keyword ||
                            span.kind == Highlight::Given || span.kind == Highlight::BuiltIn;
        const bool isField = dialectOf(*cursor.document()) == Dialect::Rule && index >= 2 &&
                             spans[index - 1].text == "." && spans[index - 2].text != "Math";
        if (isWord && !isField && span.start <= column && column <= span.start + span.length)
            return span;
    }
    return std::nullopt;
}

bool followsDot(const QTextBlock& line, int column) {
    return column > 0 && line.text().mid(column - 1, 1) == ".";
}

QString helpFor(const std::string& word, const Player& player) {
    const rule::Machine& machine = player.machine();
    const rule::Declaration* declaration = machine.program()->find(word);
    if (const std::optional<rule::Value> value = declaration ? machine.get(word) : std::nullopt) {
        const Quantity* quantity = player.lesson().quantity(word);
        const QString name = toQString(declaration->type == rule::Type::List ? word + ".length" : word);
        return QStringLiteral("%1 = %2 %3")
            .arg(name, toQString(rule::displayText(*value, 4)),
                 quantity ? unitText(player.lesson(), *quantity) : QString())
            .trimmed();
    }
    for (const rule::Word& known : rule::vocabulary()) {
        if (known.name == word)
            return toQString(known.usage.empty() ? known.name : known.usage) + '\n' + translated(known.help);
    }
    return {};
}

} // namespace motionlab
