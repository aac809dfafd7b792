#include "ui/widgets/sketch/sketch_desk.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/sketch/brief_card.h"
#include "ui/widgets/sketch/code_panel.h"
#include "ui/widgets/sketch/sketch_canvas.h"
#include "ui/widgets/sketch/watch_panel.h"
#include "ui/widgets/timeline/timeline_bar.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>

namespace motionlab {
namespace {

QWidget* columnOf(std::initializer_list<std::pair<QWidget*, int>> stretched) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    for (const auto& [widget, stretch] : stretched)
        layout->addWidget(widget, stretch);
    return column;
}

QSplitter* splitterOf(Qt::Orientation orientation, QWidget* first, QWidget* second) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(spacing::normal);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    return splitter;
}

} // namespace

SketchDesk::SketchDesk(SketchPlayer& player, QMenu* share)
    : player_(player), title_(new QLineEdit), dialect_(new QLabel), show_(new QMenu(this)),
      canvas_(new SketchCanvas(player)), timeline_(new TimelineBar(player, show_)),
      watch_(new WatchPanel(player)), brief_(new BriefCard(player)), code_(new CodePanel(player)),
      wordsAndCode_(columnOf({{wordsPlace_, 11}, {columnOf({{brief_, 0}, {code_, 1}}), 9}})),
      down_(splitterOf(Qt::Vertical, columnOf({{canvas_, 1}, {timeline_, 0}}), watch_)),
      across_(splitterOf(Qt::Horizontal, down_, columnOf({{wordsAndCode_, 1}, {stepsPlace_, 0}}))) {
    setObjectName("sketchDesk");
    setFocusProxy(canvas_);
    fillShowMenu();
    wordsPlace_->hide();
    stepsPlace_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addLayout(makeHeader(share));
    column->addWidget(across_, 1);
    connect(&player, &Playback::opened, this, &SketchDesk::divide);
    connect(&player.keeper(), &Player::sketchesChanged, this, &SketchDesk::showHeader);
    connect(&player, &Playback::opened, this, &SketchDesk::showHeader);
    onLanguageChange(this, [this] {
        title_->setAccessibleName(tr("The sketch's name"));
        show_->setTitle(tr("Show") + " ▾");
        showHeader();
    });
}

QLayout* SketchDesk::makeHeader(QMenu* share) {
    title_->setObjectName("sketchTitle");
    title_->setMaxLength(80);
    title_->setFocusPolicy(Qt::StrongFocus);
    connect(title_, &QLineEdit::editingFinished, this, &SketchDesk::rename);
    connect(title_, &QLineEdit::returnPressed, canvas_, qOverload<>(&QWidget::setFocus));
    dialect_->setObjectName("dialect");
    dialect_->setTextFormat(Qt::PlainText);
    QToolButton* shareButton = makeMenuButton(share, "share", Qt::ToolButtonTextOnly);
    shareButton->setProperty("role", {});
    auto* header = new QHBoxLayout;
    header->setSpacing(spacing::normal);
    header->addWidget(makeButton(makeAction(
                                     this, "allSketches", [] { return tr("Sketches"); },
                                     [this] { showSketch(player_.keeper(), 0); }, {}, "present-back"),
                                 Qt::ToolButtonTextBesideIcon));
    header->addWidget(title_, 1);
    header->addWidget(dialect_, 0, Qt::AlignVCenter);
    header->addWidget(shareButton);
    return header;
}

void SketchDesk::leaveCorner(int width) {
    if (QLayout* header = layout()->itemAt(0)->layout(); header->contentsMargins().left() != width)
        header->setContentsMargins(width, 0, 0, 0);
}

void SketchDesk::fillShowMenu() {
    const auto addPart = [this](const char* name, const std::function<QString()>& text, QWidget* part,
                                const QKeySequence& keys) {
        QAction* shown = makeAction(this, name, text, {}, keys);
        shown->setCheckable(true);
        shown->setChecked(true);
        connect(shown, &QAction::toggled, part, &QWidget::setVisible);
        show_->addAction(shown);
    };
    addPart(
        "showCode", [] { return tr("&Code"); }, across_->widget(1), Qt::CTRL | Qt::Key_E);
    addPart("showWatch", [] { return tr("&Variables, console and graph"); }, watch_, {});
    QAction* clear = makeAction(
        this, "clearArrows", [] { return tr("Remove the &arrows"); },
        [this] { player_.changeWork([](SketchWork& work) { work.arrows.clear(); }); });
    connect(&player_, &Playback::viewChanged, clear,
            [this, clear] { clear->setEnabled(!player_.work().arrows.empty()); });
    show_->addAction(clear);
}

QList<QAction*> SketchDesk::runningActions() const {
    return timeline_->actions() + code_->runningActions() + QList{brief_->checkAction()};
}

QList<QAction*> SketchDesk::viewActions() const {
    return show_->actions();
}

void SketchDesk::setEmphasis(double emphasis) {
    if (std::exchange(emphasis_, emphasis) == emphasis)
        return;
    canvas_->setEmphasis(emphasis);
    watch_->setEmphasis(emphasis);
    brief_->setEmphasis(emphasis);
    code_->setEmphasis(emphasis);
}

void SketchDesk::showHeader() {
    const SketchWork& work = player_.work();
    if (!title_->isModified() && title_->text() != toQString(work.title)) {
        title_->setText(toQString(work.title));
        title_->setCursorPosition(0);
    }
    const QString name = dialectName(work.source.dialect);
    dialect_->setText(work.path.empty() ? name : tr("%1, saved to its files").arg(name));
    dialect_->setToolTip(work.path.empty()
                             ? QString()
                             : "<nobr>" + QDir::toNativeSeparators(toQString(work.path)).toHtmlEscaped());
}

void SketchDesk::rename() {
    const QString title = title_->isModified() ? title_->text().simplified() : QString();
    title_->setModified(false);
    if (!title.isEmpty())
        player_.changeWork([&](SketchWork& work) { work.title = title.toStdString(); });
    showHeader();
}

void SketchDesk::resizeEvent(QResizeEvent* /*event*/) {
    divide();
}

// The canvas gets the room that its shape can use, and leaves the panel next to it enough to be of use.
void SketchDesk::divide() {
    const auto split = [](QSplitter* splitter, Qt::Orientation orientation, int first, int whole) {
        splitter->setOrientation(orientation);
        splitter->setSizes({first, whole - first});
    };
    const QSize room = across_->size();
    const bool isUpright = width() < height() || window()->width() < window()->height();
    // With the lesson editor beside it or under it, a step's words would leave the code no room.
    const bool isLow = isUpright && height() < 48 * textFont().pixelSize();
    qobject_cast<QBoxLayout*>(wordsAndCode_->layout())
        ->setDirection(isLow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const int wide = room.width() * (isUpright ? 60 : 54) / 100;
    const drawing::Drawing& canvas = player_.machine().canvas();
    const int tall = wide * canvas.height / canvas.width + timeline_->sizeHint().height() + spacing::normal;
    if (isUpright) {
        split(across_, Qt::Vertical, std::clamp(tall, room.height() / 3, room.height() / 2), room.height());
        split(down_, Qt::Horizontal, wide, room.width());
    } else {
        split(across_, Qt::Horizontal, wide, room.width());
        split(down_, Qt::Vertical, std::clamp(tall, room.height() / 2, room.height() * 73 / 100),
              room.height());
    }
}

} // namespace motionlab
