#include "ui/widgets/sketch/sketch_shelf.h"

#include "ui/paint/sketch/sketch_pictures.h"
#include "ui/paint/theme/icons.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/files/saved_work.h"
#include "ui/session/sketches/ready_made.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/flow_layout.h"
#include "ui/widgets/common/host.h"
#include "ui/widgets/sketch/sketch_card.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace motionlab {
namespace {

std::size_t hashOf(const SketchWork& work) {
    std::size_t hash = work.data.size();
    for (const sketch::SourceFile& file : work.source.files)
        hash = qHash(QByteArrayView(file.text), hash);
    return hash;
}

QLabel* makeLabel(const char* role, const std::function<QString()>& text) {
    auto* label = new QLabel;
    label->setProperty("role", role);
    onLanguageChange(label, [label, text] { label->setText(text()); });
    return label;
}

QWidget* makeSection() {
    auto* section = new QWidget;
    (new FlowLayout(section))->setContentsMargins({});
    return section;
}

} // namespace

SketchShelf::SketchShelf(SketchPlayer& player)
    : player_(player), ownHeading_(makeLabel("heading", [] { return tr("Your sketches"); })),
      own_(makeSection()), gallery_(makeSection()) {
    setObjectName("sketchShelf");
    setFocusPolicy(Qt::ClickFocus);
    auto* content = new QWidget;
    content->setObjectName("scrolled");
    auto* sections = new QVBoxLayout(content);
    sections->setContentsMargins(spacing::tight, spacing::tight, 0, 0);
    for (QWidget* part : QWidgetList{
             ownHeading_, own_,
             makeLabel("heading", [] { return tr("Gallery: open one, and make it yours"); }), gallery_})
        sections->addWidget(part);
    sections->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->setAutoFillBackground(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(makeHeader());
    column->addWidget(scroller, 1);
    connect(&player.keeper(), &Player::sketchesChanged, this, &SketchShelf::fill);
    onLanguageChange(this, [this] { fill(); });
    onThemeChange(this, [this] { fill(); });
}

QLayout* SketchShelf::makeHeader() {
    auto* header = new FlowLayout;
    header->setContentsMargins({});
    QLabel* title = makeLabel("title", [] { return tr("Sketches"); });
    title->setContentsMargins(spacing::tight, 0, spacing::wide, 0);
    header->addWidget(title);
    const auto addButton = [&](const QString& name, const std::function<QString()>& text,
                               const std::function<void()>& act, const char* role) {
        QToolButton* button = makeButton(makeAction(this, name, text, act), Qt::ToolButtonTextOnly);
        button->setProperty("role", role);
        header->addWidget(button);
    };
    for (const Dialect dialect : {Dialect::Processing, Dialect::P5})
        addButton(
            "new" + dialectName(dialect), [dialect] { return tr("New in %1").arg(dialectName(dialect)); },
            [this, dialect] { add(newSketch(dialect), true); }, "primary");
    addButton(
        "pasteSketch", [] { return tr("Paste code"); }, [this] { paste(); }, "");
    addButton(
        "openSketchFile", [] { return tr("Open a file…"); }, [this] { emit openRequested(false); }, "");
    addButton(
        "openSketchFolder", [] { return tr("Open a folder…"); }, [this] { emit openRequested(true); }, "");
    return header;
}

void SketchShelf::leaveCorner(int width) {
    if (QLayout* header = layout()->itemAt(0)->layout(); header->contentsMargins().left() != width)
        header->setContentsMargins(width, 0, 0, 0);
}

void SketchShelf::paste() {
    host().withClipboard([shelf = QPointer(this)] {
        if (shelf)
            shelf->add(pastedSketch(QGuiApplication::clipboard()->text()), true);
    });
}

void SketchShelf::add(const Result<SketchWork>& work, bool opens) {
    if (const std::optional<Problem> problem =
            work ? lackOfRoom(player_.keeper().workspace(), *work) : work.problem())
        return emit player_.told(describe(*problem), true);
    const int id = addSketch(player_.keeper(), *work);
    if (opens)
        showSketch(player_.keeper(), id);
}

void SketchShelf::showEvent(QShowEvent* /*event*/) {
    fill();
}

void SketchShelf::hideEvent(QHideEvent* /*event*/) {
    painting_.reset();
}

void SketchShelf::fill() {
    if (!isVisible())
        return;
    unpainted_.clear();
    for (const QWidget* section : {own_, gallery_}) {
        // One of them may be the very card that was clicked.
        while (const std::unique_ptr<QLayoutItem> item{section->layout()->takeAt(0)}) {
            item->widget()->hide();
            item->widget()->setObjectName({});
            item->widget()->deleteLater();
        }
    }
    const std::vector<SketchWork>& sketches = player_.keeper().workspace().sketchbook.sketches;
    for (std::size_t back = 1; back <= sketches.size(); ++back)
        addCard(*own_, sketches[sketches.size() - back], true);
    for (const SketchWork& work : gallery())
        addCard(*gallery_, work, false);
    ownHeading_->setHidden(sketches.empty());
    own_->setHidden(sketches.empty());
    paintThumbnails();
}

void SketchShelf::addCard(QWidget& section, const SketchWork& work, bool isOwn) {
    auto* card = new SketchCard(work, isOwn ? makeMenu(work) : nullptr);
    section.layout()->addWidget(card);
    if (isOwn)
        connect(card, &QAbstractButton::clicked, this,
                [this, id = work.id] { showSketch(player_.keeper(), id); });
    else
        connect(card, &QAbstractButton::clicked, this, [this, work] { add(work, true); });
    if (const auto known = thumbnails_.find(hashOf(work)); known != thumbnails_.end())
        card->setPicture(known->second);
    else
        unpainted_.emplace_back(work, card);
}

void SketchShelf::paintThumbnails() {
    constexpr std::size_t mostKept = 100;
    if (thumbnails_.size() > mostKept)
        thumbnails_.clear();
    std::vector<SketchWork> works;
    for (const auto& each : unpainted_)
        works.push_back(each.first);
    const QSize size = SketchCard::pictureSize * std::min(devicePixelRatio() * theme().textScale / 1.6, 1.0);
    painting_.reset();
    if (works.empty())
        return;
    painting_ = std::make_unique<Job>([this, works, size, next = std::size_t{0}]() mutable -> Job::Step {
        const std::size_t index = next++;
        return {next == works.size(), [this, index, picture = thumbnailOf(works[index], size)] {
                    thumbnails_[hashOf(unpainted_[index].first)] = picture;
                    if (SketchCard* card = unpainted_[index].second)
                        card->setPicture(picture);
                }};
    });
}

QMenu* SketchShelf::makeMenu(const SketchWork& work) {
    auto* menu = new QMenu(tr("Rename, duplicate or delete"));
    menu->setIcon(icon("more"));
    menu->addAction(tr("Rename…"), this, [this, id = work.id] { askName(id); });
    menu->addAction(tr("Duplicate"), this, [this, id = work.id] {
        add(copyOf(*player_.keeper().workspace().sketchbook.find(id)), false);
    });
    menu->addAction(tr("Delete"), this, [this, id = work.id] { remove(id); });
    return menu;
}

void SketchShelf::askName(int id) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(withoutMnemonic(tr("Rename…")));
    dialog->setLabelText(tr("The sketch's name:"));
    dialog->setTextValue(toQString(player_.keeper().workspace().sketchbook.find(id)->title));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, id](const QString& typed) {
        if (!typed.trimmed().isEmpty())
            changeSketch(player_.keeper(), id,
                         [&](SketchWork& work) { work.title = typed.simplified().left(80).toStdString(); });
    });
    dialog->open();
}

void SketchShelf::remove(int id) {
    Player& keeper = player_.keeper();
    const SketchWork removed = *keeper.workspace().sketchbook.find(id);
    keeper.changeSketches([id](Sketchbook& book) {
        std::erase_if(book.sketches, [id](const SketchWork& work) { return work.id == id; });
    });
    const QString text = removed.path.empty()
                             ? tr("“%1” is deleted.")
                             : tr("“%1” is taken off this list. Its files are still where they were.");
    emit player_.told(text.arg(toQString(removed.title)), false,
                      [&keeper, removed] { addSketch(keeper, removed); });
}

} // namespace motionlab
