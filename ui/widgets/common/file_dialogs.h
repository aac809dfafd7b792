#pragma once

#include "ui/session/storage/storage.h"

#include <QMessageBox>

// These return at once, and call back unless the user cancels.
namespace motionlab {

inline constexpr qint64 largestPicture = qint64{64} << 20;

// Each of the `filters` is like "Tables (*.csv *.tsv)".
void askOpen(QWidget* parent, const QString& title, const QStringList& filters, qint64 mostBytes,
             const std::function<void(const Result<File>&)>& opened);
void askFiles(QWidget* parent, const QString& title, const QStringList& filters,
              const std::function<void(const QStringList& paths)>& chosen);
// In a browser it is a PNG, whatever kind was chosen.
void askPicture(QWidget* parent, const QString& title,
                const std::function<void(const Result<File>&)>& opened);
void askFolder(QWidget* parent, const QString& title,
               const std::function<void(const QString& folder)>& chosen);

// True if the event drags or drops files. `dropped` gets their paths.
bool takeDroppedFiles(QEvent& event, const std::function<void(const QStringList& paths)>& dropped);

struct SaveRequest {
    QString title;
    // The name that is offered.
    QString name;
    // Each has one ending, which a name gets unless it has one of them already.
    QStringList filters;
    std::function<Result<QByteArray>(const QString& name)> bytes;
    // With where it is now, or why not. Without this, a problem is shown in a box.
    std::function<void(const Result<QString>& path)> done;

    [[nodiscard]] bool hasEnding(const QString& typed) const;
    void report(QWidget* parent, const Result<QString>& path) const;
};

// "CSV (*.csv)" gives ".csv".
QString endingOf(const QString& filter);

QMessageBox* showWarning(QWidget* parent, const QString& title, const QString& text,
                         QMessageBox::StandardButtons buttons);

void askSave(QWidget* parent, const SaveRequest& request);
// Without asking, under the name that it was given before.
void saveAgain(QWidget* parent, const SaveRequest& request);

} // namespace motionlab
