#include "core/lesson/switches.h"
#include "core/sim/activity.h"
#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/paint/shapes/lesson_check.h"
#include "ui/session/text/language.h"

namespace motionlab {
namespace {

constexpr const char* driftRule = "const vx = 2;\nlet x = 0;\nfunction frame() {\n  x += vx;\n}\n";
constexpr const char* driftText =
    "# Drift\n## one: One\nText.\n### try\nGo.\n### question\nWhere?\n### choices\n- a\n- b\n### reason\nSo.\n";

} // namespace

class LessonTest : public QObject {
    Q_OBJECT
private slots:
    void reportsMistakesByFileAndLine_data() {
        QTest::addColumn<QString>("description");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* description, const char* expected) {
            QTest::newRow(QByteArray(description).replace('\n', ' ')) << description << expected;
        };
        row("size = 1 2", "mine/lesson.ini:1: The file must start with a heading");
        row("[lesson]\nrat = 60\n[step one]",
            "mine/lesson.ini:2: “rat” is not known here. Did you mean “rate”?");
        row("[lesson]\nrate = 0\n[step one]", "mine/lesson.ini:2: “rate” must be a number from 1 to 240.");
        row("[step one]\n\nrule = other.js",
            "mine/lesson.ini:3: The lesson's folder has no file “other.js”.");
        row("[step one]\n[step one]", "mine/lesson.ini:2: “one” stands twice.");
        row("[name vx]\nslider = 5 1 1\n[step one]", "mine/lesson.ini:2: “5 1 1” cannot be used here.");
        row("[step one]\ngoal = x > 1\nsolve = rnu 3",
            "mine/lesson.ini:3: “rnu” is not known here. Did you mean “run”?");
        row("[lesson]", "mine/lesson.ini:1: A lesson needs at least one step");
    }

    void reportsMistakesByFileAndLine() {
        QFETCH(QString, description);
        QFETCH(QString, expected);
        const Result<SharedLesson> lesson = readLesson(
            "mine", "mine",
            {{"lesson.ini", description.toStdString()}, {"rule.js", driftRule}, {"en.md", driftText}});
        QVERIFY(!lesson);
        QCOMPARE(describe(lesson.problem()).left(expected.size()), expected);
    }

    // The course's tests rest on these checks, so each must be able to fail.
    void verifyingCatchesWhatIsUntrue_data() {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* step, const char* expected) {
            QTest::newRow(QByteArray(step).replace('\n', ' ')) << step << expected;
        };
        row("fact = run 10 => x == 20", "");
        row("fact = run 10 => x == 21", ":4: This fact is not true.");
        row("controls = vx\ngoal = x < 0\nsolve = set vx -1; run 1", "");
        row("goal = x < 0\nsolve = set vx -1; run 1", ":5: This step has no “vx”");
        row("goal = x > 100\nsolve = run 60", ":4: This goal is met without doing anything.");
        row("goal = x < 0\nsolve = run 1", ":4: The “solve” script does not meet this goal.");
        row("predict = run 5\nchoice = x == 5\nchoice = x == 10\nanswer = 2", "");
        row("predict = run 5\nchoice = x == 5\nchoice = x == 10\nanswer = 1",
            ":5: This choice is marked as the answer");
        row("break = run 1\nsymptom = x < 0\nfix = rule.js",
            ":5: The broken rule does not show this symptom.");
        row("break = run 1\nsymptom = x > 0\nfix = rule.js", ":5: The fixed rule still shows this symptom.");
        row("graph = xx", ":4: “xx” is not known here.");
        row("[step two]", "en.md:1: Step “two” needs");
    }

    void verifyingCatchesWhatIsUntrue() {
        QFETCH(QString, step);
        QFETCH(QString, expected);
        const std::string text =
            step.contains("choice") ? driftText : QString(driftText).remove("- a\n- b\n").toStdString();
        const QString mistakes =
            mistakesIn(test::makeLesson("[name vx]\nslider = -5 5 1\n[step one]\n" + step.toStdString(),
                                        driftRule, {{"en.md", text}}))
                .join('\n');
        QVERIFY2(expected.isEmpty() ? mistakes.isEmpty() : mistakes.contains(expected),
                 qUtf8Printable(mistakes));
    }

    void switchesComeBackInTheirPlaces() {
        const std::string rule =
            "let v = 0;\nfunction frame() {\n  // a\n  v += 1;\n\n  // b\n  v *= 2;\n\n  // c\n  v -= 3;\n}\n";
        const SharedLesson lesson = test::makeLesson("[switch a]\n[switch b]\n[switch c]\n[step one]", rule);
        std::array<std::string, 3> order{"a", "b", "c"};
        do {
            std::string text = rule;
            for (const std::string& id : order)
                text = withSwitch(*lesson, text, id, false);
            QCOMPARE(text, "let v = 0;\nfunction frame() {\n}\n");
            for (const std::string& id : order)
                text = withSwitch(*lesson, text, id, true);
            QCOMPARE(text, rule);
        } while (std::next_permutation(order.begin(), order.end()));
    }

    void turningTheAngleReaimsTheBallWhereItIs() {
        const SharedLesson lesson = test::makeLesson(
            "[handle aim]\nat = vec(x, 0)\nset = angle degrees(atan2(pointer.y, pointer.x - x))\n[step one]",
            "const angle = 0;\nlet x = 0;\nlet vx = cos(radians(angle)) * 4;\nfunction frame() { x += vx; }");
        Activity activity = *Activity::open(lesson, 1);
        activity.advance({});
        activity.dragHandle(lesson->handles.front(), {-50, 0});
        QVERIFY(activity.text().starts_with("const angle = 180;"));
        QVERIFY(activity.machine().get("x") == rule::Value(4.0));
        QVERIFY(activity.machine().get("vx") == rule::Value(-4.0));
    }
};

MOTIONLAB_TEST(LessonTest)

} // namespace motionlab

#include "lesson_test.moc"
