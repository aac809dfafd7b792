#pragma once

#include "core/math/line.h"

#include <QString>

// Lines with their points' names, ties and marks, as saved files and the clipboard hold them. See
// docs/saved-files.md.
namespace motionlab {

struct ReadFigure {
    // Settled.
    Lines lines;
    // Whether something had to be left out.
    bool isDamaged = false;
};

QByteArray writeFigure(const Lines& lines);
ReadFigure readFigure(const QString& table);

} // namespace motionlab
