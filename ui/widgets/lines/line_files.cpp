#include "ui/widgets/lines/line_files.h"

#include "ui/session/tables/line_table.h"

#include <QApplication>
#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QPromise>
#include <QThreadPool>
#include <QTimer>

namespace motionlab {

std::optional<Result<Lines>> readLinesWithProgress(const QString& path) {
    // Shared with the reader, which is left to finish by itself after a cancel.
    struct Reading {
        QPromise<void> promise;
        std::optional<Result<Lines>> result;
    };
    const auto reading = std::make_shared<Reading>();
    QFutureWatcher<void> watcher;
    QEventLoop loop;
    QObject::connect(&watcher, &QFutureWatcher<void>::finished, &loop, &QEventLoop::quit);
    reading->promise.start();
    watcher.setFuture(reading->promise.future());
    QThreadPool::globalInstance()->start([reading, path] {
        reading->result = readLineTable(path);
        reading->promise.finish();
    });

    QTimer::singleShot(std::chrono::milliseconds(300), &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!watcher.future().isFinished()) {
        QProgressDialog dialog(QCoreApplication::translate("LineFiles", "Reading the table…"),
                               QCoreApplication::translate("LineFiles", "Cancel"), 0, 0,
                               QApplication::activeWindow());
        QObject::connect(&watcher, &QFutureWatcher<void>::finished, &dialog, &QDialog::accept);
        if (dialog.exec() != QDialog::Accepted)
            return std::nullopt;
    }
    return std::move(reading->result);
}

} // namespace motionlab
