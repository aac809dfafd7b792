#pragma once

#include <QFrame>

class QLabel;

namespace motionlab {

// A message that stays in view until it is closed, without blocking the window as a dialog would.
class Banner : public QFrame {
    Q_OBJECT
public:
    explicit Banner(QWidget* parent = nullptr);

    void tell(const QString& text, bool isProblem);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* label_;
};

} // namespace motionlab
