#include "ui/widgets/panels/step_panel.h"

#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/panels/prediction_box.h"
#include "ui/widgets/panels/task_box.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace motionlab {

StepPanel::StepPanel(Player& player, Audience audience, QWidget* parent)
    : QWidget(parent), player_(player), audience_(audience), title_(new QLabel), note_(new QLabel),
      text_(new PassageLabel("stepText")), scroller_(new QScrollArea),
      scrolled_(new QVBoxLayout(new QWidget)), columns_(new QVBoxLayout), tasks_(new QVBoxLayout) {
    title_->setObjectName("stepTitle");
    note_->setObjectName("stepNote");
    for (QLabel* label : {title_, note_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    note_->hide();

    columns_->addWidget(text_);
    columns_->addLayout(tasks_);
    scrolled_->setContentsMargins({});
    scrolled_->addWidget(note_);
    scrolled_->addLayout(columns_);
    scrolled_->addStretch();
    QWidget* content = scrolled_->parentWidget();
    content->setObjectName("scrolled");
    // Only the height for the present width counts, not that of words wrapped as narrowly as they can be.
    content->setMinimumSize(1, 1);
    content->installEventFilter(this);
    scroller_->setWidget(content);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setMinimumSize(1, 1);
    setScrolling(false);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->addWidget(title_);
    column->addWidget(scroller_, 1);

    connect(&player, &Player::opened, this, &StepPanel::showStep);
    connect(&player, &Player::viewChanged, this, &StepPanel::showText);
    onLanguageChange(this, [this] { showStep(); });
    onThemeChange(this, [this] { showStep(); });
}

void StepPanel::setNote(const QString& note) {
    note_->setText(note);
    note_->setHidden(note.isEmpty());
}

void StepPanel::addBelow(QWidget* widget) {
    scrolled_->insertWidget(scrolled_->count() - 1, widget);
    below_ << widget;
    orderTabs();
}

void StepPanel::setTextSize(double size) {
    if (std::exchange(size_, size) != size)
        showStep();
}

void StepPanel::setPresented(bool presented) {
    if (std::exchange(isPresented_, presented) != presented)
        showStep();
}

void StepPanel::setScrolling(bool scrolling) {
    scroller_->setVerticalScrollBarPolicy(scrolling ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    scroller_->setFocusPolicy(scrolling ? Qt::TabFocus : Qt::NoFocus);
}

QString StepPanel::title() const {
    const Lesson& lesson = player_.lesson();
    if (player_.step().id.empty() || (audience_ == Audience::Class && lesson.stepCount() < 2))
        return titleOf(lesson);
    QString ofStep = toQString(textOf(lesson).passage(player_.step().id).title);
    if (audience_ == Audience::Learner)
        return ofStep;
    return tr("%1 %2/%3: %4")
        .arg(titleOf(lesson), QString::number(player_.activity().stepNumber()),
             QString::number(lesson.stepCount()), ofStep);
}

const std::string& StepPanel::passage() const {
    const LessonText& text = textOf(player_.lesson());
    return player_.step().id.empty() ? text.summary : text.passage(player_.step().id).markdown;
}

void StepPanel::showStep() {
    if (size_ == 0)
        return;
    title_->setFont(textFont(size_ * (audience_ == Audience::Learner ? 1.27 : 1.12), true));
    title_->setText(title());
    if (audience_ == Audience::Class)
        note_->setStyleSheet(QString("color: %1; font-size: %2px")
                                 .arg(colours().accent.name())
                                 .arg(textFont(size_ * 0.9).pixelSize()));
    text_->setPassage(passage(), player_.lesson(), size_);
    scroller_->setAccessibleName(tr("The step's text"));

    qDeleteAll(std::exchange(boxes_, {}));
    if (player_.step().goal || player_.step().mistake)
        boxes_ << new TryBox(player_, size_, audience_ == Audience::Learner);
    if (player_.step().prediction)
        boxes_ << new PredictionBox(player_, size_, audience_ == Audience::Learner,
                                    audience_ == Audience::Class || isPresented_);
    for (QWidget* box : std::as_const(boxes_))
        tasks_->addWidget(box);
    showText();
    for (QWidget* box : std::as_const(boxes_))
        box->show();
    orderTabs();
    scroller_->verticalScrollBar()->setValue(0);
}

// Once the answer is out, its reason takes the room of the text that led up to the question.
void StepPanel::showText() {
    text_->setHidden(passage().empty() || (player_.view().guess.revealed && player_.step().prediction &&
                                           !player_.step().prediction->isQuestion()));
    chooseColumns(width());
}

void StepPanel::orderTabs() {
    QWidget* last = scroller_;
    for (const QWidget* part : boxes_ + below_)
        last = placeInTabOrder(*part, last);
}

void StepPanel::chooseColumns(int width) {
    constexpr int charactersForTwo = 42;
    const int character = textFont(size_).pixelSize();
    const bool two = !boxes_.isEmpty() && !text_->isHidden() && width > charactersForTwo * character;
    columns_->setDirection(two ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    if (const int gap = two ? spacing::loose : spacing::normal; gap != columns_->spacing())
        columns_->setSpacing(gap);
    // A try is a sentence or two; a prediction needs as much room as the text.
    columns_->setStretch(0, two ? 3 : 0);
    columns_->setStretch(1, !two ? 0 : player_.step().prediction ? 3 : 2);
}

int StepPanel::heightNeeded(int width) {
    chooseColumns(width);
    const int height = layout()->itemAt(0)->heightForWidth(width) + layout()->spacing() +
                       std::max(0, scrolled_->totalHeightForWidth(width));
    chooseColumns(this->width());
    return height;
}

void StepPanel::resizeEvent(QResizeEvent* /*event*/) {
    chooseColumns(width());
}

bool StepPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        emit reworded();
    // Its layout can miss a resize that comes while the window is first being shown.
    if (event->type() == QEvent::Show)
        QMetaObject::invokeMethod(scrolled_, &QLayout::invalidate, Qt::QueuedConnection);
    return false;
}

} // namespace motionlab
