#include "ui/session/storage/sketch_folder.h"

#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace motionlab {
namespace {

// Larger than any sketch may be, so that the language's own message names the limit.
constexpr qint64 largestCodeFile = 4 << 20;
constexpr qint64 largestDataFile = 64 << 20;
constexpr int mostSketchFiles = 500;

struct SketchFolderText {
    Q_DECLARE_TR_FUNCTIONS(SketchFolderText)
};

bool isProcessing(const QString& name) {
    return name.endsWith(".pde", Qt::CaseInsensitive);
}

// p5 itself, and the parts of it that the web editor's page names whether they are used or not.
bool isP5Itself(const QString& name) {
    static const QRegularExpression form(R"((^|/)p5([-.@][\d.]+)?(\.(dom|sound))?(\.min)?(\.js)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return name.contains(form);
}

bool isCode(const QString& name) {
    return isProcessing(name) || (name.endsWith(".js", Qt::CaseInsensitive) && !isP5Itself(name));
}

Result<File> fileWithin(const QString& folder, const QString& name, qint64 mostBytes) {
    const QString root = QDir(folder).canonicalPath();
    const QString inside = root.endsWith('/') ? root : root + '/';
    const QFileInfo file(QDir(root).filePath(name));
    if (name.contains("://") || name.startsWith("//") || name.startsWith("data:"))
        return problemFromText(SketchFolderText::tr(
            "Motion Lab does not have the network. Put the file in the sketch's folder."));
    if (!QDir::cleanPath(file.filePath()).startsWith(inside) ||
        (file.exists() && (!file.canonicalFilePath().startsWith(inside) || !file.isFile())))
        return problemFromText(SketchFolderText::tr("A sketch can only read files in its own folder."));
    return readFile(file.filePath(), mostBytes);
}

// Its scripts in order. One that is written in the page keeps the page's lines.
std::optional<Problem> readPage(SketchFolder& sketch, const QString& path) {
    static const QRegularExpression script(R"(<!--.*?-->|<script\b([^>]*)>(.*?)</script)",
                                           QRegularExpression::CaseInsensitiveOption |
                                               QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression source(R"re(\bsrc\s*=\s*(?|"([^"]*)"|'([^']*)'|(\S+)))re",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression secondVersion(R"(p5(\.js)?[-/@]v?2\.)");
    const Result<QString> page = textOf(fileWithin(sketch.folder, "index.html", largestCodeFile), path);
    if (!page)
        return page.problem();
    for (const QRegularExpressionMatch& tag : script.globalMatch(*page)) {
        const QString name =
            QUrl::fromPercentEncoding(source.match(tag.captured(1)).captured(1).section('?', 0, 0).toUtf8());
        const auto linesBefore = static_cast<int>(
            QStringView(*page).left(std::max<qsizetype>(tag.capturedStart(2), 0)).count(u'\n'));
        sketch.source.modern |= name.contains(secondVersion);
        if (std::ssize(sketch.source.files) == mostSketchFiles)
            return problemFromText(
                SketchFolderText::tr("A sketch can have at most %1 files.").arg(mostSketchFiles), {}, path);
        if (name.contains("//")
                ? !isP5Itself(name)
                : QFileInfo(name).fileName().startsWith("p5.") && !isP5Itself(name) && name.contains('/'))
            return Problem{{TRANSLATABLE("core", "Motion Lab does not have %1."),
                            {QFileInfo(name).fileName().toStdString()}},
                           {linesBefore + 1},
                           path.toStdString()};
        if (name.isEmpty() && !tag.captured(2).trimmed().isEmpty() && !tag.captured(1).contains("shader"))
            sketch.source.files.push_back(
                {path.toStdString(), std::string(linesBefore, '\n') + tag.captured(2).toStdString()});
        if (name.isEmpty() || isP5Itself(name))
            continue;
        const QString label = QDir::cleanPath(QDir(sketch.folder).filePath(name));
        const Result<QString> text = textOf(fileWithin(sketch.folder, name, largestCodeFile), label);
        if (!text)
            return text.problem();
        sketch.source.files.push_back({label.toStdString(), text->toStdString()});
    }
    return std::nullopt;
}

} // namespace

bool namesSketch(const QString& path) {
    if (!QFileInfo(path).isDir())
        return isProcessing(path) || path.endsWith(".js", Qt::CaseInsensitive);
    const Result<QStringList> files = filesIn(
        path, false, [](const QString& name) { return isCode(name) || name.endsWith("/index.html"); },
        mostSketchFiles);
    return !QDir(path).exists("lesson.ini") && (!files || !files->isEmpty());
}

Result<SketchFolder> SketchFolder::read(const QString& path) {
    const bool isFolder = QFileInfo(path).isDir();
    SketchFolder sketch{isFolder ? path : QFileInfo(path).path()};
    Result<QStringList> names =
        isFolder ? filesIn(path, false, isCode, mostSketchFiles) : QStringList(QFileInfo(path).fileName());
    if (!names)
        return names.problem();
    // A sketch that was ported to p5.js may still have the original beside it.
    const bool java = std::ranges::any_of(*names, isProcessing) && !names->contains("sketch.js");
    sketch.source.dialect = java ? Dialect::Processing : Dialect::P5;
    if (isFolder && !java && QDir(path).exists("index.html")) {
        if (std::optional<Problem> problem = readPage(sketch, QDir(path).filePath("index.html")))
            return *problem;
        if (!sketch.source.files.empty())
            return sketch;
    }
    // As in Processing, the tab with the folder's name comes first.
    const QString own = QDir(QFileInfo(path).absoluteFilePath()).dirName() + ".pde";
    std::ranges::sort(*names, {},
                      [&](const QString& name) { return std::pair(name != own, name.toLower()); });
    sketch.source.ordered = java;
    for (const QString& name : std::as_const(*names)) {
        const QString label = isFolder ? QDir(path).filePath(name) : path;
        const Result<QString> text = textOf(
            isFolder ? fileWithin(path, name, largestCodeFile) : readFile(path, largestCodeFile), label);
        if (!text && isProcessing(name) == java)
            return text.problem();
        if (isProcessing(name) == java)
            sketch.source.files.push_back({label.toStdString(), text->toStdString()});
    }
    if (sketch.source.files.empty())
        return problemFromText(SketchFolderText::tr("This folder has no .pde or .js file."), {}, path);
    return sketch;
}

Result<File> SketchFolder::file(const QString& name) const {
    const bool isInData = source.dialect == Dialect::Processing && !QDir::isAbsolutePath(name) &&
                          !name.contains("..") && QDir(folder).exists("data/" + name);
    return fileWithin(folder, isInData ? "data/" + name : name, largestDataFile);
}

} // namespace motionlab
