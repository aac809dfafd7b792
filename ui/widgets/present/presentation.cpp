#include "ui/widgets/present/presentation.h"

#include "ui/paint/stage/stage.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/banner.h"
#include "ui/widgets/lines/line_actions.h"
#include "ui/widgets/lines/line_tool_bar.h"
#include "ui/widgets/lines/line_tools.h"
#include "ui/widgets/present/arrangement.h"
#include "ui/widgets/present/caption.h"
#include "ui/widgets/present/ink_layer.h"
#include "ui/widgets/present/touch_bar.h"
#include "ui/widgets/stage/scene_stack.h"

#include <QAction>
#include <QEvent>
#include <QPainter>
#include <QToolButton>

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

Presentation::Presentation(Player& player, LineTools& lineTools, const QList<QAction*>& timeline,
                           const QList<QAction*>& overlays)
    : player_(player), content_(new QWidget(this)), stage_(new SceneStack(player, lineTools, content_)),
      ink_(new InkLayer(player, *stage_, content_)), lineBar_(new LineToolBar(player, lineTools, content_)),
      caption_(new Caption(player, content_)), panels_(new ClassPanels(player, lineTools, content_)),
      banner_(new Banner(content_)) {
    setObjectName("presentation");
    stage_->setEmphasis(stageEmphasis);
    // The keys of the content's actions stop while it is blanked out.
    content_->addActions(timeline + overlays + lineTools.actions().editing());
    makeClickerActions();
    makeInkActions();
    makePanelActions();
    QMenu* more = makeMoreMenu(timeline, overlays);
    bar_ = new TouchBar(player, actions() + content_->actions(), more, content_);

    layOutSoon_.setSingleShot(true);
    connect(&layOutSoon_, &QTimer::timeout, this, &Presentation::layOut);
    // Text that still fits leaves the stage where it is, perhaps under a dragging finger.
    connect(caption_, &Caption::reworded, this, [this] {
        const int needed = caption_->isVisible() ? caption_->widget()->heightForWidth(caption_->width()) : 0;
        if (needed > std::max(caption_->height(), captionHeightNeeded_)) {
            captionHeightNeeded_ = needed;
            layOutSoon_.start();
        }
    });
    connect(&player, &Player::opened, this, &Presentation::openStep);
    connect(&player, &Player::viewChanged, this, &Presentation::followView);
    onThemeChange(this, [this] { layOutSoon_.start(); });
    onLanguageChange(this, [this] {
        setWindowTitle(tr("Presentation"));
        layOutSoon_.start();
    });
    openStep();
    followView();
}

void Presentation::setNavigation(bool canGoBack, bool canGoOn) {
    back_->setEnabled(canGoBack);
    next_->setEnabled(canGoOn);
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
    // The teacher may have run the prediction while preparing.
    const bool isNew = seen_.insert(progressKey(player_.lesson(), player_.activity().stepNumber())).second;
    if (isNew && player_.step().prediction && player_.view().guess.revealed) {
        player_.changeView([](StepView& view) { view.guess = {}; });
        player_.pause();
        player_.reset();
    }
    focusStage();
    layOutSoon_.start();
}

void Presentation::focusStage() {
    (ink_->isHidden() ? static_cast<QWidget*>(&stage_->scene()) : ink_)->setFocus();
}

ClassPanels::Choice Presentation::wantedPanels() const {
    const ClassPanels::Choice available = panels_->available();
    return {showRule_->isChecked(), showControls_->isChecked() && available.controls,
            showGraph_->isChecked() && available.graph};
}

void Presentation::followView() {
    reveal_->setEnabled(player_.step().prediction.has_value());
    clear_->setEnabled(!player_.view().drawing.empty());
    showControls_->setEnabled(panels_->available().controls);
    showGraph_->setEnabled(panels_->available().graph);
    if (wantedPanels() != panels_->shown())
        layOutSoon_.start();
}

void Presentation::layOut() {
    layOutSoon_.stop();
    const double emphasis = emphasisFor(size());
    const int gap = textFont(emphasis).pixelSize() / 2;
    const int barHeight = bar_->fitTo(size());
    content_->setGeometry(rect());
    bar_->setGeometry(spacing::tight, height() - barHeight - spacing::tight, width() - 2 * spacing::tight,
                      barHeight);
    const QRect area(gap, gap, width() - 2 * gap, bar_->y() - gap - spacing::tight);

    panels_->setEmphasis(emphasis * textShrinkings.back());
    panels_->showPanels(wantedPanels());
    caption_->setVisible(showText_->isChecked());
    const Vec2 shape = framingOf(stageOf(player_)).size;
    ScreenNeeds needs{QSizeF(shape.x, shape.y), {}, panels_->sizeNeeded(area.size()), gap};
    if (showText_->isChecked())
        needs.textHeight = [this](int room) { return caption_->heightNeeded(room); };
    Arrangement places;
    for (const double shrinking : textShrinkings) {
        caption_->showStep(emphasis * shrinking);
        places = arrangeScreen(area, needs);
        if (places.stageShare >= fairStageShare)
            break;
    }
    // Left to itself, a scroll bar that has once appeared narrows the text and so stays needed.
    caption_->setVerticalScrollBarPolicy(places.stageShare > 0 ? Qt::ScrollBarAlwaysOff
                                                               : Qt::ScrollBarAlwaysOn);
    caption_->setGeometry(places.text);
    captionHeightNeeded_ = caption_->heightNeeded(places.text.width());
    panels_->setGeometry(places.panels);

    lineBar_->setVisible(player_.lesson().scene != SceneKind::Stage);
    if (!lineBar_->isHidden()) {
        for (QToolButton* button : lineBar_->findChildren<QToolButton*>()) {
            button->setIconSize(QSize(barHeight, barHeight) * 0.55);
            button->setFont(textFont(emphasis * 0.6));
        }
        lineBar_->setGeometry(QRect(places.stage.topLeft(), QSize(places.stage.width(), barHeight * 9 / 10)));
        places.stage.setTop(lineBar_->geometry().bottom() + 1);
    }
    stage_->setGeometry(places.stage);
    ink_->setGeometry(places.stage);
    banner_->setGeometry(QRect(area.topLeft(), QSize(area.width(), banner_->heightForWidth(area.width()))));
    if (!focusWidget() || !focusWidget()->isVisibleTo(this))
        focusStage();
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
