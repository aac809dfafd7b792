#include "ui/session/marking/class_marks.h"

#include "ui/session/marking/judgement_text.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

#include <atomic>

namespace motionlab {
namespace {

struct Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)
};

// The same for "Aiko Sato", "aiko  sato" and "Ａｉｋｏ　Ｓａｔｏ".
QString identityOf(const QString& name) {
    return registerKey(name).remove(' ');
}

// A platform may give each student a folder, in which all the files have the name that was offered.
void nameByFolder(std::vector<StudentMarks>& students) {
    constexpr int tooManyForOne = 3;
    QMap<QString, QSet<QString>> folders;
    for (const StudentMarks& each : students) {
        if (!each.isNamedInside)
            folders[each.name] += QFileInfo(each.file).path();
    }
    for (StudentMarks& each : students) {
        if (!each.isNamedInside && folders.value(each.name).size() >= tooManyForOne)
            each.name.prepend(QFileInfo(each.file).path() + '/');
    }
}

std::vector<StudentMarks> oneEach(std::vector<StudentMarks> all) {
    nameByFolder(all);
    // Work for this homework counts before work for another.
    std::ranges::stable_sort(
        all, {}, [](const StudentMarks& each) { return std::pair(!each.isForAnother, each.time); });
    std::map<std::pair<bool, QString>, std::vector<StudentMarks>> byStudent;
    for (StudentMarks& each : all) {
        const bool isUnread = !each.unreadable.isEmpty();
        byStudent[{isUnread, isUnread ? registerKey(each.file) + each.file : identityOf(each.name)}]
            .push_back(std::move(each));
    }
    std::vector<StudentMarks> students;
    for (auto& [identity, files] : byStudent) {
        StudentMarks& last = students.emplace_back(std::move(files.back()));
        last.files = static_cast<int>(files.size());
        files.pop_back();
        QStringList earlier;
        for (const StudentMarks& each : files)
            earlier += each.file;
        if (!earlier.isEmpty() && !identity.first)
            last.notes += Sheet::tr("Of %1 files the later counts: %2, not %3.")
                              .arg(QString::number(last.files), last.file, earlier.mid(0, 3).join(", "));
    }
    return students;
}

// Excel would make a date of a class and number such as 2-15.
QString keptAsText(const QString& name) {
    static const QRegularExpression date(R"(^\d+([-/]\d+){1,2}$)");
    return name.contains(date) ? '\'' + name : name;
}

} // namespace

int ClassMarks::readCount() const {
    return static_cast<int>(std::ranges::count_if(students, &QString::isEmpty, &StudentMarks::unreadable));
}

int ClassMarks::count(int assignment, Outcome outcome) const {
    return static_cast<int>(std::ranges::count(
        readable(), outcome, [=](const StudentMarks& each) { return each.cells[assignment].outcome; }));
}

int ClassMarks::markedCount() const {
    return static_cast<int>(std::ssize(assignments) -
                            std::ranges::count(assignments, Assignment::Kind::Open, &Assignment::kind));
}

int ClassMarks::passCount(const StudentMarks& student) const {
    int passes = 0;
    for (std::size_t index = 0; index < student.cells.size(); ++index)
        passes +=
            assignments[index].kind != Assignment::Kind::Open && student.cells[index].outcome == Outcome::Pass
                ? 1
                : 0;
    return passes;
}

std::vector<MistakeGroup> ClassMarks::mistakes(int assignment) const {
    std::map<QString, MistakeGroup> byMistake;
    const int read = readCount();
    for (int student = 0; student < read; ++student) {
        const Cell& cell = students[student].cells[assignment];
        if (cell.outcome == Outcome::Fail || cell.outcome == Outcome::Error)
            byMistake.try_emplace(cell.mistake, MistakeGroup{cell.mistakeWords})
                .first->second.students.push_back(student);
    }
    const Assignment& task = assignments[assignment];
    const bool isChoice = task.kind == Assignment::Kind::Prediction && !task.prediction().choices.empty();
    std::vector<MistakeGroup> groups;
    for (auto& [mistake, group] : byMistake) {
        group.words = (isChoice ? Sheet::tr("%1 of %2 chose %3") : Sheet::tr("%1 of %2 %3"))
                          .arg(QString::number(group.students.size()), QString::number(read), group.words);
        groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(groups, std::greater(),
                             [](const MistakeGroup& group) { return group.students.size(); });
    return groups;
}

std::vector<Guess> ClassMarks::votes(int assignment) const {
    std::vector<Guess> guesses;
    for (const StudentMarks& student : readable()) {
        if (student.cells[assignment].guess.isMade())
            guesses.push_back(student.cells[assignment].guess);
    }
    return guesses;
}

QString ClassMarks::tally(int assignment) const {
    const int right = count(assignment, Outcome::Pass);
    const int untried = count(assignment, Outcome::Untried);
    if (assignments[assignment].kind == Assignment::Kind::Open)
        return Sheet::tr("%1 worked on it, %2 untried").arg(right).arg(untried);
    return Sheet::tr("%1 right, %2 wrong, %3 untried")
        .arg(right)
        .arg(readCount() - right - untried)
        .arg(untried);
}

QString ClassMarks::resultWord(const Cell& cell, int assignment) const {
    const bool passed = cell.outcome == Outcome::Pass;
    if (!passed && cell.outcome != Outcome::Fail)
        return outcomeWord(cell.outcome);
    switch (assignments[assignment].kind) {
    case Assignment::Kind::Prediction: return passed ? Sheet::tr("Right") : Sheet::tr("Wrong");
    case Assignment::Kind::Try: return passed ? Sheet::tr("Reached") : Sheet::tr("Not reached");
    case Assignment::Kind::Open: return Sheet::tr("Worked on");
    case Assignment::Kind::Exercise: break;
    }
    return outcomeWord(cell.outcome);
}

QString fullDetail(const Cell& cell) {
    const QString effort = effortText(cell.effort);
    return effort.isEmpty() ? cell.detail : Sheet::tr("%1 (%2)").arg(cell.detail, effort).trimmed();
}

void ClassMarks::writeRows(CsvWriter& table) const {
    table.row({"student", "item", "result", "detail"});
    for (const StudentMarks& student : students) {
        const QString name = table.isForSpreadsheet() ? keptAsText(student.name) : student.name;
        if (!student.unreadable.isEmpty())
            table.row({name, {}, outcomeCode(Outcome::Error), student.file + ": " + student.unreadable});
        QString notes = student.notes.join(' ');
        for (std::size_t index = 0; index < student.cells.size(); ++index) {
            if (const Cell& cell = student.cells[index]; assignments[index].kind != Assignment::Kind::Open)
                table.row({name, assignments[index].code(), outcomeCode(cell.outcome),
                           (fullDetail(cell) + ' ' + std::exchange(notes, {})).trimmed()});
        }
    }
}

QByteArray ClassMarks::sheetCsv() const {
    CsvWriter table(CsvWriter::Target::Spreadsheet);
    table.text(Sheet::tr("Student")).text(Sheet::tr("Score out of %1").arg(markedCount()));
    for (const Assignment& task : assignments)
        table.text(task.title());
    table.row({Sheet::tr("Tries"), Sheet::tr("Hints"), Sheet::tr("Worked answers opened"), Sheet::tr("File"),
               Sheet::tr("Note")});
    for (const StudentMarks& student : students) {
        table.text(keptAsText(student.name));
        student.unreadable.isEmpty() ? table.number(passCount(student)) : table.blank();
        std::array<int, 3> totals{};
        for (int index = 0; index < std::ssize(assignments); ++index) {
            const Cell cell = student.cells.empty() ? Cell{Outcome::Error} : student.cells[index];
            table.text(resultWord(cell, index));
            totals = {totals[0] + cell.effort.tries, totals[1] + cell.effort.hints,
                      totals[2] + (cell.effort.sawAnswer ? 1 : 0)};
        }
        for (const int total : totals)
            table.number(total);
        table.row({student.file, student.unreadable + student.notes.join(' ')});
    }
    return table.take();
}

ClassMarking::ClassMarking(const QString& title, const Marker& marker, std::vector<ClassFile> files,
                           Progress progress, Done done)
    : marks_{title, marker.assignments(), std::vector<StudentMarks>(files.size())},
      progress_(std::move(progress)), done_(std::move(done)) {
    const auto shared = std::make_shared<const std::vector<ClassFile>>(std::move(files));
    const auto next = std::make_shared<std::atomic<std::size_t>>(0);
    for (int core = 0; core < Job::cores(); ++core) {
        jobs_.emplace_back([this, own = marker, shared, next]() mutable {
            const std::size_t file = (*next)++;
            if (file >= shared->size())
                return Job::Step();
            return Job::Step{false, [this, file, marks = own.mark(shared->at(file))] { take(file, marks); }};
        });
    }
}

void ClassMarking::wait() {
    while (marked_ < std::ssize(marks_.students) && done_) {
        for (Job& job : jobs_)
            job.wait(QDeadlineTimer(100));
    }
}

void ClassMarking::take(std::size_t file, StudentMarks marks) {
    marks_.students[file] = std::move(marks);
    if (++marked_ < std::ssize(marks_.students))
        return progress_(marked_);
    marks_.students = oneEach(std::move(marks_.students));
    std::exchange(done_, {})(marks_);
}

} // namespace motionlab
