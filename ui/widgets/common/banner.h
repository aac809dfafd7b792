#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace motionlab {

// A message that stays in view until it is closed, without blocking the window as a dialog would.
class Banner : public QFrame {
    Q_OBJECT
public:
    explicit Banner(QWidget* parent = nullptr);

    // With a button for the remedy, if there is one.
    void tell(const QString& text, bool isProblem, QAction* remedy = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* label_;
    QPushButton* remedy_;
};

} // namespace motionlab
