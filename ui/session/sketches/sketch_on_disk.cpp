#include "ui/session/sketches/sketch_on_disk.h"

#include "ui/session/text/decoding.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>

namespace motionlab {
namespace {

constexpr std::string_view pageName = "index.html";

QString folderAt(const QString& path) {
    return QFileInfo(path).isDir() ? path : QFileInfo(path).path();
}

sketch::Source withRelativeNames(const SketchFolder& folder) {
    sketch::Source source = folder.source;
    for (sketch::SourceFile& file : source.files)
        file.name = QDir(folder.folder)
                        .relativeFilePath(QFileInfo(toQString(file.name)).absoluteFilePath())
                        .toStdString();
    return source;
}

// Processing looks in the folder "data" by itself.
std::string dataKey(const QString& name, Dialect dialect) {
    const QString clean = QDir::cleanPath(name);
    return (dialect == Dialect::Processing && clean.startsWith("data/") ? clean.mid(5) : clean).toStdString();
}

// A name may be put together, as in "cat" + i + ".png", so in a folder the end of one is enough.
QStringList dataNamesIn(const SketchFolder& folder, bool isWhole) {
    static const QRegularExpression quotedEnd(R"([^"'`}\n]{0,200}\.\w{2,4}(?=["'`]))");
    QStringList names;
    for (const sketch::SourceFile& file : folder.source.files)
        for (const QRegularExpressionMatch& match : quotedEnd.globalMatch(toQString(file.text)))
            names += match.captured();
    names.removeDuplicates();
    names = names.mid(0, SketchWork::mostFiles);
    const auto isNamed = [&names](const QString& path) {
        return std::ranges::any_of(names, [&](const QString& end) { return path.endsWith(end); });
    };
    const Result<QStringList> found = isWhole && !names.isEmpty()
                                          ? filesIn(folder.folder, true, isNamed, SketchWork::mostFiles)
                                          : QStringList();
    return found ? names + *found : names;
}

} // namespace

SketchWork workOf(const SketchFolder& folder, const QString& path) {
    const QFileInfo given(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    SketchWork work{.title = (given.isDir() ? given.fileName() : given.completeBaseName()).toStdString(),
                    .source = withRelativeNames(folder)};
    qint64 room = mostDataBytes;
    for (const QString& name : dataNamesIn(folder, given.isDir())) {
        const Result<File> file = folder.file(name);
        if (file && file->bytes.size() <= room &&
            work.data.emplace(dataKey(name, work.source.dialect), file->bytes.toStdString()).second)
            room -= file->bytes.size();
    }
    int inPage = 0;
    for (sketch::SourceFile& file : work.source.files) {
        if (file.name == pageName)
            file = {"page" + std::to_string(++inPage) + ".js",
                    toQString(file.text).trimmed().toStdString() + '\n'};
    }
    work.path = inPage > 0 ? "" : given.filePath().toStdString();
    return work;
}

Result<SketchWork> readSketch(const QString& path) {
    const QFileInfo file(path);
    const QString whole = file.exists() && file.fileName() == file.absoluteDir().dirName() + ".pde"
                              ? file.absolutePath()
                              : path;
    const Result<SketchFolder> folder = SketchFolder::read(whole);
    if (!folder)
        return folder.problem();
    if (std::optional<Problem> problem = sketch::tooLong(folder->source))
        return inFile(*problem, path);
    return workOf(*folder, whole);
}

Result<sketch::Source> sourceAt(const QString& path) {
    const Result<SketchFolder> folder = SketchFolder::read(path);
    if (!folder)
        return folder.problem();
    const sketch::Source source = withRelativeNames(*folder);
    // To write such a script back would replace the whole page.
    if (std::ranges::count(source.files, pageName, &sketch::SourceFile::name) > 0)
        return problemFromText(
            QCoreApplication::translate("SketchFiles", "Some of its code now stands inside this page."), {},
            toQString(pageName));
    return source;
}

std::optional<Problem> writeBack(const SketchWork& work, const sketch::Source& before) {
    for (const sketch::SourceFile& file : work.source.files) {
        if (std::ranges::count(before.files, file) > 0)
            continue;
        const QString path = QDir(folderAt(toQString(work.path))).filePath(toQString(file.name));
        const Result<File> old = readFile(path, mostDataBytes);
        const QByteArray bytes = old ? old->bytes : QByteArray();
        const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
        QStringEncoder encoder(marked.value_or(QStringConverter::Utf8),
                               marked ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
        const bool hasReturns = QString(decoderFor(bytes)(bytes)).contains("\r\n");
        if (auto problem = writeFile(
                path, QByteArray(encoder(toQString(file.text).replace('\n', hasReturns ? "\r\n" : "\n")))))
            return problem;
    }
    return std::nullopt;
}

bool takesNewFiles(const SketchWork& work) {
    const QString path = toQString(work.path);
    return work.source.files.size() < SketchWork::mostFiles &&
           (path.isEmpty() || (QFileInfo(path).isDir() && !QDir(path).exists(toQString(pageName))));
}

DataFiles filesOf(const SketchWork& work) {
    return [data = work.data, path = toQString(work.path),
            dialect = work.source.dialect](const QString& name) {
        Result<File> file =
            path.isEmpty()
                ? problemFromText(QCoreApplication::translate(
                      "SketchFiles", "Put the file in a folder with the sketch, and open that folder."))
                : SketchFolder{folderAt(path), {dialect}}.file(name);
        const auto carried = data.find(dataKey(name, dialect));
        return file || carried == data.end() ? file : File{name, QByteArray::fromStdString(carried->second)};
    };
}

} // namespace motionlab
