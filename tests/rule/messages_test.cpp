#include "core/math/random.h"
#include "core/rule/limits.h"
#include "core/text/strings.h"
#include "tests/rule/rule_support.h"

namespace motionlab::rule {

class MessagesTest : public QObject {
    Q_OBJECT

    // `source` stands on line 2, after some declarations.
    static void row(const std::string& source, const char* place, const char* words) {
        QTest::newRow(source.substr(0, 60).c_str())
            << QString::fromStdString("let x = 1, v = vec(1, 2), l = [{a: 1}]; const gravity = 1;\n" + source)
            << place << words;
    }

    static void slips() {
        row("x += gravtiy", "2:6", "Did you mean “gravity”?");
        row("x = sqr(4)", "2:5", "Did you mean “sqrt”?");
        row("zebra = 1", "2:1", "let zebra = 0;");
        row("zebra()", "2:1", "no function called “zebra”");
        row("if (x = 0) x++", "2:7", "To compare, write “==”");
        row("if (x > 1 && x = 0) x++", "2:16", "To compare, write “==”");
        row("x == 2;", "2:3", "only compares");
        row("if (0 < x < 10) x++", "2:5", "Write “0 < x && x < 10”");
        row("if (x > 1); x++", "2:11", "semicolon ends the “if”");
        row("x =+ 1", "2:3", "Write “+=”");
        row("if (x => 1) x++", "2:7", "Write “>=”");
        row("if (x =< 1) x++", "2:7", "Write “<=”");
        row("if (x > 1 | x < 0) x++", "2:11", "||");
        row("if (x > 1 & x < 0) x++", "2:11", "&&");
        row("if (x > 1 and x < 0) x++", "2:11", "Write “&&”");
        row("x = x ^ 2", "2:7", "pow(x, 2)");
        row("v = (1, 2)", "2:5", "vec(1, 2)");
        row("function frame() {\n  if (x > 1) {\n    x = 0;\n}", "3:14", "“{” is never closed");
        row("function frame() {\nfunction f() {}", "2:18", "“{” is never closed");
        row("function frame() { let k = 1; function f() { x = k } }", "2:50", "“k” is not known");
        row("x++ }", "2:5", "has no “{”");
        row("x = (1 + 2;", "2:5", "“(” is never closed");
        row("x = max(1 2)", "2:11", "a comma");
        row("x = 2 x", "2:7", "a sign such as *");
        row("x = 2(x)", "2:6", "To multiply");
        row("x = x(2)", "2:5", "not a function");
        row("x = ;", "2:3", "value is missing after “=”");
        row("x = 1)", "2:6", "does not belong");
        row("if x > 1", "2:1", "“(” is missing");
        row("if (x > 1)", "2:1", "nothing to do");
        row("if (x > 1) x++; x++; else x--", "2:22", "has no “if”");
        row("x + 1;", "2:1", "never used");
        row("normalize(v);", "2:1", "Store the result");
        row("x\xE2\x80\x8B = 1", "2:2", "invisible character (U+200B)");
        row("x = 2 × 3", "2:7", "Write “*”");
        row("x = \"a\"", "2:5", "no text in quotes");
        row("x = 1 # a", "2:7", "“#” has no meaning");
        row("x = 1e999", "2:5", "too large");
        row("x = 1 /* a", "2:7", "*/");
        row("v = new PVector(1, 2)", "2:5", "vec(3, 4)");
        row("PVector w;", "2:1", "vec(3, 4)");
        row("v = createVector(1, 2)", "2:5", "Write “vec”");
        row("l = new Array()", "2:5", "Write a list as []");
        row("switch (x) {}", "2:1", "no “switch”");
        row("ellipse(x, x, 5, 5)", "2:1", "the stage draws itself");
        row("console.log(x)", "2:1", "no need to print");
        row("x = Infinity", "2:5", "1e9");
        row("let 2a = 1", "2:1", "name is missing");
        row("let for = 1", "2:5", "word of the language");
        row("var s:String", "2:7", "not a type");
        row("const c;", "2:7", "needs its value");
        row("for (const p in l) x++", "2:14", "Write “of”");
    }

    static void namesAndTypes() {
        row("let x = 2", "2:5", "already been declared");
        row("function f(a, a) {}", "2:15", "already been declared");
        row("x = later\nlet later = 1", "2:5", "before line 3");
        row("x = random", "2:5", "is a function");
        row("gravity = 2", "2:1", "is a constant");
        row("mouseX = 2", "2:1", "can only read it");
        row("x + 1 = 2", "2:1", "Nothing can be stored");
        row("x = v", "2:5", "A number is needed");
        row("v = 1", "2:5", "vector of two");
        row("v += 1", "2:6", "vector of two");
        row("v = vec(1, 2, 3) + v", "2:20", "vector of three");
        row("if (x == 1 || 2) x++", "2:15", "True or false is needed");
        row("v = v * v", "2:5", "dot(a, b)");
        row("x = v.z", "2:7", "It has: x, y.");
        row("x = v.length", "2:5", "length(v)");
        row("x = x.y", "2:7", "not a vector");
        row("v.add(v)", "2:3", "a + b");
        row("x = sin(v)", "2:9", "A number is needed");
        row("x = constrain(1, 2)", "2:5", "constrain(value, low, high)");
        row("x = x[0]", "2:5", "A list is needed");
        row("x = l[0].b", "2:10", "It has: a.");
        row("l.push({b: 1})", "2:8", "{a: 0}");
        row("l.push(3)", "2:8", "holds records");
        row("l.push({})", "2:8", "from 1 to 32");
        row("l.push({a: 1, a: 2})", "2:15", "two fields");
        row("l.push({a: l})", "2:12", "none of these");
        row("l.sort()", "2:3", "cannot do that");
        row("l.length = 0", "2:1", "l = [];");
        row("v = [1, 2]", "2:5", "vec(x, y)");
        row("let p = {a: 1}", "2:5", "Put a record in a list");
        row("{ let p = l[0]; p = {b: 1} }", "2:21", "same kind");
        row("lines[0].a.x = 1", "2:1", "moved by hand");
        row("break", "2:1", "only inside a for");
        row("return", "2:1", "only inside a function");
        row("function f() {} function f() {}", "2:26", "already a function");
        row("function frame(a) {}", "2:16", "no parameters");
        row("function f(a) {} f()", "2:18", "takes 1, and is given 0");
        row("function f() { g() } function g() { f() } f()", "2:37", "call itself");
        row("function f() {} x = f()", "2:21", "no value");
        row("function f() { if (x) return; return 1 }", "2:31", "every return");
        row("let m = [{b: 1}]; m = l", "2:23", "{b: 0}");
        row("function keyPressed() { x++ }", "2:10", "would never run");
        row("function draw() { x++ } function frame() {}", "2:10", "only setup and frame run");
        row("function preload() {}", "2:10", "would never run");
        row("function unused(a) { x = a + gravtiy }", "2:30", "Did you mean");
        row("let e = []; function frame() { for (const p of e) p.b++; e.push({a: 1}) }", "2:53",
            "It has: a.");
    }

    static void failuresAndLimits() {
        row("function frame() { x = 1 / (x - 1) }", "2:24", "divides by zero");
        row("x = sqrt(x - 5)", "2:5", "sqrt(-4)");
        row("while (true) x *= 10", "2:14", "too large");
        row("x = l[1].a", "2:5", "item 1, but the list's length is 1");
        row("x = l[0.5].a", "2:5", "item 0.5");
        row("x = verdict(0, 1)", "2:5", "no line 0");
        row("function f() { if (x > 5) return 1 } x = f()", "2:1", "without handing back");
        row("while (x > 0) {\n for (let i = 0; i < 99; i++) x = sin(1) }", "2:1", "does not end");
        row("for (let i = 0; i < 9; i++)\n while (x > 0) x = sin(1)", "3:2", "does not end");
        row("while (true) l.push({a: 1})", "2:14", "at most 250000 records");
        row("while (true) { const p = {a: vec(1, 1, 1), b: v, c: v, d: v, e: v, f: v, g: v, h: v, i: v} }",
            "2:1", "does not end");
        row("{ const p = {a: vec(1, 1, 1), b: v, c: v, d: v, e: v, f: v, g: v, h: v, i: v}, m = [];\nwhile (true) m.push(p) }",
            "3:14", "numbers in all");
        row(repeated(" ", limits::sourceBytes), "1:1", "too long");
        row("x = " + repeated("(", 40'000), "2:", "nested");
        row("x = " + repeated("- ", 40'000), "2:", "nested");
        row(repeated("{", 40'000), "2:", "nested");
        row("x = 1" + repeated("+1", 40'000), "2:", "steps in a row");
        std::string names;
        std::string chain = "function f0() {}";
        std::string doubling = "function g0() { x = sin(x) + cos(x) }";
        for (int i = 1; i < 500; ++i) {
            const std::string before = std::to_string(i - 1) + "();";
            names += "let n" + std::to_string(i) + ";";
            chain += "function f" + std::to_string(i) + "() { f" + before + " }";
            if (i < 25)
                doubling += "function g" + std::to_string(i) + "() { " + repeated("g" + before, 4) + " }";
        }
        row(names, "2:", "top-level names");
        row(chain + "f499()", "2:", "more than 30 deep");
        row(doubling + "g24()", "2:", "too much work");
        std::string mixes = "function m0(a, b, c, d, e, f, g, h, i, j) {}";
        for (int i = 1; i <= 10; ++i) {
            mixes += "function m" + std::to_string(i) + "(a, b, c, d, e, f, g, h, i, j) {";
            for (const char* last : {"1", "true", "v", "l"})
                mixes += "m" + std::to_string(i - 1) + "(b, c, d, e, f, g, h, i, j, " + last + ");";
            mixes += "}";
        }
        row(mixes + "m10(1, 1, 1, 1, 1, 1, 1, 1, 1, 1)", "2:", "too complicated");
    }

private slots:
    void namesPlaceAndCure_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("words");
        slips();
        namesAndTypes();
        failuresAndLimits();
    }

    void namesPlaceAndCure() {
        QFETCH(QString, source);
        QFETCH(QString, place);
        QFETCH(QString, words);
        const QString problem = firstProblem(source.toStdString());
        QVERIFY2(problem.startsWith(place.endsWith(':') ? place : place + ' ') && problem.contains(words),
                 qPrintable(problem));
    }

    void everyHalfTypedRuleRunsOrNamesAPlace() {
        const std::vector<std::string_view> pieces = split(
            "let l = [ ] , v = vec ( 1 , 2 ) ; function f ( p , k ) { p . a += k ; return p . v * k ; } "
            "function frame ( ) { for ( const p of l ) v = f ( p , 2 ) ; l . push ( { a : 1 , v : v } ) ; "
            "if ( l . length > 0 && ! keyUp ) l . splice ( 0 , 1 ) ; else v . x = l [ 0 ] . a ? 1 : - 2 ; }",
            ' ');
        const auto count = static_cast<int>(pieces.size());
        Random random(3);
        for (int trial = 0; trial < 1500; ++trial) {
            std::vector<std::string_view> changed = pieces;
            changed[random.below(count)] = trial % 2 ? pieces[random.below(count)] : "";
            if (trial < count)
                changed.resize(trial);
            std::string source;
            for (const std::string_view piece : changed)
                source.append(piece).append(" ");
            const QString problem = firstProblem(source);
            QVERIFY2(problem == "none" || problem.startsWith("1:"), source.c_str());
        }
    }
};

MOTIONLAB_TEST(MessagesTest)

} // namespace motionlab::rule

#include "messages_test.moc"
