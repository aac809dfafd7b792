#include "ui/widgets/lines/line_inspector.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/lines/line_words.h"
#include "ui/session/lines/working_text.h"
#include "ui/session/text/language.h"
#include "ui/widgets/lines/line_tools.h"
#include "ui/widgets/lines/maths_label.h"

#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace motionlab {

LineInspector::LineInspector(LineTools& tools, QWidget* parent)
    : QScrollArea(parent), tools_(tools), verdict_(new MathsLabel("verdict", this)),
      reason_(new MathsLabel("reason", this)), working_(new MathsLabel("working", this)),
      concurrence_(new MathsLabel("concurrence", this)), count_(new MathsLabel("count", this)),
      progress_(new QProgressBar(this)), searchButton_(new QPushButton(this)) {

    searchButton_->setObjectName("search");
    progress_->setTextVisible(false);
    working_->installEventFilter(this);

    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    auto* search = new QHBoxLayout;
    search->addWidget(progress_, 1);
    search->addWidget(searchButton_);
    column->addWidget(count_);
    column->addLayout(search);

    column->addWidget(concurrence_);
    column->addWidget(verdict_);
    column->addWidget(reason_);
    column->addWidget(working_);
    column->addStretch();
    column->parentWidget()->setObjectName("scrolled");
    setWidget(column->parentWidget());
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);

    connect(searchButton_, &QPushButton::clicked, this, [this] {
        if (tools_.finder().state() == CrossingFinder::State::Searching)
            tools_.finder().cancel();
        else
            tools_.finder().search(tools_.sharedLines());
    });

    connect(&tools, &LineTools::changed, this, &LineInspector::refresh);
    connect(&tools.finder(), &CrossingFinder::changed, this, [this] {
        // A short search ends within an edit, which is about to be announced itself.
        if (tools_.lines().size() > CrossingFinder::mostLinesSearchedAtOnce)
            refresh();
    });
    connect(&tools.finder(), &CrossingFinder::progressed, this, &LineInspector::showSearch);
    onThemeChange(this, [this] { refresh(); });
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Line inspector"));
        working_->setAccessibleDescription(tr("The working"));
        progress_->setAccessibleName(tr("Finding where the lines meet"));
        refresh();
    });
}

QSize LineInspector::minimumSizeHint() const {
    return QSize(10, 3) * fontMetrics().height();
}

void LineInspector::refresh() {
    if (!tools_.isEditor())
        return;

    showConcurrences();
    showVerdict();
    showSearch();
    const std::tuple subject(&tools_.history(), tools_.manner(), tools_.pair(), tools_.lines().size());
    fitText(std::exchange(fittedFor_, subject) != subject);
    if (isVisible() && !tools_.isBoard() && heightNeeded(width(), usualText) > height())
        updateGeometry();
}

// The text is made larger through a style sheet, which reaches the labels last.
bool LineInspector::eventFilter(QObject* watched, QEvent* event) {
    if (watched == working_ && event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(
            this, [this] { fitText(true); }, Qt::QueuedConnection);
    return QScrollArea::eventFilter(watched, event);
}

void LineInspector::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    if (tools_.isBoard())
        showConcurrences();
    fitText(true);
}

// While the same lines are dragged it only shrinks, or it would flicker.
void LineInspector::fitText(bool mayGrow) {
    constexpr int largestText = 25;
    if (mayGrow)
        textSize_ = tools_.isBoard() ? largestText : usualText;
    while (textSize_ > smallestText && heightNeeded(width(), textSize_) > height())
        --textSize_;
    for (MathsLabel* label : {count_, concurrence_, verdict_, reason_, working_}) {
        label->fit(viewport()->width(), scaleOf(label, textSize_));
        label->setVisible(shows(label, textSize_));
    }
}

bool LineInspector::shows(const MathsLabel* label, int textSize) const {
    // Near the smallest size the reason is left out, as the working gives it too.
    return !label->text().isEmpty() &&
           (label != reason_ || textSize > smallestText + 1 || working_->text().isEmpty());
}

double LineInspector::scaleOf(const MathsLabel* label, int textSize) const {
    return (label == verdict_ && tools_.isBoard() ? 1.15 : 1) * textSize / usualText;
}

int LineInspector::heightNeeded(int width, int textSize) const {
    int height = searchButton_->isHidden() ? -spacing::tight : searchButton_->sizeHint().height();
    for (const MathsLabel* label : {count_, concurrence_, verdict_, reason_, working_})
        height +=
            !shows(label, textSize) ? 0 : label->heightAt(width, scaleOf(label, textSize)) + spacing::tight;
    return height;
}

void LineInspector::showVerdict() {
    const auto say = [this](const QString& verdict, const QString& reason, const QString& working = {}) {
        verdict_->setMaths(maths::bold(verdict));
        reason_->setMaths(reason);
        working_->setMaths(working);
    };
    if (!tools_.selection().hasPair()) {
        say(tools_.pair()[0] < 0 ? tr("No lines yet") : tr("One line so far"),
            tools_.isBoard() ? tr("Type an equation, or choose Segment and drag on the board.")
                             : tr("Drag on the stage to draw a line, press N there, or paste a table."));
    } else if (!tools_.manner().showsAnswers) {
        say(tr("Where do the lines meet?"), tr("The answers are hidden, here and in pictures of the board."));
    } else {
        const PairReading reading(tools_.lines(), tools_.pair(), tools_.manner());

        say(LineWords::headline(reading), LineWords::reason(reading),
            reading.meeting.verdict == Verdict::Undefined ? QString()
            : reading.manner.algebra                      ? algebraWorking(reading)
                                                          : vectorWorking(reading));
    }
}

void LineInspector::showConcurrences() {
    // They must leave room for the working.
    const int mostTold = height() >= 27 * verdict_->fontInfo().pixelSize() ? 3 : 1;
    QStringList sentences;
    if (const Manner manner = tools_.manner(); manner.isBoard && manner.showsAnswers) {
        for (const Concurrence& each : concurrencesOn(tools_.lines(), tools_.finder().crossings(),
                                                      tools_.selection().lines, tools_.window()))
            sentences << maths::tinted(LineWords::sentence(each, tools_.lines(), manner), meetingTint);
    }
    concurrence_->setMaths(sentences.mid(0, mostTold).join(u'\n'));
}

void LineInspector::showSearch() {
    using State = CrossingFinder::State;
    const CrossingFinder& finder = tools_.finder();
    const State state = finder.state();
    progress_->setVisible(state == State::Searching);
    progress_->setValue(finder.percentDone());
    searchButton_->setVisible(state != State::Complete);
    searchButton_->setText(state == State::Searching ? tr("Cancel") : tr("Search again"));
    QString count;
    switch (state) {
    case State::Complete:
        // A construction's few lines can be counted by eye.
        if (tools_.lines().size() > (tools_.isBoard() ? 20U : 2U) && tools_.manner().showsAnswers)
            count = tr("Lines: %L1. Pairs that meet: %L2.")
                        .arg(tools_.lines().size())
                        .arg(finder.crossings().size());
        break;
    case State::Searching: count = tr("Finding where %L1 lines meet…").arg(tools_.lines().size()); break;
    case State::Cancelled:
        count = tr("The search was cancelled, so only the chosen pair's point is shown.");
        break;
    case State::TooMany:
        count = tr("More than %L1 pairs meet, so only the chosen pair's point is shown.")
                    .arg(CrossingFinder::mostShown);
        break;
    }
    count_->setMaths(count.isEmpty() ? count : maths::tinted(count, Tint::Muted));
}

} // namespace motionlab
