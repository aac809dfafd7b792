#pragma once

#include "core/math/line.h"
#include "core/text/problem.h"
#include "ui/session/tables/csv_writer.h"

#include <QString>

#include <vector>

// Tables of lines, a line a row: x1, y1, x2, y2, and optionally kind and name.
namespace motionlab {

constexpr int maxTableLines = 1'000'000;
constexpr int maxLineNameLength = 1000;
constexpr qint64 maxTableBytes = qint64{128} << 20;

// Reads a table as people save or paste it. A problem names the row and column. If `rows` is given,
// it receives the row of the text, from 1, that each line came from.
Result<Lines> parseLineTable(const QString& text, std::vector<int>* rows = nullptr);

// The same for a file in any encoding that decodeText takes, or standard input for "-".
Result<Lines> readLineTable(const QString& path, std::vector<int>* rows = nullptr);

// A table with a header, which reads back as the same lines.
QByteArray writeLineTable(const Lines& lines, CsvWriter::Target target);

} // namespace motionlab
