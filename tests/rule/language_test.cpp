#include "core/math/random.h"
#include "tests/rule/rule_support.h"

namespace motionlab::rule {

class LanguageTest : public QObject {
    Q_OBJECT

    static void row(const char* source, const char* expected) { QTest::newRow(source) << source << expected; }

    static void columns() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
    }

private slots:
    void evaluates_data() {
        columns();
        row("1 + 2 * 3 - 8 / 4", "5");
        row("10 - 3 - 2", "5");
        row("2 ** 3 ** 2", "512");
        row("vec(-7 % 3, 7 % -3, 5.5 % 2)", "(-1, 1, 1.5)");
        row(".5 + 0.25f + 1e1 + 2. + 5E-1", "13.25");
        row("0.1 + 0.2 == 0.3", "false");
        row("vec(round(2.5), round(-2.5), round(0.49999999999999994))", "(3, -2, 0)");
        row("vec(floor(-1.5), ceil(-1.5), int(-1.9))", "(-2, -1, -1)");
        row("(int) 2.9 * float(2)", "4");
        row("vec(abs(-2), sign(-2), sign(0))", "(2, -1, 0)");
        row("vec(sqrt(16), pow(2, 10), hypot(3, 4))", "(4, 1024, 5)");
        row("vec(exp(1), log(10), hypot(1, 2, 2))", "(2.718281828, 2.302585093, 3)");
        row("vec(sin(PI / 6), cos(TWO_PI / 6), tan(HALF_PI / 2))", "(0.5, 0.5, 1)");
        row("vec(degrees(asin(0.5)), degrees(acos(0.5)), degrees(atan(1)))", "(30, 60, 45)");
        row("Math.atan2(1, -1) / Math.PI + radians(180) / PI", "1.75");
        row("vec(min(3, 1, 2), max(3, 1, 2, 7))", "(1, 7)");
        row("vec(constrain(-1, 0, 5), constrain(3, 0, 5), constrain(9, 0, 5))", "(0, 3, 5)");
        row("lerp(vec(0, 10), vec(10, 30), lerp(0, 1, 0.25))", "(2.5, 15)");
        row("vec(dist(1, 1, 4, 5), dist(vec(1, 1), vec(4, 5)), length(vec(2, 3, 6)))", "(5, 5, 7)");
        row("vec(dot(vec(1, 2), vec(3, 4)), cross(vec(1, 2), vec(3, 4)))", "(11, -2)");
        row("cross(vec(1, 0, 0), vec(0, 1, 0))", "(0, 0, 1)");
        row("normalize(vec(3, 4)) + normalize(vec(0, 0))", "(0.6, 0.8)");
        row("slide(vec(3, -4), normal(vec(0, 0), vec(5, 0)))", "(3, 0)");
        row("-vec(1, 2) + 2 * vec(3, 4) - vec(2, 2) / 2", "(4, 5)");
        row("vec(1, 2) == vec(1, 2) && vec(1, 2) != vec(1, 3)", "true");
        row("1 < 2 && 2 <= 2 && 3 > 2 && !(2 >= 3) && 1 === 1 && 1 !== 2", "true");
        row("true || false && false", "true");
        row("false && 1 / 0 > 0 || true || 1 / 0 > 0", "true");
        row("0 ? 1 : 2 > 1 ? 2 : 3", "2");
        row("true - false + +true", "2");
        row("vec(width, height, frameCount)", "(640, 480, 0)");
        row("ｍａｘ（１。５、　ー３）＊２", "3");
    }

    void evaluates() {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        QCOMPARE(shown(started("const r = " + source.toStdString()), "r"), expected);
        QCOMPARE(shown(started(""), source.toStdString()), expected);
    }

    void runs_data() {
        columns();
        row("let r = 7; r += 3; r -= 1; r *= 4; r /= 3; r %= 7; r++; ++r; r--", "6");
        row("let a = 1; let r = a++ * 10 + ++a", "13");
        row("let a = 1; function f() { a = 10; return 1 } let r = a + f() + a", "12");
        row("let r = 1; function f() { r = 10; return 1 } r += f()", "2");
        row("let a, r; r = a = 4; r += a", "8");
        row("let r = 3; r =- r", "-3");
        row("int r = -7 / 2; r *= 1.5", "-4");
        row("final float a = 2; boolean b; var c:int = 2.9; var r:Number = b ? 0 : a + c;", "4");
        row("int half(int n) { return n / 2; } float r = half(7.9);", "3");
        row("function f(a:Number):Boolean { return a > 1 } let r = f(2)", "true");
        row("let r = 1\nr = r +\n 2\n++r /* a\nb */ r *= 2 // r = 0", "8");
        row("\xEF\xBB\xBFlet r = 1\r\nr++\rr++", "3");
        row("let ボール = 5, 速度 = 2; let r = 速度ーボール // 日本語", "-3");
        row("let ホ\u3099ール = 5, cafe\u0301 = 2; let r = ホ\u3099ール – cafe\u0301", "3");
        row("let r = 1; { let r = 5; r++ } if (r == 1) r = 2; else r = 3", "2");
        row("let r; if (r > 0) r = 1; else if (r < 0) r = 2; else r = 3", "3");
        row("let r = 0; while (true) { if (++r >= 5) break }", "5");
        row("let r = 0; for (let i = 0, j = 9; i < j; i++, j--) { if (i % 2) continue; r += j }", "21");
        row("let r = 0; for (int i = 0; i < 3; i++) for (;;) { r++; break }", "3");
        row("let width = 2, length = length(vec(3, 4)); function sin(x) { return x } let r = sin(width) + length + Math.sin(0)",
            "7");
        row("function f(a, b) { return a - b } let r = f(f(9, 2), f(4, 3))", "6");
        row("function f(v) { v.x = 9; return v * 2 } let a = vec(1, 1); let r = f(a) + a", "(19, 3)");
        row("let r = vec(1, 2); r = vec(r.y, r.x); r *= r.x", "(4, 2)");
        row("let r; void setup() { r = r * 10 + 1 } r = 2; void draw() { r = r * 10 + frameCount }", "211");
        row("let l = [{p: vec(1, 2), on: true}]; l[0].p.x += 1; l[0].p *= 2; let r = l[0].on ? l[0].p : vec(0, 0)",
            "(4, 4)");
        row("let l = [{a: 1, b: 2}, {b: 3, a: 4},]; let r = l[1].a", "4");
        row("let l = [], x = 3; l.push({x}, {x: 4}); let r = l.length * l[0].x", "6");
        row("let l = [{x: 1}, {x: 2}], r; function frame() { const p = l[0]; l.splice(0, 1); l.push({x: 7}); p.x += 10; r = p.x * 100 + l[0].x * 10 + l[1].x }",
            "1127");
        row("let l = [], r; function frame() { const p = {x: 1}; l.push(p); p.x = 5; l.push(p); p.x = 6; r = l[0].x * 10 + l[1].x }",
            "66");
        row("let l = [{x: 1}, {x: 2}]; { const t = l[0]; l[0] = l[1]; l[1] = t } let r = vec(l[0].x, l[1].x)",
            "(2, 1)");
        row("let l = [{x: 1}, {x: 2}, {x: 3}, {x: 4}, {x: 5}]; l.shift(); l.pop(); l.splice(-1, 9); l.splice(9, 1); let r = vec(l.length, l[0].x, l[1].x)",
            "(2, 2, 3)");
        row("let l = [{x: 1}, {x: 2}], r; for (const a of l) for (const b of l) if (a != b) r += a.x * b.x",
            "4");
        row("let a = [{x: 1}], b = [{y: 0, x: 2}]; function grow(l) { for (p of l) bump(p) } function bump(p) { p.x *= 3 } grow(a); grow(b); let r = a[0].x + b[0].x",
            "9");
        row("let l = [{x: 1}, {x: 2}, {x: 3}], r; function frame() { const kept = []; for (const p of l) if (p.x != 2) kept.push(p); l = kept; r = l.length * 10 + l[1].x }",
            "23");
        row("let l = [{x: 1}]; l = []; let r = l.length", "0");
        row("let l = [], r; function frame() { for (const p of l) { const v = p.v * 2; r += v.x } l.push({v: vec(4, 0)}); r += l[0].v.x }",
            "4");
        row("let l = [], r = 1; function frame() { for (const p of l) r += p.never }", "1");
        row("function unused(v) { return v.x } let r = 1", "1");
    }

    void runs() {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        QCOMPARE(shown(afterFrames(source.toStdString(), 1), "r"), expected);
    }

    // Each value is what Node.js gives for the same text. Before it, a is [1, 2] and b is [3].
    void sharesListsAsJavaScriptDoes_data() {
        columns();
        row("const old = a; a = []; r = old.length * 10 + a.length", "20");
        row("let t = a; a = b; b = t; r = a[0].x * 10 + b[1].x", "32");
        row("b = a; b.push({x: 4}); r = a.length", "3");
        row("for (const p of a) { a = []; r += p.x }", "3");
        row("for (const p of a) { if (p.x < 3) a.push({x: p.x + 2}); r += p.x }", "10");
        row("function f(l) { l = []; l.push({x: 9}) } f(a); r = a.length", "2");
        row("function f(l) { a = []; return l.length } r = f(a)", "2");
        row("function f() { a = b; return 1 } r = a[f()].x", "2");
        row("function f() { a = b; return 7 } const old = a; a.push({x: f()}); r = old[2].x * 10 + a.length",
            "71");
        row("function big(l) { const k = []; for (const p of l) if (p.x > 1) k.push(p); return k } const m = big(a), n = big(a); m[0].x = 5; n.pop(); r = a[1].x * 10 + m.length",
            "51");
        row("const p = a[0]; a = []; a.push({x: 8}); p.x++; r = p.x * 10 + a[0].x", "28");
        row("a[0] = a[1]; a[0].x = 6; r = a[1].x", "6");
        row("for (let i = 0; i < 2; i++) { const k = []; k.push({x: i}); if (i == 0) b = k } r = b.length * 10 + b[0].x",
            "10");
        row("a = b = []; b.push({x: 7}); r = a[0].x", "7");
        row("const l = a.length > 5 ? a : b; l.pop(); r = b.length", "0");
        row("let e = [], f = []; f = e; f.push({y: 4}); r = e[0].y", "4");
    }

    void sharesListsAsJavaScriptDoes() {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const std::string rule =
            "let r = 0, a = [{x: 1}, {x: 2}], b = [{x: 3}]; function frame() {" + source.toStdString() + "}";
        QCOMPARE(shown(afterFrames(rule, 1), "r"), expected);
    }

    void listsAgreeWithAPlainVector() {
        Machine machine = started(R"(let l = [], made = 0
            function frame() {
              for (let k = 0; k < 40; k++)
                if (random() < 0.55) l.push({id: made++}); else l.splice(floor(random(l.length)), 1)
            })",
                                  {.seed = 5});
        Random random(5);
        std::vector<double> expected;
        double made = 0;
        for (int frame = 0; frame < 50; ++frame) {
            for (int k = 0; k < 40; ++k) {
                if (random.between(0, 1) < 0.55) {
                    expected.push_back(made++);
                    continue;
                }
                const auto index = static_cast<int>(random.between(0, static_cast<double>(expected.size())));
                if (!expected.empty())
                    expected.erase(expected.begin() + index);
            }
            QVERIFY(!machine.step({}));
            QVERIFY(machine.snapshot().lists[0].numbers == expected);
        }
    }
};

MOTIONLAB_TEST(LanguageTest)

} // namespace motionlab::rule

#include "language_test.moc"
