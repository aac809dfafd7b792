#include "ui/session/player/lesson_files.h"

#include "ui/session/player/library.h"
#include "ui/session/storage/zip.h"
#include "ui/session/tables/figure_table.h"
#include "ui/session/text/decoding.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace motionlab {
namespace {

// A name in a file from elsewhere must not lead out of the folder.
bool staysInFolder(const QString& name) {
    static const QRegularExpression leaving(R"(^/|[\\:]|(^|/)\.)");
    return !name.isEmpty() && !name.contains(leaving);
}

bool isLessonText(const QString& name) {
    return !name.contains('/') &&
           QStringList{"ini", "js", "md", "pde"}.contains(name.section('.', -1), Qt::CaseInsensitive);
}

// Pictures and data belong to the lesson only if its texts name them. A name may be put together, as in
// "cat" + i + ".png", so the end of one is enough.
std::function<bool(const QString&)> namedBy(const LessonFiles& texts) {
    static const QRegularExpression naming(
        R"([^"'`(=}\n]{0,200}\.(png|jpe?g|gif|svg|csv|tsv|txt|json|[ot]tf)\b)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList ends;
    for (const auto& [name, text] : texts) {
        for (const QRegularExpressionMatch& match : naming.globalMatch(toQString(text)))
            ends += match.captured().trimmed();
    }
    if (ends.isEmpty())
        return {};
    return [ends = ends.mid(0, mostLessonFiles)](const QString& path) {
        return std::ranges::any_of(ends, [&](const QString& end) { return path.endsWith(end); });
    };
}

std::optional<Problem> addLessonFile(LessonFiles& files, const QString& name, const Result<File>& file) {
    if (!file)
        return file.problem();
    const Result<QString> text =
        holdsBytes(name.toStdString()) ? QString(file->bytes.toBase64()) : textOf(file, file->name);
    if (!text)
        return text.problem();
    files.emplace(name.toStdString(), text->toStdString());
    return std::nullopt;
}

Result<SharedLesson> lessonCalled(QString id, const QString& folder, Result<LessonFiles> files) {
    if (!files)
        return files.problem();
    // A teacher's copy of a built-in lesson must not share that lesson's progress and saved work.
    if (builtInLesson(id))
        id += "-own";
    return readOwnLesson(id.toStdString(), folder.toStdString(), std::move(*files));
}

} // namespace

Result<SharedLesson> readOwnLesson(std::string id, std::string folder, LessonFiles files) {
    const Result<SharedLesson> read = readLesson(std::move(id), std::move(folder), std::move(files));
    if (!read || std::ranges::all_of((*read)->steps, &std::string::empty, &Step::figureFile))
        return read;
    const auto lesson = std::make_shared<Lesson>(**read);
    for (Step& step : lesson->steps) {
        if (step.figureFile.empty())
            continue;
        ReadFigure figure = readFigure(toQString(lesson->files.at(step.figureFile)));
        if (figure.isDamaged)
            return lesson->locate(problemFromText(QCoreApplication::translate(
                                      "Library", "This is not a whole table of a board's lines.")),
                                  step.figureFile);
        step.lines = std::make_shared<const Lines>(std::move(figure.lines));
    }
    return SharedLesson(lesson);
}

Result<LessonFiles> lessonFilesIn(const QString& folder) {
    LessonFiles files;
    const auto add = [&](bool deep,
                         const std::function<bool(const QString&)>& wanted) -> std::optional<Problem> {
        const Result<QStringList> names = filesIn(folder, deep, wanted, mostLessonFiles);
        if (!names)
            return names.problem();
        for (const QString& name : *names) {
            if (auto problem = addLessonFile(
                    files, name,
                    readFile(QDir(folder).filePath(name), deep ? largestLessonPicture : largestLessonFile)))
                return problem;
        }
        return std::nullopt;
    };
    std::optional<Problem> problem =
        add(false, [](const QString& path) { return isLessonText(path.section('/', -1)); });
    if (const auto named = namedBy(files); !problem && named && files.contains(descriptionFile))
        problem = add(true, named);
    return problem ? Result<LessonFiles>(*problem) : files;
}

Result<SharedLesson> readLessonFolder(const QString& folder) {
    return lessonCalled(QDir(QDir(folder).absolutePath()).dirName(), QDir::cleanPath(folder),
                        lessonFilesIn(folder));
}

std::optional<Result<SharedLesson>> readLessonZip(const File& zip) {
    const Result<std::vector<ZipEntry>> entries = unzipped(zip, largestLessonPicture, 2 * mostLessonFiles);
    if (!entries)
        return std::nullopt;
    const auto description =
        std::ranges::find(*entries, toQString(descriptionFile),
                          [](const ZipEntry& entry) { return entry.name.section('/', -1); });
    if (description == entries->end())
        return std::nullopt;
    const QString inside = description->name.chopped(descriptionFile.size());
    LessonFiles files;
    for (const bool isText : {true, false}) {
        const std::function<bool(const QString&)> wanted = isText ? isLessonText : namedBy(files);
        for (const ZipEntry& entry : *entries) {
            const QString name = entry.name.mid(inside.size());
            if (!wanted || !entry.name.startsWith(inside) || !wanted(name))
                continue;
            if (const std::optional<Problem> problem = addLessonFile(files, name, entry.file))
                return *problem;
        }
    }
    const QString id =
        inside.isEmpty() ? QFileInfo(zip.name).completeBaseName() : inside.section('/', -2, -2);
    return lessonCalled(id, "./" + id, files);
}

QByteArray bytesOf(const LessonFiles::value_type& file) {
    const QByteArray held = QByteArray::fromStdString(file.second);
    return holdsBytes(file.first) ? QByteArray::fromBase64(held) : held;
}

std::string asLessonFile(std::string_view name, const QByteArray& bytes) {
    return (holdsBytes(name) ? bytes.toBase64() : withPlainLineEnds(decoderFor(bytes)(bytes)).toUtf8())
        .toStdString();
}

std::optional<Problem> writeLessonFiles(const QString& folder, const LessonFiles& files,
                                        const LessonFiles& before) {
    for (const auto& file : files) {
        const auto old = before.find(file.first);
        if (!staysInFolder(toQString(file.first)) || (old != before.end() && *old == file))
            continue;
        const QString path = QDir(folder).filePath(toQString(file.first));
        QDir().mkpath(QFileInfo(path).path());
        if (auto problem = writeFile(path, bytesOf(file)))
            return problem;
    }
    return std::nullopt;
}

Result<QByteArray> lessonZip(const LessonFiles& files, const QString& folderName) {
    std::vector<File> entries;
    for (const auto& file : files) {
        if (staysInFolder(toQString(file.first)))
            entries.push_back({folderName + '/' + toQString(file.first), bytesOf(file)});
    }
    return zipped(entries);
}

} // namespace motionlab
