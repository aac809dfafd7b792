#pragma once

#include "ui/widgets/present/class_panels.h"

#include <QTimer>
#include <QWidget>

class QMenu;

namespace motionlab {

class Banner;
class Caption;
class InkLayer;
class SceneStack;
class TouchBar;

// What the class sees: a second window on the same player.
class Presentation : public QWidget {
    Q_OBJECT
public:
    // The timeline's and overlays' actions are borrowed, keys and all.
    Presentation(Player& player, LineTools& lineTools, const QList<QAction*>& timeline,
                 const QList<QAction*>& overlays);

    void setNavigation(bool canGoBack, bool canGoOn);
    void setNote(const QString& note);
    void tell(const QString& problem);
    [[nodiscard]] bool isBlank() const { return content_->isHidden(); }

signals:
    // 1 or -1.
    void moveRequested(int direction);
    // It was blanked, minimised or brought back.
    void visibilityChanged();
    void closing();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    // These are in presentation_actions.cpp.
    void makeClickerActions();
    void makeInkActions();
    void makePanelActions();
    QMenu* makeMoreMenu(const QList<QAction*>& timeline, const QList<QAction*>& overlays);
    void click(int direction);
    void reveal();
    void setBlank(bool blank);

    void openStep();
    void followView();
    [[nodiscard]] ClassPanels::Choice wantedPanels() const;
    void layOut();
    void focusStage();

    Player& player_;
    QWidget* content_;
    SceneStack* stage_;
    InkLayer* ink_;
    QWidget* lineBar_;
    Caption* caption_;
    ClassPanels* panels_;
    Banner* banner_;
    TouchBar* bar_ = nullptr;
    QAction* back_ = nullptr;
    QAction* next_ = nullptr;
    QAction* reveal_ = nullptr;
    QAction* clear_ = nullptr;
    QAction* showText_ = nullptr;
    QAction* showRule_ = nullptr;
    QAction* showControls_ = nullptr;
    QAction* showGraph_ = nullptr;
    // Laying out remakes the task's buttons, so it waits until their clicks have been dealt with.
    QTimer layOutSoon_;
    int captionHeightNeeded_ = 0;
    // The steps that this class has been shown.
    std::set<std::string> seen_;
};

} // namespace motionlab
