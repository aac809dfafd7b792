#pragma once

#include "ui/session/files/plan_draft.h"
#include "ui/session/player/player.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;
class QTreeWidget;

namespace motionlab {

class Banner;
class CourseTree;

// Puts a plan together. It stays open beside the main window, so that set-ups can be made there.
class PlanEditor : public QDialog {
    Q_OBJECT
public:
    PlanEditor(const Player& player, QWidget* parent);

    [[nodiscard]] const PlanDraft& draft() const { return draft_; }
    // Undo brings back the plan that was being edited.
    void edit(const Plan& plan, const QString& path, bool isModified = false);

    void tell(const QString& text, bool isProblem);

signals:
    // The draft, or whether the editor is on show.
    void changed();
    void followRequested();
    void presentRequested();
    void printRequested();
    void linkRequested();

protected:
    bool event(QEvent* event) override;

private:
    QLayout* makeSources();
    QLayout* makeItemList();
    QLayout* makeHomeworkRow();
    QLayout* makeFooter();
    QWidget* button(const QString& name, const std::function<QString()>& text,
                    const std::function<void()>& pressed, const QKeySequence& key = {});

    void change(const QWidget* source, int row, const std::function<void(Plan&)>& apply);
    void add(const PlanItem& item);
    void moveItem(int direction);
    void removeItem();
    void addSavedFile(const Result<File>& file);
    void save(bool choosesPath);
    void showPlan(int row);
    void showList(int row);
    void showItem();
    [[nodiscard]] int currentRow() const;

    const Player& player_;
    PlanDraft draft_;

    Banner* banner_;
    CourseTree* course_;
    QLineEdit* title_;
    QSpinBox* length_;
    QTreeWidget* list_;
    QSpinBox* minutes_;
    QPlainTextEdit* note_;
    QLabel* total_;
    QCheckBox* homework_ = nullptr;
    QCheckBox* hints_ = nullptr;
    QCheckBox* answers_ = nullptr;
    std::map<QString, QAction*> commands_;
};

} // namespace motionlab
