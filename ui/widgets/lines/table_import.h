#pragma once

#include "ui/session/jobs/job.h"
#include "ui/session/tables/line_table.h"

#include <QCoreApplication>
#include <QPointer>

class QProgressBar;
class QProgressDialog;

namespace motionlab {

// Reads a table of lines, behind a dialog with progress and Cancel if that takes a while.
class TableImport {
    Q_DECLARE_TR_FUNCTIONS(TableImport)

public:
    using Take = std::function<std::optional<Problem>(LineTable)>;

    // `refuse` is for a problem that comes to light after start() has returned.
    explicit TableImport(std::function<void(const Problem&)> refuse) : refuse_(std::move(refuse)) {}
    ~TableImport() { stop(); }

    std::optional<Problem> start(QWidget* parent, const File& file, const Take& take);

private:
    void stop();

    std::function<void(const Problem&)> refuse_;
    std::unique_ptr<Job> job_;
    std::optional<Problem> problem_;
    QPointer<QProgressDialog> dialog_;
    QPointer<QProgressBar> bar_;
};

} // namespace motionlab
