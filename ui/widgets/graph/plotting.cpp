#include "ui/widgets/graph/plotting.h"

#include "ui/session/text/language.h"

#include <QMenu>

#include <algorithm>

namespace motionlab {

bool isPlotted(const Plot& plot, const std::string& name) {
    return std::find(plot.names.begin(), plot.names.end(), name) != plot.names.end();
}

void togglePlotted(Player& player, const std::vector<std::string>& names) {
    // As many as there are styles of line.
    constexpr std::size_t mostPlotted = 4;
    player.changeView([&names](StepView& view) {
        Plot& plot = view.plot;
        const bool remove =
            std::all_of(names.begin(), names.end(), [&](const auto& name) { return isPlotted(plot, name); });
        for (const std::string& name : names) {
            std::erase(plot.names, name);
            if (!remove)
                plot.names.push_back(name);
        }
        while (plot.names.size() > mostPlotted)
            plot.names.erase(plot.names.begin());
        if (plot.names.empty())
            plot.against.clear();
    });
}

void addPlotChoices(QMenu& menu, Player& player) {
    std::vector<std::string> names;
    for (const rule::Column& column : player.machine().program()->columns)
        names.push_back(column.name);
    // A name that has been edited out of the rule can still be taken off.
    for (const std::string& name : player.view().plot.names) {
        if (std::find(names.begin(), names.end(), name) == names.end())
            names.push_back(name);
    }
    for (const std::string& name : names) {
        QAction* choice =
            menu.addAction(toQString(name), &player, [&player, name] { togglePlotted(player, {name}); });
        choice->setCheckable(true);
        choice->setChecked(isPlotted(player.view().plot, name));
    }
}

} // namespace motionlab
