#pragma once

#include "core/lesson/tint.h"
#include "core/math/working.h"

#include <QCoreApplication>

namespace motionlab {

// The colours of the pair's two lines, and of the points that lines share.
inline constexpr std::array pairTints{Tint::Position, Tint::Velocity};
inline constexpr Tint meetingTint = Tint::Acceleration;

// Lines, numbers and verdicts as plain text in the user's language.
class LineWords {
    Q_DECLARE_TR_FUNCTIONS(LineWords)
public:
    // Its name, cut short, or else its number from 1.
    static QString name(const Lines& lines, int index);
    static QString kind(LineKind kind);
    // With every digit, as it would be typed.
    static QString point(Vec2 point);
    // Every digit if they are few; otherwise rounded, with an ellipsis.
    static QString number(const ExactNumber& number);
    static QString point(const ExactVector& point);
    // "0 ≤ s ≤ 1" if the range test passes, and otherwise the way in which it fails, such as "s > 1".
    static QString rangeTest(const QString& parameter, LineKind kind, Range range);

    // "A and B cross"
    static QString summary(Verdict verdict, const Lines& lines, std::array<int, 2> pair);
    // The verdict and its place, in a few words.
    static QString headline(const Working& working);
    static QString reason(const Working& working, const Lines& lines, std::array<int, 2> pair);

private:
    static QString touchReason(const Working& working, const Lines& lines, std::array<int, 2> pair);
    static QString overlapReason(const Intersection& overlap);
    static QString missReason(const Solution& solution, const QString& first, const QString& second);
};

} // namespace motionlab
