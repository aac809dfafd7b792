#include "ui/widgets/common/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace motionlab {
namespace {

// Where the last file was chosen, since the program started.
QString& lastFolder() {
    static QString folder = QDir::homePath();
    return folder;
}

QFileDialog*
makeFileDialog(QWidget* parent, const QString& title, const QStringList& filters,
               const std::function<void(const QStringList& paths, const QString& filter)>& chosen) {
    auto* dialog = new QFileDialog(parent, title, lastFolder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    QObject::connect(
        dialog, &QFileDialog::filesSelected, parent, [parent, dialog, chosen](const QStringList& paths) {
            lastFolder() = QFileInfo(paths.value(0)).path();
            // By then the dialog has gone, and another can open.
            QMetaObject::invokeMethod(
                parent, [chosen, paths, filter = dialog->selectedNameFilter()] { chosen(paths, filter); },
                Qt::QueuedConnection);
        });
    return dialog;
}

QStringList orAllFiles(const QStringList& filters) {
    return filters + QStringList(QCoreApplication::translate("FileDialogs", "All files (*)"));
}

void saveAs(QWidget* parent, const SaveRequest& request, const QString& path) {
    const std::optional<Problem> problem = writeFile(path, request.bytes(path));
    request.report(parent, problem ? Result<QString>(*problem) : path);
}

} // namespace

void askOpen(QWidget* parent, const QString& title, const QStringList& filters, qint64 mostBytes,
             const std::function<void(const Result<File>&)>& opened) {
    QFileDialog* dialog =
        makeFileDialog(parent, title, orAllFiles(filters), [=](const QStringList& paths, const QString&) {
            opened(readFile(paths.value(0), mostBytes));
        });
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askFiles(QWidget* parent, const QString& title, const QStringList& filters,
              const std::function<void(const QStringList&)>& chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, orAllFiles(filters),
                                         [=](const QStringList& paths, const QString&) { chosen(paths); });
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
}

void askPicture(QWidget* parent, const QString& title,
                const std::function<void(const Result<File>&)>& opened) {
    askOpen(
        parent, title,
        {QCoreApplication::translate("FileDialogs", "Pictures (%1)").arg("*.png *.jpg *.jpeg *.gif *.svg")},
        largestPicture, opened);
}

void askFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = makeFileDialog(
        parent, title, {}, [=](const QStringList& paths, const QString&) { chosen(paths.value(0)); });
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

// Qt's own default ending is not used, because it takes the 2 of "Week 3.2" for one.
void askSave(QWidget* parent, const SaveRequest& request) {
    const auto chosen = [=](const QStringList& paths, const QString& filter) {
        const QString typed = paths.value(0);
        const bool hasEnding = request.hasEnding(typed);
        const QString path =
            hasEnding ? typed : typed + endingOf(filter.isEmpty() ? request.filters.first() : filter);
        if (hasEnding || !QFileInfo::exists(path)) {
            saveAs(parent, request, path);
            return;
        }
        const QString question =
            QCoreApplication::translate("FileDialogs", "%1 is already there. Replace it?")
                .arg(QFileInfo(path).fileName());
        const QMessageBox* box =
            showWarning(parent, request.title, question, QMessageBox::Yes | QMessageBox::No);
        QObject::connect(
            box->button(QMessageBox::Yes), &QAbstractButton::clicked, parent,
            [=] { saveAs(parent, request, path); }, Qt::QueuedConnection);
    };
    QFileDialog* dialog = makeFileDialog(parent, request.title, request.filters, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(request.name);
    dialog->open();
}

void saveAgain(QWidget* parent, const SaveRequest& request) {
    saveAs(parent, request, request.name);
}

} // namespace motionlab
