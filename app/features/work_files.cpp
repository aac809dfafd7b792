#include "app/features/work_files.h"

#include "app/window/main_window.h"
#include "ui/session/files/saved_sketches.h"
#include "ui/session/files/saved_step.h"
#include "ui/session/marking/class_files.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/lesson_files.h"
#include "ui/session/player/library.h"
#include "ui/session/sketches/sketch_on_disk.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/session/storage/folder_shelf.h"
#include "ui/session/storage/zip.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/common/host.h"
#include "ui/widgets/lines/line_tools.h"

#include <QDateTime>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace motionlab {
namespace {

constexpr qsizetype mostRecentFiles = 8;

QStringList recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void rememberFile(const QString& path) {
    if (!QFileInfo::exists(path))
        return;
    QStringList recent = recentFiles();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue("recentFiles", recent.mid(0, mostRecentFiles));
}

std::optional<Problem> remembering(const QString& path, std::optional<Problem> problem) {
    if (!problem)
        rememberFile(path);
    return problem;
}

QJsonArray changesIn(const Workspace& work) {
    QJsonArray changes{static_cast<int>(work.done.size())};
    for (const auto& [id, lesson] : work.lessons) {
        QJsonObject files;
        addLessonJson(files, "id", *lesson.lesson);
        if (files.contains("files") && !lesson.isGuest)
            changes += files;
        for (const auto& [number, step] : lesson.steps) {
            if (step.isTouched() && !lesson.isGuest)
                changes += stepToJson(step, false);
        }
    }
    QJsonObject sketches;
    addSketchesJson(sketches, {work.sketchbook.sketches});
    return changes << sketches;
}

QString lessonOnShowIn(const Result<File>& file) {
    Damage damage;
    const Result<QJsonObject> json = file ? parseDocument(*file, {workFormat}, damage) : file.problem();
    const QString id = json ? json->value("current").toString() : QString();
    const Result<SharedLesson> builtIn = builtInLesson(id);
    return builtIn ? titleOf(**builtIn) : id.left(60);
}

bool isTable(const QString& name) {
    return QStringList{"csv", "tsv", "txt"}.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

} // namespace

WorkFiles::WorkFiles(MainWindow& window) : QObject(&window), window_(window), lessons_(window) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
    addActions();
}

void WorkFiles::addActions() {
    QMenu* file = window_.menu(MainWindow::Menu::File);
    file->addAction(makeAction(
        &window_, "open", [] { return tr("&Open…"); }, [this] { askOpening(false); }, QKeySequence::Open));
    QMenu* recent = file->addMenu(QString());
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    file->addAction(makeAction(
        &window_, "openLessonFolder", [] { return tr("Open a &lesson's or sketch's folder…"); },
        [this] { askOpening(true); }));
    QMenu* recovered = file->addMenu(QString());
    recovered->setObjectName("recovered");
    connect(recovered, &QMenu::aboutToShow, this, [this, recovered] { fillRecovered(*recovered); });
    onLanguageChange(this, [recent, recovered] {
        recent->setTitle(tr("Open &recent"));
        recovered->setTitle(tr("Reco&ver earlier work"));
    });
    file->addSeparator();
    save_ = makeAction(
        &window_, "save", [] { return tr("&Save"); }, [this] { save(path_.isEmpty()); }, QKeySequence::Save);
    file->addAction(save_);
    file->addAction(makeAction(
        &window_, "saveAs", [] { return tr("Save &as…"); }, [this] { save(true); },
        Qt::CTRL | Qt::SHIFT | Qt::Key_S));
    file->addAction(makeAction(
        &window_, "startAfresh", [] { return tr("Start a&fresh for the next student…"); },
        [this] { askErase(); }));
    file->addSeparator();
}

void WorkFiles::askOpening(bool isFolder) {
    if (isFolder)
        askFolder(&window_, tr("Open a folder"), [this](const QString& folder) { tell(open(folder)); });
    else
        askOpen(&window_, tr("Open"),
                {tr("Files for Motion Lab (%1)")
                     .arg("*.motion *.motionplan *.pde *.js *.csv *.tsv *.txt *.ini *.zip")},
                largestSavedFile, [this](const Result<File>& chosen) { openAndTell(chosen); });
}

void WorkFiles::startAutosave(const QString& folder, bool afresh) {
    startAutosave(std::make_unique<FolderShelf>(folder), afresh);
}

void WorkFiles::startAutosave(std::unique_ptr<Shelf> shelf, bool afresh) {
    autosave_ = std::make_unique<Autosave>(window_.player(), std::move(shelf), [this] {
        QJsonObject more = plansJson();
        if (const QJsonObject paths = sketchPathsJson(window_.player().workspace().sketchbook);
            !paths.isEmpty())
            more["paths"] = paths;
        if (const QJsonObject folders = lessons_.folders().toJson(); !folders.isEmpty())
            more["folders"] = folders;
        return more;
    });
    connect(autosave_.get(), &Autosave::failed, this, [this](const QString& reason) {
        window_.tellWithRemedy(
            tr("Your work is not being saved automatically. %1 Use File > Save to keep it somewhere else.")
                .arg(reason),
            *save_);
    });
    connect(
        &window_.player(), &Player::losingWork, this,
        [this] {
            window_.tell(tr(
                "This version of the lesson lacks a step that you worked on. That work is in File > Recover earlier work."));
        },
        Qt::QueuedConnection);
    connect(
        &window_.player(), &Player::replacingLesson, this,
        [this] {
            window_.tell(tr(
                "This is another version of a lesson that you had. The one before is in File > Recover earlier work."));
        },
        Qt::QueuedConnection);
    resume(afresh);
}

void WorkFiles::resume(bool afresh) {
    const std::optional<Result<File>> last = autosave_->lastWork();
    Damage damage;
    const std::optional<Problem> problem =
        last && !afresh ? bringBack(*last, damage, Source::LastRun) : std::nullopt;
    if (problem)
        window_.tell(
            tr("Your last work could not be brought back, but File > Recover earlier work may have an older copy. %1")
                .arg(translated(problem->message)),
            true);
    if (last && (afresh || problem || damage.count > 0))
        autosave_->keepLastWork();
}

void WorkFiles::saveSoon() {
    if (autosave_)
        autosave_->saveSoon();
}

void WorkFiles::saveIfDue() {
    if (autosave_)
        autosave_->saveIfDue();
}

void WorkFiles::setAside() {
    if (autosave_)
        autosave_->setAside();
}

QJsonObject WorkFiles::plansJson(bool withEdited, bool withFollowed) const {
    QJsonObject plans = plans_->toJson();
    if (!withEdited)
        plans.remove("edited");
    if (!withFollowed)
        plans.remove("followed");
    return plans.isEmpty() ? plans : QJsonObject{{"plans", plans}};
}

void WorkFiles::tell(const std::optional<Problem>& problem) {
    if (problem)
        window_.tell(describe(*problem), true);
}

std::optional<Problem> WorkFiles::open(const QString& path) {
    if (areClassFiles({path})) {
        emit classFilesGiven({path});
        return std::nullopt;
    }
    if (namesSketch(path))
        return openSketchAt(path);
    if (QFileInfo(path).isDir())
        return remembering(path, lessons_.openFolder(path));
    const Result<File> file = readFile(path, isTable(path) ? maxTableBytes : largestSavedFile);
    return file ? open(*file) : file.problem();
}

void WorkFiles::openAndTell(const Result<File>& file) {
    tell(file ? open(*file) : file.problem());
}

std::optional<Problem> WorkFiles::open(const File& file) {
    if (file.name.endsWith(".ini", Qt::CaseInsensitive))
        return remembering(QFileInfo(file.name).path(), lessons_.openFolder(QFileInfo(file.name).path()));
    if (namesSketch(file.name))
        return openSketchAt(file.name);
    if (namesZip(file.name)) {
        if (const std::optional<Result<SharedLesson>> lesson = readLessonZip(file))
            return *lesson ? remembering(file.name, lessons_.open(**lesson, file.name)) : lesson->problem();
        emit classFilesGiven({file.name});
        return std::nullopt;
    }
    // Work and plans are told apart by what they hold, whatever they are called.
    Damage damage;
    std::optional<Problem> problem;
    if (isTable(file.name)) {
        problem = window_.lineTools().importFile(file);
    } else if (const auto json = parseDocument(file, {workFormat, planFormat}, damage); !json) {
        problem = json.problem();
    } else if (json->contains("handIn")) {
        emit classFilesGiven({file.name});
    } else if (isOf(workFormat, *json)) {
        problem = openWork(file, *json, damage, Source::File);
    } else if (const Result<Plan> plan = planFromJson(*json, damage)) {
        // Saving must not write over what could not be read.
        plans_->open(*plan, damage.count == 0 ? file.name : QString(), {});
        if (damage.count > 0)
            window_.tell(damage.text(), true);
    } else {
        problem = plan.problem();
    }
    if (problem)
        return inFile(*problem, file.name);
    rememberFile(file.name);
    return std::nullopt;
}

std::optional<Problem> WorkFiles::bringBack(const Result<File>& file, Damage& damage, Source source) {
    const Result<QJsonObject> json = file ? parseDocument(*file, {workFormat}, damage) : file.problem();
    return json ? openWork(*file, *json, damage, source) : json.problem();
}

std::optional<Problem> WorkFiles::openWork(const File& file, const QJsonObject& json, Damage& damage,
                                           Source source) {
    Result<Workspace> work = workFromJson(json, damage);
    if (!work)
        return work.problem();
    if (source != Source::LastRun) {
        // Looking through a class's files must not crowd the teacher's own work out of the earlier work.
        if (opened_ != changesIn(window_.player().workspace()) || json.contains("plans") ||
            plans_->toJson().contains("followed"))
            setAside();
        opened_ = changesIn(*work);
        work->currentStep().playing = false;
    } else {
        restoreSketchPaths(work->sketchbook, json.value("paths").toObject());
    }
    window_.setRoute(nullptr);
    window_.player().replaceWorkspace(std::move(*work));
    if (source == Source::LastRun)
        lessons_.folders().restore(json.value("folders").toObject());
    fileHoldsPlan_ = source == Source::File && json.value("plans").toObject().contains("edited");
    plans_->restore(JsonFields(json.value("plans").toObject(), damage));
    // Saving must not write over what could not be read.
    setPath(source == Source::File && damage.count == 0 && file.name != "-" ? file.name : QString());
    if (damage.count > 0)
        window_.tell(damage.text(), true);
    return std::nullopt;
}

std::optional<Problem> WorkFiles::openSketchAt(const QString& path) {
    Result<SketchWork> work = readSketch(path);
    if (!work)
        return work.problem();
    if (auto problem = lackOfRoom(window_.player().workspace(), *work))
        return inFile(*problem, path);
    if (!host().keepsPaths)
        work->path.clear();
    openSketch(window_.player(), std::move(*work));
    rememberFile(path);
    return std::nullopt;
}

void WorkFiles::save(bool choosesPath, bool thenErase) {
    const auto bytes = [this, thenErase](const QString&) {
        return workBytes(window_.player().workspace(),
                         plansJson(thenErase || fileHoldsPlan_, thenErase || plans_->belongsWithWork()));
    };
    const auto done = [this, thenErase](const Result<QString>& path) {
        if (!path) {
            window_.tell(tr("Not saved. Your work is still here, and any older file is unchanged. %1")
                             .arg(describe(path.problem())),
                         true);
            return;
        }
        setPath(*path);
        rememberFile(*path);
        const bool showsGuest = window_.player().showsGuest();
        window_.tell((showsGuest ? tr("Your own work is saved as %1, without the answer on show.")
                                 : tr("Saved as %1."))
                         .arg(QFileInfo(*path).fileName()));
        if (thenErase)
            erase();
    };
    const Workspace& work = window_.player().workspace();
    const SaveRequest request{tr("Save your work"),
                              !path_.isEmpty() ? path_
                              : work.sketchbook.isOpen
                                  ? "sketches.motion"
                                  : fileStem(work, *work.lessons.at(work.current).lesson) + ".motion",
                              {tr("Motion Lab work (*.motion)")},
                              bytes,
                              done};
    choosesPath ? askSave(&window_, request) : saveAgain(&window_, request);
}

void WorkFiles::askErase() {
    auto* question = new QMessageBox(
        QMessageBox::Question, tr("Start afresh"),
        tr("This erases the progress, edited rules, lines, answers, sketches, and unsaved lessons and plans on this computer. Files that you saved yourself stay."),
        QMessageBox::Cancel, &window_);
    question->setAttribute(Qt::WA_DeleteOnClose);
    const QPushButton* saveFirst = question->addButton(tr("Save, then erase…"), QMessageBox::AcceptRole);
    QPushButton* eraseNow = question->addButton(tr("Erase"), QMessageBox::DestructiveRole);
    eraseNow->setObjectName("erase");
    question->setDefaultButton(QMessageBox::Cancel);
    connect(
        saveFirst, &QPushButton::clicked, this, [this] { save(true, true); }, Qt::QueuedConnection);
    connect(eraseNow, &QPushButton::clicked, this, &WorkFiles::erase, Qt::QueuedConnection);
    question->open();
}

void WorkFiles::erase() {
    const bool whole = !autosave_ || autosave_->erase();
    autosave_.reset();
    QSettings().remove("recentFiles");
    emit erased(whole);
}

void WorkFiles::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles())
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                       [this, path] { tell(open(path)); });
    if (menu.isEmpty())
        menu.addAction(tr("Nothing yet"))->setEnabled(false);
}

void WorkFiles::fillRecovered(QMenu& menu) {
    menu.clear();
    const QLocale locale = language() == Language::Japanese
                               ? QLocale(QLocale::Japanese)
                               : QLocale(QLocale::English, QLocale::UnitedKingdom);
    for (const Autosave::Earlier& work :
         autosave_ ? autosave_->earlierWork() : std::vector<Autosave::Earlier>()) {
        const QString when =
            locale.toString(work.saved.date(), QLocale::ShortFormat) + work.saved.toString(" HH:mm:ss  ");
        menu.addAction(when + lessonOnShowIn(work.read(1 << 20)).replace('&', "&&"), this, [this, work] {
            Damage damage;
            if (const auto problem = bringBack(work.read(largestSavedFile), damage, Source::Recovered))
                window_.tell(translated(problem->message), true);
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
    return takeDroppedFiles(*event, [this](const QStringList& paths) {
        areClassFiles(paths) ? emit classFilesGiven(paths) : tell(open(paths.constFirst()));
    });
}

} // namespace motionlab
