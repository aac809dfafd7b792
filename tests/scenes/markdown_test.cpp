#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/paint/shapes/lesson_check.h"
#include "ui/paint/text/markdown.h"

#include <QLabel>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>
#include <QTextTable>

using namespace motionlab;

class MarkdownTest : public QObject {
    Q_OBJECT

    static SharedLesson lessonSaying(const QString& markdown) {
        return *readLesson("words", "words",
                           {{"lesson.ini", "[lesson]\nchapter = motion\n[step only]\n"},
                            {"rule.js", "let x = 0;\n"},
                            {"en.md", "# Words\nAbout words.\n## only: Only\n" + markdown.toStdString()}});
    }

    static QString spelled(const QTextFragment& piece) {
        const QTextCharFormat format = piece.charFormat();
        const QString marks = QString(format.fontWeight() > QFont::Normal ? "B" : "") +
                              (format.fontItalic() ? "I" : "") + (format.fontStrikeOut() ? "S" : "");
        return marks.isEmpty() ? piece.text() : marks + '{' + piece.text() + '}';
    }

    // A line for each paragraph, item or cell. Bold, which code is too, reads B{so}, and a hard break ↵.
    static QStringList shown(const QString& markdown) {
        QTextDocument document;
        document.setHtml(lessonHtml(markdown.toStdString(), *lessonSaying("x"), textFont(), colours()));
        QStringList lines;
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            QString line;
            if (const QTextTable* table = QTextCursor(block).currentTable()) {
                const QTextTableCell cell = table->cellAt(block.position());
                line = QString("%1,%2:").arg(cell.row()).arg(cell.column());
            } else if (const QTextList* list = block.textList()) {
                const bool numbered = list->format().style() == QTextListFormat::ListDecimal;
                line = QString(list->format().indent(), '>') + (numbered ? list->itemText(block) : "•");
            }
            for (auto piece = block.begin(); !piece.atEnd(); ++piece)
                line += spelled(piece.fragment());
            if (!line.isEmpty())
                lines << line.replace(QChar::Nbsp, ' ').replace(QChar::LineSeparator, "↵");
        }
        return lines;
    }

private slots:
    void showsWhatWasMeant_data() {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* markdown, const char* expected = nullptr) {
            QTest::newRow(QByteArray(markdown).simplified()) << markdown << (expected ? expected : markdown);
        };
        row("これは**「速度」**です。", "これはB{「速度」}です。");
        row("**速度（px）**は*「向き」*も持つ", "B{速度（px）}はI{「向き」}も持つ");
        row("**ねらい：**速さと**`x`**の話", "B{ねらい：}速さとB{x}の話");
        row("**問1**2つ、式x**「甲」**", "B{問1}2つ、式xB{「甲」}");
        row("The area is 2*x*y.");
        row("2*(x+1)*y, 2*π*r, x²*y*z, a[0]*b*c, 2*-3*4 and a * b * c");
        row("x**2 + y**2");
        row("「*」と「*」, (*) and (*), a *= b *= c");
        row("|a|\n|-|\n|1|\n| - |", "0,0:B{a}\n1,0:1\n2,0:-");
        row("**2*x*y** and *v*0", "B{2*x*y} and I{v}0");
        row("***all*** *a **b** c* _d_ __e__", "BI{all} I{a }BI{b}I{ c} I{d} B{e}");
        row("v_x + v_y, x_(n+1) = x_(n), (____) and 「___」と「___」");
        row("1~3 と 4~6, ~~gone~~", "1~3 と 4~6, S{gone}");
        row("\\*a\\* C:\\dir", "*a* C:\\dir");
        row("**a &times; b** &lt;i&gt; &#42;c&#42; &nosuch;", "B{a × b} <i> *c* &nosuch;");
        row("<b>b</b> <img src=\"x.png\"> x < 3 & y");
        row("[a site](https://example.org) ``a ` *b*``", "a site B{a ` *b*}");
        row("一つ、\n二**つ**\n三つ\nfour\nfive", "一つ、二B{つ}三つ four five");
        row("一つ  \n二つ\\\n三つ  \n\n四つ", "一つ↵二つ↵三つ\n四つ");
        row("#### 見出し\n本文", "B{見出し}\n本文");
        row("> 引用の\n> 続き", "引用の続き");
        row("```\nあ  \nい 2*x*y &lt; \\\n|-|\n```\nafter", "B{あ  }\nB{い 2*x*y &lt; \\}\nB{|-|}\nafter");
        row("1. a  \n   b\n2. c\n   - あ\n     い\n3. d", ">1.a↵b\n>2.c\n>>•あい\n>3.d");
        row("| a | b |\n|---|---|\n| 1 | |\n| | 2*x*y |", "0,0:B{a}\n0,1:B{b}\n1,0:1\n1,1:\n2,0:\n2,1:2*x*y");
        row("表\n|a|b|\n|-|-:|\n|あ|い|\n- c", "表\n0,0:B{a}\n0,1:B{b}\n1,0:あ\n1,1:い\n>•c");
        row("a | b\n--|--\n速 | 度\nあ | い", "0,0:B{a}\n0,1:B{b}\n1,0:速\n1,1:度\n2,0:あ\n2,1:い");
    }

    void showsWhatWasMeant() {
        QFETCH(QString, markdown);
        QFETCH(QString, expected);
        QCOMPARE(shown(markdown).join('\n'), expected);
        QCOMPARE(mistakesIn(lessonSaying(markdown)), QStringList());
    }

    void whatCannotBeShownIsNamedByLine() {
        const QStringList mistakes = mistakesIn(lessonSaying("`![a](b)`\n"
                                                             "![a](velocity)\n\n"
                                                             "1. one\n\n"
                                                             "   more\n\n"
                                                             "2. two\n\n"
                                                             "A break.\n\n"
                                                             "3. three\n\n"
                                                             "[^1]: note\n"));
        QCOMPARE(mistakes.size(), 3);
        QVERIFY(mistakes[0].contains("en.md:5:") && mistakes[0].contains("“velocity” is not a PNG"));
        QVERIFY(mistakes[1].contains("en.md:15:") && mistakes[1].contains("numbered from 1"));
        QVERIFY(mistakes[2].contains("en.md:17:") && mistakes[2].contains("footnotes"));
    }

    void aWrappedChoiceOrHintGetsNoSpaceInJapanese() {
        const SharedLesson lesson = lessonSaying("x\n### choices\n- 速く\n  なる\n- gets\n  faster\n");
        QCOMPARE(lesson->text("en").items("only/choices"),
                 (std::vector<std::string>{"速くなる", "gets faster"}));
    }

    void aStepWithNoTaskShowsAllOfItsText() {
        const test::WindowFixture app(lessonSaying("One.\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\nTwo."));
        const QLabel* text = app.find<QLabel>("stepText");
        QVERIFY(text->visibleRegion().boundingRect().height() >= text->heightForWidth(text->width()));
    }
};

MOTIONLAB_TEST(MarkdownTest)
#include "markdown_test.moc"
