#include "ui/session/authoring/new_lesson.h"

#include "core/sim/verify.h"
#include "core/text/strings.h"
#include "ui/session/authoring/lesson_draft.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/lesson_files.h"
#include "ui/session/player/library.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/sketches/sketch_files.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace motionlab {
namespace {

class NewLesson {
    Q_DECLARE_TR_FUNCTIONS(NewLesson)

public:
    // No other teacher's lesson has its id, or the two would share a student's progress.
    explicit NewLesson(const char* kind)
        : id_(QString("%1-%2")
                  .arg(kind)
                  .arg(QRandomGenerator::global()->bounded(0x10000, 0x100000), 0, 16)
                  .toStdString()) {}

    Result<SharedLesson> ofSketch(const SketchWork& work) {
        const std::string name = "sketch" + endingOf(work.source.dialect).toStdString();
        begin("[step step1]\nsketch = " + name + '\n', toQString(work.title), tr("Run it"),
              tr("Run the sketch. Then change a number, and see what follows."));
        draft_.files[name] = wholeCode(work.source).toStdString();
        for (const auto& [file, bytes] : work.data)
            draft_.files.emplace((work.source.dialect == Dialect::Processing ? "data/" : "") + file,
                                 asLessonFile(file, QByteArray::fromStdString(bytes)));
        return read();
    }

    Result<SharedLesson> ofBoard(const Player& player) {
        const QString title = boardTitle(player.workspace(), player.lesson());
        begin(std::string("[lesson]\nscene = board\n") +
                  (player.view().board.mathsAxes ? "" : "axes = screen\n") +
                  "view = " + sectionIn(player.lesson().files, "lesson", {}).value("view") +
                  "\n\n[define]\n\n[step step1]\ncode = hidden\nworking = hidden\n",
              title, tr("The figure"), tr("Drag a point, and watch what stays the same."));
        draft_.startAsOnStage(player);
        return read();
    }

    // The task was written for the stage as it was given, and goes along only if it still holds.
    Result<SharedLesson> ofStep(const Player& player) {
        const bool isAsGiven = !player.state().hasOwnRule() && !player.state().hasOwnLines();
        Result<SharedLesson> whole = isAsGiven ? copyOfStep(player, true) : Problem();
        return whole && verifyLesson(*whole).empty() ? whole : copyOfStep(player, false);
    }

    static Problem guest() {
        return problemFromText(
            tr("The stage shows a student's work, which cannot go into a plan or a lesson."));
    }
    static Problem noSketch() { return problemFromText(tr("Open one of the sketches first.")); }

private:
    Result<SharedLesson> copyOfStep(const Player& player, bool keepsTask) {
        const Lesson& lesson = player.lesson();
        const Step& step = player.step();
        const LessonText& words = textOf(lesson);
        const std::string description = descriptionOf(lesson, step, keepsTask);
        begin(description, tr("%1 (my version)").arg(titleOf(lesson)),
              toQString(words.passage(step.id).title), toQString(words.passage(step.id).markdown));
        for (const std::string& part : keepsTask ? stepPassages : std::vector<std::string>())
            draft_.setPassage(part, toQString(words.passage(step.id + '/' + part).markdown));
        draft_.files[wordsFile_] += "## labels\n" + words.passage("labels").markdown + '\n';
        for (const auto& [name, text] : lesson.files) {
            if (description.find(name) != std::string::npos ||
                draft_.files[wordsFile_].find(name) != std::string::npos)
                draft_.files.emplace(name, text);
        }
        // A switch takes its lines from the main rule, and a mistake's own is broken.
        const bool needsMainRule =
            description.find("[switch") != std::string::npos || (keepsTask && step.mistake);
        draft_.files[std::string(mainRuleFile)] =
            needsMainRule ? lesson.files.find(mainRuleFile)->second : player.activity().program()->source;
        const std::vector<std::string> starts = draft_.values("set");
        draft_.startAsOnStage(player);
        // They are in the step's rule now, but not in the one that puts it right.
        if (keepsTask && step.mistake)
            draft_.set("set", starts);
        // The main rule needs them too.
        setEntries(draft_.files, {"lesson"}, "line", draft_.values("line"));
        while (dropUnused()) {
        }
        return read();
    }

    void begin(const std::string& description, const QString& title, const QString& stepTitle,
               const QString& text) {
        draft_ = {
            {{std::string(descriptionFile), description}, {std::string(mainRuleFile), ""}, {wordsFile_, ""}},
            "step1"};
        draft_.setTitle(title);
        draft_.setStepTitle(stepTitle);
        draft_.setPassage({}, text);
    }

    // Only what that step uses.
    static std::string descriptionOf(const Lesson& lesson, const Step& step, bool keepsTask) {
        std::vector<std::string> ofStep = keepsTask ? std::vector<std::string>{"fact"} : taskKeys;
        ofStep.emplace_back("rule");
        const std::vector<std::string> ofCourse{"chapter", "order", "practises", "minutes"};
        std::string description;
        for (Section section : sectionsIn(lesson.files)) {
            const bool isControl = section.kind == "switch" || section.kind == "button";
            const bool isShown = section.kind == "handle" ||
                                 std::ranges::count(lesson.shapes, section.line, &Section::line) > 0;
            if (isControl
                    ? std::ranges::count(step.controls, section.id) == 0 &&
                          !hasWord(sectionIn(lesson.files, "step", step.id).value("open"), section.id) &&
                          section.kind == "button"
                : isShown ? !step.shown.contains(section.id)
                          : section.kind == "main" || section.kind == "exercise" || section.kind == "check" ||
                                (section.kind == "step" && section.id != step.id))
                continue;
            if (section.kind == "step" || section.kind == "lesson")
                std::erase_if(section.entries, [&](const Entry& entry) {
                    return std::ranges::count(section.kind == "step" ? ofStep : ofCourse, entry.key) > 0;
                });
            section.id = section.kind == "step" ? "step1" : section.id;
            description += sectionText(section) + '\n';
        }
        return description;
    }

    // The names, labels and body that only other steps had a use for. False if there are none left.
    bool dropUnused() {
        const Result<SharedLesson> lesson = read();
        std::vector<Problem> problems = lesson ? verifyLesson(*lesson) : std::vector<Problem>();
        std::ranges::sort(problems, std::greater(),
                          [](const Problem& problem) { return problem.place.line; });
        const LessonFiles before = draft_.files;
        std::vector<Section> sections = sectionsIn(before);
        QStringList lines = toQString(before.at(wordsFile_)).split('\n');
        for (const Problem& problem : problems) {
            const int line = problem.place.line;
            if (problem.file.ends_with(wordsFile_) &&
                line > (*lesson)->texts.begin()->second.passage("labels").line)
                lines[line - 1].clear();
            for (Section& section : sections) {
                if (problem.file.ends_with(descriptionFile) && section.kind == "body")
                    std::erase_if(section.entries, [line](const Entry& entry) { return entry.line == line; });
            }
            std::erase_if(sections, [&](const Section& section) {
                return section.kind == "body" ? !section.find("at")
                                              : section.kind == "name" && section.line == line &&
                                                    problem.file.ends_with(descriptionFile);
            });
        }
        const qsizetype labels = lines.indexOf("## labels");
        lines.erase(std::remove(lines.begin() + labels + 1, lines.end(), QString()), lines.end());
        draft_.files[wordsFile_] = lines.join('\n').toStdString() + '\n';
        std::string& description = draft_.files[std::string(descriptionFile)] = "";
        for (const Section& section : sections)
            description += sectionText(section) + '\n';
        return draft_.files != before;
    }

    [[nodiscard]] Result<SharedLesson> read() const { return readOwnLesson(id_, "./" + id_, draft_.files); }

    std::string id_;
    std::string wordsFile_ = languageCode(language()).toStdString() + ".md";
    LessonDraft draft_;
};

} // namespace

Result<SharedLesson> lessonFromStage(const Player& player) {
    const Sketchbook& book = player.workspace().sketchbook;
    const SketchWork* sketch = book.find(book.current);
    if (book.isOpen)
        return !sketch           ? NewLesson::noSketch()
               : sketch->isGuest ? NewLesson::guest()
                                 : NewLesson("sketch").ofSketch(*sketch);
    if (player.showsGuest())
        return NewLesson::guest();
    return player.lesson().isBoard ? NewLesson("board").ofBoard(player) : NewLesson("lesson").ofStep(player);
}

Result<PlanItem> stageItem(const Player& player) {
    const Sketchbook& book = player.workspace().sketchbook;
    if (!book.isOpen)
        return player.showsGuest() ? NewLesson::guest() : Result<PlanItem>(setUpItem(player.state()));
    if (showsStepSketch(book, player.activity()) && !player.showsGuest() && !differsFromStart(player))
        return lessonItem(player.activity().sharedLesson(), player.activity().stepNumber());
    const Result<SharedLesson> lesson = lessonFromStage(player);
    return lesson ? Result<PlanItem>(lessonItem(*lesson)) : lesson.problem();
}

} // namespace motionlab
