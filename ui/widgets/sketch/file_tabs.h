#pragma once

#include "ui/session/sketches/sketch_player.h"

#include <QWidget>

namespace motionlab {

// A tab for each of the sketch's files. Its actions add, rename and remove one.
class FileTabs : public QWidget {
    Q_OBJECT
public:
    explicit FileTabs(SketchPlayer& player);

private:
    void follow();
    void askName(bool isNew);
    void takeName(const QString& typed, bool isNew);
    void remove();

    SketchPlayer& player_;
    QAction* add_;
    QAction* rename_;
    QAction* remove_;
    QStringList shown_;
};

} // namespace motionlab
