#include "core/rule/expression.h"
#include "core/rule/vocabulary.h"
#include "tests/fuzz/target.h"
#include "ui/session/player/library.h"

namespace motionlab::fuzz {
namespace {

QByteArrayList ruleSeeds() {
    QByteArrayList seeds{"x += f(v.y) * 2;", "p.a > 0 ? v : vec(index, x)", "ｘ ＝ １．５； // 速さ",
                         "for (const p of items) { p.a++; }"};
    for (const rule::Word& word : rule::vocabulary())
        seeds += QByteArray::fromStdString("const x = 1, a = 2, b = 3; " + std::string(word.usage));
    for (const SharedLesson& lesson : builtInLessons()) {
        for (const auto& [name, text] : lesson->files) {
            if (name.ends_with(".js"))
                seeds += QByteArray::fromStdString(text);
        }
    }
    return seeds;
}

// What formulas and frame bodies are compiled against.
const rule::Machine& baseMachine() {
    static const rule::Machine machine =
        *rule::Machine::start(*rule::compile("let x = 1, v = vec(1, 2), items = [{a: 1}], none = [];\n"
                                             "function f(a) { return a; }\nfunction frame() { x++; }"),
                              {});
    return machine;
}

void evaluateAsFormula(const std::string& text) {
    const rule::Machine& machine = baseMachine();
    if (const auto formula =
            rule::Expression::compile(machine.program(), text, {.item = "p", .list = "items"})) {
        std::vector<double> numbers;
        formula->evaluateEach(machine, numbers);
    }
}

void runProgram(const rule::SharedProgram& program) {
    static const auto walls = std::make_shared<const Lines>(Lines{{{0, 0}, {99, 99}}, {{0, 99}, {99, 0}}});
    Result<rule::Machine> machine = rule::Machine::start(program, {.lines = walls});
    const rule::Input input{.mouse = {50, 60}, .mousePressed = true};
    if (!machine || machine->work() > heavyFrame)
        return;
    const rule::Machine before = *machine;
    if (machine->step(input)) {
        require(machine->snapshot() == before.snapshot(), "a failed frame changes nothing");
        return;
    }
    if (machine->work() > heavyFrame)
        return;
    require(!before.trace(input).problem, "a frame that runs can be traced");

    Result<rule::Machine> restored = rule::Machine::restore(program, machine->snapshot(), walls);
    require(static_cast<bool>(restored), "a snapshot can be restored");
    require(machine->step({}) == restored->step({}) && machine->snapshot() == restored->snapshot(),
            "a restored machine carries on in the same way");

    if (!program->columns.empty()) {
        const rule::NamedValue setting{program->columns.front().name, 2.0};
        machine->set(setting);
        rule::withStartingValue(*program, setting);
    }
    machine->load(baseMachine().program());
    machine->load(program);
}

void runRule(const QByteArray& input) {
    const std::string text = input.toStdString();
    bool inComment = false;
    rule::highlightLine(text, inComment);
    evaluateAsFormula(text);
    if (const auto whole = rule::compile(text))
        runProgram(*whole);
    else if (const auto body = rule::compileReplacement(*baseMachine().program(), text))
        runProgram(body->program);
}

} // namespace

Target ruleTarget() {
    return {"rule", ruleSeeds, runRule};
}

} // namespace motionlab::fuzz
