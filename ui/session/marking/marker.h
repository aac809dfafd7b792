#pragma once

#include "ui/session/marking/assignment.h"
#include "ui/session/marking/class_files.h"
#include "ui/session/marking/handed_work.h"
#include "ui/session/marking/marking.h"

namespace motionlab {

// One student's work on one assignment. Its words are in the user's language.
struct Cell {
    // Open work passes if anything was done.
    Outcome outcome = Outcome::Untried;
    QString detail;
    // What it has in common with others that are wrong in the same way, and what the teacher is told of them.
    QString mistake;
    QString mistakeWords;
    Effort effort;
    Guess guess;
    // What it takes to show it: the step's JSON, and the code that was judged or sketched.
    QJsonObject saved;
    std::optional<std::string> code;
};

struct StudentMarks {
    QString name;
    bool isNamedInside = false;
    QString file;
    QDateTime time;
    // How many the student handed in. Only the last is marked.
    int files = 1;
    bool isForAnother = false;
    // If it could not be read, there are no cells.
    QString unreadable;
    // For the teacher, such as which of two files counts.
    QStringList notes;
    std::vector<Cell> cells;
};

// Marks files against a plan. A copy may work on any thread.
class Marker {
public:
    static Result<Marker> of(const Plan& plan);

    [[nodiscard]] const std::vector<Assignment>& assignments() const { return assignments_; }
    StudentMarks mark(const ClassFile& handed);

private:
    struct Key {
        std::optional<Task> task;
        Landmarks landmarks;
        // Many students write the very same answer.
        std::map<std::vector<std::string>, Mark> judged;
    };

    [[nodiscard]] std::optional<std::size_t> exerciseAnsweredBy(const QString& name) const;
    Cell markCell(std::size_t index, const HandedWork& work);

    QJsonValue title_;
    std::vector<Assignment> assignments_;
    std::vector<Key> keys_;
};

} // namespace motionlab
