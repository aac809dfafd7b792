#include "tests/rule/rule_support.h"

namespace motionlab::rule {

class MachineTest : public QObject {
    Q_OBJECT

    static SharedLines crossing(double y) {
        return std::make_shared<const Lines>(Lines{{{0, y}, {10, y}}, {{4, 0}, {4, 1}, LineKind::Ray}});
    }

    static QString edited(const std::string& source, const NamedValue& setting) {
        return QString::fromStdString(withStartingValue(*compiled(source), setting).value_or("nothing"));
    }

private slots:
    void describesAProgram() {
        const SharedProgram program = compiled(
            "const g = -0.5;\nlet p = vec(2, 1), on = true, l = [], a = random(1);\nfunction frame() { p.y += g; if (keyUp) l.push({x: mouseX, v: p}) }");
        QStringList columns;
        for (const Column& column : program->columns)
            columns << QString::fromStdString(column.name) + (column.constant ? "!" : "");
        QCOMPARE(columns.join(' '), "g! p.x p.y on l a");
        QVERIFY(program->find("g")->literal == Value(-0.5));
        QVERIFY(program->find("p")->literal == Value(Vec2{2, 1}));
        QVERIFY(!program->find("a")->literal);
        QVERIFY(program->find("p")->assigned && program->find("l")->assigned &&
                !program->find("on")->assigned);
        QVERIFY(program->find("p")->place == (Place{2, 5, 1}));
        QVERIFY(program->find("l")->fields ==
                (std::vector<Field>{{"x", Type::Number}, {"v", Type::Vector2}}));
        QVERIFY(program->moves && program->readsKeys && program->readsPointer && !program->readsButton);
        QVERIFY(!compiled("")->moves && !compiled("function frame() {}")->moves);

        Machine machine = expectSuccess(Machine::start(program, {.overrides = {{"a", 7.0}}}));
        QVERIFY(!machine.step({.keyUp = true}));
        std::vector<double> numbers(6);
        machine.readColumns(numbers);
        QVERIFY(numbers == (std::vector<double>{-0.5, 2, 0.5, 1, 1, 7}));
        QVERIFY(machine.get("p.y") == Value(0.5) && machine.get("l") == Value(1.0) && !machine.get("p.z"));
    }

    void remembersThePointer() {
        Machine machine = started(
            "let d = mouse - pmouse; function frame() { d = vec(mouseX - pmouseX, mouseY - pmouseY) }",
            {.input = {{5, 5}}});
        QCOMPARE(shown(machine, "d"), "(0, 0)");
        QVERIFY(!machine.step({{8, 9}}));
        QCOMPARE(shown(machine, "d"), "(3, 4)");
        QVERIFY(!machine.step({{9, 9}}));
        QCOMPARE(shown(machine, "d"), "(1, 0)");
    }

    void declarationsFollowOverrides() {
        const Machine machine =
            started("const a = 1; let p = vec(a, 2), q = p * 2; int n = 0; let w = width",
                    {.overrides = {{"a", 3.0}, {"p.y", 5.0}, {"n", 2.7}, {"width", 100.0}, {"gone", 1.0}}});
        QCOMPARE(shown(machine, "vec(q.x + q.y, n, w)"), "(16, 2, 100)");
    }

    void settingReworksOnlyWhatDepends() {
        Machine machine = afterFrames(
            "const a = 1; function twice() { return a * 2 } let v = twice(), w = v + 1, x = 0; function frame() { x += v }",
            3);
        QVERIFY(!machine.set({"a", 5.0}));
        QCOMPARE(shown(machine, "vec(v, w, x)"), "(10, 11, 6)");
        QCOMPARE(machine.frame(), 3);
        QVERIFY(described(machine.set({"A", 1.0}).value_or(Problem{})).contains("Did you mean “a”"));
        QVERIFY(described(machine.set({"a", Vec2{}}).value_or(Problem{})).contains("another kind"));
    }

    void settingRefillsAList() {
        Machine machine = afterFrames(
            "const n = 2; let l = [], t = 0; for (let i = 0; i < n; i++) l.push({i: 1 / (4 - i)}); const size = l.length; function frame() { t++ }",
            2);
        QVERIFY(!machine.set({"n", 3.0}));
        QCOMPARE(shown(machine, "vec(l.length, size, t)"), "(3, 3, 2)");
        const Snapshot before = machine.snapshot();
        QVERIFY(machine.set({"n", 9.0}));
        QVERIFY(machine.snapshot() == before);
    }

    void settingOutlastsSetup() {
        Machine machine = afterFrames("float x, y; void setup() { x = 5; y = x } void draw() { y++ }", 1);
        QVERIFY(!machine.set({"x", 9.0}));
        QCOMPARE(shown(machine, "vec(x, y)"), "(9, 6)");
    }

    void followsTheStagesLines() {
        Machine machine = started(
            "const hit = verdict(0, 1) == CROSS, p = meet(0, 1); let sum = 0; for (const w of walls) sum += w.b.y + w.kind",
            {.lines = crossing(3)});
        QCOMPARE(shown(machine, "vec(p.x, p.y, hit ? sum : -1)"), "(4, 3, 5)");
        QVERIFY(!machine.setLines(crossing(0)));
        QCOMPARE(shown(machine, "verdict(0, 1) == TOUCH && !hit && sum == 2 && lines.length == 2"), "true");
    }

    void editingKeepsState() {
        Machine machine =
            afterFrames("const g = 1; let v = g, x = 0, l = []; function frame() { x += v; l.push({x}) }", 3);
        QVERIFY(!machine.load(compiled(
            "let z = 7\nconst g = 2; let v = g, x = 0 /* same */, l = []; function frame() { x -= v; l.push({x}) }")));
        QCOMPARE(shown(machine, "vec(z + v, x, l[2].x)"), "(9, 3, 3)");
        QVERIFY(!machine.load(compiled("let x = 1, l = []; function frame() { l.push({x, y: 0}) }")));
        QCOMPARE(shown(machine, "vec(x, l.length, frameCount)"), "(1, 0, 3)");
    }

    void aFailedFrameChangesNothing() {
        Machine machine = afterFrames(
            "let l = [{a: 1}], x = 0; function frame() { l[0].a++; l.push({a: random(1)}); l.shift(); x = 1 / (3 - frameCount) }",
            2);
        const Snapshot before = machine.snapshot();
        QVERIFY(machine.step({{3, 4}, true}));
        QVERIFY(machine.snapshot() == before);
    }

    void copiesAndSnapshotsCarryOnAlike() {
        Machine machine = afterFrames(
            "let l = [], p = vec(0, 0); function frame() { l.push({v: pmouse, r: random(1), on: true}); if (l.length > 4) l.shift(); p += l[0].v }",
            9);
        Machine copy = machine;
        Machine restored = expectSuccess(Machine::restore(machine.program(), machine.snapshot(), nullptr));
        for (double i = 0; i < 9; ++i)
            for (Machine* each : {&machine, &copy, &restored})
                QVERIFY(!each->step({{i, 1}}));
        QVERIFY(copy.snapshot() == machine.snapshot() && restored.snapshot() == machine.snapshot());
        Snapshot cut = machine.snapshot();
        cut.lists[0].numbers.pop_back();
        QVERIFY(described(Machine::restore(machine.program(), cut, nullptr).problem()).contains("“l”"));
    }

    void sharingOutlastsTidyingSavingAndEditing() {
        const std::string rule =
            "let junk = [], a = [{x: 0}], b = [a[0], a[0]], c = a; function frame() { junk = [{y: 1}]; b[0].x++; c.push({x: 0}) }";
        Machine machine = afterFrames(rule, 5);
        machine = expectSuccess(Machine::restore(machine.program(), machine.snapshot(), nullptr));
        QVERIFY(!machine.step({}));
        QVERIFY(!machine.load(compiled("let more = [];" + rule)));
        QVERIFY(!machine.step({}));
        QCOMPARE(shown(machine, "vec(a[0].x, b[1].x, a.length)"), "(7, 7, 8)");
    }

    void settingRefillsASharedList() {
        Machine machine = started(
            "const n = 2, k = 3; let a = [], b = a, c = []; for (let i = 0; i < n; i++) b.push({x: 1}); c.push(a[0]); c[0].x *= k");
        QVERIFY(!machine.set({"n", 4.0}) && !machine.set({"k", 5.0}));
        QCOMPARE(shown(machine, "vec(a.length, b.length, a[0].x)"), "(4, 4, 5)");
    }

    void eventsRunOnceTheAdviceIsFollowed() {
        // Pressed for frames 2 to 4, and moved in frames 3 and 6.
        const std::vector<Input> inputs{{},
                                        {{}, true},
                                        {{1, 0}, true},
                                        {{1, 0}, true},
                                        {{1, 0}},
                                        {{2, 0}},
                                        {.mouse = {2, 0}, .keyUp = true},
                                        {{2, 0}}};
        for (const auto& [event, frame] : std::vector<std::pair<std::string, int>>{{"mousePressed", 2},
                                                                                   {"touchStarted", 2},
                                                                                   {"mouseDragged", 3},
                                                                                   {"mouseReleased", 5},
                                                                                   {"mouseClicked", 5},
                                                                                   {"mouseMoved", 6},
                                                                                   {"keyPressed", 7},
                                                                                   {"keyReleased", 8}}) {
            const std::string rule = "let sum = 0, was = false; void " + event + "() { sum += frameCount }";
            QVERIFY(!compile(rule) && compileSaved(rule));
            const std::string advice = compile(rule).problem().message.english();
            Machine machine = started(rule + "void draw() {" + advice.substr(advice.find("if (")) + "}");
            for (const Input& input : inputs)
                QVERIFY(!machine.step(input));
            QCOMPARE(shown(machine, "sum"), QString::number(frame));
        }
    }

    void memoryStaysFlat() {
        const Machine machine = afterFrames(
            "let l = []; function frame() { const old = l; l = []; for (const p of old) l.push(p); l.push({a: 1}); if (l.length > 10) l.shift() }",
            5000);
        QVERIFY(machine.bytes() < 2000);
    }

    void removesALongListWithinOneFramesWork() {
        const Machine machine = afterFrames(
            "let l = []; for (let i = 0; i < 200000; i++) l.push({i}); function frame() { for (let i = l.length - 1; i >= 0; i--) if (i % 2) l.splice(i, 1) }",
            1);
        QCOMPARE(shown(machine, "vec(l.length, l[99999].i)"), "(100000, 199998)");
    }

    void rewritesOnlyTheStartingValue() {
        QCOMPARE(edited("let 角 = 1, a = random(360); // 度", {"a", 30.0}), "let 角 = 1, a = 30; // 度");
        QCOMPARE(edited("float x;", {"x", -2.5}), "float x = -2.5;");
        QCOMPARE(edited("let p = vec(width / 2, 1)", {"p.y", 4.0}), "let p = vec(width / 2, 4)");
        QCOMPARE(edited("let p = mouse", {"p.x", 4.0}), "let p = vec(4, mouse.y)");
        QCOMPARE(edited("let on = true", {"on", 1.0}), "nothing");
    }

    void replacesABodyOrTheWholeRule() {
        const SharedProgram base = compiled("let x = 1;\nfunction frame() {\n  x++;\n}");
        const Replacement body = expectSuccess(compileReplacement(*base, "x *= 5 // function frame"));
        QCOMPARE(body.lineOffset, 2);
        QCOMPARE(shown(afterFrames(body.program->source, 2), "x"), "25");
        QVERIFY(!expectSuccess(compileReplacement(*base, "void draw() {}")).program->find("x"));
        QVERIFY(described(compileReplacement(*base, "x++\nx = zebra").problem()).startsWith("2:5"));
        QVERIFY(described(compileReplacement(*base, "x++ }").problem()).startsWith("1:5"));
        const Replacement helped =
            expectSuccess(compileReplacement(*base, "grow()\nfunction grow() { x *= 3 }"));
        QCOMPARE(shown(afterFrames(helped.program->source, 2), "x"), "9");
    }
};

MOTIONLAB_TEST(MachineTest)

} // namespace motionlab::rule

#include "machine_test.moc"
