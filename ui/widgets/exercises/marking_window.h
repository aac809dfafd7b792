#pragma once

#include "core/sim/exercise/exercise.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QTableView;

namespace motionlab {

class MarkingJob;
class MarksTable;

// Marks a folder of answers to one exercise, and keeps the table while the teacher looks through them.
class MarkingWindow : public QDialog {
    Q_OBJECT
public:
    explicit MarkingWindow(QWidget* parent);
    ~MarkingWindow() override;

    // Chooses this part, adding its exercise to the list if it is a teacher's own. It does nothing
    // while there are marks on show.
    void suggest(const SharedLesson& exercise, int step);

signals:
    void answerChosen(const motionlab::SharedLesson& exercise, int step, const std::string& rule);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    struct Part {
        SharedLesson exercise;
        int step = 1;
    };

    void layOut();
    void listParts(const SharedLesson& exercise);
    void retranslate();
    void chooseFolder();
    void startMarking();
    void openAnswer();
    void saveMarks();
    void refresh();
    void complain(const Problem& problem);
    [[nodiscard]] QString status() const;

    std::vector<Part> parts_;
    // What the table's marks are of.
    std::optional<Task> task_;
    QString markedFolder_;
    int fileCount_ = 0;
    std::optional<Problem> problem_;
    std::unique_ptr<MarkingJob> job_;

    MarksTable* marks_;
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
