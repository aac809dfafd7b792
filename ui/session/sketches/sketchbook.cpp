#include "ui/session/sketches/sketchbook.h"

#include "core/sketch/editing/recognise.h"
#include "ui/session/player/library.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/sketches/ready_made.h"
#include "ui/session/sketches/sketch_files.h"
#include "ui/session/text/decoding.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace motionlab {
namespace {

std::string unusedTitle(const Sketchbook& book, const std::string& wanted) {
    static const QRegularExpression lastNumber(" \\d+$");
    std::string title = wanted;
    for (int number = 2; std::ranges::count(book.sketches, title, &SketchWork::title) > 0; ++number)
        title = toQString(wanted).remove(lastNumber).toStdString() + ' ' + std::to_string(number);
    return title;
}

} // namespace

int addSketch(Player& player, SketchWork work) {
    int id = 1;
    player.changeSketches([&](Sketchbook& book) {
        for (const SketchWork& other : book.sketches)
            id = std::max(id, other.id + 1);
        work.id = id;
        work.title = unusedTitle(book, work.title);
        book.sketches.push_back(std::move(work));
    });
    return id;
}

void showSketch(Player& player, int id) {
    player.changeSketches([id](Sketchbook& book) {
        book.isOpen = true;
        book.current = book.find(id) ? id : 0;
        // To look at one of the gallery's is not to keep it.
        std::erase_if(book.sketches, [id](const SketchWork& work) {
            return work.id != id && (work.isGuest || isOnlyLookedAt(work) || isStepSketchAsGiven(work));
        });
    });
}

int placeSketch(Player& player, SketchWork work) {
    const std::vector<SketchWork>& all = player.workspace().sketchbook.sketches;
    const auto known = std::ranges::find_if(all, [&](const SketchWork& other) {
        return work.path.empty() ? !work.origin.empty() && other.origin == work.origin
                                 : other.path == work.path;
    });
    return known == all.end() ? addSketch(player, std::move(work)) : known->id;
}

void openSketch(Player& player, SketchWork work) {
    showSketch(player, placeSketch(player, std::move(work)));
}

void changeSketch(Player& player, int id, const std::function<void(SketchWork&)>& change) {
    player.changeSketches([&](Sketchbook& book) {
        if (const auto work = std::ranges::find(book.sketches, id, &SketchWork::id);
            work != book.sketches.end())
            change(*work);
    });
}

SketchWork copyOf(SketchWork work) {
    work.path.clear();
    work.origin.clear();
    work.isGuest = false;
    return work;
}

Result<SketchWork> pastedSketch(const QString& code) {
    const std::string text = withPlainLineEnds(code).toStdString();
    if (code.trimmed().isEmpty())
        return problemFromText(
            QCoreApplication::translate("Sketchbook", "There is no code to paste. Copy some first."));
    // Without a word to go by, it is a list of drawing calls, which only Processing takes for a sketch.
    SketchWork work = newSketch(sketch::dialectOf(text).value_or(Dialect::Processing));
    work.source.files.front().text = text;
    const std::optional<Problem> problem = sketch::tooLong(work.source);
    return problem ? Result<SketchWork>(*problem) : work;
}

bool holdsSketch(const Activity& activity) {
    return activity.textProblem() && sketch::drawsItself(activity.text());
}

Result<SketchWork> sketchFromStep(const Activity& activity, Dialect dialect) {
    const Lesson& lesson = activity.lesson();
    Result<sketch::Source> source = holdsSketch(activity)
                                        ? inDialect({.files = {{"sketch", activity.text()}}},
                                                    sketch::dialectOf(activity.text()).value_or(dialect))
                                        : sketchInUsersWords(activity, dialect, !activity.step().showsSketch);
    if (!source)
        return source.problem();
    return SketchWork{.title = titleOf(lesson).toStdString(),
                      .source = std::move(*source),
                      .task = lesson.isExercise() ? progressKey(lesson, activity.stepNumber()) : ""};
}

std::optional<Problem> continueAsSketch(Player& player, Dialect dialect) {
    player.finishTyping();
    Result<SketchWork> work = sketchFromStep(player.activity(), dialect);
    if (!work)
        return work.problem();
    openSketch(player, std::move(*work));
    return std::nullopt;
}

sketch::Source inDialect(sketch::Source source, Dialect dialect) {
    source.dialect = dialect;
    for (sketch::SourceFile& file : source.files)
        file.name = file.name.substr(0, file.name.rfind('.')) + endingOf(dialect).toStdString();
    return source;
}

QString dialectName(Dialect dialect) {
    return dialect == Dialect::Processing ? "Processing" : "p5.js";
}

} // namespace motionlab
