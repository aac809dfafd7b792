#pragma once

#include "ui/session/jobs/job.h"
#include "ui/session/marking/marker.h"

#include <list>
#include <span>

namespace motionlab {

// Students who are wrong in the same way.
struct MistakeGroup {
    // "11 of 32 never put the ball back"
    QString words;
    std::vector<int> students;
};

// A class's work on a plan: students by assignments.
struct ClassMarks {
    QString title;
    std::vector<Assignment> assignments;
    // In the order of a register, and then the files that could not be read.
    std::vector<StudentMarks> students;

    // Those whose files could be read.
    [[nodiscard]] int readCount() const;
    [[nodiscard]] std::span<const StudentMarks> readable() const {
        return std::span(students).first(readCount());
    }
    [[nodiscard]] int count(int assignment, Outcome outcome) const;
    // Of the assignments that have a right answer.
    [[nodiscard]] int markedCount() const;
    [[nodiscard]] int passCount(const StudentMarks& student) const;
    // The largest first.
    [[nodiscard]] std::vector<MistakeGroup> mistakes(int assignment) const;
    [[nodiscard]] std::vector<Guess> votes(int assignment) const;
    // "20 right, 9 wrong, 1 untried"
    [[nodiscard]] QString tally(int assignment) const;
    [[nodiscard]] QString resultWord(const Cell& cell, int assignment) const;

    // A row for each student and each assignment that has a right answer.
    void writeRows(CsvWriter& table) const;
    // A row for each student, for a spreadsheet.
    [[nodiscard]] QByteArray sheetCsv() const;
};

// With the tries and hints.
QString fullDetail(const Cell& cell);

// Marks files on every core. It stops when it is destroyed.
class ClassMarking {
public:
    // Both are called on the thread that made it.
    using Progress = std::function<void(int marked)>;
    using Done = std::function<void(ClassMarks marks)>;

    ClassMarking(const QString& title, const Marker& marker, std::vector<ClassFile> files, Progress progress,
                 Done done);
    void wait();

private:
    void take(std::size_t file, StudentMarks marks);

    ClassMarks marks_;
    Progress progress_;
    Done done_;
    int marked_ = 0;
    std::list<Job> jobs_;
};

} // namespace motionlab
