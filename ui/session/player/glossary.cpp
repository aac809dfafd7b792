#include "ui/session/player/glossary.h"

#include "core/lesson/lesson_text.h"
#include "ui/session/text/language.h"

#include <QResource>

#include <algorithm>
#include <map>

namespace motionlab {
namespace {

std::vector<Term> readGlossary(const QString& code) {
    const Result<LessonText> text =
        parseLessonText(QResource(":/glossary/" + code + ".md").uncompressedData().toStdString());
    if (!text)
        qFatal("%s", qUtf8Printable(describe(text.problem())));
    std::map<int, Term> byLine;
    for (const auto& [id, passage] : text->passages)
        byLine[passage.line] = {id, toQString(passage.title).split(", "),
                                toQString(passage.markdown).trimmed()};
    std::vector<Term> terms;
    terms.reserve(byLine.size());
    for (auto& [line, term] : byLine)
        terms.push_back(std::move(term));
    return terms;
}

// Whether a word goes on across this place: "ray" is not in "array", nor リスト in クリスト.
bool joins(const QString& text, qsizetype place) {
    const auto both = [&](auto is) {
        return place > 0 && place < text.size() && is(text[place - 1]) && is(text[place]);
    };
    return both([](QChar c) { return c.script() == QChar::Script_Latin; }) ||
           both([](QChar c) { return c.script() == QChar::Script_Katakana || c == u'ー'; });
}

} // namespace

const std::vector<Term>& glossary() {
    static std::map<Language, std::vector<Term>> read;
    const auto [found, isNew] = read.try_emplace(language());
    if (isNew)
        found->second = readGlossary(languageCode(language()));
    return found->second;
}

std::vector<TermUse> termsIn(const QString& text) {
    std::vector<TermUse> found;
    for (const Term& term : glossary()) {
        for (const QString& name : term.names) {
            for (qsizetype start = -1; (start = text.indexOf(name, start + 1, Qt::CaseInsensitive)) >= 0;) {
                qsizetype end = start + name.size();
                end += end < text.size() && text[end] == u's' ? 1 : 0;
                if (!joins(text, start) && !joins(text, end))
                    found.push_back({&term, static_cast<int>(start), static_cast<int>(end - start)});
            }
        }
    }
    std::ranges::sort(found, {}, [](const TermUse& use) { return std::pair(use.start, -use.length); });
    std::vector<TermUse> uses;
    for (const TermUse& use : found) {
        if (uses.empty() || use.start >= uses.back().start + uses.back().length)
            uses.push_back(use);
    }
    return uses;
}

} // namespace motionlab
