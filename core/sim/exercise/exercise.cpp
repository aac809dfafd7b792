#include "core/sim/exercise/exercise.h"

#include "core/rule/work_limit.h"
#include "core/sim/activity.h"
#include "core/sim/exercise/read_check.h"
#include "core/text/strings.h"

#include <algorithm>

namespace motionlab {
namespace {

const std::vector<std::string>& checkKeys() {
    static const std::vector<std::string> keys{
        "answer",       "steps",   "state",   "settings", "cases",     "frames",  "readings",
        "size",         "start",   "define",  "tally",    "each",      "require", "require-each",
        "require-some", "pointer", "pressed", "key-left", "key-right", "key-up",  "key-down"};
    return keys;
}

Result<std::string> answerFile(const Lesson& lesson, int step, const Section& common) {
    const std::vector<std::string> files = words(common.value("answer", "answer.js"));
    if (std::ssize(files) != lesson.stepCount())
        return lesson.locate(
            {{TRANSLATABLE("core", "“answer” must name one file for each step.")}, {common.line}});
    const std::string& file = files[step - 1];
    if (!lesson.files.contains(file))
        return lesson.locate(
            {{TRANSLATABLE("core", "The worked answer %1 is missing."), {file}}, {common.line}});
    return file;
}

std::optional<Problem> strayWord(const Lesson& lesson, const Section& section) {
    const std::vector<std::string> stepIds = lesson.stepIds();
    for (const Entry& entry : section.entries) {
        if (std::ranges::count(checkKeys(), entry.key) == 0)
            return unknownWord(entry.key, checkKeys(), entry.line);
        for (const std::string& id : words(entry.key == "steps" ? entry.value : "")) {
            if (std::ranges::count(stepIds, id) == 0)
                return unknownWord(id, stepIds, entry.line);
        }
    }
    return std::nullopt;
}

} // namespace

Result<Task> readTask(const SharedLesson& lesson, int step) {
    if (step < 1 || step > lesson->stepCount())
        return Problem{{TRANSLATABLE("core", "The exercise “%1” has parts 1 to %2."),
                        {lesson->id, std::to_string(lesson->stepCount())}}};
    const rule::WorkLimit limit;
    Section common;
    for (const Section& section : lesson->exercise) {
        if (const auto problem = strayWord(*lesson, section))
            return lesson->locate(*problem);
        if (section.kind == "exercise")
            common = section;
    }
    const auto start = stepProgram(*lesson, lesson->steps[step]);
    if (!start)
        return start.problem();
    const Result<std::string> file = answerFile(*lesson, step, common);
    const auto answer = file ? stepProgram(*lesson, lesson->steps[step], *file) : file.problem();
    if (!answer)
        return answer.problem();

    Task task{lesson, step, *start, *answer, {}, *file};
    const std::string& stepId = lesson->steps[step].id;
    for (Section section : lesson->exercise) {
        if (section.kind != "check" || std::ranges::count(words(section.value("steps", stepId)), stepId) == 0)
            continue;
        section.entries.insert(section.entries.begin(), common.entries.begin(), common.entries.end());
        const int line = section.line;
        auto check = readCheck(task, std::move(section));
        if (rule::WorkLimit::passed())
            return lesson->locate(rule::WorkLimit::refusal(line));
        if (!check)
            return check.problem();
        task.checks.push_back(std::move(*check));
    }
    if (task.checks.empty())
        return lesson->locate({{TRANSLATABLE("core", "The step “%1” has no [check] section."), {stepId}},
                               {lesson->steps[step].line}});
    return task;
}

std::string nameBefore(const std::string& name) {
    return name + "0";
}

} // namespace motionlab
