#pragma once

#include "core/sim/exercise/judge.h"

#include <QThread>

namespace motionlab {

// Marks a folder on a thread of its own. Its signals arrive on the thread that made it, and none does
// once it is destroyed.
class MarkingJob : public QObject {
    Q_OBJECT
public:
    MarkingJob(Task task, QString folder);
    ~MarkingJob() override;

    // It stops after the answer that it is on.
    void cancel() { thread_->requestInterruption(); }

signals:
    void counted(int files);
    // `file` is relative to the folder.
    void marked(const QString& file, const motionlab::Judgement& judgement);
    void refused(const motionlab::Problem& problem);
    void finished();

private:
    void work();

    Task task_;
    QString folder_;
    std::unique_ptr<QThread> thread_;
};

} // namespace motionlab
