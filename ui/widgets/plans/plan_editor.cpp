#include "ui/widgets/plans/plan_editor.h"

#include "ui/session/files/saved_work.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/banner.h"

#include <QAction>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

#include <algorithm>

namespace motionlab {

bool PlanEditor::edit(const Plan& plan, const QString& path) {
    if (!settleChanges())
        return false;
    plan_ = saved_ = plan;
    path_ = path;
    history_.clear();
    lastChanged_ = {};
    banner_->hide();
    showPlan(0);
    return true;
}

bool PlanEditor::settleChanges(bool canCancel) {
    while (plan_ != saved_) {
        QMessageBox question(QMessageBox::Question, tr("Class plan"),
                             tr("The plan has changes that are not saved."), {}, this);
        const auto choice = [&](const char* name, const QString& text, QMessageBox::ButtonRole role) {
            auto* made = question.addButton(text, role);
            made->setObjectName(name);
            return made;
        };
        QPushButton* keep = choice("saveChanges", tr("Save"), QMessageBox::AcceptRole);
        const QPushButton* discard =
            choice("discardChanges", tr("Discard the changes"), QMessageBox::DestructiveRole);
        if (canCancel)
            choice("keepEditing", tr("Keep editing"), QMessageBox::RejectRole);
        question.setDefaultButton(keep);
        question.exec();
        if (question.clickedButton() == discard) {
            plan_ = saved_;
            showPlan(0);
        } else if ((question.clickedButton() != keep || !askSave(false)) && canCancel) {
            return false;
        }
    }
    return true;
}

void PlanEditor::reject() {
    if (settleChanges())
        QDialog::reject();
}

bool PlanEditor::save(const QString& path) {
    if (const std::optional<Problem> problem = writePlan(path, plan_)) {
        banner_->tell(tr("Not saved. The plan is still here, and any older file is unchanged. %1")
                          .arg(describe(*problem)),
                      true);
        path_.clear();
        return false;
    }
    saved_ = plan_;
    path_ = path;
    banner_->tell(tr("Saved as %1.").arg(QFileInfo(path).fileName()), false);
    showList(currentRow());
    return true;
}

bool PlanEditor::askSave(bool choosesPath) {
    if (!choosesPath && !path_.isEmpty())
        return save(QString(path_));
    QFileDialog dialog(this, tr("Save the plan"), QDir::homePath(), tr("Class plans (*.motionplan)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("motionplan");
    dialog.selectFile(path_.isEmpty() ? "plan.motionplan" : path_);
    return dialog.exec() == QDialog::Accepted && save(dialog.selectedFiles().constFirst());
}

void PlanEditor::addSavedFile(const QString& path) {
    if (Result<Workspace> work = readWork(path))
        add(setUpItem(currentStep(*work)));
    else
        banner_->tell(describe(work.problem()), true);
}

void PlanEditor::change(const QWidget* source, int row, const std::function<void(Plan&)>& apply) {
    if (std::exchange(lastChanged_, {source, row}) != std::pair(source, row) || !source)
        history_.push_back(plan_);
    apply(plan_);
    source ? showList(row) : showPlan(row);
}

void PlanEditor::add(const PlanItem& item) {
    if (std::ssize(plan_.items) >= mostPlanItems) {
        banner_->tell(tr("A plan can hold at most %1 items.").arg(mostPlanItems), true);
        return;
    }
    const int row = currentRow() + 1;
    change(nullptr, row, [&](Plan& plan) { plan.items.insert(plan.items.begin() + row, item); });
}

void PlanEditor::moveItem(int direction) {
    const int row = currentRow();
    change(nullptr, row + direction,
           [&](Plan& plan) { std::swap(plan.items[row], plan.items[row + direction]); });
}

void PlanEditor::removeItem() {
    const int row = currentRow();
    change(nullptr, row, [row](Plan& plan) { plan.items.erase(plan.items.begin() + row); });
}

void PlanEditor::undo() {
    plan_ = std::move(history_.back());
    history_.pop_back();
    lastChanged_ = {};
    showPlan(currentRow());
}

int PlanEditor::currentRow() const {
    return list_->indexOfTopLevelItem(list_->currentItem());
}

void PlanEditor::showPlan(int row) {
    const QSignalBlocker notTheUser(length_);
    title_->setText(plan_.title.text());
    length_->setValue(plan_.minutes);
    showList(row);
    showItem();
}

void PlanEditor::showList(int row) {
    const auto count = static_cast<int>(plan_.items.size());
    const QSignalBlocker notTheUser(list_);
    while (list_->topLevelItemCount() > count)
        delete list_->takeTopLevelItem(count);
    for (int i = 0; i < count; ++i) {
        const PlanItem& item = plan_.items[i];
        QTreeWidgetItem* shown =
            i < list_->topLevelItemCount() ? list_->topLevelItem(i) : new QTreeWidgetItem(list_);
        const QString kind = item.isSetUp()              ? tr("Set-up: %1")
                             : item.lesson->isExercise() ? tr("Exercise: %1")
                                                         : QString("%1");
        shown->setText(0, QString::number(i + 1) + ". " + kind.arg(titleOf(item)));
        shown->setText(1, item.note.text().simplified());
        shown->setText(2, QString::number(item.minutes));
        shown->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    list_->setCurrentItem(list_->topLevelItem(std::min(std::max(row, 0), count - 1)));

    const int spare = plan_.minutes - plan_.plannedMinutes();
    const QString total = spare > 0   ? tr("%1 of %2 min planned, %3 to spare")
                          : spare < 0 ? tr("%1 of %2 min planned, %3 too many")
                                      : tr("%1 of %2 min planned");
    total_->setText(spare == 0 ? total.arg(plan_.minutes).arg(plan_.minutes)
                               : total.arg(plan_.plannedMinutes()).arg(plan_.minutes).arg(std::abs(spare)));
    setWindowTitle((path_.isEmpty() ? tr("Class plan") : QFileInfo(path_).fileName()) + "[*]");
    setWindowModified(plan_ != saved_);
    commands_.at("undoPlan")->setEnabled(!history_.empty());
    for (const char* name : {"removeItem", "followEdited", "presentEdited", "printEdited"})
        commands_.at(name)->setEnabled(count > 0);
}

void PlanEditor::showItem() {
    const int row = currentRow();
    const QSignalBlocker notTheUsersNote(note_);
    const QSignalBlocker notTheUsersMinutes(minutes_);
    note_->setPlainText(row < 0 ? QString() : plan_.items[row].note.text());
    minutes_->setValue(row < 0 ? 0 : plan_.items[row].minutes);
    note_->setEnabled(row >= 0);
    minutes_->setEnabled(row >= 0);
    commands_.at("moveUp")->setEnabled(row > 0);
    commands_.at("moveDown")->setEnabled(row + 1 < std::ssize(plan_.items));
}

} // namespace motionlab
