#include "app/window/drawer.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/panels/sidebar.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>

#include <utility>

namespace motionlab {
namespace {

class Shade : public QAbstractButton {
public:
    explicit Shade(QWidget* parent) : QAbstractButton(parent) {
        setObjectName("shade");
        setFocusPolicy(Qt::NoFocus);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).fillRect(rect(), withAlpha(Qt::black, 0.4));
    }
};

} // namespace

Drawer::Drawer(Player& player, QWidget* parent)
    : QObject(parent),
      toggle_(makeAction(
          parent, "showSidebar", [] { return tr("&Lesson list"); }, {}, Qt::CTRL | Qt::Key_B, "lessons")),
      button_(makeButton(toggle_)), shade_(new Shade(parent)), sidebar_(new Sidebar(player, parent)) {
    toggle_->setCheckable(true);
    toggle_->setChecked(true);
    button_->setParent(parent);
    placeInTabOrder(*sidebar_, button_);
    sidebar_->setAutoFillBackground(true);
    sidebar_->installEventFilter(this);
    connect(shade_, &QAbstractButton::clicked, this, &Drawer::closeIfCovering);
    connect(sidebar_, &Sidebar::lessonChosen, this, &Drawer::closeIfCovering);
    connect(sidebar_, &Sidebar::sketchesOpened, this, &Drawer::closeIfCovering);
    onLanguageChange(this, [this] { shade_->setAccessibleName(tr("Close the lesson list")); });
}

int Drawer::buttonSide() const {
    return button_->sizeHint().height();
}

void Drawer::setCovering(bool covering) {
    if (std::exchange(covering_, covering) == covering)
        return;
    if (covering)
        wasOpenBeside_ = toggle_->isChecked();
    toggle_->setChecked(!covering && wasOpenBeside_);
}

void Drawer::place(const FloorPlan& plan) {
    button_->setGeometry(plan.sidebarButton);
    shade_->setGeometry(shade_->parentWidget()->rect());
    shade_->setVisible(covering_ && toggle_->isChecked());
    sidebar_->leaveCorner(plan.sidebarButton);
    sidebar_->setGeometry(plan.sidebar);
    sidebar_->setVisible(toggle_->isChecked());
    if (!shade_->isHidden()) {
        shade_->raise();
        sidebar_->raise();
    }
    button_->raise();
}

void Drawer::closeIfCovering() {
    if (covering_)
        toggle_->setChecked(false);
}

bool Drawer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        closeIfCovering();
    return false;
}

} // namespace motionlab
