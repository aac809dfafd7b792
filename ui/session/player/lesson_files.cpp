#include "ui/session/player/lesson_files.h"

#include "ui/session/player/library.h"
#include "ui/session/storage/zip.h"
#include "ui/session/tables/figure_table.h"
#include "ui/session/text/decoding.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace motionlab {
namespace {

// A name in a file from elsewhere must not lead out of the folder.
bool staysInFolder(const QString& name) {
    static const QRegularExpression leaving(R"(^/|[\\:]|(^|/)\.)");
    return !name.isEmpty() && !name.contains(leaving);
}

bool endsInOneOf(const QString& name, const QString& endings) {
    return endings.split(' ').contains(name.section('.', -1), Qt::CaseInsensitive);
}

// The words can name only pictures. Code may put a name together, as in "cat" + i + ".png".
bool isNamedIn(const LessonFiles& files, const QString& path) {
    const QString name = path.section('/', -1);
    const std::array<std::string, 3> forms{name.toStdString(), QUrl::toPercentEncoding(name).toStdString(),
                                           "\"." + name.section('.', -1).toStdString()};
    return std::ranges::any_of(files, [&](const auto& file) {
        const QString user = toQString(file.first);
        const bool mayName = endsInOneOf(user, "ini js pde")
                                 ? endsInOneOf(name, "png jpg jpeg gif svg pde csv tsv txt json otf ttf")
                                 : endsInOneOf(user, "md") && endsInOneOf(name, "png jpg jpeg gif svg");
        return mayName && std::ranges::any_of(forms, [&](const std::string& form) {
                   return file.second.find(form) != std::string::npos;
               });
    });
}

using Wanted = std::function<bool(const QString& path)>;

// The texts, then the files that they name, and then those that a sketch among these names. One of those that
// cannot be read is left out, for verifying to miss.
Result<LessonFiles>
gatherLesson(const std::function<Result<QStringList>(bool deep, const Wanted&)>& list,
             const std::function<Result<File>(const QString& name, qint64 mostBytes)>& read) {
    const Result<QStringList> texts =
        list(false, [](const QString& path) { return endsInOneOf(path, "ini js md"); });
    if (!texts)
        return texts.problem();
    LessonFiles files;
    for (const QString& name : *texts) {
        const Result<File> file = read(name, largestLessonFile);
        const Result<QString> text = file ? textOf(file, file->name) : file.problem();
        if (!text)
            return text.problem();
        files.emplace(name.toStdString(), text->toStdString());
    }
    for (int round = 0; round < 2 && files.contains(descriptionFile); ++round) {
        const Result<QStringList> named = list(true, std::bind_front(isNamedIn, std::cref(files)));
        for (const QString& name : named ? *named : QStringList()) {
            if (const Result<File> file =
                    files.contains(name.toStdString()) ? Problem() : read(name, largestLessonPicture))
                files.emplace(name.toStdString(), asLessonFile(name.toStdString(), file->bytes));
        }
    }
    return files;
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
    return gatherLesson(
        [&](bool deep, const Wanted& wanted) { return filesIn(folder, deep, wanted, mostLessonFiles); },
        [&](const QString& name, qint64 mostBytes) {
            return readFile(QDir(folder).filePath(name), mostBytes);
        });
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
    const auto list = [&](bool deep, const Wanted& wanted) {
        QStringList names;
        for (const ZipEntry& entry : *entries) {
            if (const QString name = entry.name.mid(inside.size());
                entry.name.startsWith(inside) && (deep || !name.contains('/')) && wanted(name))
                names += name;
        }
        return names;
    };
    const auto read = [&](const QString& name, qint64 mostBytes) {
        const Result<File>& file = std::ranges::find(*entries, inside + name, &ZipEntry::name)->file;
        return file && file->bytes.size() > mostBytes ? tooLarge(name, mostBytes) : file;
    };
    const QString id =
        inside.isEmpty() ? QFileInfo(zip.name).completeBaseName() : inside.section('/', -2, -2);
    return lessonCalled(id, "./" + id, gatherLesson(list, read));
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
