#include "ui/session/authoring/lesson_folders.h"

#include "ui/session/player/lesson_files.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/text/language.h"

#include <QDir>

namespace motionlab {

LessonFolders::LessonFolders(Player& player) : player_(player) {
    turns_.setInterval(std::chrono::seconds(1));
    connect(&turns_, &QTimer::timeout, this, &LessonFolders::look);
    connect(&player, &Player::opened, this, &LessonFolders::follow);
    connect(&player, &Player::workspaceReplaced, this, [this] { links_.clear(); });
}

void LessonFolders::follow() {
    links_.contains(player_.lesson().id) ? turns_.start() : turns_.stop();
}

QString LessonFolders::folderOf(const std::string& lesson) const {
    return links_.contains(lesson) ? links_.at(lesson).folder : QString();
}

std::string LessonFolders::lessonIn(const QString& folder) const {
    const auto found = std::ranges::find(links_, QDir(folder).absolutePath(),
                                         [](const auto& each) { return each.second.folder; });
    return found == links_.end() ? std::string() : found->first;
}

void LessonFolders::link(const Lesson& lesson, const QString& folder) {
    const Result<LessonFiles> there = lessonFilesIn(folder);
    links_.erase(lessonIn(folder));
    links_[lesson.id] = {QDir(folder).absolutePath(), there ? *there : lesson.files};
    follow();
}

std::optional<Problem> LessonFolders::write(const Lesson& lesson, const LessonFiles& before) {
    const QString folder = folderOf(lesson.id);
    if (folder.isEmpty())
        return std::nullopt;
    // What was changed there, and has not been opened here, must not be written over.
    const Result<LessonFiles> there = lessonFilesIn(folder);
    if (!there) {
        links_.erase(lesson.id);
        return there.problem();
    }
    const bool isInStep = std::ranges::all_of(*there, [&](const auto& file) {
        const auto known = before.find(file.first);
        return known == before.end() ? !lesson.files.contains(file.first) : *known == file;
    });
    std::optional<Problem> problem =
        isInStep ? writeLessonFiles(folder, lesson.files, before)
                 : problemFromText(tr("Another program has changed its files."), {}, folder);
    problem ? void(links_.erase(lesson.id)) : link(lesson, folder);
    return problem;
}

void LessonFolders::look() {
    const Sketchbook& book = player_.workspace().sketchbook;
    const auto link = links_.find(player_.lesson().id);
    if (link == links_.end() || (book.isOpen && !showsStepSketch(book, player_.activity())))
        return;
    // Another editor may be halfway through saving, or the disk be away for a while.
    const Result<LessonFiles> there = lessonFilesIn(link->second.folder);
    if (!there || !there->contains(descriptionFile) || std::exchange(link->second.files, *there) == *there)
        return;
    const Result<SharedLesson> lesson = readOwnLesson(link->first, link->second.folder.toStdString(), *there);
    emit reloaded(lesson ? player_.revise(*lesson) : lesson.problem());
}

QJsonObject LessonFolders::toJson() const {
    QJsonObject json;
    for (const auto& [id, link] : links_)
        json[toQString(id)] = link.folder;
    return json;
}

void LessonFolders::restore(const QJsonObject& json) {
    for (const auto& [id, state] : player_.workspace().lessons) {
        if (json.contains(toQString(id)))
            links_[id] = {json[toQString(id)].toString(), state.lesson->files};
    }
    follow();
}

} // namespace motionlab
