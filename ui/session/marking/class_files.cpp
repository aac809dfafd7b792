#include "ui/session/marking/class_files.h"

#include "ui/session/marking/handed_work.h"
#include "ui/session/marking/marking.h"
#include "ui/session/storage/sketch_folder.h"
#include "ui/session/storage/zip.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QDir>

namespace motionlab {
namespace {

bool namesWork(const QString& path) {
    return path.endsWith(".motion", Qt::CaseInsensitive) || namesZip(path);
}

ClassFile unreadable(const QString& name, const Problem& problem) {
    return {name, {}, [problem] { return problem; }};
}

void addClassFile(std::vector<ClassFile>& files, const QString& name, const QString& path) {
    if (!namesZip(path)) {
        files.push_back(
            {name, QFileInfo(path).lastModified(), [path] { return readFile(path, largestAnswerFile); }});
        return;
    }
    const Result<File> zip = readFile(path, largestZip);
    const Result<std::vector<ZipEntry>> entries =
        zip ? unzipped(*zip, largestAnswerFile, mostAnswerFiles) : zip.problem();
    const std::size_t before = files.size();
    for (const ZipEntry& entry : entries ? *entries : std::vector<ZipEntry>()) {
        if (mayBeAnAnswer(entry.name))
            files.push_back({entry.name, entry.modified, [file = entry.file] { return file; }});
    }
    if (files.size() == before)
        files.push_back(unreadable(name, entries ? problemFromText(QCoreApplication::translate(
                                                       "Marking", "There are no answers in this ZIP."))
                                                 : entries.problem()));
}

} // namespace

Result<std::vector<ClassFile>> classFilesIn(const QStringList& paths) {
    std::vector<ClassFile> files;
    // Each ZIP is unpacked into memory, and a folder may hold many.
    qint64 unpacked = 0;
    for (const QString& path : paths) {
        const bool isFolder = QFileInfo(path).isDir();
        const Result<QStringList> names = isFolder ? answerFilesIn(path) : QStringList(path);
        if (!names && paths.size() == 1)
            return names.problem();
        if (!names)
            files.push_back(unreadable(path, names.problem()));
        for (const QString& name : names ? *names : QStringList()) {
            const std::size_t before = files.size();
            addClassFile(files, name, isFolder ? QDir(path).filePath(name) : name);
            for (std::size_t index = before; namesZip(name) && index < files.size(); ++index) {
                const Result<File> file = files[index].read();
                unpacked += file ? file->bytes.size() : 0;
            }
            if (std::ssize(files) > mostAnswerFiles || unpacked > largestZip)
                return problemFromText(
                    QCoreApplication::translate(
                        "Marking",
                        "This is too much for one sheet. The limit is %L1 files, and %2 MiB from ZIPs.")
                        .arg(mostAnswerFiles)
                        .arg(largestZip >> 20));
        }
    }
    return files;
}

bool areClassFiles(const QStringList& paths) {
    const QString& first = paths.constFirst();
    if (paths.size() > 1)
        return std::ranges::any_of(
            paths, [](const QString& path) { return namesWork(path) || QFileInfo(path).isDir(); });
    if (!QFileInfo(first).isDir() || QDir(first).exists(toQString(descriptionFile)))
        return false;
    // A sketch's folder may have some saved work beside its code.
    const Result<QStringList> work = filesIn(first, true, namesWork, 2);
    return !work || (!work->isEmpty() && !namesSketch(first));
}

QJsonObject homeworkIn(const std::vector<ClassFile>& files) {
    constexpr int enough = 15;
    QList<QJsonObject> plans;
    for (auto each = files.begin(); each != files.end() && plans.size() < enough; ++each) {
        const Result<File> file = each->read();
        const Result<HandedWork> work =
            file && file->bytes.contains("\"handIn\"") ? HandedWork::read(*file) : Problem();
        if (work && !work->plan().isEmpty())
            plans += work->plan();
    }
    const auto usual =
        std::ranges::max_element(plans, {}, [&](const QJsonObject& plan) { return plans.count(plan); });
    return usual == plans.end() ? QJsonObject() : *usual;
}

} // namespace motionlab
