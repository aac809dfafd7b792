#include "app/window/stage_pane.h"

#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/banner.h"
#include "ui/widgets/lines/line_tool_bar.h"
#include "ui/widgets/panels/step_dots.h"
#include "ui/widgets/stage/scene_stack.h"
#include "ui/widgets/timeline/overlay_bar.h"
#include "ui/widgets/timeline/timeline_bar.h"

#include <QBoxLayout>
#include <QLabel>

namespace motionlab {

StagePane::StagePane(Player& player, LineTools& lineTools, QWidget* parent)
    : QWidget(parent), steps_(new StepDots(player)), banner_(new Banner), overlays_(new OverlayBar(player)),
      stage_(new SceneStack(player, lineTools)), timeline_(new TimelineBar(player)) {
    auto* title = new QLabel;
    title->setObjectName("lessonTitle");
    title->setProperty("role", "title");
    title->setTextFormat(Qt::PlainText);
    title->setWordWrap(true);
    auto* heading = new QHBoxLayout;
    heading->addWidget(title, 1);
    heading->addWidget(steps_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(banner_);
    column->addWidget(overlays_);
    column->addWidget(stage_, 1);
    column->addWidget(timeline_);

    const auto showLesson = [this, &player, &lineTools, title, column] {
        title->setText(titleOf(player.lesson()));
        const bool hasLines = player.lesson().scene != SceneKind::Stage;
        // Most sittings never need it.
        if (hasLines && !lineBar_) {
            lineBar_ = new LineToolBar(player, lineTools);
            column->insertWidget(column->indexOf(overlays_), lineBar_);
            placeInTabOrder(*lineBar_, overlays_);
        }
        if (lineBar_)
            lineBar_->setVisible(hasLines);
        overlays_->setVisible(player.moves());
        timeline_->setVisible(player.moves());
    };
    connect(&player, &Player::opened, banner_, &QWidget::hide);
    connect(&player, &Player::playbackChanged, this, showLesson);
    onLanguageChange(this, showLesson);
}

} // namespace motionlab
