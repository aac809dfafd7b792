#pragma once

#include "ui/session/marking/class_marks.h"
#include "ui/session/marking/visit.h"

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QTableView;

namespace motionlab {

class FindingsPanel;
class SheetModel;

// Marks what a class has handed in, and keeps the sheet while the teacher looks through their work.
class ClassSheet : public QDialog {
    Q_OBJECT
public:
    explicit ClassSheet(QWidget* parent);

    // What files are marked against if they carry no homework: the plans that the teacher has open, and then
    // the exercise on show. It changes nothing on a sheet that has files.
    void suggest(const std::vector<Plan>& plans, const SharedLesson& lesson, int step);
    // Files, folders and ZIPs.
    void addFiles(const QStringList& paths);
    void clear();

signals:
    void visitChosen(const motionlab::Visit& visit);

protected:
    bool event(QEvent* event) override;

private:
    QLayout* makeTopRow();
    QLayout* makeFootRow();
    QWidget* button(const QString& name, const std::function<QString()>& text,
                    const std::function<void()>& pressed);
    void listPlans();
    [[nodiscard]] Result<Plan> chosenPlan() const;
    void mark();
    void showMarks(ClassMarks marks);
    void arrangeTable();
    void arrangeSides();
    void stop(const QString& why);
    void save(const QString& filter, const std::function<QByteArray()>& bytes);
    [[nodiscard]] QString status() const;
    void refresh();

    QStringList paths_;
    std::vector<ClassFile> files_;
    // After the first choice, which is the homework that the files carry.
    std::vector<Plan> plans_;
    std::vector<Plan> teachersPlans_;
    int suggested_ = 0;
    std::unique_ptr<ClassMarking> marking_;
    QString trouble_;
    std::map<QString, QWidget*> buttons_;
    SheetModel* model_;
    QComboBox* plan_;
    QLabel* invitation_;
    QBoxLayout* sides_;
    QTableView* table_;
    FindingsPanel* findings_;
    QLabel* status_;
    QCheckBox* hidesStudents_;
    QProgressBar* progress_;
};

} // namespace motionlab
