#include "core/sim/exercise/judge.h"
#include "tests/support/test.h"

namespace motionlab {
namespace {

const std::string glideChecks = "[exercise]\nstate = x\nsettings = speed\n"               // lines 5 to 7
                                "[check runs]\nstart = speed: 3 + trial\nstart = x: 10\n" // 8 to 10
                                "define = moved: x - x0\nrequire = stride: same(moved, speed)\n";

Result<Task> glideTask(const std::string& checks = glideChecks) {
    const auto lesson = readLesson(
        "glide", "glide",
        {{"lesson.ini", "[lesson]\nchapter = motion\npractises = gravity\n[step task]\n" + checks},
         {"rule.js", "const speed = 3;\nlet x = 0;\nfunction frame() {\n}\n"},
         {"answer.js", "const speed = 3;\nlet x = 0;\nfunction frame() { x += speed; }\n"},
         {"en.md",
          "# Glide\n## task: Go\nGo.\n## reasons\n- stride: Frame {frameCount}: {moved}, case {trial|one|two}.\n"}});
    return lesson ? readTask(*lesson, 1) : lesson.problem();
}

} // namespace

class JudgeTest : public QObject {
    Q_OBJECT
private slots:
    void tellsTheFrameTheNumbersAndTheCase() {
        const Task task = *glideTask();
        const Judgement judgement = judgeText(task, "x += x > 20 ? 3 : speed;");
        // The second case has speed 4: x goes 10, 14, 18, 22, and then only 3 further.
        QCOMPARE(spellOut(judgement.reason.value_or(Reason{}), task.lesson->text("en")),
                 "Frame 4: 3, case two.");
        const FailedCase failed = judgement.failedCase.value_or(FailedCase{});
        QCOMPARE(failed.inputs.size(), 4U);
        QVERIFY((failed.setup.overrides == std::vector<rule::NamedValue>{{"speed", 4.0}, {"x", 10.0}}));
        QVERIFY(judgement.typedNames == std::vector<std::string>{"speed"});
    }

    void anAnswersOwnNamesDoNotReachTheCheck() {
        const Task task = *glideTask();
        const std::string own =
            "let speed = 3, x = 0, x0 = 7, moved = 3;\nfunction same(a, b) { return true; }\n";
        QCOMPARE(judgeText(task, own + "function frame() { x += speed; }").outcome, Outcome::Pass);
        QCOMPARE(judgeText(task, own + "function frame() { speed = 0; }").outcome, Outcome::Fail);
    }

    void namesAMissingName() {
        const Task task = *glideTask();
        for (const char* rule : {"let x = 0; function frame() { x += 3; }",
                                 "let x = 0, speed = vec(3, 0); function frame() { x += speed.x; }"}) {
            const Judgement judgement = judgeText(task, rule);
            QCOMPARE(judgement.outcome, Outcome::Fail);
            QVERIFY(judgement.problem.value_or(Problem{}).message.arguments ==
                    std::vector<std::string>{"speed"});
        }
    }

    void whatCannotRunIsAnErrorAtItsOwnLine() {
        const Task task = *glideTask();
        for (const char* body : {"x += speed;\nx = = 1;", "x += speed;\nwhile (true) { x += 0; }",
                                 "x += speed;\nx = sqrt(-x);"}) {
            const Judgement judgement = judgeText(task, body);
            QCOMPARE(judgement.outcome, Outcome::Error);
            QCOMPARE(judgement.problem.value_or(Problem{}).place.line, 2);
        }
    }

    void aSlowAnswerRunsOutOfWork() {
        const Judgement judgement =
            judgeText(*glideTask(), "x += speed; for (let i = 0; i < 500000; i++) { x += 0; }");
        QCOMPARE(judgement.outcome, Outcome::Error);
        QVERIFY(judgement.problem.value_or(Problem{}).message.english().starts_with(
            "The rule does far more work"));
    }

    void reportsAnAuthorsMistake_data() {
        QTest::addColumn<QString>("extra");
        QTest::addColumn<QString>("words");
        QTest::newRow("key") << "requre = stride: true"
                             << "Did you mean “require”";
        QTest::newRow("name") << "state = sped"
                              << "Did you mean “speed”";
        QTest::newRow("colon") << "start = y 4"
                               << "a name, a colon and a formula";
        QTest::newRow("start") << "start = y: hieght"
                               << "hieght";
        QTest::newRow("type") << "require = stride: moved"
                              << "such as false";
        QTest::newRow("reason") << "require = late: true"
                                << "“late” is missing from the reasons in en.md";
        QTest::newRow("count") << "cases = 0"
                               << "whole number";
        QTest::newRow("size") << "size = 100"
                              << "a width and a height";
        QTest::newRow("tally") << "tally = hits: 1"
                               << "needs a “start” line";
        QTest::newRow("step") << "steps = tusk"
                              << "Did you mean “task”";
    }

    void reportsAnAuthorsMistake() {
        QFETCH(QString, extra);
        QFETCH(QString, words);
        const Result<Task> task = glideTask(glideChecks + extra.toStdString());
        QVERIFY(!task);
        const QString message = QString::fromStdString(task.problem().message.english());
        QVERIFY2(message.contains(words), qPrintable(message));
        QCOMPARE(task.problem().file, "glide/lesson.ini");
        QCOMPARE(task.problem().place.line, 13);
    }
};

MOTIONLAB_TEST(JudgeTest)

} // namespace motionlab

#include "judge_test.moc"
