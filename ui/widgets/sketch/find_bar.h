#pragma once

#include "ui/session/sketches/sketch_player.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace motionlab {

class CodeEdit;

// Finds and replaces, through all of a sketch's files.
class FindBar : public QWidget {
    Q_OBJECT
public:
    FindBar(SketchPlayer& player, CodeEdit& editor);

    // With what is selected as the text to find.
    void begin();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Match {
        int file = 0;
        int start = 0;
        auto operator<=>(const Match&) const = default; // NOLINT(modernize-use-nullptr): it compares with 0.
    };

    [[nodiscard]] std::vector<Match> matches() const;
    [[nodiscard]] Match caret() const;
    // 0 stays on a match that is selected.
    void find(int direction);
    void replace();
    void replaceAll();
    void finish();

    SketchPlayer& player_;
    CodeEdit& editor_;
    QLineEdit* sought_;
    QLineEdit* replacement_;
    QCheckBox* wholeWords_;
    QLabel* count_;
};

} // namespace motionlab
