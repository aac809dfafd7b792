#pragma once

#include "ui/session/tables/csv_reader.h"

// Finds how a table of lines is laid out, from its first rows.
namespace motionlab {

// How many rows are looked at, and so how many title rows there can be.
constexpr int sampledRows = 200;

// The one that Excel's "sep=" line names, or else the one that gives a header or the most numbers.
QChar findSeparator(const QString& text);

// The row of the first full header; 0 if there is none, or lines come before it.
int findHeaderRow(CsvReader reader);

int numbersIn(const CsvReader& row);

// The column of the first of four neighbouring numbers.
std::optional<std::size_t> startOfFourNumbers(const CsvReader& row);

} // namespace motionlab
