#include "ui/session/tables/figure_table.h"

#include "core/math/construction.h"
#include "core/text/numbers.h"
#include "ui/session/tables/csv_reader.h"
#include "ui/session/tables/line_columns.h"
#include "ui/session/tables/line_row.h"
#include "ui/session/tables/line_table.h"
#include "ui/session/text/language.h"

#include <QStringList>

namespace motionlab {
namespace {

enum DetailColumn : std::uint8_t {
    Point1 = LineColumns::Name + 1,
    Tie1,
    Point2,
    Tie2,
    Marks,
    VerdictWith,
    Typed
};

// In the order of Tie::Kind, and of LineMark.
const QStringList tieWords{"", "crossing", "midpoint", "on", "parallel", "perpendicular"};
const QStringList markWords{"coordinates", "length", "angles", "equation", "first-hit", "dashed", "general"};

// "crossing 4 5" or "parallel 1 0 3 1/2": the kind, and then `line`, `other`, `from` and `along`, as far as
// they are needed. Lines count from 1.
QString tieText(const Tie& tie) {
    QStringList words{tieWords[static_cast<int>(tie.kind)], QString::number(tie.line + 1),
                      QString::number(tie.other + 1), QString::number(tie.from + 1),
                      toQString(tie.along.text())};
    while (words.last() == "0")
        words.removeLast();
    return words.join(' ');
}

std::optional<Tie> tieIn(QStringView cell) {
    const QStringList words = cell.left(4 * mostExactDigits).toString().split(' ');
    const qsizetype kind = tieWords.indexOf(words[0]);
    const std::optional<Fraction> along = Fraction::parse(words.value(4, "0").toStdString());
    const auto line = [&](int word) { return std::max(words.value(word).toInt(), 0) - 1; };
    if (kind < 0 || !along)
        return std::nullopt;
    return Tie{static_cast<Tie::Kind>(kind), line(1), line(2), line(3), *along};
}

bool readDetail(const CsvReader& row, LineDetail& detail) {
    bool isWhole = true;
    for (const int end : {0, 1}) {
        const std::optional<Tie> tie = tieIn(row.cell(end == 0 ? Tie1 : Tie2));
        detail.ends[end].name =
            withoutFormulaGuard(row.cell(end == 0 ? Point1 : Point2)).toUtf8().toStdString();
        detail.ends[end].tie = tie.value_or(Tie());
        isWhole = isWhole && tie;
    }
    for (const QStringView word : row.cell(Marks).split(u' ', Qt::SkipEmptyParts)) {
        if (markWords.contains(word))
            detail.marks.insert(static_cast<LineMark>(markWords.indexOf(word)));
        else
            isWhole = false;
    }
    detail.verdictWith = std::max(row.cell(VerdictWith).toInt(), 0) - 1;
    detail.typed = withoutFormulaGuard(row.cell(Typed)).toUtf8().toStdString();
    return isWhole;
}

} // namespace

QByteArray writeFigure(const Lines& lines) {
    CsvWriter table;
    for (const char* const heading : LineColumns::headings)
        table.text(heading);
    if (hasDetails(lines))
        table.text("point1").text("tie1").text("point2").text("tie2").text("marks").text("verdict").text(
            "typed");
    table.endRow();
    for (const Line& line : lines) {
        writeLine(table, line);
        if (line.detail) {
            for (const LineEnd& end : line.detail->ends)
                table.text(toQString(end.name)).text(tieText(end.tie));
            QStringList marks;
            for (const LineMark mark : line.detail->marks)
                marks << markWords[static_cast<int>(mark)];
            table.text(marks.join(' '));
            line.detail->verdictWith >= 0 ? table.number(line.detail->verdictWith + 1) : table.blank();
            table.text(toQString(line.detail->typed));
        }
        table.endRow();
    }
    return table.take();
}

ReadFigure readFigure(const QString& table) {
    CsvReader row(table, u',');
    ReadFigure figure;
    Lines& lines = figure.lines;
    bool lostARow = false;
    while (row.next()) {
        Coordinates at;
        const bool isPlaced = std::ranges::all_of(LineColumns::coordinates, [&](LineColumns::Role role) {
            return at.set(role, parseNumber(row.cell(role).toUtf8().constData()), row.cell(role));
        });
        const std::optional<LineKind> kind = lineKindNamed(row.cell(LineColumns::Kind));
        if (!isPlaced || !kind || std::ssize(lines) >= maxTableLines) {
            lostARow = lostARow || row.row() > 1;
            continue;
        }
        Line& line = lines.emplace_back(at.line(*kind, withoutFormulaGuard(row.cell(LineColumns::Name))));
        if (row.cells().size() > Point1)
            changeDetail(line, [&](LineDetail& detail) { figure.isDamaged |= !readDetail(row, detail); });
    }
    const auto isAstray = [&](const Line& line) { return detailOf(line).verdictWith >= std::ssize(lines); };
    // After a lost row, ties would hold on to the wrong lines. The points still have their places.
    if (lostARow || row.problem() || std::ranges::any_of(lines, isAstray) || settle(lines)) {
        figure.isDamaged = true;
        for (Line& line : lines)
            changeDetail(line, [](LineDetail& detail) {
                detail.ends[0].tie = detail.ends[1].tie = {};
                detail.verdictWith = -1;
            });
        settle(lines);
    }
    return figure;
}

} // namespace motionlab
