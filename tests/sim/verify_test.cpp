#include "core/rule/work_limit.h"
#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/paint/shapes/lesson_check.h"

#include <QFile>
#include <QTemporaryDir>

namespace motionlab {

class VerifyTest : public QObject {
    Q_OBJECT

    static constexpr const char* stillRule = "const pace = 4;\nlet x = 0;\nfunction frame() {\n}\n";
    static constexpr const char* movingRule =
        "const pace = 4;\nlet x = 0;\nfunction frame() {\n  const next = x + pace;\n  x = next;\n}\n";
    static constexpr const char* busyRule =
        "let x = 0;\nfunction frame() {\n  for (let i = 0; i < 1000; i++) x = sin(x);\n}";

    // `words` start on line 4 of en.md.
    static QString mistakes(const std::string& description, const std::string& words = "",
                            const std::string& rule = movingRule, LessonFiles files = {}) {
        files.emplace("en.md", "# Title\n## one: One\nText.\n" + words);
        return mistakesIn(test::makeLesson(description, rule, files)).join('\n');
    }

    static QString exerciseMistakes(const std::string& rule, const std::string& answer,
                                    const std::string& more = "", const std::string& words = "") {
        return mistakes(
            "[lesson]\npractises = gravity\n[step one]\n[check moves]\nstate = x\nrequire = slow: same(x, x0 + 4)\n" +
                more,
            "## reasons\n- slow: It is at {x}.\n" + words, rule, {{"answer.js", answer}});
    }

private slots:
    void namesWhatRefersToNothing_data() {
        QTest::addColumn<QString>("description");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* description, const char* words, const char* expected) {
            QTest::newRow(QByteArray(description).append(words).replace('\n', ' '))
                << description << words << expected;
        };
        row("[name pace]\n[name next]\n[define]\ntip = x\n[name tip]", "", "");
        row("[name pase]", "", "lesson.ini:2: “pase” is not known here. Did you mean “pace”?");
        row("[switch wind]", "", "lesson.ini:2: This switch needs a line “// wind”");
        row("[body]\nat = vec(x, 0)\nvelocity = vec(pase, 0)", "", "lesson.ini:4: “pase”");
        row("[body]\nat = x", "", "lesson.ini:3: “x” cannot be used");
        row("[lesson]\nchapter = moton", "", "lesson.ini:3: “moton”");
        row("[lesson]\npractises = gravty", "",
            "lesson.ini:3: “gravty” is not known here. Did you mean “gravity”?");
        row("[check a]", "", "lesson.ini:2: This section is for an exercise");
        row("seed = 2\ncontrols = pase", "", "lesson.ini:3: “pase”");
        row("seed = 2\ngraph = x against pase", "", "lesson.ini:3: “pase”");
        row("seed = 2\nset = pase 3", "", "lesson.ini:3: rule.js has no name “pase”");
        row("[main]\nshow = dot\n[disc dot]\nat = vec(pase, 0)\nradius = 1", "", "lesson.ini:5: “pase”");
        row("", "A [push](force), `l[i](k)` and [more](https://example.org).\n```\n[a](b)\n```", "");
        row("", "\nA `tick` and a [push](forse).",
            "en.md:5: “forse” is not known here. Did you mean “force”?");
        row("", "A [push][p].\n\n[p]: forse", "en.md:6: “forse”");
        row("", "## too: Two\n### try", "en.md:4: “too”");
        row("", "### dome", "en.md:4: “dome” is not known here. Did you mean “done”?");
        row("", "## notes\n### Aim", "en.md:5: “Aim”");
        row("", "## labels\n- pace: Pace\n- pase: Pace", "en.md:6: “pase”");
    }

    void namesWhatRefersToNothing() {
        QFETCH(QString, description);
        QFETCH(QString, words);
        QFETCH(QString, expected);
        const QString found = mistakes("[step one]\n" + description.toStdString(), words.toStdString());
        QVERIFY2(expected.isEmpty() ? found.isEmpty() : found.startsWith("test/" + expected),
                 qUtf8Printable(found));
    }

    void holdsAnExerciseToItsOwnChecks() {
        QCOMPARE(exerciseMistakes(stillRule, movingRule), "");
        QCOMPARE(
            exerciseMistakes(stillRule, "let x = 0; function frame() { x += 3 }"),
            "test/lesson.ini:6: The worked answer answer.js fails this requirement in step “one”: It is at 3.");
        QVERIFY(exerciseMistakes(stillRule, "let x = 0;\nfunction frame() { x = 1 / x }")
                    .startsWith("test/answer.js:2: "));
        QVERIFY(exerciseMistakes(stillRule, "let y = 0")
                    .startsWith("test/answer.js: The exercise needs the name “x”"));
        QCOMPARE(exerciseMistakes(movingRule, movingRule),
                 "test/lesson.ini:3: The rule that step “one” starts from already passes its checks.");
        QVERIFY(
            exerciseMistakes(stillRule, movingRule, "", "- fast: No.").startsWith("test/en.md:6: “fast”"));
        QCOMPARE(exerciseMistakes(stillRule, movingRule,
                                  "[step two]\n[exercise]\nanswer = answer.js answer.js",
                                  "## two: Two\nText."),
                 "test/lesson.ini:7: The rule that step “two” starts from already passes its checks.");
    }

    void onlyAHeadingDividesTheText() {
        const Result<LessonText> text = parseLessonText(
            "# Title #\n## one: One\n#1 rule\n##2 rule\n~~~\n# a\n```\n## b\n~~~\n````\n```\n# c\n````\n```d``` e\n# Later\n##two: Two\n###try\nGo.",
            {"one", "two"});
        QCOMPARE(text->title, "Title");
        QCOMPARE(text->passage("one").markdown,
                 "#1 rule\n##2 rule\n~~~\n# a\n```\n## b\n~~~\n````\n```\n# c\n````\n```d``` e\n# Later");
        QCOMPARE(text->passage("two/try").markdown, "Go.");
        QCOMPARE(parseLessonText("#Title\nSummary.")->title, "Title");
        QCOMPARE(parseLessonText("#1 first\n# Title")->summary, "#1 first");
    }

    // Each of these is within every other limit. The smaller limit around them keeps the test short.
    void scriptsStopAtTheLimitOnTheirWholeWork_data() {
        QTest::addColumn<QString>("description");
        QTest::addColumn<int>("line");
        QTest::newRow("open") << "open = run 20000" << 2;
        QTest::newRow("solve") << "goal = x > 1\nsolve = run 20000" << 3;
        QTest::newRow("predict") << "marker = mouse\npredict = run 20000" << 3;
        QTest::newRow("fact") << "fact = run 20000 => true" << 2;
        QTest::newRow("resets") << "open = run 5\nfact = " + QString("reset; ").repeated(1000) + "=> true"
                                << 3;
        QTest::newRow("edits") << "open = " + QString("rule rule.js; ").repeated(20'000) << 2;
        QTest::newRow("button") << "controls = go\n[button go]\ndo = run 20000" << 4;
    }

    void scriptsStopAtTheLimitOnTheirWholeWork() {
        QFETCH(QString, description);
        QFETCH(int, line);
        const rule::WorkLimit smaller(40'000'000);
        const QString found = mistakes("[step one]\n" + description.toStdString(),
                                       "### try\nGo.\n### question\nQ\n### reason\nR", busyRule);
        QVERIFY2(found.startsWith(QString("test/lesson.ini:%1: By here").arg(line)) && !found.contains('\n'),
                 qUtf8Printable(found));
    }

    void aStepThatOpensWithTooMuchWorkIsRefused() {
        // 20,000 frames of 1,000 sines, at 20 units each, are 400 million.
        const QTemporaryDir folder;
        for (const auto& [name, text] : {std::pair{"lesson.ini", "[step one]\n\nopen = run 20000"},
                                         {"rule.js", busyRule},
                                         {"en.md", "# Title"}}) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) > 0);
        }
        const test::ProgramRun run =
            test::runProgram({"render", folder.path(), "--step", "1", "-o", folder.filePath("a.png")});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("lesson.ini:3: By here"), qUtf8Printable(run.errors));
    }

    void checksStopAtTheLimitToo() {
        const rule::WorkLimit smaller(5'000'000);
        QVERIFY(exerciseMistakes(stillRule, movingRule, "cases = 1000\nframes = 10000")
                    .startsWith("test/lesson.ini:4: By here"));
    }
};

MOTIONLAB_TEST(VerifyTest)

} // namespace motionlab

#include "verify_test.moc"
