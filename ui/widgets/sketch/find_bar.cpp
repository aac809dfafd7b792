#include "ui/widgets/sketch/find_bar.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/code/code_edit.h"
#include "ui/widgets/common/actions.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace motionlab {

FindBar::FindBar(SketchPlayer& player, CodeEdit& editor)
    : player_(player), editor_(editor), sought_(new QLineEdit), replacement_(new QLineEdit),
      wholeWords_(new QCheckBox), count_(new QLabel) {
    sought_->setObjectName("sought");
    replacement_->setObjectName("replacement");
    wholeWords_->setObjectName("wholeWords");
    count_->setObjectName("matchCount");
    count_->setProperty("role", "muted");
    const auto button = [this](const char* name, const std::function<QString()>& text,
                               const std::function<void()>& act, const QString& iconName = {}) {
        QToolButton* made = makeButton(makeAction(this, name, text, act, {}, iconName),
                                       iconName.isEmpty() ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
        made->setProperty("role", iconName.isEmpty() ? "" : "flat");
        return made;
    };
    auto* first = new QHBoxLayout;
    first->addWidget(sought_, 1);
    first->addWidget(count_);
    first->addWidget(button(
        "findPrevious", [] { return tr("Find the previous"); }, [this] { find(-1); }, "present-back"));
    first->addWidget(button(
        "findNext", [] { return tr("Find the next"); }, [this] { find(1); }, "present-next"));
    first->addWidget(button(
        "closeFind", [] { return tr("Close"); }, [this] { finish(); }, "hide"));
    auto* second = new QHBoxLayout;
    second->addWidget(replacement_, 1);
    second->addWidget(button(
        "replace", [] { return tr("Replace"); }, [this] { replace(); }));
    second->addWidget(button(
        "replaceAll", [] { return tr("All"); }, [this] { replaceAll(); }));
    second->addWidget(wholeWords_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 2);
    column->setSpacing(spacing::tight);
    column->addLayout(first);
    column->addLayout(second);
    setTabOrder(sought_, replacement_);

    connect(sought_, &QLineEdit::textEdited, this, [this] { find(0); });
    connect(wholeWords_, &QCheckBox::toggled, this, [this] { find(0); });
    onLanguageChange(this, [this] {
        for (const auto& [field, name] :
             {std::pair(sought_, tr("Find")), {replacement_, tr("Replace with")}}) {
            field->setPlaceholderText(name);
            field->setAccessibleName(name);
            field->setInputMethodHints(Qt::ImhPreferLatin | Qt::ImhNoAutoUppercase);
        }
        wholeWords_->setText(tr("Whole words"));
    });
    hide();
}

void FindBar::begin() {
    if (const QString selected = editor_.textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        sought_->setText(selected);
    show();
    sought_->setFocus();
    sought_->selectAll();
    find(0);
}

void FindBar::finish() {
    editor_.setFocus();
    hide();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        finish();
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        event->ignore();
    else if (replacement_->hasFocus())
        replace();
    else
        find(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
}

std::vector<FindBar::Match> FindBar::matches() const {
    const QString escaped = QRegularExpression::escape(sought_->text());
    const QRegularExpression pattern(wholeWords_->isChecked() ? R"((?<![\w$]))" + escaped + R"((?![\w$]))"
                                                              : escaped,
                                     QRegularExpression::UseUnicodePropertiesOption);
    const std::vector<sketch::SourceFile>& files = player_.work().source.files;
    std::vector<Match> all;
    for (int file = 0; file < std::ssize(files) && !escaped.isEmpty(); ++file)
        for (const QRegularExpressionMatch& match : pattern.globalMatch(toQString(files[file].text)))
            all.push_back({file, static_cast<int>(match.capturedStart())});
    return all;
}

FindBar::Match FindBar::caret() const {
    return {player_.file(), editor_.textCursor().selectionStart()};
}

void FindBar::find(int direction) {
    const std::vector<Match> all = matches();
    count_->setText(sought_->text().isEmpty() ? QString() : tr("None"));
    if (all.empty())
        return;
    const bool passesOne = direction > 0 && editor_.textCursor().hasSelection();
    const auto next =
        passesOne ? std::ranges::upper_bound(all, caret()) : std::ranges::lower_bound(all, caret());
    const auto index = (next - all.begin() + std::ssize(all) + std::min(direction, 0)) % std::ssize(all);
    player_.showFile(all[index].file);
    QTextCursor cursor(editor_.document());
    cursor.setPosition(all[index].start);
    cursor.setPosition(all[index].start + static_cast<int>(sought_->text().size()), QTextCursor::KeepAnchor);
    editor_.setTextCursor(cursor);
    count_->setText(tr("%1 of %2").arg(index + 1).arg(all.size()));
}

void FindBar::replace() {
    if (editor_.textCursor().selectedText() == sought_->text() &&
        std::ranges::binary_search(matches(), caret()))
        editor_.insertPlainText(replacement_->text());
    find(1);
}

void FindBar::replaceAll() {
    const std::vector<Match> all = matches();
    sketch::Source source = player_.work().source;
    auto match = all.begin();
    for (int file = 0; file < std::ssize(source.files); ++file) {
        const QString old = toQString(source.files[file].text);
        QString text;
        qsizetype copied = 0;
        for (; match != all.end() && match->file == file; ++match) {
            text += old.mid(copied, match->start - copied) + replacement_->text();
            copied = match->start + sought_->text().size();
        }
        source.files[file].text = (text + old.mid(copied)).toStdString();
    }
    player_.setSource(std::move(source));
    count_->setText(tr("%1 replaced").arg(all.size()));
}

} // namespace motionlab
