#include "ui/widgets/marks/class_sheet.h"

#include "ui/paint/print/marks_pages.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/announce.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/marks/findings_panel.h"
#include "ui/widgets/marks/sheet_model.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QScreen>
#include <QScrollBar>
#include <QTableView>
#include <QToolButton>

namespace motionlab {

ClassSheet::ClassSheet(QWidget* parent)
    : QDialog(parent), model_(new SheetModel(this)), plan_(new QComboBox), invitation_(new QLabel),
      sides_(new QHBoxLayout), table_(new QTableView), findings_(new FindingsPanel(model_->marks())),
      status_(new QLabel), hidesStudents_(new QCheckBox), progress_(new QProgressBar) {
    setObjectName("classSheet");
    setAcceptDrops(true);
    invitation_->setAlignment(Qt::AlignCenter);
    invitation_->setWordWrap(true);
    invitation_->setProperty("role", "title");
    table_->setObjectName("marks");
    table_->setModel(model_);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setCornerButtonEnabled(false);
    table_->setWordWrap(false);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setMinimumSectionSize(textFont(3.6).pixelSize());
    table_->horizontalHeader()->setDefaultAlignment(
        Qt::Alignment::fromInt(Qt::AlignHCenter | Qt::TextWordWrap));
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    sides_->addWidget(invitation_, 1);
    sides_->addWidget(table_, 2);
    sides_->addWidget(findings_, 1);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(spacing::normal);
    column->addLayout(makeTopRow());
    column->addLayout(sides_, 1);
    column->addWidget(status_);
    column->addLayout(makeFootRow());

    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) {
                findings_->showFor(model_->studentIn(cell.row()), cell.column() - 1);
            });
    connect(table_->horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int section) {
        table_->selectionModel()->clear();
        findings_->showFor(-1, section - 1);
    });
    connect(table_->verticalHeader(), &QHeaderView::sectionClicked, this,
            [this](int row) { table_->setCurrentIndex(model_->index(row, 0)); });
    connect(table_, &QTableView::activated, this, [this](const QModelIndex& cell) {
        if (!hidesStudents_->isChecked())
            findings_->openWork(cell.row(), cell.column() - 1);
    });
    connect(findings_, &FindingsPanel::visitChosen, this, [this](const Visit& visit) {
        emit visitChosen(visit);
        // An example is presented, so the sheet will come back on the projector.
        if (visit.student.isEmpty())
            hidesStudents_->setChecked(true);
    });
    connect(plan_, &QComboBox::activated, this, &ClassSheet::mark);
    onLanguageChange(this, [this] {
        setWindowTitle(tr("Class sheet"));
        invitation_->setText(tr("Drop the class's files here: one by one, as a folder, or as a ZIP."));
        table_->setAccessibleName(tr("Marks"));
        findings_->setAccessibleName(tr("How the class did"));
        progress_->setAccessibleName(tr("Progress"));
        hidesStudents_->setText(tr("&Hide the students"));
        listPlans();
        mark();
    });
    resize((QSize(84, 46) * textFont().pixelSize()).boundedTo(screen()->availableSize()));
}

QWidget* ClassSheet::button(const QString& name, const std::function<QString()>& text,
                            const std::function<void()>& pressed) {
    return buttons_[name] = makeTextButton(makeAction(this, name, text, pressed));
}

QLayout* ClassSheet::makeTopRow() {
    plan_->setObjectName("markedPlan");
    plan_->setMaxVisibleItems(25);
    plan_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* row = new QHBoxLayout;
    row->addWidget(labelFor(plan_, [] { return tr("&Mark against"); }));
    row->addWidget(plan_, 1);
    row->addWidget(button(
        "addClassFiles", [] { return tr("Add files or a ZIP"); },
        [this] {
            askFiles(this, tr("Choose the class's files"),
                     {tr("Handed-in work (%1)").arg("*.motion *.zip *.js *.pde")},
                     std::bind_front(&ClassSheet::addFiles, this));
        }));
    row->addWidget(button(
        "addClassFolder", [] { return tr("Add a folder"); },
        [this] {
            askFolder(this, tr("Choose the class's folder"),
                      [this](const QString& folder) { addFiles({folder}); });
        }));
    row->addWidget(button(
        "newSheet", [] { return tr("New sheet"); }, [this] { clear(); }));
    return row;
}

QLayout* ClassSheet::makeFootRow() {
    status_->setObjectName("markingStatus");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    progress_->setObjectName("markingProgress");
    progress_->setTextVisible(false);
    hidesStudents_->setObjectName("hideStudents");
    connect(hidesStudents_, &QCheckBox::toggled, this, [this](bool hides) {
        model_->showStudents(!hides);
        arrangeTable();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(hidesStudents_);
    row->addStretch();
    row->addWidget(progress_);
    row->addWidget(button(
        "cancelMarking", [] { return tr("Cancel"); }, [this] { stop(tr("Marking was stopped.")); }));
    row->addWidget(button(
        "saveMarks", [] { return tr("Save for Excel"); },
        [this] { save(tr("CSV table (*.csv)"), [this] { return model_->marks().sheetCsv(); }); }));
    row->addWidget(button(
        "saveSlips", [] { return tr("Save a PDF with slips"); },
        [this] {
            save(tr("PDF files (*.pdf)"), [this] { return marksPdf(model_->marks(), usualPaper()); });
        }));
    row->addWidget(button(
        "closeSheet", [] { return tr("Close"); }, [this] { reject(); }));
    return row;
}

void ClassSheet::suggest(const std::vector<Plan>& plans, const SharedLesson& lesson, int step) {
    if (!paths_.isEmpty())
        return;
    plans_ = teachersPlans_ = plans;
    std::ranges::copy(builtInPlans(), std::back_inserter(plans_));
    suggested_ = plans.empty() ? -1 : 0;
    std::vector<SharedLesson> lessons = builtInLessons();
    if (!isBuiltIn(*lesson))
        lessons.push_back(lesson);
    for (const SharedLesson& each : lessons) {
        for (int part = 1; each->isExercise() && part <= each->stepCount(); ++part) {
            if (each == lesson && part == step && plans.empty())
                suggested_ = static_cast<int>(plans_.size());
            plans_.push_back({.items = {lessonItem(each, each->stepCount() > 1 ? part : 0)}});
        }
    }
    listPlans();
    plan_->setCurrentIndex(0);
}

void ClassSheet::listPlans() {
    const int chosen = std::max(0, plan_->currentIndex());
    plan_->clear();
    plan_->addItem(tr("The homework that the files were handed in for"));
    for (const Plan& plan : plans_) {
        const bool isExercise = plan.items.size() == 1 && plan.items.front().lesson->isExercise();
        plan_->addItem(
            (isExercise ? tr("Exercise: %1") : tr("Plan: %1"))
                .arg(plan.title.text().isEmpty() ? titleOf(plan.items.front()) : plan.title.text()));
    }
    plan_->setCurrentIndex(chosen);
}

void ClassSheet::addFiles(const QStringList& paths) {
    QStringList all = paths_ + paths;
    all.removeDuplicates();
    Result<std::vector<ClassFile>> files = classFilesIn(all);
    if (!files)
        return stop(describe(files.problem()));
    paths_ = all;
    files_ = std::move(*files);
    if (plan_->currentIndex() == 0 && homeworkIn(files_).isEmpty())
        plan_->setCurrentIndex(suggested_ + 1);
    mark();
}

void ClassSheet::clear() {
    paths_.clear();
    files_.clear();
    hidesStudents_->setChecked(false);
    plan_->setCurrentIndex(0);
    mark();
}

Result<Plan> ClassSheet::chosenPlan() const {
    if (plan_->currentIndex() > 0)
        return plans_.at(plan_->currentIndex() - 1);
    const QJsonObject carried = homeworkIn(files_);
    if (carried.isEmpty())
        return problemFromText(
            tr("These files do not say what they were handed in for. Choose a plan or an exercise above."));
    Damage damage;
    Result<Plan> plan = planFromJson(carried, damage);
    // The teacher's own has the pictures, and no student can have changed it.
    const auto own = std::ranges::find_if(teachersPlans_, [&](const Plan& each) {
        return plan && each.title == plan->title &&
               std::ranges::equal(assignmentsOf(each), assignmentsOf(*plan), {}, &Assignment::code,
                                  &Assignment::code);
    });
    return own == teachersPlans_.end() ? plan : *own;
}

void ClassSheet::mark() {
    showMarks({});
    if (files_.empty())
        return;
    const Result<Plan> plan = chosenPlan();
    const Result<Marker> marker = plan ? Marker::of(*plan) : plan.problem();
    if (!marker)
        return stop(describe(marker.problem()));
    progress_->setRange(0, static_cast<int>(files_.size()));
    progress_->setValue(0);
    marking_ = std::make_unique<ClassMarking>(plan->title.text(), *marker, files_,
                                              std::bind_front(&QProgressBar::setValue, progress_),
                                              std::bind_front(&ClassSheet::showMarks, this));
    refresh();
}

void ClassSheet::showMarks(ClassMarks marks) {
    model_->setMarks(std::move(marks));
    arrangeTable();
    stop({});
}

void ClassSheet::arrangeTable() {
    table_->horizontalHeader()->setFixedHeight(
        QFontMetrics(textFont(0.8)).lineSpacing() * (model_->hasRoomForTitles() ? 3 : 2) + spacing::normal);
    table_->clearSpans();
    for (int row = model_->marks().readCount(); row < model_->rowCount() && model_->columnCount() > 1; ++row)
        table_->setSpan(row, 0, 1, model_->columnCount());
    findings_->showFor(-1, -1);
    arrangeSides();
}

void ClassSheet::arrangeSides() {
    const bool isOneRow = hidesStudents_->isChecked();
    sides_->setDirection(isOneRow || width() < height() * 5 / 4 ? QBoxLayout::TopToBottom
                                                                : QBoxLayout::LeftToRight);
    table_->setMaximumHeight(isOneRow
                                 ? table_->horizontalHeader()->height() + table_->rowHeight(0) +
                                       table_->horizontalScrollBar()->sizeHint().height() + spacing::tight
                                 : QWIDGETSIZE_MAX);
}

void ClassSheet::stop(const QString& why) {
    marking_.reset();
    trouble_ = why;
    refresh();
    announceFrom(status_, status_->text());
}

void ClassSheet::save(const QString& filter, const std::function<QByteArray()>& bytes) {
    const QString name =
        (fileStem(model_->marks().title).left(60) + ' ' + tr("marks")).trimmed() + endingOf(filter);
    askSave(this, {tr("Save the marks"),
                   name,
                   {filter},
                   [bytes](const QString&) { return bytes(); },
                   [this](const Result<QString>& path) {
                       status_->setText((path ? tr("Saved as %1.").arg(QFileInfo(*path).fileName())
                                              : describe(path.problem())) +
                                        '\n' + status().section('\n', 1));
                   }});
}

QString ClassSheet::status() const {
    const ClassMarks& marks = model_->marks();
    if (!trouble_.isEmpty() || marking_ || marks.students.empty())
        return marking_ ? tr("Marking…") : trouble_;
    QStringList counts{tr("Students: %1.").arg(marks.readCount())};
    if (const auto doubled =
            std::ranges::count_if(marks.students, [](const StudentMarks& each) { return each.files > 1; }))
        counts += tr("Handed in more than once: %1. The later file counts.").arg(doubled);
    if (const auto elsewhere = std::ranges::count_if(marks.students, &StudentMarks::isForAnother))
        counts += tr("For another homework: %1.").arg(elsewhere);
    if (const auto unread = std::ssize(marks.students) - marks.readCount())
        counts += tr("Files that cannot be read: %1.").arg(unread);
    return counts.join(' ') + '\n' +
           tr("✓ right   × wrong   ! does not run   – untried   ● worked on   * opened the worked answer");
}

void ClassSheet::refresh() {
    const bool hasMarks = model_->rowCount() > 0;
    invitation_->setVisible(!hasMarks);
    table_->setVisible(hasMarks);
    findings_->setVisible(hasMarks);
    hidesStudents_->setVisible(hasMarks);
    progress_->setVisible(marking_ != nullptr);
    buttons_.at("cancelMarking")->setVisible(marking_ != nullptr);
    for (const char* name : {"saveMarks", "saveSlips"})
        buttons_.at(name)->setEnabled(hasMarks);
    buttons_.at("newSheet")->setEnabled(!paths_.isEmpty());
    status_->setText(status());
    if (hasMarks && !model_->marks().title.isEmpty() && plan_->currentIndex() == 0)
        plan_->setItemText(0, tr("Homework: %1").arg(model_->marks().title));
    else
        listPlans();
}

bool ClassSheet::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        arrangeSides();
    return takeDroppedFiles(*event, std::bind_front(&ClassSheet::addFiles, this)) || QDialog::event(event);
}

} // namespace motionlab
