#include "ui/widgets/lines/figure_menus.h"

#include "core/math/figure_edits.h"
#include "ui/paint/theme/icons.h"
#include "ui/session/lines/tie_choices.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/lines/line_tools.h"

#include <QMenu>

namespace motionlab {
namespace {

class FigureMenus {
    Q_DECLARE_TR_FUNCTIONS(FigureMenus)

public:
    static QMenu* make(LineTools& tools, QWidget* parent, const QString& name, const char* title,
                       void (*fill)(QMenu&, LineTools&)) {
        auto* menu = new QMenu(parent);
        menu->setObjectName(name);
        menu->setIcon(icon(name));
        menu->menuAction()->setIconVisibleInMenu(false);
        onLanguageChange(menu, [menu, title] { menu->setTitle(tr(title)); });
        fillOnOpening(menu, [&tools, fill](QMenu& opened) { fill(opened, tools); });
        return menu;
    }

    static void fillTies(QMenu& menu, LineTools& tools) {
        const std::optional<LinePart>& part = tools.current();
        for (const TieChoice& choice : part ? tieChoices(tools.lines(), *part) : std::vector<TieChoice>())
            menu.addAction(withoutShortcutSigns(choice.text), &menu,
                           [&tools, choice] { tools.edit(choice.apply); });
        if (menu.isEmpty())
            menu.addAction(part ? tr("There is nothing to tie it to") : tr("Select a point or a line first"))
                ->setEnabled(false);
    }

    static void fillLabels(QMenu& menu, LineTools& tools) {
        const auto named = {std::pair(LineMark::Coordinates, tr("Coordinates")),
                            {LineMark::Length, tr("Lengths")},
                            {LineMark::Angles, tr("Angles")},
                            {LineMark::Equation, tr("Equations")},
                            {LineMark::FirstHit, tr("A ray's first hit")},
                            {LineMark::Dashed, tr("Dashed")}};
        for (const auto& [mark, text] : named)
            addMark(menu, tools, mark, text);
    }

private:
    static std::vector<int> linesFor(const LineTools& tools, LineMark mark) {
        constexpr std::size_t mostLabelled = 150;
        std::vector<int> which = tools.selection().lines;
        // An angle takes two.
        if (which.size() == 1 && mark == LineMark::Angles && tools.selection().hasPair())
            which.assign(tools.pair().begin(), tools.pair().end());
        if (which.empty()) {
            which = indicesUpTo(tools.lines().size());
            // The angles of a triangle's altitudes or medians would bury those of the triangle.
            const auto isASide = [&](int index) {
                const auto& [start, end] = detailOf(tools.lines()[index]).ends;
                return tools.lines()[index].kind == LineKind::Segment && start.tie.isFree() &&
                       end.tie.isFree() && !isPoint(tools.lines()[index]);
            };
            if (mark == LineMark::Angles && std::ranges::count_if(which, isASide) >= 3)
                std::erase_if(which, std::not_fn(isASide));
        }
        std::erase_if(which, [&](int index) {
            const LineKind kind = tools.lines()[index].kind;
            return (mark == LineMark::Length && kind != LineKind::Segment) ||
                   (mark == LineMark::FirstHit && kind != LineKind::Ray);
        });
        return which.size() <= mostLabelled ? which : std::vector<int>();
    }

    static void addMark(QMenu& menu, LineTools& tools, LineMark mark, const QString& text) {
        const std::vector<int> which = linesFor(tools, mark);
        QAction* action = menu.addAction(text);
        action->setEnabled(!which.empty());
        action->setCheckable(true);
        action->setChecked(!which.empty() && std::ranges::all_of(which, [&](int index) {
            return hasMark(tools.lines()[index], mark);
        }));
        QObject::connect(action, &QAction::triggered, &menu, [&tools, which, mark](bool shown) {
            const auto toggle = [&](LineDetail& detail) {
                detail.marks.erase(mark);
                if (shown)
                    detail.marks.insert(mark);
            };
            tools.edit([&](Lines& lines) {
                for (const int index : which)
                    changeDetail(lines[index], toggle);
            });
        });
    }
};

} // namespace

QMenu* makeTieMenu(LineTools& tools, QWidget* parent) {
    return FigureMenus::make(tools, parent, "line-tie", QT_TRANSLATE_NOOP("FigureMenus", "Tie"),
                             FigureMenus::fillTies);
}

QMenu* makeLabelMenu(LineTools& tools, QWidget* parent) {
    return FigureMenus::make(tools, parent, "line-label", QT_TRANSLATE_NOOP("FigureMenus", "Label"),
                             FigureMenus::fillLabels);
}

} // namespace motionlab
