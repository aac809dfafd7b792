#include "ui/widgets/sketch/code_panel.h"

#include "core/sketch/editing/tidy.h"
#include "ui/paint/text/text_changes.h"
#include "ui/paint/theme/icons.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/code/name_completer.h"
#include "ui/widgets/code/typing.h"
#include "ui/widgets/code/word_help.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/announce.h"
#include "ui/widgets/graph/plotting.h"
#include "ui/widgets/panels/slider_row.h"
#include "ui/widgets/sketch/file_tabs.h"
#include "ui/widgets/sketch/find_bar.h"
#include "ui/widgets/sketch/literal_row.h"
#include "ui/widgets/sketch/name_help.h"
#include "ui/widgets/sketch/sketch_editor.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QTextBlock>
#include <QToolButton>

namespace motionlab {

CodePanel::CodePanel(SketchPlayer& player)
    : player_(player), tabs_(new FileTabs(player)), editor_(new SketchEditor(player)),
      find_(new FindBar(player, *editor_)), steps_(makeJumpSlider()), message_(new QLabel),
      literalPlace_(new QVBoxLayout), help_(new NameHelp) {
    setProperty("role", "card");
    makeActions();
    makeLayout();
    new Typing(*editor_, player);
    connect(editor_, &CodeEdit::edited, this, [this](const QString& before, const QString& after) {
        player_.breakpoints() = movedLines(player_.breakpoints(), before, after);
    });
    connect(editor_, &RuleEditor::marginClicked, this, &CodePanel::toggleBreakpoint);
    connect(editor_, &RuleEditor::valueClicked, this,
            [this](int row) { togglePlotted(player_, std::vector(editor_->notes()[row].columns)); });
    const auto pointAt = [this](int row) { player_.point({map_.lineOf(row), false}); };
    connect(editor_, &SketchEditor::rowHovered, this, pointAt);
    connect(editor_, &QTextEdit::cursorPositionChanged, this, [this, pointAt] {
        // A finger and a keyboard cannot hover.
        if (editor_->hasFocus() && !player_.isPlaying())
            pointAt(editor_->textCursor().blockNumber());
        showCaretTools();
    });
    connect(steps_, &QSlider::valueChanged, &player, &SketchPlayer::showStep);
    // Another workspace may be the next student's, and Undo must not bring the last one's work back.
    connect(&player.keeper(), &Player::workspaceReplaced, this, [this] {
        editor_->forgetAll();
        page_.clear();
    });
    connect(&player, &Playback::opened, find_, &QWidget::hide);
    connect(&player, &Playback::ruleChanged, this, &CodePanel::followText);
    connect(&player, &Playback::stateChanged, this, &CodePanel::followState);
    connect(&player, &SketchPlayer::valuesChanged, this, [this] {
        if (player_.isTraceDue())
            takeNotes();
    });
    connect(&player, &Playback::viewChanged, this, &CodePanel::showCaretTools);
    connect(&player, &Playback::playbackChanged, this, [this] {
        if (player_.isPlaying() && !editor_->underMouse())
            player_.point({});
    });
    connect(&player, &SketchPlayer::pointed, this, &CodePanel::followPointing);
    onThemeChange(this, [this] { setEmphasis(emphasis_); });
    onLanguageChange(this, [this] {
        steps_->setAccessibleName(tr("The lines of this frame"));
        showMessage();
        showCaretTools();
    });
}

void CodePanel::makeActions() {
    auto* completer = new NameCompleter(*editor_, [this] {
        QStringList others;
        for (const sketch::SourceFile& file : player_.work().source.files)
            if (&file.text != &player_.text())
                others += toQString(file.text);
        return others;
    });
    const auto complete = [this, completer] {
        editor_->setFocus();
        completer->offer(false);
    };
    const auto pin = [this] {
        if (const std::optional<Pin> literal = editor_->literalAtCaret())
            LiteralRow::togglePin(player_, *literal);
    };
    showsHelp_ = makeAction(
        this, "explainNames", [] { return tr("Explain the name at the cursor"); },
        [this] { showCaretTools(); }, Qt::SHIFT | Qt::Key_F1);
    showsHelp_->setCheckable(true);
    showsHelp_->setChecked(true);
    editing_ = {
        makeAction(
            this, "findInSketch", [] { return tr("Find and replace"); }, [this] { find_->begin(); },
            QKeySequence::Find),
        makeAction(
            this, "tidy", [] { return tr("Tidy the code"); }, [this] { tidy(); },
            Qt::CTRL | Qt::SHIFT | Qt::Key_F),
        makeAction(
            this, "completeName", [] { return tr("Complete the name"); }, complete, Qt::CTRL | Qt::Key_Space),
        showsHelp_,
        makeAction(
            this, "raiseNumber", [] { return tr("Raise the number at the cursor"); },
            [this] { editor_->nudge(1); }, Qt::ALT | Qt::Key_Up),
        makeAction(
            this, "lowerNumber", [] { return tr("Lower the number at the cursor"); },
            [this] { editor_->nudge(-1); }, Qt::ALT | Qt::Key_Down),
        makeAction(
            this, "pinLiteral", [] { return tr("Pin the number or colour at the cursor"); }, pin)};
    editing_ += tabs_->actions();
    running_ = {makeAction(
                    this, "runInFull", [] { return tr("Run it"); }, [this] { player_.runInFull(); }),
                makeAction(
                    this, "lineBack", [] { return tr("One line back"); }, [this] { player_.stepLineBack(); },
                    Qt::SHIFT | Qt::Key_F10, "line-back"),
                makeAction(
                    this, "lineForward", [] { return tr("Run one line"); }, [this] { player_.stepLine(); },
                    Qt::Key_F10, "line-forward"),
                makeAction(
                    this, "breakpoint", [] { return tr("Pause at this line"); },
                    [this] { toggleBreakpoint(editor_->textCursor().blockNumber()); }, Qt::Key_F9)};
}

void CodePanel::makeLayout() {
    auto* more = new QMenu(this);
    more->setIcon(icon("more"));
    more->addActions(editing_);
    onLanguageChange(more, [more] { more->setTitle(tr("More code tools")); });
    runButton_ = makeButton(running_[0], Qt::ToolButtonTextOnly);
    runButton_->setProperty("role", "primary");
    backButton_ = makeButton(running_[1]);
    auto* header = new QHBoxLayout;
    header->setSpacing(0);
    header->addWidget(tabs_, 1);
    for (QToolButton* button :
         {runButton_, backButton_, makeButton(running_[2]), makeMenuButton(more, "codeTools")})
        header->addWidget(button, 0, Qt::AlignTop);

    steps_->setObjectName("lineSteps");
    message_->setObjectName("sketchMessage");
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    message_->setMargin(spacing::tight);
    message_->setMinimumWidth(1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::normal, spacing::tight, spacing::normal, spacing::normal);
    column->setSpacing(2);
    column->addLayout(header);
    column->addWidget(find_);
    column->addWidget(editor_, 1);
    column->addWidget(steps_);
    column->addWidget(message_);
    column->addLayout(literalPlace_);
    column->addWidget(help_);
}

void CodePanel::setEmphasis(double emphasis) {
    emphasis_ = emphasis;
    editor_->setEmphasis(emphasis);
    help_->setEmphasis(emphasis);
    showMessage();
}

void CodePanel::showEvent(QShowEvent* /*event*/) {
    takeNotes();
}

void CodePanel::followText() {
    const sketch::Source& source = player_.work().source;
    const QString text = toQString(player_.text());
    // A file that changes its dialect is still the same text, with the same steps to undo.
    const std::string name =
        std::to_string(player_.work().id) + player_.work().origin + '/' + source.files[player_.file()].name;
    if (std::exchange(page_, name) != name) {
        showLiteral(std::nullopt);
        editor_->open(name.substr(0, name.rfind('.')), nullptr, text, source.dialect);
    }
    editor_->takeIn(text);
    runButton_->setVisible(player_.hasDraft() || player_.isSlow());
    takeNotes();
    showTrouble();
    showCaretTools();
}

void CodePanel::followState() {
    const std::optional<SketchPlayer::Instant>& instant = player_.instant();
    steps_->setVisible(instant.has_value());
    backButton_->setVisible(instant.has_value());
    if (instant) {
        const QSignalBlocker notTheUser(steps_);
        steps_->setRange(1, static_cast<int>(instant->trace.steps.size()));
        steps_->setValue(instant->steps);
        player_.showFile(
            fileWithLine(player_, instant->trace.steps[instant->steps - 1].line).value_or(player_.file()));
    }
    if (instant)
        help_->explain(nullptr);
}

void CodePanel::takeNotes() {
    if (!isVisible())
        return;
    map_ = LineMap(player_);
    std::vector<LineNote> notes = sketchNotes(player_, map_);
    if (const std::optional<int> row = map_.rowOf(player_.pointing().line))
        notes[*row].lit = player_.pointing().isFromStage;
    editor_->setNotes(std::move(notes));
    showMessage();
}

void CodePanel::followPointing() {
    const auto [line, isFromStage] = player_.pointing();
    const bool goesThere =
        isFromStage && !player_.instant() && (!player_.isPlaying() || player_.machine().isStill());
    if (goesThere)
        player_.showFile(fileWithLine(player_, line).value_or(player_.file()));
    const std::optional<int> row = isFromStage ? map_.rowOf(line) : std::nullopt;
    std::vector<LineNote> notes = editor_->notes();
    for (int each = 0; each < std::ssize(notes); ++each)
        notes[each].lit = each == row;
    editor_->setNotes(std::move(notes));
    if (row && goesThere)
        editor_->scrollToLine(*row);
}

void CodePanel::showTrouble() {
    const std::optional<Problem> now = player_.textProblem() ? player_.textProblem() : player_.fault();
    const bool isNew = std::exchange(trouble_, now) != now && now;
    const std::optional<int> file = now ? fileCalled(player_, now->file) : std::nullopt;
    if (isNew && file && !editor_->hasFocus())
        player_.showFile(*file);
    const bool isHere = file == player_.file();
    editor_->setTrouble(isHere ? std::optional(now->place) : std::nullopt);
    showMessage();
    if (isNew)
        announceFrom(this, message_->text());
    if (isNew && isHere && !editor_->hasFocus())
        editor_->scrollToLine(now->place.line - 1);
}

// It says the most pressing thing: a line's working, a problem or a note.
void CodePanel::showMessage() {
    const auto placed = [this](const Problem& problem) {
        const QString text = problem.place.line > 0
                                 ? tr("Line %1: %2").arg(problem.place.line).arg(translated(problem.message))
                                 : translated(problem.message);
        return player_.work().source.files.size() > 1 && !problem.file.empty()
                   ? toQString(problem.file) + " – " + text
                   : text;
    };
    const std::optional<SketchPlayer::Instant>& instant = player_.instant();
    const sketch::Program& program = *player_.machine().program();
    QString text;
    if (instant)
        text = toQString(instant->trace.steps[instant->steps - 1].working).left(300);
    else if (player_.isSlow())
        text = placed(*player_.textProblem()) + '\n' + tr("If it only needs more time, press “Run it”.");
    else if (trouble_ && player_.textProblem())
        text = placed(*trouble_) + (program.source.files.front().text.empty()
                                        ? QString()
                                        : '\n' + tr("The last code that worked is still in use."));
    else if (trouble_)
        text = placed(*trouble_) + '\n' + tr("That frame was undone, so nothing is lost.");
    else if (player_.startedAfresh())
        text = tr("This change could not keep the state, so the sketch started again.");
    else if (!player_.hasDraft() && program.stops.size() + program.notes.size() > 0)
        text = placed((program.stops.empty() ? program.notes : program.stops).front());
    message_->setText(text);
    message_->setVisible(!text.isEmpty());
    const QString style = QString("QLabel { color: %1; background: %2; border-radius: %3px; }")
                              .arg((trouble_ && !instant ? colours().bad : colours().text).name(),
                                   (instant ? colours().selection : colours().window).name())
                              .arg(spacing::tight);
    if (message_->styleSheet() != style)
        message_->setStyleSheet(style);
    if (const QFont font = instant ? codeFont(emphasis_) : textFont(0.9 * emphasis_);
        message_->font() != font)
        message_->setFont(font);
}

void CodePanel::showCaretTools() {
    const QTextCursor cursor = editor_->textCursor();
    const bool hasRoom = !trouble_ && !player_.instant() && cursor.position() > 0 && find_->isHidden();
    const std::optional<rule::HighlightSpan> word =
        hasRoom && showsHelp_->isChecked() ? wordAt(cursor) : std::nullopt;
    help_->explain(word ? lookUp((followsDot(cursor.block(), word->start) ? "." : "") + toQString(word->text),
                                 player_.work().source.dialect)
                        : nullptr);

    std::optional<Pin> literal = player_.hasDraft() ? std::nullopt : editor_->literalAtCaret();
    if (literal && LiteralRow::isPinned(player_, *literal))
        literal.reset();
    // The row in use stays, even where its own change has moved the caret off the literal.
    const bool isInUse = literalRow_ && !editor_->hasFocus() && !LiteralRow::isPinned(player_, *literal_) &&
                         literalRow_->underMouse();
    if (!isInUse && !(literal && literal_ && literal->place == literal_->place))
        showLiteral(literal);
}

void CodePanel::showLiteral(const std::optional<Pin>& literal) {
    if (QWidget* old =
            std::exchange(literalRow_, literal ? new LiteralRow(player_, *literal, false) : nullptr)) {
        old->hide();
        old->deleteLater();
    }
    literal_ = literal;
    if (literalRow_) {
        literalPlace_->addWidget(literalRow_);
        placeInTabOrder(*literalRow_, editor_);
    }
}

void CodePanel::toggleBreakpoint(int row) {
    if (player_.breakpoints().erase(row + 1) == 0)
        player_.breakpoints().insert(row + 1);
    takeNotes();
}

void CodePanel::tidy() {
    const int row = editor_->textCursor().blockNumber();
    editor_->replaceCode(toQString(sketch::tidied(player_.text(), player_.work().source.dialect)));
    player_.finishTyping();
    editor_->setTextCursor(QTextCursor(
        editor_->document()->findBlockByNumber(std::min(row, editor_->document()->blockCount() - 1))));
}

} // namespace motionlab
