#pragma once

#include "ui/session/storage/storage.h"

#include <QDateTime>

namespace motionlab {

// Where work saves itself. Each window has a place of its own there, and the rest is earlier work: set aside,
// or left by a window that closed or crashed.
class Shelf {
public:
    static constexpr qsizetype mostEarlierWork = 100;

    struct Earlier {
        QDateTime saved;
        std::function<Result<File>(qint64 mostBytes)> read;
    };

    virtual ~Shelf() = default;

    // It may be called on another thread, while nothing else but earlier() is.
    [[nodiscard]] virtual std::optional<Problem> write(const QByteArray& bytes) = 0;
    // Our own work, or else another window's.
    [[nodiscard]] virtual std::optional<Result<File>> latest(qint64 mostBytes) const = 0;
    // The newest first.
    [[nodiscard]] virtual std::vector<Earlier> earlier() const = 0;
    // Leaves ours as earlier work, and goes on in a new place.
    virtual void moveOn() = 0;
    // Deletes all that it may, and tells whether no work is left.
    virtual bool erase() = 0;
};

} // namespace motionlab
