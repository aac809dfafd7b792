#pragma once

#include "ui/session/player/player.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QScrollArea;

namespace motionlab {

class PassageLabel;

// The step's title, text and task, in the window and in a presentation. Whoever lays it out gives it a size
// of text, and asks how much room it then needs.
class StepPanel : public QWidget {
    Q_OBJECT
public:
    // A class sees no lesson's title elsewhere, and has its Answer button on the touch bar.
    enum class Audience : std::uint8_t { Learner, Class };

    StepPanel(Player& player, Audience audience, QWidget* parent);

    // Plain text above the step's.
    void setNote(const QString& note);
    // Under the text. The widget shows and hides itself.
    void addBelow(QWidget* widget);
    // 1 is the size of ordinary text. Until it has one, the panel is empty.
    void setTextSize(double size);
    // A learner's panel that a class is looking at can count their hands.
    void setPresented(bool presented);
    // Left to itself, a scroll bar that has once appeared narrows the text and so stays needed.
    void setScrolling(bool scrolling);
    int heightNeeded(int width);

signals:
    // It may need another height.
    void reworded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QString title() const;
    [[nodiscard]] const std::string& passage() const;
    void showStep();
    void showText();
    void chooseColumns(int width);
    void orderTabs();

    Player& player_;
    Audience audience_;
    QLabel* title_;
    QLabel* note_;
    PassageLabel* text_;
    QScrollArea* scroller_;
    QBoxLayout* scrolled_;
    QBoxLayout* columns_;
    QBoxLayout* tasks_;
    QWidgetList boxes_;
    QWidgetList below_;
    double size_ = 0;
    bool isPresented_ = false;
};

} // namespace motionlab
