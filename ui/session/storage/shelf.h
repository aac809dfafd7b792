#pragma once

#include <QDir>
#include <QLockFile>

#include <memory>

namespace motionlab {

// The folder of work that saves itself. Each window locks a file of its own there, so a file that is not
// locked is earlier work: set aside, or left by a window that closed or crashed.
class Shelf {
public:
    static QString usualFolder();

    // Takes over the newest earlier work, if there is any.
    explicit Shelf(const QString& folder);

    // It makes the folder if that is missing.
    [[nodiscard]] QString pathToWrite() const;
    // Our own file, or else another window's. Empty if there is none.
    [[nodiscard]] QString latest() const;
    // The newest first.
    [[nodiscard]] QFileInfoList earlier() const;

    // Leaves our file as earlier work, and goes on in a new one.
    void moveOn();
    // Deletes all that no other window is using, and tells whether no work is left.
    bool erase();

private:
    [[nodiscard]] QFileInfoList newestFirst() const;

    QDir folder_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace motionlab
