#include "core/math/random.h"
#include "core/sim/activity.h"
#include "tests/support/test.h"
#include "tests/support/window_fixture.h"

namespace motionlab {
namespace {

// Friction, a lossy bounce, random numbers, a drag and a list: all that cannot be run backwards.
constexpr const char* lossyRule = R"(const gravity = 1;
const friction = 0.99;
let x = 320, y = 100, vy = 0;
let sparks = [];
function frame() {
  if (mousePressed) { x = mouseX; y = mouseY; }
  y += vy;
  if (y > 400) { y = 400; vy *= -0.8; x += random(-5, 5); sparks.push({x: x}); }
  if (sparks.length > 5) sparks.splice(0, 1);
  vy = (vy + gravity) * friction;
}
)";

Activity lossyActivity() {
    return *Activity::open(
        test::makeLesson("[body]\nat = vec(x, y)\nvelocity = vec(0, vy)\n[step one]", lossyRule), 1);
}

std::string withFriction(double friction) {
    std::string text = lossyRule;
    return text.replace(text.find("0.99"), 4, std::to_string(friction));
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT
private slots:
    // The straight run is a bare machine that is only ever given what survived the rewinds.
    void anyMixOfInputsEditsAndSeeksEqualsAStraightRun() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Random random(seed);
            Activity activity = lossyActivity();
            std::vector<rule::Machine> straight{activity.machine()};
            for (int action = 0; action < 150; ++action) {
                const int kind = random.below(6);
                if (kind == 0) {
                    activity.seek(random.below(static_cast<int>(straight.size())));
                    QVERIFY(activity.machine().snapshot() == straight[activity.run().frame()].snapshot());
                    continue;
                }
                straight.erase(straight.begin() + activity.run().frame() + 1, straight.end());
                QVERIFY(!straight.back().load(activity.program()));
                if (kind == 1) {
                    activity.setText(withFriction(random.between(0.9, 1)));
                    QVERIFY(!straight.back().load(activity.program()));
                } else if (kind == 2) {
                    const rule::NamedValue height{"y", random.between(0, 300)};
                    activity.adjust(height);
                    QVERIFY(!straight.back().set(height));
                } else {
                    const rule::Input input{{random.between(0, 640), random.between(0, 480)}, kind == 3};
                    for (int frames = 1 + random.below(40); frames > 0; --frames) {
                        QVERIFY(activity.advance(input));
                        straight.push_back(straight.back());
                        QVERIFY(!straight.back().step(input));
                    }
                }
                QCOMPARE(activity.run().lastFrame() + 1, std::ssize(straight));
                QVERIFY(activity.machine().snapshot() == straight.back().snapshot());
            }
        }
    }

    void playingOnReplaysUntilSomethingChanges() {
        Activity activity = lossyActivity();
        for (int frame = 1; frame <= 50; ++frame)
            activity.advance({{10, 20}, frame == 30});
        const rule::Snapshot end = activity.machine().snapshot();
        activity.seek(5);
        while (activity.run().frame() < 50)
            activity.playOn({});
        QVERIFY(activity.machine().snapshot() == end);

        activity.seek(5);
        activity.adjust({"gravity", 2.0});
        QCOMPARE(activity.run().lastFrame(), 5);
        QVERIFY(activity.run().moment(5).changed);
    }

    void seekingLeavesTheTextAndPlayingOnUsesIt() {
        Activity activity = lossyActivity();
        for (int frame = 0; frame < 10; ++frame)
            activity.advance({});
        activity.adjust({"gravity", 3.0});
        activity.seek(0);
        QVERIFY(activity.text().starts_with("const gravity = 3;"));
        QVERIFY(activity.machine().get("gravity") == rule::Value(1.0));
        activity.playOn({});
        QVERIFY(activity.machine().get("vy") == rule::Value(3 * 0.99));
    }

    void aSliderReachesHalfTypedTextWithoutLosingIt() {
        Activity activity = lossyActivity();
        activity.setText(std::string(lossyRule) + "let half = ");
        QVERIFY(activity.textProblem());
        activity.adjust({"gravity", 0.5});
        QVERIFY(activity.text().starts_with("const gravity = 0.5;") &&
                activity.text().ends_with("let half = "));
        QVERIFY(activity.advance({}));
    }

    void marksBouncesButNotTheTopOfAFlight() {
        Activity activity = lossyActivity();
        for (int frame = 1; frame <= 120; ++frame) {
            activity.advance({});
            QCOMPARE(activity.run().moment(frame).bounced, activity.machine().get("y") == rule::Value(400.0));
        }
    }

    void keepsTenMinutesAndThenStaysBounded() {
        Activity activity = lossyActivity();
        constexpr int tenMinutes = 10 * 60 * 60;
        for (int frame = 0; frame < tenMinutes; ++frame)
            activity.advance({});
        QCOMPARE(activity.run().firstFrame(), 0);
        for (int frame = 0; frame < 10'000; ++frame)
            activity.advance({});
        QVERIFY(activity.run().lastFrame() - activity.run().firstFrame() <= Run::mostFrames);
    }

    void aLargeStateKeepsFewerFrames() {
        // Each copy is over 3 MB, so 30 of them pass the limit.
        Activity activity = *Activity::open(
            test::makeLesson(
                "[step one]",
                "let x = 0, l = []; for (let i = 0; i < 100000; i++) l.push({a: vec(i, i, i)}); function frame() { x++ }"),
            1);
        for (int edit = 0; edit < 30; ++edit) {
            activity.advance({});
            activity.adjust({"x", 0.0});
        }
        QVERIFY(activity.run().firstFrame() > 0 && activity.run().bytes() <= Run::mostBytes);
    }

    void aFailedFrameCostsNothing() {
        Activity activity = *Activity::open(
            test::makeLesson("[step one]", "let n = 3, x = 0;\nfunction frame() {\n n--;\n x = 6 / n;\n}"),
            1);
        QVERIFY(activity.advance({}) && activity.advance({}) && !activity.advance({}));
        QCOMPARE(activity.fault()->place.line, 4);
        QCOMPARE(activity.run().lastFrame(), 2);
        QVERIFY(activity.machine().get("n") == rule::Value(1.0));
    }
};

MOTIONLAB_TEST(TimelineTest)

} // namespace motionlab

#include "timeline_test.moc"
