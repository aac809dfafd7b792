#include "ui/session/lines/line_words.h"
#include "ui/session/lines/working_text.h"

namespace motionlab {
namespace {

class VectorSheet : public WorkingSheet {
    Q_DECLARE_TR_FUNCTIONS(WorkingSheet)

public:
    explicit VectorSheet(const PairReading& reading) : reading_(reading), working_(reading.working) {
        writeVectors();
        if (knows(Taught::Area))
            writeCrossProducts();
        if (knows(Taught::Parameters))
            working_.solution ? writeSolution(*working_.solution) : writeParallel();
    }

private:
    [[nodiscard]] bool knows(Taught part) const { return reading_.manner.taught >= part; }

    void writeVectors() {
        const auto at = [this](int place, int end) {
            return own(place, LineWords::given(reading_.line(place), end));
        };
        const auto difference = [this](const QString& name, const QString& to, const QString& from,
                                       const QString& result) {
            row(QString("%1 = %2 − %3 = %4").arg(maths::bold(name), to, from, maths::bold(result)));
        };
        heading(knows(Taught::Parameters) ? tr("Directions, and from start to start")
                                          : tr("Direction: the end minus the start"));
        difference(own(0, "d"), at(0, 1), at(0, 0), own(0, maths::point(working_.u)));
        if (knows(Taught::Area))
            difference(own(1, "e"), at(1, 1), at(1, 0), own(1, maths::point(working_.v)));
        if (knows(Taught::Parameters))
            difference("w", at(1, 0), at(0, 0), maths::point(working_.w));
    }

    void writeCrossProducts() {
        struct Operand {
            QString name;
            const ExactVector& vector;
            Tint tint;
        };
        const auto product = [this](const Operand& a, const Operand& b, const ExactNumber& result) {
            const auto part = [](const Operand& of, const ExactNumber& number) {
                return maths::tinted(maths::factor(number), of.tint);
            };
            row(QString("%1 = %2·%3 − %4·%5 = %6")
                    .arg(maths::bold(maths::tinted(a.name, a.tint) + " × " + maths::tinted(b.name, b.tint)),
                         part(a, a.vector.x), part(b, b.vector.y), part(a, a.vector.y), part(b, b.vector.x),
                         maths::bold(maths::number(result))));
        };
        const Operand d{"d", working_.u, pairTints[0]};
        const Operand e{"e", working_.v, pairTints[1]};
        const Operand w{"w", working_.w, Tint::Ink};
        heading(tr("Cross products"));
        product(d, e, working_.uCrossV);
        if (!knows(Taught::Parameters))
            return;
        if (working_.solution)
            product(w, e, working_.wCrossV);
        product(w, d, working_.wCrossU);
    }

    void writeParallel() {
        heading(tr("d × e is 0, and nothing can be divided by 0: there is no single s or t."));
        if (!isPoint(reading_.line(0)) && !isPoint(reading_.line(1)))
            heading(working_.collinear ? tr("w × d is 0 too, so both lie on one straight line.")
                                       : tr("w × d is not 0, so they lie side by side."));
    }

    void writeSolution(const Solution& solution) {
        const auto quotient = [this](int place, const ExactNumber& above, const ExactNumber& result,
                                     Range range) {
            const QString name = place == 0 ? "s" : "t";
            const QString test = LineWords::rangeTest(name, reading_.line(place).kind, Range::Inside);
            row(QString("%1 = %2 = %3 = %4")
                    .arg(maths::bold(own(place, name)),
                         maths::fraction("w × " + own(1 - place, place == 0 ? "e" : "d"),
                                         own(0, "d") + " × " + own(1, "e")),
                         maths::fraction(maths::number(above), maths::number(working_.uCrossV)),
                         maths::bold(own(place, maths::number(result)))) +
                (knows(Taught::All) ? "   " + outcome(range, test) : QString()));
        };
        heading(knows(Taught::All) ? tr("How far along each, and the range tests")
                                   : tr("How far along each"));
        quotient(0, working_.wCrossV, solution.s, solution.sRange);
        quotient(1, working_.wCrossU, solution.t, solution.tRange);
        row(maths::bold(own(0, "p + s d")) + " = " + exactly(solution.point, maths::Form::Decimal));
    }

    const PairReading& reading_;
    const Working& working_;
};

} // namespace

QString WorkingSheet::outcome(Range range, const QString& test) {
    const QString text = passes(range) ? QCoreApplication::translate("WorkingSheet", "passes: %1")
                                       : QCoreApplication::translate("WorkingSheet", "fails: %1");
    return maths::tinted(text.arg(test).replace(u' ', QChar::Nbsp),
                         passes(range) ? Tint::Force : Tint::Warning);
}

QString WorkingSheet::exactly(const ExactVector& point, maths::Form form) {
    const QString fractions = maths::point(point, maths::Form::Whole);
    const QString decimals = maths::point(maths::decimal(point.x), maths::decimal(point.y));
    if (fractions == decimals)
        return found(fractions);
    const bool decimalsLead = maths::point(point, form) == decimals && !decimals.contains(u'…');
    return decimalsLead ? found(decimals) + " = " + fractions : found(fractions) + " = " + decimals;
}

QString vectorWorking(const PairReading& reading) {
    return VectorSheet(reading).text();
}

} // namespace motionlab
