#include "ui/paint/shapes/lesson_check.h"

#include "core/rule/work_limit.h"
#include "core/sim/exercise/verify_exercise.h"
#include "core/sim/sketch_step.h"
#include "core/sim/verify.h"
#include "ui/paint/shapes/check_shapes.h"
#include "ui/paint/sketch/qt_platform.h"
#include "ui/paint/text/markdown_reader.h"
#include "ui/paint/text/passage_pictures.h"
#include "ui/session/player/library.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/sketches/sketch_on_disk.h"
#include "ui/session/text/language.h"

#include <algorithm>

namespace motionlab {
namespace {

std::vector<Problem> checkStage(const Activity& activity) {
    if (activity.step().sketchFile.empty())
        return checkShapes(activity);
    const DataFiles files = filesOf(sketchOfStep(activity.lesson(), activity.stepNumber()));
    return verifySketchStep(activity.lesson(), activity.step(), std::make_shared<QtPlatform>(files));
}

std::vector<Problem> mistakesInPlace(const Lesson& lesson) {
    std::vector<std::string> chapters;
    std::vector<std::string> ids;
    for (const SharedLesson& other : builtInLessons()) {
        if (chapters.empty() || chapters.back() != other->chapter)
            chapters.push_back(other->chapter);
        if (!other->isExercise())
            ids.push_back(other->id);
    }
    std::vector<Problem> problems;
    const auto require = [&](const char* key, const std::string& id, const std::vector<std::string>& known) {
        if (!id.empty() && std::ranges::count(known, id) == 0)
            problems.push_back(lesson.locate(unknownWord(id, known, lesson.lineOf(key, 1))));
    };
    require("chapter", lesson.chapter, chapters);
    require("practises", lesson.practises, ids);
    return problems;
}

} // namespace

std::vector<Problem> problemsIn(const SharedLesson& lesson) {
    std::vector<Problem> all;
    const auto add = [&all](const std::vector<Problem>& problems) {
        all.insert(all.end(), problems.begin(), problems.end());
    };
    const rule::WorkLimit limit;
    add(mistakesInPlace(*lesson));
    add(verifyLesson(lesson, checkStage));
    const auto isShown = [&lesson](const QString& name) { return hasPicture(*lesson, name); };
    for (const auto& [code, words] : lesson->texts) {
        for (const Problem& problem : checkMarkdown(toQString(lesson->files.at(code + ".md")), isShown))
            add({lesson->locate(problem, code + ".md")});
    }
    if (lesson->isExercise())
        add(verifyExercise(lesson, languageCode(language()).toStdString()));
    return all;
}

QStringList mistakesIn(const SharedLesson& lesson) {
    QStringList mistakes;
    for (const Problem& problem : problemsIn(lesson))
        mistakes += describe(problem);
    mistakes.removeDuplicates();
    return mistakes;
}

} // namespace motionlab
