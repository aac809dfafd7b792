#include "core/sim/activity.h"
#include "tests/support/test.h"
#include "tests/support/window_fixture.h"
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
        std::optional<Problem> problem;
        std::optional<Run> run = runFromJson({runToJson(activity.run(), 0, context), problem}, context);
        QVERIFY(run && !run->advance({}));
        QVERIFY(activity.formulas().holds(run->machine(), "a[0].x == 1 && a.length == 2 && b.length == 1"));
    }

    void aRuleWithAnIdleEventFunctionStillOpens() {
        std::optional<Problem> problem;
        JsonFields fields({{"rule", textJson("function mousePressed() {}")}}, problem);
        QVERIFY(programFromJson(fields, "rule") && !problem);
    }
};

MOTIONLAB_TEST(SavedRunTest)

} // namespace motionlab

#include "saved_run_test.moc"
