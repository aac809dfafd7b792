#include "app/cli/input_table.h"

#include "core/lesson/script.h"
#include "ui/session/tables/csv_reader.h"
#include "ui/session/tables/table_numbers.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace motionlab {
namespace {

enum InputColumn : std::size_t { Frame, MouseX, MouseY, MousePressed, Keys };
constexpr std::array inputHeadings{"frame", "mouseX", "mouseY", "mousePressed", "keys"};

QString plainWords(QStringView cell) {
    return cell.toString().normalized(QString::NormalizationForm_KC).toLower().simplified();
}

// Where the table starts, and where its columns are.
struct InputLayout {
    QChar separator;
    int firstRow = 0;
    std::array<std::size_t, inputHeadings.size()> columns{Frame, MouseX, MouseY, MousePressed, Keys};
};

std::optional<InputLayout> layoutFrom(const CsvReader& row, QChar separator) {
    static const QRegularExpression notLetters("[^a-z]");
    InputLayout layout{separator, row.row()};
    if (row.cells().size() > 2 && isTableNumber(row.cell(Frame)))
        return layout;
    QStringList names;
    for (const QString& cell : row.cells())
        names += plainWords(cell).remove(notLetters);
    // With no other known column, as in "frame,x,y", the columns are taken in their usual order.
    const auto isThere = [&](const char* heading) { return names.contains(heading, Qt::CaseInsensitive); };
    if (!isThere(inputHeadings[Frame]) || std::ranges::count_if(inputHeadings, isThere) < 2)
        return std::nullopt;
    ++layout.firstRow;
    for (std::size_t column = 0; column < inputHeadings.size(); ++column) {
        const qsizetype found = names.indexOf(QString(inputHeadings[column]).toLower());
        layout.columns[column] = found < 0 ? CsvReader::maxColumns : static_cast<std::size_t>(found);
    }
    return layout;
}

std::optional<InputLayout> findInputLayout(const QString& text) {
    constexpr int mostTitleRows = 200;
    std::optional<InputLayout> earliest;
    for (const QChar separator : QStringView(u"\t;,，")) {
        CsvReader reader(text, separator);
        std::optional<InputLayout> layout;
        while (!layout && reader.next() && reader.row() <= mostTitleRows)
            layout = layoutFrom(reader, separator);
        if (layout && (!earliest || layout->firstRow < earliest->firstRow))
            earliest = layout;
    }
    return earliest;
}

class InputTableReader {
    Q_DECLARE_TR_FUNCTIONS(InputTableReader)

public:
    InputTableReader(const QString& text, const InputLayout& layout, TableNumbers& numbers)
        : reader_(text, layout.separator), layout_(layout), numbers_(numbers) {}

    Result<InputTable> read(Vec2 pointer) {
        InputTable table;
        while (reader_.next()) {
            if (reader_.row() < layout_.firstRow)
                continue;
            const std::optional<double> frame = numbers_.read(cell(Frame));
            if (!frame || *frame < 0 || *frame > 1e9 || *frame != std::floor(*frame))
                return badCell(Frame, tr("a whole number from 0"));
            Result<rule::Input> input = readInput(pointer);
            if (!input)
                return input.problem();
            pointer = input->mouse;
            table.rows[static_cast<int>(*frame)] = *input;
        }
        if (reader_.problem())
            return *reader_.problem();
        return table;
    }

    static Problem noTable() {
        return problemFromText(
            tr("This is not a table of inputs. Its header should be frame,mouseX,mouseY,mousePressed,keys."),
            {1});
    }

private:
    Result<rule::Input> readInput(Vec2 pointer) {
        Result<rule::Input> input = parseKeys(plainWords(cell(Keys)).toStdString(), reader_.row());
        if (!input)
            return input;
        for (const auto& [column, coordinate] :
             {std::pair(MouseX, &pointer.x), std::pair(MouseY, &pointer.y)}) {
            const std::optional<double> number =
                cell(column).isEmpty() ? *coordinate : numbers_.read(cell(column));
            if (!number)
                return badCell(column, tr("a number that can be read in only one way"));
            *coordinate = *number;
        }
        input->mouse = pointer;
        const QString pressed = plainWords(cell(MousePressed));
        const std::optional<double> number = TableNumbers().read(pressed);
        input->mousePressed = number == 1 || pressed == "true" || pressed == "yes";
        if (!input->mousePressed && number != 0 && !pressed.isEmpty() && pressed != "false" &&
            pressed != "no")
            return badCell(MousePressed, tr("1 or 0"));
        return input;
    }

    [[nodiscard]] QStringView cell(InputColumn column) const { return reader_.cell(layout_.columns[column]); }

    [[nodiscard]] Problem badCell(InputColumn column, const QString& wanted) const {
        return problemFromText(tr("Column %1 holds “%2”, and needs %3.")
                                   .arg(QString(inputHeadings[column]), cell(column).left(40), wanted),
                               {reader_.row()});
    }

    CsvReader reader_;
    InputLayout layout_;
    TableNumbers& numbers_;
};

} // namespace

rule::Input InputTable::at(int frame, const rule::Input& beforeFirstRow) const {
    const auto next = rows.upper_bound(frame);
    return next == rows.begin() ? beforeFirstRow : std::prev(next)->second;
}

Result<InputTable> readInputTable(const QString& text, Vec2 pointer) {
    if (text.count(u'\n') > CsvReader::maxRows)
        return CsvReader::tooManyRows();
    const std::optional<InputLayout> layout = findInputLayout(text);
    if (!layout)
        return InputTableReader::noTable();
    TableNumbers numbers(layout->separator == u';');
    Result<InputTable> table = InputTableReader(text, *layout, numbers).read(pointer);
    return table && numbers.startSecondReading() ? InputTableReader(text, *layout, numbers).read(pointer)
                                                 : table;
}

} // namespace motionlab
