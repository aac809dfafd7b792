#include "ui/widgets/present/arrangement.h"

#include <algorithm>

namespace motionlab {
namespace {

constexpr double mostHeightForText = 0.55;

double fittedArea(QSizeF shape, const QRect& room) {
    const QSizeF fitted = shape.scaled(room.size(), Qt::KeepAspectRatio);
    return fitted.width() * fitted.height();
}

// These take a strip off `room`, and return it.
QRect cutRight(QRect& room, int width, int gap) {
    const QRect strip(room.right() + 1 - width, room.top(), width, room.height());
    room.setWidth(room.width() - (width > 0 ? width + gap : 0));
    return strip;
}

QRect cutBottom(QRect& room, int height, int gap) {
    const QRect strip(room.left(), room.bottom() + 1 - height, room.width(), height);
    room.setHeight(room.height() - (height > 0 ? height + gap : 0));
    return strip;
}

} // namespace

Arrangement arrangeScreen(const QRect& area, const ScreenNeeds& needs) {
    const QSize panels = needs.panels.isEmpty() ? QSize(0, 0) : needs.panels.boundedTo(area.size());
    const int tallestText = qRound(area.height() * mostHeightForText);
    const auto scored = [&](Arrangement tried, bool fits) {
        tried.stageShare = fits ? fittedArea(needs.stage, tried.stage) / fittedArea(needs.stage, area) : 0;
        return tried;
    };

    // The panels run down the whole side, which always has room for them.
    Arrangement best{area};
    best.panels = cutRight(best.stage, panels.width(), needs.gap);
    if (!needs.textHeight)
        return scored(best, true);
    const int underStage = needs.textHeight(best.stage.width());
    best.text = cutBottom(best.stage, std::min(underStage, tallestText), needs.gap);
    best = scored(best, underStage <= tallestText);
    const auto consider = [&](const Arrangement& tried, bool fits) {
        if (const Arrangement other = scored(tried, fits); other.stageShare > best.stageShare)
            best = other;
    };

    Arrangement across{area};
    across.text = cutBottom(across.stage, needs.textHeight(area.width()), needs.gap);
    across.panels = cutRight(across.stage, panels.width(), needs.gap);
    consider(across, across.text.height() <= tallestText && across.stage.height() >= panels.height());

    // A wide stage may do best with everything in a strip under it.
    Arrangement strip{area};
    const int besidePanels = needs.textHeight(area.width() - panels.width() - needs.gap);
    strip.text = cutBottom(strip.stage, std::max(besidePanels, panels.height()), needs.gap);
    strip.panels = cutRight(strip.text, panels.width(), needs.gap);
    consider(strip, strip.text.height() <= tallestText);

    // Width that the stage cannot use goes to the text.
    const int spare =
        area.width() - needs.gap - qRound(needs.stage.scaled(area.size(), Qt::KeepAspectRatio).width());
    for (int percent = 28; percent <= 48; percent += 4) {
        Arrangement beside{area};
        const int width =
            std::max({area.width() * percent / 100, panels.width(), std::min(spare, area.width() / 2)});
        beside.panels = cutRight(beside.stage, width, needs.gap);
        beside.text = QRect(beside.panels.topLeft(), QSize(width, needs.textHeight(width)));
        beside.panels.setTop(beside.text.bottom() + 1 + (panels.isEmpty() ? 0 : needs.gap));
        if (beside.panels.height() < panels.height())
            continue;
        if (panels.isEmpty())
            beside.text.setBottom(area.bottom());
        consider(beside, true);
        break;
    }
    return best;
}

} // namespace motionlab
