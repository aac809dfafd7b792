#pragma once

#include "ui/session/marking/class_marks.h"
#include "ui/session/marking/visit.h"

#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace motionlab {

// Beside the sheet: the chosen student's work, and how the class did on that assignment or on all.
class FindingsPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit FindingsPanel(const ClassMarks& marks);

    // Either may be -1, for none.
    void showFor(int student, int assignment);
    // If there is any to open.
    void openWork(int student, int assignment);

signals:
    void visitChosen(const motionlab::Visit& visit);

private:
    void addOverview();
    void addStudent(int student, int assignment);
    void addAssignment(int assignment);
    void addVotes(int assignment);
    void addMistake(const MistakeGroup& group, int assignment);
    QLabel* addWords(const QString& text, const char* role = "");
    void addButton(const QString& name, const QString& text, const std::function<void()>& pressed,
                   QLabel* beside);

    const ClassMarks& marks_;
    QVBoxLayout* column_ = nullptr;
};

} // namespace motionlab
