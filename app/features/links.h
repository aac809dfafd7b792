#pragma once

#include "ui/session/files/link.h"

#include <QObject>

class QAction;

namespace motionlab {

class MainWindow;
class WorkFiles;

// Copying a link, showing it as a QR code, and opening one.
class Links : public QObject {
    Q_OBJECT

public:
    Links(MainWindow& window, WorkFiles& files);

    // For a program that knows where its site is, and so need not ask.
    void setSite(const QString& address);

    [[nodiscard]] Result<QString> toStage() const;
    using Tell = std::function<void(const QString& text, bool isProblem)>;
    void copy(const Result<QString>& link);
    void copy(const Result<QString>& link, QWidget& parent, const Tell& tell);
    // Over that window, or else it returns why not.
    std::optional<Problem> showCode(const Result<QString>& link, QWidget& screen);
    // If it fails, nothing changes.
    std::optional<Problem> open(const QString& address);

private:
    void withSite(QWidget& parent, const std::function<void(const QString& site)>& use);
    void askSite(QWidget& parent, const std::function<void(const QString& site)>& use);
    std::optional<Problem> openPlace(const Link& link);
    std::optional<Problem> openWork(const QJsonObject& json, Damage& damage);
    std::optional<Problem> openLessons(const Workspace& brought);
    std::optional<Problem> openSketches(const Sketchbook& brought);
    std::optional<Problem> openPlan(const QJsonObject& json, Damage& damage);

    MainWindow& window_;
    WorkFiles& files_;
    QAction* chooseSite_;
    QString site_;
};

} // namespace motionlab
