#include "ui/session/marking/marking_job.h"

#include "ui/session/marking/marking.h"

#include <QDir>

namespace motionlab {
namespace {

// As on the main thread: the rule language's limit on nesting counts on it, and macOS gives far less.
constexpr unsigned markingStackBytes = 8U << 20;

} // namespace

MarkingJob::MarkingJob(Task task, QString folder)
    : task_(std::move(task)), folder_(std::move(folder)), thread_(QThread::create([this] { work(); })) {
    connect(thread_.get(), &QThread::finished, this, &MarkingJob::finished);
    thread_->setStackSize(markingStackBytes);
    thread_->start();
}

MarkingJob::~MarkingJob() {
    cancel();
    thread_->wait();
}

void MarkingJob::work() {
    const auto cancelled = [this] { return thread_->isInterruptionRequested(); };
    const auto post = [this](auto report) { QMetaObject::invokeMethod(this, report, Qt::QueuedConnection); };
    const Result<QStringList> files = answerFilesIn(folder_, cancelled);
    if (!files) {
        post([this, problem = files.problem()] { emit refused(problem); });
        return;
    }
    post([this, count = static_cast<int>(files->size())] { emit counted(count); });
    for (const QString& file : *files) {
        if (cancelled())
            return;
        post([this, file, judgement = markFile(QDir(folder_).filePath(file), task_)] {
            emit marked(file, judgement);
        });
    }
}

} // namespace motionlab
