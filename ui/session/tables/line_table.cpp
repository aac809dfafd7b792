#include "ui/session/tables/line_table.h"

#include "core/math/intersection.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"
#include "ui/session/tables/csv_reader.h"
#include "ui/session/tables/line_columns.h"
#include "ui/session/tables/table_numbers.h"
#include "ui/session/tables/table_shape.h"
#include "ui/session/text/language.h"
#include "ui/session/text/text_file.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace motionlab {
namespace {

QString excerpt(QStringView cell) {
    constexpr qsizetype longest = 40;
    return cell.left(longest).toString().simplified() + (cell.size() > longest ? "…" : "");
}

// One pass over a table.
class LineTableReader {
    Q_DECLARE_TR_FUNCTIONS(LineTableReader)

public:
    LineTableReader(const QString& text, QChar separator, TableNumbers& numbers, std::vector<int>& rows)
        : reader_(text, separator), separator_(separator), numbers_(numbers), rows_(rows) {}

    Result<Lines> read() {
        rows_.clear();
        const int headerRow = findHeaderRow(reader_);
        while (reader_.next()) {
            if (reader_.row() < headerRow)
                continue;
            if (auto problem = readRow())
                return std::move(*problem);
        }
        if (const std::optional<Problem>& problem = reader_.problem())
            return *problem;
        if (columns_.coordinateCount() == 0)
            return noTable();
        return std::move(lines_);
    }

private:
    std::optional<Problem> readRow() {
        const bool started = columns_.coordinateCount() > 0;
        if (started && isTableNumber(cellFor(LineColumns::X1)))
            return readLine();
        const int numberCount = numbersIn(reader_);
        if (numberCount < 2) {
            // A header can come again where two files were joined.
            const LineColumns named = columnsNamedIn(reader_.cells());
            if (named.coordinateCount() >= 2)
                return readHeader(named);
            if (!started)
                return skipTitle();
            if (numberCount == 0 && (isComment() || (lines_.empty() && isSubheading())))
                return std::nullopt;
        }
        if (auto problem = started ? std::nullopt : startWithoutHeader())
            return problem;
        return readLine();
    }

    // A spreadsheet's "#REF!" and "####" are lost numbers, not comments.
    [[nodiscard]] bool isComment() const {
        static const QRegularExpression comment(R"(^#(?![A-Z/0]+[!?]$|N/A$|#+$)|^```)");
        return comment.match(reader_.cells().front().left(16)).hasMatch();
    }

    // Units under the headings, or the rule of a Markdown table.
    [[nodiscard]] bool isSubheading() const {
        static const QRegularExpression unit(
            R"(^(:?-*:?|[(\[（].*|px|pixels?|pt|[mck]?m|in|units?|ピクセル)$)");
        return std::all_of(LineColumns::coordinates.begin(), LineColumns::coordinates.end(),
                           [&](LineColumns::Role role) {
                               return unit.match(cellFor(role).left(40).toString()).hasMatch();
                           }) &&
               !cellFor(LineColumns::X1).isEmpty();
    }

    std::optional<Problem> skipTitle() {
        if (++titleRows_ > sampledRows)
            return noTable();
        const bool couldBeHeader = reader_.cells().size() >= 4 && separator_ != u' ' && !isComment();
        unknownHeaderRow_ = couldBeHeader ? reader_.row() : 0;
        return std::nullopt;
    }

    std::optional<Problem> readHeader(const LineColumns& named) {
        for (const LineColumns::Role role : LineColumns::coordinates) {
            if (!named.of[role])
                return problemFromText(tr("The header has no column %1. It needs x1, y1, x2 and y2.")
                                           .arg(LineColumns::headings[role]),
                                       {reader_.row()});
        }
        if (named.repeated)
            return badCell(*named.repeated,
                           tr("“%1” repeats an earlier column. Rename or remove one of them."));
        columns_ = named;
        headerWidth_ = reader_.cells().size();
        return std::nullopt;
    }

    // x1, y1, x2, y2, kind, name, perhaps after empty columns or with the name in front.
    std::optional<Problem> startWithoutHeader() {
        if (unknownHeaderRow_ > 0)
            return problemFromText(
                tr("These headings do not say which column is which. Name them x1, y1, x2 and y2."),
                {unknownHeaderRow_});
        const std::size_t first = startOfFourNumbers(reader_).value_or(0);
        for (std::size_t role = 0; role < columns_.of.size(); ++role)
            columns_.of[role] = first + role;
        if (first > 0 && !reader_.cell(first - 1).isEmpty())
            columns_.of[LineColumns::Name] = first - 1;
        return std::nullopt;
    }

    std::optional<Problem> readLine() {
        if (lines_.size() == maxTableLines)
            return problemFromText(
                tr("The table has more than %L1 lines, which is the limit.").arg(maxTableLines),
                {reader_.row()});
        if (auto problem = checkWidth())
            return problem;
        std::array<double, 4> values{};
        for (const LineColumns::Role role : LineColumns::coordinates) {
            const std::optional<double> value = numbers_.read(cellFor(role));
            if (!value || std::abs(*value) > maxCoordinate)
                return badCoordinate(role, value.has_value());
            values[role] = *value;
        }
        const QStringView kindCell = cellFor(LineColumns::Kind).trimmed();
        const std::optional<LineKind> kind = kindCell.isEmpty() ? LineKind::Segment : lineKindNamed(kindCell);
        if (!kind)
            return badKind();
        const QStringView name = withoutFormulaGuard(cellFor(LineColumns::Name));
        if (name.size() > maxLineNameLength)
            return badCell(columnOf(LineColumns::Name), tr("the name “%1” is longer than %2 characters."),
                           QString::number(maxLineNameLength));
        lines_.push_back(
            {{values[0], values[1]}, {values[2], values[3]}, *kind, name.toUtf8().toStdString()});
        rows_.push_back(reader_.row());
        return std::nullopt;
    }

    // Cells beyond the header are notes, unless they may be the rest of a number or a kind.
    [[nodiscard]] std::optional<Problem> checkWidth() const {
        if (headerWidth_ == 0 || reader_.cells().size() <= headerWidth_)
            return std::nullopt;
        std::size_t last = 0;
        for (const LineColumns::Role role : LineColumns::coordinates)
            last = std::max(last, columnOf(role));
        if (separator_ == u',' && isTableNumber(reader_.cell(last + 1)))
            return badCell(reader_.cells().size() - 1,
                           tr("“%1” has no heading. If the numbers have decimal commas, separate the cells "
                              "with semicolons; otherwise add a heading."));
        if (!columns_.of[LineColumns::Kind] && lineKindNamed(reader_.cell(headerWidth_)))
            return badCell(headerWidth_, tr("“%1” has no heading. Add the heading “kind”."));
        return std::nullopt;
    }

    [[nodiscard]] Problem badCoordinate(LineColumns::Role role, bool tooLarge) const {
        const std::size_t column = columnOf(role);
        const QString heading = LineColumns::headings[role];
        if (tooLarge)
            return badCell(column, tr("“%1” is too large. A coordinate goes up to ±%2."),
                           toQString(shortestDecimal(maxCoordinate)));
        if (cellFor(role).isEmpty())
            return problemAt(column, tr("%1 is missing.").arg(heading));
        if (isTableNumber(cellFor(role)))
            return badCell(column, tr("“%1” could have a decimal mark or a thousands separator. Write the "
                                      "table's numbers with decimal points and no separators."));
        return badCell(column, tr("%2 must be a number, not “%1”."), heading);
    }

    [[nodiscard]] Problem badKind() const {
        const std::size_t column = columnOf(LineColumns::Kind);
        const QString cell = excerpt(reader_.cell(column));
        if (const auto meant = nearestName(cell.toLower().toStdString(), {"segment", "ray", "line"}))
            return badCell(column, tr("“%1” is not a kind of line. Did you mean “%2”?"), toQString(*meant));
        if (headerWidth_ == 0)
            return badCell(column, tr("“%1” is not segment, ray or line. For other columns, add a header "
                                      "row that names x1, y1, x2 and y2."));
        return badCell(column, tr("“%1” is not a kind of line. Write segment, ray or line."));
    }

    // In `text`, %1 is the cell and %2 the detail.
    [[nodiscard]] Problem badCell(std::size_t column, const QString& text, const QString& detail = {}) const {
        return problemAt(
            column, toQString(fillIn(text.toStdString(),
                                     {excerpt(reader_.cell(column)).toStdString(), detail.toStdString()})));
    }

    [[nodiscard]] Problem problemAt(std::size_t column, const QString& text) const {
        return problemInCell({reader_.row(), static_cast<int>(column) + 1}, text);
    }

    static Problem noTable() {
        return problemFromText(
            tr("There is no table of lines here. Each row needs four numbers: x1, y1, x2, y2."));
    }

    [[nodiscard]] std::size_t columnOf(LineColumns::Role role) const {
        return columns_.of[role].value_or(CsvReader::maxColumns);
    }
    [[nodiscard]] QStringView cellFor(LineColumns::Role role) const { return reader_.cell(columnOf(role)); }

    CsvReader reader_;
    QChar separator_;
    TableNumbers& numbers_;
    std::vector<int>& rows_;
    Lines lines_;
    LineColumns columns_;
    // 0 without a header.
    std::size_t headerWidth_ = 0;
    int titleRows_ = 0;
    int unknownHeaderRow_ = 0;
};

} // namespace

Result<Lines> parseLineTable(const QString& text, std::vector<int>* rows) {
    const QString plain = withPlainLineEnds(text);
    const QChar separator = findSeparator(plain);
    TableNumbers numbers(separator == u';');
    std::vector<int> unwanted;
    const auto read = [&] {
        return LineTableReader(plain, separator, numbers, rows ? *rows : unwanted).read();
    };
    if (Result<Lines> lines = read(); !lines || !numbers.startSecondReading())
        return lines;
    return read();
}

Result<Lines> readLineTable(const QString& path, std::vector<int>* rows) {
    const Result<QString> text = readTextFile(path, maxTableBytes);
    Result<Lines> lines = text ? parseLineTable(*text, rows) : text.problem();
    if (lines)
        return lines;
    return Problem{lines.problem().message, lines.problem().place, path.toStdString()};
}

QByteArray writeLineTable(const Lines& lines, CsvWriter::Target target) {
    CsvWriter table(target);
    for (const char* const heading : LineColumns::headings)
        table.text(heading);
    table.endRow();
    for (const Line& line : lines) {
        table.number(line.a.x).number(line.a.y).number(line.b.x).number(line.b.y);
        table.text(tableNameOf(line.kind)).text(toQString(line.name)).endRow();
    }
    return table.take();
}

} // namespace motionlab
