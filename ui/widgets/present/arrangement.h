#pragma once

#include <QRect>

#include <functional>

namespace motionlab {

// What has to share the screen.
struct ScreenNeeds {
    // Only its proportions count.
    QSizeF stage;
    // Null if there is no text.
    std::function<int(int width)> textHeight;
    // Empty if there are none.
    QSize panels;
    int gap = 0;
};

struct Arrangement {
    QRect stage;
    QRect text;
    QRect panels;
    // Of the largest area that the stage could have alone; 0 if the text does not fit and must scroll.
    double stageShare = 0;
};

// Puts the text under the stage or beside it, whichever leaves the larger stage.
Arrangement arrangeScreen(const QRect& area, const ScreenNeeds& needs);

} // namespace motionlab
