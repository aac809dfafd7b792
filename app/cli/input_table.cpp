#include "app/cli/input_table.h"

#include "core/lesson/script.h"
#include "core/lesson/sections.h"
#include "core/text/strings.h"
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

std::optional<Problem> readKeys(QStringView cell, int row, rule::Input& input) {
    const Result<rule::Input> keys = parseKeys(plainWords(cell).toStdString(), row);
    input = keys ? *keys : input;
    return keys ? std::nullopt : std::optional(keys.problem());
}

// A single letter keeps its case.
std::optional<Problem> readKeys(QStringView cell, int row, sketch::Input& input) {
    for (const std::string& word :
         words(cell.toString().normalized(QString::NormalizationForm_KC).simplified().toStdString())) {
        const std::optional<sketch::Key> key = sketch::keyCalled(word);
        if (!key)
            return unknownWord(word, sketch::keyWords(), row);
        input.keys.push_back(*key);
    }
    return std::nullopt;
}

void setPressed(rule::Input& input, bool pressed) {
    input.mousePressed = pressed;
}

void setPressed(sketch::Input& input, bool pressed) {
    input.button = pressed ? sketch::Input::Button::Left : sketch::Input::Button::None;
}

class InputTableReader {
    Q_DECLARE_TR_FUNCTIONS(InputTableReader)

public:
    InputTableReader(const QString& text, const InputLayout& layout, TableNumbers& numbers)
        : reader_(text, layout.separator), layout_(layout), numbers_(numbers) {}

    template <typename Input>
    Result<InputRows<Input>> read(Vec2 pointer) {
        InputRows<Input> table;
        while (reader_.next()) {
            if (reader_.row() < layout_.firstRow)
                continue;
            const std::optional<double> frame = numbers_.read(cell(Frame));
            if (!frame || *frame < 0 || *frame > 1e9 || *frame != std::floor(*frame))
                return badCell(Frame, tr("a whole number from 0"));
            Result<Input> input = readInput<Input>(pointer);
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
    template <typename Input>
    Result<Input> readInput(Vec2 pointer) {
        Input input;
        if (std::optional<Problem> problem = readKeys(cell(Keys), reader_.row(), input))
            return *problem;
        for (const auto& [column, coordinate] :
             {std::pair(MouseX, &pointer.x), std::pair(MouseY, &pointer.y)}) {
            const std::optional<double> number =
                cell(column).isEmpty() ? *coordinate : numbers_.read(cell(column));
            if (!number)
                return badCell(column, tr("a number that can be read in only one way"));
            *coordinate = *number;
        }
        input.mouse = pointer;
        const QString pressed = plainWords(cell(MousePressed));
        const std::optional<double> number = TableNumbers().read(pressed);
        const bool isPressed = number == 1 || pressed == "true" || pressed == "yes";
        setPressed(input, isPressed);
        if (!isPressed && number != 0 && !pressed.isEmpty() && pressed != "false" && pressed != "no")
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

template <typename Input>
Result<InputRows<Input>> readInputTable(const QString& text, Vec2 pointer) {
    if (text.count(u'\n') > CsvReader::maxRows)
        return CsvReader::tooManyRows();
    const std::optional<InputLayout> layout = findInputLayout(text);
    if (!layout)
        return InputTableReader::noTable();
    TableNumbers numbers(layout->separator == u';');
    Result<InputRows<Input>> table = InputTableReader(text, *layout, numbers).read<Input>(pointer);
    return table && numbers.startSecondReading()
               ? InputTableReader(text, *layout, numbers).read<Input>(pointer)
               : table;
}

template Result<InputTable> readInputTable(const QString&, Vec2);
template Result<InputRows<sketch::Input>> readInputTable(const QString&, Vec2);

} // namespace motionlab
