#include "ui/widgets/lines/table_import.h"

#include "ui/session/text/language.h"

#include <QProgressBar>
#include <QProgressDialog>

namespace motionlab {

std::optional<Problem> TableImport::start(QWidget* parent, const File& file, const Take& take) {
    stop();
    job_ = std::make_unique<Job>(
        [this, take, name = file.name, reading = std::make_shared<LineTableReading>(file)] {
            std::optional<Result<LineTable>> read = reading->advance();
            if (!read)
                return Job::Step{false, [this, percent = qRound(100 * reading->share())] {
                                     if (bar_)
                                         bar_->setValue(percent);
                                 }};
            return Job::Step{true, [this, take, name, table = std::move(*read)]() mutable {
                                 const bool isLate = dialog_ && dialog_->isVisible();
                                 stop();
                                 problem_ = table ? take(std::move(*table)) : table.problem();
                                 if (problem_)
                                     problem_ = inFile(*problem_, name);
                                 if (problem_ && isLate)
                                     refuse_(*problem_);
                             }};
        });
    job_->wait(QDeadlineTimer(300));
    if (!job_)
        return problem_;
    dialog_ = new QProgressDialog(tr("Reading the table…"), tr("Cancel"), 0, 100, parent);
    // The dialog's own setValue() would run an event loop.
    bar_ = new QProgressBar;
    dialog_->setBar(bar_);
    QObject::connect(dialog_, &QProgressDialog::canceled, job_.get(), [this] { stop(); });
    QObject::connect(dialog_, &QDialog::rejected, job_.get(), [this] { stop(); });
    dialog_->QDialog::open();
    return std::nullopt;
}

void TableImport::stop() {
    job_.reset();
    if (dialog_) {
        dialog_->reset();
        dialog_->deleteLater();
    }
}

} // namespace motionlab
