#pragma once

#include "ui/session/player/playback.h"

namespace motionlab {

class CodeEdit;

// Passes what is typed to the player, and decides when a draft is whole enough to run.
class Typing : public QObject {
public:
    Typing(CodeEdit& editor, Playback& player);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeEdit(const QString& before, const QString& after);
    void runIfLineWasLeft();

    CodeEdit& editor_;
    Playback& player_;
    // The line that is being typed, from 0.
    int line_ = 0;
};

} // namespace motionlab
