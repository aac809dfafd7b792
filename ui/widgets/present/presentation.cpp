#include "ui/widgets/present/presentation.h"

#include "ui/paint/stage/stage.h"
#include "ui/paint/theme/icons.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/player/withholding.h"
#include "ui/session/text/language.h"
#include "ui/widgets/code/rule_panel.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/banner.h"
#include "ui/widgets/exercises/exercise_panel.h"
#include "ui/widgets/lines/board_commands.h"
#include "ui/widgets/lines/line_tool_bar.h"
#include "ui/widgets/lines/line_tools.h"
#include "ui/widgets/panels/step_panel.h"
#include "ui/widgets/present/arrangement.h"
#include "ui/widgets/present/ink_layer.h"
#include "ui/widgets/present/touch_bar.h"
#include "ui/widgets/stage/scene_stack.h"

#include <QAction>
#include <QEvent>
#include <QMenu>
#include <QPainter>
#include <QSettings>

#include <algorithm>

namespace motionlab {
namespace {

// A scene's lines and labels already grow with it.
constexpr double stageEmphasis = 1.35;
// Long text is set smaller, down to the last of these, until the stage has its fair share.
constexpr std::array textShrinkings{1.0, 0.92, 0.84};
constexpr double fairStageShare = 0.42;

// The same share of any screen: 23 pixels at 1024 x 768.
double emphasisFor(QSize screen) {
    const double pixels = 23 * std::min(screen.width() / 1024.0, screen.height() / 768.0);
    return std::max(1.0, pixels / textFont().pixelSize());
}

} // namespace

Presentation::Presentation(Player& player, LineTools& lineTools, const BorrowedActions& borrowed)
    : player_(player), lineTools_(lineTools), content_(new QWidget(this)),
      stage_(new SceneStack(player, lineTools, content_)),
      lineBar_(new LineToolBar(player, lineTools, content_)),
      caption_(new StepPanel(player, StepPanel::Audience::Class, content_)),
      panels_(new ClassPanels(player, lineTools, content_)), exercise_(new ExercisePanel(player, false)),
      ink_(new InkLayer(slate(), content_)), banner_(new Banner(content_)), clicker_(new Clicker(*this)),
      more_(new QMenu(this)) {
    setObjectName("presentation");
    stage_->setEmphasis(stageEmphasis);
    caption_->addBelow(exercise_);
    exercise_->setVisible(player.lesson().isExercise());
    // The keys of the content's actions stop while it is blanked out.
    content_->addActions(borrowed.timeline + borrowed.overlays + borrowed.editing);
    makeActions();
    ink_->addChoicesTo(*more_);
    bar_ = new TouchBar(player, actions() + content_->actions(), borrowed.overlays, more_, content_);

    layOutSoon_.setSingleShot(true);
    connect(&layOutSoon_, &QTimer::timeout, this, &Presentation::layOut);
    // Text that still fits leaves the stage where it is, perhaps under a dragging finger.
    connect(caption_, &StepPanel::reworded, this, [this] {
        const int needed = caption_->isVisible() ? caption_->heightNeeded(caption_->width()) : 0;
        if (needed > std::max(caption_->height(), captionHeightNeeded_)) {
            captionHeightNeeded_ = needed;
            layOutSoon_.start();
        }
    });
    connect(clicker_, &Clicker::pressed, this, &Presentation::obey);
    connect(clicker_, &Clicker::typingEnded, this, &Presentation::focusStage, Qt::QueuedConnection);
    connect(ink_, &InkLayer::putAway, this, &Presentation::focusStage);
    connect(&player, &Player::opened, this, &Presentation::openStep);
    connect(&player, &Player::viewChanged, this, &Presentation::followView);
    connect(&lineTools, &LineTools::told, this, [this](const QString& text, bool isProblem) {
        banner_->tell(text, isProblem);
        layOutSoon_.start();
    });
    onThemeChange(this, [this] { layOutSoon_.start(); });
    onLanguageChange(this, [this] {
        setWindowTitle(tr("Presentation"));
        layOutSoon_.start();
    });
    openStep();
    followView();
}

InkLayer::Slate Presentation::slate() {
    return {[this]() -> const InkLayer::Strokes& { return player_.view().drawing; },
            [this](const auto& change) { player_.changeView([&](StepView& view) { change(view.drawing); }); },
            [this]() -> const RuleEditor& { return panels_->rule().shownEditor(); },
            panels_,
            caption_,
            stage_};
}

void Presentation::makeActions() {
    back_ = makeAction(
        content_, "back", [] { return tr("Back"); }, [this] { emit moveRequested(-1); }, {}, "present-back");
    next_ = makeAction(
        content_, "next", [] { return tr("Next"); }, [this] { emit moveRequested(1); }, {}, "present-next");
    reveal_ = makeAction(
        content_, "reveal", [] { return tr("Answer"); }, [this] { reveal(); }, Qt::Key_A, "present-reveal");
    reveal_->setIcon(icon("present-reveal", true));
    makeAction(
        content_, "focusStage", [] { return tr("Go to the stage"); }, [this] { focusStage(); }, Qt::Key_F6);
    makeAction(
        this, "blank", [] { return tr("Blank"); }, [this] { setBlank(!isBlank()); }, Qt::Key_B,
        "present-blank");
    makeAction(
        this, "leave", [] { return tr("Leave"); }, [this] { close(); }, Qt::Key_Escape, "present-leave");
    // A key that is held down must not skip the answer's run, or leave as it drops the ball.
    for (QAction* action : actions() + QList<QAction*>{reveal_})
        action->setAutoRepeat(false);

    const auto toggle = [this](const QString& name, const std::function<QString()>& text, Qt::Key key,
                               const QString& iconName, bool usual) {
        QAction* action = makeAction(content_, name, text, {}, key, iconName);
        action->setCheckable(true);
        action->setChecked(QSettings().value("presenting/" + name, usual).toBool());
        connect(action, &QAction::toggled, this, [this, name](bool on) {
            QSettings().setValue("presenting/" + name, on);
            layOutSoon_.start();
        });
        return action;
    };
    showText_ = toggle(
        "showText", [] { return tr("Text"); }, Qt::Key_T, "present-text", true);
    showRule_ = toggle(
        "showRule", [] { return tr("Rule"); }, Qt::Key_R, "present-rule", false);
    showControls_ = toggle(
        "showControls", [] { return tr("Values"); }, Qt::Key_V, "present-controls", true);
    showGraph_ = toggle(
        "showGraph", [] { return tr("Graph"); }, Qt::Key_G, "plot", false);
}

// A clicker has one button for going on, so at a prediction that reveals the answer first.
void Presentation::obey(Clicker::Button button) {
    using enum Clicker::Button;
    if (button == Stop)
        close();
    else if (button == Blank || isBlank())
        setBlank(!isBlank());
    else if (button == Start)
        player_.togglePlaying();
    else if (button == Next && reveal_->isEnabled() &&
             ((player_.step().prediction && !player_.view().guess.revealed) ||
              !player_.view().board.showsAnswers))
        reveal();
    else
        emit moveRequested(button == Next ? 1 : -1);
}

void Presentation::reveal() {
    if (player_.lesson().isBoard)
        changeBoard(lineTools_, [](StepView& view) { view.board.showsAnswers = !view.board.showsAnswers; });
    else if (player_.state().covered)
        player_.uncover(false);
    else if (player_.isRunningPrediction())
        player_.seek(player_.activity().run().lastFrame());
    else
        player_.runPrediction();
}

void Presentation::setBlank(bool blank) {
    content_->setHidden(blank);
    setCursor(blank ? Qt::BlankCursor : Qt::ArrowCursor);
    if (!blank)
        focusStage();
    update();
    emit visibilityChanged();
}

void Presentation::setNavigation(bool canGoBack, bool canGoOn) {
    back_->setEnabled(canGoBack);
    next_->setEnabled(canGoOn);
}

void Presentation::addToMore(QAction* action) {
    more_->addAction(action);
}

void Presentation::setNote(const QString& note) {
    caption_->setNote(note);
    layOutSoon_.start();
}

void Presentation::tell(const QString& problem) {
    banner_->tell(problem, true);
    layOutSoon_.start();
}

void Presentation::openStep() {
    banner_->hide();
    captionHeightNeeded_ = 0;
    ink_->liftPen();
    if (player_.showsGuest()) {
        const QSignalBlocker notToBeRemembered(showRule_);
        showRule_->setChecked(showRule_->isChecked() || player_.state().hasOwnRule());
    } else if (seen_.insert(progressKey(player_.lesson(), player_.activity().stepNumber())).second) {
        withholdAnswers(player_);
    }
    focusStage();
    layOutSoon_.start();
}

void Presentation::focusStage() {
    clicker_->takeKeysBack();
    (!ink_->isInUse() ? static_cast<QWidget*>(&stage_->scene()) : ink_)->setFocus();
}

ClassPanels::Choice Presentation::wantedPanels() const {
    const ClassPanels::Choice available = panels_->available();
    return {showRule_->isChecked() && available.rule, showControls_->isChecked() && available.controls,
            showGraph_->isChecked() && available.graph};
}

void Presentation::followView() {
    reveal_->setEnabled(player_.step().prediction || (player_.lesson().isBoard && player_.help().answers) ||
                        player_.state().covered);
    ink_->refresh();
    showText_->setEnabled(!player_.lesson().isBoard);
    showRule_->setEnabled(panels_->available().rule);
    showControls_->setEnabled(panels_->available().controls);
    showGraph_->setEnabled(panels_->available().graph);
    if (wantedPanels() != panels_->shown())
        layOutSoon_.start();
}

void Presentation::layOut() {
    const double emphasis = emphasisFor(size());
    const int gap = textFont(emphasis).pixelSize() / 2;
    const int barHeight = bar_->fitTo(size());
    content_->setGeometry(rect());
    bar_->setGeometry(spacing::tight, height() - barHeight - spacing::tight, width() - 2 * spacing::tight,
                      barHeight);
    const QRect area(gap, gap, width() - 2 * gap, bar_->y() - gap - spacing::tight);

    panels_->setEmphasis(emphasis * textShrinkings.back());
    panels_->showPanels(wantedPanels());
    caption_->setVisible(showText_->isChecked() && showText_->isEnabled());
    const Vec2 shape = framingOf(stageOf(player_)).size;
    ScreenNeeds needs{QSizeF(shape.x, shape.y), {}, panels_->sizeNeeded(area.size()), gap};
    if (!caption_->isHidden())
        needs.textHeight = [this](int room) { return caption_->heightNeeded(room); };
    Arrangement places;
    for (const double shrinking : textShrinkings) {
        caption_->setTextSize(emphasis * shrinking);
        exercise_->setTextSize(emphasis * shrinking);
        // What has just been restyled or remade is measured only when its layout has heard of it.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        places = arrangeScreen(area, needs);
        if (places.stageShare >= fairStageShare)
            break;
    }
    caption_->setScrolling(places.stageShare == 0);
    caption_->setGeometry(places.text);
    captionHeightNeeded_ = caption_->heightNeeded(places.text.width());
    panels_->setGeometry(places.panels);

    lineBar_->setVisible(player_.lesson().scene != SceneKind::Stage);
    if (!lineBar_->isHidden()) {
        lineBar_->setStyleSheet(QString("QToolButton { font-size: %1px; icon-size: %2px; }")
                                    .arg(textFont(emphasis * 0.6).pixelSize())
                                    .arg(qRound(barHeight * 0.55)));
        lineBar_->setGeometry(QRect(places.stage.topLeft(), QSize(places.stage.width(), barHeight * 9 / 10)));
        places.stage.setTop(lineBar_->geometry().bottom() + 1);
    }
    stage_->setGeometry(places.stage);
    ink_->setGeometry(0, 0, width(), bar_->y());
    banner_->setGeometry(QRect(area.topLeft(), QSize(area.width(), banner_->heightForWidth(area.width()))));
    if (!focusWidget() || !focusWidget()->isVisibleTo(this))
        focusStage();
    layOutSoon_.stop();
}

bool Presentation::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize: layOut(); break;
    case QEvent::WindowStateChange: emit visibilityChanged(); break;
    case QEvent::Close: emit closing(); break;
    default: break;
    }
    return QWidget::event(event);
}

void Presentation::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), isBlank() ? QColor(Qt::black) : colours().panel);
}

void Presentation::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (isBlank())
        setBlank(false);
}

} // namespace motionlab
