#include "tests/support/files.h"

#include "ui/session/text/language.h"

#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>

namespace motionlab::test {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void chooseFile(const QString& path) {
    settle();
    const auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        qFatal("No file dialog is open");
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    settle();
}

void chooseFile(const WindowFixture& app, const QString& action, const QString& path) {
    app.find<QAction>(action)->trigger();
    chooseFile(path);
}

void dropFile(QWidget& target, const QString& path) {
    dropFiles(target, {path});
}

void dropFiles(QWidget& target, const QStringList& paths) {
    QList<QUrl> files;
    for (const QString& path : paths)
        files += QUrl::fromLocalFile(path);
    QMimeData dropped;
    dropped.setUrls(files);
    QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent drop({5, 5}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&target, &enter);
    QCoreApplication::sendEvent(&target, &drop);
    settle();
}

QString told(const WindowFixture& app) {
    const auto* label = app.window->centralWidget()->findChild<QLabel*>("bannerText");
    return label && label->isVisible() ? label->text() : QString();
}

QByteArray fileOf(const Workspace& work) {
    return *workBytes(work);
}

QByteArray fileOf(const Plan& plan) {
    return *documentBytes(planToJson(plan));
}

Result<Workspace> wholeWorkIn(const QByteArray& file) {
    Damage damage;
    Result<Workspace> work = readWork({{}, file}, damage);
    if (damage.count > 0)
        return problemFromText(damage.text());
    return work;
}

Result<Plan> wholePlanIn(const QByteArray& file) {
    Damage damage;
    const Result<Plan> plan = readPlan({{}, file}, damage);
    return damage.count > 0 ? problemFromText(damage.text()) : plan;
}

} // namespace motionlab::test
