#pragma once

#include "core/text/problem.h"

#include <QSaveFile>
#include <QStringList>

#include <functional>
#include <optional>

// The way between paths and bytes. Each problem names the file.
namespace motionlab {

// What readers are given. To them the name is only a label for messages.
struct File {
    QString name;
    QByteArray bytes;
};

// Standard input for "-".
Result<File> readFile(const QString& path, qint64 mostBytes);
// As decodeText() gives it. A problem has `path` for the file's name.
Result<QString> textOf(const Result<File>& file, const QString& path);
Result<QString> readText(const QString& path, qint64 mostBytes);

Problem tooLarge(const QString& name, qint64 mostBytes);

// The files in a folder, relative to it, and with `deep` also those below it. Hidden ones are left out.
Result<QStringList> filesIn(const QString& folder, bool deep,
                            const std::function<bool(const QString&)>& wanted, int most);

// Replaces a file all at once on commit(), or leaves it as it was.
class FileWriter {
public:
    explicit FileWriter(const QString& path);

    void write(const QByteArray& bytes);
    [[nodiscard]] std::optional<Problem> commit();

private:
    void noteFailure();

    QSaveFile file_;
    QString failure_;
};

[[nodiscard]] std::optional<Problem> writeFile(const QString& path, const Result<QByteArray>& bytes);

} // namespace motionlab
