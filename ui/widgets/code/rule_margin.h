#pragma once

#include <QWidget>

namespace motionlab {

class RuleEditor;

// The strip beside the rule with its line numbers, breakpoints and signs.
class RuleMargin : public QWidget {
    Q_OBJECT
public:
    explicit RuleMargin(RuleEditor& editor);

signals:
    void clicked(int line);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    const RuleEditor& editor_;
};

} // namespace motionlab
