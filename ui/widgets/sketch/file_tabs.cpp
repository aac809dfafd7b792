#include "ui/widgets/sketch/file_tabs.h"

#include "ui/session/sketches/sketch_files.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/flow_layout.h"

#include <QInputDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>

namespace motionlab {
namespace {

// More would leave the code no room, and are in a menu.
constexpr int mostTabs = 8;

} // namespace

FileTabs::FileTabs(SketchPlayer& player)
    : player_(player),
      add_(makeAction(
          this, "addFile", [] { return tr("New tab…"); }, [this] { askName(true); }, {}, "add")),
      rename_(makeAction(
          this, "renameFile", [] { return tr("Rename the tab…"); }, [this] { askName(false); })),
      remove_(makeAction(
          this, "removeFile", [] { return tr("Remove the tab"); }, [this] { remove(); })) {
    auto* flow = new FlowLayout(this);
    flow->setContentsMargins({});
    connect(&player, &Playback::ruleChanged, this, &FileTabs::follow);
}

void FileTabs::follow() {
    const SketchWork& work = player_.work();
    QStringList names;
    for (const sketch::SourceFile& file : work.source.files)
        names += withoutShortcutSigns(toQString(file.name).right(32));
    const QStringList state = names + QStringList{QString::number(player_.file()), toQString(work.path)};
    if (std::exchange(shown_, state) == state)
        return;
    // Files on the disk are the user's to rename and delete.
    add_->setEnabled(takesNewFiles(work));
    rename_->setEnabled(work.path.empty());
    remove_->setEnabled(work.path.empty() && names.size() > 1);
    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    QMenu* rest = nullptr;
    for (int file = 0; file < names.size(); ++file) {
        auto* tab = new QAction(names[file]);
        tab->setObjectName("tab:" + names[file]);
        tab->setToolTip("<nobr>" + toQString(work.source.files[file].name).toHtmlEscaped());
        tab->setCheckable(true);
        tab->setChecked(file == player_.file());
        connect(tab, &QAction::triggered, this, [this, tab, file] {
            tab->setChecked(true);
            player_.showFile(file);
        });
        if (file < mostTabs || tab->isChecked()) {
            QToolButton* button = makeButton(tab, Qt::ToolButtonTextOnly);
            tab->setParent(button);
            layout()->addWidget(button);
            continue;
        }
        rest = rest ? rest : new QMenu("…");
        tab->setParent(rest);
        rest->addAction(tab);
    }
    if (rest) {
        QToolButton* button = makeMenuButton(rest, "moreTabs", Qt::ToolButtonTextOnly);
        rest->setParent(button, rest->windowFlags());
        layout()->addWidget(button);
    }
    if (add_->isEnabled())
        layout()->addWidget(makeButton(add_));
    placeInTabOrder(*this, this);
}

void FileTabs::askName(bool isNew) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(withoutMnemonic((isNew ? add_ : rename_)->text()));
    dialog->setLabelText(tr("The file's name:"));
    dialog->setTextValue(isNew ? QString() : toQString(player_.work().source.files[player_.file()].name));
    connect(
        dialog, &QInputDialog::textValueSelected, this,
        [this, isNew](const QString& typed) { takeName(typed, isNew); }, Qt::QueuedConnection);
    dialog->open();
}

void FileTabs::takeName(const QString& typed, bool isNew) {
    static const QRegularExpression plain(R"(^\w[\w -]{0,59}$)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression ending(R"(\.(pde|js)$)", QRegularExpression::CaseInsensitiveOption);
    sketch::Source source = player_.work().source;
    const QString stem = typed.normalized(QString::NormalizationForm_KC).trimmed().remove(ending);
    const QString name = stem + endingOf(source.dialect);
    if (!stem.contains(plain))
        return emit player_.told(
            tr("A file's name is made of letters, digits, spaces, - and _, and “%1” is not.")
                .arg(typed.left(80)),
            true);
    const int file = isNew ? static_cast<int>(source.files.size()) : player_.file();
    for (int other = 0; other < std::ssize(source.files); ++other)
        if (other != file && name.compare(toQString(source.files[other].name), Qt::CaseInsensitive) == 0)
            return emit player_.told(tr("This sketch already has a file “%1”.").arg(name), true);
    source.files.resize(source.files.size() + (isNew ? 1 : 0));
    source.files[file].name = name.toStdString();
    // Tabs of one's own making have no page to say which runs first.
    source.ordered = source.dialect == Dialect::Processing || (source.ordered && !isNew);
    player_.setSource(std::move(source));
    player_.showFile(file);
}

void FileTabs::remove() {
    sketch::Source source = player_.work().source;
    const int place = player_.file();
    const sketch::SourceFile removed = source.files[place];
    source.files.erase(source.files.begin() + place);
    player_.setSource(std::move(source));
    emit player_.told(tr("“%1” is removed.").arg(toQString(removed.name)), false,
                      [&player = player_, place, removed] {
                          sketch::Source whole = player.work().source;
                          const int file = std::min(place, static_cast<int>(whole.files.size()));
                          sketch::SourceFile back = removed;
                          while (std::ranges::count(whole.files, back.name, &sketch::SourceFile::name) > 0)
                              back.name.insert(0, "old-");
                          whole.files.insert(whole.files.begin() + file, std::move(back));
                          player.setSource(std::move(whole));
                          player.showFile(file);
                      });
}

} // namespace motionlab
