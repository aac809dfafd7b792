#include "core/rule/limits.h"
#include "core/rule/vocabulary.h"
#include "tests/rule/rule_support.h"

#include <QFile>
#include <QLocale>
#include <QRegularExpression>

namespace motionlab::rule {

class ReferenceTest : public QObject {
    Q_OBJECT

    static QString page(const QString& name) {
        QFile file(test::sourcePath("docs/" + name));
        return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll())
                                                                : QString();
    }

    // One letter a span, in the order of Highlight.
    static QString kinds(std::string_view line, bool& inComment) {
        QString letters;
        for (const HighlightSpan& span : highlightLine(line, inComment))
            letters += "kgbn1sc!"[static_cast<int>(span.kind)];
        return letters;
    }

private slots:
    void examplesGiveWhatTheySay() {
        const QRegularExpression example("```js\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        const QRegularExpression claim("^// (?:after (\\d+) frames: )?(\\S+) is (.+)$",
                                       QRegularExpression::MultilineOption);
        auto examples = example.globalMatch(page("rule-language.md"));
        QVERIFY(examples.hasNext());
        while (examples.hasNext()) {
            const QString source = examples.next().captured(1);
            auto claims = claim.globalMatch(source);
            QVERIFY2(claims.hasNext(), qPrintable(source));
            while (claims.hasNext()) {
                const QRegularExpressionMatch match = claims.next();
                QCOMPARE(shown(afterFrames(source.toStdString(), match.captured(1).toInt()),
                               match.captured(2).toStdString()),
                         match.captured(3));
            }
        }
    }

    void everyWordIsDocumented() {
        const QString text = page("rule-language.md") + page("physics.md");
        for (const Word& word : vocabulary()) {
            const QString name = QString::fromStdString(std::string(word.name));
            const QString pattern = word.kind == WordKind::BuiltIn ? "`%1\\("
                                    : word.kind == WordKind::Given ? "`%1`"
                                                                   : "`[^`\n]*\\b%1\\b";
            QVERIFY2(text.contains(QRegularExpression(pattern.arg(name))), qPrintable(name));
        }
    }

    void statesTheLimits() {
        const QString text = page("limits.md");
        for (const qlonglong limit : std::initializer_list<qlonglong>{
                 limits::sourceBytes, limits::nesting, limits::expressionLength, limits::callDepth,
                 limits::topLevelNames, limits::recordFields, limits::listLength, limits::recordNumbers,
                 limits::work, limits::traceSteps, limits::scriptWork})
            QVERIFY2(text.contains("| " + QLocale(QLocale::English).toString(limit) + ' '),
                     QByteArray::number(limit).constData());
    }

    void highlightsABrokenLine() {
        bool inComment = false;
        QCOMPARE(kinds("let x = sin(width) + p.length # 1 /* open", inComment), "knsbsgssnsn!1c");
        QVERIFY(inComment);
        QCOMPARE(kinds("still */ x // end", inComment), "cnc");
        QVERIFY(!inComment);
        const HighlightSpan number = highlightLine("速さ＝１２", inComment).back();
        QVERIFY(number.start == 3 && number.length == 2 && number.text == "12");
    }
};

MOTIONLAB_TEST(ReferenceTest)

} // namespace motionlab::rule

#include "reference_test.moc"
