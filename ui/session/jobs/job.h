#pragma once

#include <QDeadlineTimer>
#include <QThread>
#include <QTimer>

#include <functional>
#include <memory>

namespace motionlab {

// Long work, done a slice at a time. Only this class knows whether the slices run on a thread of their own
// or between the window's events, so a slice must touch nothing but what it has captured by value.
class Job : public QObject {
public:
    struct Step {
        bool isLast = true;
        // Called on the thread that made the job, in order. It may destroy the job.
        std::function<void()> report;
    };
    using Slice = std::function<Step()>;

    static constexpr bool hasThreads = QT_CONFIG(thread);
    static inline bool usesThreads = hasThreads;

    // How many jobs can work at once.
    static int cores();

    explicit Job(Slice slice);
    // Cancels: the slice under way is the last, and nothing more is reported.
    ~Job() override;

    // Waits for the end or the deadline, and makes the reports that are due.
    void wait(QDeadlineTimer deadline = QDeadlineTimer::Forever);

private:
    bool runSlice();

    Slice slice_;
    std::unique_ptr<QThread> thread_;
    QTimer betweenEvents_;
};

} // namespace motionlab
