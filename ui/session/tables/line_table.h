#pragma once

#include "core/math/line.h"
#include "core/text/problem.h"
#include "ui/session/storage/storage.h"
#include "ui/session/tables/csv_writer.h"
#include "ui/session/tables/table_numbers.h"
#include "ui/session/text/guessed_encoding.h"

#include <vector>

// Tables of lines, a line a row: x1, y1, x2, y2, and optionally kind and name.
namespace motionlab {

constexpr int maxTableLines = 1'000'000;
constexpr int maxLineNameLength = 1000;
constexpr qint64 maxTableBytes = qint64{128} << 20;

struct LineTable {
    Lines lines;
    // The row of the text, from 1, that each line came from.
    std::vector<int> rows;
    // What the user should know of how it was read.
    std::vector<Problem> notes;
};

// Reads a table as people save or paste it, some rows at a time. A problem names the row and column.
class LineTableReading {
public:
    // Without an `encoding`, it is guessed.
    explicit LineTableReading(File file, QString encoding = {});
    ~LineTableReading();

    // The outcome, once there is one.
    std::optional<Result<LineTable>> advance();
    [[nodiscard]] double share() const;

private:
    class Pass;

    std::optional<Problem> start();

    File file_;
    QString encoding_;
    GuessedText decoded_;
    QChar separator_;
    TableNumbers numbers_;
    std::unique_ptr<Pass> pass_;
    bool isSecondPass_ = false;
};

// All at once.
Result<LineTable> readLineTable(const File& file, const QString& encoding = {},
                                const std::function<void(double share)>& progress = {});

// A table with a header, which reads back as the same lines.
QByteArray writeLineTable(const Lines& lines, CsvWriter::Target target);

} // namespace motionlab
