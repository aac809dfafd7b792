#pragma once

#include "ui/session/jobs/job.h"
#include "ui/session/marking/marking.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QTableView;

namespace motionlab {

class MarksTable;

// Marks a folder of answers to one exercise, and keeps each exercise's table while the teacher looks through
// them.
class MarkingWindow : public QDialog {
    Q_OBJECT
public:
    explicit MarkingWindow(QWidget* parent);

    // Chooses this part, adding its exercise to the list if it is a teacher's own. It does nothing
    // while a folder is being marked.
    void suggest(const SharedLesson& exercise, int step);

signals:
    void answerChosen(const motionlab::Task& task, const QString& file, const std::string& rule);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    struct Part {
        SharedLesson exercise;
        int step = 1;
        MarksTable* marks = nullptr;
    };

    void layOut();
    void listParts(const SharedLesson& exercise);
    void retranslate();
    void showPart();
    void startMarking();
    void stopMarking();
    void openAnswer();
    void saveMarks();
    void refresh();
    void complain(const Problem& problem);
    [[nodiscard]] MarksTable* marks() const;
    [[nodiscard]] QString status() const;

    std::vector<Part> parts_;
    std::optional<Problem> problem_;
    std::unique_ptr<Job> job_;

    QLabel* exerciseLabel_;
    QComboBox* exercise_;
    QLabel* folderLabel_;
    QLineEdit* folder_;
    QPushButton* browse_;
    QPushButton* mark_;
    QTableView* table_;
    QProgressBar* progress_;
    QLabel* status_;
    QPushButton* cancel_;
    QPushButton* open_;
    QPushButton* save_;
};

} // namespace motionlab
