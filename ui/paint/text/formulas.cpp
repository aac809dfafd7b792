#include "ui/paint/text/formulas.h"

#include "ui/paint/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>

#include <vector>

namespace motionlab {
namespace {

// Each one's start and end in the block.
std::vector<std::pair<int, int>> formulasIn(const QTextBlock& block) {
    // With code as one long name, the same pattern finds `y` = 199.
    QString text = block.text();
    for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
        const QTextFragment fragment = piece.fragment();
        if (isCode(fragment.charFormat()))
            text.replace(fragment.position() - block.position(), fragment.length(),
                         QString(fragment.length(), u'_'));
    }
    static const QString operand = R"([\w.°²³√½%|()′−α-ω-]++)";
    static const QRegularExpression formula(
        QString(R"(%1(?:(?: ?[=+×÷/<>≤≥≦≧≈≠·*] ?| [−-] |, (?=[\w.−-]+\)))%1)*)").arg(operand));
    std::vector<std::pair<int, int>> found;
    for (const QRegularExpressionMatch& match : formula.globalMatch(text))
        found.emplace_back(match.capturedStart(), match.capturedEnd());
    return found;
}

} // namespace

bool isCode(const QTextCharFormat& format) {
    return format.fontFamilies().toStringList().value(0) == codeFont().families().constFirst();
}

void keepFormulasWhole(QTextDocument& document) {
    // Each break lays its paragraph out again.
    constexpr int longestParagraph = 2000;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.length() > longestParagraph)
            continue;
        int added = 0;
        for (const auto& [first, end] : formulasIn(block)) {
            document.documentLayout()->blockBoundingRect(block);
            int start = first + added;
            const QTextLine line = block.layout()->lineForTextPosition(start);
            while (start > 0 && block.text()[start - 1].category() == QChar::Punctuation_Open)
                --start;
            if (!line.isValid() || start <= line.textStart() ||
                end + added <= line.textStart() + line.textLength())
                continue;
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + start);
            cursor.insertText(QString(QChar::LineSeparator));
            ++added;
        }
    }
}

} // namespace motionlab
