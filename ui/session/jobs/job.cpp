#include "ui/session/jobs/job.h"

#include <QCoreApplication>

namespace motionlab {

int Job::cores() {
    return hasThreads && usesThreads ? QThread::idealThreadCount() : 1;
}

Job::Job(Slice slice) : slice_(std::move(slice)) {
    if (!hasThreads || !usesThreads) {
        connect(&betweenEvents_, &QTimer::timeout, this, &Job::runSlice);
        betweenEvents_.start(0);
        return;
    }
    thread_.reset(QThread::create([this] {
        while (runSlice() && !thread_->isInterruptionRequested()) {
        }
    }));
    // As on the main thread: the rule language's limit on nesting counts on it, and macOS gives far less.
    thread_->setStackSize(8U << 20);
    thread_->start();
}

Job::~Job() {
    if (thread_) {
        thread_->requestInterruption();
        thread_->wait();
    }
}

void Job::wait(QDeadlineTimer deadline) {
    if (thread_)
        thread_->wait(deadline);
    while (betweenEvents_.isActive() && !deadline.hasExpired())
        runSlice();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

bool Job::runSlice() {
    Step step = slice_();
    if (step.report)
        QMetaObject::invokeMethod(this, std::move(step.report), Qt::QueuedConnection);
    if (step.isLast && !thread_)
        betweenEvents_.stop();
    return !step.isLast;
}

} // namespace motionlab
