#include "app/features/work_files.h"

#include "app/window/main_window.h"
#include "ui/paint/shapes/lesson_check.h"
#include "ui/session/files/saved_work.h"
#include "ui/session/player/library.h"
#include "ui/session/tables/line_table.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/lines/line_tools.h"

#include <QDateTime>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>

namespace motionlab {
namespace {

constexpr qsizetype mostRecentFiles = 8;
constexpr qsizetype mostMistakesShown = 4;

QStringList recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void rememberFile(const QString& path) {
    QStringList recent = recentFiles();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue("recentFiles", recent.mid(0, mostRecentFiles));
}

QString lastFolder() {
    return recentFiles().isEmpty() ? QDir::homePath() : QFileInfo(recentFiles().constFirst()).path();
}

} // namespace

WorkFiles::WorkFiles(MainWindow& window) : QObject(&window), window_(window) {
    for (const char* suffix : {"csv", "tsv", "txt"})
        addKind(suffix, [this](const QString& path) { return openTable(path); });
    addKind("ini", [this](const QString& path) { return openFolder(QFileInfo(path).path()); });
    window.setAcceptDrops(true);
    window.installEventFilter(this);
    addActions();
}

void WorkFiles::addActions() {
    QMenu* file = window_.menu(MainWindow::Menu::File);
    file->addAction(makeAction(
        &window_, "open", [] { return tr("&Open…"); }, [this] { askOpen(); }, QKeySequence::Open));
    QMenu* recent = file->addMenu(QString());
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    file->addAction(makeAction(
        &window_, "openLessonFolder", [] { return tr("Open a &lesson folder…"); },
        [this] {
            openAndTell(
                QFileDialog::getExistingDirectory(&window_, tr("Open a lesson folder"), lastFolder()));
        }));
    QMenu* recovered = file->addMenu(QString());
    connect(recovered, &QMenu::aboutToShow, this, [this, recovered] { fillRecovered(*recovered); });
    onLanguageChange(this, [recent, recovered] {
        recent->setTitle(tr("Open &recent"));
        recovered->setTitle(tr("Reco&ver earlier work"));
    });
    file->addSeparator();
    file->addAction(makeAction(
        &window_, "save", [] { return tr("&Save"); }, [this] { path_.isEmpty() ? askSave() : save(path_); },
        QKeySequence::Save));
    file->addAction(makeAction(
        &window_, "saveAs", [] { return tr("Save &as…"); }, [this] { askSave(); },
        Qt::CTRL | Qt::SHIFT | Qt::Key_S));
    file->addAction(makeAction(
        &window_, "startAfresh", [] { return tr("Start a&fresh for the next student…"); },
        [this] { askErase(); }));
    file->addSeparator();
}

void WorkFiles::startAutosave(const QString& folder) {
    autosave_ = std::make_unique<Autosave>(window_.player(), folder);
    connect(autosave_.get(), &Autosave::failed, this, [this](const QString& reason) {
        window_.tell(
            tr("Your work is not being saved automatically. Use File > Save to keep it. %1").arg(reason),
            true);
    });
    std::optional<Result<Workspace>> work = autosave_->lastWork();
    if (work && *work)
        window_.player().replaceWorkspace(std::move(**work));
    else if (work)
        window_.tell(tr("Your last work could not be brought back. %1").arg(describe(work->problem())), true);
}

std::optional<Problem> WorkFiles::open(const QString& path) {
    const QFileInfo file(path);
    const auto opener = openers_.find(file.suffix().toLower());
    std::optional<Problem> problem = file.isDir()               ? openFolder(path)
                                     : opener != openers_.end() ? opener->second(path)
                                                                : openWork(path);
    if (!problem && file.exists())
        rememberFile(path);
    return problem;
}

void WorkFiles::openAndTell(const QString& path) {
    if (const std::optional<Problem> problem = path.isEmpty() ? std::nullopt : open(path))
        window_.tell(describe(*problem), true);
}

std::optional<Problem> WorkFiles::openWork(const QString& path) {
    Result<Workspace> work = readWork(path);
    if (!work)
        return work.problem();
    if (autosave_)
        autosave_->setAside();
    currentStep(*work).playing = false;
    window_.setRoute(nullptr);
    window_.player().replaceWorkspace(std::move(*work));
    setPath(QFileInfo::exists(path) ? path : QString());
    return std::nullopt;
}

std::optional<Problem> WorkFiles::openFolder(const QString& path) {
    const Result<SharedLesson> read = readLessonFolder(path);
    if (!read)
        return read.problem();
    // Opening it again after an edit stays at the step being written; with no edit, its work is kept.
    const auto& lessons = window_.player().workspace().lessons;
    const auto known = lessons.find((*read)->id);
    const bool isNew = known == lessons.end();
    const SharedLesson lesson =
        !isNew && known->second.lesson->files == (*read)->files ? known->second.lesson : *read;
    if (auto problem =
            window_.player().open(lesson, isNew ? 1 : std::clamp(known->second.step, 1, lesson->stepCount())))
        return problem;
    if (const QStringList mistakes = mistakesIn(*read); !mistakes.isEmpty())
        window_.tell(mistakes.mid(0, mostMistakesShown).join('\n'), true);
    return std::nullopt;
}

std::optional<Problem> WorkFiles::openTable(const QString& path) {
    if (!window_.lineTools().isActive()) {
        // A bad table must not move the user away from their lesson.
        if (const Result<Lines> lines = readLineTable(path); !lines)
            return lines.problem();
        const SharedLesson editor = *builtInLesson("intersections");
        window_.openLesson(editor, editor->stepCount());
    }
    return window_.lineTools().importFile(path);
}

bool WorkFiles::save(const QString& path) {
    if (const std::optional<Problem> problem =
            writeDocument(path, workToJson(window_.player().workspace()))) {
        window_.tell(tr("Not saved. Your work is still here, and any older file is unchanged. %1")
                         .arg(describe(*problem)),
                     true);
        return false;
    }
    setPath(path);
    rememberFile(path);
    window_.tell(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    return true;
}

void WorkFiles::askOpen() {
    QString patterns = "*.motion";
    for (const auto& kind : openers_)
        patterns += " *." + kind.first;
    openAndTell(QFileDialog::getOpenFileName(&window_, tr("Open"), lastFolder(),
                                             tr("Files for Motion Lab (%1)").arg(patterns) + ";;" +
                                                 tr("All files (*)")));
}

bool WorkFiles::askSave() {
    QFileDialog dialog(&window_, tr("Save your work"), lastFolder(), tr("Motion Lab work (*.motion)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("motion");
    dialog.selectFile(path_.isEmpty() ? toQString(window_.player().lesson().id) + ".motion" : path_);
    return dialog.exec() == QDialog::Accepted && save(dialog.selectedFiles().constFirst());
}

void WorkFiles::askErase() {
    QMessageBox question(
        QMessageBox::Question, tr("Start afresh"),
        tr("This erases the progress, edited rules, lines and answers on this computer. Files that you saved yourself stay."),
        QMessageBox::Cancel, &window_);
    const QAbstractButton* saveFirst = question.addButton(tr("Save, then erase…"), QMessageBox::AcceptRole);
    QAbstractButton* erase = question.addButton(tr("Erase"), QMessageBox::DestructiveRole);
    erase->setObjectName("erase");
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    if (question.clickedButton() != erase && (question.clickedButton() != saveFirst || !askSave()))
        return;
    if (autosave_)
        autosave_->erase();
    autosave_.reset();
    QSettings().remove("recentFiles");
    emit erased();
}

void WorkFiles::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles())
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                       [this, path] { openAndTell(path); });
    if (menu.isEmpty())
        menu.addAction(tr("Nothing yet"))->setEnabled(false);
}

void WorkFiles::fillRecovered(QMenu& menu) {
    menu.clear();
    const QLocale locale = language() == Language::Japanese
                               ? QLocale(QLocale::Japanese)
                               : QLocale(QLocale::English, QLocale::UnitedKingdom);
    for (const QFileInfo& file : autosave_ ? autosave_->otherWork() : QFileInfoList()) {
        menu.addAction(locale.toString(file.lastModified(), QLocale::ShortFormat), this,
                       [this, path = file.filePath()] {
                           if (const std::optional<Problem> problem = openWork(path))
                               window_.tell(describe(*problem), true);
                           else
                               setPath({});
                       });
    }
    if (menu.isEmpty())
        menu.addAction(tr("Nothing yet"))->setEnabled(false);
}

void WorkFiles::setPath(const QString& path) {
    path_ = path;
    window_.setWindowTitle(QFileInfo(path).fileName());
}

bool WorkFiles::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QString path = drop->mimeData()->urls().value(0).toLocalFile();
    if (path.isEmpty())
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        openAndTell(path);
    return true;
}

} // namespace motionlab
