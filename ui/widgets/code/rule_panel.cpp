#include "ui/widgets/code/rule_panel.h"

#include "ui/paint/text/text_changes.h"
#include "ui/paint/theme/icons.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/session/text/language.h"
#include "ui/widgets/code/name_completer.h"
#include "ui/widgets/code/rule_editor.h"
#include "ui/widgets/code/sketch_listing.h"
#include "ui/widgets/code/typing.h"
#include "ui/widgets/code/word_help.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/announce.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/graph/plotting.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHelpEvent>
#include <QLabel>
#include <QMenu>
#include <QRegularExpression>
#include <QToolTip>

namespace motionlab {

RulePanel::RulePanel(Player& player, QWidget* parent)
    : QWidget(parent), player_(player), notes_(player), editor_(new RuleEditor(this)),
      message_(new QLabel(this)) {
    makeActions();
    makeSketchActions();
    makeLayout();
    new Typing(*editor_, player);
    editor_->viewport()->installEventFilter(this);
    editor_->installEventFilter(this);

    connect(editor_, &RuleEditor::edited, this, &RulePanel::moveBreakpoints);
    connect(editor_, &RuleEditor::foldingChanged, this, &RulePanel::showTools);
    connect(editor_, &RuleEditor::marginClicked, this, [this](int line) { toggleBreakpoint(line + 1); });
    connect(editor_, &RuleEditor::valueClicked, this,
            [this](int line) { togglePlotted(player_, std::vector(editor_->notes()[line].columns)); });
    connect(editor_, &RuleEditor::cursorPositionChanged, this, &RulePanel::showMessage);
    connect(&player_, &Player::workspaceReplaced, this, &RulePanel::startHistories);
    connect(&player_, &Player::opened, this, &RulePanel::openStep);
    connect(&player_, &Player::ruleChanged, this, &RulePanel::followRule);
    for (const auto signal : {&Player::stateChanged, &Player::playbackChanged, &Player::viewChanged})
        connect(&player_, signal, this, &RulePanel::followState);
    startHistories();
    openStep();
    onThemeChange(this, [this] { showMessage(); });
    onLanguageChange(this, [this] {
        showListing();
        showMessage();
    });
}

void RulePanel::makeActions() {
    run_ = makeAction(
        editor_, "runDraft", [] { return tr("Run it"); }, [this] { player_.runDraft(); });
    unfold_ = makeAction(
        editor_, "unfoldRule", [] { return tr("Show the whole rule"); }, [this] { editor_->unfold(); });
    lineForward_ = makeAction(
        this, "lineForward", [] { return tr("Run one line"); }, [this] { player_.stepLine(); }, Qt::Key_F10,
        "line-forward");
    lineBack_ = makeAction(
        this, "lineBack", [] { return tr("One line back"); }, [this] { player_.stepLineBack(); },
        Qt::SHIFT | Qt::Key_F10, "line-back");
    makeAction(
        this, "breakpoint", [] { return tr("Pause at this line"); },
        [this] { toggleBreakpoint(editor_->textCursor().blockNumber() + 1); }, Qt::Key_F9);
    restore_ = makeAction(
        this, "restoreRule", [] { return tr("Restore the lesson's rule"); },
        [this] {
            editor_->replaceCode(toQString(player_.activity().originalText()));
            player_.runDraft();
        },
        {}, "restore");
    auto* completer = new NameCompleter(*editor_);
    makeAction(
        this, "completeName", [] { return tr("Complete the name"); },
        [this, completer] {
            editor_->setFocus();
            completer->offer(false);
        },
        Qt::CTRL | Qt::Key_Space);
    makeAction(
        this, "explainWord", [] { return tr("Explain the word at the cursor"); },
        [this] {
            const std::optional<rule::HighlightSpan> word = wordAt(editor_->textCursor());
            showTip(word ? helpFor(word->text, player_) : QString(), editor_->cursorRect().bottomLeft());
        },
        Qt::SHIFT | Qt::Key_F1);

    undo_ = makeAction(
        editor_, "undoRule", [] { return tr("Undo"); }, [this] { editor_->undo(); });
    redo_ = makeAction(
        editor_, "redoRule", [] { return tr("Redo"); }, [this] { editor_->redo(); });
    connect(editor_, &RuleEditor::undoAvailable, undo_, &QAction::setEnabled);
    connect(editor_, &RuleEditor::redoAvailable, redo_, &QAction::setEnabled);
}

void RulePanel::makeSketchActions() {
    const auto carryOn = [this](Dialect dialect) {
        if (const std::optional<Problem> problem = continueAsSketch(player_, dialect))
            showWarning(this, dialectName(dialect), describe(*problem), QMessageBox::Ok);
    };
    for (const Dialect dialect : {Dialect::Processing, Dialect::P5}) {
        QAction* action = makeAction(
            this, "continueIn" + dialectName(dialect),
            [dialect] { return tr("Continue as a sketch in %1").arg(dialectName(dialect)); },
            [carryOn, dialect] { carryOn(dialect); });
        connect(&player_, &Player::opened, action,
                [this, action] { action->setEnabled(!player_.lesson().isBoard); });
    }
    openSketch_ = makeAction(
        editor_, "openAsSketch", [] { return tr("Make it mine"); },
        [carryOn] { carryOn(Dialect::Processing); });
}

void RulePanel::makeLayout() {
    heading_ = new QLabel;
    heading_->setProperty("role", "heading");
    auto* header = new QHBoxLayout;
    header->setSpacing(0);
    header->addWidget(heading_, 1);
    const auto isStepping = [this] { return player_.instant().has_value(); };
    tools_ = {{makeButton(run_, Qt::ToolButtonTextOnly), [this] { return player_.activity().hasDraft(); }},
              {makeButton(openSketch_, Qt::ToolButtonTextOnly),
               [this] { return player_.step().showsSketch || holdsSketch(player_.activity()); }},
              {makeButton(unfold_, Qt::ToolButtonTextOnly),
               [this] { return editor_->isFolded() && !editor_->isHidden(); }},
              {makeButton(lineBack_), isStepping},
              {makeButton(lineForward_), isStepping},
              {makeButton(restore_), [this] { return restore_->isEnabled(); }}};
    for (const auto& tool : std::span(tools_).first(2))
        tool.first->setProperty("role", "primary");
    for (const auto& tool : tools_)
        header->addWidget(tool.first);
    auto* more = new QMenu(this);
    more->setIcon(icon("more"));
    more->addActions(actions());
    onLanguageChange(more, [more] { more->setTitle(tr("More rule tools")); });
    header->addWidget(makeMenuButton(more, "ruleTools"));

    message_->setObjectName("ruleMessage");
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    message_->setMargin(spacing::tight);
    // However long a word in it, it does not widen the panel.
    message_->setMinimumWidth(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addLayout(header);
    column->addWidget(editor_, 1);
    column->addWidget(message_);
}

void RulePanel::setEmphasis(double emphasis) {
    emphasis_ = emphasis;
    editor_->setEmphasis(emphasis);
    showListing();

    showMessage();
}

QSize RulePanel::sizeHint() const {
    return shownEditor().sizeHint() +
           QSize(0, layout()->itemAt(0)->sizeHint().height() + layout()->spacing());
}

int RulePanel::heightFor(Relevance least) const {
    const int message = message_->isHidden() ? 0 : message_->heightForWidth(width());
    return sizeHint().height() - shownEditor().sizeHint().height() + message +
           std::max(shownEditor().heightFor(least), editor_->minimumSizeHint().height());
}

// Another workspace may be the next student's, and Undo must not bring the last one's work back.
void RulePanel::startHistories() {
    editor_->forgetAll();
    firstTexts_.clear();
    for (const auto& [id, lesson] : player_.workspace().lessons) {
        for (const auto& [step, state] : lesson.steps)
            firstTexts_[progressKey(*lesson.lesson, step)] = state.activity.text();
    }
}

void RulePanel::openStep() {
    const Activity& activity = player_.activity();
    notes_.openStep();
    const std::string key = progressKey(activity.lesson(), activity.stepNumber());
    const auto first = firstTexts_.find(key);
    // If the step has had another text put in its place, followRule() takes that in.
    editor_->open(key, activity.sharedLesson(),
                  toQString(first == firstTexts_.end() ? player_.state().givenText : first->second));
    editor_->fitTo(toQString(activity.originalText()));
    followRule();
    editor_->foldToFit();
    showTrouble();
}

const RuleEditor& RulePanel::shownEditor() const {
    return listing_ && !listing_->isHidden() ? *listing_ : *editor_;
}

void RulePanel::showListing() {
    const bool shown = player_.step().showsSketch;
    if (shown && !listing_) {
        listing_ = new SketchListing;
        static_cast<QBoxLayout*>(layout())->insertWidget(1, listing_, 1);
        setTabOrder(editor_, listing_);
    }
    heading_->setText(shown ? dialectName(Dialect::Processing) : tr("Rule"));
    editor_->setHidden(shown);
    if (listing_)
        listing_->setVisible(shown);
    if (shown)
        listing_->list(player_.activity(), emphasis_);
}

void RulePanel::showTools() {
    for (const auto& [button, hasUse] : tools_)
        button->setVisible(hasUse());
}

void RulePanel::moveBreakpoints(const QString& before, const QString& after) {
    if (!player_.view().breakpoints.empty())
        player_.changeView(
            [&](StepView& view) { view.breakpoints = movedLines(view.breakpoints, before, after); });
}

void RulePanel::followRule() {
    const Activity& activity = player_.activity();
    const bool isRetyped = editor_->code() != toQString(activity.text());
    editor_->takeIn(toQString(activity.text()));
    restore_->setEnabled(activity.text() != activity.originalText());
    lineForward_->setEnabled(player_.moves());
    lineBack_->setEnabled(player_.moves());
    showListing();
    takeNotes();
    if (isRetyped && editor_->isFolded())
        editor_->foldToFit();
    showTrouble();
}

void RulePanel::followState() {
    if (isVisible() && notes_.areDue())
        takeNotes();
}

void RulePanel::showEvent(QShowEvent* /*event*/) {
    takeNotes();
}

void RulePanel::takeNotes() {
    editor_->setNotes(notes_.take());
    showTools();
    showMessage();
}

void RulePanel::showTrouble() {
    const Activity& activity = player_.activity();
    const std::optional<Problem> before = std::exchange(trouble_, activity.fault());
    if (activity.textProblem()) {
        trouble_ = activity.textProblem();
    } else if (trouble_) {
        // A fault's line is one of the program that ran.
        const std::optional<int> line = notes_.lineInText(*activity.program(), trouble_->place.line);
        trouble_->place.line = line ? *line + 1 : 0;
    }
    editor_->setTrouble(trouble_ && !holdsSketch(activity) ? std::optional(trouble_->place) : std::nullopt);
    showMessage();
    if (const QString now = differenceText(true); std::exchange(spoken_, now) != now && !now.isEmpty())
        announceFrom(this, now);
    if (!trouble_ || trouble_ == before)
        return;
    announceFrom(this, message_->text());
    if (trouble_->place.line > 0 && !(activity.textProblem() && editor_->hasFocus()))
        editor_->scrollToLine(trouble_->place.line - 1);
}

// Where the rule would mean something else as a sketch: on the cursor's line, or else the first such place.
QString RulePanel::differenceText(bool onlyAtCursor) const {
    const rule::Program& program = *player_.activity().program();
    QString chosen;
    for (const Problem& note : program.notes) {
        const std::optional<int> line = notes_.lineInText(program, note.place.line);
        const bool isAtCursor = line == editor_->textCursor().blockNumber();
        if (line && (isAtCursor || (chosen.isEmpty() && !onlyAtCursor)))
            chosen = tr("Line %1: %2").arg(*line + 1).arg(translated(note.message));
        if (isAtCursor)
            break;
    }
    return chosen;
}

// One line under the text says the most pressing thing: a problem, a line's working, a word's help or a note.
void RulePanel::showMessage() {
    QString text;
    QFont font = textFont(0.9 * emphasis_);
    QColor colour = colours().mutedText;
    const std::optional<Instant>& instant = player_.instant();
    if (instant) {
        text = toQString(instant->trace.steps.at(instant->steps - 1).working).replace("->", "→");
        font = codeFont(emphasis_);
        colour = colours().text;
    } else if (holdsSketch(player_.activity())) {
        text = tr("This is a whole sketch, which draws itself. To watch it, click “Make it mine”.");
        colour = colours().text;
    } else if (trouble_) {
        const QString cause = translated(trouble_->message);
        text = trouble_->place.line > 0 ? tr("Line %1: %2").arg(trouble_->place.line).arg(cause) : cause;
        text += '\n' + (player_.activity().textProblem() ? tr("The last rule that worked is still in use.")
                                                         : tr("That was undone, so nothing is lost."));
        colour = colours().bad;
    } else if (const auto word = editor_->hasFocus() && differenceText(true).isEmpty()
                                     ? wordAt(editor_->textCursor())
                                     : std::nullopt) {
        if (word->kind == rule::Highlight::BuiltIn || word->kind == rule::Highlight::Given)
            text = helpFor(word->text, player_);
    }
    if (text.isEmpty()) {
        text = differenceText(false);
        colour = colours().text;
    }
    message_->setText(text);
    message_->setVisible(!text.isEmpty());
    const QString style = QStringLiteral("QLabel { color: %1; background: %2; border-radius: %3px; }")
                              .arg(colour.name(), (instant ? colours().selection : colours().window).name())
                              .arg(spacing::tight);
    if (message_->styleSheet() != style)
        message_->setStyleSheet(style);
    if (message_->font() != font)
        message_->setFont(font);
}

void RulePanel::toggleBreakpoint(int line) {
    const std::optional<int> chosen =
        player_.view().breakpoints.contains(line) ? line : notes_.stoppingLine(line);
    if (!chosen)
        return;
    player_.changeView([stop = *chosen](StepView& view) {
        if (view.breakpoints.erase(stop) == 0)
            view.breakpoints.insert(stop);
    });
    takeNotes();
}

QString RulePanel::hoverText(QPoint position) const {
    if (const std::optional<int> line = editor_->valueAt(position)) {
        const LineNote& note = editor_->notes()[*line];
        return note.columns.empty() ? note.value : note.value + '\n' + tr("Click to graph it");
    }
    const QTextCursor cursor = editor_->cursorForPosition(position);
    const QRect place = editor_->cursorRect(cursor);
    const std::optional<rule::HighlightSpan> word = wordAt(cursor);
    const bool isOnIt = (position - place.center()).manhattanLength() <= place.height();
    return word && isOnIt ? helpFor(word->text, player_) : QString();
}

void RulePanel::showTip(const QString& text, QPoint position) {
    QToolTip::showText(editor_->viewport()->mapToGlobal(position),
                       text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal), editor_);
}

bool RulePanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ToolTip && watched != editor_) {
        const QPoint position = static_cast<QHelpEvent*>(event)->pos();
        showTip(hoverText(position), position);
        return true;
    }
    if (event->type() == QEvent::FocusOut)
        showMessage();
    return false;
}

} // namespace motionlab
