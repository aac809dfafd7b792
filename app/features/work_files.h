#pragma once

#include "ui/session/files/autosave.h"

#include <QObject>

class QMenu;

namespace motionlab {

class MainWindow;

// The File menu's opening and saving, and files dropped on the window. Find it with findChild().
class WorkFiles : public QObject {
    Q_OBJECT
public:
    explicit WorkFiles(MainWindow& window);

    // Brings back the work of the last run, and from then on saves it by itself.
    void startAutosave(const QString& folder = Autosave::usualFolder());

    // Saved work, a lesson's folder, a table of lines, or a kind added below. If it fails, nothing changes.
    std::optional<Problem> open(const QString& path);
    using Opener = std::function<std::optional<Problem>(const QString& path)>;
    void addKind(const QString& suffix, Opener opener) { openers_[suffix] = std::move(opener); }

    // Tells the user how it went.
    bool save(const QString& path);

signals:
    // The user chose to erase everything. The window, with its undo histories, should make way for a new one.
    void erased();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addActions();
    void openAndTell(const QString& path);
    std::optional<Problem> openWork(const QString& path);
    std::optional<Problem> openFolder(const QString& path);
    std::optional<Problem> openTable(const QString& path);
    void askOpen();
    bool askSave();
    void askErase();
    void fillRecent(QMenu& menu);
    void fillRecovered(QMenu& menu);
    void setPath(const QString& path);

    MainWindow& window_;
    std::map<QString, Opener> openers_;
    std::unique_ptr<Autosave> autosave_;
    QString path_;
};

} // namespace motionlab
