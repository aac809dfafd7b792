#include "core/sim/activity.h"
#include "core/sim/exercise/exercise.h"
#include "tests/fuzz/target.h"
#include "ui/paint/shapes/check_shapes.h"
#include "ui/session/player/library.h"

// An input is a whole folder: each file is a form feed, its name, a line end and its text.
namespace motionlab::fuzz {
namespace {

QByteArrayList lessonSeeds() {
    QByteArrayList seeds;
    for (const SharedLesson& lesson : builtInLessons()) {
        std::string folder;
        for (const auto& [name, text] : lesson->files) {
            // Prose is most of a lesson's bytes and would take most of the mutations.
            constexpr std::size_t mostProse = 400;
            folder.append("\f").append(name).append("\n");
            folder.append(text, 0, name.ends_with(".md") ? text.rfind('\n', mostProse) : text.size());
        }
        seeds += QByteArray::fromStdString(folder);
    }
    return seeds;
}

void runLesson(const QByteArray& input) {
    LessonFiles files;
    for (const QString& file : QString::fromUtf8(input).split('\f'))
        files.emplace(file.section('\n', 0, 0).toStdString(), file.section('\n', 1).toStdString());
    const Result<SharedLesson> lesson = readLesson("fuzz", "fuzz", std::move(files));
    for (int step = 0; lesson && step <= (*lesson)->stepCount(); ++step) {
        Result<Activity> activity = Activity::open(*lesson, step);
        if (!activity)
            continue;
        if (activity->machine().work() > heavyFrame)
            return;
        activity->advance({});
        if (step == (*lesson)->stepCount())
            checkShapes(*activity);
        if (step > 0 && (*lesson)->isExercise())
            static_cast<void>(readTask(*lesson, step));
    }
}

} // namespace

Target lessonTarget() {
    return {"lesson", lessonSeeds, runLesson};
}

} // namespace motionlab::fuzz
