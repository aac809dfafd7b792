#include "ui/session/tables/line_table.h"

#include "core/math/intersection.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"
#include "ui/session/tables/csv_reader.h"
#include "ui/session/tables/line_columns.h"
#include "ui/session/tables/line_row.h"
#include "ui/session/tables/table_shape.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace motionlab {
namespace {

QString excerpt(QStringView cell) {
    constexpr qsizetype longest = 40;
    return cell.left(longest).toString().simplified() + (cell.size() > longest ? "…" : "");
}

} // namespace

class LineTableReading::Pass {
    Q_DECLARE_TR_FUNCTIONS(LineTableReader)

public:
    Pass(const QString& text, QChar separator, TableNumbers& numbers)
        : reader_(text, separator), separator_(separator), numbers_(numbers),
          headerRow_(findHeaderRow(reader_)) {}

    std::optional<Result<LineTable>> readSome() {
        constexpr int rowsInASlice = 10'000;
        for (int count = 1; reader_.next(); ++count) {
            if (auto problem = reader_.row() < headerRow_ ? std::nullopt : readRow())
                return std::move(*problem);
            if (count == rowsInASlice)
                return std::nullopt;
        }
        if (const std::optional<Problem>& problem = reader_.problem())
            return *problem;
        if (columns_.coordinateCount() == 0)
            return noTable();
        return std::move(table_);
    }

    [[nodiscard]] double share() const { return reader_.shareRead(); }

private:
    std::optional<Problem> readRow() {
        const bool started = columns_.coordinateCount() > 0;
        if (started && isTableNumber(cellFor(LineColumns::X1)))
            return readLines();
        const int numberCount = numbersIn(reader_);
        if (numberCount < 2) {
            // A header can come again where two files were joined.
            const LineColumns named = columnsNamedIn(reader_.cells());
            if (named.coordinateCount() >= 2)
                return readHeader(named);
            if (!started)
                return skipTitle();
            if (numberCount == 0 && (isComment() || (table_.lines.empty() && isSubheading())))
                return std::nullopt;
        }
        if (auto problem = started ? std::nullopt : startWithoutHeader())
            return problem;
        return readLines();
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

    std::optional<Problem> readLines() {
        if (auto problem = checkWidth())
            return problem;
        std::array<std::size_t, 4> first{};
        std::ranges::transform(LineColumns::coordinates, first.begin(),
                               [this](LineColumns::Role role) { return columnOf(role); });
        noteUnreadNumbers(first);
        const std::optional<Problem> problem = readLine(first);
        const bool hasSecond =
            columns_.second && std::ranges::any_of(*columns_.second, [this](std::size_t column) {
                return !reader_.cell(column).isEmpty();
            });
        return !problem && hasSecond ? readLine(*columns_.second, 2) : problem;
    }

    // `pointsBefore` is how many of the row's points belong to an earlier line.
    std::optional<Problem> readLine(const std::array<std::size_t, 4>& columns, std::size_t pointsBefore = 0) {
        if (table_.lines.size() == maxTableLines)
            return problemFromText(
                tr("The table has more than %L1 lines, which is the limit.").arg(maxTableLines),
                {reader_.row()});
        Coordinates values;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const QStringView cell = reader_.cell(columns[i]);
            if (!values.set(i, numbers_.read(cell), cell))
                return badCoordinate(columns[i], "xy"[i % 2] + QString::number(pointsBefore + i / 2 + 1),
                                     !std::isnan(values.nearest[i]));
        }
        const QStringView kindCell = cellFor(LineColumns::Kind).trimmed();
        const std::optional<LineKind> kind = kindCell.isEmpty() ? LineKind::Segment : lineKindNamed(kindCell);
        if (!kind)
            return badKind();
        const QStringView name = withoutFormulaGuard(cellFor(LineColumns::Name));
        if (name.size() > maxLineNameLength)
            return badCell(columnOf(LineColumns::Name), tr("the name “%1” is longer than %2 characters."),
                           QString::number(maxLineNameLength));
        table_.lines.push_back(values.line(*kind, name));
        table_.rows.push_back(reader_.row());
        return std::nullopt;
    }

    // Other columns are ignored, but not in silence if they may hold more points.
    void noteUnreadNumbers(const std::array<std::size_t, 4>& first) {
        if (!table_.notes.empty() || table_.lines.size() > sampledRows)
            return;
        QStringList unread;
        int likely = 0;
        for (std::size_t column = 0; column < reader_.cells().size(); ++column) {
            if (std::ranges::count(columns_.of, column) > 0 ||
                std::ranges::count(columns_.second.value_or(first), column) > 0 ||
                !isTableNumber(reader_.cell(column)))
                continue;
            unread += QString::number(column + 1);
            likely +=
                column >= headerWidth_ || std::ranges::count(columns_.likeCoordinates, column) > 0 ? 1 : 0;
        }
        if (likely >= 2 || unread.size() >= 4)
            table_.notes.push_back(problemFromText(
                tr("The numbers in columns %1 were not read. For two lines in a row, name the columns x1, y1 and so on to x4, y4.")
                    .arg(excerpt(unread.join(", "))),
                {reader_.row()}));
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

    [[nodiscard]] Problem badCoordinate(std::size_t column, const QString& heading, bool tooLarge) const {
        if (tooLarge)
            return badCell(column, tr("“%1” is too large. A coordinate goes up to ±%2."),
                           toQString(shortestDecimal(maxCoordinate)));
        if (reader_.cell(column).isEmpty())
            return problemAt(column, tr("%1 is missing.").arg(heading));
        if (isTableNumber(reader_.cell(column)))
            return badCell(column, tr("“%1” could have a decimal mark or a thousands separator. Write the "
                                      "table's numbers with decimal points and no separators."));
        if (reader_.cell(column).endsWith(u"/0"))
            return badCell(column, tr("“%1” divides by 0."));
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
    int headerRow_;
    LineTable table_;
    LineColumns columns_;
    // 0 without a header.
    std::size_t headerWidth_ = 0;
    int titleRows_ = 0;
    int unknownHeaderRow_ = 0;
};

LineTableReading::LineTableReading(File file, QString encoding)
    : file_(std::move(file)), encoding_(std::move(encoding)) {}

LineTableReading::~LineTableReading() = default;

std::optional<Problem> LineTableReading::start() {
    if (file_.bytes.size() > maxTableBytes)
        return tooLarge(file_.name, maxTableBytes);
    Result<GuessedText> decoded = decodeByGuess(std::exchange(file_.bytes, {}), encoding_);
    if (!decoded)
        return decoded.problem();
    decoded_ = std::move(*decoded);
    separator_ = findSeparator(decoded_.text);
    numbers_ = TableNumbers(separator_ == u';');
    pass_ = std::make_unique<Pass>(decoded_.text, separator_, numbers_);
    return std::nullopt;
}

std::optional<Result<LineTable>> LineTableReading::advance() {
    if (const std::optional<Problem> problem = pass_ ? std::nullopt : start())
        return inFile(*problem, file_.name);
    std::optional<Result<LineTable>> read = pass_->readSome();
    if (!read)
        return std::nullopt;
    if (!*read)
        return problemFromText((translated(read->problem().message) + ' ' + decoded_.note).trimmed(),
                               read->problem().place, file_.name);
    if (!std::exchange(isSecondPass_, true) && numbers_.startSecondReading()) {
        pass_ = std::make_unique<Pass>(decoded_.text, separator_, numbers_);
        return std::nullopt;
    }
    std::vector<Problem>& notes = (*read)->notes;
    if (!decoded_.note.isEmpty())
        notes.push_back(problemFromText(decoded_.note));
    for (Problem& note : notes)
        note = inFile(note, file_.name);
    return read;
}

double LineTableReading::share() const {
    return pass_ ? pass_->share() : 0;
}

Result<LineTable> readLineTable(const File& file, const QString& encoding,
                                const std::function<void(double)>& progress) {
    for (LineTableReading reading(file, encoding);;) {
        if (std::optional<Result<LineTable>> table = reading.advance())
            return std::move(*table);
        if (progress)
            progress(reading.share());
    }
}

QByteArray writeLineTable(const Lines& lines, CsvWriter::Target target) {
    CsvWriter table(target);
    for (const char* const heading : LineColumns::headings)
        table.text(heading);
    table.endRow();
    for (const Line& line : lines)
        writeLine(table, line).endRow();
    return table.take();
}

} // namespace motionlab
