#include "ui/widgets/help/help_window.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QTextBrowser>
#include <QTimer>

namespace motionlab {
namespace {

bool mentions(const QString& text, const QString& wanted) {
    return text.normalized(QString::NormalizationForm_KC)
        .contains(wanted.normalized(QString::NormalizationForm_KC).trimmed(), Qt::CaseInsensitive);
}

QString helpSectionHtml(const HelpSection& section, const QString& wanted, const QFont& termFont,
                        int termShare) {
    QString rows;
    bool shaded = true;
    for (const HelpRow& row : section.rows) {
        if (!mentions(section.title + ' ' + row.term + ' ' + row.meaning, wanted))
            continue;
        rows +=
            QString(
                R"(<tr bgcolor="%1"><td width="%2%" style="font-family: '%3'"><b>%4</b></td><td>%5</td></tr>)")
                .arg((shaded ? colours().window : colours().panel).name(), QString::number(termShare),
                     termFont.families().constFirst(), row.term.toHtmlEscaped(), row.meaning.toHtmlEscaped());
        shaded = !shaded;
    }
    if (rows.isEmpty())
        return {};
    return QString(
               R"(<h3 style="color: %1">%2</h3><table width="100%" cellspacing="0" cellpadding="5">%3</table>)")
        .arg(colours().accent.name(), section.title.toHtmlEscaped(), rows);
}

} // namespace

HelpWindow::HelpWindow(std::function<HelpTopic()> topic, QWidget* parent)
    : QDialog(parent), topic_(std::move(topic)), search_(new QLineEdit), page_(new QTextBrowser) {
    search_->setObjectName("helpSearch");
    search_->setClearButtonEnabled(true);
    page_->setObjectName("helpPage");
    page_->document()->setDocumentMargin(spacing::wide);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    // Enter in the search field must not close the window.
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    auto* column = new QVBoxLayout(this);
    column->addWidget(search_);
    column->addWidget(page_);
    column->addWidget(buttons);
    resize((QSize(720, 720) * theme().textScale).boundedTo(screen()->availableSize() * 0.9));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(search_, &QLineEdit::textChanged, this, &HelpWindow::fill);
    // Later, so that the menus that a topic quotes have changed first.
    const auto refill = [this] { QTimer::singleShot(0, this, &HelpWindow::fill); };
    onLanguageChange(this, refill);
    onThemeChange(this, refill);
}

void HelpWindow::showEvent(QShowEvent* event) {
    fill();
    QDialog::showEvent(event);
}

void HelpWindow::fill() {
    const HelpTopic topic = topic_();
    setWindowTitle(topic.title);
    page_->setAccessibleName(topic.title);
    search_->setPlaceholderText(tr("Search this page"));
    search_->setAccessibleName(tr("Search this page"));
    QString html;
    for (const HelpSection& section : topic.sections) {
        html += helpSectionHtml(section, search_->text(), topic.termsAreCode ? codeFont() : textFont(),
                                topic.termsAreCode ? 45 : 30);
    }
    page_->setHtml(html.isEmpty() ? tr("Nothing here matches.").toHtmlEscaped() : html);
}

} // namespace motionlab
