#pragma once

#include "ui/widgets/present/class_panels.h"
#include "ui/widgets/present/clicker.h"
#include "ui/widgets/present/ink_layer.h"

#include <QTimer>
#include <QWidget>

class QMenu;

namespace motionlab {

class Banner;
class ExercisePanel;
class SceneStack;
class StepPanel;
class TouchBar;

// What the class sees: a second window on the same player.
class Presentation : public QWidget {
    Q_OBJECT
public:
    // The main window's, keys and all.
    struct BorrowedActions {
        QList<QAction*> timeline;
        QList<QAction*> overlays;
        QList<QAction*> editing;
    };

    Presentation(Player& player, LineTools& lineTools, const BorrowedActions& borrowed);

    void setNavigation(bool canGoBack, bool canGoOn);
    void addToMore(QAction* action);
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
    [[nodiscard]] InkLayer::Slate slate();
    void makeActions();
    void obey(Clicker::Button button);
    void reveal();
    void setBlank(bool blank);

    void openStep();
    void followView();
    [[nodiscard]] ClassPanels::Choice wantedPanels() const;
    void layOut();
    void focusStage();

    Player& player_;
    LineTools& lineTools_;
    QWidget* content_;
    SceneStack* stage_;
    QWidget* lineBar_;
    StepPanel* caption_;
    ClassPanels* panels_;
    ExercisePanel* exercise_;
    InkLayer* ink_;
    Banner* banner_;
    Clicker* clicker_;
    QMenu* more_;
    TouchBar* bar_ = nullptr;
    QAction* back_ = nullptr;
    QAction* next_ = nullptr;
    QAction* reveal_ = nullptr;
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
