#include "ui/paint/text/markdown_reader.h"

#include <QRegularExpression>
#include <QTextCursor>
#include <QTextDocument>

#include <map>

namespace motionlab {
namespace {

// Marks that are put into the source and taken out of the document. They are Unicode's noncharacters,
// which no text holds and which the parser takes for letters.
constexpr QChar glueMark(0xFDE0);
constexpr QChar hardBreakMark(0xFDE1);
constexpr QChar softBreakMark(0xFDE2);
// These stand for signs that are not meant as Markdown.
constexpr QStringView plainSigns = u"*_~";
constexpr QStringView plainSignMarks = u"\uFDE3\uFDE4\uFDE5";

constexpr const char* japaneseLetter = R"([\x{3000}-\x{9FFF}\x{FF00}-\x{FFEF}])";
constexpr const char* codePattern =
    R"(^[ \t>]*(?<fence>`{3,}+(?=[^`\n]*$)|~{3,}+)(?s:.*?)(?:^[ \t>]*\k<fence>.*|\z))"
    R"(|(?<!`)(?<ticks>`++)(?:[^\n]|\n(?!\n))+?(?<!`)\k<ticks>(?!`))";

// A short formula or a pair of coordinates is hard to read across two lines.
QString keptWhole(QString formula) {
    constexpr qsizetype longest = 24;
    return formula.size() <= longest && !formula.contains(u'\n') && !formula.startsWith("``")
               ? formula.replace(u' ', QChar::Nbsp)
               : formula;
}

QString asPlainSigns(const QString& signs) {
    return {signs.size(), plainSignMarks[plainSigns.indexOf(signs.front())]};
}

// Qt would drop the emphasis at an entity such as &times;.
QString spelledOut(const QString& entity) {
    QTextDocument letter;
    letter.setHtml(entity);
    const QString text = letter.toRawText();
    return text.size() == 1 && text.front() < u'\x7F' && !text.front().isLetterOrNumber() ? u'\\' + text
                                                                                          : text;
}

// In CommonMark the stars of 2*x*y are emphasis, and those of は**「速度」**です are not. `open` has a bit
// for italics and one for bold, as the number of their stars does.
QString starsAsMeant(const QString& stars, QChar before, QChar after, qsizetype& open) {
    const qsizetype count = stars.size();
    if ((open & count) == count && !before.isSpace()) {
        open &= ~count;
        return glueMark + stars;
    }
    if (after.isSpace() || count > 3)
        return stars;
    const bool followsOperand = before.isDigit() || before.isLower() || before.isUpper() || before == u')' ||
                                before == u']' || before.category() == QChar::Number_Other;
    const bool isQuoted =
        before.category() == QChar::Punctuation_Open && after.category() == QChar::Punctuation_Close;
    if (isQuoted || (followsOperand && (count == 1 || after.isDigit())))
        return asPlainSigns(stars);
    open |= count;
    return stars + glueMark;
}

QString withMarks(const QString& markdown) {
    static const QRegularExpression pieces(
        QString(R"((?<pastTable>(?<=\|\n)(?=#|>|[-*] |\d+\. )))"
                R"(|(?<tableHead>^(?=[^|\n]*+\|.*+\n%3))|(?<dashes>^%3))"
                R"(|(?<formula>%1|\([-−]?[\d.]+(?:, [-−]?[\d.]+)++\)))"
                R"(|(?<stars>\*++))"
                // A range such as 1~3, and a blank to fill in.
                R"(|(?<plain>(?<!~)~(?!~)|(?<=[^\sA-Za-z_])_{3,}+(?![A-Za-z])))"
                R"(|(?<hard>(?:(?<![\s|=-]) {2,}+|\\)(?=\n[ \t>]*+\S)))"
                R"(|(?<soft>(?<=%2|%2\*|%2\*\*)(?=\n)))"
                R"(|(?<entity>&#?\w{1,31};)|(?<picture>!\[(?=\]\()))"
                R"(|(?<blank>\n\s*\n)|\\.)")
            .arg(codePattern, japaneseLetter, R"((?=.*\|)(?=.*-)[-:| ]++$)"),
        QRegularExpression::MultilineOption);
    QString marked;
    qsizetype done = 0;
    qsizetype open = 0;
    bool inTable = false;
    for (const QRegularExpressionMatch& match : pieces.globalMatch(markdown)) {
        const auto is = [&](QStringView name) { return match.capturedStart(name) >= 0; };
        QString piece = match.captured();
        marked += markdown.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (is(u"formula"))
            marked += keptWhole(piece);
        else if (is(u"stars"))
            marked +=
                starsAsMeant(piece, match.capturedStart() > 0 ? markdown[match.capturedStart() - 1] : u' ',
                             done < markdown.size() ? markdown[done] : u' ', open);
        else if (is(u"plain"))
            marked += asPlainSigns(piece);
        else if (is(u"hard")) // Qt would start a paragraph there, or another item of a list.
            marked += QString(u' ') + hardBreakMark;
        else if (is(u"soft"))
            marked += softBreakMark;
        else if (is(u"picture")) // Qt drops one that has no words.
            marked += piece + glueMark;
        else if (is(u"entity"))
            marked += spelledOut(piece);
        // Unlike other readers, Qt's wants blank lines round a table, and three dashes in a column.
        else if (is(inTable ? u"pastTable" : u"tableHead"))
            marked += u'\n';
        else
            marked += is(u"dashes") && !inTable ? piece.replace(u'-', "---") : piece;
        inTable = is(u"dashes") || (inTable && !is(u"blank") && !is(u"pastTable"));
        open = is(u"blank") ? 0 : open;
    }
    return marked + markdown.mid(done);
}

void replaceAll(QTextDocument& document, const QString& pattern, const QString& with) {
    thread_local std::map<QString, QRegularExpression> compiled;
    const QRegularExpression& expression = compiled.try_emplace(pattern, pattern).first->second;
    QTextCursor cursor(&document);
    qsizetype growth = 0;
    for (const QRegularExpressionMatch& match : expression.globalMatch(document.toRawText())) {
        cursor.setPosition(static_cast<int>(match.capturedStart() + growth));
        cursor.setPosition(static_cast<int>(match.capturedEnd() + growth), QTextCursor::KeepAnchor);
        cursor.insertText(with);
        growth += with.size() - match.capturedLength();
    }
}

} // namespace

void readMarkdown(const QString& markdown, QTextDocument& document) {
    // Qt has no names for md4c's flags. Its GitHub dialect would also underline _italics_.
    constexpr int tables = 0x100;
    constexpr int strikeOut = 0x200;
    document.setMarkdown(withMarks(markdown), QTextDocument::MarkdownFeatures::fromInt(
                                                  QTextDocument::MarkdownNoHTML | tables | strikeOut));

    replaceAll(document, glueMark, {});
    // Markdown makes a space of a line break, and Japanese has no spaces.
    replaceAll(document, QString("%1(?: (?=%2))?").arg(softBreakMark, japaneseLetter), {});
    replaceAll(document, QString(" %1 ").arg(hardBreakMark), QChar(QChar::LineSeparator));
    replaceAll(document, hardBreakMark, {});
    for (qsizetype index = 0; index < plainSigns.size(); ++index)
        replaceAll(document, plainSignMarks[index], plainSigns[index]);
}

std::vector<Problem> checkMarkdown(const QString& markdown,
                                   const std::function<bool(const QString&)>& hasPicture) {
    static const QRegularExpression code(codePattern, QRegularExpression::MultilineOption);
    static const QRegularExpression unshown(R"((?<!\\)!\[[^\[\]]*\]\[|^\[\^[^\]]+\]:)");
    static const QRegularExpression picture(R"((?<!\\)!\[[^\[\]]*\]\(\s*(?|<([^>]*)|([^ )]*)))");
    static const QRegularExpression numbered(R"(^(\d{1,9})[.)] )");
    QString prose = markdown;
    for (const QRegularExpressionMatch& match : code.globalMatch(markdown)) {
        for (qsizetype index = match.capturedStart(); index < match.capturedEnd(); ++index)
            prose[index] = prose[index].isSpace() ? prose[index] : u'`';
    }
    std::vector<Problem> problems;
    int number = 0;
    bool startsBlock = true;
    bool inList = false;
    for (const QString& line : prose.split(u'\n')) {
        ++number;
        if (line.contains(unshown))
            problems.push_back(
                {{TRANSLATABLE("core", "A lesson's text cannot show footnotes, or pictures by reference.")},
                 {number}});
        for (const QRegularExpressionMatch& match : picture.globalMatch(line)) {
            if (!hasPicture(match.captured(1)))
                problems.push_back(
                    {{TRANSLATABLE("core", "“%1” is not a PNG or SVG picture in the lesson's folder."),
                      {match.captured(1).toStdString()}},
                     {number}});
        }
        const QRegularExpressionMatch item = numbered.match(line);
        if (item.hasMatch() && startsBlock && !inList && item.captured(1).toInt() != 1)
            problems.push_back(
                {{TRANSLATABLE(
                      "core",
                      "This list would be numbered from 1. Indent what stands between its items, or write “%1\\.”."),
                  {item.captured(1).toStdString()}},
                 {number}});
        const bool isBlank = line.trimmed().isEmpty();
        const bool isHeading = line.startsWith(u'#');
        if (item.hasMatch() || isHeading || (startsBlock && !isBlank && !line.front().isSpace()))
            inList = item.hasMatch();
        startsBlock = isBlank || isHeading;
    }
    return problems;
}

} // namespace motionlab
