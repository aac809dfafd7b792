#include "ui/widgets/plans/plan_bar.h"

#include "ui/paint/theme/theme.h"
#include "ui/widgets/common/actions.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace motionlab {

PlanBar::PlanBar(const QList<QAction*>& actions, QAction* handIn, QWidget* parent)
    : QFrame(parent), title_(new QLabel), place_(new QComboBox), note_(new QLabel),
      handIn_(makeTextButton(handIn)) {
    setObjectName("planBar");
    setProperty("role", "card");
    title_->setProperty("role", "heading");
    note_->setObjectName("planNote");
    for (QLabel* label : {title_, note_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        // However long a word in it, it does not widen the window.
        label->setMinimumWidth(1);
    }
    // Beside the buttons it may have room for only a letter or two in a line.
    title_->setWordWrap(false);
    place_->setObjectName("planPlace");
    place_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    place_->setMinimumContentsLength(8);
    place_->setFocusPolicy(Qt::TabFocus);
    // Its list is another window, and has no place in this one's Tab order.
    place_->view()->setFocusPolicy(Qt::ClickFocus);
    connect(place_, &QComboBox::activated, this, &PlanBar::itemChosen);

    auto* row = new QHBoxLayout;
    row->addWidget(title_, 1);
    row->addWidget(place_, 1);
    row->setSpacing(spacing::tight);
    row->addWidget(handIn_);
    notForHomework_ << title_;
    for (QAction* action : actions)
        row->addWidget(notForHomework_.emplace_back(makeButton(action, Qt::ToolButtonTextOnly)));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::normal, spacing::tight, spacing::tight, spacing::tight);
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(note_);
}

void PlanBar::showPlace(const Plan& plan, std::optional<int> item) {
    title_->setText(plan.title.text().isEmpty() ? tr("Class plan") : plan.title.text());
    for (QWidget* part : std::as_const(notForHomework_))
        part->setHidden(plan.homework.has_value());
    handIn_->setVisible(plan.homework.has_value());
    place_->setAccessibleName(tr("Place in the plan"));
    place_->setPlaceholderText(tr("Outside the plan"));
    place_->clear();
    for (const PlanItem& each : plan.items)
        place_->addItem(
            tr("%1 of %2: %3").arg(place_->count() + 1).arg(plan.items.size()).arg(titleOf(each)));
    place_->view()->setMinimumWidth(
        std::min(place_->view()->sizeHintForColumn(0) + spacing::loose, window()->width() * 2 / 3));
    place_->setCurrentIndex(item.value_or(-1));
    note_->setText(item ? plan.items[*item].note.text() : QString());
    note_->setHidden(note_->text().isEmpty());
}

} // namespace motionlab
