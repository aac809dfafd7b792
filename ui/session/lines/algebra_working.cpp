#include "ui/session/lines/line_words.h"
#include "ui/session/lines/working_text.h"

namespace motionlab {
namespace {

class AlgebraSheet : public WorkingSheet {
    Q_DECLARE_TR_FUNCTIONS(WorkingSheet)

public:
    explicit AlgebraSheet(const PairReading& reading) : reading_(reading) {
        if (isPoint(reading.line(0)) || isPoint(reading.line(1))) {
            heading(tr("A single point has no equation of a line."));
            return;
        }
        equations_ = {equationOf(reading.line(0)), equationOf(reading.line(1))};
        writeEquation(0);
        writeEquation(1);
        heading(tr("Solving the two together"));
        if (const std::optional<Solution>& solution = reading.working.solution)
            writeSolution(*solution);
        else
            writeNoSolution();
    }

private:
    static QString ratio(const Fraction& number) {
        return maths::number(number.written(), maths::Form::Ratio);
    }

    [[nodiscard]] QString title(int place) const {
        return maths::bold(own(place, LineWords::kind(reading_.line(place).kind) + u' ' +
                                          LineWords::name(reading_.lines, reading_.pair[place])));
    }

    // What y is, or for an upright line, x.
    [[nodiscard]] QString rightSide(int place) const {
        const Equation& equation = equations_[place];
        return own(place, maths::sum({{equation.isUpright() ? Fraction() : equation.slope(), "x"},
                                      {equation.intercept(), {}}}));
    }

    void writeEquation(int place) {
        const Line& line = reading_.line(place);
        const Equation& equation = equations_[place];
        const QString solved = maths::bold(own(place, maths::equation(equation)));
        heading(title(place));
        const Tie& tie = detailOf(line).ends[1].tie;
        const auto conclude = [&](const QString& ground) {
            row(tr("%1, so %2").arg(ground, QString(solved).replace(u' ', QChar::Nbsp)));
        };
        if (tie.from == reading_.pair[place] && !equation.isUpright()) {
            conclude(slopeByTie(tie, equation.slope()));
        } else if (hasMark(line, LineMark::Equation) || equation.isUpright()) {
            const QString given = maths::equation(line);
            maths::plain(given) == maths::plain(solved) ? row(solved) : conclude(own(place, given));
        } else {
            const ExactPoint a = exactEnd(line, 0);
            const ExactPoint b = exactEnd(line, 1);
            const auto change = [](const Fraction& to, const Fraction& from) {
                return maths::number(to.written()) + " − " + maths::factor(from.written());
            };
            const QString slope =
                maths::fraction(change(b.y, a.y), change(b.x, a.x)) + " = " + ratio(equation.slope());
            conclude(tr("slope %1").arg(slope));
        }
    }

    [[nodiscard]] QString slopeByTie(const Tie& tie, const Fraction& slope) const {
        const QString base = LineWords::name(reading_.lines, tie.line);
        if (tie.kind == Tie::Kind::Parallel)
            return tr("parallel to %1: slope %2").arg(base, ratio(slope));
        const QString worked =
            slope.sign() == 0
                ? QString()
                : "−1 ÷ " + maths::factor((Fraction(-1) / slope).written(), maths::Form::Ratio) + " = ";
        return tr("perpendicular to %1: slope %2").arg(base, worked + ratio(slope));
    }

    void writeNoSolution() {
        row(rightSide(0) + " = " + rightSide(1));
        row(reading_.working.collinear ? tr("This always holds: they have the same equation.")
                                       : tr("This never holds: there is no solution."));
    }

    void writeSolution(const Solution& solution) {
        const auto& [first, second] = equations_;
        const QString x = maths::variable("x");
        if (!first.isUpright() && !second.isUpright()) {
            row(rightSide(0) + " = " + rightSide(1));
            const Fraction slopes = first.slope() - second.slope();
            const QString gathered =
                maths::sum({{slopes, "x"}}) + " = " + ratio(second.intercept() - first.intercept());
            const QString solved = found(x + " = " + maths::number(solution.point.x, maths::Form::Ratio));
            row(slopes == Fraction(1) ? solved : tr("%1, so %2").arg(gathered, solved));
        } else {
            row(found(x + " = " + maths::number(solution.point.x, maths::Form::Ratio)));
        }
        writeSubstitution(first.isUpright() ? 1 : 0, solution.point);
        row(QString("(%1, %2) = ").arg(x, maths::variable("y")) +
            exactly(solution.point, maths::Form::Ratio));
        if (reading_.line(0).kind != LineKind::Line || reading_.line(1).kind != LineKind::Line)
            heading(tr("Is the point within the ends?"));
        writeRangeTest(0, solution.sRange);
        writeRangeTest(1, solution.tRange);
    }

    void writeSubstitution(int place, const ExactVector& point) {
        const Fraction slope = equations_[place].slope();
        const Fraction intercept = equations_[place].intercept();
        QString worked;
        if (slope.sign() != 0) {
            const QString times = slope == Fraction(-1) ? "−" : own(place, ratio(slope)) + " × ";
            worked = slope == Fraction(1) ? maths::number(point.x, maths::Form::Ratio)
                                          : times + maths::factor(point.x, maths::Form::Ratio);
            if (intercept.sign() != 0)
                worked += own(place, (intercept.sign() < 0 ? " − " : " + ") + ratio(abs(intercept)));
            worked += " = ";
        }
        row(found(maths::variable("y")) + " = " + worked + found(maths::number(point.y, maths::Form::Ratio)));
    }

    void writeRangeTest(int place, Range range) {
        const Line& line = reading_.line(place);
        if (line.kind == LineKind::Line)
            return;
        const bool upright = equations_[place].isUpright();
        const auto axis = upright ? &ExactPoint::y : &ExactPoint::x;
        const Fraction from = exactEnd(line, 0).*axis;
        const Fraction to = exactEnd(line, 1).*axis;
        const auto text = [](const Fraction& limit) { return maths::number(limit.written()); };
        const QString letter = maths::variable(upright ? "y" : "x");
        const QString test = line.kind == LineKind::Ray ? letter + (from < to ? " ≥ " : " ≤ ") + text(from)
                                                        : text(std::min(from, to)) + " ≤ " + letter + " ≤ " +
                                                              text(std::max(from, to));
        row(maths::bold(own(place, LineWords::name(reading_.lines, reading_.pair[place]))) + u' ' +
            outcome(range, test));
    }

    const PairReading& reading_;
    std::array<Equation, 2> equations_;
};

} // namespace

QString algebraWorking(const PairReading& reading) {
    return AlgebraSheet(reading).text();
}

} // namespace motionlab
