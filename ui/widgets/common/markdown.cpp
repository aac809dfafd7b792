#include "ui/widgets/common/markdown.h"

#include "ui/paint/text/formulas.h"
#include "ui/session/player/glossary.h"

#include <QAbstractTextDocumentLayout>
#include <QHelpEvent>
#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

#include <set>

namespace motionlab {
namespace {

// Only where each is first used, which keeps the page calm.
void underlineTerms(QTextDocument& document) {
    std::set<const Term*> seen;
    QTextCursor cursor(&document);
    for (const TermUse& use : termsIn(document.toRawText())) {
        cursor.setPosition(use.start);
        cursor.setPosition(use.start + use.length, QTextCursor::KeepAnchor);
        if (isCode(cursor.charFormat()) || !seen.insert(use.term).second)
            continue;
        QTextCharFormat marked;
        marked.setUnderlineStyle(QTextCharFormat::DotLine);
        marked.setUnderlineColor(colours().outline);
        marked.setToolTip("<b>" + use.term->names.constFirst().toHtmlEscaped() + "</b><br>" +
                          use.term->meaning.toHtmlEscaped().remove('`'));
        cursor.mergeCharFormat(marked);
    }
}

} // namespace

PassageLabel::PassageLabel(const QString& name, QWidget* parent) : QLabel(parent) {
    setObjectName(name);
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setWordWrap(true);
    setMouseTracking(true);
}

void PassageLabel::setPassage(std::string_view markdown, const Lesson& lesson, double size) {
    heights_.clear();
    document_.reset();
    setFont(textFont(size));
    setText(markdown.empty() ? QString() : lessonHtml(markdown, lesson, textFont(size), colours()));
    setHidden(markdown.empty());
}

int PassageLabel::heightForWidth(int width) const {
    const auto [known, isNew] = heights_.try_emplace(width);
    if (isNew)
        known->second = qCeil(documentAt(width).size().height());
    return known->second;
}

QTextDocument& PassageLabel::documentAt(int width) const {
    if (document_ && document_->textWidth() == width)
        return *document_;
    document_ = std::make_unique<QTextDocument>();
    document_->setUndoRedoEnabled(false);
    document_->setDefaultFont(font());
    document_->setHtml(text());
    document_->setDocumentMargin(0);
    if (!testAttribute(Qt::WA_TransparentForMouseEvents))
        underlineTerms(*document_);
    document_->setTextWidth(width);
    keepFormulasWhole(*document_);
    return *document_;
}

QString PassageLabel::meaningAt(QPoint position) const {
    return document().documentLayout()->formatAt(position).toCharFormat().toolTip();
}

bool PassageLabel::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseMove) {
        setCursor(meaningAt(static_cast<QMouseEvent*>(event)->position().toPoint()).isEmpty()
                      ? Qt::ArrowCursor
                      : Qt::WhatsThisCursor);
    } else if (type == QEvent::ToolTip || type == QEvent::MouseButtonRelease) {
        // A finger cannot hover. Its press is taken, or the release would go elsewhere.
        const QPoint position = type == QEvent::ToolTip
                                    ? static_cast<QHelpEvent*>(event)->pos()
                                    : static_cast<QMouseEvent*>(event)->position().toPoint();
        QToolTip::showText(mapToGlobal(position), meaningAt(position), this);
    }
    return type == QEvent::ToolTip || type == QEvent::MouseButtonPress || QLabel::event(event);
}

void PassageLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (alignment().testFlag(Qt::AlignVCenter))
        painter.translate(0, (height() - heightForWidth(width())) / 2.0);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, colours().text);
    document().documentLayout()->draw(&painter, context);
}

} // namespace motionlab
