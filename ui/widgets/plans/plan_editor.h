#pragma once

#include "ui/session/files/plan.h"
#include "ui/session/player/player.h"

#include <QDialog>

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

    [[nodiscard]] const Plan& plan() const { return plan_; }
    // Empty until it has been saved.
    [[nodiscard]] const QString& path() const { return path_; }
    // False if the user chose to stay with the plan that is being edited.
    bool edit(const Plan& plan, const QString& path);
    // Offers to save any changes, and tells whether they are dealt with.
    bool settleChanges(bool canCancel = true);

    // These tell the user of any problem.
    bool save(const QString& path);
    void addSavedFile(const QString& path);

    void reject() override;

signals:
    void followRequested();
    void presentRequested();
    void printRequested();

private:
    // These are in plan_editor_layout.cpp.
    QLayout* makeSources();
    QLayout* makeItemList();
    QLayout* makeFooter();
    QWidget* button(const QString& name, const std::function<QString()>& text,
                    const std::function<void()>& pressed, const QKeySequence& key = {});

    void change(const QWidget* source, int row, const std::function<void(Plan&)>& apply);
    void add(const PlanItem& item);
    void moveItem(int direction);
    void removeItem();
    void undo();
    bool askSave(bool choosesPath);
    void showPlan(int row);
    void showList(int row);
    void showItem();
    [[nodiscard]] int currentRow() const;

    const Player& player_;
    Plan plan_;
    Plan saved_;
    QString path_;
    std::vector<Plan> history_;
    // Typing on in one field is one step to undo.
    std::pair<const QWidget*, int> lastChanged_;

    Banner* banner_;
    CourseTree* course_;
    QLineEdit* title_;
    QSpinBox* length_;
    QTreeWidget* list_;
    QSpinBox* minutes_;
    QPlainTextEdit* note_;
    QLabel* total_;
    std::map<QString, QAction*> commands_;
};

} // namespace motionlab
