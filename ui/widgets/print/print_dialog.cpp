#include "ui/widgets/print/print_dialog.h"

#include "ui/paint/export/picture.h"
#include "ui/paint/print/worksheet_pages.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/file_dialogs.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>

#include <algorithm>

namespace motionlab {
namespace {

constexpr QSize previewSize(330, 467);

class PrintDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PrintDialog)

public:
    // `changed` is the same sheet with the user's own set-ups, if there are any to offer.
    PrintDialog(QWidget* parent, Result<Worksheet> sheet, std::optional<Worksheet> changed,
                bool offersAnswers)
        : QDialog(parent), sheet_(std::move(sheet)), changed_(std::move(changed)) {
        setObjectName("printDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Print a worksheet"));
        preview_->setFixedSize(previewSize);
        preview_->setAlignment(Qt::AlignCenter);
        preview_->setAccessibleName(tr("The first page"));
        auto* row = new QHBoxLayout(this);
        row->setSpacing(spacing::loose);
        row->addWidget(preview_);
        row->addLayout(makeChoices(), 1);
        answers_->setEnabled(offersAnswers);
        showPreview();
    }

private:
    QLayout* makeChoices() {
        auto* title = new QLabel(sheet_ ? sheet_->title : QString());
        title->setProperty("role", "title");
        auto* plain = new QRadioButton(tr("For &students, with room to answer"));
        plain->setChecked(true);
        auto* paperLabel = new QLabel(tr("&Paper"));
        paperLabel->setBuddy(paper_);
        paper_->addItems({"A4", tr("Letter")});
        const QSettings settings;
        paper_->setCurrentIndex(settings.value("printOnLetter", usualPaper() == Paper::Letter).toBool() ? 1
                                                                                                        : 0);
        opens_->setChecked(settings.value("openWorksheet", true).toBool());
        for (QLabel* label : {title, status_}) {
            label->setTextFormat(Qt::PlainText);
            label->setWordWrap(true);
        }
        answers_->setObjectName("withAnswers");
        compact_->setObjectName("compact");
        compact_->setChecked(settings.value("printCompactly").toBool());
        withChanges_->setObjectName("withChanges");
        paper_->setObjectName("paper");
        opens_->setObjectName("openAfterwards");
        status_->setObjectName("printStatus");

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(save_, QDialogButtonBox::AcceptRole);
        save_->setObjectName("saveWorksheet");
        save_->setProperty("role", "primary");
        save_->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, &PrintDialog::askWhere);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(answers_, &QAbstractButton::toggled, this, &PrintDialog::showPreview);
        connect(compact_, &QAbstractButton::toggled, this, &PrintDialog::showPreview);
        connect(withChanges_, &QAbstractButton::toggled, this, &PrintDialog::showPreview);
        connect(paper_, &QComboBox::currentIndexChanged, this, &PrintDialog::showPreview);

        auto* column = new QVBoxLayout;
        column->setSpacing(spacing::normal);
        for (QWidget* widget : std::initializer_list<QWidget*>{title, plain, answers_, compact_, withChanges_,
                                                               paperLabel, paper_, opens_, status_})
            column->addWidget(widget);
        column->addStretch();
        column->addWidget(buttons);
        if (!changed_)
            withChanges_->hide();
        return column;
    }

    void showPreview() {
        const PrintOptions options{answers_->isChecked(),
                                   paper_->currentIndex() == 1 ? Paper::Letter : Paper::A4,
                                   compact_->isChecked()};
        QGuiApplication::setOverrideCursor(Qt::WaitCursor);
        Result<WorksheetPages> pages =
            sheet_
                ? WorksheetPages::layOut(changed_ && withChanges_->isChecked() ? *changed_ : *sheet_, options)
                : sheet_.problem();
        QGuiApplication::restoreOverrideCursor();
        save_->setEnabled(static_cast<bool>(pages));
        if (!pages) {
            status_->setText(describe(pages.problem()));
            return;
        }
        pages_ = std::move(*pages);
        status_->setText(tr("Pages: %1").arg(pages_->count()));
        // Painted at full size and then shrunk, because type this small does not scale evenly.
        const QImage page =
            imageOf(pages_->size().toSize(), [this](QPainter& painter) { pages_->paint(painter, 0); });
        QPixmap small = QPixmap::fromImage(
            page.scaled(previewSize * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
        small.setDevicePixelRatio(devicePixelRatio());
        preview_->setPixmap(small);
    }

    void askWhere() {
        askSave(this,
                {windowTitle(),
                 (answers_->isChecked() ? tr("%1-answers").arg(sheet_->fileName) : sheet_->fileName) + ".pdf",
                 {tr("PDF files (*.pdf)")},
                 [this](const QString&) { return pages_->pdf(); },
                 [this](const Result<QString>& path) {
                     path ? showSaved(*path) : status_->setText(describe(path.problem()));
                 }});
    }

    void showSaved(const QString& path) {
        QSettings settings;
        settings.setValue("printOnLetter", paper_->currentIndex() == 1);
        settings.setValue("printCompactly", compact_->isChecked());
        settings.setValue("openWorksheet", opens_->isChecked());
        if (opens_->isChecked() && !QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
            status_->setText(tr("It is saved as %1, but no program could be found to open it.").arg(path));
        else
            accept();
    }

    Result<Worksheet> sheet_;
    std::optional<Worksheet> changed_;
    std::optional<WorksheetPages> pages_;
    QLabel* preview_ = new QLabel;
    QRadioButton* answers_ = new QRadioButton(tr("For the &teacher, with answers and notes"));
    QCheckBox* compact_ = new QCheckBox(tr("&Compact: a lesson on both sides of one sheet"));
    QCheckBox* withChanges_ = new QCheckBox(tr("With &my changes to rules, lines and drawings"));
    QComboBox* paper_ = new QComboBox;
    QCheckBox* opens_ = new QCheckBox(tr("&Open it afterwards, to print"));
    QLabel* status_ = new QLabel;
    QPushButton* save_ = new QPushButton(tr("Save as PDF…"));
};

} // namespace

void askPrintWorksheet(QWidget* parent, const Plan& plan, bool offersAnswers) {
    (new PrintDialog(parent, worksheetOf(plan), std::nullopt, offersAnswers))->open();
}

void askPrintWorksheet(QWidget* parent, const Workspace& work, bool offersAnswers) {
    const Worksheet changed = worksheetOf(work);
    const bool differs =
        std::ranges::any_of(changed.steps, [](const WorksheetStep& step) { return step.own != nullptr; });
    (new PrintDialog(parent, worksheetOf(work.lessons.at(work.current).lesson),
                     differs ? std::optional(changed) : std::nullopt, offersAnswers))
        ->open();
}

} // namespace motionlab
