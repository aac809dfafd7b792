#include "ui/widgets/plans/plan_editor.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/authoring/new_lesson.h"
#include "ui/session/player/boards.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/banner.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/plans/course_tree.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScreen>
#include <QSpinBox>
#include <QTreeWidget>

#include <algorithm>

namespace motionlab {

PlanEditor::PlanEditor(const Player& player, QWidget* parent)
    : QDialog(parent), player_(player), banner_(new Banner), course_(new CourseTree(player)),
      title_(new QLineEdit), length_(new QSpinBox), list_(new QTreeWidget), minutes_(new QSpinBox),
      note_(new QPlainTextEdit), total_(new QLabel) {
    title_->setObjectName("planTitle");
    length_->setObjectName("planMinutes");
    list_->setObjectName("planItems");
    minutes_->setObjectName("itemMinutes");
    note_->setObjectName("itemNote");
    total_->setObjectName("planTotal");
    for (QSpinBox* box : {length_, minutes_})
        box->setRange(0, mostPlanMinutes);
    setStyleSheet(QString("QTreeView::item { padding: %1px 0; }").arg(spacing::tight));

    auto* column = new QVBoxLayout(this);
    column->addLayout(rowOf({labelFor(title_, [] { return tr("&Title"); }), title_,
                             labelFor(length_, [] { return tr("Minutes in the &class"); }), length_}));
    auto* sides = new QHBoxLayout;
    column->addLayout(sides, 1);
    sides->setSpacing(spacing::wide);
    sides->addLayout(makeSources(), 2);
    sides->addLayout(makeItemList(), 3);
    column->addLayout(makeHomeworkRow());
    column->addWidget(banner_);
    column->addLayout(makeFooter());

    connect(title_, &QLineEdit::textEdited, this, [this](const QString& text) {
        change(title_, currentRow(), [&](Plan& plan) { plan.title = Wording::typed(text); });
    });
    connect(length_, &QSpinBox::valueChanged, this, [this](int value) {
        change(length_, currentRow(), [value](Plan& plan) { plan.minutes = value; });
    });
    connect(minutes_, &QSpinBox::valueChanged, this, [this](int value) {
        change(minutes_, currentRow(), [&](Plan& plan) { plan.items[currentRow()].minutes = value; });
    });
    connect(note_, &QPlainTextEdit::textChanged, this, [this] {
        if (currentRow() >= 0)
            change(note_, currentRow(), [this](Plan& plan) {
                plan.items[currentRow()].note = Wording::typed(note_->toPlainText());
            });
    });
    connect(&player, &Player::revised, this, [this](const SharedLesson& lesson) {
        if (const Plan revised = withRevised(draft_.plan(), lesson); revised != draft_.plan())
            change(course_, currentRow(), [&revised](Plan& plan) { plan = revised; });
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, &PlanEditor::showItem);
    onLanguageChange(this, [this] {
        list_->setAccessibleName(tr("In the plan"));
        list_->setHeaderLabels({tr("In the plan"), tr("Note"), tr("min")});
        showPlan(currentRow());
    });
    resize((QSize(64, 42) * textFont().pixelSize()).boundedTo(screen()->availableSize()));
}

QWidget* PlanEditor::button(const QString& name, const std::function<QString()>& text,
                            const std::function<void()>& pressed, const QKeySequence& key) {
    return makeTextButton(commands_[name] = makeAction(this, name, text, pressed, key));
}

QLayout* PlanEditor::makeSources() {
    const auto addChosen = [this] {
        if (const std::optional<PlanItem> item = course_->chosen())
            add(*item);
    };
    const auto addStage = [this] {
        const Result<PlanItem> item = stageItem(player_);
        item ? add(*item) : banner_->tell(describe(item.problem()), true);
    };
    const auto addFile = [this] {
        askOpen(this, tr("Add a saved file"), {tr("Motion Lab work (*.motion)")}, largestSavedFile,
                [this](const Result<File>& file) { addSavedFile(file); });
    };
    auto* column = new QVBoxLayout;
    column->setSpacing(spacing::tight);
    column->addWidget(course_, 1);
    for (QWidget* each : {button(
                              "addChosen", [] { return tr("Add to the plan"); }, addChosen),
                          button(
                              "addStage", [] { return tr("Add the stage as it is now"); }, addStage),
                          button(
                              "addFile", [] { return tr("Add a saved file"); }, addFile)}) {
        each->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        column->addWidget(each);
    }
    commands_.at("addChosen")->setEnabled(false);
    connect(course_, &QTreeWidget::currentItemChanged, this,
            [this] { commands_.at("addChosen")->setEnabled(course_->chosen().has_value()); });
    connect(course_, &QTreeWidget::itemDoubleClicked, this, addChosen);
    // Not itemActivated, which on some desktops a single click sends.
    auto* enter = new QAction(course_);
    enter->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    enter->setShortcutContext(Qt::WidgetShortcut);
    course_->addAction(enter);
    connect(enter, &QAction::triggered, this, addChosen);
    return column;
}

QLayout* PlanEditor::makeItemList() {
    list_->setColumnCount(3);
    list_->setRootIsDecorated(false);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    note_->setTabChangesFocus(true);
    note_->setMaximumHeight(6 * textFont().pixelSize());
    total_->setFont(textFont(1, true));
    total_->setWordWrap(true);
    total_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    total_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    auto* column = new QVBoxLayout;
    column->setSpacing(spacing::tight);
    column->addWidget(list_, 1);
    column->addLayout(
        rowOf({button(
                   "moveUp", [] { return tr("Up"); }, [this] { moveItem(-1); }, Qt::CTRL | Qt::Key_Up),
               button(
                   "moveDown", [] { return tr("Down"); }, [this] { moveItem(1); }, Qt::CTRL | Qt::Key_Down),
               button(
                   "removeItem", [] { return tr("Remove"); }, [this] { removeItem(); }, Qt::Key_Delete),
               button(
                   "undoPlan", [] { return tr("Undo"); },
                   [this] {
                       draft_.undo();
                       showPlan(currentRow());
                   },
                   QKeySequence::Undo),
               total_}));
    column->addLayout(rowOf({labelFor(note_, [] { return tr("&Note, which the class sees"); }), nullptr,
                             labelFor(minutes_, [] { return tr("&Minutes"); }), minutes_}));
    column->addWidget(note_);
    return column;
}

QLayout* PlanEditor::makeHomeworkRow() {
    const auto addBox = [this](const char* name) {
        auto* box = new QCheckBox;
        box->setObjectName(name);
        connect(box, &QCheckBox::clicked, this, [this] {
            const Player::Help help{hints_->isChecked(), answers_->isChecked()};
            change(nullptr, currentRow(), [&](Plan& plan) {
                plan.homework = homework_->isChecked() ? std::optional(help) : std::nullopt;
            });
        });
        return box;
    };
    homework_ = addBox("isHomework");
    hints_ = addBox("offersHints");
    answers_ = addBox("offersAnswers");
    onLanguageChange(this, [this] {
        homework_->setText(tr("Give as &homework, to hand in"));
        hints_->setText(tr("With h&ints"));
        answers_->setText(tr("With &worked answers"));
    });
    return rowOf({homework_, hints_, answers_, nullptr});
}

QLayout* PlanEditor::makeFooter() {
    QWidget* saveButton = button(
        "savePlan", [] { return tr("Save"); }, [this] { save(false); }, QKeySequence::Save);
    saveButton->setProperty("role", "primary");
    return rowOf(
        {button(
             "followEdited", [] { return tr("Follow"); }, [this] { emit followRequested(); }),
         button(
             "presentEdited", [] { return tr("Present"); }, [this] { emit presentRequested(); }, Qt::Key_F5),
         button(
             "printEdited", [] { return tr("Print"); }, [this] { emit printRequested(); },
             Qt::CTRL | Qt::Key_P),
         button(
             "linkEdited", [] { return tr("Copy link"); }, [this] { emit linkRequested(); }),
         nullptr, saveButton,
         button(
             "savePlanAs", [] { return tr("Save as"); }, [this] { save(true); },
             Qt::CTRL | Qt::SHIFT | Qt::Key_S),
         button(
             "closePlan", [] { return tr("Close"); }, [this] { reject(); })});
}

void PlanEditor::edit(const Plan& plan, const QString& path, bool isModified) {
    banner_->hide();
    if (draft_.isModified())
        banner_->tell(tr("The plan that you were editing was not saved. Undo brings it back."), false);
    draft_.replace(plan, path, isModified);
    showPlan(0);
}

void PlanEditor::tell(const QString& text, bool isProblem) {
    banner_->tell(text, isProblem);
}

bool PlanEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        emit changed();
    return QDialog::event(event);
}

void PlanEditor::save(bool choosesPath) {
    const auto bytes = [this](const QString&) { return documentBytes(planToJson(draft_.plan())); };
    const auto done = [this](const Result<QString>& path) {
        banner_->tell(path ? tr("Saved as %1.").arg(QFileInfo(*path).fileName())
                           : tr("Not saved. The plan is still here, and any older file is unchanged. %1")
                                 .arg(describe(path.problem())),
                      !path);
        if (path)
            draft_.markSaved(*path);
        showList(currentRow());
    };
    const QString stem = fileStem(draft_.plan().title.text()).simplified().left(60);
    const bool hasPath = !draft_.path().isEmpty();
    const SaveRequest request{tr("Save the plan"),
                              hasPath ? draft_.path() : (stem.isEmpty() ? "plan" : stem) + ".motionplan",
                              {tr("Class plans (*.motionplan)")},
                              bytes,
                              done};
    hasPath && !choosesPath ? saveAgain(this, request) : askSave(this, request);
}

void PlanEditor::addSavedFile(const Result<File>& file) {
    Damage damage;
    Result<Workspace> work = file ? readWork(*file, damage) : file.problem();
    if (work)
        add(setUpItem(work->currentStep()));
    if (!work || damage.count > 0)
        banner_->tell(work ? damage.text() : describe(work.problem()), true);
}

void PlanEditor::change(const QWidget* source, int row, const std::function<void(Plan&)>& apply) {
    draft_.change(apply, source, row);
    source ? showList(row) : showPlan(row);
}

void PlanEditor::add(const PlanItem& item) {
    if (std::ssize(draft_.plan().items) >= mostPlanItems) {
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

int PlanEditor::currentRow() const {
    return list_->indexOfTopLevelItem(list_->currentItem());
}

void PlanEditor::showPlan(int row) {
    const Plan& plan = draft_.plan();
    const QSignalBlocker notTheUser(length_);
    title_->setText(plan.title.text());
    length_->setValue(plan.minutes);
    const Player::Help help = plan.homework.value_or(Player::Help{.answers = false});
    homework_->setChecked(plan.homework.has_value());
    for (const auto& [box, offered] : {std::pair(hints_, help.hints), {answers_, help.answers}}) {
        box->setVisible(plan.homework.has_value());
        box->setChecked(offered);
    }
    showList(row);
    showItem();
}

void PlanEditor::showList(int row) {
    const Plan& plan = draft_.plan();
    const auto count = static_cast<int>(plan.items.size());
    const QSignalBlocker notTheUser(list_);
    while (list_->topLevelItemCount() > count)
        delete list_->takeTopLevelItem(count);
    for (int i = 0; i < count; ++i) {
        const PlanItem& item = plan.items[i];
        QTreeWidgetItem* shown =
            i < list_->topLevelItemCount() ? list_->topLevelItem(i) : new QTreeWidgetItem(list_);
        const QString kind = item.isSetUp() && !item.lesson->isBoard                    ? tr("Set-up: %1")
                             : item.lesson->isExercise()                                ? tr("Exercise: %1")
                             : !item.lesson->steps[item.firstStep()].sketchFile.empty() ? tr("Sketch: %1")
                                                                                        : QString("%1");
        shown->setText(0, QString::number(i + 1) + ". " + kind.arg(titleOf(item)));
        shown->setText(1, item.note.text().simplified());
        shown->setText(2, QString::number(item.minutes));
        shown->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    list_->setCurrentItem(list_->topLevelItem(std::min(std::max(row, 0), count - 1)));

    const int spare = plan.minutes - plan.plannedMinutes();
    const QString total = spare > 0   ? tr("%1 of %2 min planned, %3 to spare")
                          : spare < 0 ? tr("%1 of %2 min planned, %3 too many")
                                      : tr("%1 of %2 min planned");
    total_->setText(spare == 0 ? total.arg(plan.minutes).arg(plan.minutes)
                               : total.arg(plan.plannedMinutes()).arg(plan.minutes).arg(std::abs(spare)));
    setWindowTitle((draft_.path().isEmpty() ? tr("Class plan") : QFileInfo(draft_.path()).fileName()) +
                   "[*]");
    setWindowModified(draft_.isModified());
    commands_.at("undoPlan")->setEnabled(draft_.canUndo());
    for (const char* name : {"removeItem", "followEdited", "presentEdited", "printEdited"})
        commands_.at(name)->setEnabled(count > 0);
    emit changed();
}

void PlanEditor::showItem() {
    const Plan& plan = draft_.plan();
    const int row = currentRow();
    const QSignalBlocker notTheUsersNote(note_);
    const QSignalBlocker notTheUsersMinutes(minutes_);
    note_->setPlainText(row < 0 ? QString() : plan.items[row].note.text());
    minutes_->setValue(row < 0 ? 0 : plan.items[row].minutes);
    note_->setEnabled(row >= 0);
    minutes_->setEnabled(row >= 0);
    commands_.at("moveUp")->setEnabled(row > 0);
    commands_.at("moveDown")->setEnabled(row + 1 < std::ssize(plan.items));
}

} // namespace motionlab
