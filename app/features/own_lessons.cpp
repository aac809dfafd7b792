#include "app/features/own_lessons.h"

#include "app/window/main_window.h"
#include "ui/paint/shapes/lesson_check.h"
#include "ui/session/files/saved_work.h"
#include "ui/session/player/lesson_files.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/host.h"

namespace motionlab {
namespace {

constexpr qsizetype mostMistakesShown = 4;

// Two folders of one name hold two lessons, unless they have their title or a file in common.
SharedLesson withUnusedId(const SharedLesson& lesson, const Workspace& work, const std::string& linkedId) {
    const auto renamed = std::make_shared<Lesson>(*lesson);
    renamed->id = linkedId.empty() ? lesson->id : linkedId;
    for (int number = 2; work.lessons.contains(renamed->id); ++number) {
        const Lesson& known = *work.lessons.at(renamed->id).lesson;
        if (titleOf(known) == titleOf(*lesson) ||
            std::ranges::find_first_of(known.files, lesson->files) != known.files.end())
            break;
        renamed->id = lesson->id + '-' + std::to_string(number);
    }
    return renamed;
}

} // namespace

OwnLessons::OwnLessons(MainWindow& window) : window_(window), folders_(window.player()) {
    QObject::connect(&folders_, &LessonFolders::reloaded, &folders_,
                     [this](const std::optional<Problem>& problem) {
                         problem ? window_.tell(describe(*problem), true) : tellOfMistakes();
                     });
}

std::optional<Problem> OwnLessons::openFolder(const QString& path) {
    const Result<SharedLesson> lesson = readLessonFolder(path);
    std::optional<Problem> problem = lesson ? open(*lesson, path) : lesson.problem();
    if (!problem && host().keepsPaths)
        folders_.link(window_.player().lesson(), path);
    return problem;
}

std::optional<Problem> OwnLessons::open(const SharedLesson& lesson, const QString& path) {
    Player& player = window_.player();
    if (auto problem = lackOfRoom(player.workspace(), *lesson))
        return inFile(*problem, path);
    const std::string linked = folders_.lessonIn(path);
    const SharedLesson placed = withUnusedId(lesson, player.workspace(), linked);
    if (auto problem = placed->id == linked ? player.revise(placed) : player.open(placed))
        return problem;
    if (player.state().hasOwnRule())
        window_.tell(tr(
            "The rule that you typed here is kept. “Restore the lesson's rule” shows the one in the folder."));
    tellOfMistakes();
    return std::nullopt;
}

void OwnLessons::tellOfMistakes() {
    if (const QStringList mistakes = mistakesIn(window_.player().activity().sharedLesson());
        !mistakes.isEmpty())
        window_.tell(mistakes.mid(0, mostMistakesShown).join('\n'), true);
}

} // namespace motionlab
