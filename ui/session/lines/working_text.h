#pragma once

#include "ui/session/lines/pair_reading.h"

#include <QStringList>

// The steps from two lines to their verdict, as maths text with each line's numbers in its colour.
namespace motionlab {

// By cross products, as far as they have been taught.
QString vectorWorking(const PairReading& reading);
// By each line's equation, and solving the two together.
QString algebraWorking(const PairReading& reading);

// What the two have in common.
class WorkingSheet {
public:
    [[nodiscard]] QString text() const { return rows_.join(u'\n'); }

protected:
    static QString own(int place, const QString& text) { return maths::tinted(text, pairTints[place]); }
    static QString found(const QString& text) { return maths::bold(maths::tinted(text, meetingTint)); }
    // "passes 0 ≤ s ≤ 1"
    static QString outcome(Range range, const QString& test);
    // As fractions, and as decimals too unless those are the same.
    static QString exactly(const ExactVector& point, maths::Form form);

    void heading(const QString& text) { rows_ << maths::tinted(text, Tint::Muted); }
    void row(const QString& text) { rows_ << u'\t' + text; }

private:
    QStringList rows_;
};

} // namespace motionlab
