#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/banner.h"
#include "ui/widgets/plans/course_tree.h"
#include "ui/widgets/plans/plan_editor.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScreen>
#include <QSpinBox>

namespace motionlab {
namespace {

QLabel* labelFor(QWidget* field, const std::function<QString()>& text) {
    auto* label = new QLabel;
    label->setBuddy(field);
    onLanguageChange(label, [label, field, text] {
        label->setText(text());
        field->setAccessibleName(withoutMnemonic(text()));
    });
    return label;
}

// Null is the stretch.
QLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        widget ? row->addWidget(widget) : row->addStretch();
    return row;
}

} // namespace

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
    commands_[name] = makeAction(this, name, text, pressed, key);
    QToolButton* made = makeButton(commands_[name], Qt::ToolButtonTextOnly);
    made->setProperty("role", {});
    return made;
}

QLayout* PlanEditor::makeSources() {
    const auto addChosen = [this] {
        if (const std::optional<PlanItem> item = course_->chosen())
            add(*item);
    };
    const auto addStage = [this] {
        const LessonState& lesson = player_.workspace().lessons.at(player_.workspace().current);
        add(setUpItem(lesson.steps.at(lesson.step)));
    };
    const auto addFile = [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Add a saved file"), QDir::homePath(),
                                                          tr("Motion Lab work (*.motion)"));
        if (!path.isEmpty())
            addSavedFile(path);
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
                   "undoPlan", [] { return tr("Undo"); }, [this] { undo(); }, QKeySequence::Undo),
               total_}));
    column->addLayout(rowOf({labelFor(note_, [] { return tr("&Note, which the class sees"); }), nullptr,
                             labelFor(minutes_, [] { return tr("&Minutes"); }), minutes_}));
    column->addWidget(note_);
    return column;
}

QLayout* PlanEditor::makeFooter() {
    QWidget* saveButton = button(
        "savePlan", [] { return tr("Save"); }, [this] { askSave(false); }, QKeySequence::Save);
    saveButton->setProperty("role", "primary");
    return rowOf(
        {button(
             "followEdited", [] { return tr("Follow"); }, [this] { emit followRequested(); }),
         button(
             "presentEdited", [] { return tr("Present"); }, [this] { emit presentRequested(); }, Qt::Key_F5),
         button(
             "printEdited", [] { return tr("Print"); }, [this] { emit printRequested(); },
             Qt::CTRL | Qt::Key_P),
         nullptr, saveButton,
         button(
             "savePlanAs", [] { return tr("Save as"); }, [this] { askSave(true); },
             Qt::CTRL | Qt::SHIFT | Qt::Key_S),
         button(
             "closePlan", [] { return tr("Close"); }, [this] { reject(); })});
}

} // namespace motionlab
