#include "ui/widgets/lines/line_tool_bar.h"

#include "ui/paint/theme/icons.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/lines/figure_menus.h"
#include "ui/widgets/lines/line_actions.h"
#include "ui/widgets/lines/line_tools.h"

#include <QHBoxLayout>
#include <QMenu>

namespace motionlab {

LineToolBar::LineToolBar(Player& player, LineTools& tools, QWidget* parent) : QWidget(parent), tools_(tools) {
    const LineActions& commands = tools.actions();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    const auto button = [&](QAction* action) {
        QToolButton* made = makeButton(action);
        row->addWidget(made);
        return made;
    };

    using enum LinePen;
    for (const LinePen pen : {Move, Point, Segment, Ray, Line, Parallel, Perpendicular})
        (pen <= Move ? pens_ : boardOnly_) << worded_.emplace_back(button(commands.actionOf(pen)));
    add_ = worded_.emplace_back(button(commands.add));
    row->addSpacing(spacing::normal);
    for (QMenu* menu : {makeTieMenu(tools, this), makeLabelMenu(tools, this)})
        row->addWidget(
            boardOnly_.emplace_back(worded_.emplace_back(makeMenuButton(menu, menu->objectName()))));
    worded_ << button(commands.snap);
    row->addStretch();
    for (QAction* action : {commands.undo, commands.redo, commands.remove})
        button(action);
    row->addSpacing(spacing::tight);
    for (QAction* action : {commands.zoomOut, commands.zoomIn, commands.showAll})
        editorOnly_ << button(action);
    zooms_ = editorOnly_.first(2);

    auto* more = new QMenu(this);
    more->setIcon(icon("more"));
    fillOnOpening(more, [&commands](QMenu& menu) { commands.fill(menu); });
    row->addWidget(makeMenuButton(more, "moreLineTools"));

    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&player, &Player::opened, this, &LineToolBar::arrange);
    onThemeChange(this, [this] { arrange(); });
    onLanguageChange(this, [this, more] {
        more->setTitle(tr("More line tools"));
        setAccessibleName(tr("Line tools"));
        arrange();
    });
}

QSize LineToolBar::minimumSizeHint() const {
    return {narrowest_, layout()->minimumSize().height()};
}

void LineToolBar::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void LineToolBar::arrange() {
    for (QToolButton* button : editorOnly_)
        button->setVisible(tools_.isEditor());
    for (QToolButton* button : boardOnly_)
        button->setVisible(tools_.isBoard());
    for (QToolButton* button : pens_)
        button->setVisible(tools_.isEditor() && tools_.canDraw());
    add_->setVisible(!tools_.isEditor() && tools_.canDraw());
    const auto widthWith = [this](qsizetype words) {
        for (qsizetype i = 0; i < worded_.size(); ++i)
            worded_[i]->setToolButtonStyle(i < words ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        layout()->invalidate();
        return layout()->sizeHint().width();
    };
    const int narrowest = widthWith(0);
    if (std::exchange(narrowest_, narrowest) != narrowest)
        updateGeometry();
    // The magnet is the first to do without its word, and then the two menus.
    for (const qsizetype words : {worded_.size(), worded_.size() - 1, worded_.size() - 3, qsizetype{0}}) {
        if (widthWith(words) <= width())
            return;
    }
    // Fingers can pinch, and the last button's menu has these too.
    for (QToolButton* button : zooms_)
        button->hide();
}

} // namespace motionlab
