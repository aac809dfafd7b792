#pragma once

#include "ui/session/player/player.h"

#include <QDialog>

namespace motionlab {

// The notes of whichever lesson is open. They hold the answers, so they have a window of their own.
class TeacherNotes : public QDialog {
    Q_OBJECT
public:
    TeacherNotes(const Player& player, QWidget* parent);
};

} // namespace motionlab
