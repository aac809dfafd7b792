#pragma once

#include "ui/session/authoring/lesson_draft.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace motionlab {

// The fields of one step. Each writes to the draft as it is typed in, and has its findings under it.
class StepForm : public QWidget {
    Q_OBJECT
public:
    StepForm(LessonDraft& draft, const Player& player);

    // Returns those that belong to no field of its.
    QStringList showFindings(const std::vector<LessonDraft::Finding>& findings);
    void focusTitle();
    QWidget* focusTask();
    // The words and the task.
    void setSideBySide(bool sideBySide);

signals:
    void edited();
    // Before a change that no field's own Undo takes back.
    void rearranging();
    // The form no longer fits the draft.
    void taskChanged();
    void told(const QString& problem);

private:
    void beginColumn();
    void addTitle();
    void addText();
    void addTask(const Player& player);
    void addChoices();
    void addFrames();
    void addGoal(const Player& player);
    QPlainTextEdit* addPassage(const std::string& part, const QString& label, int lines);
    void addField(const std::string& name, const QString& label, QWidget* field);
    void insertParagraph(const QString& before, const QString& selected, const QString& after);

    LessonDraft& draft_;
    QBoxLayout* columns_;
    // The one that fields are being added to.
    QBoxLayout* column_ = nullptr;
    QLineEdit* title_ = nullptr;
    QComboBox* kinds_ = nullptr;
    QPlainTextEdit* text_ = nullptr;
    std::map<std::string, QLabel*> findings_;
};

} // namespace motionlab
