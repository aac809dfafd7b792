#include "core/math/random.h"
#include "core/rule/limits.h"
#include "tests/rule/rule_support.h"

namespace motionlab::rule {

class TraceTest : public QObject {
    Q_OBJECT

    static QString working(const std::string& body) {
        const Machine machine = started(
            "let y = 195, vy = 12, n = -3, p = vec(1, 2), l = [{a: 4}]; function half(k) { return k / 2 }\nfunction frame() {" +
            body + "}");
        QStringList steps;
        for (const TraceStep& step : machine.trace({}).steps)
            steps << QString::fromStdString(step.working);
        return steps.join(" | ");
    }

private slots:
    void fillsInTheNumbers() {
        QCOMPARE(working("y += vy"), "y = 195 + 12 -> 207");
        QCOMPARE(working("y *= vy - 10; y++"), "y = 195 * (12 - 10) -> 390 | y = 390 + 1 -> 391");
        QCOMPARE(working("y = -n; y -= n; y = 5"), "y = -(-3) -> 3 | y = 3 - (-3) -> 6 | y = 5");
        QCOMPARE(working("if (y > height - 50) y = 0"), "195 > 480 - 50 -> false");
        QCOMPARE(working("if (y > 0 || vy > 0) return"), "195 > 0 || vy > 0 -> true | return");
        QCOMPARE(working("p += p * 2; const d = p.x + l[0].a"),
                 "p = (1, 2) + (1, 2) * 2 -> (3, 6) | d = 3 + 4 -> 7");
        QCOMPARE(working("y = half(vy)"), "return 12 / 2 -> 6 | y = half(12) -> 6");
        QCOMPARE(working("half(vy)"), "half(12) | return 12 / 2 -> 6");
        QCOMPARE(working("for (const q of l) q.a -= 0.004"), "q = l[0] | q.a = 4 - 0.004 -> 3.996");
        QCOMPARE(working("l.push({a: y})"), "l.push({a: 195}) -> 2");
        QCOMPARE(working("const q = l[0]"), "q = l[0]");
    }

    void tellsWhichLinesRan() {
        Machine machine = started(
            "let x = 0\nfunction frame() {\nfor (let i = 0; i < 3; i++)\nx += 2\nif (x > 9) x = 0\nif (x > 9) {\nx = 0\n}\n}");
        const FrameTrace trace = machine.trace({});
        QVERIFY(!trace.lines[0] && !trace.lines[7]);
        const auto outcome = [&trace](int line) { return trace.lines[line - 1].value_or(LineOutcome{-1}); };
        QCOMPARE(outcome(4).timesRun, 3);
        QCOMPARE(outcome(4).result, "6");
        QCOMPARE(outcome(5).result, "false");
        QCOMPARE(outcome(7).timesRun, 0);
        QVERIFY(!machine.step({}));
        QVERIFY(machine.ranLine(4) && !machine.ranLine(5) && machine.ranLine(6) && !machine.ranLine(7));
        QVERIFY(!machine.step({}));
        QVERIFY(machine.ranLine(5));
    }

    void showsTheInstantBetweenLines() {
        const Machine machine =
            started("let x = 635; function frame() { x += 10; if (x > width) x = width }");
        QCOMPARE(shown(machine.partway({}, 0), "x"), "635");
        QCOMPARE(shown(machine.partway({}, 2), "x"), "645");
        QCOMPARE(shown(machine.partway({}, 3), "x"), "640");
    }

    void keepsTheStepsBeforeAFailure() {
        const FrameTrace trace = started("let x = 1; function frame() { x--; x = 1 / x }").trace({});
        QVERIFY(trace.problem && trace.steps.size() == 1);
    }

    void cutsALongFrameShort() {
        const FrameTrace trace =
            started("let x; function frame() { for (let i = 0; i < 5000; i++)\nx++ }").trace({});
        QVERIFY(!trace.complete && trace.steps.size() == limits::traceSteps);
        QCOMPARE(trace.lines[1].value_or(LineOutcome{}).result, "5000");
    }

    void aTracedFrameEqualsAnUntracedOne() {
        const SharedProgram program = compiled(R"(let l = [], p = vec(0, 0); int n = 0
            function pull(q, to) { q.v += (to - q.at) * 0.1; return length(q.v) }
            function frame() {
              if (mousePressed || random(1) < 0.3) l.push({at: mouse, v: mouse - pmouse})
              for (let i = l.length - 1; i >= 0; i--) {
                const q = l[i]
                q.at += q.v
                if (pull(q, p) > 60 && !keyUp) { l.splice(i, 1); continue }
                n += q.at.x > 0 ? 1.5 : n++ % 3
              }
              p = l.length ? l[0].at / 2 : -p
            })");
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            Random random(seed);
            Machine machine = expectSuccess(Machine::start(program, {.seed = seed}));
            for (int frame = 0; frame < 30; ++frame) {
                const Input input{.mouse = {random.between(0, 99), random.between(0, 99)},
                                  .mousePressed = random.below(2) == 0,
                                  .keyUp = random.below(4) == 0};
                const Machine traced =
                    machine.partway(input, static_cast<int>(machine.trace(input).steps.size()));
                QVERIFY(!machine.step(input));
                QVERIFY(traced.snapshot() == machine.snapshot());
                QCOMPARE(traced.work(), machine.work());
            }
        }
    }
};

MOTIONLAB_TEST(TraceTest)

} // namespace motionlab::rule

#include "trace_test.moc"
