#include "ui/session/sketches/ready_made.h"

#include "ui/session/player/library.h"
#include "ui/session/sketches/sketch_files.h"
#include "ui/session/text/language.h"

#include <QDir>
#include <QRegularExpression>
#include <QResource>

namespace motionlab {
namespace {

constexpr std::array<Project, 6> allProjects{{{"motion", "damped-drop", "peaks"},
                                              {"vectors", "steering", ""},
                                              {"lines", "slopes", "run"},
                                              {"particles", "particles", "spray"},
                                              {"games", "racket", "arcade"},
                                              {"further", "kinematics", "reach"}}};

QString resourceText(const QString& path) {
    return QString::fromUtf8(QResource(path).uncompressedData());
}

// A comment is followed by its Japanese, on a line that starts with //ja. The first is the title.
SketchWork readyMade(const QString& path, Language wanted) {
    static const QRegularExpression pair("//(?!ja ) (.*)\n *//ja (.*)");
    const QString text = resourceText(path).replace(pair, wanted == Language::Japanese ? "// \\2" : "// \\1");
    const Dialect dialect = path.endsWith(".pde") ? Dialect::Processing : Dialect::P5;
    return {.title = text.section('\n', 0, 0).mid(3).toStdString(),
            .source = {dialect, {{("sketch" + endingOf(dialect)).toStdString(), text.toStdString()}}}};
}

constexpr std::string_view galleryOrigin = "gallery:";
const QString galleryFolder = ":/sketches/gallery/";

const LessonText& projectTexts() {
    static std::map<Language, LessonText> read;
    if (!read.contains(language()))
        read[language()] = *parseLessonText(
            resourceText(":/sketches/projects/" + languageCode(language()) + ".md").toStdString());
    return read[language()];
}

} // namespace

SketchWork newSketch(Dialect dialect) {
    return readyMade(":/sketches/new" + endingOf(dialect), language());
}

std::vector<SketchWork> gallery() {
    std::vector<SketchWork> all;
    for (const QString& name : QDir(galleryFolder).entryList(QDir::Files, QDir::Name)) {
        all.push_back(readyMade(galleryFolder + name, language()));
        all.back().origin = std::string(galleryOrigin) + name.toStdString();
    }
    return all;
}

bool isOnlyLookedAt(const SketchWork& work) {
    if (!work.origin.starts_with(galleryOrigin) || !work.pins.empty() || !work.arrows.empty() ||
        !work.plot.names.empty())
        return false;
    return std::ranges::any_of(std::array{Language::English, Language::Japanese}, [&](Language each) {
        const SketchWork given =
            readyMade(galleryFolder + toQString(work.origin.substr(galleryOrigin.size())), each);
        return work.source == given.source &&
               toQString(work.title).remove(QRegularExpression(" \\d+$")) == toQString(given.title);
    });
}

QString Project::title() const {
    return toQString(projectTexts().passage(chapter).title);
}

const std::string& Project::brief() const {
    return projectTexts().passage(chapter).markdown;
}

// The tests start them all, so nothing here fails.
SketchWork Project::start(Dialect dialect) const {
    const SharedLesson from = *builtInLesson(toQString(lesson));
    const auto number = std::ranges::find(from->steps, step, &Step::id) - from->steps.begin();
    return {.title = title().toStdString(),
            .source = *sketchInUsersWords(*Activity::open(from, static_cast<int>(number)), dialect, false),
            .origin = origin()};
}

std::span<const Project> projects() {
    return allProjects;
}

const Project* projectOf(const SketchWork& work) {
    const auto* found = std::ranges::find(allProjects, work.origin, &Project::origin);
    return found == allProjects.end() ? nullptr : found;
}

} // namespace motionlab
