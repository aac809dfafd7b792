#include "ui/widgets/lines/working_text.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/lines/line_words.h"
#include "ui/session/text/language.h"

#include <QRegularExpression>

namespace motionlab {
namespace {

QString inColour(const QString& text, const QColor& colour) {
    // A fraction can have hundreds of digits, and must be free to wrap.
    static const QRegularExpression longRun("(\\d{16})");
    return QString("<span style='color:%1'>%2</span>")
        .arg(colour.name(), text.toHtmlEscaped().replace(longRun, "\\1&#8203;"));
}

class WorkingSheet {
    Q_DECLARE_TR_FUNCTIONS(WorkingSheet)
public:
    WorkingSheet(const Working& working, const Lines& lines, std::array<int, 2> pair)
        : working_(working), lines_(lines), pair_(pair) {
        writeVectors();
        writeCrossProducts();
        if (working.solution)
            writeSolution(*working.solution);
        else
            writeParallel();
    }

    [[nodiscard]] QString html() const { return html_; }

private:
    static QString first(const QString& text) { return inColour(text, colours().tint(pairTints[0])); }
    static QString second(const QString& text) { return inColour(text, colours().tint(pairTints[1])); }
    static QString plain(const QString& text) { return inColour(text, colours().text); }
    static QString bold(const QString& html) { return "<b>" + html + "</b>"; }

    static QString factor(const ExactNumber& number) {
        const QString text = LineWords::number(number);
        return text.startsWith(u'-') ? u'(' + text + u')' : text;
    }

    void heading(const QString& text) {
        html_ += QString("<div style='margin-top:%1px'>%2</div>")
                     .arg(html_.isEmpty() ? 0 : spacing::tight)
                     .arg(inColour(text, colours().mutedText));
    }

    // What does not fit carries on, indented, underneath.
    void row(const QString& left, const QString& right) {
        html_ += QString("<div style='margin-left:%1px; text-indent:-%2px'>")
                     .arg(spacing::normal + spacing::loose)
                     .arg(spacing::loose) +
                 left + u' ' + right + "</div>";
    }

    void writeVectors() {
        const Line& one = lines_[pair_[0]];
        const Line& other = lines_[pair_[1]];
        const auto difference = [this](const QString& name, const QString& to, const QString& from,
                                       const QString& result) {
            row(bold(name), "= " + to + " − " + from + " = " + bold(result));
        };
        const auto at = [](Vec2 point) { return LineWords::point(point).replace(u' ', QChar::Nbsp); };
        const auto exact = [](const ExactVector& v) {
            return LineWords::point(v).replace(u' ', QChar::Nbsp);
        };
        heading(tr("Directions, and from start to start"));
        difference(first("d"), first(at(one.b)), first(at(one.a)), first(exact(working_.u)));
        difference(second("e"), second(at(other.b)), second(at(other.a)), second(exact(working_.v)));
        difference(plain("w"), second(at(other.a)), first(at(one.a)), plain(exact(working_.w)));
    }

    void writeCrossProducts() {
        struct Operand {
            QString name;
            const ExactVector& vector;
            QString (*colour)(const QString&);
        };
        const auto product = [this](const Operand& a, const Operand& b, const ExactNumber& result) {
            row(bold(a.colour(a.name) + " × " + b.colour(b.name)),
                QString("= %1·%2 − %3·%4 = %5")
                    .arg(a.colour(factor(a.vector.x)), b.colour(factor(b.vector.y)),
                         a.colour(factor(a.vector.y)), b.colour(factor(b.vector.x)),
                         bold(plain(LineWords::number(result)))));
        };
        const Operand d{"d", working_.u, first};
        const Operand e{"e", working_.v, second};
        const Operand w{"w", working_.w, plain};
        heading(tr("Cross products"));
        product(d, e, working_.uCrossV);
        product(w, e, working_.wCrossV);
        product(w, d, working_.wCrossU);
    }

    void writeParallel() {
        heading(tr("d × e is 0, and nothing can be divided by 0: there is no single s or t."));
        if (working_.u.value() != Vec2{} && working_.v.value() != Vec2{})
            heading(working_.collinear ? tr("w × d is 0 too, so both lie on one straight line.")
                                       : tr("w × d is not 0, so they lie side by side."));
    }

    void writeSolution(const Solution& solution) {
        const auto quotient = [this](const QString& name, const QString& vector, const ExactNumber& above,
                                     const QString& result) {
            row(bold(name), QString("= (w×%1)/(%2×%3) = %4&nbsp;/&nbsp;%5&nbsp;=&nbsp;%6")
                                .arg(vector, first("d"), second("e"), plain(factor(above)),
                                     plain(factor(working_.uCrossV)), bold(result)));
        };
        heading(tr("How far along each"));
        quotient(first("s"), second("e"), working_.wCrossV, first(LineWords::number(solution.s)));
        quotient(second("t"), first("d"), working_.wCrossU, second(LineWords::number(solution.t)));

        heading(tr("Range tests"));
        writeRangeTest(0, "s", solution.sRange);
        writeRangeTest(1, "t", solution.tRange);

        const auto meeting = [](const QString& text) {
            return bold(inColour(text, colours().tint(meetingTint)));
        };
        const ExactVector& point = solution.point;
        heading(meets(working_.result.verdict) ? tr("The point") : tr("Where they would meet"));
        row(bold(first("p + s d")), "= " + meeting(LineWords::point(point)));
        const QString fraction =
            QString("(%1, %2)").arg(toQString(point.x.fraction), toQString(point.y.fraction));
        if (fraction != LineWords::point(point))
            row(bold(first("p + s d")), "= " + meeting(fraction));
    }

    void writeRangeTest(int place, const QString& parameter, Range range) {
        const LineKind kind = lines_[pair_[place]].kind;
        const QString line = LineWords::kind(kind) + u' ' + LineWords::name(lines_, pair_[place]);
        const QString wanted = LineWords::rangeTest(parameter, kind, Range::Inside);
        const QString test =
            passes(range)
                ? tr("%1: %2").arg(line, wanted)
                : tr("%1: %2, not %3").arg(line, LineWords::rangeTest(parameter, kind, range), wanted);
        row(bold(passes(range) ? inColour(tr("passes"), colours().good)
                               : inColour(tr("fails"), colours().bad)),
            place == 0 ? first(test) : second(test));
    }

    const Working& working_;
    const Lines& lines_;
    std::array<int, 2> pair_;
    QString html_;
};

} // namespace

QString workingHtml(const Working& working, const Lines& lines, std::array<int, 2> pair) {
    return WorkingSheet(working, lines, pair).html();
}

} // namespace motionlab
