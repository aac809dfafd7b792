#include "ui/widgets/panels/sidebar.h"

#include "ui/paint/theme/icons.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/session/text/language.h"
#include "ui/widgets/panels/sidebar_delegate.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace motionlab {
namespace {

// Case, width and the choice of hiragana or katakana make no difference to a search.
QString searchForm(const QString& text) {
    QString form = text.normalized(QString::NormalizationForm_KC).toCaseFolded();
    for (QChar& character : form) {
        if (character >= u'ァ' && character <= u'ヶ')
            character = QChar(character.unicode() - (u'ァ' - u'ぁ'));
    }
    return form;
}

// In every language, so that a term from either finds the lesson.
bool matchesSearch(const Lesson& lesson, const QStringList& terms, bool inWholeText) {
    QString words = toQString(lesson.id) + ' ' + chapterTitle(lesson.chapter);
    for (const auto& [code, text] : lesson.texts) {
        words += ' ' + toQString(text.title + ' ' + text.summary);
        for (const auto& [key, passage] : text.passages)
            words += inWholeText ? ' ' + toQString(passage.title + ' ' + passage.markdown) : QString();
    }
    words = searchForm(words);
    return std::ranges::all_of(terms, [&](const QString& term) { return words.contains(term); });
}

} // namespace

Sidebar::Sidebar(Player& player, QWidget* parent)
    : QWidget(parent), player_(player), search_(new QLineEdit), board_(new QPushButton(icon("board"), {})),
      sketches_(new QPushButton(icon("sketch"), {})), list_(new QListWidget) {
    search_->setObjectName("search");
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    board_->setObjectName("lineBoard");
    sketches_->setObjectName("sketches");
    for (QPushButton* place : {board_, sketches_}) {
        place->setProperty("role", "flat");
        place->setCheckable(true);
        place->setFocusPolicy(Qt::TabFocus);
    }
    list_->setObjectName("lessons");
    list_->setItemDelegate(new SidebarDelegate(list_));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setResizeMode(QListView::Adjust);
    list_->setWordWrap(true);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    list_->installEventFilter(this);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::tight, spacing::tight, spacing::tight, spacing::tight);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setSpacing(0);
    auto* top = new QHBoxLayout;
    top->addWidget(search_);
    column->addLayout(top);
    column->addSpacing(spacing::tight);
    column->addWidget(board_);
    column->addWidget(sketches_);
    column->addSpacing(spacing::tight);
    column->addWidget(list_);

    connect(search_, &QLineEdit::textChanged, this, &Sidebar::fill);
    connect(search_, &QLineEdit::returnPressed, this, [this] { choose(1); });
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(board_, &QPushButton::clicked, this,
            [this] { emit lessonChosen(lastBoard(player_.workspace())); });
    connect(sketches_, &QPushButton::clicked, this, [this] {
        showSketch(player_, 0);
        emit sketchesOpened();
    });
    connect(&player, &Player::opened, this, &Sidebar::fill);
    connect(&player, &Player::sketchesChanged, this, &Sidebar::showPlace);
    connect(&player, &Player::progressChanged, this, &Sidebar::showProgress);
    onThemeChange(this, [this] { list_->doItemsLayout(); });
    onLanguageChange(this, [this] {
        search_->setPlaceholderText(tr("Search lessons"));
        search_->setAccessibleName(tr("Search lessons"));
        board_->setText(tr("Line board"));
        sketches_->setText(tr("Sketches"));
        list_->setAccessibleName(tr("Lessons"));
        rows_.clear();
        fill();
    });
}

void Sidebar::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void Sidebar::leaveCorner(const QRect& corner) {
    layout()->itemAt(0)->layout()->setContentsMargins(corner.right(), 0, 0, 0);
    search_->setMinimumHeight(corner.height());
}

bool Sidebar::eventFilter(QObject* watched, QEvent* event) {
    if (watched == list_ && event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(
            list_, [this] { list_->scrollTo(list_->currentIndex()); }, Qt::QueuedConnection);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (watched == list_ && (key == Qt::Key_Return || key == Qt::Key_Enter))
        choose(list_->currentRow());
    else if (watched == search_ && key == Qt::Key_Down)
        list_->setFocus();
    else if (key == Qt::Key_Escape && !search_->text().isEmpty())
        search_->clear();
    else
        return false;
    return true;
}

void Sidebar::showEvent(QShowEvent* /*event*/) {
    fill();
}

std::vector<Sidebar::Row> Sidebar::listedLessons() const {
    std::vector<Row> lessons;
    for (const CourseEntry& entry : courseContents())
        lessons.push_back({&entry});
    for (const auto& [id, state] : player_.workspace().lessons) {
        if (!isBuiltIn(*state.lesson) && !state.isGuest)
            lessons.push_back({nullptr, state.lesson});
    }
    const QStringList terms = searchForm(search_->text()).split(' ', Qt::SkipEmptyParts);
    if (terms.isEmpty())
        return lessons;
    // A word such as "gravity" is in many lessons' texts, so those count only when no title has it.
    const bool inWholeText = std::ranges::none_of(
        lessons, [&](const Row& row) { return matchesSearch(*row.lesson(), terms, false); });
    std::erase_if(lessons, [&](const Row& row) { return !matchesSearch(*row.lesson(), terms, inWholeText); });
    return lessons;
}

void Sidebar::fill() {
    if (!isVisible())
        return showPlace();
    const auto headingOf = [](const Row& row) {
        return row.entry ? chapterTitle(row.entry->chapter) : tr("Your lessons");
    };
    std::vector<Row> rows;
    const std::vector<Row> lessons = listedLessons();
    for (auto row = lessons.begin(); row != lessons.end(); ++row) {
        if (row == lessons.begin() || headingOf(row[-1]) != headingOf(*row))
            rows.emplace_back();
        rows.push_back(*row);
        const bool endsChapter =
            row->entry && (row + 1 == lessons.end() || headingOf(row[1]) != headingOf(*row));
        for (const Project& project : projects())
            if (endsChapter && project.chapter == row->entry->chapter && search_->text().isEmpty())
                rows.push_back({.project = &project});
    }
    if (rows != rows_ || rows.empty()) {
        rows_ = std::move(rows);
        list_->clear();
        const auto add = [this](const QString& text, SidebarDelegate::Row kind) {
            auto* item = new QListWidgetItem(text, list_);
            item->setData(SidebarDelegate::rowRole, static_cast<int>(kind));
            if (kind == SidebarDelegate::Row::Heading)
                item->setFlags(Qt::NoItemFlags);
        };
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            const auto& [entry, own, project] = rows_[row];
            if (project)
                add(project->title(), SidebarDelegate::Row::Project);
            else if (entry || own)
                add(entry ? entry->title() : titleOf(*own), (entry ? entry->isExercise() : own->isExercise())
                                                                ? SidebarDelegate::Row::Exercise
                                                                : SidebarDelegate::Row::Lesson);
            else
                add(headingOf(rows_[row + 1]).toUpper(), SidebarDelegate::Row::Heading);
        }
        for (int row = 0; row + 1 < list_->count(); ++row) {
            if (const CourseEntry* first = rows_[row + 1].entry)
                list_->item(row)->setData(SidebarDelegate::tintRole,
                                          static_cast<int>(chapterTint(first->chapter)));
        }
        if (rows_.empty())
            add(tr("No lesson matches."), SidebarDelegate::Row::Heading);
    }
    showPlace();
    showProgress();
}

void Sidebar::showPlace() {
    const Sketchbook& book = player_.workspace().sketchbook;
    const SketchWork* sketch = book.find(book.current);
    const std::string id = !book.isOpen || showsStepSketch(book, player_.activity()) ? player_.lesson().id
                           : sketch && projectOf(*sketch)                            ? sketch->origin
                                                                                     : "-";
    const auto current = std::ranges::find(rows_, id, &Row::id);
    list_->setCurrentRow(current == rows_.end() ? -1 : static_cast<int>(current - rows_.begin()));
    board_->setChecked(!book.isOpen && player_.lesson().isBoard);
    sketches_->setChecked(book.isOpen && current == rows_.end());
}

void Sidebar::showProgress() {
    const Workspace& work = player_.workspace();
    for (int row = 0; row < std::ssize(rows_); ++row) {
        // A lesson that has not been begun need not be read.
        const std::string prefix = rows_[row].id() + '/';
        const auto firstDone = work.done.lower_bound(prefix);
        const SharedLesson lesson =
            firstDone != work.done.end() && firstDone->starts_with(prefix) ? rows_[row].lesson() : nullptr;
        const int done = lesson ? work.stepsDone(*lesson) : 0;
        bool ticked = lesson != nullptr;
        for (int step = 1; ticked && step <= lesson->stepCount(); ++step)
            ticked = work.earnedTick(*lesson, step);
        list_->item(row)->setData(SidebarDelegate::tickRole, ticked);
        list_->item(row)->setData(SidebarDelegate::progressRole,
                                  lesson ? 1.0 * done / lesson->stepCount() : 0);
        list_->item(row)->setData(Qt::AccessibleDescriptionRole,
                                  lesson ? tr("%1 of %2 steps done").arg(done).arg(lesson->stepCount())
                                         : QString());
    }
}

void Sidebar::choose(int row) {
    if (row < 0 || row >= std::ssize(rows_))
        return;
    if (const Project* project = rows_[row].project)
        chooseProject(*project,
                      list_->viewport()->mapToGlobal(list_->visualItemRect(list_->item(row)).bottomLeft()));
    else if (const SharedLesson lesson = rows_[row].lesson())
        emit lessonChosen(lesson);
}

void Sidebar::chooseProject(const Project& project, QPoint position) {
    const auto open = [this, &project](Dialect dialect) {
        openSketch(player_, project.start(dialect));
        emit sketchesOpened();
    };
    if (std::ranges::count(player_.workspace().sketchbook.sketches, project.origin(), &SketchWork::origin) >
        0)
        return open(Dialect::P5);
    auto* menu = new QMenu(this);
    menu->setObjectName("projectDialects");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Dialect dialect : {Dialect::Processing, Dialect::P5})
        menu->addAction(tr("Start in %1").arg(dialectName(dialect)), this,
                        [open, dialect] { open(dialect); });
    connect(menu, &QMenu::aboutToHide, this, &Sidebar::showPlace);
    menu->popup(position);
}

} // namespace motionlab
