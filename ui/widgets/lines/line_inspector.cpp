#include "ui/widgets/lines/line_inspector.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/lines/line_words.h"
#include "ui/session/text/language.h"
#include "ui/widgets/lines/line_tools.h"
#include "ui/widgets/lines/working_text.h"

#include <QAbstractTextDocumentLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTextEdit>
#include <QVBoxLayout>
#include <QtMath>

namespace motionlab {

namespace {

QLabel* inspectorLabel(const char* name, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    // A long number must not widen the column.
    label->setMinimumWidth(1);
    return label;
}

// As tall as its text. A QLabel would lay the text out ten times for each move of a drag.
QTextEdit* workingView(QWidget* parent) {
    auto* view = new QTextEdit(parent);
    view->setObjectName("working");
    view->setReadOnly(true);
    view->setUndoRedoEnabled(false);
    view->setFocusPolicy(Qt::NoFocus);
    view->setStyleSheet("QTextEdit { background: transparent; border: none; padding: 0; }");
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->document()->setDocumentMargin(0);
    return view;
}

} // namespace

LineInspector::LineInspector(LineTools& tools, QWidget* parent)
    : QScrollArea(parent), tools_(tools), verdict_(inspectorLabel("verdict", this)),
      reason_(inspectorLabel("reason", this)), working_(workingView(this)),
      count_(inspectorLabel("count", this)), progress_(new QProgressBar(this)),
      searchButton_(new QPushButton(this)) {
    count_->setProperty("role", "muted");
    searchButton_->setObjectName("search");
    progress_->setTextVisible(false);

    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    auto* search = new QHBoxLayout;
    search->addWidget(progress_, 1);
    search->addWidget(searchButton_);
    column->addWidget(count_);
    column->addLayout(search);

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
    // Queued, so that the moment when the old text has gone and the new has not come moves nothing.
    connect(
        working_->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
        [this] { working_->setFixedHeight(qCeil(working_->document()->size().height())); },
        Qt::QueuedConnection);
    connect(&tools, &LineTools::changed, this, &LineInspector::refresh);
    connect(&tools.finder(), &CrossingFinder::changed, this, &LineInspector::showSearch);
    connect(&tools.finder(), &CrossingFinder::progressed, this, &LineInspector::showSearch);
    onThemeChange(this, [this] {
        verdict_->setStyleSheet("font-weight: bold");
        refresh();
    });
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Line inspector"));
        working_->setAccessibleName(tr("The working"));
        progress_->setAccessibleName(tr("Finding where the lines meet"));
        refresh();
    });
}

QSize LineInspector::minimumSizeHint() const {
    return QSize(10, 3) * fontMetrics().height();
}

QSize LineInspector::sizeHint() const {
    return QSize(16, 16) * fontMetrics().height();
}

void LineInspector::refresh() {
    if (!tools_.isEditor())
        return;

    showVerdict();
    showSearch();
}

void LineInspector::showVerdict() {
    working_->setVisible(tools_.selection().hasPair());
    if (!tools_.selection().hasPair()) {
        verdict_->setText(tools_.lines().empty() ? tr("No lines yet") : tr("One line so far"));
        reason_->setText(tr("Drag on the stage to draw a line, press N there, or paste a table."));

        return;
    }
    const Lines& lines = tools_.lines();
    const std::array<int, 2> pair = tools_.pair();
    const Working working = workOut(lines[pair[0]], lines[pair[1]]);
    verdict_->setText(LineWords::headline(working));
    reason_->setText(LineWords::reason(working, lines, pair));
    working_->setHtml(workingHtml(working, lines, pair));
}

void LineInspector::showSearch() {
    using State = CrossingFinder::State;
    const CrossingFinder& finder = tools_.finder();
    const State state = finder.state();
    progress_->setVisible(state == State::Searching);
    progress_->setValue(finder.percentDone());
    searchButton_->setVisible(state != State::Complete);
    searchButton_->setText(state == State::Searching ? tr("Cancel") : tr("Search again"));
    count_->setVisible(tools_.lines().size() > 2);
    switch (state) {
    case State::Complete:
        count_->setText(tr("Lines: %L1. Pairs that meet: %L2.")
                            .arg(tools_.lines().size())
                            .arg(finder.crossings().size()));
        break;
    case State::Searching:
        count_->setText(tr("Finding where %L1 lines meet…").arg(tools_.lines().size()));
        break;
    case State::Cancelled:
        count_->setText(tr("The search was cancelled, so only the chosen pair's point is shown."));
        break;
    case State::TooMany:
        count_->setText(tr("More than %L1 pairs meet, so only the chosen pair's point is shown.")
                            .arg(CrossingFinder::mostShown));
        break;
    }
}

} // namespace motionlab
