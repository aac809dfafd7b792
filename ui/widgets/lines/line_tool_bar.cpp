#include "ui/widgets/lines/line_tool_bar.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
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

    for (QAction* pen : commands.pens)
        editorOnly_ << button(pen);
    add_ = button(commands.add);
    row->addSpacing(spacing::tight);
    worded_ = editorOnly_.first(3) << add_ << button(commands.snap);
    row->addStretch();
    for (QAction* action : {commands.undo, commands.redo, commands.remove})
        button(action);
    row->addSpacing(spacing::tight);
    for (QAction* action : {commands.zoomOut, commands.zoomIn, commands.showAll})
        editorOnly_ << button(action);

    auto* menu = new QMenu(this);
    commands.fill(*menu);
    QAction* more = makeAction(
        this, "moreLineTools", [] { return tr("More line tools"); }, [] {}, {}, "more");
    const QToolButton* moreButton = button(more);
    connect(more, &QAction::triggered, menu,
            [menu, moreButton] { menu->popup(moreButton->mapToGlobal(moreButton->rect().bottomLeft())); });

    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&player, &Player::opened, this, &LineToolBar::arrange);
    onThemeChange(this, [this] { arrange(); });
    onLanguageChange(this, [this] {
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
    add_->setVisible(!tools_.isEditor());
    const auto widthWith = [this](Qt::ToolButtonStyle style) {
        for (QToolButton* button : worded_)
            button->setToolButtonStyle(style);
        layout()->invalidate();
        return layout()->sizeHint().width();
    };
    const int narrowest = widthWith(Qt::ToolButtonIconOnly);
    if (std::exchange(narrowest_, narrowest) != narrowest)
        updateGeometry();
    if (widthWith(Qt::ToolButtonTextBesideIcon) > width())
        widthWith(Qt::ToolButtonIconOnly);
}

} // namespace motionlab
