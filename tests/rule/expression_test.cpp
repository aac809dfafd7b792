#include "tests/rule/rule_support.h"

#include <cmath>

namespace motionlab::rule {

class ExpressionTest : public QObject {
    Q_OBJECT

    static Machine sample() {
        return started("let x = 3, none = [], l = [{a: 1, v: vec(2, 3)}, {a: 0, v: vec(4, 5)}];"
                       "function total() { let s = 0; for (const p of l) s += p.v.x; return s }"
                       "function bump() { return ++x }",
                       {.lines = std::make_shared<const Lines>(Lines{{{1, 2}, {3, 4}}})});
    }

    static std::vector<double> each(const char* formula, const char* list = "l") {
        const Machine machine = sample();
        std::vector<double> numbers{99};
        expectSuccess(Expression::compile(machine.program(), formula, {.item = "p", .list = list}))
            .evaluateEach(machine, numbers);
        return numbers;
    }

    static QString refusal(const char* formula, const Scope& scope = {}) {
        const Result<Expression> expression = Expression::compile(sample().program(), formula, scope);
        return expression ? "none" : described(expression.problem());
    }

private slots:
    void readsStateAndCallsFunctions() {
        QCOMPARE(shown(sample(), "l[1].v * x + vec(total(), l.length)"), "(18, 17)");
        QCOMPARE(shown(sample(), "l[2].a"), "nothing");
        QCOMPARE(shown(sample(), "1 / l[1].a"), "nothing");
    }

    void readsABuiltInsRecord() {
        const Scope scope{{{"hit", "castRay(vec(600, 100), vec(1, 0))"}}};
        QCOMPARE(shown(sample(), "hit.point + hit.normal", scope), "(639, 100)");
    }

    void changesNothing() {
        for (const char* formula : {"x = 1", "x++", "bump()", "random(1)", "l.push(l[0])", "l[0].a = 2"})
            QVERIFY2(refusal(formula).contains("only reads"), formula);
        QVERIFY(refusal("l").contains("none of these"));
        QVERIFY(refusal("p.a", {.item = "p", .list = "x > 0 ? l : l"}).contains("A list is needed"));
        QVERIFY(refusal(" ").contains("empty"));
    }

    void resolvesDefinitionsInOrder() {
        const Scope scope{{{"x", "100"}, {"broken", "zebra +"}, {"a", "x + 1"}, {"b", "a * a"}, {"c", "c"}}};
        QCOMPARE(shown(sample(), "b", scope), "16");
        QVERIFY(refusal("1 + c", scope).startsWith("1:5 “c” is not known"));
    }

    void argumentsHideNames() {
        const Machine machine = sample();
        const Expression formula = expectSuccess(Expression::compile(
            machine.program(), "x * k", {.arguments = {{"x", Type::Vector2}, {"k", Type::Number}}}));
        QVERIFY(formula.type() == Type::Vector2);
        const std::vector<Value> arguments{Vec2{1, 2}, 3.0};
        QVERIFY(formula.evaluate(machine, arguments) == Value(Vec2{3, 6}));
        QVERIFY(!formula.evaluate(machine));
        QVERIFY(!formula.evaluate(sample(), arguments));
    }

    void evaluatesEachRecord() {
        using Numbers = std::vector<double>;
        QVERIFY(each("p.v") == (Numbers{2, 3, 4, 5}));
        QVERIFY(each("p.v.y") == (Numbers{3, 5}));
        QVERIFY(each("p.a + index * 10") == (Numbers{1, 10}));
        QVERIFY(each("x") == (Numbers{3, 3}));
        QVERIFY(each("p.b", "walls") == (Numbers{3, 4}));
        QVERIFY(each("p.anything", "none").empty());
        const Numbers failing = each("1 / p.a");
        QVERIFY(failing[0] == 1 && std::isnan(failing[1]));
    }
};

MOTIONLAB_TEST(ExpressionTest)

} // namespace motionlab::rule

#include "expression_test.moc"
