#include "app/window/workbench.h"

#include "app/window/drawer.h"
#include "app/window/step_bar.h"
#include "app/window/step_card.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/text/language.h"
#include "ui/widgets/code/rule_panel.h"
#include "ui/widgets/code/variable_chips.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/banner.h"
#include "ui/widgets/common/style.h"
#include "ui/widgets/graph/graph_panel.h"
#include "ui/widgets/lines/board_panel.h"
#include "ui/widgets/lines/line_inspector.h"
#include "ui/widgets/lines/line_pair_forms.h"
#include "ui/widgets/lines/line_tool_bar.h"
#include "ui/widgets/panels/controls_panel.h"
#include "ui/widgets/panels/step_panel.h"
#include "ui/widgets/stage/scene_stack.h"
#include "ui/widgets/timeline/overlay_menu.h"
#include "ui/widgets/timeline/timeline_bar.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScopedValueRollback>
#include <QToolButton>

#include <utility>

namespace motionlab {
namespace {

constexpr double forTheBackRow = 1.25;
constexpr QMargins cardMargins(spacing::normal, spacing::tight, spacing::normal, spacing::tight + 2);
// With the card's border.
constexpr int cardRim = cardMargins.top() + cardMargins.bottom() + 2;

QWidget* inCard(QWidget* panel, QWidget* parent) {
    auto* card = new QFrame(parent);
    card->setProperty("role", "card");
    auto* margins = new QVBoxLayout(card);
    margins->setContentsMargins(cardMargins);
    margins->setSizeConstraint(QLayout::SetNoConstraint);
    margins->addWidget(panel);
    return card;
}

// It stands in for a panel that the step does not use.
QWidget* opener(QWidget* parent, const QString& name, const std::function<QString()>& text,
                const std::function<void()>& open) {
    QToolButton* button = makeButton(makeAction(
                                         parent, name, [text] { return text() + " ▾"; }, open),
                                     Qt::ToolButtonTextOnly);
    button->setParent(parent);
    return button;
}

bool isWanted(const QWidget* panel) {
    return panel && !panel->isHidden();
}

} // namespace

Workbench::Workbench(Player& player, LineTools& lineTools)
    : player_(player), lineTools_(lineTools), drawer_(new Drawer(player, this)),
      stage_(new SceneStack(player, lineTools, this)), overlays_(new OverlayMenu(player, this)),
      timeline_(new TimelineBar(player, overlays_, this)), controls_(new ControlsPanel(player, this)),
      chips_(new VariableChips(player, this)), graph_(new GraphPanel(player)),
      graphCard_(inCard(graph_, this)), words_(new StepCard(player, this)), rule_(new RulePanel(player)),
      ruleCard_(inCard(rule_, this)),
      ruleButton_(opener(
          this, "openRule", [] { return tr("Show the rule"); },
          [&player] { player.changeView([](StepView& view) { view.showsRule = true; }); })),
      workingButton_(opener(
          this, "openWorking", [] { return tr("Show the coordinates and working"); },
          [this] {
              workingIsAskedFor_ = true;
              layOut();
          })),
      steps_(new StepBar(player, this)), banner_(new Banner(this)) {

    connect(&player, &Player::opened, this, [this] {
        banner_->hide();
        workingIsAskedFor_ = false;
        wordsHeight_ = 0;
    });
    connect(&player, &Player::viewChanged, this, &Workbench::layOut);
    connect(&player, &Player::playbackChanged, this, &Workbench::layOut);
    connect(&player, &Player::sketchesChanged, this, [this] {
        const Sketchbook& book = player_.workspace().sketchbook;
        if (cover_ && (cover_->isHidden() == book.isOpen ||
                       wordsPlace_->isHidden() == showsStepSketch(book, player_.activity())))
            layOut();
    });
    connect(drawer_->toggle(), &QAction::toggled, this, &Workbench::layOut);
    onThemeChange(this, [this] { wordsHeight_ = 0; });
    onLanguageChange(this, [this] { wordsHeight_ = 0; });
}

bool Workbench::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        wordsHeight_ = 0;
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show ||
        event->type() == QEvent::LayoutRequest)
        layOut();
    return QWidget::event(event);
}

void Workbench::layOut() {
    if (isLayingOut_ || !testAttribute(Qt::WA_Resized))
        return;
    const QScopedValueRollback layingOut(isLayingOut_, true);
    // An upright window is most likely on a tablet. Its own shape counts, since its menu bar grows for
    // fingers.
    suitFingers(*window(), isUpright(window()->size()));
    drawer_->setCovering(isPresenting_ || needsDrawer(size(), theme().textScale));
    const bool isCovered = cover_ && player_.workspace().sketchbook.isOpen;
    showCover(isCovered);
    if (!isCovered)
        choosePanels();
    const int bar = drawer_->buttonSide();
    // A form docked under it leaves it low, and no wider.
    const bool upright = isUpright(size()) || isUpright(window()->size());
    const FloorPlan plan = planFloor(size(), upright, theme().textScale, bar, drawer_->toggle()->isChecked());
    setEmphasis(plan);
    emit laidOut(isPresenting_ ? forTheBackRow : plan.emphasis, plan.side.isEmpty() ? bar : 0);
    if (isCovered)
        placeCover(plan);
    else
        player_.lesson().isBoard ? placeBoard(plan) : placeLesson(plan, bar);
    if (isWanted(banner_)) {
        const QRect over =
            (isCovered ? plan.stage.translated(0, plan.side.isEmpty() ? 0 : bar) : stage_->geometry())
                .adjusted(spacing::normal, spacing::normal, -spacing::normal, 0);
        banner_->setGeometry(
            QRect(over.topLeft(), QSize(over.width(), banner_->heightForWidth(over.width()))));
    }
    drawer_->place(plan);
}

void Workbench::setCover(QWidget* cover, QWidget* wordsPlace, QWidget* stepsPlace) {
    cover_ = cover;
    if (!cover)
        return;
    wordsPlace_ = wordsPlace;
    stepsPlace_ = stepsPlace;
    for (QWidget* place : {wordsPlace, stepsPlace, wordsPlace->parentWidget()})
        place->installEventFilter(this);
    cover->setParent(this);
    cover->hide();
    cover->lower();
    layOut();
}

bool Workbench::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (cover_ && !wordsPlace_->isHidden() &&
        (event->type() == QEvent::Resize || event->type() == QEvent::Move || event->type() == QEvent::Show ||
         event->type() == QEvent::Hide))
        QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
    return false;
}

void Workbench::placeCover(const FloorPlan& plan) {
    cover_->setGeometry(plan.stage | plan.underStage | plan.side | plan.navigation);
    const bool isStep = showsStepSketch(player_.workspace().sketchbook, player_.activity());
    for (const auto& [panel, place] :
         {std::pair<QWidget*, QWidget*>(words_, wordsPlace_), {steps_, stepsPlace_}}) {
        place->setVisible(isStep);
        panel->setVisible(place->isVisibleTo(this));
        panel->setGeometry(QRect(place->mapTo(this, QPoint()), place->size()));
    }
    if (!isStep)
        return;
    const int needed = words_->heightNeeded(wordsPlace_->width());
    const bool isBesideCode = wordsPlace_->width() < wordsPlace_->parentWidget()->width();
    wordsPlace_->setMaximumHeight(isBesideCode ? QWIDGETSIZE_MAX : needed);
    stepsPlace_->setFixedHeight(plan.navigation.height());
    words_->panel().setScrolling(wordsPlace_->height() < needed);
}

void Workbench::addAboveBoard(QWidget* widget) {
    aboveBoard_ = widget;
    widget->setParent(this);
    widget->lower();
}

void Workbench::setPresenting(bool presenting) {
    isPresenting_ = presenting;
    words_->panel().setPresented(presenting);
    layOut();
}

void Workbench::showCover(bool shown) {
    if (!cover_ || cover_->isHidden() != shown)
        return;
    banner_->hide();
    cover_->setVisible(shown);
    for (QWidget* panel :
         QWidgetList{stage_, steps_, timeline_, controls_, chips_, graphCard_, words_, ruleCard_, ruleButton_,
                     workingButton_, lineBar_, lineForms_, working_, boardCard_}) {
        if (panel)
            panel->setVisible(!shown);
    }
}

void Workbench::choosePanels() {
    const Step& step = player_.step();
    const SceneKind scene = player_.lesson().scene;
    const bool isBoard = player_.lesson().isBoard;
    if (scene != SceneKind::Stage && !lineBar_)
        makeLinePanels();
    const bool showsWorking = step.showsWorking || workingIsAskedFor_;
    workingButton_->setVisible(scene == SceneKind::Lines && !showsWorking);
    if (lineBar_) {
        lineBar_->setVisible(scene != SceneKind::Stage);
        boardCard_->setVisible(isBoard);
        lineForms_->setVisible(scene == SceneKind::Lines && showsWorking);
        working_->setVisible(scene == SceneKind::Lines && showsWorking);
    }
    timeline_->setVisible(player_.moves());
    controls_->setVisible(!step.controls.empty());
    chips_->setVisible(step.controls.empty() && step.plot.names.empty() && player_.view().showsRule &&
                       scene != SceneKind::Lines && player_.moves() && !chips_->isEmpty() &&
                       !suitsFingers(*this));
    graphCard_->setVisible(!player_.view().plot.names.empty());
    words_->setVisible(!isBoard);
    ruleCard_->setVisible(!isBoard && player_.view().showsRule);
    ruleButton_->setVisible(!player_.lesson().constructs && !player_.view().showsRule);
}

void Workbench::makeLinePanels() {
    lineBar_ = new LineToolBar(player_, lineTools_, this);
    lineForms_ = inCard(forms_ = new LinePairForms(lineTools_), this);
    working_ = inCard(inspector_ = new LineInspector(lineTools_), this);
    boardCard_ = inCard(new BoardPanel(player_, lineTools_), this);
    placeInTabOrder(*boardCard_, placeInTabOrder(*lineForms_, placeInTabOrder(*lineBar_, timeline_)));
    enlargePanels();
}

void Workbench::setEmphasis(const FloorPlan& plan) {
    words_->setEmphasis(isPresenting_ ? std::max(plan.wordsEmphasis, forTheBackRow) : plan.wordsEmphasis);
    const double emphasis = plan.emphasis;
    if (std::exchange(emphasis_, emphasis) == emphasis)
        return;
    rule_->setEmphasis(emphasis);
    graph_->setEmphasis(emphasis);
    chips_->setEmphasis(emphasis);
    enlargePanels();
}

void Workbench::enlargePanels() {
    for (QWidget* panel : QWidgetList{controls_, lineForms_, working_, boardCard_}) {
        if (panel)
            panel->setStyleSheet(emphasis_ > 1 ? enlargedStyle(emphasis_) : QString());
    }
}

void Workbench::placeLesson(const FloorPlan& plan, int bar) {
    stage_->setGeometry(plan.stage);
    steps_->setGeometry(plan.navigation);
    const QRect rest = placeBars(plan.underStage, bar);
    if (plan.side.isEmpty())
        placeUnder(rest);
    else
        placeBeside(plan.side, rest);
}

void Workbench::placeBoard(const FloorPlan& plan) {
    const BoardPlan board = planBoard(plan, theme().textScale);
    lineBar_->setGeometry(board.tools);
    forms_->prepareFor(qRound(board.stage.width() / emphasis_));
    stage_->setGeometry(placeForms(board.stage, Qt::BottomEdge));
    steps_->setGeometry(board.navigation);
    Column first{board.panels};
    Column second{board.panels};
    if (plan.side.isEmpty()) {
        first.room.setWidth(board.panels.width() * 3 / 7);
        second.room.setLeft(first.room.right() + 1 + spacing::normal);
    }
    add(first, aboveBoard_);
    add(first, boardCard_);
    add(plan.side.isEmpty() ? second : first, working_);
    place(first);
    place(second);
}

// Across the room, at that edge. Returns what is left.
QRect Workbench::placeForms(QRect room, Qt::Edge edge) {
    if (!isWanted(lineForms_))
        return room;
    const int height = wishOf(*lineForms_, room.width()).least;
    const bool atTop = edge == Qt::TopEdge;
    lineForms_->setGeometry(room.left(), atTop ? room.top() : room.bottom() + 1 - height, room.width(),
                            height);
    return room -
           (atTop ? QMargins(0, height + spacing::tight, 0, 0) : QMargins(0, 0, 0, height + spacing::tight));
}

QRect Workbench::placeBars(QRect room, int height) {
    for (QWidget* bar : QWidgetList{timeline_, lineBar_}) {
        if (!isWanted(bar))
            continue;
        bar->setGeometry(QRect(room.topLeft(), QSize(room.width(), height)));
        room.setTop(room.top() + height + spacing::tight);
    }
    return room;
}

void Workbench::placeBeside(const QRect& side, const QRect& dock) {
    Column words{side};
    for (QWidget* panel : QWidgetList{words_, working_, ruleCard_})
        add(words, panel);
    Column under{dock};
    // The graph stands beside the controls if they then still fit, and otherwise under the rule.
    if (isWanted(graphCard_) && isWanted(values())) {
        const int widest = dock.width() * 3 / 5;
        int width = std::max(dock.width() * 2 / 5, values()->sizeHint().width());
        while (width < widest && wishOf(*values(), width).least > dock.height())
            width += spacing::loose;
        if (width < widest && !isWanted(lineForms_)) {
            under.room.setWidth(width);
            graphCard_->setGeometry(dock.adjusted(width + spacing::normal, 0, 0, 0));
        } else {
            add(words, graphCard_);
        }
    }
    add(under, lineForms_);
    const auto spareWithValues = [this](Column column) {
        add(column, values());
        return spareIn(column.room, column.wishes);
    };
    // A Chromebook's page is too low to have every step's under the stage.
    add(spareWithValues(under) < 0 && spareWithValues(words) >= 0 ? words : under, values());
    add(under, workingButton_);
    if (!isWanted(values()))
        add(under, graphCard_);
    add(words, ruleButton_);
    place(words);
    place(under);
}

void Workbench::placeUnder(QRect room) {
    room = placeForms(room, Qt::TopEdge);
    const int half = (room.width() + spacing::normal) / 2;
    Column left{room.adjusted(0, 0, -half, 0)};
    Column right{room.adjusted(half, 0, 0, 0)};
    add(left, words_);
    // Controls go above the rule, where no change in the words moves them from under a finger.
    for (QWidget* panel : QWidgetList{values(), ruleCard_})
        add(right, panel);
    for (QWidget* panel : QWidgetList{working_, graphCard_, ruleButton_, workingButton_})
        add(spareIn(left.room, left.wishes) > spareIn(right.room, right.wishes) ? left : right, panel);
    place(left);
    place(right);
}

// A step with nothing to adjust has its variables there instead.
QWidget* Workbench::values() const {
    return isWanted(chips_) ? static_cast<QWidget*>(chips_) : controls_;
}

Wish Workbench::wishOf(const QWidget& panel, int width) const {
    if (&panel == words_)
        return {words_->heightNeeded(width), wordsHeight_};
    // However many lines a step discusses, its task must be in view.
    if (&panel == ruleCard_)
        return {std::min(rule_->heightFor(Relevance::Discussed) + cardRim, height() * 2 / 5),
                rule_->heightFor(Relevance::Other) + cardRim, true};
    if (&panel == working_ && player_.lesson().isBoard)
        return {panel.minimumSizeHint().height(), 0, true};
    if (&panel == working_) {
        const auto heightAt = [&](int textSize) {
            return inspector_->heightNeeded(width - cardMargins.left() - cardMargins.right() - 2, textSize) +
                   cardRim;
        };
        // A long explanation must not crowd out the step's own words.
        const int least = std::min(heightAt(LineInspector::smallestText), height() / 2);
        return {least, heightAt(LineInspector::usualText), true};
    }
    if (&panel == graphCard_)
        return {panel.minimumSizeHint().height(), panel.sizeHint().height(), true};
    return {panel.hasHeightForWidth() ? panel.heightForWidth(width) : panel.sizeHint().height()};
}

void Workbench::add(Column& column, QWidget* panel) const {
    if (!isWanted(panel))
        return;
    column.panels << panel;
    column.wishes.push_back(wishOf(*panel, column.room.width()));
}

void Workbench::place(const Column& column) {
    const std::vector<QRect> places = stackIn(column.room, column.wishes);
    for (int index = 0; index < column.panels.size(); ++index)
        column.panels[index]->setGeometry(places[index]);
    if (column.panels.contains(words_)) {
        wordsHeight_ = words_->height();
        words_->panel().setScrolling(wordsHeight_ < column.wishes.front().least);
    }
}

} // namespace motionlab
