#pragma once

#include "ui/session/authoring/lesson_draft.h"
#include "ui/session/authoring/lesson_folders.h"

#include <QFrame>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QScrollArea;

namespace motionlab {

class Banner;
class StepForm;

// Writes the lesson that the player has open. Each change is opened in the player, which shows the result.
class LessonEditor : public QFrame {
    Q_OBJECT
public:
    LessonEditor(Player& player, LessonFolders& folders);

    // The player's lesson, which must be the user's own.
    void edit();
    // Takes what has just been typed into the lesson.
    void apply();

signals:
    void homeworkRequested();
    void closeRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeStepRow();
    QLayout* makeFootRow();
    QWidget* makeFilePage();
    QWidget* button(const QString& name, const std::function<QString()>& text,
                    const std::function<void()>& pressed);
    void followPlayer();
    void followProgress();
    void putBack(int step);
    void putTasksBack();
    void rearrange(const std::function<void()>& change);
    void moveStep(int direction);
    void arrange();
    void showDraft();
    void showSteps();
    void showFile();
    void verify();
    void showFindings();
    void save();
    [[nodiscard]] int stepIndex() const;

    Player& player_;
    LessonFolders& folders_;
    // The last version that could be opened.
    SharedLesson lesson_;
    LessonDraft draft_;
    std::vector<LessonDraft> history_;
    std::vector<LessonDraft::Finding> findings_;
    QTimer due_;
    bool isApplying_ = false;
    std::map<QString, QAction*> commands_;
    QBoxLayout* head_;
    QLineEdit* title_;
    QComboBox* steps_;
    QScrollArea* scroller_;
    StepForm* form_ = nullptr;
    QComboBox* fileNames_;
    QPlainTextEdit* file_;
    QWidget* filePage_ = nullptr;
    QWidget* keepStart_ = nullptr;
    QLabel* verdict_;
    Banner* banner_;
};

} // namespace motionlab
