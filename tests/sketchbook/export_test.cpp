#include "core/sim/exercise/judge.h"
#include "tests/sketch/sketch_support.h"
#include "tests/support/files.h"
#include "ui/session/marking/judgement_text.h"
#include "ui/session/player/library.h"
#include "ui/session/sketches/ready_made.h"
#include "ui/session/sketches/sketch_files.h"

#include <QTemporaryDir>
#include <QTest>

namespace motionlab {
namespace {

// The first of the rule's numbers that the sketch has otherwise.
QString firstDifference(const rule::Machine& lesson, const sketch::Machine& made, double tolerance) {
    std::vector<double> wanted(lesson.program()->columns.size());
    lesson.readColumns(wanted);
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        const std::string& name = lesson.program()->columns[i].name;
        const std::size_t dot = std::min(name.find('.'), name.size());
        // A name that the dialect has for something else gets a mark.
        std::optional<sketch::Part> part =
            made.part("my" + std::string(1, static_cast<char>(std::toupper(name[0]))) + name.substr(1));
        part = part ? part : made.part(name.ends_with(".length") ? name.substr(0, dot) : name);
        if (!part || !(std::abs(part->numbers.x - wanted[i]) <= tolerance * (1 + std::abs(wanted[i]))))
            return QString("frame %1: %2 is %3, not %4")
                .arg(made.frame())
                .arg(toQString(name), part ? toQString(part->text()) : "missing")
                .arg(wanted[i]);
    }
    return {};
}

QString troubleWithExport(const SharedLesson& lesson, int step, Dialect dialect) {
    const Activity activity = *Activity::open(lesson, step, {.performsOpening = false});
    const Result<sketch::Source> source = sketchOf(activity, {dialect});
    const Result<sketch::SharedProgram> program = source ? sketch::compile(*source) : source.problem();
    if (!program)
        return describe(program.problem());
    if (!(*program)->stops.empty())
        return describe((*program)->stops.front());
    sketch::Machine made(*program, sketch::setupFor(*source));
    // A sketch's pointer is at 0, 0 until its first frame, and has not moved in that.
    rule::Setup setup = activity.setup();
    setup.input = {};
    rule::Machine given = *rule::Machine::start(activity.program(), setup);
    // A float has seven digits, and each bounce magnifies what it has lost.
    const bool isExact = dialect == Dialect::P5;
    std::optional<Problem> problem = made.start();
    for (int frame = 1; !problem; ++frame) {
        if (QString difference = firstDifference(given, made, isExact ? 1e-9 : 2e-3); !difference.isEmpty())
            return difference;
        const Vec2 pointer = frame == 1 ? Vec2{}
                                        : Vec2{std::floor(lesson->size.x / 3) + 2 * frame,
                                               std::floor(lesson->size.y / 2) - frame};
        // A small scene is enlarged to fill the canvas.
        const drawing::Matrix zoom = frame > 1 ? made.canvas().commands.back().transform : drawing::Matrix();
        const bool isPressed = frame % 16 > 11;
        const bool holdsRight = frame > 4 && frame < 9;
        if (frame > (isExact ? 40 : 10) || given.step({.mouse = (pointer - Vec2{zoom.e, zoom.f}) / zoom.a,
                                                       .mousePressed = isPressed,
                                                       .keyRight = holdsRight}))
            return made.frame() > 0 && made.canvas().commands.size() < 2 ? "it draws nothing" : "";
        problem =
            made.step({pointer, isPressed ? sketch::Input::Button::Left : sketch::Input::Button::None, 0,
                       holdsRight ? std::vector<sketch::Key>{"ArrowRight"} : std::vector<sketch::Key>()});
    }
    return describe(*problem);
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepMovesAsItsSketchDoes() {
        QStringList troubles;
        for (const SharedLesson& lesson : builtInLessons())
            for (int step = 0; step <= lesson->stepCount(); ++step)
                for (const Dialect dialect : {Dialect::P5, Dialect::Processing})
                    if (const QString trouble = troubleWithExport(lesson, step, dialect); !trouble.isEmpty())
                        troubles += QString("%1 %2 %3: %4")
                                        .arg(toQString(lesson->id))
                                        .arg(step)
                                        .arg(endingOf(dialect), trouble);
        for (const QString& trouble : std::as_const(troubles))
            qWarning("%s", qUtf8Printable(trouble));
        QCOMPARE(troubles.size(), 0);
    }

    void sixLessonsEndWithAWholeProcessingSketch() {
        for (const char* id :
             {"constant-velocity", "acceleration", "damped-drop", "hanging-spring", "court", "racket"}) {
            const SharedLesson lesson = *builtInLesson(id);
            const Activity last = *Activity::open(lesson, lesson->stepCount());
            QVERIFY(last.step().showsSketch);
            const QString text = listedSketch(last);
            QVERIFY2(text.contains("  size(") && text.contains("  ellipse(") &&
                         text.contains("void draw() {"),
                     id);
            QCOMPARE(sketch::toldOf(sketch::processing(text.toStdString())), "");
        }
    }

    void theSketchReadsAsOneThatAPersonWrote() {
        const Activity activity = *Activity::open(*builtInLesson("constant-velocity"), 0);
        QCOMPARE(listedSketch(activity), R"(// Constant velocity
float r = 5;
float x = 5;
float vx = 1;

void setup() {
  size(250, 125);
}

void draw() {
  x += vx;
  if (x >= width || x < 0) {
    vx = -vx;
  }

  background(243, 247, 255);
  noStroke();
  fill(30, 120, 230);
  ellipse(x, 75, r * 2, r * 2);
})");
    }

    // Each part's worked answer passes as a sketch, and what the part starts from does not.
    void exercisesJudgeASketchAsTheyDoItsRule() {
        // docs/exercises.md names these.
        const QStringList beyondSketches{"mirror-bounce.pde", "mirror-bounce.js", "segment-test.pde",
                                         "shrink-with-depth.pde", "shrink-with-depth.js"};
        QStringList troubles;
        for (const SharedLesson& lesson : builtInLessons()) {
            for (int step = 1; lesson->isExercise() && step <= lesson->stepCount(); ++step) {
                const Task task = *readTask(lesson, step);
                for (const auto& [rule, wanted] : {std::pair(task.answer, true), {task.start, false}}) {
                    for (const Dialect dialect : {Dialect::Processing, Dialect::P5}) {
                        const Activity activity = *Activity::open(lesson, step, {.program = rule});
                        const Judgement judgement = judge(task, *sketchOf(activity, {dialect, false}));
                        const bool isBeyond =
                            beyondSketches.contains(toQString(lesson->id) + endingOf(dialect));
                        if (judgement.outcome != (isBeyond ? Outcome::Error
                                                  : wanted ? Outcome::Pass
                                                           : Outcome::Fail))
                            troubles += QString("%1 %2 %3 %4: %5")
                                            .arg(toQString(lesson->id))
                                            .arg(step)
                                            .arg(endingOf(dialect))
                                            .arg(wanted)
                                            .arg(reasonLine(judgement, *lesson));
                    }
                }
            }
        }
        for (const QString& trouble : std::as_const(troubles))
            qWarning("%s", qUtf8Printable(trouble));
        QCOMPARE(troubles.size(), 0);
    }

    void everyChapterHasAProjectThatRuns() {
        std::set<std::string> chapters;
        for (const CourseEntry& entry : courseContents())
            if (!entry.isExercise())
                chapters.insert(entry.chapter);
        for (const Project& project : projects()) {
            QCOMPARE(chapters.erase((*builtInLesson(toQString(project.lesson)))->chapter), 1U);
            for (const Language each : {Language::Japanese, Language::English}) {
                setLanguage(each);
                QVERIFY(!project.title().isEmpty() && !project.brief().empty());
            }
            for (const Dialect dialect : {Dialect::Processing, Dialect::P5})
                QVERIFY(sketch::after(project.start(dialect).source, 30).canvas().commands.size() > 1);
        }
        QVERIFY(chapters.empty());
    }

    void theCommandWritesCodeAndPages() {
        const QTemporaryDir folder;
        const auto exported = [&](const QString& what, const QString& name) {
            const test::ProgramRun run = test::runProgram({"export", what, "-o", folder.filePath(name)});
            return run.status == 0 ? QString(test::contentsOf(folder.filePath(name))) : run.errors;
        };
        QVERIFY(exported("gravity", "a.js").contains("createCanvas("));
        QVERIFY(exported("gravity", "a.pde").contains("void draw()"));
        exported("acceleration", "b.js");
        // 5 + (1.1 + 1.2 + ... + 2), after r and a.
        const QStringList last = test::runProgram({"trace", folder.filePath("b.js"), "--frames", "10"})
                                     .output.section('\n', -2, -2)
                                     .split(',');
        QCOMPARE(last.at(3).toDouble(), 20.5);
        QVERIFY(exported(folder.filePath("a.pde"), "b.html").contains("Only p5.js runs in a web page"));
        QVERIFY(exported("gravity", "a.txt").contains("must end in .js, .html or .pde"));

        sketch::writeFileIn(folder.path(), "<b>&.js", "function setup() { text('</script><!--', 0, 0); }");
        const QString page = exported(folder.filePath("<b>&.js"), "c.html");
        QVERIFY(page.contains("<title>&lt;b&gt;&amp;</title>") && page.contains(R"('\x3C/script>\x3C!--')"));
        QCOMPARE(page.count("</script>"), 2);
    }
};

MOTIONLAB_TEST(ExportTest)

} // namespace motionlab

#include "export_test.moc"
