#pragma once

#include "core/text/problem.h"

#include <QString>

// For tables of lines and answers to exercises alone, which spreadsheets and old editors still save in other
// encodings, and which are too short for a library's detector. Everything else is read by decodeText().
namespace motionlab {

struct GuessedText {
    QString text;
    // Names the encoding that was taken. Empty if there was nothing to guess.
    QString note;
};

// Also reads Shift_JIS, Windows-1252 and UTF-16 without a mark, unless an `encoding` is named.
Result<GuessedText> decodeByGuess(const QByteArray& bytes, const QString& encoding = {});

} // namespace motionlab
