#include "ui/widgets/common/file_dialogs.h"

#include "app/web/bridge.h"
#include "ui/session/text/language.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>

// The browser's picker and its downloads. What is picked is copied to the working folder, which is in memory.
namespace motionlab {
namespace {

void pick(QWidget* parent, const char* kind, const std::function<void(const QStringList& paths)>& picked) {
    web::listen("picked", [alive = QPointer(parent), picked](const web::Js& paths) {
        if (alive)
            picked(web::textOf(paths).split('\n'));
    });
    web::script("files").call<void>("pick", web::toJs(QString(kind)));
}

// A download goes to no place that could be chosen, but it needs a name and a kind.
class DownloadDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(DownloadDialog)

public:
    DownloadDialog(QWidget* parent, SaveRequest request) : QDialog(parent), request_(std::move(request)) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(request_.title);
        name_->setObjectName("fileName");
        name_->setText(withoutEnding(request_.name.section('/', -1)));
        name_->selectAll();
        name_->setMinimumWidth(20 * fontInfo().pixelSize());
        kind_->addItems(request_.filters);
        kind_->setEnabled(kind_->count() > 1);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* download = buttons->addButton(tr("Download"), QDialogButtonBox::AcceptRole);
        download->setDefault(true);
        connect(name_, &QLineEdit::textChanged, download,
                [download](const QString& name) { download->setEnabled(!name.trimmed().isEmpty()); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this, parent] {
            const QString typed = name_->text().trimmed().replace('/', '-');
            request_.name = typed == withoutEnding(typed) ? typed + endingOf(kind_->currentText()) : typed;
            accept();
            saveAgain(parent, request_);
        });
        auto* form = new QFormLayout(this);
        form->addRow(tr("&Name"), name_);
        form->addRow(tr("&Kind"), kind_);
        form->addRow(buttons);
    }

private:
    [[nodiscard]] QString withoutEnding(const QString& name) const {
        return request_.hasEnding(name) ? name.section('.', 0, -2) : name;
    }

    SaveRequest request_;
    QLineEdit* name_ = new QLineEdit;
    QComboBox* kind_ = new QComboBox;
};

} // namespace

// With no filter, since an iPad greys out every ending that no app has claimed.
void askOpen(QWidget* parent, const QString& /*title*/, const QStringList& /*filters*/, qint64 mostBytes,
             const std::function<void(const Result<File>&)>& opened) {
    pick(parent, "file", [=](const QStringList& paths) { opened(readFile(paths.first(), mostBytes)); });
}

void askFiles(QWidget* parent, const QString& /*title*/, const QStringList& /*filters*/,
              const std::function<void(const QStringList&)>& chosen) {
    pick(parent, "files", chosen);
}

void askPicture(QWidget* parent, const QString& /*title*/,
                const std::function<void(const Result<File>&)>& opened) {
    pick(parent, "picture",
         [=](const QStringList& paths) { opened(readFile(paths.first(), largestPicture)); });
}

void askFolder(QWidget* parent, const QString& /*title*/, const std::function<void(const QString&)>& chosen) {
    pick(parent, "folder", [=](const QStringList& paths) { chosen(paths.first()); });
}

void askSave(QWidget* parent, const SaveRequest& request) {
    (new DownloadDialog(parent, request))->open();
}

void saveAgain(QWidget* parent, const SaveRequest& request) {
    const QString name = request.name.section('/', -1);
    const Result<QByteArray> bytes = request.bytes(name);
    if (bytes)
        web::script("files").call<void>("download", web::toJs(name), web::toJs(*bytes));
    request.report(parent, bytes ? Result<QString>(name) : inFile(bytes.problem(), name));
}

} // namespace motionlab
