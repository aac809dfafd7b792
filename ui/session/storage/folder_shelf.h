#pragma once

#include "ui/session/storage/shelf.h"

#include <QDir>
#include <QLockFile>

#include <memory>

namespace motionlab {

// Each window locks a file of its own in a folder, so a file that is not locked is earlier work.
class FolderShelf : public Shelf {
public:
    static QString usualFolder();

    // Takes over the newest earlier work, if there is any.
    explicit FolderShelf(const QString& folder);

    std::optional<Problem> write(const QByteArray& bytes) override;
    [[nodiscard]] std::optional<Result<File>> latest(qint64 mostBytes) const override;
    [[nodiscard]] std::vector<Earlier> earlier() const override;
    void moveOn() final;
    bool erase() override;

private:
    [[nodiscard]] QFileInfoList newestFirst() const;
    [[nodiscard]] QFileInfoList earlierFiles() const;

    QDir folder_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace motionlab
