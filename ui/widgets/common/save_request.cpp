#include "ui/session/text/language.h"
#include "ui/widgets/common/file_dialogs.h"

#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>

namespace motionlab {

QString endingOf(const QString& filter) {
    return filter.section('*', -1).chopped(1);
}

bool SaveRequest::hasEnding(const QString& typed) const {
    return std::ranges::any_of(
        filters, [&](const QString& each) { return typed.endsWith(endingOf(each), Qt::CaseInsensitive); });
}

void SaveRequest::report(QWidget* parent, const Result<QString>& path) const {
    if (done)
        done(path);
    else if (!path)
        showWarning(parent, title, describe(path.problem()), QMessageBox::Ok);
}

QMessageBox* showWarning(QWidget* parent, const QString& title, const QString& text,
                         QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, text, buttons, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::No);
    box->open();
    return box;
}

bool takeDroppedFiles(QEvent& event, const std::function<void(const QStringList&)>& dropped) {
    if (event.type() != QEvent::DragEnter && event.type() != QEvent::Drop)
        return false;
    auto& drop = static_cast<QDropEvent&>(event);
    QStringList paths;
    for (const QUrl& url : drop.mimeData()->urls())
        paths += url.toLocalFile();
    paths.removeAll({});
    if (paths.isEmpty())
        return false;
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (event.type() == QEvent::Drop)
        dropped(paths);
    return true;
}

} // namespace motionlab
