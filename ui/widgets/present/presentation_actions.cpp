#include "ui/paint/theme/icons.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/present/ink_layer.h"
#include "ui/widgets/present/presentation.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace motionlab {

void Presentation::makeClickerActions() {
    back_ = makeAction(
        content_, "back", [] { return tr("Back"); }, [this] { emit moveRequested(-1); }, {}, "present-back");
    next_ = makeAction(
        content_, "next", [] { return tr("Next"); }, [this] { emit moveRequested(1); }, {}, "present-next");
    reveal_ = makeAction(
        content_, "reveal", [] { return tr("Answer"); }, [this] { reveal(); }, Qt::Key_A, "present-reveal");
    reveal_->setIcon(icon("present-reveal", true));
    makeAction(
        content_, "clickerPlay", [] { return tr("Play or pause"); }, [this] { player_.togglePlaying(); },
        Qt::Key_F5);
    makeAction(
        content_, "focusStage", [] { return tr("Go to the stage"); }, [this] { focusStage(); }, Qt::Key_F6);
    makeAction(
        this, "clickerBack", [] { return tr("Back"); }, [this] { click(-1); }, Qt::Key_PageUp);
    makeAction(
        this, "clickerNext", [] { return tr("Next"); }, [this] { click(1); }, Qt::Key_PageDown);
    makeAction(
        this, "blank", [] { return tr("Blank"); }, [this] { setBlank(!isBlank()); }, Qt::Key_B,
        "present-blank");
    makeAction(
        this, "leave", [] { return tr("Leave"); }, [this] { close(); }, Qt::Key_Escape, "present-leave");
    // A thumb that lingers must not give an answer away.
    for (QAction* action : actions() + QList<QAction*>{reveal_})
        action->setAutoRepeat(false);
}

// A clicker has one button for going on, so at a prediction that reveals the answer first.
void Presentation::click(int direction) {
    if (isBlank())
        setBlank(false);
    else if (direction > 0 && player_.step().prediction && !player_.view().guess.revealed)
        reveal();
    else
        emit moveRequested(direction);
}

void Presentation::reveal() {
    if (player_.isRunningPrediction())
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

void Presentation::makeInkActions() {
    auto* tools = new QActionGroup(this);
    tools->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    QAction* pen = makeAction(
        content_, "pen", [] { return tr("Pen"); }, {}, Qt::Key_P, "present-pen");
    QAction* spot = makeAction(
        content_, "spot", [] { return tr("Spot"); }, {}, Qt::Key_S, "present-spot");
    for (QAction* tool : {pen, spot})
        tools->addAction(tool)->setCheckable(true);
    connect(tools, &QActionGroup::triggered, this, [this, pen, spot] {
        ink_->setTool(pen->isChecked()    ? InkLayer::Tool::Pen
                      : spot->isChecked() ? InkLayer::Tool::Spot
                                          : InkLayer::Tool::None);
        focusStage();
    });
    clear_ = makeAction(
        content_, "clear", [] { return tr("Clear"); }, [this] { ink_->clear(); }, Qt::Key_C, "present-clear");
}

void Presentation::makePanelActions() {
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

QMenu* Presentation::makeMoreMenu(const QList<QAction*>& timeline, const QList<QAction*>& overlays) {
    auto* menu = new QMenu(this);
    menu->setIcon(icon("more"));
    menu->menuAction()->setObjectName("more");
    menu->addAction(makeAction(
        content_, "undoStroke", [] { return tr("Undo the last stroke"); }, [this] { ink_->undoStroke(); },
        Qt::Key_U));
    QMenu* pens = menu->addMenu(QString());
    auto* tints = new QActionGroup(pens);
    const auto addPen = [&](Tint tint, const std::function<QString()>& text) {
        QAction* action = makeAction(pens, "pen:" + toQString(tintNames[static_cast<std::size_t>(tint)]),
                                     text, [this, tint] { ink_->setTint(tint); });
        tints->addAction(action)->setCheckable(true);
        action->setChecked(tint == Tint::Warning);
    };
    addPen(Tint::Warning, [] { return tr("For attention"); });
    addPen(Tint::Ink, [] { return tr("As text"); });
    addPen(Tint::Position, [] { return tr("As position"); });
    addPen(Tint::Velocity, [] { return tr("As velocity"); });
    addPen(Tint::Acceleration, [] { return tr("As acceleration"); });
    QMenu* shown = menu->addMenu(QString());
    shown->addActions(overlays);
    menu->addSeparator();
    for (QAction* action : timeline) {
        if (QStringList{"previousMark", "nextMark", "slower", "faster"}.contains(action->objectName()))
            menu->addAction(action);
    }
    onLanguageChange(menu, [menu, pens, shown] {
        menu->setTitle(tr("More"));
        pens->setTitle(tr("Pen colour"));
        shown->setTitle(tr("Overlays"));
    });
    return menu;
}

} // namespace motionlab
