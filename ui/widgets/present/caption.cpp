#include "ui/widgets/present/caption.h"

#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/panels/task_box.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QEvent>
#include <QRegularExpression>
#include <QScrollBar>

namespace motionlab {

Caption::Caption(Player& player, QWidget* parent)
    : QScrollArea(parent), player_(player), title_(new QLabel), note_(new QLabel),
      text_(new PassageLabel("stepText")), columns_(new QVBoxLayout), tasks_(new QVBoxLayout) {
    setObjectName("caption");
    title_->setObjectName("stepTitle");
    note_->setObjectName("planNote");
    auto* content = new QWidget;
    content->setObjectName("scrolled");
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    // Only the height for the present width counts, not that of words wrapped as narrowly as they can be.
    content->setMinimumSize(1, 1);
    for (QLabel* label : {title_, note_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    note_->hide();
    columns_->addWidget(text_);
    columns_->addLayout(tasks_);
    column->addLayout(columns_);
    column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int most) { setFocusPolicy(most > 0 ? Qt::TabFocus : Qt::NoFocus); });
    connect(&player, &Player::viewChanged, this, &Caption::showText);
    // The boxes are made for one step, and must not hear of the next.
    connect(&player, &Player::opened, this, [this] { showStep(size_); });
}

void Caption::setNote(const QString& note) {
    note_->setText(note);
    note_->setHidden(note.isEmpty());
}

void Caption::showStep(double size) {
    size_ = size;
    const Lesson& lesson = player_.lesson();
    const Step& step = player_.step();
    const LessonText& words = textOf(lesson);
    setAccessibleName(tr("The step's text"));
    title_->setFont(textFont(size * 1.1, true));
    title_->setText(lesson.stepCount() < 2
                        ? titleOf(lesson)
                        : tr("%1 %2/%3: %4")
                              .arg(titleOf(lesson), QString::number(player_.activity().stepNumber()),
                                   QString::number(lesson.stepCount()),
                                   toQString(words.passage(step.id).title)));
    note_->setStyleSheet(QString("color: %1; font-size: %2px")
                             .arg(colours().accent.name())
                             .arg(textFont(size * 0.9).pixelSize()));
    const std::string& markdown = step.id.empty() ? words.summary : words.passage(step.id).markdown;
    text_->setPassage(markdown, lesson, size);
    hasText_ = !markdown.empty();

    while (const std::unique_ptr<QLayoutItem> old{tasks_->takeAt(0)})
        delete old->widget();
    if (step.goal || step.mistake)
        tasks_->addWidget(new TryBox(player_, size));
    if (step.prediction)
        tasks_->addWidget(new PredictionBox(player_, size));
    // The touch bar has the button that runs a prediction.
    if (auto* run = findChild<QWidget*>("runPrediction"))
        run->hide();
    // In a narrow column, words must wrap and not run off the screen.
    for (QLabel* label : findChildren<QLabel*>())
        label->setMinimumWidth(1);
    for (QAbstractButton* choice : findChildren<QAbstractButton*>(QRegularExpression("^choice")))
        choice->setMinimumWidth(1);
    for (int i = 0; i < tasks_->count(); ++i)
        tasks_->itemAt(i)->widget()->show();
    widget()->layout()->setSpacing(textFont(size).pixelSize() / 6);
    showText();
    verticalScrollBar()->setValue(0);
}

// Once the answer is out, its reason takes the room of the text that led up to the question.
void Caption::showText() {
    const bool hidden = !hasText_ || (player_.step().prediction && player_.view().guess.revealed);
    if (hidden == text_->isHidden())
        return;
    text_->setHidden(hidden);
    chooseColumns(width());
}

void Caption::chooseColumns(int width) {
    constexpr int charactersForTwo = 40;
    const int character = textFont(size_).pixelSize();
    const bool two = tasks_->count() > 0 && !text_->isHidden() && width > charactersForTwo * character;
    columns_->setDirection(two ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    if (const int gap = two ? character : character / 3; gap != columns_->spacing()) {
        columns_->setSpacing(gap);
        columns_->setStretch(0, two ? 1 : 0);
        columns_->setStretch(1, two ? 1 : 0);
    }
}

int Caption::heightNeeded(int width) {
    chooseColumns(width);
    const int height = widget()->layout()->totalHeightForWidth(width);
    chooseColumns(this->width());
    return height;
}

void Caption::resizeEvent(QResizeEvent* event) {
    chooseColumns(width());
    QScrollArea::resizeEvent(event);
}

bool Caption::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() && event->type() == QEvent::LayoutRequest)
        emit reworded();
    return QScrollArea::eventFilter(watched, event);
}

} // namespace motionlab
