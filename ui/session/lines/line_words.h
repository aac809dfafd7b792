#pragma once

#include "ui/session/lines/pair_reading.h"

#include <QCoreApplication>

namespace motionlab {

// Lines, points and verdicts in the user's language. Whatever has numbers in it is maths text.
class LineWords {
    Q_DECLARE_TR_FUNCTIONS(LineWords)

public:
    // Its name, cut short; or else its two points' names; or else its number from 1.
    static QString name(const Lines& lines, int index);
    // Its name, or else which end of which line it is.
    static QString name(const Lines& lines, EndOf end);
    static QString kind(LineKind kind);
    // With every digit, as it would be typed.
    static QString given(const Line& line, int end);
    // "the midpoint of AB"
    static QString tie(const Lines& lines, const Tie& tie);
    // Why a point does not exist at the moment.
    static QString absence(const Lines& lines, EndOf end);

    // "0 ≤ s ≤ 1" if the range test passes, and otherwise the way in which it fails, such as "s > 1".
    static QString rangeTest(const QString& parameter, LineKind kind, Range range);
    // "A and B cross"
    static QString summary(Verdict verdict, const Lines& lines, std::array<int, 2> pair);
    // The verdict and its place, in a few words.
    static QString headline(const PairReading& reading);
    static QString reason(const PairReading& reading);

    // "3 lines meet in exactly one point"
    static QString summary(const Concurrence& concurrence);
    static QString sentence(const Concurrence& concurrence, const Lines& lines, Manner manner);

private:
    static QString touchReason(const PairReading& reading);
    static QString overlapReason(const PairReading& reading);
    static QString missReason(const PairReading& reading, const Solution& solution);
};

} // namespace motionlab
