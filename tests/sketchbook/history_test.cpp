#include "core/math/random.h"
#include "core/sketch/editing/tidy.h"
#include "core/sketch/run.h"
#include "tests/sketch/sketch_support.h"
#include "ui/session/sketches/ready_made.h"
#include "ui/session/sketches/reference.h"
#include "ui/session/sketches/sketch_input.h"

#include <QTest>

namespace motionlab::sketch {
namespace {

SharedVersion versionOf(const Source& source) {
    const Result<SharedVersion> version = Version::of(source, setupFor(source));
    expectNone(version ? std::nullopt : std::optional(version.problem()));
    return *version;
}

Run runOf(const Source& source, int frames) {
    Run run(versionOf(source));
    while (run.frame() < frames)
        expectNone(run.advance(wanderingInput(run.frame(), {100, 100}, true)));
    return run;
}

QString valueIn(const Machine& machine, const char* path) {
    const std::optional<Part> part = machine.part(path);
    return part ? toQString(part->text()) : "none";
}

Source replaced(Source source, const QString& old, const QString& now) {
    source.files[0].text = toQString(source.files[0].text).replace(old, now).toStdString();
    return source;
}

const Source scriptBalls = p5(R"(let gravity = 1;
let balls = [];
class Ball {
  constructor(y) { this.pos = createVector(0, y); this.vy = 0; }
  move() { this.vy += gravity; this.pos.y += this.vy; }
}
function setup() { createCanvas(100, 100); balls.push(new Ball(0), new Ball(100)); }
function draw() { for (const ball of balls) ball.move(); })");

const Source javaBalls = processing(R"(float gravity = 1;
ArrayList<Ball> balls = new ArrayList<Ball>();
class Ball {
  PVector pos; float vy = 0;
  Ball(float y) { pos = new PVector(0, y); }
  void move() { this.vy += gravity; this.pos.y += this.vy; }
}
void setup() { size(100, 100); balls.add(new Ball(0)); balls.add(new Ball(100)); }
void draw() { for (Ball ball : balls) ball.move(); })");

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void anyFrameComesBackExactlyWhereTheCanvasIsNeverCleared() {
        const Source source = p5(R"(let sum = 0;
function setup() { createCanvas(100, 100); }
function draw() {
  for (let i = 0; i < 3000; i++) sum += random();
  fill(random(255), 100, 100, 90); circle(mouseX, mouseY, mouseIsPressed ? 30 : random(9));
})");
        Run run(versionOf(source));
        Machine straight = after(source);
        std::vector<std::pair<QImage, double>> seen{{pictureOf(straight), 0}};
        for (int frame = 0; frame < 300; ++frame) {
            expectNone(run.advance(wanderingInput(frame, {100, 100}, false)));
            expectNone(straight.step(wanderingInput(frame, {100, 100}, false)));
            seen.emplace_back(pictureOf(straight), numberOf(straight, "sum"));
        }
        Random random(7);
        for (int turn = 0; turn < 60; ++turn) {
            const int frame = turn == 0 ? 0 : random.below(301);
            run.seek(frame);
            QCOMPARE(numberOf(run.machine(), "sum"), seen[frame].second);
            QVERIFY2(pictureOf(run.machine()) == seen[frame].first, qPrintable(QString::number(frame)));
        }
    }

    void historyKeepsWithinItsMemory() {
        // Each copy of this canvas takes 4 MB, as no two neighbours are alike.
        Run run = runOf(
            p5("function setup() { createCanvas(1000, 1000); loadPixels();\n"
               "  for (let i = 0; i < 1e6; i++) pixels[4 * i + 3] = i > 9000 ? 1 + i % 2 : 0;\n  updatePixels(); }\n"
               "function draw() { let n = 0; while (n < 400000) n++; point(frameCount, 5); }"),
            120);
        QVERIFY(run.bytes() <= Run::mostBytes && run.bytes() > Run::mostBytes / 2);
        run.seek(10);
        QCOMPARE(run.frame(), 10);
        QVERIFY(qAlpha(pictureOf(run.machine()).pixel(9, 5)) > 0 &&
                qAlpha(pictureOf(run.machine()).pixel(12, 5)) == 0);

        const Run lengthy = runOf(p5("function draw() {}"), Run::mostFrames + 5000);
        QVERIFY(lengthy.firstFrame() > 0 && lengthy.lastFrame() - lengthy.firstFrame() >= 36'000);
    }

    void aFrameThatFailsLeavesNoTrace() {
        Run run = runOf(p5("let n = 0; function draw() { n++; print(n); if (n == 4) nothing.here; }"), 3);
        QVERIFY(run.advance({}));
        QCOMPARE(valueIn(run.machine(), "n"), "3");
        QCOMPARE(run.printed().back().text, "3\n");
        QCOMPARE(run.printedInVain(), "4\n");
    }

    void anEditKeepsTheStateAndThePast() {
        for (const Source& source : {scriptBalls, javaBalls}) {
            // After n frames of a gravity of 1, vy is n and the fall n (n + 1) / 2.
            Run run = runOf(source, 10);
            QVERIFY(*run.edit(versionOf(replaced(source, "gravity = 1", "gravity = 3"))));
            QCOMPARE(valueIn(run.machine(), "balls[1].vy"), "12");
            QCOMPARE(valueIn(run.machine(), "balls[1].pos"), "(0, 157)");
            // A second edit of that frame sets out from before the first.
            QVERIFY(*run.edit(versionOf(replaced(source, "+= gravity", "-= gravity"))));
            QCOMPARE(valueIn(run.machine(), "balls[0].vy"), "8");
            expectNone(run.advance({}));
            run.seek(5);
            QCOMPARE(valueIn(run.machine(), "balls[0].pos.y"), "15");
            run.seek(11);
            QCOMPARE(valueIn(run.machine(), "balls[0].pos.y"), "60");
            QVERIFY(run.wasEditedAt(10) && !run.wasEditedAt(11));
        }
    }

    void aSketchThatStandsStillShowsAnEdit() {
        const Source source = p5("let clicks = 0, grey; function mousePressed() { clicks++; }\n"
                                 "function draw() { background(grey = 10); noLoop(); }");
        // The hand presses at frames 41 and 121.
        Run run = runOf(source, 130);
        QVERIFY(*run.edit(versionOf(replaced(source, "= 10", "= 200"))));
        QCOMPARE(pictureOf(run.machine()).pixelColor(5, 5), QColor(200, 200, 200));
        QCOMPARE(valueIn(run.machine(), "clicks"), "2");
    }

    void aNewFieldOrNameGetsItsStartingValue() {
        for (const auto& [source, old, now] :
             {std::tuple(scriptBalls, "this.vy = 0;", "this.vy = 0; this.size = 7;"),
              {javaBalls, "PVector pos;", "int size = 7; PVector pos;"}}) {
            Run run = runOf(source, 10);
            QVERIFY(*run.edit(versionOf(replaced(source, old, now))));
            QCOMPARE(valueIn(run.machine(), "balls[1].size"), "7");
            QCOMPARE(valueIn(run.machine(), "balls[1].vy"), "10");
        }
    }

    // Whatever a sketch holds, to carry it over to its own text changes nothing.
    void theGalleryIsShortAndSurvivesEditsAndTidying() {
        QVERIFY(gallery().size() >= 12);
        for (const SketchWork& work : gallery()) {
            const std::string& text = work.source.files[0].text;
            QVERIFY2(std::ranges::count(text, '\n') < 60, work.title.c_str());
            QCOMPARE(toQString(tidied(text, work.source.dialect)), toQString(text));
            QCOMPARE(toldOf(work.source, 1), "");
            Run plain = runOf(work.source, 20);
            Run edited = runOf(work.source, 12);
            QVERIFY2(*edited.edit(versionOf(replaced(work.source, "\n\n", "\n\n\n"))), work.title.c_str());
            while (edited.frame() < 20)
                expectNone(edited.advance(plain.inputOf(edited.frame() + 1)));
            QVERIFY2(pictureOf(edited.machine()) == pictureOf(plain.machine()), work.title.c_str());
            const QImage later = pictureOf(plain.machine());
            plain.seek(5);
            QVERIFY2(pictureOf(plain.machine()) != later, work.title.c_str());
        }
    }

    void aFrameIsFollowedLineByLine() {
        const Run run = runOf(
            processing(
                "float x = 10;\nvoid draw() {\n  background(0);\n  x += 2.5;\n  if (x > 100)\n    x = 0;\n  circle(x * 2, 5, x);\n}"),
            1);
        const FrameTrace trace = run.previous().trace(run.inputOf(1));
        QStringList steps;
        for (const TraceStep& step : trace.steps)
            steps += QString("%1 %2").arg(step.line).arg(toQString(step.working));
        QCOMPARE(steps, QStringList({"3 background(0)", "4 x = 10 + 2.5 → 12.5", "5 12.5 > 100 → false",
                                     "7 circle(12.5 * 2, 5, 12.5)"}));
        QVERIFY(!trace.lines.at(6) && trace.lines.at(7) == "25, 12.5");
        QCOMPARE(run.previous().partway({}, 3).canvas().commands.size(), 1U);
        QCOMPARE(run.previous().partway({}, 4).canvas().commands.back().line, 7);
    }

    void tidyingChangesOnlySpaces() {
        const std::string untidy =
            "int a=-1,b[]={1,2};\n\n\n\nvoid draw(){\nif(a<b[0])\na++;\nelse{\n\t\ttext( \"a  ,b\",a*2,-a ); //  so\n}\n      }";
        const std::string tidy =
            "int a = -1, b[] = {1, 2};\n\nvoid draw() {\n  if (a < b[0])\n    a++;\n  else {\n    text(\"a  ,b\", a * 2, -a); //  so\n  }\n}\n";
        QCOMPARE(toQString(tidied(untidy, Dialect::Processing)), toQString(tidy));
    }

    void everyExampleOfTheReferenceRunsAndDraws() {
        for (const Language each : {Language::Japanese, Language::English}) {
            setLanguage(each);
            for (const Dialect dialect : {Dialect::Processing, Dialect::P5}) {
                for (const ReferenceEntry& entry : reference(dialect)) {
                    QVERIFY2(!entry.meaning.isEmpty() &&
                                 !(entry.meaning + entry.example + entry.usage).contains(u'«'),
                             qPrintable(entry.usage));
                    if (each == Language::Japanese)
                        continue;
                    QCOMPARE(entry.usage + toldOf(entry.sketch), entry.usage);
                    const Run run = runOf(entry.sketch, 130);
                    const QImage blank = pictureOf(
                        after({dialect,
                               {{"a", dialect == Dialect::P5 ? "function setup() { background(240); }"
                                                             : "background(240);"}}}));
                    QVERIFY2(pictureOf(run.machine()) != blank, qPrintable(entry.usage));
                }
            }
        }
    }

    void whatTheGalleryCallsIsInTheReference() {
        static const QRegularExpression call(R"((?<![.\w])(\w+)\()");
        for (const SketchWork& work : gallery())
            for (const QRegularExpressionMatch& match :
                 call.globalMatch(toQString(work.source.files[0].text)))
                if (const QString name = match.captured(1);
                    libraryNames(work.source.dialect, false).contains(name))
                    QVERIFY2(lookUp(name, work.source.dialect), qPrintable(name));
    }
};

MOTIONLAB_TEST(HistoryTest)

} // namespace motionlab::sketch

#include "history_test.moc"
