#include "ui/widgets/graph/graph_panel.h"

#include "ui/paint/export/picture.h"
#include "ui/paint/graph/graph_painting.h"
#include "ui/paint/theme/icons.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/graph/graph_view.h"
#include "ui/widgets/graph/plotting.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>

namespace motionlab {
namespace {

constexpr QSize pictureSize(1600, 1000);

void addChoice(QMenu& menu, const QString& text, bool chosen, const std::function<void()>& choose) {
    QAction* choice = menu.addAction(text, &menu, choose);
    choice->setCheckable(true);
    choice->setChecked(chosen);
}

} // namespace

GraphPanel::GraphPanel(Playback& player, QWidget* parent)
    : QWidget(parent), player_(player), view_(new GraphView(player)), across_(new QMenu(this)) {
    makeActions();
    auto* options = new QMenu(this);
    options->setIcon(icon("more"));
    connect(across_, &QMenu::aboutToShow, this, [this] { fillAcrossMenu(*across_); });
    connect(options, &QMenu::aboutToShow, this, [this, options] { fillOptionsMenu(*options); });

    across_->setObjectName("graphAcross");

    auto* tools = new QVBoxLayout;
    tools->addWidget(makeButton(close_));
    tools->addWidget(makeMenuButton(options, "graphOptions"));
    tools->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(view_, 1);
    row->addLayout(tools);

    connect(&player_, &Playback::viewChanged, this, &GraphPanel::follow);
    onLanguageChange(this, [this, options] {
        across_->setTitle(tr("Plot against"));
        options->setTitle(tr("Graph options"));
        follow();
    });
}

void GraphPanel::setEmphasis(double emphasis) {
    view_->setEmphasis(emphasis);
}

void GraphPanel::makeActions() {
    makeAction(
        this, "copyGraphData", [] { return tr("Copy the graph's data"); }, [this] { copyData(); });
    makeAction(
        this, "saveGraphData", [] { return tr("Save the graph's data…"); }, [this] { askSaveData(); });
    makeAction(
        this, "copyGraphPicture", [] { return tr("Copy the graph as a picture"); },
        [this] {
            QGuiApplication::clipboard()->setImage(
                imageOf(pictureSize, [this](QPainter& painter) { paintPicture(painter); }));
        });
    makeAction(
        this, "saveGraphPicture", [] { return tr("Save the graph as a picture…"); },
        [this] { askSavePicture(); });
    close_ = makeAction(
        this, "closeGraph", [] { return tr("Close the graph"); }, [this] { player_.setPlot({}); }, {},
        "hide");
}

void GraphPanel::follow() {
    const Plot& plot = player_.plot();
    for (QAction* action : actions())
        action->setEnabled(!plot.names.empty());
}

void GraphPanel::fillAcrossMenu(QMenu& menu) {
    menu.clear();
    const auto add = [&](const QString& text, const std::string& name) {
        addChoice(menu, text, player_.plot().against == name, [this, name] {
            Plot plot{player_.plot().names, name};
            // Against itself a variable is only a diagonal.
            if (plot.names.size() > 1)
                std::erase(plot.names, name);
            player_.setPlot(plot);
        });
    };
    add(tr("Frames"), {});
    menu.addSeparator();
    for (const std::string& name : player_.columns())
        add(toQString(name), name);
}

void GraphPanel::fillOptionsMenu(QMenu& menu) {
    menu.clear();
    delete std::exchange(variables_, menu.addMenu(tr("Variables")));
    addPlotChoices(*variables_, player_);
    menu.addMenu(across_);
    menu.addSeparator();
    for (const int frames : {40, 150, 600, GraphView::wholeRun}) {
        addChoice(menu,
                  frames == GraphView::wholeRun ? tr("Show the whole run") : tr("Show %1 frames").arg(frames),
                  view_->length() == frames, [this, frames] { view_->setLength(frames); });
    }
    menu.addSeparator();
    menu.addActions(actions());
}

void GraphPanel::copyData() const {
    QGuiApplication::clipboard()->setText(
        QString::fromUtf8(graphTable(player_.recording(), player_.plot(), CsvWriter::Target::Clipboard)));
}

void GraphPanel::askSaveData() {
    askSave(this, {tr("Save the graph's data"),
                   player_.stem() + "-graph",
                   {tr("CSV table (*.csv)")},
                   [this](const QString&) {
                       return graphTable(player_.recording(), player_.plot(), CsvWriter::Target::Spreadsheet);
                   }});
}

// A picture is bound for a page or a slide, so it is light whatever the theme.
void GraphPanel::paintPicture(QPainter& painter) const {
    const Palette& light = paletteOf(ThemeKind::Light);
    const QRectF page(QPointF(), pictureSize);
    const double margin = 2 * spacing::loose;

    painter.fillRect(page, light.panel);
    paintGraph(painter, view_->graphIn(page.adjusted(margin, margin, -margin, -margin), 2.5), light);
}

void GraphPanel::askSavePicture() {
    askSave(this, {tr("Save the graph as a picture"),
                   player_.stem() + "-graph",
                   {tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)")},
                   [this](const QString& name) {
                       return pictureBytes(name, pictureSize, view_->accessibleName(),
                                           [this](QPainter& painter) { paintPicture(painter); });
                   }});
}

} // namespace motionlab
