#include "core/sim/activity.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
#include "ui/paint/shapes/lesson_check.h"
#include "ui/session/files/saved_run.h"

namespace motionlab {

class SavedRunTest : public QObject {
    Q_OBJECT
private slots:
    void sharedListsAndRecordsComeBackShared() {
        Activity activity = *Activity::open(
            test::makeLesson(
                "[step one]",
                "let a = [{x: 0}], b = [a[0]], c = a; function frame() { b[0].x++; c.push({x: 0}) }"),
            1);
        const RunContext context{activity.sharedLesson(), activity.program(), activity.lines()};
        Damage damage;
        JsonFields step({{"run", runToJson(activity.run(), 0, context)}}, damage);
        std::optional<Run> run = runFromJson(step, "run", context);
        QVERIFY(run && !run->advance({}));
        QVERIFY(activity.formulas().holds(run->machine(), "a[0].x == 1 && a.length == 2 && b.length == 1"));
    }

    void anIdleEventFunctionStillOpensAndIsNamed() {
        const std::string rule = "let x = 1;\nfunction mousePressed() {}";
        const SharedLesson lesson = test::makeLesson("[step one]", rule);
        const test::WindowFixture app(lesson);
        Result<Workspace> work = test::wholeWorkIn(
            test::fileOf(app.player().workspace())
                .replace("\"view\"", R"("rule": ["let x = 5; function keyPressed() {}"], "view")"));
        QVERIFY(work && work->currentStep().activity.program()->source.starts_with("let x = 5;"));
        QVERIFY(mistakesIn(lesson).value(0).startsWith("test/rule.js:2:"));
    }
};

MOTIONLAB_TEST(SavedRunTest)

} // namespace motionlab

#include "saved_run_test.moc"
