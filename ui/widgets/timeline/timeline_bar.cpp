#include "ui/widgets/timeline/timeline_bar.h"

#include "ui/paint/theme/icons.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/timeline/key_guard.h"
#include "ui/widgets/timeline/scrubber.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>

namespace motionlab {
namespace {

constexpr int comfortableTrack = 120;

QString speedText(double speed) {
    return speed < 1 ? QStringLiteral("1/%1×").arg(qRound(1 / speed)) : QStringLiteral("%1×").arg(speed);
}

} // namespace

TimelineBar::TimelineBar(Playback& player, QMenu* overlays, QWidget* parent)
    : QWidget(parent), player_(player),
      overlays_(makeMenuButton(overlays, "overlays", Qt::ToolButtonTextOnly)) {
    new KeyGuard(this);
    makeActions();
    speed_ = makeSpeedButton();
    frame_ = new QLabel;
    frame_->setObjectName("frameNumber");
    frame_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    overlays_->setProperty("role", {});

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (QAction* action : {reset_, back_, play_, forward_}) {
        QToolButton* button = makeButton(action);
        button->setProperty("role", action == play_ ? "primary" : "flat");
        row->addWidget(button);
    }
    row->addWidget(new Scrubber(player_), 1);
    row->addWidget(frame_);
    for (QToolButton* button : {speed_, overlays_}) {
        row->addSpacing(spacing::normal);
        row->addWidget(button);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(&player_, &Playback::stateChanged, this, &TimelineBar::showFrame);
    connect(&player_, &Playback::playbackChanged, this, &TimelineBar::showPlayback);
    connect(&player_, &Playback::ruleChanged, this, &TimelineBar::showPlayback);
    onThemeChange(this, [this] { fitWidth(); });
    onLanguageChange(this, [this] {
        showPlayback();
        fitWidth();
    });
}

void TimelineBar::makeActions() {
    play_ = makeAction(
        this, "play", [] { return tr("Play or pause"); }, [this] { player_.togglePlaying(); }, Qt::Key_Space,
        "play");
    play_->setAutoRepeat(false);
    back_ = makeAction(
        this, "frameBack", [] { return tr("One frame back"); }, [this] { player_.stepFrameBack(); },
        Qt::Key_Comma, "frame-back");
    forward_ = makeAction(
        this, "frameForward", [] { return tr("One frame forward"); }, [this] { player_.stepFrame(); },
        Qt::Key_Period, "frame-forward");
    // In a presentation, the full stop is the clicker's.
    back_->setShortcuts({Qt::Key_Comma, Qt::Key_Less});
    forward_->setShortcuts({Qt::Key_Period, Qt::Key_Greater});
    makeAction(
        this, "previousMark", [] { return tr("Previous bounce or change"); }, [this] { goToMark(-1); },
        Qt::Key_BracketLeft);
    makeAction(
        this, "nextMark", [] { return tr("Next bounce or change"); }, [this] { goToMark(1); },
        Qt::Key_BracketRight);
    makeAction(
        this, "firstFrame", [] { return tr("First frame"); },
        [this] { player_.seek(player_.frames().first); }, Qt::Key_Home);
    makeAction(
        this, "latestFrame", [] { return tr("Latest frame"); },
        [this] { player_.seek(player_.frames().last); }, Qt::Key_End);
    makeAction(
        this, "slower", [] { return tr("Slower"); },
        [this] { player_.setSpeed(std::max(Playback::slowest, player_.speed() / 2)); }, Qt::Key_Minus);
    makeAction(
        this, "faster", [] { return tr("Faster"); },
        [this] { player_.setSpeed(std::min(Playback::fastest, player_.speed() * 2)); }, Qt::Key_Plus)
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    reset_ = makeAction(
        this, "reset", [] { return tr("Start again"); }, [this] { player_.reset(); }, Qt::CTRL | Qt::Key_R,
        "reset");
}

QToolButton* TimelineBar::makeSpeedButton() {
    auto* menu = new QMenu(this);
    auto* choices = new QActionGroup(menu);
    for (int halvings = 0; Playback::fastest / (1 << halvings) >= Playback::slowest; ++halvings) {
        const double speed = Playback::fastest / (1 << halvings);
        QAction* choice = menu->addAction(speedText(speed), this, [this, speed] { player_.setSpeed(speed); });
        choice->setCheckable(true);
        choice->setActionGroup(choices);
        connect(menu, &QMenu::aboutToShow, choice,
                [this, choice, speed] { choice->setChecked(player_.speed() == speed); });
    }
    QToolButton* button = makeMenuButton(menu, "speed", Qt::ToolButtonTextOnly);
    button->setProperty("role", {});
    return button;
}

void TimelineBar::goToMark(int direction) {
    const Playback::Frames run = player_.frames();
    player_.seek(neighbouringMark(player_, direction).value_or(direction > 0 ? run.last : run.first));
}

void TimelineBar::showPlayback() {
    // Where nothing moves, the keys are left for the stage.
    for (QAction* action : actions())
        action->setEnabled(action == reset_ || player_.moves());
    play_->setIcon(icon(player_.isPlaying() ? "pause" : "play", player_.moves()));
    // A label with a name of its own does not tell screen readers of each new text.
    frame_->setAccessibleName(player_.isPlaying() ? tr("Playing") : QString());
    speed_->defaultAction()->setText(speedText(player_.speed()));
    speed_->defaultAction()->setToolTip(tr("Speed"));
    speed_->defaultAction()->setEnabled(player_.moves());
    speed_->setAccessibleName(tr("Speed: %1").arg(speedText(player_.speed())));
}

void TimelineBar::showFrame() {
    const int frame = player_.frames().now;
    const QString spelt = tr("frame %1").arg(frame);
    frame_->setText(spellsFrame_ ? spelt : QString::number(frame));
    const int needed = frame_->fontMetrics().horizontalAdvance(frame_->text());
    if (needed > frame_->minimumWidth())
        frame_->setFixedWidth(needed + spacing::tight);
}

int TimelineBar::widthOfEssentials() const {
    return 4 * speed_->sizeHint().height() + speed_->minimumWidth() + overlays_->sizeHint().width() +
           2 * spacing::normal;
}

QSize TimelineBar::minimumSizeHint() const {
    return {widthOfEssentials() + comfortableTrack, QWidget::minimumSizeHint().height()};
}

void TimelineBar::resizeEvent(QResizeEvent* /*event*/) {
    fitWidth();
}

// Widths are fixed by the longest text, so that the track does not shift as the numbers change.
void TimelineBar::fitWidth() {
    const QFontMetrics metrics(textFont());
    speed_->setFont(textFont(0.9));
    overlays_->setFont(textFont(0.9));
    speed_->setFixedWidth(QFontMetrics(textFont(0.9)).horizontalAdvance(speedText(Playback::slowest)) +
                          spacing::loose);
    const int spelt = metrics.horizontalAdvance(tr("frame %1").arg(8888)) + spacing::tight;
    const int spare = width() - widthOfEssentials() - comfortableTrack;
    spellsFrame_ = spare >= spelt;
    // With its height fixed too, a new number asks no layout to run.
    frame_->setFixedSize(spellsFrame_ ? spelt : metrics.horizontalAdvance("8888") + spacing::tight,
                         metrics.height());

    showFrame();
}

} // namespace motionlab
