#include "tests/rule/rule_support.h"
#include "ui/session/player/library.h"

namespace motionlab::rule {

class DifferencesTest : public QObject {
    Q_OBJECT

    static QString notesOf(const std::string& source) {
        QStringList all;
        const SharedProgram program = expectSuccess(compileSaved(source));
        for (const Problem& note : program->notes)
            all += described(note);
        return all.join('\n');
    }

private slots:
    void theRuleKeepsItsMeaningAndHasANote_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("result");
        QTest::addColumn<QString>("note");
        QTest::newRow("parameter") << "let v = vec(0, 0);\nfunction f(p) { p.x += 1; }\nf(v); let r = v.x;"
                                   << "0"
                                   << "2:17 “p” is a copy";
        QTest::newRow("copy") << "let v = vec(0, 0), w = v;\nw.x = 1; let r = v.x;"
                              << "0"
                              << "2:1 “w” is a copy";
        QTest::newRow("var") << "function f() { var m = 1;\nif (true) { var m = 2; } return m; } let r = f();"
                             << "1"
                             << "2:17 This var makes a second “m”";
        QTest::newRow("int") << "int a = 7;\nfloat r = (a + 0) / 2;"
                             << "3.5"
                             << "2:11 In a rule, “(a + 0) / 2” keeps";
        QTest::newRow("digits") << "float r = 1 / 2;"
                                << "0.5"
                                << "1:11 In a rule, “1 / 2” keeps";
        QTest::newRow("octal") << "let r = 010;"
                               << "10"
                               << "1:9 In a rule, 010 is 10";
    }

    void theRuleKeepsItsMeaningAndHasANote() {
        QFETCH(const QString, source);
        QFETCH(const QString, result);
        QFETCH(const QString, note);
        QCOMPARE(shown(started(source.toStdString()), "r"), result);
        QVERIFY2(notesOf(source.toStdString()).startsWith(note), qPrintable(notesOf(source.toStdString())));
    }

    void whatMeansTheSameHasNone() {
        QCOMPARE(
            notesOf(
                "let a = 1 / 2, b = 07, c = 0.10, d = width / 2, v = vec(1, 2); v.x = 3;"
                "function f(p) { var a = 1; p = p * 2; for (var i = 0; i < 1; i++) {} for (var i = 0; i < 1; i++) {} } f(v);"),
            "");
        QCOMPARE(
            notesOf("int a = 7, half = a / 2; float b = a / 2.0, c = int(a / 2), d = 8 / 2; half = a / 2;"),
            "");
    }

    void theCourseHasNone() {
        for (const SharedLesson& lesson : builtInLessons())
            for (const auto& [name, text] : lesson->files)
                if (name.ends_with(".js") && compileSaved(text))
                    QVERIFY2(notesOf(text).isEmpty(),
                             qPrintable(QString::fromStdString(lesson->id + '/' + name) + notesOf(text)));
    }
};

MOTIONLAB_TEST(DifferencesTest)

} // namespace motionlab::rule

#include "differences_test.moc"
