#include "ui/widgets/sketch/inspector.h"

#include "ui/paint/sketch/sketch_overlays.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/graph/plotting.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace motionlab {
namespace {

constexpr int nameColumn = 0;
constexpr int valueColumn = 1;
constexpr int toolColumn = 2;
constexpr int pathRole = Qt::UserRole;
constexpr int itemsAtFirst = 30;

} // namespace

Inspector::Inspector(SketchPlayer& player) : player_(player) {
    setObjectName("inspector");
    setColumnCount(3);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(spacing::wide + 2);
    header()->setMinimumSectionSize(1);
    setExpandsOnDoubleClick(false);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumSize(1, 1);
    connect(this, &QTreeWidget::itemExpanded, this, &Inspector::follow);
    connect(this, &QTreeWidget::itemClicked, this,
            [this](QTreeWidgetItem* item, int column) { use(*item, column == toolColumn); });
    connect(&player, &Playback::opened, this, [this] {
        clear();
        more_.clear();
    });
    connect(&player, &Playback::viewChanged, this, &Inspector::follow);
    connect(&player, &SketchPlayer::valuesChanged, this, &Inspector::follow);
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Variables"));
        follow();
    });
}

void Inspector::showEvent(QShowEvent* /*event*/) {
    follow();
}

void Inspector::keyPressEvent(QKeyEvent* event) {
    if (currentItem() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        use(*currentItem(), true);
    else
        QTreeWidget::keyPressEvent(event);
}

void Inspector::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    // In a narrow panel, only the tick box has room.
    const int em = fontMetrics().height();
    const int room =
        viewport()->width() - (viewport()->width() > (player_.plot().names.empty() ? 11 : 17) * em
                                   ? fontMetrics().horizontalAdvance(tr("Graph")) + 2 * em
                                   : 26);
    setColumnWidth(nameColumn, room / 2);
    setColumnWidth(valueColumn, room / 2);
    setColumnWidth(toolColumn, 1);
}

void Inspector::follow() {
    if (isVisible())
        fill(*invisibleRootItem(), {}, 0);
}

void Inspector::fill(QTreeWidgetItem& owner, const std::string& path, int size) {
    const std::vector<sketch::Part> parts = player_.machine().parts(path, itemsAtFirst + more_[path]);
    const auto count = static_cast<int>(parts.size());
    const int rows = count + (size > count ? 1 : 0);
    while (owner.childCount() > rows)
        delete owner.takeChild(owner.childCount() - 1);
    while (owner.childCount() < rows)
        owner.addChild(new QTreeWidgetItem);
    for (int row = 0; row < count; ++row) {
        describe(*owner.child(row), parts[row], path + parts[row].name);
        if (owner.child(row)->isExpanded())
            fill(*owner.child(row), path + parts[row].name, parts[row].size);
    }
    if (size > count)
        describe(*owner.child(count),
                 {sketch::Part::Kind::Other, tr("%L1 more").arg(size - count).toStdString(), {}, "…"}, {});
}

void Inspector::describe(QTreeWidgetItem& item, const sketch::Part& part, const std::string& path) {
    using Kind = sketch::Part::Kind;
    item.setData(nameColumn, pathRole, toQString(path));
    item.setText(nameColumn, toQString(part.name.substr(part.name.starts_with('.') ? 1 : 0)));
    item.setText(valueColumn, toQString(part.text()).simplified());
    item.setChildIndicatorPolicy(part.size > 0 ? QTreeWidgetItem::ShowIndicator
                                               : QTreeWidgetItem::DontShowIndicator);
    item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    const bool isVector = part.kind == Kind::Vector;
    const bool hasTool = isVector || part.kind == Kind::Number || part.kind == Kind::List;
    const bool isOn = isVector ? std::ranges::count(player_.work().arrows, path, &VectorArrow::path) > 0
                               : isPlotted(player_.plot(), path);
    item.setText(toolColumn, isVector ? tr("Arrow") : hasTool ? tr("Graph") : QString());
    item.setToolTip(toolColumn, item.text(toolColumn));
    item.setForeground(toolColumn, isOn ? colours().accent : colours().mutedText);
    item.setData(toolColumn, Qt::CheckStateRole,
                 hasTool ? QVariant(isOn ? Qt::Checked : Qt::Unchecked) : QVariant());
}

void Inspector::use(QTreeWidgetItem& item, bool wantsTool) {
    const std::string path = item.data(nameColumn, pathRole).toString().toStdString();
    const std::optional<sketch::Part> part = player_.machine().part(path);
    if (path.empty()) {
        int& more = more_[item.parent()->data(nameColumn, pathRole).toString().toStdString()];
        more = 2 * more + 100;
        follow();
    } else if (part && part->size > 0 && (!wantsTool || item.text(toolColumn).isEmpty())) {
        item.setExpanded(!item.isExpanded());
    } else if (part && part->kind == sketch::Part::Kind::Vector) {
        player_.changeWork([&](SketchWork& work) {
            if (std::erase_if(work.arrows, [&](const VectorArrow& arrow) { return arrow.path == path; }) == 0)
                work.arrows.push_back({path, fittingScale(player_.machine(), path)});
            if (work.arrows.size() > SketchWork::mostArrows)
                work.arrows.erase(work.arrows.begin());
        });
    } else if (!item.text(toolColumn).isEmpty()) {
        togglePlotted(player_, {path});
    }
}

} // namespace motionlab
