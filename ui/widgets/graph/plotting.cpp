#include "ui/widgets/graph/plotting.h"

#include "ui/session/text/language.h"

#include <QMenu>

#include <algorithm>

namespace motionlab {

bool isPlotted(const Plot& plot, const std::string& name) {
    return std::find(plot.names.begin(), plot.names.end(), name) != plot.names.end();
}

void togglePlotted(Playback& player, const std::vector<std::string>& names) {
    Plot plot = player.plot();
    const bool remove =
        std::all_of(names.begin(), names.end(), [&](const auto& name) { return isPlotted(plot, name); });
    for (const std::string& name : names) {
        std::erase(plot.names, name);
        if (!remove)
            plot.names.push_back(name);
    }
    while (plot.names.size() > Plot::mostNames)
        plot.names.erase(plot.names.begin());
    if (plot.names.empty())
        plot.against.clear();
    player.setPlot(plot);
}

void addPlotChoices(QMenu& menu, Playback& player) {
    std::vector<std::string> names = player.columns();
    // A name that has been edited out of the rule can still be taken off.
    for (const std::string& name : player.plot().names) {
        if (std::find(names.begin(), names.end(), name) == names.end())
            names.push_back(name);
    }
    for (const std::string& name : names) {
        QAction* choice =
            menu.addAction(toQString(name), &player, [&player, name] { togglePlotted(player, {name}); });
        choice->setCheckable(true);
        choice->setChecked(isPlotted(player.plot(), name));
    }
}

} // namespace motionlab
