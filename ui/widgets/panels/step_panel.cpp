#include "ui/widgets/panels/step_panel.h"

#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/panels/task_box.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGuiApplication>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace motionlab {
namespace {

constexpr double largestShareOfHeight = 0.5;
// In widths of a full-width character.
constexpr int widthForTwoColumns = 42;

} // namespace

StepPanel::StepPanel(Player& player, QWidget* parent)
    : QFrame(parent), player_(player), title_(new QLabel), back_(new QPushButton), next_(new QPushButton),
      scroller_(new QScrollArea), textAndTasks_(new QVBoxLayout), tasks_(new QVBoxLayout),
      below_(new QVBoxLayout), text_(new PassageLabel("stepText")) {
    setProperty("role", "card");
    title_->setObjectName("stepTitle");
    title_->setTextFormat(Qt::PlainText);
    title_->setWordWrap(true);
    back_->setObjectName("back");
    next_->setObjectName("next");
    next_->setProperty("role", "primary");
    auto* top = new QHBoxLayout;
    top->setSpacing(spacing::normal);
    top->addWidget(title_, 1);
    for (QPushButton* button : {back_, next_}) {
        button->setFocusPolicy(Qt::TabFocus);
        top->addWidget(button, 0, Qt::AlignTop);
    }

    textAndTasks_->setSpacing(spacing::normal);
    textAndTasks_->addWidget(text_);
    textAndTasks_->addLayout(tasks_);
    auto* content = new QWidget;
    content->setObjectName("scrolled");
    below_->setContentsMargins({});
    below_->addLayout(textAndTasks_);
    below_->addStretch();
    content->setLayout(below_);
    scroller_->setWidget(content);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setFocusPolicy(Qt::NoFocus);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::wide, spacing::normal, spacing::wide, spacing::normal);
    column->setSpacing(spacing::tight);
    column->addLayout(top);
    column->addWidget(scroller_, 1);

    refit_.setSingleShot(true);
    connect(&refit_, &QTimer::timeout, this, [this] { textSize() == shownSize_ ? fitHeight() : showStep(); });
    content->installEventFilter(this);
    installEventFilter(this);
    connect(scroller_->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int most) { scroller_->setFocusPolicy(most > 0 ? Qt::TabFocus : Qt::NoFocus); });
    connect(back_, &QPushButton::clicked, this, &StepPanel::backRequested);
    connect(next_, &QPushButton::clicked, this, &StepPanel::nextRequested);
    connect(&player, &Player::opened, this, &StepPanel::showStep);
    onLanguageChange(this, [this] { showStep(); });
    onThemeChange(this, [this] { showStep(); });
}

void StepPanel::setNavigation(bool canGoBack, bool canGoOn, const QString& nextText) {
    back_->setEnabled(canGoBack);
    next_->setEnabled(canGoOn);
    next_->setText(nextText.isEmpty() ? tr("Next") : nextText);
}

void StepPanel::addBelow(QWidget* widget) {
    below_->insertWidget(below_->count() - 1, widget);
}

double StepPanel::textSize() const {
    // A large window is most likely on a projector.
    return width() > 1000 * theme().textScale ? 1.25 : 1;
}

void StepPanel::showStep() {
    const Step& step = player_.step();
    const LessonText& text = textOf(player_.lesson());
    shownSize_ = textSize();
    title_->setFont(textFont(shownSize_ * 1.12, true));
    title_->setText(toQString(step.id.empty() ? text.title : text.passage(step.id).title));
    text_->setPassage(step.id.empty() ? text.summary : text.passage(step.id).markdown, player_.lesson(),
                      shownSize_);
    back_->setText(tr("Back"));
    back_->setFont(textFont());
    next_->setFont(textFont(1, true));
    scroller_->setAccessibleName(tr("The step's text"));

    while (const std::unique_ptr<QLayoutItem> old{tasks_->takeAt(0)})
        delete old->widget();
    if (step.goal || step.mistake)
        tasks_->addWidget(new TryBox(player_, shownSize_));
    if (step.prediction)
        tasks_->addWidget(new PredictionBox(player_, shownSize_));
    QWidget* last = next_;
    for (QWidget* child : scroller_->findChildren<QWidget*>()) {
        if (child->focusPolicy() & Qt::TabFocus)
            setTabOrder(std::exchange(last, child), child);
    }
    for (int i = 0; i < tasks_->count(); ++i)
        tasks_->itemAt(i)->widget()->show();
    scroller_->verticalScrollBar()->setValue(0);
    fittedWidth_ = 0;
    fitHeight();
}

void StepPanel::fitHeight() {
    const QMargins margins = layout()->contentsMargins() + contentsMargins();
    const int inner = width() - margins.left() - margins.right();
    const bool twoColumns =
        tasks_->count() > 0 && inner > widthForTwoColumns * textFont(shownSize_).pixelSize();
    if (twoColumns != (textAndTasks_->direction() == QBoxLayout::LeftToRight)) {
        textAndTasks_->setDirection(twoColumns ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        textAndTasks_->setSpacing(twoColumns ? spacing::loose : spacing::normal);
    }
    // A try is a sentence or two; a prediction needs as much room as the text.
    textAndTasks_->setStretch(0, twoColumns ? 3 : 0);
    textAndTasks_->setStretch(1, !twoColumns ? 0 : player_.step().prediction ? 3 : 2);
    const int top = layout()->itemAt(0)->heightForWidth(inner);
    const int content = std::max(below_->totalHeightForWidth(inner), below_->totalMinimumSize().height());
    const int wanted = margins.top() + top + layout()->spacing() + content + margins.bottom();
    // The stage takes what is left, and must not shift under a pointer when a goal is met mid-drag.
    const bool sameWidth = std::exchange(fittedWidth_, width()) == width();
    if (sameWidth && QGuiApplication::mouseButtons() != Qt::NoButton) {
        refit_.start(200);
        return;
    }
    const int most = parentWidget() ? qRound(parentWidget()->height() * largestShareOfHeight) : wanted;
    // Left to itself, a scroll bar that has once appeared narrows the text and so stays needed.
    scroller_->setVerticalScrollBarPolicy(wanted > most ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::min(wanted, std::max(most, 2 * top)));
}

void StepPanel::showEvent(QShowEvent* event) {
    if (parentWidget())
        parentWidget()->installEventFilter(this);
    refit_.start(0);
    QFrame::showEvent(event);
}

bool StepPanel::eventFilter(QObject* watched, QEvent* event) {
    const bool isContent = watched == scroller_->widget();
    // Not at once: a height set during a resize is overwritten in the layout by the rest of that resize.
    if (event->type() == (isContent ? QEvent::LayoutRequest : QEvent::Resize))
        refit_.start(0);
    return false;
}

} // namespace motionlab
