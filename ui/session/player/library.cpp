#include "ui/session/player/library.h"

#include "core/math/figure_edits.h"
#include "core/text/strings.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QMutex>
#include <QRegularExpression>
#include <QResource>

#include <algorithm>
#include <tuple>

namespace motionlab {
namespace {

struct Chapter {
    std::string_view id;
    const char* title;
    Tint tint;
};

constexpr std::array<Chapter, 6> chapters{{
    {"motion", QT_TRANSLATE_NOOP("Library", "Motion"), Tint::Normal},
    {"vectors", QT_TRANSLATE_NOOP("Library", "Vectors"), Tint::Target},
    {"lines", QT_TRANSLATE_NOOP("Library", "Lines"), Tint::Position},
    {"particles", QT_TRANSLATE_NOOP("Library", "Particles"), Tint::Acceleration},
    {"games", QT_TRANSLATE_NOOP("Library", "Games"), Tint::Force},
    {"further", QT_TRANSLATE_NOOP("Library", "Further"), Tint::Velocity},
}};

constexpr std::array<std::string_view, 4> commonUnits{
    QT_TRANSLATE_NOOP("Library", "px"), QT_TRANSLATE_NOOP("Library", "px/frame"),
    QT_TRANSLATE_NOOP("Library", "px/frame²"), QT_TRANSLATE_NOOP("Library", "frames")};

auto findChapter(std::string_view id) {
    return std::ranges::find(chapters, id, &Chapter::id);
}

// Our own files are plain UTF-8, and the tests read them all, so these need no checks.
std::string builtInFile(const QString& path) {
    return QResource(path).uncompressedData().toStdString();
}

template <typename T>
T builtIn(Result<T> read) {
    if (!read)
        qFatal("%s", qUtf8Printable(describe(read.problem())));
    return std::move(*read);
}

SharedLesson readBuiltIn(const std::string& id, const QString& folder) {
    LessonFiles files;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
        files.emplace(file.fileName().toStdString(), builtInFile(file.filePath()));
    return builtIn(readLesson(id, folder.toStdString(), std::move(files)));
}

std::vector<CourseEntry> readContents() {
    std::vector<CourseEntry> course;
    std::map<std::string, int> orders;
    for (const char* root : {":/lessons", ":/exercises"}) {
        for (const QFileInfo& folder : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const std::string file = builtInFile(folder.filePath() + '/' + toQString(descriptionFile));
            const Section first =
                builtIn(parseSections(file.substr(0, file.find("\n[", file.find("[lesson]"))))).front();
            course.push_back({folder.fileName().toStdString(), folder.filePath(), first.value("chapter"),
                              first.value("practises"), toQString(first.value("order")).toInt()});
            orders[course.back().id] = course.back().order;
        }
    }
    std::ranges::stable_sort(course, {}, [&](const CourseEntry& entry) {
        return std::tuple(findChapter(entry.chapter), orders[entry.isExercise() ? entry.practises : entry.id],
                          entry.isExercise(), entry.order);
    });
    return course;
}

} // namespace

QString CourseEntry::title() const {
    const std::string text = builtInFile(folder + '/' + languageCode(language()) + ".md");
    return toQString(builtIn(parseLessonText(text.substr(0, text.find('\n')))).title);
}

SharedLesson CourseEntry::lesson() const {
    static QMutex mutex;
    static std::map<std::string, SharedLesson> read;
    const QMutexLocker lock(&mutex);
    SharedLesson& lesson = read[id];
    if (!lesson)
        lesson = readBuiltIn(id, folder);
    return lesson;
}

const std::vector<CourseEntry>& courseContents() {
    static const std::vector<CourseEntry> contents = readContents();
    return contents;
}

const std::vector<SharedLesson>& builtInLessons() {
    static const std::vector<SharedLesson> course = [] {
        std::vector<SharedLesson> lessons;
        for (const CourseEntry& entry : courseContents())
            lessons.push_back(entry.lesson());
        return lessons;
    }();
    return course;
}

SharedLesson boardLesson(int number) {
    static const Lesson blank = [] {
        Lesson lesson = *readBuiltIn({}, ":/boards/blank");
        Lines lines = *lesson.steps[0].lines;
        nameEnds(lines);
        lesson.steps[0].lines = lesson.steps[1].lines = std::make_shared<const Lines>(std::move(lines));
        lesson.isBoard = lesson.constructs = true;
        return lesson;
    }();
    const auto board = std::make_shared<Lesson>(blank);
    board->id = QString("%1:%2").arg(boardsId).arg(number).toStdString();
    return board;
}

int boardNumber(const QString& id) {
    static const QRegularExpression board(QString("^%1:([1-9][0-9]{0,8})$").arg(boardsId));
    return board.match(id).captured(1).toInt();
}

Result<SharedLesson> builtInLesson(const QString& id) {
    if (const int number = boardNumber(id))
        return boardLesson(number);
    std::vector<std::string> ids;
    for (const CourseEntry& entry : courseContents()) {
        if (toQString(entry.id) == id)
            return entry.lesson();
        ids.push_back(entry.id);
    }
    if (const auto nearest = nearestName(id.toStdString(), ids))
        return problemFromText(
            QCoreApplication::translate("Library", "There is no lesson “%1”. Did you mean “%2”?")
                .arg(id, toQString(*nearest)));
    return problemFromText(
        QCoreApplication::translate("Library", "There is no lesson “%1”. “motionlab list” shows them all.")
            .arg(id));
}

bool isBuiltIn(const Lesson& lesson) {
    return lesson.folder.starts_with(':');
}

QString chapterTitle(const std::string& chapter) {
    const auto known = findChapter(chapter);
    return known == chapters.end() ? toQString(chapter)
                                   : QCoreApplication::translate("Library", known->title);
}

Tint chapterTint(const std::string& chapter) {
    const auto known = findChapter(chapter);
    return known == chapters.end() ? Tint::Position : known->tint;
}

const LessonText& textOf(const Lesson& lesson) {
    return lesson.text(languageCode(language()).toStdString());
}

QString titleOf(const Lesson& lesson) {
    return toQString(textOf(lesson).title);
}

QString unitText(const Lesson& lesson, const Quantity& quantity) {
    if (std::ranges::count(commonUnits, quantity.unit) > 0)
        return QCoreApplication::translate("Library", quantity.unit.c_str());
    return toQString(textOf(lesson).label(quantity.unit));
}

} // namespace motionlab
