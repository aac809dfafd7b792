#include "ui/paint/print/marks_pages.h"

#include "ui/paint/export/pdf.h"
#include "ui/paint/export/picture.h"
#include "ui/paint/print/blocks.h"
#include "ui/paint/theme/print_theme.h"

#include <QCoreApplication>
#include <QPageSize>

namespace motionlab {
namespace {

class MarksPages {
    Q_DECLARE_TR_FUNCTIONS(MarksPages)

public:
    static QString sign(Outcome outcome, bool isOpen) {
        // In Japan a tick often marks a wrong answer.
        return std::array<QString, 4>{isOpen ? tr("●") : tr("✓"), "×", "!",
                                      "–"}[static_cast<std::size_t>(outcome)];
    }

    MarksPages(const ClassMarks& marks, double width) : marks_(marks), width_(width) {}

    [[nodiscard]] QString title() const { return marks_.title.isEmpty() ? tr("Class sheet") : marks_.title; }

    [[nodiscard]] Blocks forTeacher() const {
        Blocks all = words(title(), 22, true);
        all += words(tr("✓ right, × wrong, ! does not run, – untried, ● worked on"), 11);
        const auto count = static_cast<int>(marks_.assignments.size());
        const auto inBand = static_cast<int>((width_ - nameWidth - totalWidth) / cellWidth);
        for (int first = 0; first < count; first += inBand)
            all += band(first, std::min(count, first + inBand));
        all += gap(10, Block::Joint::Free);
        for (const StudentMarks& student : marks_.students) {
            if (!student.unreadable.isEmpty() || !student.notes.isEmpty())
                all += words((student.cells.empty() ? student.file : student.name) + ": " +
                                 student.unreadable + student.notes.join(' '),
                             11);
        }
        for (int index = 0; index < count; ++index) {
            all += gap(10, Block::Joint::Free);
            all += words(QString::number(index + 1) + ". " + marks_.assignments[index].title(), printBodySize,
                         true);
            all += words(marks_.tally(index), 12);
            for (const MistakeGroup& group : marks_.mistakes(index))
                all += indented(words(group.words, 12, false, indent), indent);
        }
        return all;
    }

    [[nodiscard]] Blocks slips() const {
        Blocks all;
        for (const StudentMarks& student : marks_.readable()) {
            all += words(student.name, 18, true);
            all += words(tr("%1: %2 of %3 right")
                             .arg(title(), QString::number(marks_.passCount(student)),
                                  QString::number(marks_.markedCount())),
                         12);
            for (int index = 0; index < std::ssize(student.cells); ++index)
                all += slipRow(student.cells[index], index);
            all.push_back({30,
                           [width = width_](QPainter& painter) {
                               painter.setPen(QPen(printPalette().mutedText, 0.8, Qt::DashLine));
                               painter.drawLine(QLineF(0, 15, width, 15));
                           },
                           Block::Joint::Free});
        }
        return all;
    }

private:
    static constexpr double nameWidth = 170;
    static constexpr double totalWidth = 50;
    static constexpr double cellWidth = 24;
    static constexpr double indent = 20;

    [[nodiscard]] Blocks words(const QString& text, int size, bool bold = false, double inset = 0) const {
        return plainText(text, printFont(size, bold), printPalette().text, width_ - inset);
    }

    static Block row(const QString& name, const QString& total, const QStringList& cells, bool bold) {
        constexpr double height = 19;
        return {height, [=](QPainter& painter) {
                    painter.setFont(printFont(12, bold));
                    painter.setPen(printPalette().text);
                    painter.drawText(
                        QRectF(0, 0, nameWidth, height), Qt::AlignVCenter | Qt::TextSingleLine,
                        QFontMetricsF(painter.font()).elidedText(name, Qt::ElideRight, nameWidth));
                    painter.drawText(QRectF(nameWidth, 0, totalWidth, height), Qt::AlignCenter, total);
                    double left = nameWidth + totalWidth;
                    for (const QString& cell : cells)
                        painter.drawText(QRectF(std::exchange(left, left + cellWidth), 0, cellWidth, height),
                                         Qt::AlignCenter, cell);
                    painter.fillRect(QRectF(0, height - 0.5, left, 0.5), printPalette().border);
                }};
    }

    [[nodiscard]] Blocks band(int first, int end) const {
        QStringList numbers;
        for (int index = first; index < end; ++index)
            numbers += QString::number(index + 1);
        Blocks all = gap(10, Block::Joint::Loose);
        all.push_back(row(tr("Student"), tr("Score"), numbers, true));
        for (const StudentMarks& student : marks_.readable()) {
            QStringList signs;
            for (int index = first; index < end; ++index)
                signs += resultSign(student.cells[index].outcome, marks_.assignments[index]);
            all.push_back(row(student.name, QString::number(marks_.passCount(student)), signs, false));
        }
        return all;
    }

    [[nodiscard]] Blocks slipRow(const Cell& cell, int index) const {
        const Assignment& task = marks_.assignments[index];
        Blocks told = words(tr("%1: %2").arg(task.title(), marks_.resultWord(cell, index)), 12,
                            cell.outcome == Outcome::Fail || cell.outcome == Outcome::Error, indent);
        if (cell.outcome != Outcome::Pass)
            told += words(cell.detail, 12, false, indent);
        Blocks all = gap(1, Block::Joint::Loose);
        all.push_back(beside(words(resultSign(cell.outcome, task), 12, true), told, indent));
        return all;
    }

    const ClassMarks& marks_;
    double width_;
};

} // namespace

QString resultSign(Outcome outcome, const Assignment& task) {
    return MarksPages::sign(outcome, task.kind == Assignment::Kind::Open);
}

QByteArray marksPdf(const ClassMarks& marks, Paper paper) {
    const PrintTheme onPaper;
    const QPageSize size(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
    const QRectF area =
        QRectF({}, size.size(QPageSize::Inch) * pictureDotsPerInch).adjusted(52, 44, -48, -44);
    const MarksPages parts(marks, area.width());
    Blocks pages = paginate(parts.forTeacher(), area.height());
    pages += paginate(parts.slips(), area.height());
    return pdfOf(size, parts.title(), static_cast<int>(pages.size()), [&](QPainter& painter, int page) {
        painter.save();
        painter.translate(area.topLeft());
        pages.at(page).paint(painter);
        painter.restore();
    });
}

} // namespace motionlab
