#include "ui/paint/shapes/lesson_check.h"

#include "core/rule/work_limit.h"
#include "core/sim/exercise/verify_exercise.h"
#include "core/sim/verify.h"
#include "ui/paint/shapes/check_shapes.h"
#include "ui/paint/text/markdown_reader.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <algorithm>

namespace motionlab {
namespace {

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

QStringList mistakesIn(const SharedLesson& lesson) {
    QStringList mistakes;
    const auto add = [&](const std::vector<Problem>& problems) {
        for (const Problem& problem : problems)
            mistakes += describe(problem);
    };
    const rule::WorkLimit limit;
    add(mistakesInPlace(*lesson));
    add(verifyLesson(lesson, checkShapes));
    for (const auto& [code, words] : lesson->texts) {
        for (const Problem& problem : checkMarkdown(toQString(lesson->files.at(code + ".md"))))
            mistakes += describe(lesson->locate(problem, code + ".md"));
    }
    if (lesson->isExercise())
        add(verifyExercise(lesson, languageCode(language()).toStdString()));
    mistakes.removeDuplicates();
    return mistakes;
}

} // namespace motionlab
