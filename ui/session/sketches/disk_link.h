#pragma once

#include "ui/session/sketches/sketch_player.h"

#include <QTimer>

namespace motionlab {

// Keeps the open sketch and its files on the disk the same. It looks at them in turns, since the system's own
// notices miss network folders, and editors that save by replacing a file.
class DiskLink : public QObject {
    Q_OBJECT
public:
    explicit DiskLink(SketchPlayer& player);

    // Writes what has changed here, and takes in what has changed there.
    void exchange();

private:
    void follow();
    void unlink(const Problem& problem);

    SketchPlayer& player_;
    QTimer turns_;
    int id_ = 0;
    // What both had after the last exchange.
    sketch::Source agreed_;
};

} // namespace motionlab
