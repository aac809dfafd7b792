#pragma once

#include "core/sim/exercise/exercise.h"

#include <QDialog>

namespace motionlab {

// The worked answer in a window of its own, to be read beside the learner's rule.
class AnswerWindow : public QDialog {
    Q_OBJECT
public:
    AnswerWindow(const Task& task, double size, QWidget* parent);
};

} // namespace motionlab
